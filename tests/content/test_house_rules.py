"""Lists of twists: what is refused, what the public interface makes of them, and that every accepted mix can end."""

import io
import json
from dataclasses import replace
from random import Random

import pytest

from splendor import Game, cli, load, save
from splendor.ai.bots.protocol import read_view
from splendor.content.house_rules import read_twists, twisted_start
from splendor.content.twists import DealtCharms, GivenCharms, Who
from splendor.engine import game as engine
from splendor.engine.moves import Buy, Pass, Reserve, ReserveBlind
from splendor.engine.outcome import Ending
from splendor.engine.refusals import Impossible
from splendor.engine.stalemate import is_stalemate
from tests.support.house_rules import random_twists

DECKS = [list(range(1, 41)), list(range(41, 71)), list(range(71, 91))]


def twist(kind, **values):
    return {"kind": kind, **values}


def test_twists_change_the_rules_and_leave_a_seed_its_cards():
    plain = Game.new(2, 7, "skerry").view(0).as_dict()
    view = Game.new(2, 7, "skerry", twists=[twist("no gold"), twist("piles", gems=5)]).view(0).as_dict()
    assert list(view["supply"].values()) == [5, 5, 5, 5, 5, 0]
    assert (view["market"], view["nobles"], view["deck"]) == (plain["market"], plain["nobles"], "custom")
    assert (len(view["rules"]["cards"]), len(view["rules"]["nobles"]), "rules" in plain) == (90, 10, False)


def test_twists_that_change_nothing_but_the_goal_leave_the_deck_its_name():
    view = Game.new(twists=[twist("goal", points=12), twist("token limit", tokens=10)]).view(0).as_dict()
    assert (view["deck"], view["goal"]) == ("legacy", 12)


def test_the_order_of_twists_does_not_matter():
    twists = [twist("scarce colour", colour="ruby", gems=2), twist("piles", gems=6)]
    first, second = (Game.new(seed=1, twists=each).start for each in (twists, twists[::-1]))
    assert (first, first.supply.counts) == (second, (6, 6, 6, 2, 6, 5))


def test_a_view_does_not_tell_which_cards_a_short_deck_lacks():
    first, second = (Game.new(seed=seed, twists=[twist("short deck", cards=[8, 6, 5])]) for seed in (1, 2))
    assert first.view(0).as_dict()["rules"] == second.view(0).as_dict()["rules"]
    assert len(first.view(0).as_dict()["rules"]["cards"]) == 90


