"""Checks what the coach says by playing it out on the engine. One case for each kind of fact."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.ai.coach.threats import NEAR_A_NOBLE, Threat
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind
from splendor.engine.pieces import Card, Gem, Noble
from splendor.engine.state import Phase, State, face_up
from splendor.engine.view import View
from tools.bench.coach.played_move import FAR, PlayedMove, cards_meant, played, turn_ends, turns_left

EMPTY = {ReasonKind.HOLDS, ReasonKind.WEAKER, ReasonKind.STRONGER}  # They name no cause.
_ON_THE_WAY = 4  # Cards from a noble.


def false_facts(state: State, move: Move, reason: MoveReason) -> Iterator[MoveReason]:
    """Those that do not hold, or that name a card so that it could be taken for another."""
    this = PlayedMove(state, move)
    for fact in reason.facts:
        names = (name for name in (fact.card, fact.then) if name)
        clear = all(cards_meant(state, name, fact.rival) == [name.card] for name in names)
        if not (clear and holds(fact, this, [PlayedMove(state, other) for other in fact.versus])):
            yield fact


def shared_facts(state: State, move: Move, reason: MoveReason, other: Move) -> Iterator[MoveReason]:
    """Those that are as true of the other move, and so do not tell the two apart."""
    this, that = PlayedMove(state, move), PlayedMove(state, other)
    for fact in reason.facts:
        if fact.kind not in EMPTY and holds(fact, that, [this] * bool(fact.versus)):
            yield fact


def holds(fact: MoveReason, this: PlayedMove, others: Sequence[PlayedMove]) -> bool:
    if fact.kind.is_con:
        return _con_holds(fact, this, others[0])
    return _advantage_holds(fact, this, others) if others else _pro_holds(fact, this)


def _pieces(fact: MoveReason, this: PlayedMove) -> tuple[Card, Noble, Gem, int]:
    """What the fact names. Stand-ins fill the rest, which its case never reads."""
    deck = this.state.rules.deck
    card = fact.card.card if fact.card else deck.cards[0]
    return card, fact.noble or deck.nobles[0], Gem.GOLD if fact.gem is None else fact.gem, fact.rival or 0


def _pro_holds(fact: MoveReason, this: PlayedMove) -> bool:
    card, noble, gem, rival = _pieces(fact, this)
    me, before, count, total, turns = this.me, this.before, fact.count, fact.total, fact.turns
    visited = any(noble in end.players[this.seat].nobles for end in this.ends) and noble not in before.nobles
    nearer = gem in this.bonuses and before.bonuses_lacking(noble)[gem] > 0 and noble in this.end.nobles
    taken = this.card == card and card in face_up(this.state.market)
    match fact.kind:
        case ReasonKind.WINS:
            return me.points == total and this.wins_within(1)
        case ReasonKind.FORCES_WIN:
            return this.wins_within(turns)
        case ReasonKind.REACHES_GOAL:
            return me.points == total >= this.state.rules.goal
        case ReasonKind.SETS_UP_GOAL:
            ends = this.buying(this.seat, card) if this.turns(card) == turns else []
            return max((end.players[this.seat].points for end in ends), default=0) == total >= this.state.rules.goal
        case ReasonKind.STOPS_A_WIN:
            return taken and this.had_it_stayed(rival, card) == 1 and this.leads_with(rival, card, total)
        case ReasonKind.BRINGS_NOBLE:
            return visited and total in (end.players[this.seat].points for end in this.ends)
        case ReasonKind.BEATS_TO_NOBLE:
            return visited and this.lacks(noble, rival) == count
        case ReasonKind.SETS_UP_NOBLE:
            return this.turns(card) == turns and this.brings(this.seat, card, noble)
        case ReasonKind.NEARS_NOBLE:
            return nearer and this.lacks(noble) == count
        case ReasonKind.RACES_FOR_NOBLE:
            return nearer and (this.lacks(noble), this.lacks(noble, rival)) == (count, total)
        case ReasonKind.SCORES | ReasonKind.SCORES_FREE:
            return this.scored == count > 0 and -this.gained == total
        case ReasonKind.LAST_TURN:
            return not turns_left(this.end, this.seat) and total in (end.players[this.seat].points for end in this.ends)
        case ReasonKind.DENIES | ReasonKind.DENIES_POINTS:
            return taken and this.worth(rival, card) == count and this.had_it_stayed(rival, card) == turns
        case ReasonKind.DENIES_NOBLE:
            return taken and this.had_it_stayed(rival, card) == turns and this.brings(rival, card, noble)
        case ReasonKind.DENIES_BONUS:
            needed = gem is card.bonus and _nobles_served(this, rival, card) == count > 0
            return taken and needed and this.had_it_stayed(rival, card) == turns
        case ReasonKind.DRAINS:
            theirs = this.end.players[rival]
            return (
                this.state.supply[gem]
                > this.end.supply[gem]
                == 0
                < min(theirs.missing(card)[gem], theirs.short_by(card))
            )
        case ReasonKind.COMPLETES:
            return this.turns(card) == 1 and before.short_by(card) > 0
        case ReasonKind.SERVES_TWO:
            both = (name.card for name in (fact.card, fact.then) if name)
            return this.turns(card) == turns and sum(this.short(each) < before.short_by(each) for each in both) == 2
        case ReasonKind.GATHERS_FOR_NOBLE:
            asked = noble in this.end.nobles and me.bonuses_lacking(noble)[card.bonus] > 0
            return asked and this.short(card) < before.short_by(card) and this.turns(card) == turns
        case ReasonKind.SAVES_UP:
            return this.worth(this.seat, card) > 0 and this.short(card) == count < before.short_by(card)
        case ReasonKind.WIDENS_CHOICE:
            return this.choice == count > total == sum(not before.short_by(each) for each in this.open_to_me)
        case ReasonKind.IN_DEMAND:
            short = sum(before.price(each)[gem] > before.tokens[gem] for each in this.open_to_me)
            return me.tokens[gem] > before.tokens[gem] and short == count
        case ReasonKind.BUILDS:
            return gem in this.bonuses and me.price(card)[gem] < before.price(card)[gem] and this.turns(card) == turns
        case ReasonKind.CHEAPENS:
            cheaper = (each for each in this.open_to_me if me.price(each)[gem] < before.price(each)[gem])
            return gem in this.bonuses and sum(me.rules.card_points(each) > 0 for each in cheaper) == count
        case ReasonKind.FREE | ReasonKind.CHEAP:
            return bool(this.bonuses) and -this.gained == count
        case ReasonKind.REACHES | ReasonKind.REACHES_WITH_GOLD:
            return this.turns(card) == turns and (fact.kind is ReasonKind.REACHES or this.got_gold > 0)
        case ReasonKind.KEEPS_ENOUGH:
            return this.turns(card) == turns and this.short(card) == before.short_by(card)
        case ReasonKind.SECURES | ReasonKind.SECURES_BONUS:
            gives = this.worth(this.seat, card) == count and fact.gem in (None, card.bonus)
            return taken and card in me.hand and gives and this.turns(card) == turns
        case ReasonKind.KEEPS_FOR_LATER:
            return taken and card in me.hand and this.short(card) == count
        case ReasonKind.CHEAPER_IN_HAND:
            return before.price(me.hand[-1]).total - me.price(me.hand[-1]).total == count
        case ReasonKind.GOLD_STANDS_IN:
            lacked = bool(before.missing(card)[gem]) and not this.state.supply[gem]
            return this.got_gold > 0 and lacked and this.turns(card) == turns
        case ReasonKind.KEEPS_GEMS:
            return me.tokens.beyond(PlayedMove(this.state, Buy(me.cards[-1].id)).me.tokens).total == count
        case ReasonKind.HIDES | ReasonKind.HIDES_WITH_GOLD:
            return (
                this.move == ReserveBlind(total)
                and this.got_gold == count
                and bool(count) == (fact.kind is ReasonKind.HIDES_WITH_GOLD)
            )
        case ReasonKind.HOLDS:
            return (me.tokens.total, me.rules.token_limit) == (total, count)
        case ReasonKind.FORCED:
            return len(legal_moves(this.state)) == 1
        case ReasonKind.LINE_BUYS:
            return this.gets(card) == turns and fact.then is not None and (this.gets(fact.then.card) or 0) > turns
        case ReasonKind.LINE_NOBLE:
            return this.gets(noble) == turns
    return False


def _advantage_holds(fact: MoveReason, this: PlayedMove, others: Sequence[PlayedMove]) -> bool:
    card, _, gem, rival = _pieces(fact, this)
    count, total, turns = fact.count, fact.total, fact.turns
    match fact.kind:
        case (
            ReasonKind.SOONER | ReasonKind.SOONER_WITH_GEM | ReasonKind.SOONER_WITH_GOLD | ReasonKind.SOONER_WITH_BONUS
        ):
            means = {
                ReasonKind.SOONER_WITH_GEM: all(this.useful(gem, card) > other.useful(gem, card) for other in others),
                ReasonKind.SOONER_WITH_GOLD: this.got_gold > 0,
                ReasonKind.SOONER_WITH_BONUS: gem in this.bonuses,
            }.get(fact.kind, True)
            return means and this.turns(card) == turns == min(other.turns(card) for other in others) - count
        case ReasonKind.ONLY_WAY:
            return this.turns(card) == turns and all(other.turns(card) == FAR for other in others)
        case ReasonKind.NEARER:
            return this.short(card) == count < total == min(other.short(card) for other in others)
        case ReasonKind.MORE_CHOICE | ReasonKind.ONLY_CHOICE:
            return this.choice == count > total == max(other.choice for other in others)
        case ReasonKind.STARVES | ReasonKind.SHUTS_OUT:
            now, otherwise = this.rivals_turns(rival, card), max(other.rivals_turns(rival, card) for other in others)
            fewer = all(this.end.supply[gem] < other.end.supply[gem] for other in others)
            slowed = now == (FAR if fact.kind is ReasonKind.SHUTS_OUT else otherwise + count) > otherwise
            return slowed and fewer and bool(this.end.players[rival].missing(card)[gem])
        case ReasonKind.STOCKS:
            return _stocks(this, others, gem, count)
        case ReasonKind.LINE_SAVES:
            return this.card == card and all(other.gets(card, rival, held=True) is not None for other in others)
    return fact.kind is ReasonKind.STRONGER


def _nobles_served(this: PlayedMove, rival: int, card: Card) -> int:
    """Among those that the rival is near, the nobles that the card would bring nearer."""
    theirs = this.end.players[rival]
    near = (noble for noble in this.end.nobles if this.lacks(noble, rival) <= _ON_THE_WAY)
    return sum(theirs.bonuses[card.bonus] < theirs.rules.demand(noble)[card.bonus] for noble in near)


def _stocks(this: PlayedMove, others: Sequence[PlayedMove], gem: Gem, cards: int) -> bool:
    held = this.me.tokens[gem]
    more = all(end.players[this.seat].tokens[gem] < held for other in others for end in other.ends)
    return more and sum(this.me.price(each)[gem] >= held for each in this.open_to_me) == cards


def _con_holds(fact: MoveReason, this: PlayedMove, best: PlayedMove) -> bool:
    card, noble, gem, rival = _pieces(fact, this)
    count, total, turns = fact.count, fact.total, fact.turns
    allowed = fact.rival is not None and this.rivals_turns(rival, card) == max(turns, 1) < best.rivals_turns(
        rival, card
    )
    match fact.kind:
        case ReasonKind.MISSES_WIN | ReasonKind.MISSES_WINNING_CARD:
            return best.me.points == total and (not fact.card or card in best.me.cards) and best.wins_within(1)
        case ReasonKind.MISSES_FORCED_WIN | ReasonKind.MISSES_KEY_CARD:
            return (not fact.card or best.card == card) and best.wins_within(turns)
        case ReasonKind.ALLOWS_WIN:
            safe = best.rivals_turns(rival, card) > 1 or not best.leads_with(rival, card, total)
            return this.rivals_turns(rival, card) == 1 and this.leads_with(rival, card, total) and safe
        case ReasonKind.MISSES_NOBLE:
            return any(noble in end.players[this.seat].nobles for end in best.ends) and noble in this.end.nobles
        case ReasonKind.ALLOWS_NOBLE:
            return allowed and this.brings(rival, card, noble)
        case ReasonKind.LAGS_FOR_NOBLE:
            return this.lacks(noble) == count > total == best.lacks(noble)
        case ReasonKind.MISSES_CARD | ReasonKind.MISSES_FREE_CARD:
            return card in best.me.cards and card not in this.me.cards and -best.gained == count
        case ReasonKind.ALLOWS_BUY:
            return allowed
        case ReasonKind.ALLOWS_BONUS:
            return allowed and _nobles_served(this, rival, card) == count > 0
        case ReasonKind.FEEDS:
            lacked = bool(this.end.players[rival].missing(card)[gem])
            return allowed and lacked and this.end.supply[gem] > best.end.supply[gem]
        case ReasonKind.UNSTOCKED:
            return _stocks(best, [this], gem, count)
        case ReasonKind.SLOWER | ReasonKind.SLOWER_WITHOUT_GEM | ReasonKind.SLOWER_FOR_SPENDING:
            cause = {
                ReasonKind.SLOWER_WITHOUT_GEM: this.useful(gem, card) < best.useful(gem, card),
                ReasonKind.SLOWER_FOR_SPENDING: this.gained < 0 and this.short(card) > this.before.short_by(card),
            }.get(fact.kind, True)
            return cause and best.turns(card) == turns == this.turns(card) - count
        case ReasonKind.OUT_OF_REACH:
            return best.turns(card) == turns and this.turns(card) == FAR
        case ReasonKind.FURTHER:
            return this.short(card) == count > total == best.short(card)
        case ReasonKind.LESS_CHOICE | ReasonKind.NO_CHOICE:
            return this.choice == count < total == best.choice
        case ReasonKind.UNSECURED:
            return card in face_up(this.end.market) and card in best.me.hand
        case ReasonKind.FAR_RESERVE:
            return this.move == Reserve(card.id) and this.short(card) == count
        case ReasonKind.MISSES_DECK:
            return best.move == ReserveBlind(total) and not isinstance(this.move, ReserveBlind)
        case ReasonKind.NO_GOLD:
            return isinstance(this.move, Reserve | ReserveBlind) and not this.state.supply[Gem.GOLD]
        case ReasonKind.OVERFLOWS:
            return this.excess == count > best.excess
        case ReasonKind.DEAR:
            return bool(this.bonuses) and not this.scored and -this.gained == count
        case ReasonKind.SPENDS_GOLD:
            spent, kept = (this.before.tokens[Gem.GOLD] - each.me.tokens[Gem.GOLD] for each in (this, best))
            return spent - max(kept, 0) == count
        case ReasonKind.FEWER_TOKENS:
            return this.gained == count < total == best.gained
        case ReasonKind.LINE_SNATCHED:
            return (
                this.gets(card, rival, held=True) == turns - (rival > this.seat)
                and best.gets(card, held=True) is not None
            )
        case ReasonKind.LINE_BEHIND:
            return (count, total) == tuple(each.line[-1].players[this.seat].points for each in (this, best))
    return fact.kind is ReasonKind.WEAKER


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
    lacking = {noble: rival.bonuses_lacking(noble) for noble in state.nobles}
    near = all(lacking[noble] == gems and gems.total <= NEAR_A_NOBLE for noble, gems in threat.nobles)
    next_door = {noble for noble, gems in lacking.items() if gems.total == 1} <= dict(threat.nobles).keys()
    return buys == {buy.card: (buy.points, buy.ends) for buy in threat.buys} and near and next_door
