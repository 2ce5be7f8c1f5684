"""The catalogues: choosing one, reading it, and the tools that update and check it."""

import subprocess
import sys
from datetime import date, datetime

import pytest
from babel.messages import Catalog, Message

from splendor.text import catalogue, dates, default_names, language
from splendor.text.language import either, figure, listed, percent, tr, trn
from tests.support.paths import FORMATS
from tools import translations

POINTS = "{count} point", "{count} points"


@pytest.fixture(scope="module")
def english():
    return translations.template()


@pytest.fixture
def speak(tmp_path):
    """Use a catalogue of these messages. A key is the English, or a context and the English joined by a bar."""

    def use(code, messages):
        made = Catalog(locale=code, fuzzy=False)
        for key, translation in messages.items():
            context, _, sentence = key.rpartition("|") if isinstance(key, str) else ("", "", key)
            made.add(sentence, translation, context=context or None)
        translations.install(made, code, tmp_path)
        language.use([code], tmp_path)

    return use


@pytest.mark.parametrize("code", translations.languages())
def test_a_shipped_catalogue_passes_the_check_and_the_game_reads_it_as_babel_does(code, english):
    stored = translations.read(code)
    assert translations.faults(translations.merged(stored, english)) == []
    forms, sure = translations.forms, (each for each in stored if each.id and not each.fuzzy)
    ours = catalogue.read(language.LOCALES / f"{code}.po")
    assert ours.messages == {(each.context or "", forms(each.id)[0]): list(forms(each.string)) for each in sure}
    assert set(map(ours.plural, range(200))) == set(range(stored.num_plurals))


@pytest.mark.parametrize(
    ("code", "source", "translation", "why"),
    [
        ("de", "Hello, {name}", "{name}, hallo", ""),
        ("de", "Hello, {name}", "Hallo, {Name}", "{Name} is not in the English"),
        ("de", "Hello, {name}", "Hallo", "{name} is missing"),
        ("de", "Hello, {name}", "Hallo, {name", "stray brace"),
        ("de", "Hello, {name}", "Hallo, {name} }}", "stray brace"),
        ("de", "Hello", "Hallo {}", "{} is not in the English"),
        ("de", "{share:.0%}", "{share}", "{share} is not in the English"),
        ("de", POINTS, ("ein Punkt", "{count} Punkte"), ""),
        ("de", POINTS, ("{count} Punkt", "Punkte"), "{count} is missing"),
        ("de", POINTS, ("{count} Punkt", ""), "needs 2"),
        ("de", ("A noble", "{count} nobles"), ("{count} Gast", "{count} Gäste"), ""),
        ("ru", POINTS, ("{count} очко", "{count} очка"), "needs 3"),
        ("ru", POINTS, ("одно очко", "{count} очка", "{count} очков"), "{count} is missing"),
        ("ja", POINTS, ("{count}点",), ""),
    ],
)
def test_a_translation_must_match_its_placeholders_and_plural_forms(code, source, translation, why):
    found = translations.fault(Message(source, translation), Catalog(locale=code))
    assert why in found and bool(found) == bool(why)


def test_update_keeps_translations_and_check_fails_only_on_a_wrong_one(english, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(translations, "LOCALES", tmp_path)
    monkeypatch.setattr(translations, "template", lambda: english)
    old, path = Catalog(locale="it", fuzzy=False), tmp_path / "it.po"
    old.add("Round {round}", "Giro {round}")
    old.add("No longer said", "Non più")
    translations.install(old, "it", tmp_path)
    assert translations.main(["update"]) == translations.main(["check"]) == 0
    assert "it: untranslated: 'Settings'" in capsys.readouterr().out
    written = path.read_text("utf-8")
    assert "Giro {round}" in written and "Non più" not in written and ".py:" not in written
    assert translations.main(["update"]) == 0 and path.read_text("utf-8") == written
    for slip, why in (("Giro {giro}", "{giro} is not in the English"), ('Giro"\n{round}', "cannot be read")):
        path.write_text(written.replace("Giro {round}", slip), "utf-8")
        assert translations.main(["check"]) == 1 and why in capsys.readouterr().out


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ("de_AT.UTF-8@euro", "de"),
        ("es-419", "es"),
        ("zh_SG", "zh_CN"),
        ("zh-Hans_HK", "zh_CN"),
        ("zh-Hant_TW", "zh_CN"),
        ("nl_NL fr_BE de", "fr"),
        ("en_GB de", "en"),
        ("C ../de", "en"),
    ],
)
def test_the_first_wanted_language_that_we_have_is_used(wanted, code):
    language.use(wanted.split())
    assert language.current() == code


def test_a_file_alone_adds_a_language_under_its_own_name(speak, tmp_path, monkeypatch):
    monkeypatch.setattr(language, "LOCALES", tmp_path)
    for code, name in {"zh_CN": "简体中文", "zh_TW": "繁體中文", "pt_BR": "Português", "pt_PT": ""}.items():
        speak(code, {"|".join(language.OWN_NAME): name})
    assert list(language.available().values()) == ["English", "Português", "pt_PT", "简体中文", "繁體中文"]
    for wanted, code in {"zh_HK": "zh_TW", "zh-Hant_CN": "zh_TW", "zh-Hans_TW": "zh_CN", "pt_PT": "pt_PT"}.items():
        language.use([wanted])
        assert language.current() == code


