"""Exporting a person to one file, and importing them on another computer."""

import errno
import json
import random
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from splendor.engine.legal import legal_moves
from splendor.play.study.opening import study_of_new_deal
from splendor.storage import atomic
from splendor.storage.errors import SaveError
from splendor.storage.file_kinds import FileKind, kind_of
from splendor.storage.library import Library
from splendor.storage.profiles.puzzles import PUZZLES, PuzzleTries, SavedPuzzles
from splendor.storage.profiles.voyage import VOYAGE
from splendor.storage.saves.record import Record, Seat, Status
from splendor.storage.transfer import person_file
from splendor.storage.transfer.exporting import export_person
from splendor.storage.transfer.importing import import_person, namesake
from tests.support.paths import FORMATS
from tests.support.results import BURR, whole_game

AI = Seat.of(BURR)


@pytest.fixture
def there(tmp_path):
    library = Library(tmp_path / "there")
    yield library
    library.close()


def play(library, *seats, moves=None):
    record = Record(whole_game().branch(moves or whole_game().cursor), seats, status=Status(finished=not moves))
    library.autosave(record)
    return record


def go_on(library, person, move):
    record = library.open(library.latest_unfinished(person).path)
    record.game.play(record.game.legal_moves()[move])
    library.autosave(record)
    return record


def study(library, title, move=0, comment=""):
    """Add a first move and its comment to the study of that title, which is begun if need be."""
    paths = [each.path for each in library.studies.summaries() if each.title == title]
    made = library.studies.open(paths[0]) if paths else replace(study_of_new_deal(2), title=title)
    made.root.play(legal_moves(made.root.state)[move]).comment = comment
    assert library.studies.save(made)
    return made


def studies(library):
    """Each one's title, and the comment on each of its first moves."""
    found = (library.studies.open(each.path) for each in library.studies.summaries())
    return sorted((each.title, sorted(node.comment for node in each.root.children)) for each in found)


def exported(library, person):
    return export_person(library, library.people.by_id(person.id), [library.path.parent]).path


def carry(source, person, target, same_as=None):
    return import_person(target, person_file.read(exported(source, person)), same_as)


def shown(library, person):
    standing = library.account.standing(person.id)
    games = standing.statistics.overall.games if standing.statistics else 0
    solved = library.people.fetch(person.id, PUZZLES).solved
    return standing.rating, games, standing.stars, solved, sorted(game.id for game in library.saves_of(person))


def files(library):
    kept = (path for path in library.path.rglob("*") if path.is_file() and path.parent.name != "locks")
    return {path: path.read_bytes() for path in kept if path.suffix != ".previous"}


@pytest.fixture
def ada(library):
    ada = library.people.set_emblem(library.people.rename(library.people.current, "Ada"), "cat")
    play(library, ada.seat, AI)
    library.save_named(play(library, ada.seat, AI, moves=4), "Sunday")
    study(library, "Opening")
    library.people.update(ada.id, VOYAGE, lambda saved: saved.with_stars("landing", [1, 2]))
    library.people.update(ada.id, PUZZLES, lambda _: SavedPuzzles(700, 1, 1, 1, (PuzzleTries("a", solved=True),)))
    return ada


def test_a_person_arrives_whole_and_takes_the_place_of_the_automatic_one(library, ada, there):
    assert there.people.current.name == "Player 1"
    assert carry(library, ada, there).games == 2
    there = Library(there.path)
    assert there.people.all() == [there.people.current] == [ada]
    assert shown(there, ada) == shown(library, ada)
    assert (len(shown(there, ada)[0].steps), len(there.saves()), there.take_notices()) == (1, 3, [])
    record = there.open(there.latest_unfinished(ada).path)
    assert (record.game.cursor, record.setup.branched) == (4, False)


def test_importing_twice_or_back_home_changes_no_file(library, ada, there):
    carry(library, ada, there)
    before = files(library), files(there)
    assert carry(library, ada, there).games == carry(there, ada, library).games == 0
    assert (files(library), files(there)) == before


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("began_on_both", [False, True])
def test_after_any_play_on_both_each_game_counts_once_and_the_two_agree(library, ada, there, seed, began_on_both):
    twin = there.people.rename(there.people.current, "ada") if began_on_both else None
    homes = [(library, ada), (there, carry(library, ada, there, twin).person)]
    rng, games = random.Random(seed), 1
    for _ in range(8):
        rng.shuffle(homes)
        (source, person), (target, _) = homes
        if rng.random() < 0.5:
            play(source, *rng.sample([person.seat, AI], 2))
            games += 1
        else:
            carry(source, person, target)
    for (source, person), (target, _) in (homes, homes[::-1]):
        carry(source, person, target)
    assert shown(*homes[0]) == shown(*homes[1])
    rating, counted, *_ = shown(*homes[0])
    assert (len(rating.steps), counted, len(library.people.all()), len(there.people.all())) == (games, games, 1, 1)


