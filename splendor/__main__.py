"""`python -m splendor` is the same as `skerryglass`."""

import sys

from splendor.cli import main

if __name__ == "__main__":
    sys.exit(main())
