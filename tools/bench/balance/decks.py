"""How each deck plays, with one pass of the network a move in every seat: python -m tools.bench.balance.decks"""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean, stdev

from tqdm import trange

from splendor.ai.kernel.sizes import PASS, RESERVE, SLOTS
from splendor.ai.weights import shipped_weights
from splendor.content.decks import DECK_NAMES, deck_named
from splendor.engine.deal import shuffled
from splendor.engine.pieces import COLOURS, Card
from splendor.engine.rules import USUAL_GOAL, Rules
from tools.bench.kernel_games import KernelGame

GAMES = {2: 10_000, 3: 6_000, 4: 6_000}
FIRST_SEED = 7_000_000


def pattern(card: Card) -> str:
    """Its level, its points, and its cost from its own colour on round the wheel."""
    cost = "".join(str(card.cost[COLOURS[(card.bonus + step) % len(COLOURS)]]) for step in range(len(COLOURS)))
    return f"{card.level} | {card.points} | {cost}"


@dataclass
class Tally:
    rules: Rules
    players: int
    rounds: list[int] = field(default_factory=list)
    winners: list[tuple[int, int]] = field(default_factory=list)  # How many cards and nobles each had.
    seat_wins: dict[int, float] = field(default_factory=dict)
    seen: Counter[int] = field(default_factory=Counter)
    buyers: dict[int, list[float]] = field(default_factory=dict)  # Each buyer's share of the win, by card.
    visits: Counter[int] = field(default_factory=Counter)
    with_a_pass: int = 0
    unfinished: int = 0

    def play(self, seed: int) -> None:
        game = KernelGame(
            shuffled(self.rules, self.players, seed), [shipped_weights(self.players)] * self.players, seed
        )
        position, passed = game.position, False
        bought: dict[int, int] = {}
        nobles = [0] * self.players
        for turn, _ in game.turns():
            action, visitor, seat = turn & 255, (turn >> 8) & 255, position.mover
            passed |= action == PASS
            if action < RESERVE:
                bought[position.market[action] if action < SLOTS else position.hands[seat][action - SLOTS]] = seat
            if visitor:
                nobles[seat] += 1
                self.visits[position.nobles[visitor - 1]] += 1
        shares = game.shares()
        self.with_a_pass += passed
        self.unfinished += not position.is_over()
        self.rounds.append(position.round - 1)
        unseen = position.unseen
        self.seen.update(card.id for card in self.rules.deck.cards if not unseen[card.id])
        for card, seat in bought.items():
            self.buyers.setdefault(card, []).append(shares[seat])
        for seat, share in enumerate(shares):
            self.seat_wins[seat] = self.seat_wins.get(seat, 0) + share
            if share:
                self.winners.append((position.bought[seat], nobles[seat]))

    def patterns(self) -> dict[str, tuple[float, float]]:
        """For each, how often it is bought once seen, and how often its buyer wins."""
        alike: dict[str, list[int]] = {}
        for card in self.rules.deck.cards:
            alike.setdefault(pattern(card), []).append(card.id)
        found = {}
        for name, cards in alike.items():
            shares = [share for card in cards for share in self.buyers.get(card, ())]
            found[name] = 100 * len(shares) / sum(self.seen[card] for card in cards), 100 * fmean(shares or [0])
        return found

    def figures(self) -> dict[str, str]:
        games, visits = len(self.rounds), self.visits.total()
        bought, wins = zip(*self.patterns().values(), strict=True)
        return {
            "Rounds": f"{fmean(self.rounds):.1f}",
            "Their deviation": f"{stdev(self.rounds):.1f}",
            "Wins by seat, %": ", ".join(f"{100 * won / games:.1f}" for won in self.seat_wins.values()),
            "A pattern is bought once seen, %": f"{min(bought):.0f}-{max(bought):.0f}",
            "Its buyer wins, %": f"{min(wins):.0f}-{max(wins):.0f}",
            "Nobles a game": f"{visits / games:.2f}",
            "One noble's share, %": "-".join(f"{100 * end(self.visits.values()) / visits:.0f}" for end in (min, max)),
            "The winner's cards": f"{fmean(cards for cards, _ in self.winners):.1f}",
            "Wins with 12 cards or fewer and no noble, %": self._share_of_wins(range(13), with_noble=False),
            "Wins with 15 or more and a noble, %": self._share_of_wins(range(15, 91), with_noble=True),
            "Games with a forced pass, %": f"{100 * self.with_a_pass / games:.2f}",
            "Unfinished at round 100": str(self.unfinished),
        }

    def _share_of_wins(self, owned: range, *, with_noble: bool) -> str:
        return f"{100 * fmean(cards in owned and bool(nobles) == with_noble for cards, nobles in self.winners):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", type=float, default=1.0, help="of the usual number of games")
    part = parser.parse_args().part
    for name in DECK_NAMES:
        tallies = [Tally(Rules.standard(deck_named(name), players, USUAL_GOAL), players) for players in GAMES]
        for tally in tallies:
            for number in trange(round(GAMES[tally.players] * part), unit="game", leave=False, mininterval=5):
                tally.play(FIRST_SEED + number)
        figures, patterns = [tally.figures() for tally in tallies], [tally.patterns() for tally in tallies]
        print(f"\n{name}, for 2 / 3 / 4 players")
        for row in figures[0]:
            print(f"| {row} | {' / '.join(table[row] for table in figures)} |")
        for row in patterns[0]:
            columns = (" / ".join(f"{table[row][column]:.0f}" for table in patterns) for column in (0, 1))
            print(f"| {row} | {' | '.join(columns)} |", flush=True)


if __name__ == "__main__":
    main()
