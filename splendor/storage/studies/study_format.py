"""The format of a study's file. Every later release must open it: add keys with defaults, and never reuse one."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from splendor.content.position import PositionData, RulesData
from splendor.engine.game_tree import Node
from splendor.engine.notation import parse
from splendor.engine.refusals import Impossible, Refusal
from splendor.engine.validation import check_start
from splendor.storage.errors import SaveError
from splendor.storage.json_format import Count, Format, GameId, PerSeat, Text, check_size, in_utc
from splendor.storage.saves.record import MAX_TITLE, Seat, clean_name, cleaned
from splendor.storage.saves.save_format import checked_seats
from splendor.storage.studies.study import MAX_AUTHORS, MAX_COMMENT, MAX_NODES, Study, Viewpoint
from splendor.text.files import FileFault

_Comment = Annotated[str, Meta(max_length=MAX_COMMENT)]


class SavedNode(Struct, omit_defaults=True):
    """Moves are numbered from 1 as they are listed. `after` is the number of the one before, or 0 for the start."""

    after: Count
    move: Text
    drew: Count | None = None
    comment: _Comment = ""


class SavedStudy(Struct, kw_only=True):
    title: Text = ""
    saved_at: datetime
    seats: Annotated[tuple[Seat, ...], PerSeat]
    authors: Annotated[tuple[GameId, ...], Meta(max_length=MAX_AUTHORS)] = ()
    view: Viewpoint = "mover"
    cursor: Count = 0
    next_cards: Annotated[tuple[Count, ...], Meta(max_length=3)] = ()
    rules: RulesData
    start: PositionData
    comment: _Comment = ""
    moves: Annotated[list[SavedNode], Meta(max_length=MAX_NODES)]


STUDY = Format("splendor-study", 1, SavedStudy, wrong_kind=FileFault.NOT_A_STUDY)


def encode(study: Study) -> bytes:
    """SaveError if it would be too large to read back."""
    numbers, start = {node: number for number, node in enumerate(study.root.walk())}, study.root.state
    moves = [
        SavedNode(numbers[node.parent], str(node.step.move), card.id if (card := node.drawn) else None, node.comment)
        for node in numbers
        if node.parent and node.step
    ]
    if len(moves) > MAX_NODES:
        raise SaveError(FileFault.TOO_MANY_MOVES, moves=len(moves), limit=MAX_NODES)
    saved = SavedStudy(
        title=study.title,
        saved_at=study.saved_at,
        seats=cleaned(study.seats),
        authors=study.authors,
        view=study.viewpoint,
        cursor=numbers[study.node],
        next_cards=tuple(card.id for card in study.next_cards),
        rules=RulesData.of(start.rules),
        start=PositionData.of(start),
        comment=study.root.comment,
        moves=moves,
    )
    check_size(data := STUDY.encode(saved))
    return data


def heading(data: bytes) -> SavedStudy:
    """The file's contents without a replay, and so with nothing known to be legal."""
    saved = STUDY.decode(data)
    saved.seats = checked_seats(saved.seats, len(saved.start.players))
    saved.title, saved.saved_at = clean_name(saved.title, MAX_TITLE), in_utc(saved.saved_at)
    return saved


def decode(data: bytes) -> Study:
    """Replay every variation. SaveError names what is wrong, and the move if there is one."""
    saved = heading(data)
    try:
        start = saved.start.to_state(saved.rules.to_rules())
        check_start(start)
        next_cards = {card.level: card for card in map(start.rules.deck.card, saved.next_cards)}
    except Impossible as error:
        raise SaveError(FileFault.BAD_START, why=error) from None
    nodes = [Node(start, comment=clean_name(saved.comment, MAX_COMMENT))]
    for number, move in enumerate(saved.moves, start=1):
        nodes.append(_replayed(nodes, number, move))
    if saved.cursor >= len(nodes):
        raise SaveError(FileFault.BAD_CURSOR, cursor=saved.cursor, moves=len(saved.moves))
    if isinstance(saved.view, int) and saved.view not in range(len(saved.seats)):
        raise SaveError(FileFault.NO_SUCH_SEAT, seat=saved.view, last=len(saved.seats) - 1)
    here = nodes[saved.cursor]
    to_come = tuple(card for level, card in next_cards.items() if card in here.state.decks[level - 1])
    return Study(
        nodes[0], here, saved.seats, saved.title, saved.view, to_come, saved_at=saved.saved_at, authors=saved.authors
    )


def _replayed(nodes: list[Node], number: int, saved: SavedNode) -> Node:
    named = {"number": number, "move": clean_name(saved.move, MAX_TITLE)}
    if saved.after >= number:
        raise SaveError(FileFault.BAD_VARIATION, **named)
    parent = nodes[saved.after]
    try:
        drew = [] if saved.drew is None else [parent.state.rules.deck.card(saved.drew)]
        node = parent.play(parse(saved.move), drew)
    except (Refusal, Impossible) as error:
        raise SaveError(FileFault.BAD_MOVE, why=error, **named) from None
    if drew and node.drawn != drew[0]:
        raise SaveError(FileFault.BAD_EVENTS, **named)
    node.comment = clean_name(saved.comment, MAX_COMMENT) or node.comment
    return node
