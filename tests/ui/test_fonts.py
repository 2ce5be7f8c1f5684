"""Every language is set in fonts that ship, in its own forms, and players' names in the right ones of the system."""

import unicodedata
from pathlib import Path

import pygame
import pytest

from splendor.text import catalogue, language
from splendor.ui import theme
from splendor.ui.gfx import font_files, fonts, lettering
from splendor.ui.gfx.font_files import CJK_STYLES, REGIONS
from splendor.ui.screen_reader import nodes

# What French and German typography and the usual ways of writing numbers need.
TYPOGRAPHY = "«»‹›„“‚‘’œŒŸẞß¿¡ºª№‰−‑€"


@pytest.fixture
def use(tmp_path, monkeypatch):
    """Switches between catalogues that hold only their own names."""
    pygame.font.init()
    context, english = language.OWN_NAME
    for code, name in {"ru": "Русский", "ja": "日本語", "zh_CN": "简体中文"}.items():
        (tmp_path / f"{code}.po").write_text(f'msgctxt "{context}"\nmsgid "{english}"\nmsgstr "{name}"\n', "utf-8")
    monkeypatch.setattr(language, "LOCALES", tmp_path)

    def switch(code):
        language.use([code])
        fonts._regions_by_own_name.cache_clear()
        lettering.set_scale(1)

    yield switch
    switch("en")


def lacking(text, code):
    drawn = set(unicodedata.normalize("NFC", text).translate(fonts.DRAWN_AS))
    inked = {character for character in drawn if unicodedata.category(character) not in ("Zs", "Cf", "Cc")}
    choices = [font_files.shipped(face, REGIONS.get(code, "")) for face in CJK_STYLES]
    return {each for each in inked for files in choices if not any(font_files.has(file, each) for file in files)}


def files_of(text, style):
    return [Path(run.file.path).stem for run in fonts.runs(text, style.face)]


@pytest.mark.parametrize("path", sorted(language.LOCALES.glob("*.po")), ids=lambda path: path.stem)
def test_the_shipped_fonts_have_every_character_of_the_catalogue(path):
    text = "".join(form for _, forms in catalogue.entries(path) for form in forms)
    missing = "".join(sorted(lacking(text + TYPOGRAPHY, path.stem)))
    remedy = "Run: uv run --group art python -m tools.art.script_fonts" if path.stem in REGIONS else "Use others."
    assert not missing, f"The fonts lack these characters of {path.name}: {missing}\n{remedy}"


def test_a_missing_character_is_noticed():
    assert lacking("あ\u202f\xadЖ", "de") == {"あ"}
    assert lacking("あ한", "ja") == {"한"}


def test_every_face_of_the_theme_has_its_match():
    assert {style.face for style in vars(theme).values() if isinstance(style, lettering.Type)} == set(CJK_STYLES)


def test_the_other_scripts_fonts_are_under_3_megabytes():
    others = [file for file in font_files.FOLDER.glob("*.?tf") if file.stem not in CJK_STYLES]
    assert 0 < sum(file.stat().st_size for file in others) < 3_000_000


@pytest.mark.parametrize("code", ["en", "ru", "ja", "zh_CN"])
def test_each_language_is_named_in_its_own_fonts_whichever_is_in_use(use, code):
    use(code)
    assert files_of("Русский", theme.LABEL) == ["Vollkorn-ExtraBold"]
    assert files_of("日本語", theme.LABEL) == ["NotoCJK-JP-Serif-Black"]
    assert files_of("简体中文", theme.BODY) == ["NotoCJK-SC-Sans-Regular"]


def test_shared_punctuation_follows_the_language(use):
    for code, file in (
        ("en", theme.ASIDE.face),
        ("ja", "NotoCJK-JP-Sans-Regular"),
        ("zh_CN", "NotoCJK-SC-Sans-Regular"),
    ):
        use(code)
        assert files_of("…", theme.ASIDE) == [file]


@pytest.mark.parametrize(("code", "slant"), [("ru", "Italic"), ("ja", ""), ("zh_CN", "")])
def test_figures_slant_only_in_a_language_whose_letters_do(use, code, slant):
    use(code)
    assert files_of("15", theme.ASIDE) == files_of("15点", theme.ASIDE)[:1] == [f"AlegreyaSans-Medium{slant}"]


def test_the_window_measures_afresh_in_a_new_language(use, ui):
    narrow = lettering.width("“”", theme.BODY)
    language.use(["zh_CN"])
    ui.step()
    assert lettering.width("“”", theme.BODY) > 1.5 * narrow


def test_a_screen_reader_gets_no_soft_hyphens_and_words_without_spaces():
    assert nodes._sendable("Edel\xadstein") == "Edelstein"
    assert [nodes._word_lengths(text) for text in ("Buy a card.", "買う。", "x" * 300)] == [
        [4, 2, 5],
        [1, 2],
        [250, 50],
    ]


@pytest.mark.parametrize(("code", "letter"), [("ru", "Н"), ("ja", "日"), ("zh_CN", "中")])
@pytest.mark.parametrize("style", [theme.LABEL, theme.BODY], ids=["title", "text"])
def test_other_scripts_are_centred_on_the_capitals(use, code, letter, style):
    use(code)
    capital, other = (lettering.render(each, style.at(100), 1).get_bounding_rect(128) for each in ("H", letter))
    assert abs(other.centery - capital.centery) <= 3
    assert capital.h <= other.h <= capital.h * (1.1 if code == "ru" else 1.45)


def test_narrow_spaces_are_narrow_and_soft_hyphens_take_no_room(use):
    widths = [lettering.width(f"a{between}b", theme.BODY) for between in ("", "\xad", "\u202f", " ")]
    assert widths[0] == widths[1] < widths[2] < widths[3]


def test_a_name_takes_the_forms_of_the_language_in_use(use):
    if not pygame.font.match_font("Noto Sans CJK SC"):
        pytest.skip("This system lacks Noto's collection.")
    drawn = []
    for code in ("ja", "zh_CN"):
        use(code)
        [run] = fonts.runs("直龘骨", theme.BODY.face)
        assert Path(run.file.path).name == "NotoSansCJK-Regular.ttc"
        drawn.append(pygame.image.tobytes(lettering.render(run.text, theme.BODY, 1), "RGBA"))
    assert drawn[0] != drawn[1]


@pytest.mark.parametrize(("region", "first"), [("JP", "YuGothM.ttc"), ("SC", "msyh.ttc")])
def test_windows_gives_the_regions_font_first_and_no_light_one(tmp_path, monkeypatch, region, first):
    listed = {"Microsoft YaHei": tmp_path / "msyhl.ttc", "Yu Gothic": tmp_path / "YuGothL.ttc"}
    (tmp_path / first).touch()
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: listed.get(name))
    assert Path(next(font_files.installed("CJK", region, bold=False)).path).name == first


@pytest.mark.parametrize("style", [theme.BODY, theme.STRONG, theme.ASIDE, theme.LABEL])
@pytest.mark.parametrize("capital", "ÉÄÑЙЁ")
def test_an_accented_capital_leaves_its_line_on_the_baseline(use, style, capital):
    def first_letter(text):
        line = lettering.render(text, style, 4)
        return line.subsurface(0, 0, style.size, line.height).get_bounding_rect(128)

    assert first_letter(f"H{capital}") == first_letter("HE")
