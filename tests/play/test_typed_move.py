"""Moves as people type them."""

import re

import pytest

from splendor.content.noble_identities import court_for
from splendor.engine.notation import parse
from splendor.engine.pieces import KINDS
from splendor.play.match.draft import Draft
from splendor.play.match.typed_move import NotAMove, read_move
from splendor.text import language, pieces
from tests.support.given import given, player
from tools import translations

TYPED = "typed in a move; list its forms, with commas"
SKIPPED = "skipped in a typed move; list articles, particles and counters, with commas"


def read(text, game=None):
    view = (game or given(player(hand=(70,)))).view(0)
    return read_move(text, Draft(view), court_for((), view.nobles))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("take ruby onyx emerald", "take emerald ruby onyx"),
        ("  Take Ruby, Onyx and Emerald. ", "take emerald ruby onyx"),
        ("d s e", "take diamond sapphire emerald"),
        ("ruby ruby", "take ruby ruby"),
        ("two rubies", "take ruby ruby"),
        ("ruby 2", "take ruby ruby"),
        ("buy column 2, level 1", "buy 2"),
        ("give back 2 gold", "return gold gold"),
        ("t 2r", "take ruby ruby"),
        ("take ２ sapphires", "take sapphire sapphire"),
        ("buy 1 2", "buy 2"),
        ("b level 1, column 2", "buy 2"),
        ("buy 1-2 keep ruby", "buy 2 keep ruby"),
        ("buy reserved 1", "buy 70"),
        ("buy hand", "buy 70"),
        ("r 1 3", "reserve 3"),
        ("reserve deck 3", "reserve deck 3"),
        ("reserve level 2 blind", "reserve deck 2"),
        ("return 2 gold", "return gold gold"),
        ("noble vess", "noble 1"),
        ("pass", "pass"),
    ],
)
def test_a_move_is_read_however_it_is_put(typed, meant):
    assert read(typed) == parse(meant)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "Type a move"),
        ("take", "Name the gems"),
        ("take 1 ruby 2", "Name the gems"),
        ("take 0 ruby", "one number"),
        ("take 999999999 ruby", "one number"),
        ("take pearl", "pearl"),
        ("buy 17", "level and column"),
        ("buy 4 1", "1, 2 or 3"),
        ("buy 1 5", "no card in column 5"),
        ("buy 1 0", "no card in column 0"),
        ("buy 1 diamond", "several"),
        ("buy 1 onyx", "no card with that bonus"),
        ("buy reserved 2", "no reserved card 2"),
        ("reserve deck", "1, 2 or 3"),
        ("noble", "Name one of the nobles"),
    ],
)
def test_what_is_not_one_move_is_told_why(typed, why):
    with pytest.raises(NotAMove, match=why):
        read(typed)


def test_gems_alone_are_given_back_when_that_is_what_is_asked():
    game = given(player("4 diamond, 4 sapphire, 2 ruby"))
    game.play("take emerald ruby onyx")
    assert read("2 diamonds ruby", game) == parse("return diamond diamond ruby")


# Each language's gems, how it counts them, and its words in the order of ENGLISH.
ENGLISH = (
    "take|buy|reserve|return, give back|keep|deck, blind|reserved, hand|level, row|column|two|and, the, from, card"
)
LANGUAGES = {
    "fr": (
        "diamant|saphir|émeraude|rubis|onyx|pièce d’or",
        "{count} GEM",
        "prendre|acheter|réserver|rendre|garder|face cachée|réservée|niveau|colonne|deux|et, du",
    ),
    "de": (
        "Diamant|Saphir|Smaragd|Rubin|Onyx|Gold",
        "{count} GEMe",
        "nimm, nehmen|kaufen|reservieren|gib, zurück|behalten|Stapel|reserviert|Stufe|Spalte|zwei|und",
    ),
    "ru": (
        "алмаз|сапфир|изумруд|рубин|оникс|золото",
        "{count} GEMа",
        "взять|купить|отложить|вернуть|оставить|колода|резерв|уровень|столбец|два|и",
    ),
    "ja": (
        "ダイヤモンド|サファイア|エメラルド|ルビー|オニキス|金",
        "GEM{count}個",
        "取る|買う、購入|予約|返す|残す|山札|予約|レベル|列、列目|二|を、と、の、個",
    ),
    "zh": (
        "钻石|蓝宝石|绿宝石|红宝石|玛瑙|黄金",
        "{count}颗GEM",
        "拿，拿取|买，购买|保留|退还|保留|牌堆|保留|级|列|二，两|和，个，颗，第，卡",
    ),
}


