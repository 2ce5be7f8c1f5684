"""What skerryglass-cli.exe runs. On Windows a program has either a console or none, so there are two."""

import sys

from splendor.cli import run_command

sys.exit(run_command(sys.argv[1:] or ["--help"]))
