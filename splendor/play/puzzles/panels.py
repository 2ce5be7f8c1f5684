"""Where the tutor's note goes, at a table of any size."""

from dataclasses import replace

from splendor.play.modes.table_extras import Note, Sidebar, TableExtras


def with_note(extras: TableExtras, note: Note, players: int) -> TableExtras:
    """Beside more than two players it has no room, so its words go to the sidebar, and its buttons to the bar."""
    if players == 2:
        return replace(extras, note=note)
    blocks = [(note.progress, "", ""), *(("", line, "") for line in note.text.splitlines())]
    sidebar = Sidebar(note.title, blocks)
    if extras.sidebar:
        sidebar = replace(extras.sidebar, blocks=[*extras.sidebar.blocks, ("", "", note.text)])
    message = extras.message and replace(extras.message, commands=[*extras.message.commands, *note.commands])
    return replace(extras, sidebar=sidebar, message=message)