def test_a_namesake_is_asked_about_once_and_may_be_somebody_else(library, ada, there):
    other, file = there.people.add("ADA"), person_file.read(exported(library, ada))
    assert namesake(there, file) == other
    assert import_person(there, file).person.name == "Ada II"
    assert (namesake(there, file), shown(there, other)[1], there.saves_of(other)) == (None, 0, [])


def test_a_game_that_went_further_elsewhere_goes_on_from_there(library, ada, there):
    carry(library, ada, there)
    further = go_on(there, ada, 0)
    carry(library, ada, there)
    carry(there, ada, library)
    for home in (library, there):
        assert (home.open(home.latest_unfinished(ada).path).game.state, len(home.saves())) == (further.game.state, 3)


def test_a_game_that_went_two_ways_keeps_its_line_here_and_the_other_is_a_named_save(library, ada, there):
    carry(library, ada, there)
    ours, theirs = go_on(library, ada, 0), go_on(there, ada, 1)
    for _ in range(2):
        carry(there, ada, library)
    assert library.open(library.latest_unfinished(ada).path).game.state == ours.game.state
    assert theirs.game.state in [library.open(game.path).game.state for game in library.saves() if game.named]
    assert len(library.saves()) == 4


def test_a_game_deleted_here_does_not_come_back(library, ada):
    file = person_file.read(exported(library, ada))
    library.delete(library.latest_unfinished(ada))
    import_person(library, file)
    assert library.latest_unfinished(ada) is None


def test_nobody_elses_profile_or_games_come_along_until_they_are_imported_too(library, ada, there):
    ben = library.people.add("Ben")
    shared, alone = play(library, ada.seat, ben.seat), play(library, ben.seat, AI)
    play(library, Seat("Ada"), Seat("Ben"), moves=2)
    carry(library, ada, there)
    there = Library(there.path)
    go_on(there, ada, 0)
    assert [path.name for path in (there.path / "people").iterdir() if path.name == ben.id] == []
    assert (there.people.all(), there.account.attempt(alone.id)) == ([ada], None)
    assert {shared.id, alone.id} & {game.id for game in there.saves()} == {shared.id}
    twin = there.people.add("Ben")
    carry(library, ben, there, twin)
    assert shown(there, twin) == shown(library, ben)


def test_a_damaged_save_is_left_out_and_no_export_replaces_another(library, ada):
    named = next(game.path for game in library.saves() if game.named)
    named.write_bytes(named.read_bytes().replace(b'"cursor": 4', b'"cursor": 9'))
    first, second = (export_person(library, ada, [library.path / "missing", library.path]) for _ in range(2))
    assert (first.left_out, first.path != second.path, person_file.read(first.path).named) == (1, True, [])


def test_studies_travel_and_after_work_on_both_computers_they_merge_and_never_double(library, ada, there):
    study(library, "Opening", 0, "Good")
    assert carry(library, ada, there).studies == 1
    study(library, "Opening", 0, "Good, I think")
    study(library, "Opening", 1, "Here")
    study(there, "Opening", 1, "There")
    study(there, "Opening", 2, "New")
    study(there, "Ending")
    assert (carry(library, ada, there).studies, carry(there, ada, library).studies) == (1, 2)
    assert studies(library) == [("Ending", [""]), ("Opening", ["Good, I think", "Here / There", "New"])]
    assert studies(there) == [("Ending", [""]), ("Opening", ["Good, I think", "New", "There / Here"])]
    assert (carry(library, ada, there).studies, carry(there, ada, library).studies) == (0, 0)


def test_a_study_that_cannot_join_its_copy_is_kept_beside_it_once(library, ada, there):
    carry(library, ada, there)
    study(library, "Opening", 0, "a" * 200)
    study(there, "Opening", 0, "b" * 200)
    assert [carry(library, ada, there).studies for _ in range(2)] == [1, 0]
    assert studies(there) == [("Opening", ["a" * 200]), ("Opening", ["b" * 200])]
    for _ in range(2):
        carry(there, ada, library)
        carry(library, ada, there)
    assert studies(library) == studies(there) == [("Opening", ["a" * 200]), ("Opening", ["b" * 200])]


