"""Recorded games of the islands, as a person's."""

from dataclasses import replace
from functools import cache

from splendor.content.voyage import the_voyage
from splendor.play.voyage.progress import new_island_game
from tools.voyage import star_games

VOYAGE = the_voyage()
ISLANDS = VOYAGE.islands


@cache
def games_of(island):
    return [star_games.replay(ISLANDS[island], key, moves) for key, moves in star_games.read().get(island, ())]


def record_of(island, person, star=1, *, one_move_left=False):
    """A game that earns the star. With `one_move_left`, it stands before the last decision."""
    isle = ISLANDS[island]
    game = next(game for game in games_of(island) if star in isle.stars_for(game, isle.seat))
    return replace(new_island_game(isle, person.seat), game=game.branch(game.cursor - one_move_left))
