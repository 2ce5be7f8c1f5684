"""Files written by every released format version still open. Add samples; never change one."""

import json
import shutil
import unicodedata
from datetime import UTC, datetime
from typing import get_args

import pytest

from splendor import Game, SaveError, load, save
from splendor.engine.events import Event
from splendor.storage.library import Library
from splendor.storage.saves import save_format
from splendor.storage.saves.event_text import spell
from splendor.storage.saves.record import Seat
from splendor.storage.settings import Settings
from tests.support.given import RECORDED, ids, random_game, recorded, tokens
from tests.support.paths import FORMATS
from tests.support.positions import twisted_games
from tests.support.saves import SAMPLE, SAMPLE_2, SEATS, edited, table

CHRISTMAS = datetime(2026, 12, 25, 12, tzinfo=UTC)


def test_a_version_1_save_opens_with_all_it_holds(library):
    record = library.open(FORMATS / "save-1.splendor")
    assert (record.id, record.title, record.seats, record.saved_at) == ("5a3e", "Sunday", SEATS, CHRISTMAS)
    assert (record.setup.allow_hints, record.setup.allow_undo, record.help.assisted) == (False, True, {0})
    assert (record.status.given_up, record.setup.branched, record.status.finished) == (False, False, False)
    assert (record.game.cursor, record.game.steps) == (10, recorded(RECORDED[0], 12).steps)


def test_the_version_1_samples_hold_every_kind_of_event():
    games = [load(path) for path in FORMATS.glob("save-1*.splendor")]
    assert {type(event) for game in games for step in game.steps for event in step.events} == set(get_args(Event))


def test_a_version_2_save_opens_with_all_it_holds(library):
    record = library.open(FORMATS / "save-2.skerry")
    view = record.game.view(0).as_dict()
    assert (record.title, record.seats) == ("Monday", (Seat("Zoë"), Seat("Ommer", "master", "ommer")))
    assert (view["deck"], view["goal"], record.game.cursor, len(record.game.steps)) == ("skerry", 21, 8, 10)


def test_a_version_2_save_with_rules_of_its_own_opens(library):
    start = library.open(FORMATS / "save-2-custom.skerry").game.start
    assert (start.rules.name(2), start.rules.goal, start.rules.round_limit) == ("custom", 12, 20)
    assert (start.rules.deck.noble(1).points, start.rules.supply[5], start.seat, start.round) == (6, 2, 1, 4)
    assert (ids(start.players[0].cards), start.players[0].tokens) == ((1, 2), tokens("1 gold"))
    assert [(held.card.id, held.blind) for held in start.players[1].reserved] == [(41, True)]


def test_a_version_4_save_opens_with_its_limits_and_charms(library):
    game = library.open(FORMATS / "save-4.skerry").game
    assert [(player.rules.token_limit, player.rules.hand_limit) for player in game.state.players] == [(10, 2), (8, 2)]
    assert ([[charm.id for charm in held] for held in game.start.rules.charms], game.cursor) == (
        [["purse"], ["thrift"]],
        6,
    )


def test_any_rules_and_any_start_survive_a_save(tmp_path):
    for game in twisted_games():
        save(game, tmp_path / "game")
        assert (load(tmp_path / "game").start, load(tmp_path / "game").steps) == (game.start, game.steps)


@pytest.mark.parametrize("data", [SAMPLE, SAMPLE_2, edited(SAMPLE, ["given_up"], True)], ids=["1", "2", "given up"])
def test_saving_a_loaded_game_keeps_all_that_the_file_held(tmp_path, data):
    (tmp_path / "p").write_bytes(data)
    game = load(tmp_path / "p")
    save(game, tmp_path / "q")
    assert (tmp_path / "q").read_bytes() == save_format.encode(save_format.decode(data))
    game.redo()
    save(game, tmp_path / "q")
    before, after = json.loads(data), json.loads((tmp_path / "q").read_bytes())
    assert (after["id"], after["title"], after["cursor"]) == (before["id"], before["title"], before["cursor"] + 1)
    assert [seat["name"] for seat in after["seats"]] == [seat["name"] for seat in before["seats"]]


