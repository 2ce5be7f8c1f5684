"""What the network is told about each player: 96 facts, each the number of a row of weights.

The cards a player could buy lie in 16 lanes (12 in the market, 3 in the hand, 1 unused), and the loops over lanes
have no branches, so that a C compiler turns them into vector instructions. Few facts name a colour: "two tokens
short of a 4-point card" is learned once for all five. Every seat is described alike, and shares the same rows.

    facts     about                                                                         first row
    0-15      a card: its kind, tokens short, the worst colour, whether the supply has them     0
    16-31     a card: its kind, its price after bonuses, how much its bonus is wanted           6600
    32-47     a card: its points, turns to afford it, whether it wins or serves a noble         10032
    48-63     a card: which it is, turns to afford it, whether a rival gets there first         12202
    64-78     a colour: bonuses, tokens, supply, and who wants it (three facts each)            14552
    79-83     a noble: cards lacking, and the lead over the nearest rival                       16592
    84-92     points now and in reach, turn order, cards bought, tokens, gold, the round        16733
"""

import cython

if not cython.compiled:
    from splendor.ai.kernel.cards import BONUS, COST, DEMAND, KIND, POINTS
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.sizes import (
        FEATURES,
        GEMS,
        GOAL,
        GOLD,
        HAND,
        LANES,
        NOBLE_POINTS,
        NOBLE_SLOTS,
        SEATS,
        SLOTS,
    )

IN_HAND = [0] * SLOTS + [1] * (LANES - SLOTS)
# How much a bonus matters to a noble who lacks so many cards: 4 brings the noble at once.
CLOSENESS = [0, 4, 3, 3, 2, 2, 1, 1, 1, 1]


def least(a: int, b: int) -> int:
    return a if a < b else b


def most(a: int, b: int) -> int:
    return a if a > b else b


