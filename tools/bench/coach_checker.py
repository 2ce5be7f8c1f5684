"""Checks what the coach says by playing it out on the engine. It shares no reasoning with the coach."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from splendor.ai.coach.continuation import continuation
from splendor.ai.coach.motive import Motive, Why
from splendor.ai.coach.naming import Named, Which
from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind, Take
from splendor.engine.pieces import TOKEN_LIMIT, Card, Gem, Noble, gold
from splendor.engine.player import Player, leaders
from splendor.engine.state import Phase, State, face_up
from splendor.engine.view import View

FAR = 99


def played(state: State, move: Move) -> State:
    return fold(state, decide(state, move))


def turn_ends(state: State, move: Move) -> list[State]:
    """Every way that the turn can end."""
    after = played(state, move)
    if after.phase in (Phase.NOBLE, Phase.RETURN):
        return [end for choice in legal_moves(after) for end in turn_ends(after, choice)]
    return [after]


def turns_left(state: State, seat: int) -> int:
    """From the start of a turn, that one included."""
    if state.phase is Phase.OVER:
        return 0
    if any(player.points >= state.rules.goal for player in state.players):
        return int(seat >= state.seat)
    return (state.rules.round_limit or FAR + state.round) - state.round + (seat >= state.seat)


def turns_to(state: State, seat: int, card: Card) -> int:
    """By trying every take and reserve, turn after turn, with the other seats sitting still."""
    player = state.players[seat]
    price = player.price(card)
    if price.total > TOKEN_LIMIT or card not in (*face_up(state.market), *player.hand):
        return FAR
    bare = replace(state, seat=0, phase=Phase.ACTION, market=(), decks=((), (), ()), players=(Player(),))
    ways = {(player.missing(card), player.tokens[Gem.GOLD], state.supply, 3 - len(player.reserved))}
    for turn in range(1, min(turns_left(state, seat), TOKEN_LIMIT + 1) + 1):
        if any(missing.total <= golds for missing, golds, _, _ in ways):
            return turn
        further = set()
        for missing, golds, supply, room in ways:
            for take in legal_moves(replace(bare, supply=supply)):
                if isinstance(take, Take) and (useful := missing - missing.beyond(take.gems)):
                    further.add((missing - useful, golds, supply - useful, room))
            if room and supply[Gem.GOLD]:
                further.add((missing, golds + 1, supply - gold(1), room - 1))
        ways = further
    return FAR


def cards_meant(state: State, name: Named, rival: int | None = None) -> list[Card]:
    """Every card on the table that a reader could take the name for."""
    view, card = View.of(state, state.seat), name.card

    def alike(cards: Sequence[Card]) -> list[Card]:
        return [each for each in cards if (each.points, each.bonus) == (card.points, card.bonus)]

    row = alike(face_up(view.market))
    everywhere = row + [each for player in view.players for each in alike(player.hand)]
    one_row = len({each.level for each in row}) == 1
    return {
        Which.ONLY: everywhere,
        Which.YOURS: alike(view.mover.hand),
        Which.THEIRS: [] if rival is None else alike(view.players[rival].hand),
        Which.FACE_UP: row,
        Which.LEFT: row[:1] if one_row else row,
        Which.MIDDLE: row[1:-1] if one_row else row,
        Which.RIGHT: row[-1:] if one_row else row,
        Which.UPPER: [each for each in row if each.level == max(other.level for other in row)],
        Which.LOWER: [each for each in row if each.level == min(other.level for other in row)],
        Which.BY_COST: [each for each in everywhere if each.cost == card.cost],
    }[name.which]


class Played:
    """One move, played out on the real position."""

    def __init__(self, state: State, move: Move) -> None:
        self.state, self.move, self.seat = state, move, state.seat
        self.before = state.mover
        self.ends = turn_ends(state, move)
        self.end = max(self.ends, key=lambda end: end.players[self.seat].points)
        self.me = self.end.players[self.seat]
        self.gained = self.me.tokens.total - self.before.tokens.total
        self.card = state.rules.deck.card(move.card) if isinstance(move, Buy | Reserve) else None
        self.bonus = self.card.bonus if self.card and isinstance(move, Buy) else None
        self.got_gold = played(state, move).players[self.seat].tokens[Gem.GOLD] > self.before.tokens[Gem.GOLD]
        self.open_to_me = [card for card in (*face_up(state.market), *self.before.hand) if card not in self.me.cards]
        self.over_ten = played(state, move).players[self.seat].excess

    def turns(self, card: Card) -> int:
        """With the tokens that suit this card best given back."""
        least = self.short(card)
        return min(
            turns_to(end, self.seat, card) for end in self.ends if end.players[self.seat].short_by(card) == least
        )

    def short(self, card: Card) -> int:
        return min(end.players[self.seat].short_by(card) for end in self.ends)

    def rivals_turns(self, seat: int, card: Card) -> int:
        return turns_to(self.end, seat, card)

    def had_it_stayed(self, seat: int, card: Card) -> int:
        """A rival's turns to the card that the move took."""
        return turns_to(replace(self.end, market=self.state.market, supply=self.state.supply), seat, card)

    def lacks(self, noble: Noble, seat: int | None = None) -> int:
        return noble.demand.beyond(self.end.players[self.seat if seat is None else seat].bonuses).total

    def buying(self, seat: int, card: Card) -> list[State]:
        """The seat buys the card next, with all the gold that it needs."""
        rich = replace(self.end.players[seat], tokens=card.cost)
        state = replace(self.end.with_player(seat, rich), seat=seat, phase=Phase.ACTION, market=self.state.market)
        return turn_ends(state, Buy(card.id))

    def brings(self, seat: int, card: Card, noble: Noble) -> bool:
        return any(noble in end.players[seat].nobles for end in self.buying(seat, card))

    def leads_with(self, seat: int, card: Card, points: int) -> bool:
        ends = (end for end in self.buying(seat, card) if end.players[seat].points == points)
        return points >= self.state.rules.goal and any(leaders(end.players) == (seat,) for end in ends)

    @cached_property
    def choice(self) -> int:
        return sum(not self.short(card) for card in self.open_to_me)

    @cached_property
    def line(self) -> list[State]:
        """The likely continuation, replayed from a start that must look just like the real position."""
        line = continuation(View.of(self.state, self.seat), self.move)
        assert View.of(line.start, self.seat) == View.of(self.state, self.seat) and line.steps[0].move == self.move
        states = [line.start]
        for step in line.steps:
            states.append(played(states[-1], step.move))
        return states

    def gets(self, piece: Card | Noble, seat: int | None = None, *, held: bool = False) -> int | None:
        """In how many rounds of the continuation a seat comes to own a piece."""
        for before, after in zip(self.line, self.line[1:], strict=False):
            player = after.players[self.seat if seat is None else seat]
            if piece in (*player.cards, *player.nobles, *(player.hand if held else ())):
                return before.round - self.state.round
        return None

    def wins_within(self, turns: int) -> bool:
        """Exactly, for the rest of this round. Beyond it, only that the mover can do so if the rivals sit still."""
        if turns == 1:
            return any(self._wins_this_round(end) for end in self.ends)
        return any(self._can_finish(end, turns - 1) for end in self.ends)

    def _wins_this_round(self, state: State) -> bool:
        if state.outcome or state.round > self.state.round:
            return state.outcome is not None and state.outcome.winners == (self.seat,)
        if turns_left(state, self.seat):
            return False
        replies = _distinct(legal_moves(state))
        return all(self._wins_this_round(end) for move in replies for end in _best_ends(state, move))

    def _can_finish(self, state: State, turns: int) -> bool:
        if state.players[self.seat].points >= state.rules.goal or state.round == state.rules.round_limit:
            return True
        if not turns or state.phase is Phase.OVER:
            return False
        if any(player.points >= state.rules.goal for player in state.players):
            return False
        mine = replace(state, seat=self.seat)
        moves = [move for move in reversed(legal_moves(mine)) if turns > 1 or isinstance(move, Buy)]
        return any(self._can_finish(end, turns - 1) for move in moves for end in turn_ends(mine, move))


