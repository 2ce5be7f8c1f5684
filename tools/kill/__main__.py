import argparse
import tempfile
from pathlib import Path

from tqdm import tqdm

from tools import kill
from tools.kill.killer import kills


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.kill", description=kill.__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        done = list(tqdm(kills(Path(home), options.kills, options.seed), total=options.kills, unit="kill"))
    print(f"{len(done)} kills over {sum(each.moves_played for each in done)} moves, and every game came back.")
    print(f"{sum(each.moves_lost for each in done)} were one move behind, and none more.")
    print(f"{sum(each.in_a_write for each in done)} fell in the middle of writing a file.")


main()
