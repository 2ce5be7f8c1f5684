"""Every character against every other, for ratings and for proof of their habits.

python -m tools.bench.opponents.round_robin
"""

import argparse
import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import ceil

from tqdm import tqdm

from splendor.content.cast import CAST_FILE, CHARACTERS, COURT, OPPONENTS, Character, Habit, Level
from tools.bench.opponents import elo, ladder
from tools.bench.opponents.game_cache import SEED, GameCache, GameResult
from tools.bench.opponents.habit_stats import MEANINGS
from tools.bench.opponents.recognition import figures_of, recognition_rate

ANCHOR = OPPONENTS[0]


def games_between(first: Character, second: Character) -> int:
    """Fixed beforehand. Games tell most when they are close, and cost most when a side searches."""
    apart = abs(list(Level).index(first.level) - list(Level).index(second.level))
    if OPPONENTS[-1] in (first, second):
        return 22 if apart <= 1 else 0
    searching = any(each.level is Level.EXPERT or (each.style and each.style.simulations) for each in (first, second))
    return (8 if searching else 20) if apart <= 1 else 2 if searching and apart > 2 else 4


def play(games_played: GameCache, times: float) -> list[GameResult]:
    """The ladder's two-player games count as well: the five are the scale's backbone."""
    pairs = combinations(sorted(CHARACTERS, key=lambda each: each.id), 2)
    matches = {(first.id, second.id): games_between(first, second) for first, second in pairs}
    for rung in ladder.RATED_RUNGS:
        matches.pop((rung.weaker, rung.stronger), None)
        matches[rung.stronger, rung.weaker] = rung.games[2]
    fixtures = [(names, number) for names, games in matches.items() for number in range(2 * ceil(games * times / 2))]
    fixtures.sort(key=lambda fixture: fixture[1] // 2 / matches[fixture[0]])  # All matches advance together.
    return [games_played.game(*fixture) for fixture in tqdm(fixtures, unit="game", leave=False)]


def with_ratings(cast: str, ratings: Mapping[str, float]) -> str:
    """The cast's file with new ratings, and each of the Court at the level of the nearest of the five."""
    for character in CHARACTERS:
        rating = ratings[character.id]
        nearest = min(OPPONENTS, key=lambda each: abs(ratings[each.id] - rating)) if character.style else character
        entry = rf'("id": "{character.id}", "name": "[^"]*", )"level": "\w+", "rating": \d+'
        cast = re.sub(entry, rf'\1"level": "{nearest.level}", "rating": {round(rating / 10) * 10}', cast)
    return cast


def report_habits(games: Sequence[GameResult]) -> None:
    averages = {each.id: figures_of(each.id, games).mean(axis=0) for each in CHARACTERS}
    for animal in COURT.values():
        assert animal.style
        column = list(Habit).index(animal.style.habit)
        own, others = averages[animal.id][column], {k: v[column] for k, v in averages.items() if k != animal.id}
        rival, usual = max(others, key=others.__getitem__), sum(others.values()) / len(others)
        verdict = "" if own > others[rival] else "  NOT THE HIGHEST"
        print(f"{animal.id:>7}{own:6.2f}, others {usual:.2f}, next {rival} {others[rival]:.2f}: ", end="")
        print(MEANINGS[animal.style.habit] + verdict)
    told = sorted(
        (recognition_rate(first.id, second.id, games), first.id, second.id)
        for first, second in combinations(COURT.values(), 2)
    )
    print(f"\nTold apart: {sum(rate for rate, *_ in told) / len(told):.1%} over {len(told)} pairs. The hardest:")
    for rate, first, second in told[:5]:
        print(f"{first:>7} and {second:<7}{rate:6.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=float, default=1, help="play so many times the usual games")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--write", action="store_true", help="put the ratings and levels into cast.json")
    args = parser.parse_args()
    games = play(GameCache(args.seed), args.times)
    ratings = elo.fit(games, ANCHOR.id, ANCHOR.rating)
    print(f"{len(games)} games, the longest of {max(game.rounds for game in games)} rounds")
    for name, (rating, margin) in sorted(ratings.items(), key=lambda entry: entry[1]):
        print(f"{name:>7}{rating:6.0f} ± {margin:3.0f}  {sum(name in game.names for game in games):4} games")
    print()
    report_habits(games)
    if args.write:
        rated = with_ratings(CAST_FILE.read_text("utf-8"), {name: rating for name, (rating, _) in ratings.items()})
        CAST_FILE.write_text(rated, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
