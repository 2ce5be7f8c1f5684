"""The real game in a window of its own, played by a screen reader that has nothing but AT-SPI."""

import re
import sys
from collections import Counter

import pytest

pytest.importorskip("jeepney", reason="the AT-SPI client needs jeepney, from the dev group")

from splendor.storage.saves.record import Seat
from tools.atspi import DOWN, ESCAPE, LEFT, RETURN, RIGHT, missing, read_by_atspi
from tools.release.check_reader import hurried, play_tutorial

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())
MY_MOVE = r"Your turn|Return \d token|Choose a noble|you must pass"
RESULT = r"\bwins\b|A shared victory"


def gems_in(text):
    return Counter({gem: int(count) for count, gem in re.findall(r"(\d+) (dia|sap|eme|rub|ony|gol)", text)})


def ask(reader, key, answer):
    reader.press(key)
    return reader.hear(answer)


def type_move(reader, move):
    ask(reader, "m", "Type a move")
    reader.press(move, RETURN)


def choose_move(reader, prompt):
    """Buy the highest card that can be afforded, or else take from the fullest piles."""
    if excess := re.search(r"Return (\d) token", prompt):
        held = gems_in(ask(reader, "i", "Bonuses:").partition("Bonuses:")[0])
        return "return " + " ".join(list(held.elements())[: int(excess[1])])
    if "Choose a noble" in prompt:
        return re.search(r"(\w+) asks for: [^.]*\. You lack: none", ask(reader, "k", "asks for"))[1]
    if card := re.search(r"Level (\d), column (\d)", ask(reader, "a", "You can afford")):
        return f"buy {card[1]} {card[2]}"
    supply = gems_in(ask(reader, "b", "Supply:"))
    colours = [gem for gem, count in supply.most_common() if count and gem != "gol"]
    return "pass" if "must pass" in prompt else " ".join(colours[:3]) or "reserve deck 1"


def walk_the_market(reader):
    reader.find("Level 2 card.* You lack: .* Column 2")
    (market,) = (node for node in reader.tree().walk() if node.role == "table")
    rows = [[cell.children[0] for cell in row.children] for row in market.children]
    assert [len(row) for row in rows] == [5, 5, 5]
    assert re.fullmatch(r"Level 2 card, \d points?\. Bonus: .* Cost: .* You lack: .* Column 2\.", rows[1][2].name)
    reader.focus(rows[0][1])
    for key, card in ((RIGHT, rows[0][2]), (DOWN, rows[1][2])):
        reader.press(key)
        reader.wait_for_focus(card)


def follow_the_caret(reader):
    ask(reader, "m", "Type a move")
    field = reader.find("Your move")
    reader.wait_for_focus(field)
    for keys, place in (("ruby", 4), (LEFT, 3)):
        reader.press(keys)
        reader.until(lambda place=place: reader.caret(field) == place, "the caret")
    reader.press(ESCAPE)
    reader.find("Supply")


def test_the_tutorial_and_a_whole_game_are_played_through_atspi_alone(tmp_path):
    home = hurried(tmp_path / "home", goal=10, seats=(Seat("Ada"), Seat("Pippo", "novice")))
    with read_by_atspi([sys.executable, "-m", "splendor"], home) as reader:
        play_tutorial(reader)
        assert any("Pell took: sapphire, ruby and onyx." in text for text in reader.heard)

        for name in ("Main menu", "New game"):
            reader.click(name)
        reader.click(reader.find("Start the game"))
        reader.find("Supply")
        table = reader.tree()
        prompt = reader.hear(MY_MOVE, skipping=table)
        names = re.findall(r"(\w+): 0 points", ask(reader, "w", "First to 10"))
        walk_the_market(reader)
        follow_the_caret(reader)
        type_move(reader, "buy 3 1")
        reader.hear("lack|afford")
        while not re.search(RESULT, prompt):
            type_move(reader, choose_move(reader, prompt))
            prompt = reader.hear(f"{MY_MOVE}|{RESULT}", skipping=table)

        heard = " ".join(reader.heard)
        assert all(f"{name} bought a card: level" in heard for name in names)
        scores = [int(reader.find(rf"{name}: \d+ point").name.split()[-2]) for name in names]
        assert max(scores) >= 10