def test_version_1_settings_open(library):
    shutil.copy(FORMATS / "settings-1.json", library.path / "settings.json")
    assert library.load_settings() == Settings(
        volume=0.25,
        muted=True,
        music=False,
        animation_pace="fast",
        ai_pace="slow",
        reduced_motion=True,
        full_screen=True,
        window_size=(1600, 900),
        confirm_moves=False,
        tutorial_offered=True,
        seats=SEATS,
        starter=None,
        allow_hints=False,
        allow_undo=False,
    )


def test_a_version_1_result_opens(library):
    (library.path / "statistics").mkdir()
    shutil.copy(FORMATS / "result-1.json", library.path / "statistics/game-5a3e.json")
    [result] = Library(library.path).account.results()
    assert (result.date, result.seats[1], result.points, result.winners) == (CHRISTMAS, SEATS[1], (9, 15), (1,))
    assert (result.rounds, result.assisted, result.accuracies) == (36, (0,), (71.5, None))


@pytest.mark.parametrize("seed", range(6))
def test_saving_then_loading_changes_nothing_and_keeps_the_redo_tail(tmp_path, seed):
    game = random_game(seed)
    for _ in range(seed * 7):
        game.undo()
    save(game, str(tmp_path / "game.splendor"))
    loaded = load(str(tmp_path / "game.splendor"))
    assert (loaded.start, loaded.steps, loaded.cursor) == (game.start, game.steps, game.cursor)


def test_no_two_events_are_spelled_alike():
    events = {event for step in random_game(2).steps for event in step.events}
    assert len({spell(event) for event in events}) == len(events)


def test_a_save_from_the_python_api_opens_as_a_table_of_people(library, tmp_path):
    save(Game.new(3, seed=1), tmp_path / "game.splendor")
    assert library.open(tmp_path / "game.splendor").seats == (Seat("Player 1"), Seat("Player 2"), Seat("Player 3"))


def test_every_detail_of_a_record_survives():
    record = table(title="Дарья", allow_undo=False, assisted={1}, given_up=True, branched=True, finished=True)
    again = save_format.decode(save_format.encode(record))
    again.game = record.game
    assert again == record


def rewritten(**options):
    return json.dumps(json.loads(SAMPLE), **options)


RESAVED = {
    "byte-order mark": SAMPLE.decode().encode("utf-8-sig"),
    "UTF-16": SAMPLE.decode().encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + SAMPLE.decode()).encode("utf-16-be"),
    "UTF-16 without a mark": SAMPLE.decode().encode("utf-16-le"),
    "UTF-16, big end first, without a mark": SAMPLE.decode().encode("utf-16-be"),
    "UTF-32": SAMPLE.decode().encode("utf-32"),
    "accents as separate marks": unicodedata.normalize("NFD", SAMPLE.decode()).encode(),
    "CRLF": SAMPLE.replace(b"\n", b"\r\n"),
    "tabs": rewritten(indent="\t", ensure_ascii=False).encode(),
    "sorted keys, one line, escapes": rewritten(sort_keys=True).encode(),
    "blank lines": b"\n\n" + SAMPLE + b"\n\n",
    "a level retyped": edited(SAMPLE, ["seats", 1, "level"], "Master "),
    "a flattering summary": edited(SAMPLE, ["summary", "scores"], [15, 0]),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_save_resaved_by_an_editor_opens_the_same(how):
    assert save_format.encode(save_format.decode(RESAVED[how])) == save_format.encode(save_format.decode(SAMPLE))


@pytest.mark.parametrize("before", [b"```json\n", b"// Monday's game\n"])
def test_text_pasted_in_front_of_a_save_is_named_as_the_fault(before):
    with pytest.raises(SaveError, match="other text before"):
        save_format.decode(before + SAMPLE_2)
