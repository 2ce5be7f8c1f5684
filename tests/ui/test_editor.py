"""The position editor, by mouse and keyboard."""

import pygame
import pytest

from splendor.content import twists
from splendor.content.decks import new_game
from splendor.content.house_rules import twisted_start
from splendor.engine.moves import Reserve
from splendor.engine.pieces import Gem, Tokens
from splendor.engine.state import Phase
from splendor.play.editor.places import ROUND
from splendor.play.editor.sketching import sketch_of
from splendor.play.study.opening import study_of_position
from splendor.storage import challenges
from splendor.text.editor import EntryFault
from tests.support.paths import FORMATS
from tests.support.positions_entered import played, what_shows
from tests.support.proofreader import look_over
from tests.support.screen import is_freshly_painted, scene, text

CTRL = pygame.KMOD_CTRL


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def open_editor(ui):
    ui.click("study", "set up")
    return ui.app.scenes.top.editor


def enter(ui, *entries):
    for entry in entries:
        if entry:
            ui.type(entry)
        ui.press(pygame.K_RETURN)


@pytest.mark.parametrize(("players", "inputs"), [(2, 175), (4, 265)])
def test_a_mid_game_table_is_typed_in_so_many_inputs(ui, players, inputs):
    """Each card in full, without the spaces that can be left out. docs/contributor/measurements.md has the counts."""
    game = new_game(players, 5, "legacy")
    played(game, 15 * players + 1)
    for _ in range(players):
        game.play(Reserve(game.state.market[2][0].id))
        while game.state.phase is not Phase.ACTION:
            game.play(game.legal_moves()[0])
    state = game.state
    editor, entries = open_editor(ui), sketch_of(state, "").entries
    ui.click(f"players {players}")
    count = 1
    while True:
        place, words = editor.place, entries.get(str(editor.place), "").split()
        if place.kind in ("market", "hand", "noble"):
            words = [
                word for word in words if word not in ("0", "L1", "L2", "L3") and (word, place.kind) != ("3", "noble")
            ]
        typed = "".join(word + " " * word.isdigit() for word in words).strip()
        enter(ui, typed)
        count += len(typed) + 1
        if place == ROUND:
            break
    ui.press(pygame.K_1 + state.seat, CTRL)
    ui.press(pygame.K_g, CTRL)
    assert (scene(ui), what_shows(ui.app.scenes.top.session.node.state)) == ("Study", what_shows(state))
    assert (state.round, count + 2) == (17, inputs)


def test_the_mouse_alone_sets_up_a_position(ui):
    editor = open_editor(ui)
    ui.click("found 0", "place market 2 0", "bonus ruby", "found 1")
    ui.click("bonus onyx", "more number", "more diamond", "more diamond", "more ruby", "fewer diamond")
    ui.click("place bonuses 1 0", "more emerald", "place points 1 0", "more number", "place tokens 1 0", "more gold")
    ui.click("place hand 1 0", "level 3", "face down", "to move 1", "deal the rest")
    ui.click("house rules", "rule goal 1", "close")
    assert is_freshly_painted(ui)
    ui.click("analyse")
    state = ui.app.scenes.top.session.node.state
    (ruby, custom, *_), mover = state.market[1], state.mover
    assert (ruby.bonus, custom.points, custom.cost) == (Gem.RUBY, 1, Tokens.of(Gem.DIAMOND, Gem.RUBY))
    assert (mover.bonuses, mover.points, mover.tokens) == (Tokens.of(Gem.EMERALD), 1, Tokens.of(Gem.GOLD))
    assert (mover.reserved[0].level, mover.reserved[0].blind, state.rules.goal) == (3, True, 16)
    assert (len(state.nobles), state) == (1, editor.reading.state)


def test_what_cannot_be_says_why_and_is_there_after_a_restart(launch):
    ui = launch()
    open_editor(ui)
    ui.click("deal the rest", "place tokens 0 0")
    ui.type("5r")
    assert "more than the game’s 4" in text(ui)
    ui.click("place market 1 0")
    ui.type("r 1 half a car")
    ui = launch()
    editor = open_editor(ui)
    ui.click("analyse")
    assert (scene(ui), editor.entry(editor.place), "is not a colour" in ui.notice) == ("Editor", "r 1 half a car", True)
    ui.click("clear", "undo")
    assert editor.sketch.entries["tokens 0 0"] == "5r"


