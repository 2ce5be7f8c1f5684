"""Solving a puzzle at the table."""


def rest(ui):
    """Until the solver may move, or the line has ended."""
    table = ui.table
    ui.step()
    ui.until(lambda: not table.table.busy and (table.composer.draft or table.mode.ending), 20, most_frames=20_000)
    return table.mode


def solve(ui):
    while not (mode := rest(ui)).ending:
        ui.play(mode.attempt.solution.best)
