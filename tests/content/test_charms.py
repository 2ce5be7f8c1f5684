"""Each charm does just what its sentence says. The reader here works from the sentences alone, never the effects."""

import random
import re
from collections import Counter
from itertools import combinations, product

import pytest

from splendor.content.charms import CHARM_ENTRIES, CHARMS
from splendor.content.decks import deck_named
from splendor.engine.charms import Charm, SeatRules
from splendor.engine.pieces import COLOURS, Gem
from splendor.text.charms import charm_name, charm_sentence
from tests.support.paths import ROOT

DECK = deck_named("skerry")
SIGN = {"higher": 1, "more": 1, "lower": -1, "less": -1}
BOUND = {"token": {1: "12 at most", -1: "6 at least"}, "hand": {1: "4 at most", -1: "0 at least"}}
CARDS = r"(?:they|(?:level (?P<level>\d) )?(?:(?P<bonus>\w+) )?cards(?P<place> in your hand| on the table)?)"
TIED = r"\(the first, if tied(?:; 9 at most)?\)"


def largest(gems):
    return next(gem for gem in COLOURS if gems[gem] == max(gems.counts))


def read(sentence):
    """What the sentence adds to each figure, by a key such as ("cost", card, in_hand, gem)."""
    changes, cards, places = Counter(), (), ()
    for clause in re.split(r", but |, and | and (?=your|each)", sentence.lower().removesuffix(".")):
        if (subject := re.match(CARDS + " ", clause)) and not clause.startswith("they"):
            cards = [c for c in DECK.cards if subject["level"] in (None, str(c.level))]
            cards = [c for c in cards if subject["bonus"] in (None, c.bonus.word)]
            places = {None: (True, False), " in your hand": (True,), " on the table": (False,)}[subject["place"]]
        changes.update(read_of_cards(clause[subject.end() :], cards, places) if subject else read_of_the_rest(clause))
    return changes


def read_of_cards(said, cards, places):
    if m := re.fullmatch(rf"cost you (\d) (\w+) of (?:the largest printed cost {TIED}|it \(9 at most\))", said):
        return {("cost", c, at, largest(c.cost)): int(m[1]) * SIGN[m[2]] for c, at in product(cards, places)}
    if m := re.fullmatch(r"cost you (\d) (\w+) less, if they cost any", said):
        return {("cost", c, at, Gem[m[2].upper()]): -int(m[1]) for c, at in product(cards, places)}
    if m := re.fullmatch(r"score you (\d) points? more", said):
        return {("points", card): int(m[1]) for card in cards}
    gem, unless = re.fullmatch(r"also give you an? (\w+) bonus( unless they have one)?", said).groups()
    return {("bonus", card, Gem[gem.upper()]): 1 for card in cards if not (unless and card.bonus.word == gem)}


def read_of_the_rest(said):
    if m := re.fullmatch(r"your (token|hand) limit is (\d) (\w+) \((.*)\)", said):
        assert m[4] == BOUND[m[1]][SIGN[m[3]]]
        return {m[1]: int(m[2]) * SIGN[m[3]]}
    if m := re.fullmatch(r"you may take a pair from a pile of (\d) or more", said):
        return {"pair": int(m[1]) - 4}
    if m := re.fullmatch(r"reserving gives you (\d) (?:(more) gold while it lasts|less gold)", said):
        return {"gold": int(m[1]) * (1 if m[2] else -1)}
    if m := re.fullmatch(r"each set of bonuses in all five colours scores you (\d) points?", said):
        return {"set": int(m[1])}
    if m := re.fullmatch(r"each noble scores you (\d) points? (?:(more)|less \(0 at least\))", said):
        return {"noble": int(m[1]) * (1 if m[2] else -1)}
    if m := re.fullmatch(r"each noble asks you for (\d) fewer (\w+) bonuses \(0 at least\)", said):
        return {("demand", noble, Gem[m[2].upper()]): -int(m[1]) for noble in DECK.nobles}
    if m := re.fullmatch(rf"each noble asks you for (\d) less of its largest printed demand {TIED}", said):
        return {("demand", noble, largest(noble.demand)): -int(m[1]) for noble in DECK.nobles}
    assert said == "you may take four different gems"
    return {"colours": 1}


SAID = {name: read(entry.text) for name, entry in CHARM_ENTRIES.items()}


def assert_as_said(names, tokens=10, hand=3):
    rules, said = SeatRules(tokens, hand, tuple(CHARMS[name] for name in names)), Counter()
    for name in names:
        said.update(SAID[name])
    assert rules.token_limit == min(12, max(6, tokens + said["token"])), names
    assert rules.hand_limit == min(4, max(0, hand + said["hand"])), names
    figures = rules.pile_for_pair, rules.colours_per_take, rules.gold_per_reserve, rules.row_points
    assert figures == (4 + said["pair"], 3 + said["colours"], 1 + said["gold"], said["set"]), names
    for noble in DECK.nobles:
        assert rules.noble_points(noble) == max(0, noble.points + said["noble"]), names
        wanted = [max(0, noble.demand[gem] + said["demand", noble, gem]) for gem in COLOURS]
        assert rules.demand(noble).counts == (*wanted, 0), names
    for card in DECK.cards if len(names) != 2 else DECK.cards[sum(map(len, names)) % 6 :: 6]:
        assert rules.card_points(card) == card.points + said["points", card], names
        given = [(card.bonus is gem) + said["bonus", card, gem] for gem in COLOURS]
        assert rules.bonuses([card]).counts == (*given, 0), names
        for in_hand in (True, False):
            cost = [min(9, max(0, card.cost[gem] + said["cost", card, in_hand, gem])) for gem in COLOURS]
            assert rules.cost(card, in_hand=in_hand).counts == (*cost, 0), names


@pytest.mark.parametrize("name", CHARMS)
def test_alone_at_the_usual_limits_and_at_the_extremes(name):
    for limits in (10, 3), (6, 0), (12, 4):
        assert_as_said([name], *limits)


def test_beside_any_other():
    for pair in combinations(CHARMS, 2):
        assert_as_said(pair)


def test_in_any_number():
    rng = random.Random(1)
    for count in range(3, len(CHARMS) + 1):
        assert_as_said(rng.sample(list(CHARMS), count), rng.randint(6, 12), rng.randint(0, 4))


def test_the_deck_tries_ties_and_floors():
    assert any(card.cost.counts.count(max(card.cost.counts)) > 1 for card in DECK.cards)
    assert any(noble.demand.counts.count(max(noble.demand.counts)) > 1 for noble in DECK.nobles)


def test_there_are_24_and_no_two_are_alike():
    for told in (charm_name, charm_sentence, lambda charm: charm.effects):
        assert len(set(map(told, CHARMS.values()))) == len(CHARMS) >= 24


def test_a_charm_from_another_release_is_not_given_todays_sentence():
    changed, unknown = Charm("prism", CHARMS["icicle"].effects), Charm("kettle", ())
    assert (charm_name(changed), charm_name(unknown)) == ("Prism", "Unknown charm")
    assert "another version" in charm_sentence(changed) == charm_sentence(unknown)


def test_the_manual_has_each_sentence():
    page = (ROOT / "docs/player/charms.md").read_text("utf-8")
    assert [name for name, entry in CHARM_ENTRIES.items() if f"| {entry.title} | {entry.text} |" not in page] == []