@pytest.fixture
def speak(tmp_path):
    def use(code):
        gems, counted, words = LANGUAGES[code]
        catalogue = translations.Catalog(locale="de", fuzzy=False)
        for gem, plural, name in zip(KINDS, pieces.messages(), gems.split("|"), strict=False):
            catalogue.add(gem.word, name)
            catalogue.add(plural, (counted.replace("GEM", name),) * 2)
        for english, word in zip(ENGLISH.split("|"), words.split("|"), strict=True):
            catalogue.add(english, word, context=SKIPPED if english.startswith("and") else TYPED)
        translations.install(catalogue, code, tmp_path)
        language.use([code], tmp_path)

    yield use
    language.use([])


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("fr", "Prendre 2 ÉMERAUDE", "take emerald emerald"),
        ("fr", "take emeraude emerald", "take emerald emerald"),
        ("fr", "rendre deux pièce d'or", "return gold gold"),
        ("fr", "acheter colonne 2 du niveau 1", "buy 2"),
        ("fr", "reserver 3 face cachee", "reserve deck 3"),
        ("de", "zwei Rubine nehmen", "take ruby ruby"),
        ("de", "gib 2 Onyx zurück", "return onyx onyx"),
        ("de", "1 2 kaufen und Rubin behalten", "buy 2 keep ruby"),
        ("ru", "Взять рубин, оникс и изумруд", "take emerald ruby onyx"),
        ("ru", "два рубина", "take ruby ruby"),
        ("ru", "куп резерв 1", "buy 70"),
        ("ja", "ルビーとオニキスとエメラルドを取る", "take emerald ruby onyx"),
        ("ja", "ダイヤサファイアエメ", "take diamond sapphire emerald"),
        ("ja", "ルビー２個とオニキスを返す", "return ruby ruby onyx"),
        ("ja", "レベル1の2列目を購入、ルビーを残す", "buy 2 keep ruby"),
        ("ja", "予約1を買う", "buy 70"),
        ("ja", "山札3を予約", "reserve deck 3"),
        ("ja", "take ruby onyx emerald", "take emerald ruby onyx"),
        ("zh", "拿取两颗红宝石", "take ruby ruby"),
        ("zh", "拿红蓝绿", "take sapphire emerald ruby"),
        ("zh", "购买1级第2列保留红宝石", "buy 2 keep ruby"),
        ("zh", "买保留卡1", "buy 70"),
        ("zh", "保留1级3列", "reserve 3"),
    ],
)
def test_a_move_is_read_in_the_players_language(speak, code, typed, meant):
    speak(code)
    assert read(typed) == parse(meant)


@pytest.mark.parametrize(("code", "typed", "word"), [("ja", "ルビーとパール", "パー"), ("de", "nimm d s r", ": s.")])
def test_an_unknown_or_doubtful_word_is_never_guessed(speak, code, typed, word):
    speak(code)
    with pytest.raises(NotAMove, match=word):
        read(typed)


@pytest.mark.parametrize("code", language.available())
def test_each_shipped_languages_own_words_make_moves(code):
    language.use([code])
    take, buy, reserve, deck, back = (
        re.split("[,，、]", language.trc(TYPED, english))[0]
        for english in ("take", "buy", "reserve", "deck, blind", "return, give back")
    )
    for gem in KINDS:
        assert read(f"{back} {pieces.gem_name(gem)}") == parse(f"return {gem.word}")
        assert read(f"{back} {pieces.counted(gem, 2)}") == parse(f"return {gem.word} {gem.word}")
    take_three = parse("take diamond emerald ruby")
    assert read(f"{take} {pieces.handful(take_three.gems)}") == take_three
    assert (read(f"{buy} 1 2"), read(f"{reserve} {deck} 3")) == (parse("buy 2"), parse("reserve deck 3"))
