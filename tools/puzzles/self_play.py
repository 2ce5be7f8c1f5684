"""Games of the network against itself, at one pass a move, and their last positions with the decks taken away."""

from random import Random

from splendor.ai.analysis import Analysis
from splendor.ai.kernel.position import Position
from splendor.ai.kernel.sizes import RESERVE
from splendor.content.decks import new_game
from splendor.content.puzzles import unpacked
from splendor.engine.state import State

LAST_TURNS = 8
MOST_ROUNDS = 60
SLIPS = 0.1  # How often the second best turn is played, so that the games are not all of one style.


def endings(seed: int) -> list[State]:
    """The positions before the last turns of game number `seed`."""
    rng = Random(seed)
    analysis = Analysis(new_game(2, seed).view(0), seed, nodes=0)
    position, search = analysis.position, analysis.search
    cards: tuple[list[int], ...] = ([], [])
    nobles: tuple[list[int], ...] = ([], [])
    positions = []
    while not position.is_over() and position.round <= MOST_ROUNDS:
        position.reveal(rng.getrandbits(32))
        positions.append(_packed(position, cards, nobles))
        search.restart(seed)
        turn = search.report(int(rng.random() < SLIPS and search.root_turns() > 1))[0]
        seat, action, visitor = position.mover, turn & 255, (turn >> 8) & 255
        if action < RESERVE:
            cards[seat].append([*position.market, *position.hands[seat]][action])
        if visitor:
            nobles[seat].append(position.nobles[visitor - 1])
        position.play(turn)
    return [unpacked(each) for each in positions[-LAST_TURNS:]]


def _packed(position: Position, cards: tuple[list[int], ...], nobles: tuple[list[int], ...]) -> str:
    lists = [[position.round, position.mover], position.market, [noble for noble in position.nobles if noble]]
    for seat in range(2):
        lists += [position.tokens[seat], cards[seat], [card for card in position.hands[seat] if card], nobles[seat]]
    return ".".join(bytes(numbers).hex() for numbers in lists)
