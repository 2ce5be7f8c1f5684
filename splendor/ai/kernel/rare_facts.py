"""What the network is told where a game is out of the ordinary: large figures, other limits, charms and strange decks.

features.py tells each figure only over its usual range, which keeps its rows few and well trained. Whatever lies beyond
is told here in full, by a row that is added to those. Where all is as usual, there is no fact.
"""

import cython

if not cython.compiled:
    from splendor.ai.kernel import layout
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.prospects import Prospects
    from splendor.ai.kernel.rulebook import FIRST_OF_LEVEL, Rulebook
    from splendor.ai.kernel.sizes import GEMS, GOLD, LANES, NOBLE_SLOTS, RULE_FACTS, SEATS, TOKENS
    from splendor.ai.kernel.vectors import least, most


class RareFacts:
    """Writes into a seat's `rows`: 124 and 125 for limits, from 128 cards, 144 nobles, 149 tokens and 160 the rules."""

    def __init__(self, book: Rulebook, seen: Prospects) -> None:
        self.book = book
        self.seen = seen
        if not cython.compiled:
            self.rules = [[0] * RULE_FACTS for _ in range(SEATS)]  # How far each is from the usual.
            self.late = [0] * SEATS  # As `rules` were last told, plus one.
            self.price, self.points = ([0.0] * SEATS for _ in range(2))
        for seat in range(book.players):
            self.rules[seat][0] = book.token_limit[seat] - 10
            self.rules[seat][1] = book.hand_limit[seat] - 3
            self.rules[seat][2] = book.pile_for_pair[seat] - 4
            self.rules[seat][3] = book.colours_per_take[seat] - 3
            self.rules[seat][4] = book.gold_per_reserve[seat] - 1
            self.rules[seat][5] = book.row_points[seat]
        for level in range(3):
            self._survey(level)

    def _survey(self, level: int) -> None:
        """What a level's average card is like for each seat, and how much better than for its rivals."""
        players, first = self.book.players, 6 + 6 * level
        all_prices = all_points = 0.0
        for seat in range(players):
            cards = price = in_hand = points = bonuses = 0
            for card in range(FIRST_OF_LEVEL[level], FIRST_OF_LEVEL[level + 1]):
                cards += self.book.bonus[card] >= 0
                points += self.book.points[seat][card]
                for gem in range(GEMS):
                    price += self.book.cost[seat][0][card][gem]
                    in_hand += self.book.cost[seat][1][card][gem]
                    bonuses += (self.book.gives[seat][card] >> gem) & 1
            each = 1.0 / max(cards, 1)
            self.price[seat], self.points[seat] = price * each, points * each
            all_prices += price * each
            all_points += points * each
            self.rules[seat][first] = _steps(2 * price * each - 8 - 6 * level)
            self.rules[seat][first + 1] = _steps(3 * points * each - 6 * level)
            self.rules[seat][first + 2] = _steps(3 * (in_hand - price) * each)
            self.rules[seat][first + 3] = _steps(5 * (bonuses - cards) * each)
        for seat in range(players):
            self.rules[seat][first + 4] = _steps(3 * (players * self.price[seat] - all_prices) / (players - 1))
            self.rules[seat][first + 5] = _steps(4 * (players * self.points[seat] - all_points) / (players - 1))

    def pieces(self, position: Position, seat: int, rows: list[int]) -> None:
        """The facts that no token changes."""
        first_row = layout.CARD_IN_FULL
        for lane in range(LANES):
            deeper = 0
            for gem in range(GEMS):
                deeper = most(deeper, self.seen.need[seat][gem][lane] - 7)
            points, price = self.seen.points[seat][lane], self.seen.price[seat][lane]
            rare = -1 if most(most(points - 5, price - 12), deeper) > 0 else 0
            rows[128 + lane] = rare & (first_row + (points * 46 + price) * 3 + deeper)
        for slot in range(NOBLE_SLOTS):
            noble, lacking = position.nobles[slot], self.seen.lacking[seat][slot]
            if lacking == 9:
                lacking = 0
                for gem in range(GEMS):
                    lacking += most(self.book.demand[seat][noble][gem] - position.bonuses[seat][gem], 0)
            points = self.book.worth[seat][noble]
            is_rare = noble != 0 and (points != 3 or lacking > 9)
            rows[144 + slot] = layout.NOBLE_IN_FULL + points * 46 + lacking if is_rare else 0
        lacking = 0
        if self.book.row_points[seat]:
            for gem in range(GEMS):
                lacking += (position.row_lacks(seat) >> gem) & 1
        rows[124] = layout.NEXT_ROW + self.book.row_points[seat] * 6 + lacking if lacking else 0

    def means(self, position: Position, seat: int, late: int, rows: list[int]) -> None:
        for token in range(TOKENS):
            # No cost is above 9, so a tenth bonus changes nothing.
            owned = 0 if token == GOLD else least(most(position.bonuses[seat][token] - 7, 0), 2)
            held = least(most(position.tokens[seat][token] - 5, 0), 4)
            pile = least(most(position.supply[token] - 4 - (token == GOLD), 0), 5)
            more = (owned * 5 + held) * 6 + pile
            rows[149 + token] = layout.TOKENS_IN_FULL + more * 2 + (token == GOLD) if more else 0
        limit = self.book.token_limit[seat]
        rows[125] = layout.TOKEN_ROOM + (limit - 6) * 13 + least(position.tokens_held(seat), 12) if limit != 10 else 0
        if self.late[seat] != late + 1:
            self.late[seat] = late + 1
            for fact in range(RULE_FACTS):
                steps = self.rules[seat][fact]
                rows[160 + fact] = layout.RULE + (fact * 21 + steps + 10) * 4 + late if steps else 0


def _steps(amount: float) -> int:
    """The nearest whole number from -10 to 10."""
    return int(min(max(amount, -10.0), 10.0) + 10.5) - 10
