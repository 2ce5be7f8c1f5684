"""What the tutorial says must be true of the game that it plays."""

from splendor.content.cast import COURT
from splendor.content.decks import deck_named
from splendor.content.tutorial import tutorial_script
from splendor.engine.moves import Buy
from splendor.engine.pieces import Gem
from splendor.engine.view import View
from splendor.play.tutorial.mode import tutorial_game
from tests.support.given import ids, tokens

SCRIPT = tutorial_script()
card = deck_named("skerry").card


def state_at(title, later=0):
    game = tutorial_game()
    for move in SCRIPT.moves[: next(lesson.at for lesson in SCRIPT.lessons if lesson.title == title) + later]:
        game.play(move)
    return game.state


def learner(title, later=0):
    return state_at(title, later).players[0]


def test_it_is_on_our_deck_every_task_falls_on_the_learners_turn_and_the_learner_wins():
    assert tutorial_game().view(0).as_dict()["deck"] == "skerry"
    assert {state_at(lesson.title).seat for lesson in SCRIPT.lessons if lesson.task} == {0}
    assert state_at("You win!").outcome.winners == (0,)


def test_the_first_card_is_saved_for_and_then_lowers_the_next_price():
    assert (card(25).cost, card(25).bonus, card(25).points) == (tokens("2 diamond, 1 sapphire, 1 emerald"), Gem.RUBY, 0)
    assert learner("Or two alike").missing(card(25)) == tokens("2 diamond")
    assert learner("Plan ahead").missing(card(9)) == tokens("1 diamond, 1 ruby")
    assert learner("Use your bonus").payment(card(9)) == tokens("1 diamond, 1 ruby, 1 onyx")


def test_the_reserved_card_is_bought_with_gold_after_going_over_ten():
    assert (card(49).points, card(49).cost[Gem.DIAMOND], card(49).cost[Gem.RUBY]) == (2, 0, 4)
    assert (learner("Two turns later").tokens.total, learner("Two turns later").short_by(card(49))) == (8, 1)
    assert learner("Ten at most").tokens.total == 11
    payment = learner("Paying with gold").payment(card(49))
    assert (payment[Gem.RUBY], payment[Gem.GOLD], learner("Paying with gold").points) == (2, 1, 0)


def test_the_card_reserved_blind_comes_with_gold_and_is_hidden_from_the_tutor():
    before, after = learner("Reserve blind"), learner("Your secret")
    assert (before.reserved, [held.blind for held in after.reserved]) == ((), [True])
    assert after.tokens - before.tokens == tokens("1 gold")
    assert View.of(state_at("Your secret"), 1).players[0].hand == ()


def test_a_free_card_brings_the_noble_and_the_secret_card_makes_fifteen():
    assert COURT[10].name == "Nimmet"
    assert deck_named("skerry").noble(10).demand.beyond(learner("Win a noble").bonuses) == tokens("1 onyx")
    assert not learner("Win a noble").price(card(33))
    assert ids(learner("Win a noble", later=1).nobles) == (10,)
    assert learner("The finish").hand == learner("Your secret").hand
    assert (learner("The finish").points, learner("The finish", later=1).points) == (14, 15)
    assert learner("The finish", later=1).hand == ()


def test_the_game_is_won_on_the_tie_break():
    assert [(player.points, len(player.cards)) for player in state_at("A tie").players] == [(15, 13), (15, 14)]


def test_no_task_passes_up_a_card_that_would_reach_the_goal():
    view = View.of(state_at("Win a noble"), 0)
    assert all(view.mover.points + view.card(move.card).points < 15 for move in view.legal if isinstance(move, Buy))


def test_there_is_little_enough_to_read_for_five_minutes():
    """Three minutes at 200 words a minute, which leaves two for the clicks and the moving pieces."""
    assert sum(len(f"{lesson.title} {lesson.text} {lesson.task}".split()) for lesson in SCRIPT.lessons) <= 600
