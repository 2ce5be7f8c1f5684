"""Where lines break, measured with one unit to a character."""

import random

import pytest

from splendor.ui.gfx.line_breaking import SOFT_HYPHEN, cut_short, lines


def width(text):
    return len(text.replace(SOFT_HYPHEN, "").replace("\u0301", ""))


@pytest.mark.parametrize(
    ("text", "room", "expected"),
    [
        ("take  three gems ", 10, ["take three", "gems"]),
        ("one\n\ntwo", 10, ["one", "", "two"]),
        ("well-lit isle", 6, ["well-", "lit", "isle"]),
        ("À vous\u202f!", 7, ["À", "vous\u202f!"]),
        ("dit «\u00a0oui\u00a0»", 9, ["dit", "«\u00a0oui\u00a0»"]),
        ("Edel\xadstein\xadkarte", 14, ["Edelsteinkarte"]),
        ("Edel\xadstein\xadkarte", 10, ["Edelstein-", "karte"]),
        ("Edel\xadstein\xadkarte", 9, ["Edel-", "stein-", "karte"]),
        ("Edelstein\xadkarte", 6, ["Edelst", "ein-", "karte"]),
        ("宝石を取る。次へ", 5, ["宝石を取", "る。次へ"]),
        ("これは「光」です", 4, ["これは", "「光」", "です"]),
        ("目標は15点です。", 5, ["目標は", "15点", "です。"]),
        ("宝石を2つ取る", 4, ["宝石を", "2つ取る"]),
        ("拿取七颗宝石。\n好", 5, ["拿取七颗", "宝石。", "好"]),
        ("15 ruby a", 7, ["15 ruby", "a"]),
        ("拿取宝石，然后购买", 4, ["拿取宝", "石，然后", "购买"]),
        ("四个人17颗宝石", 5, ["四个人", "17颗宝石"]),
        ("停在第3轮的对局", 4, ["停在", "第3轮的", "对局"]),
        ("然后购买。", 4, ["然后", "购买。"]),
        ("不足：ダイヤ、エメラルド", 9, ["不足：ダイヤ、", "エメラルド"]),
        ("コントローラーボタン", 9, ["コントローラーボ", "タン"]),
        ("点击出现的“购买”按钮。", 7, ["点击出现的", "“购买”按钮。"]),
        ("再点击“购买”按钮吧", 7, ["再点击“购买”", "按钮吧"]),
        ("次は「決定」です", 4, ["次は", "「決定」", "です"]),
        ("say “two words” now", 8, ["say “two", "words”", "now"]),
        ("abcde\u0301fgh ij", 5, ["abcde\u0301", "fgh", "ij"]),
        ("ab", 0, ["a", "b"]),
    ],
)
def test_lines_break_by_the_unicode_rules(text, room, expected):
    assert list(lines(text, width, room)) == expected


def test_no_line_is_too_long_begins_with_a_stop_or_loses_a_letter():
    chance = random.Random(1)
    words = ["宝石", "を", "カード、", "買う。", "「灯」", "ちょっと", "Pell ", "Edel\xadstein ", "12 "]
    for _ in range(300):
        text, room = "".join(chance.choices(words, k=20)), chance.randint(7, 30)
        broken = list(lines(text, width, room))
        assert all(len(line) <= room and line[0] not in "、。」ーょっ " and line[-1] != "「" for line in broken)
        assert "".join(broken).replace("-", "").replace(" ", "") == text.replace(SOFT_HYPHEN, "").replace(" ", "")


@pytest.mark.parametrize(
    ("text", "room", "expected"),
    [("Ada and Ben", 5, "Ada…"), ("宝石を取る", 3, "宝石…"), ("Rene\u0301e Roy", 5, "Rene\u0301…"), ("Ada", 0, "…")],
)
def test_text_is_cut_short_between_letters(text, room, expected):
    assert cut_short(text, width, room) == expected
