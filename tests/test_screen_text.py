"""No words reach the screen past the catalogue, and no code leans on how a translation is spelt.

The pseudo-language finds English in the scenes that tests draw. This reads the source, so it finds the rest.
"""

import ast
import re

import pytest

from tools import translations

TRANSLATE = {"tr", "trn", "trc"}
# The places of the arguments that are shown or spoken, by the name of what is called.
SHOWN = {
    **dict.fromkeys(("text", "text_box", "paragraph", "say", "refuse", "Wait"), (0,)),
    **dict.fromkeys(("Button", "Command", "dialog", "screen", "page", "tag", "mark"), (1,)),
    **dict.fromkeys(("tell", "Prompt", "Message", "within", "bracketed"), (0, 1)),
    **{"ask": (0, 1, 2), "Hotspot": (3,)},
}
SHOWN_BY_KEYWORD = {"tip", "refusal", "label", "subtitle", "caption"}
CASES = {"lower", "upper", "title", "capitalize"}


def called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def is_message(node):
    return called(node) in TRANSLATE


def has_words(node):
    match node:
        case ast.Constant(str(text)):
            return bool(re.search("[A-Za-z]{2}", text))
        case ast.JoinedStr(parts) | ast.BoolOp(_, parts):
            return any(map(has_words, parts))
        case ast.IfExp(_, first, second) | ast.BinOp(first, _, second):
            return has_words(first) or has_words(second)
    return False


def fault_of(node):
    match node:
        case ast.Call(ast.Attribute(ast.Constant(" " | ", " | ". " | ": "), "join")) if any(
            map(is_message, ast.walk(node))
        ):
            return "joined in code"
        case ast.BinOp(ast.Constant(" "), ast.Add(), other) | ast.BinOp(other, ast.Add(), ast.Constant(" ")) if (
            is_message(other)
        ):
            return "joined in code"
        case ast.Attribute(value, name) if name in CASES and is_message(value):
            return "case changed"
        case ast.FormattedValue(_, _, ast.JoinedStr([ast.Constant(str(spec)), *_])) if re.search("[.,]|%$", spec):
            return "figure formatted in code"
        case ast.Call(ast.Name("format")) | ast.Call(ast.Name("str"), [ast.Call(ast.Name("round"), [_, _])]):
            return "figure formatted in code"
        case ast.JoinedStr() if re.search(r"\}%", ast.unparse(node)):
            return "figure formatted in code"
        case ast.Dict(keys) if any(map(is_message, keys)):
            return "used as a key"
        case ast.Compare(left, _, others) if any(map(is_message, (left, *others))):
            return "compared"
        case ast.Call(_, arguments, keywords):
            shown = [each for place, each in enumerate(arguments) if place in SHOWN.get(called(node), ())]
            shown += [each.value for each in keywords if each.arg in SHOWN_BY_KEYWORD]
            return "not translated" if any(map(has_words, shown)) else ""
    return ""


def run_on_import(node):
    yield node
    if not isinstance(node, ast.FunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from run_on_import(child)


def faults(source):
    tree = ast.parse(source)
    found = [(node.lineno, fault) for node in ast.walk(tree) if (fault := fault_of(node))]
    return found + [(node.lineno, "translated on import") for node in run_on_import(tree) if is_message(node)]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('canvas.text(f"{count} cards", at)', "not translated"),
        ('Button(id, tr("Go"), go, refusal="" if ready else "Not yet")', "not translated"),
        ('" ".join((tr("One."), two))', "joined in code"),
        ('one += " " + tr("Two.")', "joined in code"),
        ("format(rounds, style)", "figure formatted in code"),
        ('f"{rounds:.1f}"', "figure formatted in code"),
        ('f"{chance}%"', "figure formatted in code"),
        ("str(round(rounds, 1))", "figure formatted in code"),
        ('tr("Ruby").lower()', "case changed"),
        ('{tr("Won"): 1}', "used as a key"),
        ('label == tr("Won")', "compared"),
    ],
)
def test_each_kind_of_fault_is_found(line, fault):
    assert faults(f"def draw():\n    {line}") == [(2, fault)]


def test_a_message_is_translated_when_it_is_shown():
    assert faults('TITLE = tr("Rules")') == [(1, "translated on import")]
    assert faults('TITLE = later("Rules")\ndef draw():\n    canvas.text(tr(TITLE), at)') == []


def test_the_game_has_none():
    paths = [path for layer in ("ui", "play", "storage") for path in (translations.PACKAGE / layer).rglob("*.py")]
    assert [(path, *fault) for path in paths for fault in faults(path.read_text("utf-8"))] == []
