"""A position between turns, small enough to copy millions of times a second.

A whole turn is one integer: the action in bits 0 to 7, the visiting noble's slot plus one in bits 8 to 15, and from
bit 16 five bits for each kind of token, holding the mover's net change plus 16.
"""

import cython

if not cython.compiled:
    from splendor.ai.kernel.rulebook import FIRST_OF_LEVEL, Rulebook
    from splendor.ai.kernel.sizes import (
        FACE_DOWN,
        GEMS,
        HAND,
        NOBLE_SLOTS,
        PASS,
        POINT,
        RESERVE,
        SEATS,
        SLOTS,
        TAKE,
        TOKENS,
    )

LOW_32 = 0xFFFFFFFF


class Position:
    """Unless the book has the decks' order, a card that leaves one lies face down until `reveal` draws it."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.players = book.players
        self.mover = 0
        self.round = 1
        self.passes = 0
        # In the middle of a turn: whether the action is done, and whether the nobles have been dealt with.
        self.acted = False
        self.visited = False
        if not cython.compiled:
            self.supply = [0] * TOKENS
            self.market = [0] * SLOTS
            self.decks = [0] * 3
            self.nobles = [0] * NOBLE_SLOTS
            self.tokens = [[0] * TOKENS for _ in range(SEATS)]
            self.bonuses = [[0] * GEMS for _ in range(SEATS)]
            self.hands = [[0] * HAND for _ in range(SEATS)]
            self.points = [0] * SEATS
            self.bought = [0] * SEATS
            self.unseen = [0] * FACE_DOWN

    def copy(self, other: "Position") -> None:
        """From a position under the same rules."""
        self.mover = other.mover
        self.round = other.round
        self.passes = other.passes
        self.acted = other.acted
        self.visited = other.visited
        self.supply[:] = other.supply
        self.market[:] = other.market
        self.decks[:] = other.decks
        self.nobles[:] = other.nobles
        self.points[:] = other.points
        self.bought[:] = other.bought
        self.unseen[:] = other.unseen
        for seat in range(other.players):
            self.tokens[seat][:] = other.tokens[seat]
            self.bonuses[seat][:] = other.bonuses[seat]
            self.hands[seat][:] = other.hands[seat]

    def play(self, turn: int) -> None:
        seat = self.mover
        action = turn & 255
        if action < RESERVE:
            self._buy(action)
        elif action < TAKE:
            self._reserve(action - RESERVE)
        noble = (turn >> 8) & 255
        if noble:
            self.points[seat] += self.book.worth[seat][self.nobles[noble - 1]]
            self.nobles[noble - 1] = 0
        for token in range(TOKENS):
            self.gain(token, ((turn >> (16 + 5 * token)) & 31) - 16)
        self.passes = self.passes + 1 if action == PASS else 0
        self.end_turn()

    def gain(self, token: int, count: int) -> None:
        self.tokens[self.mover][token] += count
        self.supply[token] -= count

    def end_turn(self) -> None:
        self.acted = False
        self.visited = False
        self.mover += 1
        if self.mover == self.players:
            self.mover = 0
            self.round += 1

    def _buy(self, place: int) -> None:
        seat = self.mover
        if place < SLOTS:
            card = self._lift(place)
        else:
            card = self.hands[seat][place - SLOTS]
            for later in range(place - SLOTS, HAND - 1):
                self.hands[seat][later] = self.hands[seat][later + 1]
            self.hands[seat][HAND - 1] = 0
        self.points[seat] += self.points_for(seat, card)
        for gem in range(GEMS):
            self.bonuses[seat][gem] += (self.book.gives[seat][card] >> gem) & 1
        self.bought[seat] += 1

    def points_for(self, seat: int, card: int) -> int:
        """What buying the card would score, with any row that it completes but without a noble."""
        points = self.book.points[seat][card]
        if self.book.row_points[seat] and not self.row_lacks(seat) & ~self.book.gives[seat][card]:
            points += self.book.row_points[seat]
        return points

    def row_lacks(self, seat: int) -> int:
        """A bit for each colour that the seat's next row of five bonuses still needs."""
        rows = self.bonuses[seat][0]
        for gem in range(GEMS):
            rows = min(rows, self.bonuses[seat][gem])
        colours = 0
        for gem in range(GEMS):
            if self.bonuses[seat][gem] == rows:
                colours |= 1 << gem
        return colours

    def _reserve(self, place: int) -> None:
        card = self._lift(place) if place < SLOTS else self._from_deck(place - SLOTS)
        self.hands[self.mover][self.hand_size(self.mover)] = card

    def _lift(self, slot: int) -> int:
        card = self.market[slot]
        self.market[slot] = self._from_deck(slot >> 2)
        return card

    def _from_deck(self, level: int) -> int:
        if self.decks[level] == 0:
            return 0
        self.decks[level] -= 1
        card = self.book.deck_order[level][self.decks[level]]
        self.unseen[card] = 0
        return card if card else FACE_DOWN + level

    def hand_size(self, seat: int) -> int:
        size = 0
        for slot in range(HAND):
            size += self.hands[seat][slot] != 0
        return size

    def may_reserve(self, seat: int) -> bool:
        return self.hand_size(seat) < self.book.hand_limit[seat]

    def tokens_held(self, seat: int) -> int:
        held = 0
        for token in range(TOKENS):
            held += self.tokens[seat][token]
        return held

    def has_face_down(self) -> bool:
        count = 0
        for slot in range(SLOTS):
            count += self.market[slot] >= FACE_DOWN
        for seat in range(self.players):
            for slot in range(HAND):
                count += self.hands[seat][slot] >= FACE_DOWN
        return count > 0

    def reveal(self, luck: int) -> None:
        """Turn up every face-down card. The same 32 bits of luck always draw the same cards."""
        for slot in range(SLOTS):
            if self.market[slot] >= FACE_DOWN:
                self.market[slot] = self._draw(self.market[slot] - FACE_DOWN, luck)
                luck = scramble(luck)
        for seat in range(self.players):
            for slot in range(HAND):
                if self.hands[seat][slot] >= FACE_DOWN:
                    self.hands[seat][slot] = self._draw(self.hands[seat][slot] - FACE_DOWN, luck)
                    luck = scramble(luck)

    def _draw(self, level: int, luck: int) -> int:
        left = 0
        for card in range(FIRST_OF_LEVEL[level], FIRST_OF_LEVEL[level + 1]):
            left += self.unseen[card]
        left = (left * luck) >> 32
        for card in range(FIRST_OF_LEVEL[level], FIRST_OF_LEVEL[level + 1]):
            left -= self.unseen[card]
            if left < 0:
                self.unseen[card] = 0
                return card
        return 0

    def is_over(self) -> bool:
        if self.passes >= self.players:
            return True
        if self.mover != 0 or self.acted:
            return False
        return self.is_last_round(self.round - 1)

    def is_last_round(self, round: int) -> bool:
        top = max(self.points[0], self.points[1], self.points[2], self.points[3])
        return top >= self.book.goal or round >= self.book.round_limit

    def share(self, seat: int) -> float:
        """The seat's part of the win if the game were scored as it stands."""
        level = 0
        for other in range(self.players):
            if self.rank(other) > self.rank(seat):
                return 0.0
            level += self.rank(other) == self.rank(seat)
        return 1.0 / level

    def rank(self, seat: int) -> int:
        return self.points[seat] * POINT - self.bought[seat]


def scramble(number: int) -> int:
    """32 well-mixed bits. The factors are small enough that C and Python agree without overflow."""
    number = ((number + 0x3C6EF372) & LOW_32) * 0x2C1B3C6D & LOW_32
    number = (number ^ (number >> 15)) * 0x297A2D39 & LOW_32
    number = (number ^ (number >> 13)) * 0x7FEB352D & LOW_32
    return number ^ (number >> 16)
