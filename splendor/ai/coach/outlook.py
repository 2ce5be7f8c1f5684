"""The coach's reading of a table, counted from play-outs: the colours and the road that win, and each race."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

from splendor.ai.coach.playouts import Playout, playouts
from splendor.ai.stop import Stop
from splendor.engine.pieces import COLOURS, LEVELS, Card, Gem, Noble
from splendor.engine.player import Player
from splendor.engine.state import face_up
from splendor.engine.view import View

PLAYOUTS = {2: 300, 3: 200, 4: 150}  # For each number of players: about a second.
STANDS_OUT = 1.2, 0.3  # A wanted colour is bought so many times as often as the mean, and by so many cards more.
CLEAR_ROAD = 1.0  # Points more than the other road brings.
CLEAR_LEAD, REMOTE = 0.12, 0.2  # Shares of the play-outs. Chance alone seldom makes so large a lead.
_MOST_COLOURS = 2
_MOST_CARD_RACES = 2
_CONTESTED = 0.1  # The least share of the play-outs that makes a second seat part of a race for a card.

Piece = Card | Noble


class Road(Enum):
    COURT = auto()
    TOP_ROW = auto()


@dataclass(frozen=True, slots=True)
class Race:
    """The share of the play-outs in which each seat gets the piece or, with no piece, wins the game."""

    piece: Piece | None
    shares: tuple[float, ...]

    @property
    def leader(self) -> int | None:
        """None if it is too close to call."""
        second, first = sorted(self.shares)[-2:]
        return self.shares.index(first) if first - second >= CLEAR_LEAD else None

    @property
    def is_remote(self) -> bool:
        return sum(self.shares) < REMOTE


@dataclass(frozen=True, slots=True)
class Outlook:
    """`colours` are the cards of each colour that the winner goes on to buy, and `roads` the points that they go on
    to score by each road. Both are means over the `games`. `races` has the game, each noble and the contested cards.
    `visits` are the shares of the games in which each noble goes to the winner.

    A road is only its pieces in sight. The top row's deck would outscore the few nobles whatever had been dealt.
    """

    games: int
    colours: dict[Gem, float]
    roads: dict[Road, float]
    races: tuple[Race, ...]
    visits: dict[Noble, float]

    @property
    def wanted(self) -> tuple[Gem, ...]:
        mean, (times, more) = fmean(self.colours.values()), STANDS_OUT
        ranked = sorted(COLOURS, key=lambda gem: -self.colours[gem])[:_MOST_COLOURS]
        return tuple(gem for gem in ranked if self.colours[gem] >= max(times * mean, mean + more))

    @property
    def road(self) -> Road | None:
        """The better one, if one is clearly so."""
        worse, better = sorted(Road, key=self.roads.__getitem__)
        return better if self.roads[better] - self.roads[worse] >= CLEAR_ROAD else None

    @property
    def patron(self) -> Noble | None:
        """The noble who visits the winner most, unless even that is seldom."""
        often = (noble for noble, share in self.visits.items() if share >= REMOTE)
        return max(often, key=self.visits.__getitem__, default=None)


def outlook_of(view: View, games: Sequence[Playout]) -> Outlook:
    def winners_mean(worth: Callable[[Player, Piece], int]) -> float:
        seats = (each for game in games for each in zip(view.players, game.gains, game.wins, strict=True))
        return sum(win * sum(worth(player, piece) for piece in gains) for player, gains, win in seats) / len(games)

    def colour(gem: Gem) -> float:
        return winners_mean(lambda _, piece: isinstance(piece, Card) and piece.bonus is gem)

    def road(road: Road) -> float:
        pieces = {piece for piece in in_sight if road_of(piece) is road}
        return winners_mean(lambda player, piece: points_of(player, piece) if piece in pieces else 0)

    def visits(noble: Noble) -> float:
        return winners_mean(lambda _, piece: piece == noble)

    held = (card for player in view.players for card in player.hand)
    in_sight: tuple[Piece, ...] = (*view.nobles, *face_up(view.market), *held)
    wins = Race(None, tuple(map(fmean, zip(*(game.wins for game in games), strict=True))))
    nobles = [race_for(noble, games) for noble in view.nobles]
    cards = [(card.points, race_for(card, games)) for card in face_up(view.market) if card.points]
    stakes = [(points * sum(race.shares), race) for points, race in cards if sorted(race.shares)[-2] >= _CONTESTED]
    contested = [race for _, race in sorted(stakes, key=lambda each: -each[0])[:_MOST_CARD_RACES]]
    colours, roads = {gem: colour(gem) for gem in COLOURS}, {each: road(each) for each in Road}
    return Outlook(
        len(games), colours, roads, (wins, *nobles, *contested), {noble: visits(noble) for noble in view.nobles}
    )


def full_playouts(view: View, stop: Stop | None = None) -> list[Playout]:
    """As many as an outlook rests on."""
    return playouts(view, PLAYOUTS[len(view.players)], stop)


def race_for(piece: Piece, games: Sequence[Playout]) -> Race:
    by_seat = zip(*(game.gains for game in games), strict=True)
    return Race(piece, tuple(sum(piece in gains for gains in seat) / len(games) for seat in by_seat))


def road_of(piece: Piece) -> Road | None:
    return Road.COURT if isinstance(piece, Noble) else Road.TOP_ROW if piece.level == LEVELS[-1] else None


def points_of(player: Player, piece: Piece) -> int:
    return player.rules.noble_points(piece) if isinstance(piece, Noble) else player.rules.card_points(piece)
