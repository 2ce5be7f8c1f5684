"""The networks on a deck that they never trained on, beside our own: python -m tools.bench.strength.unfamiliar_deck"""

import argparse
from random import Random
from statistics import fmean

from tqdm import trange

from splendor.ai.analysis import Analysis
from splendor.ai.bots.arena import ROUND_LIMIT, WinShare
from splendor.ai.opponents import baseline
from splendor.ai.weights import shipped_weights
from splendor.content.decks import OUR_DECK, deck_named
from splendor.engine.deal import shuffled
from splendor.engine.game import Game
from splendor.engine.pieces import COLOURS, Card, Noble, Tokens
from splendor.engine.player import leaders
from splendor.engine.rules import CUSTOM, USUAL_GOAL, Deck, Rules
from tools.bench.kernel_games import KernelGame

# Points and costs by level, each turned five ways round the colours. They are cheaper, wider and richer than either
# shipped deck, and so than the mixtures of those two that training makes up.
PATTERNS = {
    1: "0:02000 0:01100 0:11111 0:00111 1:03300 1:02220 1:12221 2:05020",
    2: "1:00330 2:22222 2:04400 3:03333 3:05500 4:08000",
    3: "4:33333 5:04444 6:09030 7:06660",
}
DEMANDS = ("52000", "22222")


def unfamiliar_deck() -> Deck:
    patterns = [(level, pattern) for level, row in PATTERNS.items() for pattern in row.split()]
    faces = [(level, gem, int(pattern[0]), _turned(pattern[2:], gem)) for level, pattern in patterns for gem in COLOURS]
    cards = tuple(Card(number, *face) for number, face in enumerate(faces, start=1))
    demands = [_turned(demand, gem) for demand in DEMANDS for gem in COLOURS]
    return Deck(CUSTOM, cards, tuple(Noble(number, 3, demand) for number, demand in enumerate(demands, start=1)))


def share_against_baseline(rules: Rules, players: int, number: int, simulations: int = 0) -> float:
    """The network in one seat, and in the others the hand-written opponent, to which no deck is strange."""
    deal, seat = divmod(number, players)
    game, rng = Game(shuffled(rules, players, deal)), Random(number)
    while not game.state.outcome and game.state.round <= ROUND_LIMIT:
        view = game.view(game.state.seat)
        if view.to_move == seat:
            analysis = Analysis(view, 0, simulations)
            analysis.deepen(simulations)
            game.play(analysis.best_move())
        else:
            game.play(baseline.choose_move(view, rng))
    winners = leaders(game.state.players)
    return (seat in winners) / len(winners)


def foresight(rules: Rules, players: int, games: int) -> tuple[float, float]:
    """In self-play, what the network promises a mover who is ahead, and how often that mover then wins."""
    promises, results = [], []
    for deal in range(games):
        game = KernelGame(rules, [shipped_weights(players)] * players, deal)
        ahead = [(game.position.mover, chance) for _, chance in game.turns() if 0.6 < chance < 0.95]
        shares = game.shares()
        promises += [chance for _, chance in ahead]
        results += [shares[seat] for seat, _ in ahead]
    return fmean(promises), fmean(results)


def _turned(digits: str, steps: int) -> Tokens:
    return Tokens((*(int(digits[(gem - steps) % len(COLOURS)]) for gem in COLOURS), 0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=240)
    parser.add_argument("--simulations", type=int, default=0, help="a move, after one pass (default: %(default)s)")
    args = parser.parse_args()
    games = args.games
    for players in (2, 3, 4):
        for name, deck in (("ours", deck_named(OUR_DECK)), ("strange", unfamiliar_deck())):
            rules = Rules.standard(deck, players, USUAL_GOAL)
            numbers = trange(games, leave=False)
            wins = sum(share_against_baseline(rules, players, number, args.simulations) for number in numbers)
            promised, won = foresight(rules, players, 2 * games)
            print(f"{players} players, {name:>7}: {WinShare(wins, games)}; promises {promised:.1%}, wins {won:.1%}")


if __name__ == "__main__":
    main()
