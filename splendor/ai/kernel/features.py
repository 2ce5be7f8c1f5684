"""What the network is told about each player: up to 192 facts, each the number of a row of weights.

No fact names a card, a noble or a colour, and a score is told as its distance to the goal. So "two tokens short of a
4-point card" is learned once, and holds for any deck and goal. Every seat is described alike, with the same rows.
layout.py lists the kinds of fact. Facts 0 to 79 are five about each card, 80 to 99 four about each colour, 100 to
109 two about each noble, and 110 to 123 are about the player. The rest are in rare_facts.py.
"""

import cython

if not cython.compiled:
    from splendor.ai.kernel import layout
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.prospects import Prospects
    from splendor.ai.kernel.rare_facts import RareFacts
    from splendor.ai.kernel.rulebook import Rulebook
    from splendor.ai.kernel.sizes import FACE_DOWN, FEATURES, GEMS, GOLD, LANES, NOBLE_SLOTS, SEATS, SLOTS
    from splendor.ai.kernel.vectors import least, most


class Features:
    def __init__(self, book: Rulebook) -> None:
        self.seen = Prospects(book)
        self.rare = RareFacts(book, self.seen)
        if not cython.compiled:
            self.rows = [[0] * FEATURES for _ in range(SEATS)]
            self.rival_time = [0] * LANES
            self.soonest = [0] * (GEMS + 1)  # Turns to the first card with no bonus, then with each.
            self.facts = [[0] * LANES for _ in range(3)]

    def read(self, position: Position) -> None:
        for seat in range(position.players):
            self.measure(position, seat)
        for seat in range(position.players):
            leader = self._best_rival(position, seat)
            late = 3 - least(most(least(self.seen.to_go[seat], self.seen.to_go[leader]), 0) >> 2, 3)
            self._cards(position, seat)
            self._colours(position, seat, late)
            if self.seen.courted:
                self._nobles(position, seat)
            self._race(position, seat, leader, late)
            self._means(position, seat, leader, late)
            self.rare.means(position, seat, late, self.rows[seat])
        self.seen.courted = False

    def measure(self, position: Position, seat: int) -> None:
        if self.seen.measure(position, seat):
            self._plans(position, seat)
            self.rare.pieces(position, seat, self.rows[seat])

    def _plans(self, position: Position, seat: int) -> None:
        """The facts that no token changes."""
        to_go, price_row, worth_row = self.seen.to_go[seat], layout.CARD_PRICE, layout.CARD_WORTH
        stage = least(most(to_go, 0) >> 2, 4)
        for lane in range(LANES):
            face, price = self.seen.face[seat][lane], least(self.seen.price[seat][lane], 12)
            self.rows[seat][48 + lane] = self.seen.known[seat][lane] & (
                price_row + (face * 13 + price) * 32 + self.seen.deepest[seat][lane]
            )
            self.rows[seat][64 + lane] = self.seen.known[seat][lane] & (
                worth_row + ((face * 7 + (price >> 1)) * 6 + (self.seen.appeal[seat][lane] & 7)) * 5 + stage
            )
        for lane in range(LANES):
            if self.seen.card[seat][lane] >= FACE_DOWN:
                face = (self.seen.card[seat][lane] - FACE_DOWN) * 2 + (lane >= SLOTS)
                self.rows[seat][64 + lane] = layout.FACE_DOWN_CARD + face * 5 + stage
        for slot in range(NOBLE_SLOTS):
            noble = position.nobles[slot]
            offered = 0
            for gem in range(GEMS):
                lacking = most(position.book.demand[seat][noble][gem] - position.bonuses[seat][gem], 0)
                offered += least(lacking, self.seen.offer[seat][gem])
            left = least(most(to_go - position.book.worth[seat][noble] + 3, 0) >> 2, 3)
            row = layout.NOBLE_OFFERED + (self.seen.lacking[seat][slot] * 7 + least(offered, 6)) * 4 + left
            self.rows[seat][105 + slot] = row if noble else 0

    def _cards(self, position: Position, seat: int) -> None:
        for lane in range(LANES):
            self.rival_time[lane] = 99
        for rival in range(position.players):
            if rival != seat:
                for lane in range(LANES):
                    self.rival_time[lane] = least(self.rival_time[lane], self.seen.time[rival][lane])
        players, to_go = position.players, self.seen.to_go[seat]
        reach_row, use_row, race_row = layout.CARD_REACH, layout.CARD_USE, layout.CARD_RACE
        for lane in range(LANES):
            face, turns = self.seen.face[seat][lane], self.seen.turns[seat][lane]
            price = self.seen.price[seat][lane]
            price = least(most(price - 2, 0), 1) + least(most(price - 5, 0), 1) + least(most(price - 8, 0), 1)
            row = (face * 4 + price) * 150 + self.seen.missing[seat][lane] * 15 + self.seen.worst[seat][lane] * 3
            self.facts[0][lane] = reach_row + row + self.seen.blocked[seat][lane]
            appeal = self.seen.appeal[seat][lane]
            self.facts[1][lane] = use_row + (face * 5 + turns) * 30 + (appeal >> 3) * 6 + (appeal & 7)

            lead = self.rival_time[lane] - self.seen.time[seat][lane]
            race = least(most(lead + players, 0), 1) + least(most(lead, 0), 1) + least(most(lead - players, 0), 1)
            race = most(race, 4 * (face & 1))
            left = most(to_go - self.seen.gain[seat][lane], 0)
            left = least(left, 5) + least(most(left - 6, 0), 1) + least(most(left - 9, 0), 1)
            detour = least(most(self.seen.by_another[seat][lane] - turns, 0), 2)
            row = (least(self.seen.gain[seat][lane], 6) * 8 + left) * 75 + turns * 15 + race * 3
            self.facts[2][lane] = race_row + row + detour
        for kind in range(3):
            for lane in range(LANES):
                self.rows[seat][kind * LANES + lane] = self.seen.known[seat][lane] & self.facts[kind][lane]

    def _colours(self, position: Position, seat: int, late: int) -> None:
        for gem in range(GEMS + 1):
            self.soonest[gem] = 5
        for lane in range(LANES):
            gem = self.seen.bonus[seat][lane] + 1
            self.soonest[gem] = least(self.soonest[gem], self.seen.turns[seat][lane])
        for gem in range(GEMS):
            owned, held = position.bonuses[seat][gem], position.tokens[seat][gem]
            want, closeness = self.seen.want[seat][gem], self.seen.closeness[seat][gem]
            coveted = 0
            for rival in range(position.players):
                coveted = most(coveted, self.seen.want[rival][gem] * (rival != seat))
            soonest = self.soonest[gem + 1]
            self.rows[seat][80 + gem] = layout.COLOUR_OWNED + (least(owned, 7) * 6 + least(held, 5)) * 4 + late
            held = least(held, 4)
            self.rows[seat][85 + gem] = layout.COLOUR_WANTED + (least(owned, 5) * 5 + held) * 30 + want * 5 + closeness
            held = held * 5 + least(position.supply[gem], 4)
            self.rows[seat][90 + gem] = layout.COLOUR_CONTESTED + held * 36 + want * 6 + coveted
            want = want * 5 + closeness
            self.rows[seat][95 + gem] = layout.COLOUR_OFFERED + (want * 6 + soonest) * 4 + self.seen.offer[seat][gem]

    def _nobles(self, position: Position, seat: int) -> None:
        for slot in range(NOBLE_SLOTS):
            noble = position.nobles[slot]
            if noble == 0:
                self.rows[seat][100 + slot] = 0
                continue
            nearest = 9
            for rival in range(position.players):
                nearest = least(nearest, self.seen.lacking[rival][slot] + 9 * (rival == seat))
            worst = 0
            for gem in range(GEMS):
                worst = most(worst, position.book.demand[seat][noble][gem] - position.bonuses[seat][gem])
            lead = least(most(nearest - self.seen.lacking[seat][slot] + 3, 0), 6)
            row = (self.seen.lacking[seat][slot] * 7 + lead) * 5 + least(worst, 4)
            worth = (position.book.worth[seat][noble] > 3) + (position.book.worth[seat][noble] > 5)
            self.rows[seat][100 + slot] = layout.NOBLE_RACE + row * 3 + worth

    def _race(self, position: Position, seat: int, leader: int, late: int) -> None:
        """The player's way to the goal, beside the rivals'."""
        now = soon = 0
        for lane in range(LANES):
            gain = self.seen.gain[seat][lane]
            now = most(now, gain - 32 * self.seen.turns[seat][lane])
            soon = most(soon, gain - 32 * most(self.seen.turns[seat][lane] - 1, 0))
        to_go = self.seen.to_go[seat] + 4
        order = 2 * (seat < position.mover) + (seat == position.mover)
        last_round = self.seen.to_go[leader] <= 0 or position.round >= position.book.round_limit
        self.rows[seat][110] = layout.TO_GO + (to_go * 3 + order) * 4 + seat
        self.rows[seat][111] = layout.TO_GO_NOW + (most(to_go - now, 0) * 3 + order) * 2 + last_round
        self.rows[seat][112] = layout.TO_GO_SOON + most(to_go - soon, 0) * 3 + order
        for takes in range(4):
            gain = self.seen.two_cards[seat][takes]
            self.rows[seat][113 + takes] = layout.TO_GO_IN_TWO + (takes * 26 + most(to_go - gain, 0)) * 3 + order

        rivals = 8
        for rival in range(position.players):
            if rival != seat:
                rivals = least(rivals, self.seen.finish[rival] + (rival < position.mover))
        lead = position.points[seat] - position.points[leader]
        ahead = least(most(lead + 1, 0), 2)
        finish = (self.seen.finish[seat] + (seat < position.mover)) * 9 + rivals
        self.rows[seat][117] = layout.FINISH + (finish * 3 + ahead) * 3 + order
        fewer = least(most(position.bought[leader] - position.bought[seat] + 1, 0), 2)
        self.rows[seat][118] = layout.LEAD + (least(most(lead + 8, 0), 16) * 3 + fewer) * 4 + late
        # In the last round, all that matters is whether the best buy would pass the leader.
        lead = least(most(lead + now * (order != 2) + 4, 0), 8)
        self.rows[seat][119] = layout.LAST_WORD + ((lead * 3 + fewer) * 3 + order) * 5 + (4 if last_round else late)

    def _means(self, position: Position, seat: int, leader: int, late: int) -> None:
        # The hand is told by the room left in it, which is what matters under any limit.
        hand = most(position.hand_size(seat) + 3 - position.book.hand_limit[seat], 0)
        held = least(position.tokens_held(seat), 10) * 6 + least(position.tokens[seat][GOLD], 5)
        self.rows[seat][120] = (
            layout.ENGINE + least(position.bought[seat], 24) * 13 + ((self.seen.to_go[seat] + 4) >> 1)
        )
        self.rows[seat][121] = layout.PURSE + held * 4 + hand
        self.rows[seat][122] = layout.GOLD_LEFT + (least(position.supply[GOLD], 5) * 4 + hand) * 4 + late
        left = position.book.round_limit - position.round
        lead = least(most(position.points[seat] - position.points[leader] + 8, 0), 16)
        row = layout.ROUNDS_LEFT + (left * 17 + lead) * 2 + (seat < position.mover)
        self.rows[seat][123] = row if 0 <= left < 16 else 0

    def _best_rival(self, position: Position, seat: int) -> int:
        leader = 1 if seat == 0 else 0
        for rival in range(position.players):
            if rival != seat and position.points[rival] > position.points[leader]:
                leader = rival
        return leader
