"""The position editor at work: the sketch, the place being entered, the pieces found for it, and undo."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import structs

from splendor.engine.pieces import LARGEST_FIGURE, NOTHING, Card, Gem, Noble, Tokens
from splendor.engine.state import State
from splendor.play.editor.places import CARDS, NOBLE_PLACES, ROUND, Place, PlaceKind, all_places
from splendor.play.editor.reading import RANGES, Reading
from splendor.play.editor.shorthand import Typed, read_card, read_noble, write_gems
from splendor.play.editor.sketching import sketch_of, spelt
from splendor.play.editor.stock import USUAL_NOBLE_WORTH
from splendor.storage.saves.record import fresh_id
from splendor.storage.sketch import Sketch, SketchFile
from splendor.text.editor import BadEntry


class Editor:
    """It takes up where the last one left off. All typing in one place is one step of undo."""

    def __init__(self, file: SketchFile) -> None:
        self._file = file
        self._history = file.load() or [Sketch(fresh_id())]
        self._undone: list[Sketch] = []
        self._is_typing = self.unsaved = False
        self.place = NOBLE_PLACES[0]
        self.reading = Reading(self.sketch)

    @property
    def sketch(self) -> Sketch:
        return self._history[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def typed(self) -> Typed:
        """Of the present place, without the level that a market row implies."""
        typed = self._typed_so_far() or Typed()
        return typed if self.place.kind is PlaceKind.HAND else replace(typed, level=None)

    def reread(self) -> None:
        """Its problems are worded as they are found, and the language may have changed since."""
        self.reading = Reading(self.sketch)

    def entry(self, place: Place) -> str:
        return self.sketch.entries.get(str(place), "")

    def places(self) -> list[Place]:
        """A hand has as many as its limit, and any more that hold an entry."""
        players = self.reading.state.players
        return [
            place
            for place in all_places(len(players))
            if place.kind is not PlaceKind.HAND or place.slot < players[place.row].rules.hand_limit or self.entry(place)
        ]

    def found(self) -> list[Card | Noble]:
        """The pieces of any deck that fit what has been typed and are not on the table, the deck in use first."""
        place, reading = self.place, self.reading
        if place.kind not in (*CARDS, PlaceKind.NOBLE) or self._typed_so_far() is None:
            return []
        typed = replace(self.typed, level=place.row) if place.kind is PlaceKind.MARKET else self.typed
        laid: dict[Place, Card | Noble] = {**reading.cards, **reading.nobles}
        seen = {Typed.of(piece) for at, piece in laid.items() if at != place and reading.typed[at].gems is not None}
        pieces: dict[Typed, Card | Noble] = {}
        for deck in reading.decks:
            for piece in filter(typed.begins, deck.cards if place.kind in CARDS else deck.nobles):
                pieces.setdefault(Typed.of(piece), piece)
        return [piece for numbers, piece in pieces.items() if numbers not in seen]

    def select(self, place: Place) -> None:
        self.place, self._is_typing = place, False

    def advance(self, step: int = 1) -> None:
        """To the next place or the one before. Unused charms, and the rest of an unused hand or Court, are skipped."""
        here = self.place
        places = self.places()[::step]
        for place in places[places.index(here) + 1 :] if here in places else places:
            is_spare = place.kind in (PlaceKind.NOBLE, PlaceKind.HAND) and not self.entry(here) and step > 0
            is_spare = is_spare and (place.kind, place.row) == (here.kind, here.row)
            is_spare |= place.kind is PlaceKind.CHARMS or (place in NOBLE_PLACES and place.slot > self.sketch.players)
            if self.entry(place) or not is_spare:
                self.select(place)
                return

    def type(self, text: str) -> None:
        if text != self.entry(self.place):
            self._set(self._with_entries({self.place: text}), is_typing=True)

    def choose(self, piece: Card | Noble) -> None:
        self.type(spelt(piece, self.place, blind=self.typed.blind))
        self.advance()

    def amend(self, **figures: Any) -> None:
        """Change some of the `Typed` of a card or noble."""
        self.type(str(replace(self.typed, **figures)))

    def count(self, gem: Gem | None) -> int:
        """One figure of the present place: a colour's or, with None, the points or the number."""
        if gem is not None:
            return self._gems()[gem]
        place, reading, given = self.place, self.reading, self.typed.points
        if self.typed.gems is not None and (piece := reading.cards.get(place) or reading.nobles.get(place)):
            return piece.points
        usual = USUAL_NOBLE_WORTH if place.kind is PlaceKind.NOBLE else 0
        return reading.numbers.get(place, usual if given is None else given)

    def add(self, gem: Gem | None, step: int) -> None:
        """Raise or lower the figure that `count` gives."""
        place, is_piece = self.place, self.place.kind in (*CARDS, PlaceKind.NOBLE)
        allowed = RANGES.get(place.kind, range(LARGEST_FIGURE + 1 if is_piece else 100))
        figure = min(max(self.count(gem) + step, allowed[0]), allowed[-1])
        if gem is None:
            self.type(str(replace(self.typed, points=figure) if is_piece else figure))
        else:
            gems = Tokens.from_dict({**self._gems().as_dict(), gem.word: figure})
            self.type(str(replace(self.typed, gems=gems)) if is_piece else write_gems(gems))

    def toggle_charm(self, id: str) -> None:
        held = [charm.id for charm in self.reading.charms[self.place.row]]
        self.type(", ".join([each for each in held if each != id] if id in held else [*held, id]))

    def change(self, **fields: Any) -> None:
        """Set the sketch's `players`, `to_move` or `twists`. The entries of a seat that goes are kept."""
        self._set(structs.replace(self.sketch, **fields))

    def deal_the_rest(self) -> None:
        """Fill the market's blank slots at random, and the Court too if nothing has been entered there."""
        reading, state = self.reading, self.reading.state
        entries = {place: spelt(card, place) for place, card in reading.missing.items() if not self.entry(place)}
        if not any(map(self.entry, NOBLE_PLACES)):
            won = sum(len(player.nobles) for player in state.players)
            nobles = reading.spare_nobles[: max(0, len(state.players) + 1 - won)]
            entries |= {place: spelt(noble, place) for place, noble in zip(NOBLE_PLACES, nobles, strict=False)}
        self._set(self._with_entries(entries))

    def load(self, state: State) -> None:
        self._set(sketch_of(state, self.sketch.key))

    def clear(self) -> None:
        self._set(Sketch(fresh_id(), self.sketch.players))
        self.select(NOBLE_PLACES[0])

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._history.pop())
            self._read()

    def redo(self) -> None:
        if self._undone:
            self._history.append(self._undone.pop())
            self._read()

    def save(self) -> None:
        if self.unsaved:
            self.unsaved = not self._file.save(self._history)

    def _typed_so_far(self) -> Typed | None:
        """A last number that still awaits its colour is left out. None if the rest cannot be read."""
        if self.place in self.reading.typed or self.place.kind not in (*CARDS, PlaceKind.NOBLE):
            return self.reading.typed.get(self.place)
        with suppress(BadEntry):
            return (read_card if self.place.kind in CARDS else read_noble)(
                re.sub(r"\d\s*$", "", self.entry(self.place))
            )
        return None

    def _gems(self) -> Tokens:
        return self.reading.gems.get(self.place) or self.typed.gems or NOTHING

    def _with_entries(self, entries: dict[Place, str]) -> Sketch:
        merged = self.sketch.entries | {str(place): text for place, text in entries.items()}
        return structs.replace(self.sketch, entries={key: text for key, text in merged.items() if text})

    def _set(self, sketch: Sketch, *, is_typing: bool = False) -> None:
        if sketch == self.sketch:
            return
        if is_typing and self._is_typing:
            self._history.pop()
        self._history.append(sketch)
        self._undone.clear()
        self._read(is_typing=is_typing)

    def _read(self, *, is_typing: bool = False) -> None:
        self.reading, self.unsaved, self._is_typing = Reading(self.sketch), True, is_typing
        if self.place not in all_places(self.sketch.players):
            self.place = ROUND
