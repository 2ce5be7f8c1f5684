"""Each kind of progress: how the game makes it, and how to see that it was kept.

Run as a program, it does them all, over and over, and names each on stdout once it is done.
"""

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from splendor.ai.opponents import baseline
from splendor.ai.review.grades import MoveReview
from splendor.content.challenges import Challenger
from splendor.content.puzzles import puzzles
from splendor.content.voyage import Island, the_voyage
from splendor.play.daily import schedule
from splendor.play.daily.progress import DailyProgress
from splendor.play.editor.editor import Editor
from splendor.play.expeditions.expedition import Expedition
from splendor.play.expeditions.progress import ExpeditionProgress, this_week
from splendor.play.modes.for_save import mode_for
from splendor.play.puzzles.progress import after_solve
from splendor.play.puzzles.timed_run import TimedRun
from splendor.play.review import exercises
from splendor.play.study.opening import study_of_game, study_of_record
from splendor.play.study.session import StudySession
from splendor.play.voyage.progress import VoyageProgress, new_island_game
from splendor.storage import challenges
from splendor.storage.account.rules import stars_earned
from splendor.storage.challenges import Challenge
from splendor.storage.data_folder import files_in
from splendor.storage.library import Library
from splendor.storage.profiles.expeditions import EXPEDITIONS
from splendor.storage.profiles.person import MAX_NAMES, PROFILE, Person
from splendor.storage.profiles.puzzles import MAX_RUNS, PUZZLES, RunResult
from splendor.storage.saves import save_format
from splendor.storage.saves.record import Record
from splendor.storage.studies import study_format
from splendor.storage.transfer.importing import import_person
from splendor.storage.transfer.person_file import Identity, PersonFile
from tools.expedition_games import play_out, set_sail

FIRST_DAY = date(2027, 1, 1)
COPIES = 2


@dataclass(frozen=True, slots=True)
class Action:
    """One way to make progress, and the check that it was kept. The number makes each use a different one."""

    do: Callable[[Library, Person, int], object]
    is_kept: Callable[[Library, Person, int], bool]


def _rename(library: Library, person: Person, number: int) -> None:
    library.people.rename(person, f"Ada {number}")


def _was_named(library: Library, person: Person, number: int) -> bool:
    return any(each.name == f"Ada {number}" for each in library.people.fetch(person.id, PROFILE).names)


def _solve(library: Library, person: Person, number: int) -> None:
    library.people.update(person.id, PUZZLES, partial(after_solve, puzzle=puzzles()[number], unaided=True))


def _is_solved(library: Library, person: Person, number: int) -> bool:
    mark = library.people.fetch(person.id, PUZZLES).mark(puzzles()[number].id)
    return mark is not None and mark.solved


def _run_against_the_clock(library: Library, person: Person, number: int) -> None:
    """A solve, a miss and a solve, each saved as it happens. The puzzles are none that `_solve` uses."""
    run = TimedRun(puzzles()[MAX_NAMES:], library)
    run.result = RunResult(f"run-{number}", run.result.day, 0)
    for note in (run.note_solve, run.note_miss, run.note_solve):
        note(run.deal())


def _is_run_scored(library: Library, person: Person, number: int) -> bool:
    runs = library.people.fetch(person.id, PUZZLES).timed_runs
    scores = {run.id: run.solved for run in runs}
    is_crowded_out = [*scores.values()] == [2] * MAX_RUNS  # Only the best few are kept.
    return scores.get(f"run-{number}") == 2 or is_crowded_out


def _play_daily(library: Library, person: Person, number: int) -> None:
    record = schedule.record_of(FIRST_DAY + timedelta(number), person.seat)
    game, rng = record.game, random.Random(number)
    while game.legal_moves():
        game.play(baseline.choose_move(game.view(game.state.seat), rng))
    _end(library, record, f"daily-{number}")


def _is_daily_recorded(library: Library, person: Person, number: int) -> bool:
    rating = library.account.standing(person.id).rating
    rated = [step for step in rating.steps if step.game == f"daily-{number}"]
    return len(rated) == 1 and DailyProgress(library, person.id)[FIRST_DAY + timedelta(number)].played


def _island(number: int) -> Island:
    islands = the_voyage().reaches[0].islands
    return islands[number % len(islands)]


def _win_island(library: Library, person: Person, number: int) -> None:
    """Against rivals who move at random."""
    rng = random.Random(number)
    while True:
        record = new_island_game(_island(number), person.seat)
        game = record.game
        while legal := game.legal_moves():
            seat = game.state.seat
            game.play(baseline.choose_move(game.view(seat), rng) if seat in record.human_seats else rng.choice(legal))
        if stars_earned(record):
            _end(library, record, f"island-{number}")
            return


def _is_lit(library: Library, person: Person, number: int) -> bool:
    return VoyageProgress(library, person.id).is_lit(_island(number))


