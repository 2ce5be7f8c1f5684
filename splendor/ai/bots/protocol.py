"""Our side of the bot protocol: views come in as lines of JSON, and moves go out as lines of text."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import IO, Annotated

import msgspec

from splendor.content.decks import LEGACY_DECK, deck_named
from splendor.content.position import RulesData, TableData, TokenData, to_tokens
from splendor.engine.moves import Move
from splendor.engine.pieces import LEVELS
from splendor.engine.refusals import Impossible
from splendor.engine.rules import CARD_NUMBERS, CUSTOM, USUAL_GOAL, Rules
from splendor.engine.state import Phase, State
from splendor.engine.validation import check_position
from splendor.engine.view import View

LONGEST_LINE = 1_000_000  # Bytes. A real view is under 10,000.

_DeckSize = Annotated[int, msgspec.Meta(ge=0, le=len(CARD_NUMBERS[1]))]


class ViewData(TableData, frozen=True, kw_only=True):
    """A view as `View.as_dict` writes it."""

    phase: Phase
    seat: int
    to_move: int | None
    supply: TokenData
    decks: tuple[_DeckSize, _DeckSize, _DeckSize]
    legal: list[str]
    deck: str = LEGACY_DECK
    goal: int = USUAL_GOAL
    rules: RulesData | None = None

    def to_state(self) -> State:
        """With empty decks. Without `rules`, the tokens that the view shows are taken for all that the game has."""
        if self.deck != CUSTOM:
            rules = Rules(deck_named(self.deck), to_tokens(self.supply) + self.tokens_held, self.goal)
        elif self.rules:
            rules = self.rules.to_rules()
        else:
            raise BadView("its deck is “custom”, but it has no “rules”")
        return replace(self.laid_out(rules, self.seat), phase=self.phase)


class BadView(ValueError):
    """A line that is not a view with a move to make. The message says why."""


def serve(
    views: IO[bytes], moves: IO[str], choose: Callable[[View], Move], explain: Callable[[Impossible], str]
) -> None:
    """Answer until the input ends. A bad line raises BadView, since leaving it unanswered would hang the caller."""
    for number, line in enumerate(iter(lambda: views.readline(LONGEST_LINE + 1), b""), start=1):
        if line.strip():
            try:
                view = read_view(line)
            except (BadView, Impossible) as error:
                why = explain(error) if isinstance(error, Impossible) else error
                raise BadView(f"line {number} of the input: {why}") from None
            print(choose(view), file=moves, flush=True)


def read_view(line: bytes | str) -> View:
    """Raises BadView or Impossible. The kernel checks no array bounds, so nothing unchecked may pass."""
    if len(line) > LONGEST_LINE:
        raise BadView("it is far too long to be a view")
    try:
        data = msgspec.convert(json.loads(line), ViewData)
    except msgspec.ValidationError as error:
        raise BadView(f"it is not a view: {str(error)[:200]}") from None
    except (ValueError, RecursionError):
        raise BadView("it is not JSON") from None
    if data.phase is Phase.OVER:
        raise BadView("the game is over, so there is no move to make")
    if data.seat != data.to_move or data.seat not in range(len(data.players)):
        raise BadView("it is not this seat’s turn")
    state = data.to_state()
    check_position(state)
    if state.round > (state.rules.round_limit or state.round):
        raise BadView("its round is past the limit in its rules")
    # Only the decks' sizes are known, and only their sizes decide what is legal.
    decks = (state.rules.deck.of_level(level)[:size] for level, size in zip(LEVELS, data.decks, strict=True))
    view = View.of(replace(state, decks=tuple(decks)), state.seat)
    if not view.legal or sorted(data.legal) != sorted(map(str, view.legal)):
        raise BadView("“legal” does not list the moves that this position allows")
    return view
