"""Gather the sentences that players read, and compile translations of them: `python -m tools.translations`."""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

from splendor.text import coach_reasons, dates, moves, pieces, twists
from splendor.text.language import DOMAIN, LOCALES

PACKAGE = Path(__file__).resolve().parents[1] / "splendor"
PSEUDO = "en_XA"
_MARKERS = {"tr": None, "later": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
_WRITTEN_OUT = (coach_reasons, moves, pieces, twists)  # Modules that build their messages from parts, and list them.
_SPOKEN_KEYS = ("title", "text", "task", "description")  # In the data files.
_ACCENTS = str.maketrans("aceinosuyzACEINOSUYZ", "áçéîñöšüýžÅÇÉÎÑÖŠÜÝŽ")
_LONGER = 4 / 3


def template() -> Catalog:
    catalogue = Catalog(project="Skerryglass", fuzzy=False)
    for file, line, sentence, _, context in extract_from_dir(PACKAGE, keywords=_MARKERS):
        if sentence:
            catalogue.add(sentence, locations=[(file, line)], context=context)
    for module in _WRITTEN_OUT:
        for message in module.messages():
            catalogue.add(message, locations=[(f"text/{Path(module.__file__ or '').name}", 1)])
    for context, months in dates.MONTHS.items():
        for month in months:
            catalogue.add(month, locations=[("text/dates.py", 1)], context=context)
    for path in sorted((PACKAGE / "content").rglob("*.json")):
        for sentence in _spoken(json.loads(path.read_bytes())):
            catalogue.add(sentence, locations=[(path.relative_to(PACKAGE).as_posix(), 1)])
    return catalogue


def pseudo_language() -> Catalog:
    """Accented and a third longer, to show any sentence that was missed or has no room to grow."""
    catalogue = Catalog(locale="en", fuzzy=False)
    for message in template():
        if message.id:
            forms = message.id
            stretched = _stretched(forms) if isinstance(forms, str) else tuple(map(_stretched, forms))
            catalogue.add(forms, stretched, context=message.context)
    return catalogue


def install(catalogue: Catalog, language: str, folder: Path = LOCALES) -> Path:
    path = folder / language / "LC_MESSAGES" / f"{DOMAIN}.mo"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        mofile.write_mo(file, catalogue)
    return path


def _spoken(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        yield from (data[key] for key in _SPOKEN_KEYS if data.get(key))
        data = list(data.values())
    if isinstance(data, list):
        yield from (sentence for item in data for sentence in _spoken(item))


def _stretched(sentence: str) -> str:
    """Vowels are doubled, evenly through the sentence, and the facts in braces are left alone."""
    parts = re.split(r"(\{[^}]*\})", sentence)
    owed = 0.5
    for index in range(0, len(parts), 2):
        letters = []
        for letter in parts[index]:
            owed += _LONGER - 1
            extra = int(owed) if letter in "aeiouAEIOU" else 0
            letters.append(letter + letter.lower() * extra)
            owed -= extra
        parts[index] = "".join(letters).translate(_ACCENTS)
    return "".join(parts) + "é" * int(owed)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    jobs.add_parser("extract", help="write a template to translate").add_argument("file", type=Path)
    jobs.add_parser("compile", help="install a translation, such as fr.po").add_argument("file", type=Path)
    jobs.add_parser("pseudo", help=f"install the pseudo-language {PSEUDO}")
    args = parser.parse_args()
    if args.job == "extract":
        with args.file.open("wb") as file:
            pofile.write_po(file, template())
    elif args.job == "compile":
        with args.file.open("rb") as file:
            print("Wrote", install(pofile.read_po(file), args.file.stem))
    else:
        print("Wrote", install(pseudo_language(), PSEUDO))


if __name__ == "__main__":
    main()
