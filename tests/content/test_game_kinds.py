"""A new kind of game has all the words that the screens will ask for."""

import pytest

from splendor.content.emblems import EMBLEMS
from splendor.content.game_kinds import OWN_RULES, GameKind
from splendor.text.game_kinds import KIND_LABELS


@pytest.mark.parametrize("kind", GameKind)
def test_every_kind_has_labels_and_one_with_its_own_rules_has_a_row(kind):
    labels = KIND_LABELS[kind]
    assert bool(labels.row and labels.emblem in EMBLEMS) == (kind in OWN_RULES)
