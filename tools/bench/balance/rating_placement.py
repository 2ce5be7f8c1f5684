"""How well a few fair matches place a player of fixed strength: uv run python -m tools.bench.balance.rating_placement

Each player's games are drawn from the scale's own odds. With --played, characters play real games in the seat instead.
"""

import argparse
import random
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from statistics import fmean

from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import BY_ID, CHARACTERS, OPPONENTS, Character
from splendor.content.decks import new_game
from splendor.storage.profiles.rating import Rated, Rating, Rival, rated_as, rating_after
from splendor.storage.saves.record import Record, Seat

GAMES = 15
# The narrowest step between two levels: the strictest reading of "within one level".
ONE_LEVEL = min(upper.rating - lower.rating for lower, upper in pairwise(OPPONENTS))
Player = Callable[[Sequence[Character], random.Random], tuple[Rival, ...]]


def drawn(strength: float) -> Player:
    """Everybody's form on the day is drawn so that any two of them finish in the order that Elo's odds say."""

    def play(rivals: Sequence[Character], rng: random.Random) -> tuple[Rival, ...]:
        def form(rating: float) -> float:
            return float(10 ** (rating / 400)) / rng.expovariate(1)

        own = form(strength)
        return tuple(Rival(rival.id, rival.rating, float(own > form(rival.rating))) for rival in rivals)

    return play


def played(character: Character) -> Player:
    def play(rivals: Sequence[Character], rng: random.Random) -> tuple[Rival, ...]:
        seats = [Seat(character.name), *map(Seat.of, rivals)]
        rng.shuffle(seats)
        game = new_game(len(seats), rng.getrandbits(32))
        while game.state.outcome is None:
            mover = seats[game.state.seat].opponent or character
            game.play(choose_move(game.view(game.state.seat), mover, seed=rng.getrandbits(32)))
        return rated_as(Record(game, tuple(seats)), datetime.now(UTC)).rivals

    return play


def place(player: Player, rng: random.Random, players: int = 2, games: int = GAMES) -> Rating:
    """A newcomer takes each fair match on offer. A larger table is filled with the characters nearest to that one."""
    rating, history, start = Rating(), [], datetime(2027, 1, 1, tzinfo=UTC)
    for number in range(games):
        offered = rating.fair_opponent
        rivals = sorted(CHARACTERS, key=lambda each: (each is not offered, abs(each.rating - offered.rating)))
        history.append((str(number), Rated(start + timedelta(number), player(rivals[: players - 1], rng))))
        rating = rating_after(history)
    return rating


def level_of(rating: float) -> int:
    return min(range(len(OPPONENTS)), key=lambda level: abs(OPPONENTS[level].rating - rating))


def _report(who: str, placed: Sequence[tuple[float, Rating]]) -> None:
    errors = [rating.value - strength for strength, rating in placed]
    by_level = fmean(abs(level_of(rating.value) - level_of(strength)) <= 1 for strength, rating in placed)
    near = fmean(abs(error) <= ONE_LEVEL for error in errors)
    doubt = fmean(rating.doubt for _, rating in placed)
    spread = fmean(error * error for error in errors) ** 0.5
    print(f"{who:10} {len(placed):7} {by_level:9.1%} {near:11.1%} {fmean(errors):+6.0f} {spread:6.0f} {doubt:6.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.balance.rating_placement", description=__doc__)
    parser.add_argument("--trials", type=int, default=400, help="for each strength")
    parser.add_argument("--players", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--played", nargs="+", choices=sorted(BY_ID), metavar="ID")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    cast = [BY_ID[each] for each in options.played] if options.played else OPPONENTS
    print(f"As strong as  Trials  By level  Within {ONE_LEVEL}   Bias  Error  Doubt")
    everybody = []
    for character in cast:
        player = played(character) if options.played else drawn(character.rating)
        placed = [(character.rating, place(player, rng, options.players)) for _ in range(options.trials)]
        _report(character.name, placed)
        everybody += placed
    _report("All", everybody)


if __name__ == "__main__":
    main()
