"""Keep the catalogues in step with the English, and check them: `python -m tools.translations`."""

import argparse
import gettext
import io
import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Formatter

from babel.core import UnknownLocaleError
from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract_from_dir

from splendor.content import cast
from splendor.text import coach_reasons, dates, moves, pieces, twists
from splendor.text.language import LOCALES, OWN_NAME

PACKAGE = Path(__file__).resolve().parents[1] / "splendor"
PSEUDO = "en_XA"
_MARKERS = {"tr": None, "later": None, "later_counted": (1, 1), "trn": (1, 2), "trc": ((1, "c"), 2)}
_WRITTEN_OUT = (coach_reasons, moves, pieces, twists)  # Modules that build their messages from parts, and list them.
_SPOKEN_KEYS = ("title", "text", "task", "description")  # In the data files.
_ACCENTS = str.maketrans("aceinosuyzACEINOSUYZ", "áçéîñöšüýžÅÇÉÎÑÖŠÜÝŽ")
_LONGER = 4 / 3
_HEADER = r"""# Skerryglass. See docs/contributor/translating.md.
msgid ""
msgstr ""
"Project-Id-Version: Skerryglass\n"
"Language: {language}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: {plurals}\n"

"""


def template() -> Catalog:
    """Every message, in English. A location is only a file, so that an edit to the code changes no catalogue."""
    catalogue = Catalog(project="Skerryglass", fuzzy=False)

    def add(message: str | Sequence[str], file: str, notes: Sequence[str] = (), context: str | None = None) -> None:
        catalogue.add(message, locations=[(file, 0)], auto_comments=notes, context=context)  # type: ignore[arg-type]

    add(OWN_NAME[1], "text/language.py", ["Such as Deutsch. It is listed in Settings."], OWN_NAME[0])
    for character in cast.BY_ID.values():
        note = f"{character.description} Change the name only to write it in another script."
        add(character.name, "content/cast.json", [note], "a character’s name")
    found = extract_from_dir(PACKAGE, keywords=_MARKERS, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _, sentence, notes, context in found:
        if sentence:
            add(sentence, file, [" ".join(notes)] if notes else [], context)
    for module in _WRITTEN_OUT:
        for message in module.messages():
            add(message, f"text/{Path(module.__file__ or '').name}")
    for context, months in dates.MONTHS.items():
        for month in months:
            add(month, "text/dates.py", context=context)
    for path in sorted((PACKAGE / "content").rglob("*.json")):
        for sentence, note in _spoken(json.loads(path.read_bytes())):
            add(sentence, path.relative_to(PACKAGE).as_posix(), [note] if note else [])
    return catalogue


def _spoken(data: object, speaker: str = "") -> Iterator[tuple[str, str]]:
    """Each sentence in a data file, with a note of who says it, or of what it is."""
    if isinstance(data, dict):
        speaker = cast.TUTOR.id if "task" in data else data.get("by", speaker)
        note = f"Said by {cast.BY_ID[speaker].name}" if speaker in cast.BY_ID else ""
        note += f" ({data['on']})" if note and "on" in data else ""
        yield from ((data[key], note if key == "text" else key) for key in _SPOKEN_KEYS if data.get(key))
        for key, item in data.items():
            yield from _spoken(item, key if key in cast.BY_ID else speaker)
    elif isinstance(data, list):
        for item in data:
            yield from _spoken(item, speaker)


def read(language: str, folder: Path = LOCALES) -> Catalog:
    """A language that has no file yet gets an empty catalogue, with its plural rule."""
    path = folder / f"{language}.po"
    if not path.exists():
        return Catalog(locale=language, fuzzy=False)
    return pofile.read_po(io.StringIO(path.read_text("utf-8-sig")), ignore_obsolete=True, abort_invalid=True)


def install(catalogue: Catalog, language: str, folder: Path = LOCALES) -> Path:
    """Write it with no dates, line numbers or wrapping, so that a diff shows only what was meant."""
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes "5% to win" for a printf format.
    body = io.BytesIO()
    pofile.write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    header = _HEADER.format(language=language, plurals=catalogue.plural_forms)
    path = folder / f"{language}.po"
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")
    return path


def merged(old: Catalog, english: Catalog) -> Catalog:
    """Today's messages, each with the translation that it had. One whose English has changed starts afresh."""
    new = Catalog(locale=old.locale_identifier, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda each: each.id, english):
        kept = message.clone()
        was = old.get(message.id, message.context)
        if was and forms(was.id) == forms(message.id):
            kept.string, kept.user_comments, kept.flags = was.string, was.user_comments, was.flags
        new[kept.id] = kept
    return new


def forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id and (each.fuzzy or not any(forms(each.string)))]


