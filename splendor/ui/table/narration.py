"""What a screen reader is told at a live table without being asked, other than the moves: what to do now."""

from splendor.engine.moves import Buy, Move, Reserve
from splendor.engine.state import Phase
from splendor.play.match.targets import MarketCard, Target
from splendor.play.modes.table_extras import Pointer, TableExtras
from splendor.text import labels, spoken
from splendor.text.language import tr
from splendor.text.moves import move_name
from splendor.text.punctuation import bracketed
from splendor.ui.gfx.transcript import Live
from splendor.ui.screen_reader.tree import sentences
from splendor.ui.table.board import Board
from splendor.ui.table.panels.prompt_bar import Prompt


def narration(board: Board, prompt: Prompt, extras: TableExtras, settled: bool) -> list[Live]:
    """Each is spoken when it first appears. The empty one keeps the rest of the table's text from being spoken."""
    texts, draft, note = [""], board.composer.draft, extras.note
    if settled and note and note.current:
        heading = bracketed(note.title, note.progress) if note.progress else note.title
        texts.append(sentences((heading, note.text, note.task)))
    if settled and extras.pointer:
        texts += _pointed_at(board, extras.pointer)
    chooses_noble = draft and draft.view.phase is Phase.NOBLE
    if settled and (prompt.buttons or chooses_noble or (extras.message and not note)):
        texts += [prompt.title, prompt.detail]
    elif draft:
        texts.append(prompt.title)
    return [Live(text) for text in texts]


def _pointed_at(board: Board, pointer: Pointer) -> list[str]:
    """In words, what the screen shows with rings and arrows."""
    texts = []
    for place, label in pointer.labels or ():
        spot = board.frame.spots.get(place)
        if spot and (isinstance(place, MarketCard) or not label):
            texts.append(labels.within(label or tr("Ringed"), spot.read_label()))
    if not isinstance(pointer.at, Target) and (move := _ringed_move(board, pointer.at)):
        texts.append(labels.within(pointer.caption or tr("Ringed"), move))
    return texts


def _ringed_move(board: Board, move: Move) -> str:
    if (draft := board.composer.draft) is None or draft.is_secret(move) or move not in draft.legal:
        return ""
    if isinstance(move, Buy | Reserve):
        return spoken.placed(draft.view, draft.view.to_move or 0, draft.view.card(move.card))
    return move_name(draft.view, move, board.court)
