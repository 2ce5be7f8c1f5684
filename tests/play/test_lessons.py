"""What the tutorial says must be true of the game that it plays."""

from splendor.engine.catalog import CARDS, NOBLES
from splendor.engine.pieces import Gem
from splendor.play.lessons import LESSONS, MOVES, tutorial_record
from tests.given import tokens


def state_at(title, later=0):
    game = tutorial_record().game
    for move in MOVES[: next(lesson.at for lesson in LESSONS if lesson.title == title) + later]:
        game.play(move)
    return game.state


def learner(title, later=0):
    return state_at(title, later).players[0]


def test_every_task_falls_on_the_learners_turn_and_the_learner_wins():
    assert {state_at(lesson.title).seat for lesson in LESSONS if lesson.task} == {0}
    assert state_at("You win!").winners == (0,)


def test_the_first_card_is_saved_for_and_then_lowers_the_next_price():
    assert (CARDS[25].cost, CARDS[25].bonus, CARDS[25].points) == (tokens("2 sapphire, 1 emerald"), Gem.RUBY, 0)
    assert learner("Or two alike").missing(CARDS[25]) == tokens("2 sapphire")
    assert learner("Plan ahead").missing(CARDS[1]) == tokens("1 ruby")
    assert learner("Use your bonus").payment(CARDS[1]) == tokens("1 ruby, 1 onyx")


def test_the_reserved_card_is_bought_with_gold_after_going_over_ten():
    assert (CARDS[44].points, CARDS[44].cost[Gem.DIAMOND], CARDS[44].cost[Gem.RUBY]) == (2, 0, 4)
    assert (learner("Two turns later").tokens.total, learner("Two turns later").short_by(CARDS[44])) == (9, 1)
    assert learner("Ten at most").tokens.total == 12
    payment = learner("Gold is wild").payment(CARDS[44])
    assert (payment[Gem.RUBY], payment[Gem.GOLD], learner("Gold is wild").points) == (2, 1, 0)


def test_a_free_card_brings_the_noble_and_one_more_point_ends_the_game():
    assert NOBLES[8].demand.beyond(learner("Win a noble").bonuses) == tokens("1 onyx")
    assert not learner("Win a noble").price(CARDS[33])
    assert learner("Win a noble", later=1).nobles == (8,)
    assert learner("The finish").points == 14
