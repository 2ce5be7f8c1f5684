"""The tree, the announcements and the keys. The proofreader and the monkey check the tree of every scene they reach."""

import pygame
import pytest
from accesskit import Action

from splendor.content.cast import OPPONENTS
from splendor.engine.notation import parse
from splendor.play.match.remarks import Remark
from splendor.play.study.opening import study_of_position
from splendor.text import labels
from splendor.ui.screen_reader.adapter import REQUEST
from splendor.ui.screen_reader.tree import Kind
from splendor.ui.shell.hotspot import Role
from tests.support.given import given, player
from tests.support.screen import ADA, PIPPO, finish, make, open_a_long_list, scene, sit
from tools.monkey.hotspots import faults_in, shared_keys


class Listener:
    """Stands in for accesskit's adapter, and gathers what is announced."""

    def __init__(self, ui):
        self.ui, self.reader, self.updates, self._heard = ui, ui.app.screen_reader, 0, {}
        self.reader.turn(True)
        self.reader._adapter = self
        ui.step()

    def send(self, update):
        self.updates += 1
        self._heard |= {each: self._heard.get(each, True) for each in self.reader._announcements}

    def follow_window(self):
        pass

    def news(self):
        fresh, self._heard = [each.text for each, new in self._heard.items() if new], dict.fromkeys(self._heard)
        return " ".join(fresh)

    def everything(self):
        texts = (text for item in self.reader.tree.walk() for text in (item.name, item.description))
        return "\n".join((*texts, *(each.text for each in self.reader._announcements)))

    def find(self, name, role=None):
        items = self.reader._nodes.items.items()
        return next(
            (number, item) for number, item in items if item.name.startswith(name) and role in (None, item.role)
        )

    def ask(self, action, name, role=None, value=None):
        self.ui.post(REQUEST, action=action, target=self.find(name, role)[0], value=value)

    def key(self, letter):
        self.news()
        self.ui.press(ord(letter))
        return self.news()

    def type_move(self, text):
        self.key("m")
        self.ui.type(text)
        self.ui.press(pygame.K_RETURN)


@pytest.fixture
def listener(ui):
    return Listener(ui)


def test_with_no_reader_nothing_is_noted_or_built(ui):
    sit(ui, given())
    make(ui, parse("take ruby ruby"))
    assert ui.app.screen_reader.tree is ui.app._transcript is ui.app.notices.unspoken is None


def test_a_reader_that_comes_late_gets_the_text_of_cached_parts_and_no_more_until_something_changes(ui):
    sit(ui, given())
    listener = Listener(ui)
    for _ in range(3):
        ui.step(1)
    sent = listener.updates
    ui.step(1)
    assert "0 of 3 reserved" in listener.everything() and listener.updates == sent


@pytest.mark.parametrize(
    "way",
    ["Settings", "Rules", "About", "New game", "Voyage", "Expeditions", "Daily", "Puzzles", "Study", "Statistics"],
)
def test_no_control_is_unnamed_and_every_one_is_in_the_tree(ui, listener, way):
    ui.click(way)
    ui.step(1)
    tree = listener.reader.tree
    assert scene(ui) != "Menu" and list(faults_in(tree)) == []
    assert {item.key for item in tree.walk()} >= set(ui.app.controls.spots)
    assert any(item.role is Kind.TEXT for item in tree.walk())


def test_a_dialog_is_spoken_whole_and_hides_the_scene_under_it(ui, listener):
    listener.news()
    ui.app.go.tell("A title", "A sentence that is long enough to be wrapped. " * 3)
    ui.step()
    assert listener.news() == ("A title. " + "A sentence that is long enough to be wrapped. " * 3)
    assert listener.reader.tree.role is Kind.DIALOG and "New game" not in listener.everything()


def test_text_that_a_press_brings_is_spoken_and_f6_reads_it_all(ui, listener):
    ui.app.go.rules()
    ui.step()
    assert "Relight the Skerries" in listener.news()
    listener.ask(Action.CLICK, "Next", Role.BUTTON)
    assert (page := listener.news()) and "How to play" not in page
    ui.press(pygame.K_F6)
    assert listener.news().startswith("How to play.")


def test_sliders_fields_and_lists_answer_a_reader(ui, listener):
    ui.app.go.settings()
    ui.step()
    listener.ask(Action.SET_VALUE, "Music", Role.SLIDER, 80.0)
    listener.ask(Action.DECREMENT, "Music", Role.SLIDER)
    assert ui.app.settings.music_volume == 0.7
    open_a_long_list(ui)
    listener.ask(Action.INCREMENT, "", Role.SCROLL_BAR)
    assert listener.find("", Role.SCROLL_BAR)[1].spot.state.value > 0
    match = sit(ui, given())
    listener.ask(Action.CLICK, "Type a move")
    listener.ask(Action.SET_VALUE, "Your move", Role.TEXT_FIELD, "2 rubies")
    listener.ask(Action.CLICK, "OK")
    assert match.view.players[0].tokens.total == 2


def test_a_request_for_a_control_of_an_earlier_scene_does_nothing(ui, listener):
    number, _ = listener.find("Quit")
    ui.click("Settings")
    ui.post(REQUEST, action=Action.CLICK, target=number, value=None)
    assert ui.app.go.running and scene(ui) == "Settings"


