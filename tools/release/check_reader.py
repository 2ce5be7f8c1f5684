"""See that a packaged Skerryglass can be played by screen reader: python -m tools.release.check_reader PROGRAM

It plays the tutorial through AT-SPI, on a display and buses of its own.
"""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from splendor.storage.library import Library
from tools.atspi import Reader, missing, read_by_atspi

_PILES = "diamond", "sapphire", "emerald", "rub", "onyx"


def hurried(home: Path, **choices: object) -> Path:
    """A data folder whose settings keep nobody waiting."""
    library = Library(home)
    library.people.named("Ada")
    settings = library.load_settings()
    quick = {"animation_pace": "fast", "ai_pace": "fast", "reduced_motion": True, "window_size": (640, 360)}
    for name, value in (quick | {"music": False} | choices).items():
        setattr(settings, name, value)
    library.save_settings(settings)
    library.close()
    return home


def play_tutorial(reader: Reader) -> None:
    """From the menu to the last lesson, doing only what is spoken."""
    reader.click("Tutorial")
    reader.find("Leave the tutorial")
    table = reader.tree()
    while "You win!" not in (lesson := reader.hear(r"\(\d+ of \d+\)", skipping=table)):
        if gems := re.search(r"Ringed: Take (.*?)\.", lesson):
            piles = [node for node in reader.tree().walk() if node.name.startswith("Supply: ")]
            for gem, pile in zip(_PILES, piles, strict=False):
                for _ in range((gem in gems[1]) * (2 if gems[1].startswith("2") else 1)):
                    reader.click(pile)
            reader.click("Confirm")
        elif spare := re.search(r"Ringed: Return a token \((\w+)\)", lesson):
            reader.click(rf"\d {spare[1]}")
            reader.click("Confirm")
        elif verb := re.search(r"click (?:the )?(Buy|Reserve)", lesson):
            reader.focus(reader.find("(Level|Reserved by)", "Ringed"))
            reader.click(f"{verb[1]}$")
        else:
            reader.click("Next")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    program = parser.parse_args().program.absolute()
    if why := missing():
        sys.exit(why)
    with tempfile.TemporaryDirectory() as home, read_by_atspi([str(program)], hurried(Path(home))) as reader:
        play_tutorial(reader)
        print(f"The tutorial was played through AT-SPI, with {len(reader.heard)} announcements.")


if __name__ == "__main__":
    main()