def _distinct(moves: Sequence[Move]) -> list[Move]:
    """In a last turn only a purchase, or none, can matter."""
    return [moves[0], *(move for move in moves if isinstance(move, Buy) and not move.keep)]


def _best_ends(state: State, move: Move) -> list[State]:
    return [max(turn_ends(state, move), key=lambda end: end.players[state.seat].points)]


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
        case Why.SECURES:
            return taken and card in me.hand and this.turns(card) == turns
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
        case Why.SOONER | Why.SOONER_WITH_GOLD | Why.SOONER_WITH_BONUS:
            means = {Why.SOONER_WITH_GOLD: this.got_gold, Why.SOONER_WITH_BONUS: this.bonus == gem}.get(fact.why, True)
            return means and this.turns(card) == turns == min(other.turns(card) for other in others) - count
        case Why.ONLY_WAY:
            return this.turns(card) == turns and all(other.turns(card) == FAR for other in others)
        case Why.NEARER:
            return this.short(card) == count < total == min(other.short(card) for other in others)
        case Why.MORE_CHOICE:
            return this.choice == count > total == max(other.choice for other in others)
        case Why.STARVES | Why.SHUTS_OUT:
            now, otherwise = this.rivals_turns(rival, card), max(other.rivals_turns(rival, card) for other in others)
            fewer = all(this.end.supply[gem] < other.end.supply[gem] for other in others)
            slowed = now == (FAR if fact.why is Why.SHUTS_OUT else otherwise + count) > otherwise
            return slowed and fewer and bool(this.end.players[rival].missing(card)[gem])
        case Why.STOCKS:
            held = this.me.tokens[gem]
            more = all(end.players[this.seat].tokens[gem] < held for other in others for end in other.ends)
            return more and sum(this.me.price(each)[gem] >= held for each in this.open_to_me) == count
    return False


def _fault_holds(fact: Motive, this: Played, best: Played) -> bool:
    card, noble, gem, rival = _pieces(fact, this)
    count, total, turns = fact.count, fact.total, fact.turns
    allowed = fact.rival is not None and this.rivals_turns(rival, card) == max(turns, 1) < best.rivals_turns(
        rival, card
    )
    match fact.why:
        case Why.MISSES_WIN:
            return best.me.points == total and best.wins_within(1)
        case Why.MISSES_FORCED_WIN:
            return best.wins_within(turns)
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
        case Why.SLOWER:
            return best.turns(card) == turns == this.turns(card) - count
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