def _expedition(number: int) -> Expedition:
    """Each copy has its own, and since one is the week's, neither abandons the other."""
    return Expedition.of_week(this_week()) if number % COPIES else Expedition(0, 1, 0, 0, 0)


def _win_crossing(library: Library, person: Person, number: int) -> None:
    """The charm of the last win is taken first."""
    record = set_sail(library, ExpeditionProgress(library, person.id).begin(_expedition(number)))
    assert record
    library.autosave(play_out(record, won=True))


def _is_crossed(library: Library, person: Person, number: int) -> bool:
    progress, saved = ExpeditionProgress(library, person.id), library.people.fetch(person.id, EXPEDITIONS).runs
    runs = (progress.get(each.id) for each in saved if each.code == str(_expedition(number)))
    return sum(logged.run.wins for logged in runs if logged) > number // COPIES


def _note_an_error(library: Library, person: Person, number: int) -> None:
    record = schedule.record_of(FIRST_DAY, person.seat)
    record.id, game = f"exercise-{number}", record.game
    while game.state.seat not in record.human_seats:
        game.play(game.legal_moves()[0])
    seat, (best, played, *_) = game.state.seat, game.legal_moves()
    won, lost = (tuple(float(each == (seat + by) % game.players) for each in range(game.players)) for by in (0, 1))
    exercises.note_errors(library, record, [MoveReview(game.cursor, seat, played, best, won, lost, lost)])


def _is_an_exercise(library: Library, person: Person, number: int) -> bool:
    return any(task.game == f"exercise-{number}" for task in exercises.exercise_list(library, person.id).tasks)


def _import(library: Library, person: Person, number: int) -> None:
    record = schedule.record_of(FIRST_DAY, person.seat)
    record.id = f"import-{number}"
    study = study_format.encode(study_of_game(record.game, record.seats, record.id))
    file = PersonFile(Identity((person.id,), person.name), [], {}, [], [save_format.encode(record)], {record.id: study})
    import_person(library, file)


def _was_imported(library: Library, person: Person, number: int) -> bool:
    games, studies = (
        [game.id for game in library.saves_of(person)],
        [each.title for each in library.studies.summaries()],
    )
    return games.count(f"import-{number}") == studies.count(f"import-{number}") == 1


def _add_to_a_study(library: Library, person: Person, number: int) -> None:
    """Each copy opens the same study, so they race to write it."""
    record = schedule.record_of(FIRST_DAY, person.seat)
    record.id = "studied"
    session = StudySession(study_of_record(record, library.studies), library.studies)
    session.play([record.game.legal_moves()[number % len(record.game.legal_moves())]])
    session.comment(f"{session.node.comment} study-{number}")


def _is_in_a_study(library: Library, person: Person, number: int) -> bool:
    studies = (library.studies.open(summary.path) for summary in library.studies.summaries())
    return any(f"study-{number}" in node.comment.split() for study in studies for node in study.root.walk())


def _type_in_the_editor(library: Library, person: Person, number: int) -> None:
    editor = Editor(library.sketches)
    editor.type(f"entry {number}")
    editor.save()


def _is_in_the_editor(library: Library, person: Person, number: int) -> bool:
    """The last copy to write wins, so any whole entry will do."""
    editor = Editor(library.sketches)
    return editor.entry(editor.place).startswith("entry ")


def _end(library: Library, record: Record, id: str) -> None:
    """Sit down one move from the end of the game, and play it."""
    game = record.game
    record.id, record.game = id, game.branch(game.cursor - 1)
    mode_for(record, library).match.play(game.steps[-1].move)


def _send_a_challenge(library: Library, person: Person, number: int) -> None:
    challenges.write(Challenge(Challenger(str(number)), str(schedule.code_of(FIRST_DAY))), library.path)


def _was_sent(library: Library, person: Person, number: int) -> bool:
    files = files_in(library.path / challenges.FOLDER)
    return str(number) in [challenges.read(file).challenger.name for file in files]


ACTIONS = {
    "name": Action(_rename, _was_named),
    "puzzle": Action(_solve, _is_solved),
    "run": Action(_run_against_the_clock, _is_run_scored),
    "daily": Action(_play_daily, _is_daily_recorded),
    "island": Action(_win_island, _is_lit),
    "crossing": Action(_win_crossing, _is_crossed),
    "study": Action(_add_to_a_study, _is_in_a_study),
    "editor": Action(_type_in_the_editor, _is_in_the_editor),
    "exercise": Action(_note_an_error, _is_an_exercise),
    "challenge": Action(_send_a_challenge, _was_sent),
    "import": Action(_import, _was_imported),
}


def main() -> None:
    library = Library()
    person = library.people.current
    print("ready", flush=True)
    sys.stdin.readline()  # The copies set off together.
    for number in range(int(sys.argv[1]), MAX_NAMES - 1, COPIES):
        for kind, action in ACTIONS.items():
            action.do(library, person, number)
            print(f"{kind}-{number}", flush=True)


if __name__ == "__main__":
    main()
