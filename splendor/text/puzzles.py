"""The words for puzzles: their tasks, their themes, and how a line of play ended."""

from collections.abc import Sequence
from typing import NamedTuple

from splendor.ai.coach.card_naming import CardName
from splendor.content.noble_identities import Court
from splendor.content.puzzles import Puzzle, PuzzleKind, PuzzleTheme
from splendor.engine.moves import Buy, Move, Reserve
from splendor.engine.view import View
from splendor.text.language import later, tr
from splendor.text.moves import card_label, move_name


class ThemeWords(NamedTuple):
    """A `clue` is the first hint. It points the way, and names no move."""

    title: str
    meaning: str
    clue: str


_TASKS = {
    # Translators: a puzzle’s task. This and the next five count turns.
    (PuzzleKind.WIN, 1): later("Win in one"),
    (PuzzleKind.WIN, 2): later("Win in two"),
    (PuzzleKind.WIN, 3): later("Win in three"),
    (PuzzleKind.DEFEND, 1): later("Stop a win in one"),
    (PuzzleKind.DEFEND, 2): later("Stop a win in two"),
    (PuzzleKind.DEFEND, 3): later("Stop a win in three"),
    # Translators: the early part of a game.
    (PuzzleKind.OPENING, 1): later("Opening"),
    (PuzzleKind.MIDDLE, 1): later("Middle game"),
}
# Translators: how hard a puzzle is, from Gentle to Fiendish.
_GRADES = (later("Gentle"), later("Easy"), later("Tricky"), later("Hard"), later("Fiendish"))
_THEMES = {
    PuzzleTheme.STARVE: ThemeWords(
        # Translators: a puzzle’s theme: emptying a pile that the rival needs.
        later("Starving a colour"),
        later("Gems that you hold are gems that your rival cannot take."),
        later("Look at the supply. What does your rival need from it?"),
    ),
    PuzzleTheme.KEEP: ThemeWords(
        later("Gold for a gem"),
        later("Pay with gold, and keep a gem out of your rival’s hands."),
        later("What you pay goes back to the supply, so mind how you pay."),
    ),
    PuzzleTheme.TIE_BREAK: ThemeWords(
        later("The tie-break"),
        later("When points are level, whoever bought fewer cards wins."),
        later("It may end level on points. Count the cards that each of you has bought."),
    ),
    PuzzleTheme.BLOCK: ThemeWords(
        # Translators: a puzzle’s theme: reserving a card to block the rival.
        later("Blocking reserve"),
        later("Reserve a card to keep it from your rival."),
        later("Start from the other side of the table: which card does your rival want?"),
    ),
    PuzzleTheme.SNATCH: ThemeWords(
        # Translators: a puzzle’s theme: getting to a card before the rival.
        later("There first"),
        later("Buy the card that your rival needs."),
        later("Your rival needs one of these cards. Could you use it too?"),
    ),
    PuzzleTheme.SAFEKEEPING: ThemeWords(
        later("Safe keeping"),
        later("Reserve the card that you will need, where nobody can reach it."),
        later("Which card will you need, and will it still be there?"),
    ),
    PuzzleTheme.NOBLE: ThemeWords(
        later("A noble’s visit"),
        later("A noble’s points complete the win."),
        later("Cards are not the only points on the table."),
    ),
    PuzzleTheme.MODEST: ThemeWords(
        later("The lesser card"),
        later("The best card to buy is not the one with the most points."),
        later("The most points now are not the most points in the end."),
    ),
    PuzzleTheme.RETURN: ThemeWords(
        later("Giving back"),
        later("Over ten tokens, what you give back decides it."),
        later("You may go over ten tokens, and choose what goes back."),
    ),
    PuzzleTheme.PATIENCE: ThemeWords(
        later("Patience"),
        later("There are points on offer, and the right move leaves them there."),
        later("The points that you could buy now can wait."),
    ),
}


def task_name(kind: PuzzleKind, turns: int) -> str:
    return tr(_TASKS[kind, turns])


def task_title(puzzle: Puzzle) -> str:
    return task_name(puzzle.kind, puzzle.turns)


def task_meaning(kind: PuzzleKind) -> str:
    if kind.is_judged:
        return tr("Find the move that deep searches agree is clearly best. It is judged, not proved.")
    if kind is PuzzleKind.WIN:
        return tr("Only one first move wins in time, whatever your rival does.")
    return tr("Your rival is about to win. Find the only defence.")


def goal(kind: PuzzleKind, rival: str, deadline: int) -> str:
    if kind.is_judged:
        return tr("Play the best turn. Any that is as good counts.")
    if kind is PuzzleKind.WIN:
        return tr("Win outright by the end of round {round}. A shared win is not enough.", round=deadline)
    return tr(
        "Stop {name} winning outright by the end of round {round}. A shared win will do.", name=rival, round=deadline
    )


def grade_name(grade: int) -> str:
    return tr(_GRADES[grade - 1])


def theme_words(theme: PuzzleTheme) -> ThemeWords:
    return ThemeWords(*map(tr, _THEMES[theme]))


def answer(view: View, move: Move, rival: str, court: Court) -> str:
    """How the rival met a wrong move. It is read after the line is played on, so a card is not named by its place."""
    facts = {"round": view.round, "name": rival}
    if not isinstance(move, Buy | Reserve):
        return tr("In round {round}, {name} answered: {move}.", move=move_name(view, move, court), **facts)
    card = card_label(CardName(view.card(move.card), view.card(move.card)))
    if isinstance(move, Buy):
        return tr("In round {round}, {name} answered by buying a card: {card}.", card=card, **facts)
    return tr("In round {round}, {name} answered by reserving a card: {card}.", card=card, **facts)


def ending(view: View, seat: int, names: Sequence[str], kind: PuzzleKind, deadline: int) -> str:
    """How a proved puzzle's line that has been played out stands, told to the solver in `seat`."""
    solver, rival = view.players[seat], view.players[1 - seat]
    facts = {"name": names[1 - seat], "yours": solver.points, "theirs": rival.points, "round": deadline}
    if view.outcome is None and kind is PuzzleKind.WIN:
        return tr("Round {round} is over, and your score is {yours} of {goal}.", goal=view.rules.goal, **facts)
    if view.outcome is None:
        return tr("{name} cannot win outright by the end of round {round}, and the game goes on.", **facts)
    if len(view.winners) > 1 and kind is PuzzleKind.WIN:
        # Translators: "Level at" means tied on that many points.
        return tr("Level at {yours} each, and on cards bought: a shared win is not enough.", **facts)
    if len(view.winners) > 1:
        # Translators: "Level at" means tied on that many points.
        return tr("Level at {yours} each, and on cards: you share the win, so {name} is stopped.", **facts)
    if view.outcome.outdone:
        facts |= {"fewer": min(len(solver.cards), len(rival.cards)), "more": max(len(solver.cards), len(rival.cards))}
        if view.winners == (seat,):
            # Translators: "Level at" means tied on that many points.
            return tr("Level at {yours} each, and you win with fewer cards: {fewer} against {more}.", **facts)
        # Translators: "Level at" means tied on that many points.
        return tr("Level at {yours} each, and {name} wins with fewer cards: {fewer} against {more}.", **facts)
    if view.winners == (seat,):
        # Translators: the two scores.
        return tr("You win, by {yours} to {theirs}.", **facts)
    # Translators: the two scores.
    return tr("{name} wins, by {theirs} to {yours}.", **facts)
