"""A move played out on the engine, and measured by trial. It shares no reasoning with the coach that it checks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

from splendor.ai.analysis import Analysis
from splendor.ai.coach.card_naming import CardName, Qualifier
from splendor.ai.coach.continuation import continuation
from splendor.ai.solver import UNLIMITED, Solver
from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, Move, Reserve, Take
from splendor.engine.pieces import Card, Gem, Noble, gold
from splendor.engine.player import Player, leaders
from splendor.engine.state import Phase, State, face_up
from splendor.engine.view import View

FAR = 99
_PLAYOUTS = 4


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
    if card not in (*face_up(state.market), *player.hand):
        return FAR
    turns = _turns_gathering(state, seat, card)
    theirs = replace(state, seat=seat, phase=Phase.ACTION)
    if player.rules.charms and Reserve(card.id) in legal_moves(theirs):
        after = played(theirs, Reserve(card.id))
        holding = replace(state, supply=after.supply).with_player(
            seat, replace(after.players[seat], nobles=player.nobles)
        )
        if (later := 1 + _turns_gathering(holding, seat, card)) <= turns_left(state, seat):
            return min(turns, later)
    return turns


def _turns_gathering(state: State, seat: int, card: Card) -> int:
    player = state.players[seat]
    if player.price(card).total > player.rules.token_limit:
        return FAR
    empty_handed = Player(rules=player.rules)
    bare = replace(state, seat=0, phase=Phase.ACTION, market=(), decks=((), (), ()), players=(empty_handed,))
    ways = {(player.missing(card), player.tokens[Gem.GOLD], state.supply, player.hand_room)}
    for turn in range(1, min(turns_left(state, seat), player.rules.token_limit + 1) + 1):
        if any(missing.total <= golds for missing, golds, _, _ in ways):
            return turn
        further = set()
        for missing, golds, supply, room in ways:
            for take in legal_moves(replace(bare, supply=supply)):
                if isinstance(take, Take) and (useful := missing - missing.beyond(take.gems)):
                    further.add((missing - useful, golds, supply - useful, room))
            if room and (gained := min(supply[Gem.GOLD], player.rules.gold_per_reserve)):
                further.add((missing, golds + gained, supply - gold(gained), room - 1))
        ways = further
    return FAR


def cards_meant(state: State, name: CardName, rival: int | None = None) -> list[Card]:
    """Every card on the table that a reader could take the name for."""
    view, card = View.of(state, state.seat), name.shown
    readers = dict.fromkeys(face_up(view.market), view.mover) | {
        each: player for player in view.players for each in player.hand
    }

    def alike(cards: Sequence[Card]) -> list[Card]:
        return [
            each for each in cards if (readers[each].rules.card_points(each), each.bonus) == (card.points, card.bonus)
        ]

    row = alike(face_up(view.market))
    everywhere = row + [each for player in view.players for each in alike(player.hand)]
    one_row = len({each.level for each in row}) == 1
    return {
        Qualifier.ONLY: everywhere,
        Qualifier.YOURS: alike(view.mover.hand),
        Qualifier.THEIRS: [] if rival is None else alike(view.players[rival].hand),
        Qualifier.FACE_UP: row,
        Qualifier.LEFT: row[:1] if one_row else row,
        Qualifier.MIDDLE: row[1:-1] if one_row else row,
        Qualifier.RIGHT: row[-1:] if one_row else row,
        Qualifier.UPPER: [each for each in row if each.level == max(other.level for other in row)],
        Qualifier.LOWER: [each for each in row if each.level == min(other.level for other in row)],
        Qualifier.BY_COST: [each for each in everywhere if readers[each].cost(each) == card.cost],
    }[name.qualifier]


class PlayedMove:
    """One move, played out on the real position."""

    def __init__(self, state: State, move: Move) -> None:
        self.state, self.move, self.seat = state, move, state.seat
        self.before = state.mover
        self.ends = turn_ends(state, move)
        self.end = max(self.ends, key=lambda end: end.players[self.seat].points)
        self.me = self.end.players[self.seat]
        self.gained = self.me.tokens.total - self.before.tokens.total
        self.card = state.rules.deck.card(move.card) if isinstance(move, Buy | Reserve) else None
        self.bonuses = (self.me.bonuses - self.before.bonuses).kinds()
        self.scored = replace(self.me, nobles=self.before.nobles).points - self.before.points
        self.got_gold = played(state, move).players[self.seat].tokens.beyond(self.before.tokens)[Gem.GOLD]
        self.open_to_me = [card for card in (*face_up(state.market), *self.before.hand) if card not in self.me.cards]
        self.excess = played(state, move).players[self.seat].excess

    def turns(self, card: Card) -> int:
        """With the tokens that suit this card best given back."""
        least = self.short(card)
        return min(
            turns_to(end, self.seat, card) for end in self.ends if end.players[self.seat].short_by(card) == least
        )

    def short(self, card: Card) -> int:
        return min(end.players[self.seat].short_by(card) for end in self.ends)

    def useful(self, gem: Gem, card: Card) -> int:
        """The most gems of a colour that the mover can be left with, up to what the card asks."""
        return min(max(end.players[self.seat].tokens[gem] for end in self.ends), self.me.price(card)[gem])

    def rivals_turns(self, seat: int, card: Card) -> int:
        return turns_to(self.end, seat, card)

    def had_it_stayed(self, seat: int, card: Card) -> int:
        """A rival's turns to the card that the move took."""
        return turns_to(replace(self.end, market=self.state.market, supply=self.state.supply), seat, card)

    def lacks(self, noble: Noble, seat: int | None = None) -> int:
        return self.end.players[self.seat if seat is None else seat].bonuses_lacking(noble).total

    def worth(self, seat: int, card: Card) -> int:
        """The points that a seat would gain with the card, without any noble."""
        player = self.end.players[seat]
        return player.with_card(card).points - player.points

    def buying(self, seat: int, card: Card) -> list[State]:
        """The seat buys the card next, with all the gold that it needs."""
        rich = replace(self.end.players[seat], tokens=self.end.players[seat].cost(card))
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
        """A win on the spot meets every reply. A longer one meets the strongest, and a few at random."""
        if turns == 1:
            return any(self._wins_without_a_turn(end) for end in self.ends)
        return all(self._wins_a_playout(turns, seed) for seed in range(_PLAYOUTS))

    def _wins_a_playout(self, turns: int, seed: int) -> bool:
        state, rng = played(self.state, self.move), Random(seed)
        while state.outcome is None and state.round < self.state.round + turns:
            view = View.of(state, state.seat)
            if state.seat == self.seat:
                win = Solver(view, self.state.round + turns - state.round, UNLIMITED).quickest()
                state = played(state, win.moves[0] if win else view.legal[0])
            else:
                state = played(state, rng.choice(view.legal) if seed else Analysis(view, 0, nodes=0).best_move())
        return state.outcome is not None and state.outcome.winners == (self.seat,)

    def _wins_without_a_turn(self, state: State) -> bool:
        if state.outcome or state.seat == self.seat:
            return state.outcome is not None and state.outcome.winners == (self.seat,)
        replies = _distinct(legal_moves(state))
        return all(self._wins_without_a_turn(end) for move in replies for end in _best_ends(state, move))


def _distinct(moves: Sequence[Move]) -> list[Move]:
    """In a last turn only a purchase, or none, can matter."""
    return [moves[0], *(move for move in moves if isinstance(move, Buy) and not move.keep)]


def _best_ends(state: State, move: Move) -> list[State]:
    return [max(turn_ends(state, move), key=lambda end: end.players[state.seat].points)]
