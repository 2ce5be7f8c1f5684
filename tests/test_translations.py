"""Every sentence that the source asks to have translated is in the catalogue."""

import ast

from tools import translations


def test_no_sentence_escapes_extraction():
    known = {message.id if isinstance(message.id, str) else message.id[0] for message in translations.template()}
    asked = {
        node.args[0].value
        for path in translations.PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("tr", "trn", "later")
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(asked) > 400
    assert asked - known == set()
