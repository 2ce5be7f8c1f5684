"""What the tutorial says must be true of the game that it plays."""

from splendor.content.cast import COURT
from splendor.content.decks import deck_named
from splendor.content.lessons import tutorial_script
from splendor.engine.pieces import Gem
from splendor.play.modes.tutorial import tutorial_game
from tests.given import ids, tokens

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
    assert next(each for each in state_at("Plan ahead").market[0] if each.bonus is Gem.SAPPHIRE) == card(9)
    assert learner("Plan ahead").missing(card(9)) == tokens("1 diamond, 1 ruby")
    assert learner("Use your bonus").payment(card(9)) == tokens("1 diamond, 1 ruby, 1 onyx")


def test_the_reserved_card_is_bought_with_gold_after_going_over_ten():
    assert (card(49).points, card(49).cost[Gem.DIAMOND], card(49).cost[Gem.RUBY]) == (2, 0, 4)
    assert (learner("Two turns later").tokens.total, learner("Two turns later").short_by(card(49))) == (8, 1)
    assert learner("Ten at most").tokens.total == 11
    payment = learner("Paying with gold").payment(card(49))
    assert (payment[Gem.RUBY], payment[Gem.GOLD], learner("Paying with gold").points) == (2, 1, 0)


def test_a_free_card_brings_the_noble_and_one_more_point_ends_the_game():
    assert COURT[10].name == "Nimmet"
    assert deck_named("skerry").noble(10).demand.beyond(learner("Win a noble").bonuses) == tokens("1 ruby")
    assert not learner("Win a noble").price(card(27))
    assert ids(learner("Win a noble", later=1).nobles) == (10,)
    assert learner("The finish").points == 14
