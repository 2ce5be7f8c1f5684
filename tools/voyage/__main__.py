"""Measure the islands with levels in the person's seat, or record a game for every star. Run it again to go on."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from splendor.content.cast import Level
from splendor.content.voyage import STARS, Island, Voyage, the_voyage
from splendor.engine.refusals import Refusal
from tools.voyage import autoplay, star_games
from tools.voyage.game_log import GameLog, LoggedGame

LEVELS = (Level.CASUAL, Level.SKILLED, Level.EXPERT)


def measure(log: GameLog, islands: Sequence[Island], levels: Sequence[Level], games: int) -> None:
    """A game of each in turn, so that a run that is cut short is still even."""
    for count in range(games):
        for island in islands:
            for level in levels:
                if len(log.by(island, level)) <= count:
                    log.play(island, level, partial(autoplay.as_level, level))


def report(log: GameLog, voyage: Voyage, levels: Sequence[Level]) -> None:
    print("| Island |", *(f"{level.title()} |" for level in levels), "All | Second star | Third star |")
    print("|---" * (len(levels) + 4) + "|")
    for reach in voyage.reaches:
        for island in reach.islands:
            _print_row(log, island.title, [island], levels)
        _print_row(log, f"**{reach.title}**", reach.islands, levels)


def find_stars(
    log: GameLog, island: Island, known: list[tuple[str, str]], tries: int
) -> tuple[list[tuple[str, str]], set[int]]:
    """Games that between them earn the island's stars, and the stars for which none was found."""
    kept, wanted = [], set(STARS)

    def consider(key: str, moves: str) -> None:
        with suppress(Refusal):  # The island has changed since.
            if earned := wanted & island.stars_for(star_games.replay(island, key, moves), island.seat):
                kept.append((key, moves))
                wanted.difference_update(earned)

    for key, moves in known:
        consider(key, moves)
    for game in sorted(log.on(island), key=lambda game: (-len(_stars(island, game)), len(game.moves))):
        if wanted & _stars(island, game):
            consider(game.key, game.moves)
    for star, feat in zip(STARS[1:], island.feats, strict=True):
        seeker = f"seeking {feat.kind}"
        while star in wanted and len(log.by(island, seeker)) < tries:
            game = log.play(island, seeker, partial(autoplay.seeking, feat))
            consider(game.key, game.moves)
    return kept, wanted


def _stars(island: Island, game: LoggedGame) -> set[int]:
    holds = (True, *(feat.holds(game.tally) for feat in island.feats))
    return {star for star, earned in zip(STARS, holds, strict=True) if earned and game.won}


def _print_row(log: GameLog, title: str, islands: Sequence[Island], levels: Sequence[Level]) -> None:
    by_level = [[_stars(isle, game) for isle in islands for game in log.by(isle, level)] for level in levels]
    every = [stars for games in by_level for stars in games]
    columns = [*((games, STARS[0]) for games in by_level), *((every, star) for star in STARS)]
    shares = (f"{sum(star in stars for stars in games) / len(games):.0%}" if games else "" for games, star in columns)
    print("|", " | ".join((title, *shares)), "|")


def main() -> None:
    voyage = the_voyage()
    parser = argparse.ArgumentParser(prog="python -m tools.voyage", description=__doc__)
    parser.add_argument("job", choices=("measure", "stars"))
    parser.add_argument("--islands", nargs="+", choices=voyage.islands, default=list(voyage.islands), metavar="ID")
    parser.add_argument("--levels", nargs="+", type=Level, choices=list(Level)[:-1], default=LEVELS)
    parser.add_argument("--games", type=int, default=20, help="for each level, or the most to try for each star")
    parser.add_argument("--log", type=Path, default=Path(".build/voyage.jsonl"), help="delete it to start afresh")
    parser.add_argument("--storm", action="store_true", help="measure the islands in a storm")
    args = parser.parse_args()
    log, islands = GameLog(args.log), [voyage.islands[id] for id in args.islands]
    if args.job == "measure":
        if args.storm:
            voyage, islands = voyage.in_storm(), [island.in_storm() for island in islands]
        measure(log, islands, args.levels, args.games)
        report(log, voyage, args.levels)
        return
    games, missing = star_games.read(), []
    for island in islands:
        games[island.id], wanted = find_stars(log, island, games.get(island.id, []), args.games)
        missing += [f"{island.id} {star}" for star in sorted(wanted)]
        star_games.write({id: games[id] for id in voyage.islands if id in games})
    if missing:
        parser.exit(1, f"No game was found for these stars: {', '.join(missing)}.\n")


if __name__ == "__main__":
    main()
