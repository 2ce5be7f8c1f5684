"""Every message is in the catalogue, and is whole enough to be translated."""

import ast
import re

import pytest

from splendor.text import language
from tools import translations

SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in translations.PACKAGE.rglob("*.py")}
# What these return is a phrase. In a language with cases, it could not be fitted into a sentence.
PHRASES = {"tr", "trn", "trc", "amounts", "handful", "counted", "points", "cards", "nobles", "card_label", "move_name"}


@pytest.fixture(scope="module")
def messages():
    return [message for message in translations.template() if message.id]


def forms(message):
    return message.id if message.pluralizable else (message.id,)


def called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def stands_apart(name, sentence):
    before, after = r"(^|[:·.] |[(“\n])", r"($|[.:)”\n]| [·(])"
    return sentence.count(f"{{{name}}}") == len(re.findall(rf"{before}\{{{name}\}}(?={after})", sentence))


def spliced(tree):
    """The messages in which a placeholder that is given a phrase, directly or by a variable, does not stand apart."""
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        nodes = list(ast.walk(function))
        assigned = [node for node in nodes if isinstance(node, ast.Assign) and called(node.value) in PHRASES]
        variables = {ast.unparse(node.targets[0]) for node in assigned}
        for call in (node for node in nodes if called(node) in ("tr", "trn")):
            given = [(fact.arg, fact.value) for fact in call.keywords]
            names = [name for name, value in given if called(value) in PHRASES or ast.unparse(value) in variables]
            for sentence in (arg.value for arg in call.args[:2] if isinstance(arg, ast.Constant)):
                if not all(stands_apart(name, str(sentence)) for name in names):
                    yield sentence


def test_no_sentence_escapes_extraction(messages):
    asked = {
        first.value
        for tree in SOURCES.values()
        for node in ast.walk(tree)
        if called(node) in ("tr", "trn", "trc", "later")
        and isinstance(first := node.args[called(node) == "trc"], ast.Constant)
    }
    assert len(asked) > 400
    assert asked - {forms(message)[0] for message in messages} == set()


def test_a_phrase_is_spliced_unless_it_follows_a_colon_or_stands_in_brackets():
    source = """def f():
        held = cards(2)
        return tr("Win with {x}.", x=held), tr("Pay {x} now", x=amounts(y))
        return tr("Pay: {x}", x=held), tr("A card ({x}) is yours", x=held)
    """
    assert list(spliced(ast.parse(source))) == ["Win with {x}.", "Pay {x} now"]


def test_no_message_has_a_phrase_spliced_in(messages):
    sources = (tree for path, tree in SOURCES.items() if path.name != "dates.py")  # A date is no sentence.
    assert [sentence for tree in sources for sentence in spliced(tree)] == []
    # Messages in tables are filled in elsewhere, so they are known by their placeholders' names.
    labels = [(name, form) for each in messages for form in forms(each) for name in ("gems", "missing", "holdings")]
    labels += [("card", forms(each)[0]) for each in messages if each.locations[0][0] == "text/coach_reasons.py"]
    assert [form for name, form in labels if not stands_apart(name, form)] == []


def test_a_gems_name_only_says_which_card_pile_bonus_or_token(messages):
    loose = re.compile(r"(?<!-point )(?<!: )\{gem\}(?! (card|pile|bonus|token))")
    assert [message.id for message in messages if loose.search(forms(message)[0])] == []


def test_a_message_that_counts_something_has_plural_forms_and_counts_one_thing(messages):
    counted = re.compile(
        r"(?<!level )\{(?!gem|name|rival)\w+\} (?:point|card|token|turn|round|noble|gem)s\b", re.IGNORECASE
    )
    assert [each.id for each in messages if len(counted.findall(forms(each)[-1])) > each.pluralizable] == []


def test_nothing_is_translated_while_its_module_is_imported():
    """It would stay in the language of that moment."""

    def at_import(node):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            children = [node.args]
        else:
            yield node
            children = ast.iter_child_nodes(node)
        for child in children:
            yield from at_import(child)

    worded = {*PHRASES, "listed", "either", "commas", "figure", "percent", "joined", "name_of"}
    assert [path.name for path, tree in SOURCES.items() if worded & set(map(called, at_import(tree)))] == []


def test_a_word_is_translated_by_its_context(tmp_path):
    catalogue = translations.Catalog(locale="de", fuzzy=False)
    catalogue.add("Review", "Analyse", context="noun")
    catalogue.add("Review", "Analysieren", context="verb")
    translations.install(catalogue, "de", tmp_path)
    language.use(["de"], tmp_path)
    told = [language.trc(context, "Review") for context in ("noun", "verb", "neither")]
    language.use([])
    assert told == ["Analyse", "Analysieren", "Review"]