class Features:
    """Remembers the last position read, and works out again only what the next one changes."""

    def __init__(self) -> None:
        if not cython.compiled:
            self.rows = [[0] * FEATURES for _ in range(SEATS)]
            self.card = [[0] * LANES for _ in range(SEATS)]
            self.kind = [[0] * LANES for _ in range(SEATS)]
            self.points = [[0] * LANES for _ in range(SEATS)]
            self.bonus = [[0] * LANES for _ in range(SEATS)]
            self.cost = [[[0] * LANES for _ in range(GEMS)] for _ in range(SEATS)]
            self.need = [[[0] * LANES for _ in range(GEMS)] for _ in range(SEATS)]  # The cost after bonuses.
            self.use = [[0] * LANES for _ in range(SEATS)]  # What the card's bonus does for nobles and other cards.
            self.gain = [[0] * LANES for _ in range(SEATS)]  # Its points, with a noble's if it brings one.
            self.turns = [[0] * LANES for _ in range(SEATS)]  # Turns of taking before it can be bought, up to 4.
            self.time = [[0] * LANES for _ in range(SEATS)]  # The same, counting every player's turns.
            self.price, self.worth, self.rival_time = ([0] * LANES for _ in range(3))
            self.owned, self.held, self.piles, self.appeal = ([0] * GEMS for _ in range(4))
            self.want = [[0] * GEMS for _ in range(SEATS)]
            self.closeness = [[0] * GEMS for _ in range(SEATS)]
            self.lacking = [[0] * NOBLE_SLOTS for _ in range(SEATS)]
            self.suit = [0] * SEATS  # The bonuses and nobles that `lacking` and `closeness` were worked out for.
        for seat in range(SEATS):
            self.suit[seat] = -1
            for lane in range(LANES):
                self._place(seat, lane, 0)

    def read(self, position: Position) -> None:
        for seat in range(position.players):
            if self._lay_out(position, seat) | self._court(position, seat):
                self._plan(position, seat)
            self._reach(position, seat)
        for seat in range(position.players):
            self._race(position, seat)
            self._colours(position, seat)
            self._nobles(position, seat)
            self._standing(position, seat)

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
        self.kind[seat][lane] = KIND[card] * 2 + IN_HAND[lane]
        self.points[seat][lane] = POINTS[card]
        self.bonus[seat][lane] = BONUS[card]
        for gem in range(GEMS):
            self.cost[seat][gem][lane] = COST[card][gem]

    def _court(self, position: Position, seat: int) -> bool:
        """Bring the distance to each noble up to date, and say whether the bonuses or nobles changed."""
        suit = 0
        for gem in range(GEMS):
            suit = suit * 32 + position.bonuses[seat][gem]
        for slot in range(NOBLE_SLOTS):
            suit = suit * 16 + position.nobles[slot]
        if suit == self.suit[seat]:
            return False
        self.suit[seat] = suit
        for gem in range(GEMS):
            self.closeness[seat][gem] = 0
        for slot in range(NOBLE_SLOTS):
            noble = position.nobles[slot]
            lacking = 0
            for gem in range(GEMS):
                lacking += most(DEMAND[noble][gem] - position.bonuses[seat][gem], 0)
            self.lacking[seat][slot] = lacking
            for gem in range(GEMS):
                needed = DEMAND[noble][gem] > position.bonuses[seat][gem]
                self.closeness[seat][gem] = most(self.closeness[seat][gem], CLOSENESS[lacking] * needed)
        return True

    def _plan(self, position: Position, seat: int) -> None:
        """All that does not depend on tokens: prices, and which colours the cheap points are asking for."""
        for gem in range(GEMS):
            self.owned[gem] = position.bonuses[seat][gem]
        for lane in range(LANES):
            price = 0
            for gem in range(GEMS):
                need = most(self.cost[seat][gem][lane] - self.owned[gem], 0)
                self.need[seat][gem][lane] = need
                price += need
            self.price[lane] = price
            points = self.points[seat][lane]
            self.worth[lane] = most(2 * points + 4 - price, 0) * least(points, 1) * (1 + IN_HAND[lane])
        for gem in range(GEMS):
            total = 0
            for lane in range(LANES):
                total += self.worth[lane] * least(self.need[seat][gem][lane], 4)
            self.want[seat][gem] = (total >= 4) + (total >= 12) + (total >= 22) + (total >= 36) + (total >= 56)
            self.appeal[gem] = self.closeness[seat][gem] * 8 + self.want[seat][gem]
        for lane in range(LANES):
            appeal = 0
            for colour in range(GEMS):
                same = -1 if self.bonus[seat][lane] == colour else 0
                appeal += same & self.appeal[colour]
            self.use[seat][lane] = (appeal >> 3) * 6 + (appeal & 7)
            self.gain[seat][lane] = self.points[seat][lane] + NOBLE_POINTS * (appeal >> 5)
            self.rows[seat][16 + lane] = (
                6600 + self.kind[seat][lane] * 78 + least(self.price[lane], 12) * 6 + (appeal & 7)
            )

    def _reach(self, position: Position, seat: int) -> None:
        """How far the player's tokens are from each card."""
        for gem in range(GEMS):
            self.held[gem] = position.tokens[seat][gem]
            self.piles[gem] = position.supply[gem]
        gold = position.tokens[seat][GOLD]
        players = position.players
        wait = seat - position.mover + (players if seat < position.mover else 0)
        to_go = most(GOAL - position.points[seat], 1)
        for lane in range(LANES):
            missing = worst = blocked = 0
            for gem in range(GEMS):
                lack = most(self.need[seat][gem][lane] - self.held[gem], 0)
                missing += lack
                worst = most(worst, lack)
                blocked += most(lack - self.piles[gem], 0)
            missing = least(most(missing - gold, 0), 9)
            worst = least(most(worst - gold, 0), 4)
            blocked = least(most(blocked - gold, 0), 2)
            self.rows[seat][lane] = self.kind[seat][lane] * 150 + missing * 15 + worst * 3 + blocked
            turns = missing * 11 + 22
            turns = least(most(turns >> 5, worst) + least(blocked, 1), 4)  # Three gems a turn, one of a colour.
            self.turns[seat][lane] = turns
            self.time[seat][lane] = turns * players + wait
            use = most(self.use[seat][lane], 30 * least(self.gain[seat][lane] - to_go + 1, 1))
            # A lane with no known card has bonus -1, and takes the first 310 rows.
            use += (self.points[seat][lane] + least(self.bonus[seat][lane] + 1, 1)) * 310
            self.rows[seat][32 + lane] = 10032 + IN_HAND[lane] * 155 + turns * 31 + use

    def _race(self, position: Position, seat: int) -> None:
        for lane in range(LANES):
            self.rival_time[lane] = 99
        for rival in range(position.players):
            if rival != seat:
                for lane in range(LANES):
                    self.rival_time[lane] = least(self.rival_time[lane], self.time[rival][lane])
        players = position.players
        for lane in range(LANES):
            lead = self.rival_time[lane] - self.time[seat][lane]
            race = least(most(lead + players, 0), 1) + least(most(lead, 0), 1) + least(most(lead - players, 0), 1)
            race = most(race, 4 * IN_HAND[lane])
            self.rows[seat][48 + lane] = 12202 + self.card[seat][lane] * 25 + self.turns[seat][lane] * 5 + race

    def _colours(self, position: Position, seat: int) -> None:
        for gem in range(GEMS):
            owned = position.bonuses[seat][gem]
            held = position.tokens[seat][gem]
            want = self.want[seat][gem]
            coveted = 0
            for rival in range(position.players):
                coveted = most(coveted, self.want[rival][gem] * (rival != seat))
            self.rows[seat][64 + gem] = 14552 + gem * 48 + least(owned, 7) * 6 + least(held, 5)
            held = least(held, 4)
            self.rows[seat][69 + gem] = 14792 + least(owned, 5) * 150 + held * 30 + want * 5 + self.closeness[seat][gem]
            self.rows[seat][74 + gem] = 15692 + held * 180 + least(position.supply[gem], 4) * 36 + want * 6 + coveted

    def _nobles(self, position: Position, seat: int) -> None:
        for slot in range(NOBLE_SLOTS):
            if position.nobles[slot] == 0:
                self.rows[seat][79 + slot] = 16592
                continue
            nearest = 9
            for rival in range(position.players):
                nearest = least(nearest, self.lacking[rival][slot] + 9 * (rival == seat))
            lead = least(most(nearest - self.lacking[seat][slot] + 3, 0), 6)
            three_colours = position.nobles[slot] > 5
            self.rows[seat][79 + slot] = 16593 + three_colours * 70 + self.lacking[seat][slot] * 7 + lead

    def _standing(self, position: Position, seat: int) -> None:
        now = 0
        soon = 0
        for lane in range(LANES):
            gain = self.gain[seat][lane]
            now = most(now, gain - 16 * self.turns[seat][lane])
            soon = most(soon, gain - 16 * most(self.turns[seat][lane] - 1, 0))
        leader = 1 if seat == 0 else 0
        for rival in range(position.players):
            if rival != seat and position.points[rival] > position.points[leader]:
                leader = rival
        points = position.points[seat]
        order = 2 * (seat < position.mover) + (seat == position.mover)
        lead = least(most(points - position.points[leader] + 8, 0), 16)
        fewer = least(most(position.bought[leader] - position.bought[seat] + 1, 0), 2)
        hand = position.hand_size(seat)
        held = least(position.tokens_held(seat), 10)
        late = least(most(points, position.points[leader]) // 4, 3)
        last_round = position.points[leader] >= GOAL
        self.rows[seat][84] = 16733 + least(points, 22) * 3 + order
        self.rows[seat][85] = 16802 + (least(points + now, 22) * 3 + order) * 2 + last_round
        self.rows[seat][86] = 16940 + least(points + soon, 22) * 3 + order
        self.rows[seat][87] = 17009 + (lead * 3 + fewer) * 4 + late
        self.rows[seat][88] = 17213 + least(position.bought[seat], 24) * 8 + least(points >> 1, 7)
        self.rows[seat][89] = 17413 + (held * 6 + position.tokens[seat][GOLD]) * 4 + hand
        self.rows[seat][90] = 17677 + (position.supply[GOLD] * 4 + hand) * 4 + late
        self.rows[seat][91] = 17773 + least(position.round, 39) * 4 + seat
        # Once a rival has reached the goal, all that matters is whether the best buy would pass them.
        lead = least(most(points + now * (order != 2) - position.points[leader] + 4, 0), 8)
        self.rows[seat][92] = 17933 + ((lead * 3 + fewer) * 3 + order) * 5 + late + last_round
