"""Checks what the coach says by playing it out on the engine. One case for each kind of fact."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from splendor.ai.coach.motive import Motive, Why
from splendor.ai.coach.threats import NEAR_A_NOBLE, Threat
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind
from splendor.engine.pieces import Card, Gem, Noble
from splendor.engine.state import Phase, State, face_up
from splendor.engine.view import View
from tools.bench.coach_trials import FAR, Played, cards_meant, played, turn_ends, turns_left


def false_facts(state: State, move: Move, motive: Motive) -> Iterator[Motive]:
    """Those that do not hold, or that name a card so that it could be taken for another."""
    this = Played(state, move)
    for fact in motive.facts:
        names = (name for name in (fact.card, fact.then) if name)
        clear = all(cards_meant(state, name, fact.rival) == [name.card] for name in names)
        if not (clear and holds(fact, this, [Played(state, other) for other in fact.versus])):
            yield fact


def holds(fact: Motive, this: Played, others: Sequence[Played]) -> bool:
    if fact.why.is_fault:
        return _fault_holds(fact, this, others[0])
    return _edge_holds(fact, this, others) if others else _deed_holds(fact, this)


def _pieces(fact: Motive, this: Played) -> tuple[Card, Noble, Gem, int]:
    """What the fact names. Stand-ins fill the rest, which its case never reads."""
    deck = this.state.rules.deck
    card = fact.card.card if fact.card else deck.cards[0]
    return card, fact.noble or deck.nobles[0], Gem.GOLD if fact.gem is None else fact.gem, fact.rival or 0


def _deed_holds(fact: Motive, this: Played) -> bool:
    card, noble, gem, rival = _pieces(fact, this)
    me, before, count, total, turns = this.me, this.before, fact.count, fact.total, fact.turns
    visited = any(noble in end.players[this.seat].nobles for end in this.ends) and noble not in before.nobles
    nearer = this.bonus == gem and noble.demand[gem] > before.bonuses[gem] and noble in this.end.nobles
    taken = this.card == card and card in face_up(this.state.market)
    match fact.why:
        case Why.WINS:
            return me.points == total and this.wins_within(1)
        case Why.FORCES_WIN:
            return this.wins_within(turns)
        case Why.REACHES_GOAL:
            return me.points == total >= this.state.rules.goal
        case Why.SETS_UP_GOAL:
            reached = max(end.players[this.seat].points for end in this.buying(this.seat, card))
            return this.turns(card) == turns and reached == total >= this.state.rules.goal
        case Why.STOPS_A_WIN:
            return taken and this.had_it_stayed(rival, card) == 1 and this.leads_with(rival, card, total)
        case Why.BRINGS_NOBLE:
            return visited and total in (end.players[this.seat].points for end in this.ends)
        case Why.BEATS_TO_NOBLE:
            return visited and this.lacks(noble, rival) == count
        case Why.SETS_UP_NOBLE:
            return this.turns(card) == turns and this.brings(this.seat, card, noble)
        case Why.NEARS_NOBLE:
            return nearer and this.lacks(noble) == count
        case Why.RACES_FOR_NOBLE:
            return nearer and (this.lacks(noble), this.lacks(noble, rival)) == (count, total)
        case Why.SCORES | Why.SCORES_FREE:
            return this.bonus is not None and me.cards[-1].points == count and -this.gained == total
        case Why.LAST_TURN:
            return not turns_left(this.end, this.seat) and total in (end.players[this.seat].points for end in this.ends)
        case Why.DENIES | Why.DENIES_POINTS:
            return taken and card.points == count and this.had_it_stayed(rival, card) == turns
        case Why.DENIES_NOBLE:
            return taken and this.had_it_stayed(rival, card) == turns and this.brings(rival, card, noble)
        case Why.BUILDS:
            return this.bonus == gem and me.price(card)[gem] < before.price(card)[gem] and this.turns(card) == turns
        case Why.CHEAPENS:
            cheaper = (each for each in this.open_to_me if each.points and me.price(each) != before.price(each))
            return this.bonus == gem and len(list(cheaper)) == count
        case Why.FREE | Why.CHEAP:
            return this.bonus is not None and -this.gained == count
        case Why.REACHES | Why.REACHES_WITH_GOLD:
            return this.turns(card) == turns and (fact.why is Why.REACHES or this.got_gold)
        case Why.KEEPS_ENOUGH:
            return this.turns(card) == turns and this.short(card) == before.short_by(card)
        case Why.SECURES | Why.SECURES_BONUS:
            gives = card.points == count and fact.gem in (None, card.bonus)
            return taken and card in me.hand and gives and this.turns(card) == turns
        case Why.KEEPS_FOR_LATER:
            return taken and card in me.hand and this.short(card) == count
        case Why.GOLD_STANDS_IN:
            lacked = bool(before.missing(card)[gem]) and not this.state.supply[gem]
            return this.got_gold and lacked and this.turns(card) == turns
        case Why.KEEPS_GEMS:
            return me.tokens.beyond(Played(this.state, Buy(me.cards[-1].id)).me.tokens).total == count
        case Why.HIDES | Why.HIDES_WITH_GOLD:
            return this.move == ReserveBlind(total) and this.got_gold == (fact.why is Why.HIDES_WITH_GOLD)
        case Why.HOLDS:
            return me.tokens.total == total
        case Why.FORCED:
            return len(legal_moves(this.state)) == 1
        case Why.LINE_BUYS:
            return this.gets(card) == turns and fact.then is not None and (this.gets(fact.then.card) or 0) > turns
        case Why.LINE_NOBLE:
            return this.gets(noble) == turns
    return False


def _edge_holds(fact: Motive, this: Played, others: Sequence[Played]) -> bool:
    card, _, gem, rival = _pieces(fact, this)
    count, total, turns = fact.count, fact.total, fact.turns
    match fact.why:
        case Why.SOONER | Why.SOONER_WITH_GEM | Why.SOONER_WITH_GOLD | Why.SOONER_WITH_BONUS:
            means = {
                Why.SOONER_WITH_GEM: all(this.useful(gem, card) > other.useful(gem, card) for other in others),
                Why.SOONER_WITH_GOLD: this.got_gold,
                Why.SOONER_WITH_BONUS: this.bonus == gem,
            }.get(fact.why, True)
            return means and this.turns(card) == turns == min(other.turns(card) for other in others) - count
        case Why.ONLY_WAY:
            return this.turns(card) == turns and all(other.turns(card) == FAR for other in others)
        case Why.NEARER:
            return this.short(card) == count < total == min(other.short(card) for other in others)
        case Why.MORE_CHOICE | Why.ONLY_CHOICE:
            return this.choice == count > total == max(other.choice for other in others)
        case Why.STARVES | Why.SHUTS_OUT:
            now, otherwise = this.rivals_turns(rival, card), max(other.rivals_turns(rival, card) for other in others)
            fewer = all(this.end.supply[gem] < other.end.supply[gem] for other in others)
            slowed = now == (FAR if fact.why is Why.SHUTS_OUT else otherwise + count) > otherwise
            return slowed and fewer and bool(this.end.players[rival].missing(card)[gem])
        case Why.STOCKS:
            return _stocks(this, others, gem, count)
        case Why.LINE_SAVES:
            return this.card == card and all(other.gets(card, rival, held=True) is not None for other in others)
    return False


def _stocks(this: Played, others: Sequence[Played], gem: Gem, cards: int) -> bool:
    held = this.me.tokens[gem]
    more = all(end.players[this.seat].tokens[gem] < held for other in others for end in other.ends)
    return more and sum(this.me.price(each)[gem] >= held for each in this.open_to_me) == cards


def _fault_holds(fact: Motive, this: Played, best: Played) -> bool:
    card, noble, gem, rival = _pieces(fact, this)
    count, total, turns = fact.count, fact.total, fact.turns
    allowed = fact.rival is not None and this.rivals_turns(rival, card) == max(turns, 1) < best.rivals_turns(
        rival, card
    )
    match fact.why:
        case Why.MISSES_WIN | Why.MISSES_WINNING_CARD:
            return best.me.points == total and (not fact.card or card in best.me.cards) and best.wins_within(1)
        case Why.MISSES_FORCED_WIN | Why.MISSES_KEY_CARD:
            return (not fact.card or best.card == card) and best.wins_within(turns)
        case Why.ALLOWS_WIN:
            safe = best.rivals_turns(rival, card) > 1 or not best.leads_with(rival, card, total)
            return this.rivals_turns(rival, card) == 1 and this.leads_with(rival, card, total) and safe
        case Why.MISSES_NOBLE:
            return any(noble in end.players[this.seat].nobles for end in best.ends) and noble in this.end.nobles
        case Why.ALLOWS_NOBLE:
            return allowed and this.brings(rival, card, noble)
        case Why.LAGS_FOR_NOBLE:
            return this.lacks(noble) == count > total == best.lacks(noble)
        case Why.MISSES_CARD | Why.MISSES_FREE_CARD:
            return card in best.me.cards and card not in this.me.cards and -best.gained == count
        case Why.ALLOWS_BUY:
            return allowed
        case Why.FEEDS:
            lacked = bool(this.end.players[rival].missing(card)[gem])
            return allowed and lacked and this.end.supply[gem] > best.end.supply[gem]
        case Why.UNSTOCKED:
            return _stocks(best, [this], gem, count)
        case Why.SLOWER | Why.SLOWER_WITHOUT_GEM | Why.SLOWER_FOR_SPENDING:
            cause = {
                Why.SLOWER_WITHOUT_GEM: this.useful(gem, card) < best.useful(gem, card),
                Why.SLOWER_FOR_SPENDING: this.gained < 0 and this.short(card) > this.before.short_by(card),
            }.get(fact.why, True)
            return cause and best.turns(card) == turns == this.turns(card) - count
        case Why.OUT_OF_REACH:
            return best.turns(card) == turns and this.turns(card) == FAR
        case Why.FURTHER:
            return this.short(card) == count > total == best.short(card)
        case Why.LESS_CHOICE | Why.NO_CHOICE:
            return this.choice == count < total == best.choice
        case Why.UNSECURED:
            return card in face_up(this.end.market) and card in best.me.hand
        case Why.FAR_RESERVE:
            return this.move == Reserve(card.id) and this.short(card) == count
        case Why.NO_GOLD:
            return isinstance(this.move, Reserve | ReserveBlind) and not this.state.supply[Gem.GOLD]
        case Why.OVERFLOWS:
            return this.over_ten == count > best.over_ten
        case Why.DEAR:
            return this.bonus is not None and not this.me.cards[-1].points and -this.gained == count
        case Why.SPENDS_GOLD:
            spent, kept = (this.before.tokens[Gem.GOLD] - each.me.tokens[Gem.GOLD] for each in (this, best))
            return spent - max(kept, 0) == count
        case Why.FEWER_TOKENS:
            return this.gained == count < total == best.gained
        case Why.LINE_SNATCHED:
            return this.gets(card, rival, held=True) is not None and best.gets(card, held=True) is not None
        case Why.LINE_BEHIND:
            return (count, total) == tuple(each.line[-1].players[this.seat].points for each in (this, best))
    return fact.why is Why.WEAKER


def threats_hold(state: State, seat: int, told: Sequence[Threat]) -> bool:
    """Whether they are all that the rivals with a turn left could be seen to do, were it their turn now."""
    settled = state
    while settled.phase in (Phase.NOBLE, Phase.RETURN):
        settled = played(settled, legal_moves(settled)[0])
    rivals = {rival for rival in range(len(state.players)) if rival != seat and turns_left(settled, rival)}
    return {threat.seat for threat in told} == rivals and all(_threat_holds(state, seat, threat) for threat in told)


def _threat_holds(state: State, seat: int, threat: Threat) -> bool:
    theirs, rival = replace(state, seat=threat.seat, phase=Phase.ACTION), state.players[threat.seat]
    seen = View.of(state, seat).players[threat.seat].hand
    buys = {}
    for card in (*face_up(state.market), *seen):
        if Buy(card.id) in legal_moves(theirs):
            points = max(end.players[threat.seat].points for end in turn_ends(theirs, Buy(card.id)))
            buys[card] = points, points >= state.rules.goal
    lacking = {noble: noble.demand.beyond(rival.bonuses) for noble in state.nobles}
    near = all(lacking[noble] == gems and gems.total <= NEAR_A_NOBLE for noble, gems in threat.nobles)
    next_door = {noble for noble, gems in lacking.items() if gems.total == 1} <= dict(threat.nobles).keys()
    return buys == {buy.card: (buy.points, buy.ends) for buy in threat.buys} and near and next_door