def test_keys_find_a_card_and_choosing_a_place_by_space_keeps_its_entry(ui):
    editor = open_editor(ui)
    ui.click("place market 3 0")
    ui.type("r 5")
    wanted = editor.found()[1]
    for key in (pygame.K_DOWN, pygame.K_DOWN, pygame.K_RETURN):
        ui.press(key)
    ui.focus_on("place market 3 0")
    ui.press(pygame.K_SPACE)
    ui.type(" ")
    assert (str(editor.place), editor.reading.cards[editor.place].cost) == ("market 3 0", wanted.cost)


def test_a_finger_types_on_the_screen_keyboard(ui):
    editor = open_editor(ui)
    for name in ("place tokens 1 0", "more ruby", "entry"):
        ui.tap(name)
    ui.type("d")
    ui.tap("done")
    assert (scene(ui), editor.reading.state.players[1].tokens[Gem.DIAMOND]) == ("Editor", 1)


def test_a_study_position_is_edited_copied_and_pasted(ui, clipboard):
    state = played(new_game(3, 1), 30)
    ui.app.go.study(study_of_position(state))
    ui.step(1)
    ui.click("edit", "copy", "clear")
    editor = ui.app.scenes.top.editor
    ui.press(pygame.K_v, CTRL)
    assert editor.reading.state == state
    clipboard.append(clipboard[-1][:-20])
    ui.click("paste")
    assert (ui.notice, editor.reading.state) == (EntryFault.DAMAGED_LINE, state)


def test_a_position_with_a_custom_card_is_sent_as_a_challenge_and_played(ui):
    editor = open_editor(ui)
    ui.click("place market 1 0")
    enter(ui, "r 4 1d")
    ui.click("deal the rest", "to move 1", "challenge", "go on", "make a file")
    game = challenges.read(ui.app.scenes.top.file).game
    assert (game.game.start, list(game.human_seats)) == (editor.reading.state, [1])
    ui.click("play it")
    assert ui.table.match.view.market == editor.reading.state.market


def test_the_study_table_shows_charms_and_a_fourth_reserved_card(ui):
    rules = [
        twists.GivenCharms(twists.Who.ALL, twists.DEALT_CHARMS[:1]),
        twists.HandLimit(4),
        twists.StartingCards(twists.Who.ALL, 4, 1, True),
    ]
    ui.app.go.study(study_of_position(twisted_start(rules, 2, "a")))
    ui.step(1)
    assert [sum(name.startswith(kind) for name in ui.spots) for kind in ("charm", "held")] == [2, 8]


@pytest.mark.parametrize("damage", [lambda data: data[:-40], lambda data: data.replace(b'"move":"', b'"move":"x')])
def test_a_damaged_study_is_not_called_a_save_or_a_game(ui, tmp_path, damage):
    (path := tmp_path / "sent.skerry").write_bytes(damage((FORMATS / "study-1.skerry").read_bytes()))
    ui.post(pygame.DROPFILE, file=str(path))
    assert "This study cannot be opened" in text(ui)
    assert " save" not in text(ui).partition("This study")[2]


def test_it_all_fits_in_another_language(reader, ui):
    editor = open_editor(ui)
    look_over(ui)
    editor.load(played(new_game(4, 1), 50))
    ui.step(1)
    for place in ("market 1 0", "hand 0 2", "bonuses 0 0", "points 0 0", "nobles_won 0 0", "charms 0 0", "round 0 0"):
        ui.click(f"place {place}")
    ui.click("place market 1 0")
    ui.type("r 9d")
    ui.click("place tokens 0 0")
    ui.type("9d")
    ui.click("place noble 0 0")
    look_over(ui)
    ui.click("undo", "challenge")
    look_over(ui)
    assert (scene(ui), reader.faults) == ("ChallengeSeats", set())
