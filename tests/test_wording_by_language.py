"""What the shipped languages say where their grammar or punctuation differs from the English."""

import gettext

import pytest
from babel.messages import Catalog, Message

from splendor.content.charms import CHARMS
from splendor.engine.pieces import Gem, Tokens
from splendor.play.editor.shorthand import is_dash, read_card, read_charms, read_gems, read_number
from splendor.text import language
from splendor.text.charms import charm_name
from splendor.text.input_wording import FOR_A_FINGER
from splendor.text.language import either, listed, trc, trn
from splendor.text.punctuation import quoted
from splendor.text.twists import goal_sentence
from tools import translations

SOON = "You can buy this card next turn.", "You can buy this card in {count} turns."


@pytest.mark.parametrize(("code", "words"), [("ru", "следующ"), ("ja", "次のターン"), ("zh_CN", "下回合")])
def test_exactly_one_has_its_own_wording(code, words):
    language.use([code])
    assert words in trn(*SOON, 1).lower() and "1" not in trn(*SOON, 1)
    assert "21" in trn(*SOON, 21)


@pytest.mark.parametrize("code", translations.languages())
def test_where_the_english_singular_has_no_number_a_language_need_not_either(code):
    catalogue = translations.read(code)
    one = gettext.c2py(catalogue.plural_expr)(1)
    numberless = [each for each in catalogue if each.pluralizable and "{count}" not in each.id[0]]
    soon = [each.string[one] for each in numberless if "next turn" in each.id[0]]
    assert len(soon) > 20 and [form for form in soon if "{count}" in form] == []


def test_the_goal_and_a_reworded_prompt_have_plural_forms(monkeypatch):
    language.use(["ru"])
    assert [goal_sentence(goal).split()[-1] for goal in (15, 21)] == ["очков", "очка"]
    monkeypatch.setattr(language, "_rewordings", FOR_A_FINGER)
    prompt = "The limit is {limit}. Click {count} to give back."
    one, two = (trn(prompt, prompt, count, limit=10) for count in (1, 2))
    assert "Коснитесь" in one and one.endswith("фишки.") and two.endswith("фишек.")
    language.use([])
    assert trn(prompt, prompt, 2, limit=10) == "The limit is 10. Tap 2 to give back."


@pytest.mark.parametrize(
    ("code", "words", "expected"),
    [
        ("en", "Well. Go.", "“Well. Go.”"),
        ("ru", "Да. Идём.", "«Да. Идём»."),
        ("ru", "Идём?", "«Идём?»"),
        ("ru", "Ну...", "«Ну...»"),
        ("ru", "Ну?..", "«Ну?..»"),
        ("ja", "うむ。行こう。", "「うむ。行こう」"),
        ("zh_CN", "走吧。", "“走吧。”"),
        ("en", "", "“”"),
    ],
)
def test_a_quotations_full_stop_goes_where_the_language_has_it(code, words, expected):
    language.use([code])
    assert quoted(words) == expected


def test_a_pair_and_a_longer_list_are_joined_differently():
    language.use(["ja"])
    assert (listed("AB"), listed("ABC"), either("ABC")) == ("AとB", "A、B、C", "A、B、またはC")


def test_spanish_joins_by_the_sound_that_follows():
    language.use(["es"])
    assert [listed(("Ada", name)).split()[1] for name in ("Isk", "Hilda", "Íñigo", "hielo", "Tolm")] == list("eeeyy")
    assert [either(("7", name)).split()[1] for name in ("ónix", "Ommer", "8", "11", "110", "rubí")] == list("uuuuoo")
    assert listed(("Ada", "Ben", "Ilvi")) == "Ada, Ben e Ilvi"


def test_a_broken_pattern_fails_the_check_and_spares_the_game(tmp_path):
    catalogue = Catalog(locale="it", fuzzy=False)
    message: Message = catalogue.add("(?!)", "[e", context="a pattern for words that change “and”")
    assert "regular expression" in translations.fault(message, catalogue)
    translations.install(catalogue, "it", tmp_path)
    language.use(["it"], tmp_path)
    assert listed("AB") == "A and B"


def test_a_page_and_a_step_have_their_own_next():
    language.use(["zh_CN"])
    assert (trc("page", "Next"), trc("go on a step", "Next")) == ("下一页", "下一步")


@pytest.mark.parametrize("code", ["en", *translations.languages()])
def test_every_charm_can_be_typed_by_its_name_with_any_comma(code):
    language.use([code])
    names = [charm_name(charm).replace("\N{SOFT HYPHEN}", "") for charm in CHARMS.values()]
    assert [read_charms(comma.join(names)) for comma in ",，、"] == [list(CHARMS)] * 3


def test_the_editor_reads_what_a_japanese_or_chinese_keyboard_types():
    language.use(["ja"])
    cost = Tokens.of(Gem.DIAMOND, Gem.DIAMOND, Gem.RUBY)
    for text in ("２ｄ、１ｒ", "２ｄ，１ｒ。", "ダイヤ・ダイヤ・ルビー"):
        assert read_gems(text, with_gold=False) == cost
    assert read_card("Ｌ２　ｒ、２、３ｄ？") == read_card("L2 r 2 3d ?")
    assert read_number("１２", range(20)) == 12
    assert [is_dash(text) for text in ("-", "－", " ー", "ルビー", "")] == [True, True, True, False, False]
