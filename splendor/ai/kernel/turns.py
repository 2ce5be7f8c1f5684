"""Every way to play a whole turn: the action, the payment, the noble and the tokens given back."""

import cython

if not cython.compiled:
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.sizes import (
        BUY,
        EVERY_PLACE,
        FACE_DOWN,
        GEMS,
        GOLD,
        HAND,
        MAX_TURNS,
        NOBLE_SLOTS,
        PASS,
        RESERVE,
        SETTLE,
        SLOTS,
        TAKE,
        TOKENS,
    )

# What gaining one token of each kind adds to a turn's number.
ONE = [0x10000, 0x200000, 0x4000000, 0x80000000, 0x1000000000, 0x20000000000]
NO_CHANGE = 16 * (ONE[0] + ONE[1] + ONE[2] + ONE[3] + ONE[4] + ONE[5])
STANDING_STILL = NO_CHANGE + TAKE  # Gems taken and given straight back.
COLOURS_IN = [bin(colours).count("1") for colours in range(32)]


class Turns:
    def __init__(self) -> None:
        self.count = 0
        if not cython.compiled:
            self.turns = [0] * MAX_TURNS
            self.spare = [0] * TOKENS  # What could still be given back, or kept by paying gold.
        self.thorough = True
        self.visitors = 0  # A bit for each noble who would come after the action being listed.
        self.first_take = 0
        self.choosy = False  # Unless thorough: never keep a gem by paying gold, nor swap two away.
        self.reservable = EVERY_PLACE  # A bit for each place whose card may be reserved.

    def listed(self) -> list[int]:
        return [self.turns[index] for index in range(self.count)]

    def generate(self, position: Position, thorough: bool, give_up: int) -> None:
        """List the turns, each outcome once.

        Unless `thorough`, leave out the long tail: giving back gold, swapping three gems for three others, keeping
        two or more gems by paying gold, and making room for a reserve's gold with any gem but `give_up`.
        """
        seat = position.mover
        self.count = 0
        self.thorough = thorough
        if not position.acted:
            for slot in range(SLOTS):
                self._buy(position, slot, position.market[slot])
            for slot in range(HAND):
                self._buy(position, SLOTS + slot, position.hands[seat][slot])

        room = position.book.token_limit[seat] - position.tokens_held(seat)
        self.spare[:] = position.tokens[seat]
        self.visitors = 0 if position.visited else self._nobles_met(position, 0)
        if position.acted:
            self._give_back(NO_CHANGE + SETTLE, 0, -room)
            return
        self._takes(position, room)
        if position.may_reserve(seat):
            self._reserves(position, room, give_up)
        if self.count == 0:
            self._add(NO_CHANGE + PASS)

    def _buy(self, position: Position, place: int, card: int) -> None:
        if card == 0 or card >= FACE_DOWN:
            return
        seat = position.mover
        turn = NO_CHANGE + BUY + place
        in_hand = 1 if place >= SLOTS else 0
        gold = 0
        for gem in range(GEMS):
            price = max(position.book.cost[seat][in_hand][card][gem] - position.bonuses[seat][gem], 0)
            paid = min(price, position.tokens[seat][gem])
            self.spare[gem] = paid
            gold += price - paid
            turn -= paid * ONE[gem]
        gold_left = position.tokens[seat][GOLD] - gold
        if gold_left >= 0:
            self.visitors = self._nobles_met(position, position.book.gives[seat][card])
            self._keep(turn - gold * ONE[GOLD], 0, gold_left if self.thorough else min(gold_left, 1 - self.choosy))

    def _keep(self, turn: int, first: int, gold: int) -> None:
        self._add(turn)
        if gold == 0:
            return
        for gem in range(first, GEMS):
            if self.spare[gem]:
                self.spare[gem] -= 1
                self._keep(turn + ONE[gem] - ONE[GOLD], gem, gold - 1)
                self.spare[gem] += 1

    def _takes(self, position: Position, room: int) -> None:
        self.first_take = self.count
        stocked = 0
        for gem in range(GEMS):
            if position.supply[gem]:
                stocked |= 1 << gem
            if position.supply[gem] >= position.book.pile_for_pair[position.mover]:
                self._take(1 << gem, 2, room)
        colours = stocked
        while colours:  # Every subset of the stocked colours.
            if 3 <= COLOURS_IN[colours] <= position.book.colours_per_take[position.mover] or COLOURS_IN[stocked] < 3:
                self._take(colours, 1, room)
            colours = (colours - 1) & stocked

    def _take(self, colours: int, each: int, room: int) -> None:
        turn = NO_CHANGE + TAKE
        for gem in range(GEMS):
            taken = each * ((colours >> gem) & 1)
            self.spare[gem] += taken
            turn += taken * ONE[gem]
        self._give_back(turn, 0, each * COLOURS_IN[colours] - room)
        for gem in range(GEMS):
            self.spare[gem] -= each * ((colours >> gem) & 1)

    def _reserves(self, position: Position, room: int, give_up: int) -> None:
        gold = min(position.supply[GOLD], position.book.gold_per_reserve[position.mover])
        excess = gold - room
        self.spare[GOLD] += gold
        for place in range(SLOTS + 3):
            has_card = position.market[place] if place < SLOTS else position.decks[place - SLOTS]
            if has_card and (self.reservable >> place) & 1:
                turn = NO_CHANGE + RESERVE + place + gold * ONE[GOLD]
                if excess == 1 and not self.thorough and self.spare[give_up]:
                    self._add(turn - ONE[give_up])
                else:
                    self._give_back(turn, 0, excess)

    def _give_back(self, turn: int, first: int, excess: int) -> None:
        if excess <= 0:
            # Only a take that ends at the limit can repeat an outcome.
            if turn & 255 != TAKE or excess < 0 or self._is_new(turn):
                self._add(turn)
            return
        for token in range(first, TOKENS if self.thorough else GEMS):
            if self.spare[token]:
                self.spare[token] -= 1
                self._give_back(turn - ONE[token], token, excess - 1)
                self.spare[token] += 1

    def _is_new(self, turn: int) -> bool:
        if not self.thorough:
            lost = 0
            for gem in range(GEMS):
                lost += max(16 - ((turn >> (16 + 5 * gem)) & 31), 0)
            if lost > 2 - self.choosy:
                return False
        repeats = 0
        for index in range(self.first_take, self.count):
            repeats += self.turns[index] >> 16 == turn >> 16
        return repeats == 0

    def _nobles_met(self, position: Position, new_bonuses: int) -> int:
        seat = position.mover
        met = 0
        if position.bought[seat] + 1 < position.book.cards_for_noble[seat]:
            return met
        for slot in range(NOBLE_SLOTS):
            noble = position.nobles[slot]
            lacking = 0
            for gem in range(GEMS):
                owned = position.bonuses[seat][gem] + ((new_bonuses >> gem) & 1)
                lacking += owned < position.book.demand[seat][noble][gem]
            if noble and not lacking:
                met |= 1 << slot
        return met

    def _add(self, turn: int) -> None:
        if self.visitors == 0:
            self._append(turn)
            return
        for slot in range(NOBLE_SLOTS):
            if (self.visitors >> slot) & 1:
                self._append(turn + ((slot + 1) << 8))

    def _append(self, turn: int) -> None:
        if self.count < MAX_TURNS:
            self.turns[self.count] = turn
            self.count += 1
