"""See that a packaged Skerryglass has its networks and a compiled AI: python -m tools.release.check PROGRAM"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from splendor import Game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    program = parser.parse_args().program.absolute()
    games = [Game.new(players, seed=1) for players in (2, 3, 4)]
    views = "".join(json.dumps(game.view(0).as_dict()) + "\n" for game in games)
    command = [str(program), "bot", "--level", "master", "--seconds", "0.05"]
    # Away from the checkout, so that it cannot borrow a file that it lacks.
    with tempfile.TemporaryDirectory() as elsewhere:
        done = subprocess.run(command, input=views, capture_output=True, text=True, cwd=elsewhere, timeout=120)
    # An uncompiled AI says so on stderr.
    if done.returncode or done.stderr:
        sys.exit(f"{program} failed its check:\n{done.stderr}")
    for game, move in zip(games, done.stdout.splitlines(), strict=True):
        game.play(move)
        print(f"Master opens a game of {game.players} with: {move}")


if __name__ == "__main__":
    main()
