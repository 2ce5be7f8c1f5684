"""What skerryglass-cli.exe runs. On Windows a program has either a console or none, so there are two."""

import sys

from splendor.__main__ import main

sys.exit(main(has_window=False))
