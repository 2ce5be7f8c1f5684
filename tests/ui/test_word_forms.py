"""What a language with its own script and cases needs: the cast's names, and a second form of each gem's."""

import pytest
from babel.messages import Catalog

from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.content.cast import BY_ID, COURT
from splendor.engine.pieces import Gem, Tokens
from splendor.storage.saves.record import Seat
from splendor.text import language, pieces
from splendor.text.coach_reasons import reason_for
from tests.support.screen import text
from tools import translations


@pytest.fixture
def russian(tmp_path):
    catalogue = Catalog(locale="ru", fuzzy=False)
    for character in BY_ID.values():
        catalogue.add(character.name, f"Ж{character.rating}", context="a character’s name")
    catalogue.add("ruby", "рубин")
    catalogue.add("ruby", "рубина", context="which card, pile, bonus or token")
    catalogue.add("It secures this {gem} bonus.", "Это бонус {gem}.")
    catalogue.add(
        ("You can buy this card next turn.", "You can buy this card in {count} turns."),
        ("Через {count} ход.", "Через {count} хода.", "Через {count} ходов."),
    )
    translations.install(catalogue, "ru", tmp_path)
    yield lambda: language.use(["ru"], tmp_path)
    language.use([])


def test_only_an_ai_with_a_characters_name_is_renamed(russian):
    russian()
    seats = Seat.of(BY_ID["tolm"]), Seat("Tolm II", "novice"), Seat("Tolmie", "novice"), Seat("Tolm")
    assert [seat.shown_name for seat in seats] == ["Ж800", "Ж800 II", "Tolmie", "Tolm"]


def test_a_game_set_up_in_another_script_keeps_english_names_and_shows_none(ui, russian):
    russian()
    ui.click("New game")
    shown = text(ui)
    ui.click("Start the game")
    ui.settle()
    shown += text(ui)
    match = ui.table.match
    rival = match.seats[1].opponent
    assert (match.seats[1].name, match.names[1]) == (rival.name, f"Ж{rival.rating}")
    assert [each.name for each in BY_ID.values() if each.name in shown] == []
    language.use([])
    assert match.names[1] == rival.name


@pytest.mark.parametrize(("turns", "when"), [(1, "Через 1 ход."), (2, "Через 2 хода."), (5, "Через 5 ходов.")])
def test_a_gem_has_one_form_in_a_list_and_another_in_a_reason_whose_count_chooses_the_plural(russian, turns, when):
    russian()
    reason = MoveReason(ReasonKind.SECURES_BONUS, turns=turns, gem=Gem.RUBY)
    assert pieces.handful(Tokens.of(Gem.RUBY)) == "рубин"
    assert reason_for(reason, [], COURT) == f"Это бонус рубина. {when}"
