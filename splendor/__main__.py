"""Where `skerryglass` and `python -m splendor` begin. Some content files are read as the rest is imported."""

import sys

from splendor.commands import COMMANDS
from splendor.content.loader import BadContent


def main(*, has_window: bool = True) -> int:
    try:
        from splendor import cli

        return cli.main() if has_window else cli.run_command(sys.argv[1:] or ["--help"])
    except BadContent as error:
        from splendor.text.files import why_bad_content
        from splendor.ui.shell.desktop import alert, complain

        is_window = has_window and not set(sys.argv[1:2]) & {*COMMANDS, "-h", "--help"}
        (alert if is_window else complain)(why_bad_content(error))
        return 1


if __name__ == "__main__":
    sys.exit(main())