def test_a_card_says_what_is_lacking_and_where_it_lies(ui, listener):
    sit(ui, given(player("1 sapphire, 3 ruby")))
    row = listener.find("Market")[1].children[2]
    deck, _, lacking, affordable, _ = (cell.children[0].name for cell in row.children)
    assert listener.find("Noble Vessik")[1].description == "You lack: 4 diamonds, 2 sapphires and 2 emeralds."
    assert deck.startswith("Level 1 deck") and affordable.endswith("You can afford it. Column 3.")
    assert lacking == (
        "Level 1 card, 0 points. Bonus: Diamond. Cost: 1 diamond, 2 sapphires and 1 ruby. "
        "You lack: 1 diamond and 1 sapphire. Column 2."
    )


def test_moves_refusals_and_turns_are_announced(ui, listener):
    match = sit(ui, given(), ADA, PIPPO)
    match.ai._opponent = lambda *_: parse("take onyx onyx")
    listener.ask(Action.CLICK, "Supply: 5 gold")
    assert ui.notice and ui.notice in listener.news()
    listener.type_move("ruby ruby")
    ui.settle()
    assert listener.news().endswith("Ada took: 2 rubies. Pippo took: 2 onyx. Your turn.")


def test_a_remark_is_spoken_once(ui, listener):
    sit(ui, given(), ADA, PIPPO)
    listener.news()
    ui.table.director.speech.say(Remark(OPPONENTS[0], "Hello there.", 1))
    for _ in range(4):
        ui.step(0.5)
    assert listener.news() == f"{OPPONENTS[0].name}: “Hello there.”"


def test_the_threats_are_spoken_as_they_are_opened_and_at_each_turn(ui, listener):
    sit(ui, given(player(), player("1 diamond, 2 sapphire, 1 ruby")))
    ui.table.coaching._show_threats()
    ui.step()
    assert listener.news().count("Ben: Can buy") == 1
    make(ui, parse("take onyx onyx"))
    assert listener.news().count("Ada: Can buy") == 1


def test_the_results_are_spoken_as_they_fade_in_and_then_a_reviews_verdicts(ui, listener):
    sit(ui, given(), ADA, PIPPO)
    finish(ui)
    for _ in range(3):
        ui.step(1)
    results, heard = ui.app.scenes.top, listener.news()
    assert heard.count(results._verdict[1]) == heard.count(results._remark.text) == 1
    results.review.wait()
    ui.click("review", "step right")
    assert "% to win" in listener.news().rpartition("Ada: ")[2]


def test_a_study_tells_who_is_to_move_and_the_best_move_once(ui, listener):
    listener.news()
    ui.app.go.study(study_of_position(given().state))
    ui.until(lambda: ui.sees("line 0 0") and not ui.app.scenes.top.bar.analysis.is_thinking)
    assert listener.news().startswith("Player 1 to move. Best: ")
    ui.point("line 1 0")
    assert listener.news() == ""


def test_single_keys_read_the_table(ui, listener):
    sit(ui, given(player("1 sapphire, 3 ruby", hand=(70,))))
    assert listener.key("w") == "Ada: 0 points. Ben: 0 points. Round 1. First to 15 ends the game."
    assert listener.key("i").startswith(
        "Ada: 4 tokens of 10 (1 sapphire and 3 rubies). Bonuses: none. Reserved 1: level 2"
    )
    assert listener.key("u") == "Ben: 0 tokens of 10 (none). Bonuses: none."
    assert listener.key("b") == "Supply: 4 diamonds, 4 sapphires, 4 emeralds, 4 rubies, 4 onyx and 5 gold."
    assert listener.key("k").count("You lack") == 3
    assert listener.key("a") == "You can afford 1 card. Level 1, column 3: diamond bonus."


def test_no_key_has_two_meanings_at_a_table_or_in_a_study(ui):
    sit(ui, given(), ADA, PIPPO)
    at_the_table = ui.table.shortcuts()
    ui.app.go.study(study_of_position(given().state))
    for shortcuts in (at_the_table, ui.app.scenes.top.shortcuts()):
        assert any("k" in button.keys for button in shortcuts) and shared_keys(shortcuts) == []


def test_a_mistyped_move_stays_to_be_mended_and_an_illegal_one_is_refused(ui, listener):
    match = sit(ui, given())
    listener.type_move("take pearl")
    assert scene(ui) == "TypedMove" and "pearl" in listener.news()
    ui.press(pygame.K_ESCAPE)
    listener.type_move("take 3 rubies")
    assert ui.notice and ui.notice in listener.news() and match.moves_played == 0


def test_a_rivals_blind_card_is_never_told(ui, listener):
    match = sit(ui, given(), ADA, PIPPO)
    match.ai._opponent = lambda *_: parse("reserve deck 3")
    make(ui, parse("take ruby ruby"))
    assert "Pippo reserved blind from level 3." in listener.news()
    assert listener.key("u").endswith("Reserved 1: level 3, face down.")
    listener.ask(Action.CLICK, "Reserved by Pippo")
    assert labels.card(match._game.state.players[1].hand[0]) not in listener.everything()


def test_between_people_a_blind_card_is_told_only_while_it_is_shown(ui, listener):
    match = sit(ui, given())
    make(ui, parse("reserve deck 3"), parse("take ruby ruby"))
    card = labels.card(match.own_view().players[0].hand[0])
    assert listener.key("i").endswith("level 3, face down.") and "not counted" in listener.key("a")
    listener.type_move("buy reserved 1")
    assert ui.notice.startswith("You lack some of its cost.")
    listener.ask(Action.FOCUS, "Reserved by Ada")
    assert card not in listener.everything()
    listener.ask(Action.CLICK, "Reserved by Ada")
    assert card in listener.find("Reserved by Ada")[1].name
    listener.ask(Action.FOCUS, "Supply")
    assert card not in listener.everything()
