import argparse
import tempfile
from pathlib import Path

from tqdm import tqdm

from tools import crash_test
from tools.crash_test.kill_games import game_kills
from tools.crash_test.kill_progress import progress_kills


def _games(home: Path, count: int, seed: int) -> None:
    done = list(tqdm(game_kills(home, count, seed), total=count, unit="kill"))
    print(f"{len(done)} kills over {sum(each.moves_played for each in done)} moves, and every game came back.")
    print(f"{sum(each.moves_lost for each in done)} were one move behind, and none more.")
    print(f"{sum(each.in_a_write for each in done)} fell in the middle of writing a file.")


def _progress(home: Path, count: int, seed: int) -> None:
    done = list(tqdm(progress_kills(home, count, seed), total=count, unit="kill"))
    print(f"{len(done)} kills of two copies, over {sum(each.actions for each in done)} actions, and none was lost.")
    print(f"{sum(each.rescued for each in done)} more games had just ended, and were counted too.")
    print(f"{sum(each.in_a_write for each in done)} fell in the middle of writing a file.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.crash_test", description=crash_test.__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--progress", action="store_true", help="kill two copies that are making progress instead")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        (_progress if options.progress else _games)(Path(home), options.kills, options.seed)


main()