def faults(catalogue: Catalog) -> list[str]:
    """What is wrong in its translations."""
    translated = (each for each in catalogue if each.id and not each.fuzzy and any(forms(each.string)))
    return [f"{forms(each.id)[0]!r}: {why}" for each in translated if (why := fault(each, catalogue))]


def fault(message: Message, catalogue: Catalog) -> str:
    """Why this translation does not match its English, or nothing if it does."""
    english, given = forms(message.id), forms(message.string)
    needed = catalogue.num_plurals if message.pluralizable else 1
    if len(given) != needed or not all(form.strip() for form in given):
        return f"it needs {needed} form(s), and has {sum(bool(form.strip()) for form in given)}"
    if (message.context or "").startswith("a pattern"):
        try:
            re.compile(given[0])
        except re.error as error:
            return f"it is not a regular expression: {error}"
    allowed = {name for form in english for name in _placeholders(form)}
    counts = {name for name in allowed if re.match(r"\{count\b", name)} if message.pluralizable else set()
    for index, form in enumerate(given):
        try:
            used = _placeholders(form)
        except ValueError:
            return f"a stray brace in {form!r}"
        if unknown := used - allowed - ({"{count}"} if message.pluralizable and not counts else set()):
            return f"{' '.join(sorted(unknown))} is not in the English"
        missing = _placeholders(english[-1]) - used
        if missing & counts and _is_for_one_number(index, catalogue, with_zero=counts <= _placeholders(english[0])):
            missing -= counts
        if missing:
            return f"{' '.join(sorted(missing))} is missing from {form!r}"
    return ""


def _placeholders(sentence: str) -> set[str]:
    """Each as it is written, with its format. Doubled braces count as stray, since no message shows a brace."""
    parts = list(Formatter().parse(sentence))
    if any(set(words) & set("{}") for words, *_ in parts):
        raise ValueError(sentence)
    fields = (part[1:] for part in parts if part[1] is not None)
    return {f"{{{name}{'!' + how if how else ''}{':' + spec if spec else ''}}}" for name, spec, how in fields}


def _is_for_one_number(form: int, catalogue: Catalog, with_zero: bool) -> bool:
    """Such a form may spell its number out. Russian's first is also for 21, and French's for 0."""
    plural = gettext.c2py(catalogue.plural_expr)
    return sum(plural(count) == form for count in range(not with_zero, 200)) <= 1


def pseudo_language() -> Catalog:
    """Accented and a third longer, to show any sentence that was missed or has no room to grow."""
    catalogue = Catalog(locale="en", fuzzy=False)
    for message in template():
        if message.id:
            forms = message.id
            stretched = _stretched(forms) if isinstance(forms, str) else tuple(map(_stretched, forms))
            catalogue.add(forms, stretched, context=message.context)
    return catalogue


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


def _update(language: str, english: Catalog) -> bool:
    catalogue = merged(read(language, LOCALES), english)
    print(f"{install(catalogue, language, LOCALES)}: {len(untranslated(catalogue))} of {len(catalogue)} untranslated")
    return True


def _check(language: str, english: Catalog) -> bool:
    catalogue = merged(read(language, LOCALES), english)
    left, wrong = untranslated(catalogue), faults(catalogue)
    for message in left:
        print(f"{language}: untranslated: {forms(message.id)[0]!r}")
    for each in wrong:
        print(f"{language}: WRONG: {each}")
    print(f"{language}: {len(wrong)} wrong, {len(left)} of {len(catalogue)} untranslated")
    return not wrong


def languages() -> list[str]:
    return sorted(path.stem for path in LOCALES.glob("*.po") if path.stem != PSEUDO)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    for job, does in (
        ("update", "merge today’s English into the catalogues, or start a new one"),
        ("check", "fail on placeholders and plurals that do not match, and list what is untranslated"),
    ):
        jobs.add_parser(job, help=does).add_argument("languages", nargs="*", help="such as de or zh_CN; all if none")
    jobs.add_parser("pseudo", help=f"install the pseudo-language {PSEUDO}")
    args = parser.parse_args(arguments)
    if args.job == "pseudo":
        print("Wrote", install(pseudo_language(), PSEUDO))
        return 0
    english, well = template(), True
    for language in args.languages or languages():
        try:
            well &= (_update if args.job == "update" else _check)(language, english)
        except (pofile.PoFileError, ValueError, UnknownLocaleError) as error:
            print(f"{language}: WRONG: the catalogue cannot be read: {error}")
            well = False
    return 0 if well else 1


if __name__ == "__main__":
    sys.exit(main())