@pytest.mark.parametrize(
    "slip", ["", "{nom}", "{", "}", "{0}", "{}", "{name:.0%}", "{name.x}", "{name[x]}", "{name!z}"]
)
def test_a_missing_or_mistyped_translation_shows_in_english(speak, slip):
    speak("fr", {"Hello, {name}": slip, POINTS: (slip, slip, slip)})
    assert (tr("Hello, {name}", name="{Ada}"), trn(*POINTS, 2)) == ("Hello, {Ada}", "2 points")


@pytest.mark.parametrize("rule", ["n !! 1", "n / 0", "7"])
def test_a_damaged_file_gives_what_it_can(tmp_path, rule):
    entries = (
        f'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural={rule};\\n"',
        '#, fuzzy\n#| msgid "Nay"\nmsgid "No"\nmsgstr "Nö"',
        'msgid "Broken\nmsgstr',
        'msgid ""\n"Y"\n"es"\nmsgstr ""\n"\\"J"\n"a\\"\\n"',
        'msgid "{count} point"\nmsgid_plural "{count} points"\nmsgstr[0] "1 point"\nmsgstr[1] "2 points"',
    )
    (tmp_path / "de.po").write_bytes("\n\n".join(entries).replace("\n", "\r\n").encode("utf-8-sig") + b"\n\xff")
    language.use(["de"], tmp_path)
    assert (tr("No"), tr("Yes"), trn(*POINTS, 2)) == ("No", '"Ja"\n', "2 points")


def test_plurals_follow_the_language(speak):
    speak("ru", {POINTS: ("{count} очко", "{count} очка", "{count} очков")})
    assert [trn(*POINTS, count) for count in (0, 2, 11, 21)] == ["0 очков", "2 очка", "11 очков", "21 очко"]


def test_numbers_follow_the_language(speak):
    marks = {"a half, as a decimal|0.5": "0,5", "ten thousand, with its digits grouped|10,000": "10.000"}
    speak("de", {**marks, "a percentage|{number}%": "{number} %"})
    assert (figure(1234.5, ",.1f"), figure(0.123, ".1%"), percent(7)) == ("1.234,5", "12,3 %", "7 %")
    assert tr("{a:.0%} {b:,} {c} {d}", a=0.5, b=12000, c=2026, d="1.5") == "50 % 12.000 2026 1.5"


def test_a_message_asked_for_again_follows_its_facts_and_the_language(speak):
    assert [tr("{a}", a=fact) for fact in (1, 1.0, True, "1", [1])] == ["1", "1.0", "True", "1", "[1]"]
    assert tr("{a:,}", a=12000) == "12,000"
    speak("de", {"ten thousand, with its digits grouped|10,000": "10.000"})
    assert tr("{a:,}", a=12000) == "12.000"


def test_lists_dates_and_times_follow_the_language(speak):
    messages = {
        "{first} and {last}": "{first}と{last}",
        "the end of a list of three or more|{first} and {last}": "{first}、{last}",
        "{first} or {last}": "{first}か{last}",
        "two items in the middle of a list|{first}, {second}": "{first}、{second}",
        "{day} {month} {year}": "{year}年{month}{day}日",
        "short month in a date|Mar": "3月",
        "a date and a time|{date}, {hour}:{minute}": "{date} {hour}時{minute}分",
    }
    speak("ja", messages)
    assert (listed("ABC"), listed("AB"), either("AB"), listed("A"), listed("")) == ("A、B、C", "AとB", "AかB", "A", "")
    assert dates.short_date(date(2026, 3, 4)) == "2026年3月4日"
    assert dates.local_date_and_time(datetime(2026, 3, 4, 15, 7)) == "2026年3月4日 15時07分"


def test_only_a_made_up_name_is_translated_and_it_is_stored_in_english(speak):
    speak("tr", {"Player {number}": "{number}. oyuncu"})
    names = {"Player 12": "12. oyuncu", "Player 1 II": "1 II. oyuncu", "Player One": "Player One", "{x}": "{x}"}
    assert {name: default_names.shown(name) for name in names} == names
    assert [default_names.stored(name) for name in names.values()] == list(names)


def test_the_command_line_stays_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    script = (
        "import sys; from splendor import cli; from splendor.text import language;"
        "cli.main(['analyse', sys.argv[1]]); print(language.current())"
    )
    ran = subprocess.run([sys.executable, "-c", script, FORMATS], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["en"]


@pytest.mark.parametrize(
    ("code", "first", "other"),
    [("fr", "1er mars 2026", "21 mars 2026"), ("de", "1. März 2026", "21. März 2026")],
)
def test_the_first_of_a_month_is_written_as_the_language_has_it(code, first, other):
    language.use([code])
    assert (dates.short_date(date(2026, 3, 1)), dates.short_date(date(2026, 3, 21))) == (first, other)
    assert dates.full_date(date(2026, 3, 1)).endswith(first.removesuffix(" 2026"))
