"""Taking in a person who has a profile on another computer."""

from splendor.storage.profiles.person import Person
from splendor.storage.saves.record import Seat, now

VISITOR = Person("a1da", "Ada", "cat", "strong")


def test_a_visitor_keeps_their_id_name_emblem_and_experience(library):
    assert library.people.adopt(["a1da"], VISITOR, None) == VISITOR == library.people.by_id("a1da")


def test_a_visitor_gets_neither_the_name_nor_the_older_games_of_somebody_here(library, ada):
    assert library.people.adopt(["a1da"], VISITOR, None).name == "Ada II"
    assert library.people.roster().sitter(Seat("Ada"), now()) == ada


def test_somebody_known_here_is_known_by_both_ids_and_comes_back_if_removed(library, ada):
    library.people.remove(ada)
    joined = library.people.adopt(["a1da"], VISITOR, ada)
    assert (library.people.all(), joined.id, joined.emblem) == ([joined], ada.id, ada.emblem)
    assert library.people.roster().known_by(["nobody", "a1da"]) == joined
