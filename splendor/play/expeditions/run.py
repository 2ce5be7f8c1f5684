"""A run: one person's way through an expedition. All of it follows from the games played and the charms taken."""

from dataclasses import dataclass, replace

from splendor.content.charms import CHARMS
from splendor.content.house_rules import twisted_start
from splendor.content.twists import GivenCharms, Twist, Who
from splendor.engine.charms import Charm
from splendor.engine.game import Game
from splendor.play.expeditions.expedition import LAST_LEG, Crossing, Expedition

MOST_LANTERNS = 5
OFFERED = 3


@dataclass(frozen=True, slots=True)
class Passage:
    """One game of a run: the `row` of its crossing, and the `charm` taken after it. `won` is None until it ends."""

    row: int
    won: bool | None = None
    rounds: int = 0
    charm: str = ""


@dataclass(frozen=True, slots=True)
class Run:
    """A loss costs a lantern and the run sails on, but the last crossing must be won. No lantern left ends it."""

    expedition: Expedition
    passages: tuple[Passage, ...] = ()
    abandoned: bool = False

    @property
    def sailed(self) -> list[tuple[Crossing, Passage]]:
        chart = self.expedition.chart
        return [(chart[min(number, LAST_LEG)][each.row], each) for number, each in enumerate(self.passages)]

    @property
    def lanterns(self) -> int:
        lanterns = self.expedition.lanterns
        for leg, passage in enumerate(self.passages):
            if passage.won:
                lanterns = min(lanterns + self.expedition.is_perilous(leg, passage.row), MOST_LANTERNS)
            elif passage.won is False:
                lanterns -= 1
        return lanterns

    @property
    def charms(self) -> tuple[Charm, ...]:
        taken = (passage.charm for passage in self.passages if passage.charm)
        return tuple(CHARMS[id] for id in (*self.expedition.kit.charms, *taken))

    @property
    def wins(self) -> int:
        return sum(passage.won is True for passage in self.passages)

    @property
    def losses(self) -> int:
        return sum(passage.won is False for passage in self.passages)

    @property
    def rounds(self) -> int:
        return sum(passage.rounds for passage in self.passages)

    @property
    def is_cleared(self) -> bool:
        return len(self.passages) > LAST_LEG and self.passages[-1].won is True

    @property
    def is_over(self) -> bool:
        return self.abandoned or self.is_cleared or self.lanterns <= 0

    @property
    def merit(self) -> tuple[bool, int, int, int, int]:
        """The better run has the greater: by a clear, then its tide, more wins, fewer losses and fewer rounds."""
        return self.is_cleared, self.expedition.tide_number, self.wins, -self.losses, -self.rounds

    @property
    def under_way(self) -> Crossing | None:
        """The crossing whose game has begun and not ended."""
        return self.sailed[-1][0] if self.passages and self.passages[-1].won is None and not self.abandoned else None

    @property
    def offer(self) -> list[Charm]:
        """The charms to choose from, if a choice is due."""
        if self.is_over or not (self.passages and self.passages[-1].won) or self.passages[-1].charm:
            return []
        return self.offer_at(self.sailed[-1][0])

    @property
    def choices(self) -> list[Crossing]:
        """The crossings to choose from, if a choice is due."""
        if self.is_over or self.under_way or self.offer:
            return []
        leg = self.expedition.chart[min(len(self.passages), LAST_LEG)]
        return [each for each in leg if each.is_last or not self.passages or self.sailed[-1][0].leads_to(each)]

    @property
    def game_key(self) -> str:
        """What the latest game's cards and its rival's moves are drawn by."""
        return f"{self.expedition.key}/game/{len(self.passages)}/{self.passages[-1].row}"

    def offer_at(self, crossing: Crossing) -> list[Charm]:
        """What a win there would offer now. Only the first is on show beforehand."""
        if crossing.is_last:
            return []
        held = self.charms
        return [charm for charm in self.expedition.charms_for(crossing) if charm not in held][:OFFERED]

    def twists_at(self, crossing: Crossing) -> tuple[Twist, ...]:
        return *self.expedition.kit.twists, *crossing.twists

    def new_game(self) -> Game:
        """The deal for the crossing under way. Each try at the last crossing has its own."""
        crossing = self.under_way
        assert crossing
        holdings = (Who.YOU, self.charms), (Who.RIVALS, crossing.rival_charms)
        given = (GivenCharms(who, tuple(charm.id for charm in charms)) for who, charms in holdings if charms)
        return Game(twisted_start((*self.twists_at(crossing), *given), 2, self.game_key, you=crossing.seat))

    def checked(self) -> "Run":
        """As far as its steps were allowed. A file may have been edited, or merged with another computer's."""
        run = Run(self.expedition)
        for number, passage in enumerate(self.passages):
            if len(run.passages) == number:
                run = run.sailing(passage.row)
            if len(run.passages) > number and passage.won is not None:
                run = run.ended(passage.won, passage.rounds).taking(passage.charm)
            if run.under_way or run.offer:
                break
        return replace(run, abandoned=self.abandoned and not run.is_over)

    def sailing(self, row: int) -> "Run":
        """Like `ended` and `taking`, it changes nothing if that step is not due. So none can happen twice."""
        is_due = any(crossing.row == row for crossing in self.choices)
        return replace(self, passages=(*self.passages, Passage(row))) if is_due else self

    def ended(self, won: bool, rounds: int = 0) -> "Run":
        return self._amended(replace(self.passages[-1], won=won, rounds=rounds)) if self.under_way else self

    def taking(self, charm: str) -> "Run":
        is_due = any(each.id == charm for each in self.offer)
        return self._amended(replace(self.passages[-1], charm=charm)) if is_due else self

    def _amended(self, latest: Passage) -> "Run":
        return replace(self, passages=(*self.passages[:-1], latest))
