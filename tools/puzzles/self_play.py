"""Games of the network against itself, at one pass a move."""

from collections.abc import Iterator
from random import Random

from splendor.ai.analysis import Analysis
from splendor.ai.kernel.position import Position
from splendor.ai.kernel.search import Search
from splendor.ai.kernel.sizes import RESERVE
from splendor.content.decks import new_game
from splendor.content.puzzles import unpacked
from splendor.engine.state import State

LAST_TURNS = 8
MOST_ROUNDS = 60
SLIPS = 0.1  # How often the second best turn is played, so that the games are not all of one style.


def turns(players: int, seed: int) -> Iterator[tuple[str, Position, Search]]:
    """Before each turn of game number `seed`: the position, packed and in the kernel, and one pass over its turns."""
    rng = Random(seed)
    analysis = Analysis(new_game(players, seed).view(0), seed, nodes=0)
    position, search = analysis.position, analysis.search
    cards: list[list[int]] = [[] for _ in range(players)]
    nobles: list[list[int]] = [[] for _ in range(players)]
    while not position.is_over() and position.round <= MOST_ROUNDS:
        position.reveal(rng.getrandbits(32))
        search.restart(seed)
        yield _packed(position, cards, nobles), position, search
        turn = search.report(int(rng.random() < SLIPS and search.root_turns() > 1))[0]
        seat, action, visitor = position.mover, turn & 255, (turn >> 8) & 255
        if action < RESERVE:
            cards[seat].append([*position.market, *position.hands[seat]][action])
        if visitor:
            nobles[seat].append(position.nobles[visitor - 1])
        position.play(turn)


def endings(seed: int, count: int = LAST_TURNS) -> list[State]:
    """The positions before the last turns of a two-player game, with the decks taken away."""
    return [unpacked(each) for each in [position for position, _, _ in turns(2, seed)][-count:]]


def _packed(position: Position, cards: list[list[int]], nobles: list[list[int]]) -> str:
    lists = [[position.round, position.mover], position.market, [noble for noble in position.nobles if noble]]
    for seat in range(position.players):
        lists += [position.tokens[seat], cards[seat], [card for card in position.hands[seat] if card], nobles[seat]]
    return ".".join(bytes(numbers).hex() for numbers in lists)
