"""The kernel's speed beside the peer's, on the same positions: python -m tools.bench.speed.kernel PYTHON CHECKOUT

Also how soon a search stops, and how much memory a full tree takes. Run it on a quiet machine.
"""

import argparse
import threading
import time
from statistics import median

from splendor.ai.analysis import MOST_NODES, Analysis
from splendor.ai.bots.arena import entrant, play_game
from splendor.ai.bots.external_bot import ExternalBot
from splendor.ai.opponents.levels import choose_move
from splendor.ai.stop import Stop
from splendor.content.cast import Level
from splendor.content.decks import LEGACY_DECK
from splendor.engine.state import Phase
from splendor.engine.view import View
from tools.bench.strength.against_alpha_zero import add_peer_arguments, start_peer

SECONDS = 0.3


def positions(players: int) -> list[View]:
    """One seat's turns in the first twenty rounds of a game among Experts."""
    game = play_game([entrant("expert")] * players, 0, seed=1, deck=LEGACY_DECK).game
    states = map(game.state_at, range(game.cursor))
    return [View.of(state, 0) for state in states if state.seat == 0 and state.phase is Phase.ACTION][:20]


def compare(players: int, peer: ExternalBot, budget: int) -> None:
    views = positions(players)
    peer(views[-1], 0)  # It compiles itself now.
    evaluations, simulations, theirs = [], [], []
    for view in views:
        start = time.perf_counter()
        analysis = Analysis(view, seed=0)
        analysis.deepen_until(time.monotonic() + SECONDS)
        middle = time.perf_counter()
        peer(view, 0)
        theirs.append(budget / (time.perf_counter() - middle))
        evaluations.append(analysis.networks[0].evaluations / (middle - start))
        simulations.append(analysis.search.nodes / (middle - start))
    print(
        f"{players} players: {median(evaluations):,.0f} positions and {median(simulations):,.0f} nodes a second; "
        f"the peer {median(theirs):,.0f} simulations; {median(evaluations) / median(theirs):.0f} times as many"
    )


def seconds_to_stop(view: View) -> float:
    stop = Stop()
    thinker = threading.Thread(target=lambda: choose_move(view, Level.MASTER, seconds=60, threads=2, stop=stop))
    thinker.start()
    time.sleep(0.2)
    start = time.perf_counter()
    stop.set()
    thinker.join()
    return time.perf_counter() - start


def full_tree_megabytes(view: View) -> float:
    import resource  # Not on Windows.

    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    Analysis(view, seed=0).deepen(MOST_NODES)
    return (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_peer_arguments(parser)
    args = parser.parse_args()
    print(f"A full tree takes {full_tree_megabytes(positions(2)[5]):.0f} MB")
    print(f"The slowest of 20 four-player searches stopped in {1000 * max(map(seconds_to_stop, positions(4))):.0f} ms")
    peer = start_peer(args)
    try:
        for players in (2, 3, 4):
            compare(players, peer, args.sims)
    finally:
        peer.close()


if __name__ == "__main__":
    main()
