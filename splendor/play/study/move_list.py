"""A study's tree laid out as rows, with each variation in a lane beside the line that it leaves."""

from dataclasses import dataclass

from splendor.engine.game_tree import Node

UNFOLDED = 3  # The rows shown of a long variation that the cursor is not in.


@dataclass(frozen=True, slots=True)
class Row:
    """`lane` is 0 for the main line. `folded` counts the moves that are left out after this one."""

    node: Node
    lane: int
    folded: int = 0


def rows_of(root: Node, cursor: Node) -> list[Row]:
    """Variations come straight after the position that they leave, and before the move that they replace."""
    rows: list[Row] = []
    on_path = set(cursor.path)
    waiting = [(root, 0)]
    while waiting:
        node, lane = waiting.pop()
        if node.starts_variation and node not in on_path and (size := sum(1 for _ in node.walk())) > UNFOLDED + 1:
            line = [node]
            while len(line) < UNFOLDED and line[-1].children:
                line.append(line[-1].children[0])
            rows += [Row(each, lane, (size - len(line)) * (each is line[-1])) for each in line]
            continue
        rows.append(Row(node, lane))
        waiting += [(child, lane) for child in node.children[:1]]
        waiting += [(child, lane + 1) for child in reversed(node.children[1:])]
    return rows