def test_only_a_persons_own_studies_and_nobodys_go_with_them(library, ada, there):
    library.people.switch(library.people.add("Ben"))
    study(library, "Ben’s")
    library.studies.write(replace(study_of_new_deal(2), title="Older", id="Copied by hand"))
    (library.studies.folder / "broken.skerry").write_text("{")
    assert export_person(library, ada, [library.path.parent]).studies_left_out == 1
    assert (carry(library, ada, there).studies, carry(there, ada, library).studies) == (2, 0)
    assert [title for title, _ in studies(there)] == ["Older", "Opening"]


def repack(path, changes):
    with ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in (parts | changes).items():
            if data is not None:
                archive.writestr(name, data)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"person.json": None}, "neither a saved game nor an exported person"),
        ({"account.jsonl": None}, "damaged or cut short"),
        ({"person.json": b'{"format": "splendor-person", "version": 3}'}, "newer version"),
        ({"person.json": b'{"format": "splendor-person", "version": 1, "name": "A", "ids": ["../a"]}'}, "ids"),
        ({"progress/unheard-of.json": b"{}"}, "newer version"),
        ({"progress/voyage.json": b""}, "voyage.json.*empty"),
        ({"account.jsonl": b'{"entry": "ended"}'}, "account.jsonl.*impossible value"),
        ({"saves/1.skerry": b'{"format": "splendor-save"'}, "saves/1.skerry.*cut short"),
        ({"studies/a.skerry": b'{"format": "splendor-study"'}, "studies/a.skerry.*cut short"),
        ({"saves/1.skerry": b" " * 4_000_001}, "limit is 4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(library, ada, changes, cause):
    repack(path := exported(library, ada), changes)
    with pytest.raises(SaveError, match=cause):
        person_file.read(path)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_UNPACKED", "MAX_PARTS"])
def test_a_file_past_a_limit_is_neither_read_nor_written(library, ada, monkeypatch, limit):
    path = exported(library, ada)
    monkeypatch.setattr(person_file, limit, 5)
    for attempt in (lambda: person_file.read(path), lambda: exported(library, ada)):
        with pytest.raises(SaveError, match="the limit is"):
            attempt()


def test_any_cut_or_flipped_byte_is_refused_or_harmless(library, ada):
    path, rng = exported(library, ada), random.Random(1)
    whole, good, refused = path.read_bytes(), person_file.read(path), 0
    for number in range(150):
        at = rng.randrange(len(whole))
        path.write_bytes(whole[:at] + (bytes([whole[at] ^ 1 << number % 8]) + whole[at + 1 :] if number % 5 else b""))
        try:
            assert person_file.read(path) == good
        except SaveError:
            refused += 1
    assert refused > 100


@pytest.mark.parametrize("writes", range(9))
def test_an_import_that_a_full_disk_stops_is_finished_by_the_next(library, ada, there, monkeypatch, writes):
    file, write, left = person_file.read(exported(library, ada)), atomic.write, iter(range(writes))

    def filling(*arguments, **options):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, "full")
        write(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(atomic, "write", filling)
        with pytest.raises(SaveError, match="disk is full"):
            import_person(there, file)
    there = Library(there.path)
    import_person(there, file)
    assert (there.people.all(), shown(there, ada)) == ([ada], shown(library, ada))


@pytest.mark.parametrize("version", [1, 2])
def test_the_sample_opens(there, version):
    person = import_person(there, person_file.read(FORMATS / f"person-{version}.skerryperson")).person
    assert len(studies(there)) == version - 1
    rating, games, stars, solved, saves = shown(there, person)
    assert (replace(person, id=""), len(rating.steps)) == (type(person)("", "Ada", "cat"), 1)
    assert (games, stars, solved, len(saves)) == (1, {"landing": {1, 2}}, 1, 3)


def test_a_files_kind_is_told_by_its_contents(library, ada, tmp_path):
    folder = library.path / "people" / ada.id
    assert kind_of(exported(library, ada).rename(tmp_path / "renamed.skerry")) is FileKind.PERSON
    assert kind_of(folder) is kind_of(folder / "profile.json") is FileKind.PROFILE
    assert {kind_of(path) for path in (FORMATS / "save-3.skerry", tmp_path, tmp_path / "gone")} == {FileKind.SAVE}


@pytest.mark.parametrize("kind", [FileKind.CHALLENGE, FileKind.STUDY])
def test_a_files_kind_is_told_whatever_the_order_of_its_keys(tmp_path, kind):
    keys = json.loads((FORMATS / f"{kind.name.lower()}-1.skerry").read_bytes())
    (path := tmp_path / "sorted.skerry").write_text(json.dumps(dict(reversed(keys.items())), indent=8))
    assert kind_of(path) is kind