@pytest.mark.parametrize(
    ("twists", "named"),
    [
        ([twist("fog")], "fog"),
        (["no gold"], "no gold"),
        (twist("no gold"), "as a list"),
        ([twist("no gold")] * 100_000, "as a list"),
        *(([twist("token limit", tokens=count)], "token limit") for count in (5, 13, True, "8", 8.5)),
        *(([twist("hand limit", cards=count)], "hand limit") for count in (-1, 5)),
        ([twist("goal", points=22)], "goal"),
        ([twist("round limit", rounds=0)], "round limit"),
        ([twist("short deck", cards=[40, 30, 21])], "short deck"),
        ([twist("piles", gems=5, gold=2)], "piles.*gold"),
        ([twist("piles", gems=5), twist("piles", gems=6)], "piles"),
        ([twist("no gold"), twist("starting gold", who="all", gold=1)], "no gold.*starting gold"),
        ([twist("starting gold", who="all", gold=3)], "starting gold"),
        ([twist("hand limit", cards=1), twist("head start", who="all", cards=2, reserved=True)], "hand limit"),
        ([twist("head start", who="all", cards=3, level=3)], "head start"),
        ([twist("missing level", level=2), twist("rich level", level=2)], "missing level.*rich level"),
        ([twist("missing level", level=level) for level in (1, 2, 3)], "missing level"),
        ([twist("piles", gems=1), twist("no gold")], "piles.*no gold"),
        ([twist("head start", who="you", cards=1)], "head start.*seat is yours"),
        ([twist("starting gold", who="rivals", gold=1)], "starting gold.*seat is yours"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_twist_is_a_value_error_that_names_it(twists, named):
    with pytest.raises(ValueError, match=named):
        Game.new(deck="skerry", twists=twists)


def test_a_goal_given_twice_must_agree():
    assert Game.new(goal=12, twists=[twist("goal", points=12)]).start.rules.goal == 12
    with pytest.raises(ValueError, match="goal"):
        Game.new(goal=12, twists=[twist("goal", points=13)])


def test_a_given_deal_takes_twists_that_choose_no_cards():
    game = Game.from_deal(2, DECKS, [2, 7, 9], twists=[twist("hand limit", cards=0), twist("noble worth", points=5)])
    assert [(noble.id, noble.points) for noble in game.start.nobles] == [(2, 5), (7, 5), (9, 5)]
    assert not [move for move in game.legal_moves() if str(move).startswith("reserve")]
    assert Game.from_deal(2, DECKS, [9], twists=[twist("noble count", nobles=1)]).view(0).as_dict()["nobles"] == [9]
    for choosing in (
        twist("short deck", cards=[9, 9, 9]),
        twist("missing level", level=3),
        twist("noble count", nobles=1),
    ):
        with pytest.raises(ValueError, match=choosing["kind"]):
            Game.from_deal(2, DECKS, [2, 7, 9], twists=[choosing])


def test_charms_go_to_the_seats_named_and_dealt_ones_all_differ():
    dealt = [player.rules.charms for player in twisted_start([DealtCharms()], 4, "key").players]
    assert len({charm for (charm,) in dealt}) == 4
    (charm,) = dealt[0]
    given = twisted_start([GivenCharms(Who.RIVALS, (charm.id,))], 3, "key", you=1)
    assert [player.rules.charms for player in given.players] == [(charm,), (), (charm,)]


def test_whether_starting_cards_suit_dealt_charms_does_not_depend_on_the_deal():
    def is_refused(twists, key):
        try:
            return not twisted_start(twists, 2, key)
        except Impossible:
            return True

    twists = read_twists([twist("dealt charms"), twist("head start", who="all", cards=3, reserved=True)])
    assert len({is_refused(twists, str(key)) for key in range(30)}) == 1


def test_the_bot_and_the_arena_play_by_house_rules(tmp_path, monkeypatch, capsys):
    twists = [twist("hand limit", cards=0), twist("token limit", tokens=7), twist("round limit", rounds=9)]
    view = Game.new(seed=3, twists=twists).view(0).as_dict()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(view).encode())))
    assert cli.main(["bot", "--level", "casual"]) == 0
    assert capsys.readouterr().out.strip() in view["legal"]
    file, arena = tmp_path / "twists.json", ["arena", "novice", "random", "--games", "2", "--twists"]
    for text, status, said in (
        (json.dumps(twists), 0, "of 2 games"),
        ('[{"kind": "fog"}]', 1, "fog"),
        ("[", 1, "JSON"),
    ):
        file.write_text(text, "utf-8-sig")
        assert cli.main([*arena, str(file)]) == status
        assert said in "".join(capsys.readouterr())


def test_a_game_is_scored_once_nobody_can_ever_buy_again():
    start = twisted_start(read_twists([twist("token limit", tokens=6), twist("hand limit", cards=0)]), 2, "key")
    dear = replace(start, market=((None,) * 4, (None,) * 4, start.market[2]), decks=((), (), start.decks[2]))
    one_cheap = replace(dear, market=((start.market[0][0], None, None, None), *dear.market[1:]))
    for position, outcome in ((dear, Ending.STALEMATE), (one_cheap, None)):
        game = engine.Game(position)
        for _ in range(2):
            assert game.state.outcome is None
            game.play(game.legal_moves()[0])
        assert (game.state.outcome and game.state.outcome.ending) is outcome


def eager_move(game, rng):
    """Buys when it can, and otherwise reserves now and then or tries tokens at random."""
    moves = game.legal_moves()
    buys = [move for move in moves if isinstance(move, Buy) and not move.keep]
    reserves = [move for move in moves if isinstance(move, Reserve | ReserveBlind)]
    others = [move for move in moves if move not in reserves]
    return rng.choice(buys or (reserves if reserves and (not others or rng.random() < 0.1) else others))


@pytest.mark.parametrize("seed", range(40))
def test_every_accepted_mix_ends_and_lasts_through_views_and_saves(seed, tmp_path):
    rng = Random(seed)
    while True:
        players, twists = rng.randint(2, 4), random_twists(rng)
        try:
            game = engine.Game(twisted_start(twists, players, "first"))
            break
        except Impossible:
            with pytest.raises(Impossible):  # Whether a mix is refused never depends on the deal.
                twisted_start(twists, players, "second")
    while not game.state.outcome:
        assert game.cursor < 20_000, twists
        view = game.view(game.state.seat)
        if game.cursor % 97 == 5:
            assert read_view(json.dumps(view.as_dict())).as_dict() == view.as_dict()
        assert view.legal == (Pass(),) or Pass() not in view.legal
        game.play(eager_move(game, rng))
    assert game.state.outcome.ending is not Ending.STALEMATE or is_stalemate(game.state)
    save(game, tmp_path / "game")
    assert load(tmp_path / "game").state == game.state
