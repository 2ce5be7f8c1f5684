"""Master against the Master of another release, on one thread and at equal time.

python -m tools.bench.strength.against_release PROGRAM MATCH

PROGRAM is that release's command, installed outside this project.
"""

import argparse
import shlex

from splendor.ai.bots.external_bot import ExternalBot
from splendor.content.decks import OUR_DECK
from tools.bench.strength.external_match import PATIENCE, ExternalMatch, add_log_arguments, play_match

MATCHES = {
    match.name: match
    for match in (
        ExternalMatch("two", 2, OUR_DECK, 0.03, 1000),
        ExternalMatch("three", 3, OUR_DECK, 0.03, 600),
        ExternalMatch("four", 4, OUR_DECK, 0.03, 600),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("match", choices=MATCHES)
    add_log_arguments(parser)
    args = parser.parse_args()
    match = MATCHES[args.match]
    command = shlex.join([args.program, "bot", "--level", "master", "--seconds", str(match.seconds)])
    play_match(match, ExternalBot(command, PATIENCE, PATIENCE), args)


if __name__ == "__main__":
    main()
