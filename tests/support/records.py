"""Records made from flat keywords."""

from dataclasses import fields, replace

from splendor.engine.game import Notes
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import HelpTaken, Record, Status, with_clock


def make_record(game, seats, **details):
    return with_details(Record(game, seats), **details)


def with_details(record, *, hinted=None, stood_in=(), clock=None, **details):
    """A copy. Each keyword goes to the part that has such a field, and `hinted` and `stood_in` go to the steps."""
    for name, part in {"setup": GameSetup, "help": HelpTaken, "status": Status}.items():
        if own := {field.name: details.pop(field.name) for field in fields(part) if field.name in details}:
            own = {key: frozenset(value) if isinstance(value, set) else value for key, value in own.items()}
            details[name] = replace(getattr(record, name), **own)
    record = replace(record, **details)
    if clock:
        record.seats = with_clock(record.seats, clock)
    if hinted or stood_in:
        game = record.game = record.game.branch(record.game.cursor)
        for index in {*(hinted or {}), *stood_in}:
            game.annotate(index, Notes((hinted or {}).get(index), stand_in=index in stood_in))
    return record


def hints(game):
    """By the index of the move."""
    return {index: hint for index in range(len(game.steps) + 1) if (hint := game.notes_at(index).hint)}


def stand_in_moves(game):
    return {index for index, step in enumerate(game.steps) if step.notes.stand_in}
