"""How far each player is from every card and noble: the measurements that features.py turns into facts.

The cards a player could buy lie in 16 lanes (12 in the market and 4 in the hand), and the loops over lanes
have no branches, so that a C compiler turns them into vector instructions.
"""

import cython

if not cython.compiled:
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.rulebook import Rulebook
    from splendor.ai.kernel.sizes import GEMS, GOLD, HAND, LANES, NOBLE_SLOTS, SEATS, SLOTS, TOKENS
    from splendor.ai.kernel.vectors import least, most

IN_HAND = [0] * SLOTS + [1] * (LANES - SLOTS)
LANE = list(range(LANES))
# How much a bonus matters to a noble who lacks so many cards: 4 brings the noble at once.
CLOSENESS = [0, 4, 3, 3, 2, 2, 1, 1, 1, 1]


def _by_seat(length: int) -> list[list[int]]:
    return [[0] * length for _ in range(SEATS)]


class Prospects:
    """Remembers the last position measured, and works out again only what the next one changes."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.courted = False  # Some seat's distance to the nobles has changed. Whoever acts on that clears it.
        if not cython.compiled:
            self.card, self.face, self.points, self.bonus = (_by_seat(LANES) for _ in range(4))
            self.known = _by_seat(LANES)  # All ones, as a mask, where a card lies face up.
            self.cost = [[[0] * LANES for _ in range(GEMS)] for _ in range(SEATS)]
            self.need = [[[0] * LANES for _ in range(GEMS)] for _ in range(SEATS)]  # The cost after bonuses.
            self.price = _by_seat(LANES)
            self.deepest = _by_seat(LANES)  # The greatest need of one colour, times 4, plus that colour's `offer`.
            self.appeal = _by_seat(LANES)  # The `closeness` of the card's bonus, times 8, plus its `want`.
            self.gain = _by_seat(LANES)  # Its points, with a noble's if it brings one.
            self.missing, self.worst, self.blocked = (_by_seat(LANES) for _ in range(3))
            self.turns = _by_seat(LANES)  # Turns of taking before it can be bought, up to 4.
            self.time = _by_seat(LANES)  # The same, counting every player's turns.
            self.by_another = _by_seat(LANES)  # Turns of taking if the most helpful other card is bought first.
            self.want = _by_seat(GEMS)  # How much the cheap points are asking for a colour, up to 5.
            self.closeness = _by_seat(GEMS)
            self.visit = _by_seat(GEMS)  # The points of the noble that one more such bonus brings.
            self.offer = _by_seat(GEMS)  # How many cheap cards give this bonus, up to 3.
            self.lacking = _by_seat(NOBLE_SLOTS)
            self.two_cards = _by_seat(4)  # The most that two cards bring, with 0 to 3 turns of taking.
            self.finish = [0] * SEATS  # Turns to the goal by one card or two, up to 7.
            self.to_go = [0] * SEATS
            self.suit = [0] * SEATS  # The bonuses, nobles and points that `_court` last saw.
            self.purse = [0] * SEATS  # The tokens that `_pair` last saw.
            self.worth, self.free_turns, self.quickest = ([0] * LANES for _ in range(3))
            self.after_tokens, self.gives = ([[0] * LANES for _ in range(GEMS)] for _ in range(2))
            self.best_pair = [[0] * LANES for _ in range(4)]
            self.owned, self.held, self.piles, self.colour_appeal = ([0] * GEMS for _ in range(4))
        for seat in range(SEATS):
            self.suit[seat] = -1
            for lane in range(LANES):
                self._place(seat, lane, 0)

    def measure(self, position: Position, seat: int) -> bool:
        """Returns whether anything changed that does not depend on tokens."""
        replanned = self._lay_out(position, seat) | self._court(position, seat)
        if replanned:
            self._plan(position, seat)
        self._reach(position, seat)
        purse = 0
        for token in range(TOKENS):
            purse = purse * 16 + position.tokens[seat][token]
        if replanned or purse != self.purse[seat]:
            self.purse[seat] = purse
            self._pair(position, seat)
        return replanned

    def temptation(self, position: Position, lane: int) -> int:
        """How likely a card is to be the mover's best reserve. The weights are a fit to the network's own choices."""
        me, threat = position.mover, -9000
        if not self.known[me][lane]:
            return -20000
        for seat in range(position.players):
            if seat != me:
                gain = self.gain[seat][lane]
                theirs = 154 * gain - 42 * self.price[seat][lane] - 37 * (self.deepest[seat][lane] >> 2)
                theirs -= 40 * self.missing[seat][lane] + 19 * self.worst[seat][lane] + 24 * self.turns[seat][lane]
                theirs += 31 * (self.appeal[seat][lane] & 7) + 14 * (self.appeal[seat][lane] >> 3)
                threat = max(threat, theirs + 500 * (gain >= self.to_go[seat] and self.turns[seat][lane] == 0))
        mine = 66 * self.gain[me][lane] - 22 * self.price[me][lane] - 11 * (self.deepest[me][lane] >> 2)
        mine -= 34 * self.missing[me][lane] + 54 * self.worst[me][lane] - 62 * self.turns[me][lane]
        return threat + mine + 17 * (self.appeal[me][lane] & 7) + 12 * (self.appeal[me][lane] >> 3)

    def _lay_out(self, position: Position, seat: int) -> bool:
        """Bring the lanes up to date, and say whether any changed."""
        differs = 0
        for lane in range(SLOTS):
            differs |= self.card[seat][lane] ^ position.market[lane]
        if differs:
            for lane in range(SLOTS):
                if self.card[seat][lane] != position.market[lane]:
                    self._place(seat, lane, position.market[lane])
        for lane in range(HAND):
            if self.card[seat][SLOTS + lane] != position.hands[seat][lane]:
                self._place(seat, SLOTS + lane, position.hands[seat][lane])
                differs = 1
        return differs != 0

    def _place(self, seat: int, lane: int, card: int) -> None:
        self.card[seat][lane] = card
        self.known[seat][lane] = -1 if self.book.bonus[card] >= 0 else 0
        self.face[seat][lane] = least(self.book.points[seat][card], 5) * 2 + IN_HAND[lane]
        self.points[seat][lane] = self.book.points[seat][card]
        self.bonus[seat][lane] = self.book.bonus[card]
        for gem in range(GEMS):
            self.cost[seat][gem][lane] = self.book.cost[seat][IN_HAND[lane]][card][gem]

    def _court(self, position: Position, seat: int) -> bool:
        """Bring the distance to each noble up to date, and say whether the bonuses, nobles or points changed."""
        suit = least(position.points[seat], 63)
        for gem in range(GEMS):
            suit = suit * 128 + position.bonuses[seat][gem]
        for slot in range(NOBLE_SLOTS):
            suit = suit * 16 + position.nobles[slot]
        if suit == self.suit[seat]:
            return False
        self.suit[seat] = suit
        self.courted = True
        self.to_go[seat] = most(self.book.goal - position.points[seat], -4)
        for gem in range(GEMS):
            self.closeness[seat][gem] = self.visit[seat][gem] = 0
        for slot in range(NOBLE_SLOTS):
            noble = position.nobles[slot]
            lacking = 0
            for gem in range(GEMS):
                lacking += most(self.book.demand[seat][noble][gem] - position.bonuses[seat][gem], 0)
            self.lacking[seat][slot] = lacking = least(lacking, 9)
            for gem in range(GEMS):
                if self.book.demand[seat][noble][gem] > position.bonuses[seat][gem]:
                    self.closeness[seat][gem] = most(self.closeness[seat][gem], CLOSENESS[lacking])
                    self.visit[seat][gem] = most(self.visit[seat][gem], self.book.worth[seat][noble] * (lacking == 1))
        if self.book.row_points[seat]:
            self._next_row(position, seat)
        return True

    def _next_row(self, position: Position, seat: int) -> None:
        """A row of five colours that scores is told to the network as a noble would be."""
        colours, lacking = position.row_lacks(seat), 0
        for gem in range(GEMS):
            lacking += (colours >> gem) & 1
        for gem in range(GEMS):
            if (colours >> gem) & 1:
                self.closeness[seat][gem] = most(self.closeness[seat][gem], CLOSENESS[lacking])
                self.visit[seat][gem] += self.book.row_points[seat] * (lacking == 1)

    def _plan(self, position: Position, seat: int) -> None:
        """All that does not depend on tokens: prices, the colours that cheap points ask for, and those on offer."""
        for gem in range(GEMS):
            self.owned[gem] = position.bonuses[seat][gem]
        for lane in range(LANES):
            price = 0
            for gem in range(GEMS):
                need = most(self.cost[seat][gem][lane] - self.owned[gem], 0)
                self.need[seat][gem][lane] = need
                price += need
            self.price[seat][lane] = price
            points = self.points[seat][lane]
            self.worth[lane] = most(2 * points + 4 - price, 0) * least(points, 1) * (1 + IN_HAND[lane])
        for colour in range(GEMS):
            total = cheap = 0
            for lane in range(LANES):
                total += self.worth[lane] * least(self.need[seat][colour][lane], 4)
                cheap += (self.bonus[seat][lane] == colour) & (self.price[seat][lane] <= 5)
            self.want[seat][colour] = (total >= 4) + (total >= 12) + (total >= 22) + (total >= 36) + (total >= 56)
            self.offer[seat][colour] = least(cheap, 3)
            self.colour_appeal[colour] = (
                self.visit[seat][colour] * 64 + self.closeness[seat][colour] * 8 + self.want[seat][colour]
            )
        for gem in range(GEMS):
            self.owned[gem] = self.offer[seat][gem]  # A copy that the compiler can see no lane overwrites.
        for lane in range(LANES):
            appeal = deepest = 0
            for colour in range(GEMS):
                same = -1 if self.bonus[seat][lane] == colour else 0
                appeal += same & self.colour_appeal[colour]
                deepest = most(deepest, least(self.need[seat][colour][lane], 7) * 4 + self.owned[colour])
            self.appeal[seat][lane] = appeal & 63
            self.deepest[seat][lane] = deepest
            self.gain[seat][lane] = self.points[seat][lane] + (appeal >> 6)

    def _reach(self, position: Position, seat: int) -> None:
        """How far the player's tokens are from each card."""
        for gem in range(GEMS):
            self.held[gem] = position.tokens[seat][gem]
            self.piles[gem] = position.supply[gem]
        gold = position.tokens[seat][GOLD]
        players, limit, pace = position.players, self.book.token_limit[seat], self._pace(seat)
        wait = seat - position.mover + (players if seat < position.mover else 0)
        for lane in range(LANES):
            missing = worst = blocked = 0
            for gem in range(GEMS):
                lack = most(self.need[seat][gem][lane] - self.held[gem], 0)
                missing += lack
                worst = most(worst, lack)
                blocked += most(lack - self.piles[gem], 0)
            self.missing[seat][lane] = missing = least(most(missing - gold, 0), 9)
            self.worst[seat][lane] = worst = least(most(worst - gold, 0), 4)
            self.blocked[seat][lane] = blocked = least(most(blocked - gold, 0), 2)
            turns = missing * pace + 32 - pace
            turns = most(turns >> 5, worst) | (~self.known[seat][lane] & 4)  # One of a colour a turn.
            turns = most(turns, 4 if self.price[seat][lane] > limit else 0)  # No purse could hold its price.
            self.free_turns[lane] = turns
            self.turns[seat][lane] = turns = least(turns + least(blocked, 1), 4)
            self.time[seat][lane] = turns * players + wait

    def _pace(self, seat: int) -> int:
        """The 32nds of a turn that a gem takes to gather."""
        return 11 if self.book.colours_per_take[seat] == 3 else 8

    def _pair(self, position: Position, seat: int) -> None:
        """Plans of two cards, the first of which cheapens the second. The supply is taken to hold out."""
        to_go = self.to_go[seat]
        for lane in range(LANES):
            self.by_another[seat][lane] = 9
            self.quickest[lane] = self.free_turns[lane] + 1 + 8 * (self.gain[seat][lane] < to_go)
            for takes in range(4):
                self.best_pair[takes][lane] = 0
        for gem in range(GEMS):
            held, colour = position.tokens[seat][gem], LANE[gem]
            for lane in range(LANES):
                self.after_tokens[gem][lane] = self.need[seat][gem][lane] - held
                self.gives[gem][lane] = self.bonus[seat][lane] == colour
        for first in range(LANES):
            if self.free_turns[first] <= 2:
                self._follow(position, seat, first)
        finish = 7
        for lane in range(LANES):
            finish = least(finish, self.quickest[lane])
        self.finish[seat] = finish * (to_go > 0)
        for takes in range(4):
            best = 0
            for lane in range(LANES):
                best = most(best, self.best_pair[takes][lane])
            self.two_cards[seat][takes] = best

    def _follow(self, position: Position, seat: int, first: int) -> None:
        """Try every card as the second, after the one in lane `first`."""
        gold, to_go, itself = position.tokens[seat][GOLD], self.to_go[seat], LANE[first]
        gain, bonus, floor = self.gain[seat][first], self.bonus[seat][first], self.free_turns[first]
        pace = self._pace(seat)
        for lane in range(LANES):
            missing = worst = 0
            for gem in range(GEMS):
                lack = most(self.need[seat][gem][lane] - self.gives[gem][first], 0)
                lack = most(lack + self.after_tokens[gem][first], 0)
                missing += lack
                worst = most(worst, lack)
            turns = (missing - gold) * pace + 32 - pace
            ruled_out = -1 if LANE[lane] == itself else 0
            ruled_out |= ~self.known[seat][lane]
            turns = most(most(turns >> 5, worst - gold), most(floor, ruled_out & 9))
            same = -1 if self.bonus[seat][lane] == bonus else 0  # Then a noble must not be counted twice.
            total = gain + most(self.points[seat][lane], ~same & self.gain[seat][lane])
            self.by_another[seat][lane] = least(self.by_another[seat][lane], turns)
            self.quickest[lane] = least(self.quickest[lane], turns + 2 + 8 * (total < to_go))
            total -= 64 * turns
            self.best_pair[0][lane] = most(self.best_pair[0][lane], total)
            self.best_pair[1][lane] = most(self.best_pair[1][lane], total + least(64 * turns, 64))
            self.best_pair[2][lane] = most(self.best_pair[2][lane], total + least(64 * turns, 128))
            self.best_pair[3][lane] = most(self.best_pair[3][lane], total + least(64 * turns, 192))
