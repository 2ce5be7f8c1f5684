"""The most that a seat could still gain. These bounds are what lets a proof drop nearly every line at once."""

import cython

if not cython.compiled:
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.rulebook import FIRST_OF_LEVEL
    from splendor.ai.kernel.sizes import FACE_DOWN, GEMS, GOLD, HAND, NOBLE_SLOTS, POINT, SLOTS


class Bounds:
    """Plays a seat's turns with nobody in its way, a supply that never runs out and no limit on its tokens."""

    def __init__(self) -> None:
        self.card_count = self.noble_count = self.top_card = self.all_nobles = self.gold = 0
        if not cython.compiled:
            self.cards = [0] * (SLOTS + HAND)
            self.nobles = [0] * NOBLE_SLOTS
            self.bonuses = [0] * GEMS
            self.owed = [0] * GEMS  # The price of the cards chosen so far, less the gems in hand.

    def may_score(self, position: Position, seat: int, turns: int, points: int) -> bool:
        """False only if no known cards and nobles can bring the seat to so many points in so many turns."""
        need = points - position.points[seat]
        if need <= 0 or need > turns * position.book.most_gain:
            return need <= 0
        self.card_count = self.noble_count = self.top_card = self.all_nobles = 0
        for place in range(SLOTS + HAND):
            card = card_at(position, seat, place)
            if 0 < card < FACE_DOWN:
                self.cards[self.card_count] = card
                self.card_count += 1
                self.top_card = max(self.top_card, position.book.points[card])
        for slot in range(NOBLE_SLOTS):
            noble = position.nobles[slot]
            if noble and bonuses_lacking(position, seat, noble, 0) <= turns:
                self.nobles[self.noble_count] = noble
                self.noble_count += 1
                self.all_nobles += position.book.worth[noble]
        for gem in range(GEMS):
            self.bonuses[gem] = position.bonuses[seat][gem]
            self.owed[gem] = -position.tokens[seat][gem]
        self.gold = position.tokens[seat][GOLD]
        return self._buy_on(position, turns, 0, need)

    def _buy_on(self, position: Position, turns: int, chosen: int, need: int) -> bool:
        """Choose one card more. Whatever turns are not spent on buying are spent first, on taking gems."""
        if need <= self.all_nobles and need <= self._visits(position):
            return True
        if turns == 0:
            return False
        least = need - self.all_nobles - (turns - 1) * self.top_card
        for index in range(self.card_count):
            card = self.cards[index]
            if position.book.points[card] >= least and not (chosen >> index) & 1:
                self._charge(position, card, 1)
                self.bonuses[position.book.bonus[card]] += 1
                enough = self._can_pay(turns - 1) and self._buy_on(
                    position, turns - 1, chosen | 1 << index, need - position.book.points[card]
                )
                self.bonuses[position.book.bonus[card]] -= 1
                self._charge(position, card, -1)
                if enough:
                    return True
        return False

    def _charge(self, position: Position, card: int, sign: int) -> None:
        for gem in range(GEMS):
            self.owed[gem] += sign * max(position.book.cost[card][gem] - self.bonuses[gem], 0)

    def _can_pay(self, takes: int) -> bool:
        missing = singly = 0
        for gem in range(GEMS):
            missing += max(self.owed[gem], 0)
            singly += min(max(self.owed[gem], 0), takes)
        # A take brings one each of three colours. A second of one colour comes at the price of a gem in all.
        return missing - self.gold <= min(singly + takes, 3 * takes, (singly + 3 * takes) >> 1)

    def _visits(self, position: Position) -> int:
        points = 0
        for index in range(self.noble_count):
            unmet = 0
            for gem in range(GEMS):
                unmet += self.bonuses[gem] < position.book.demand[self.nobles[index]][gem]
            if not unmet:
                points += position.book.worth[self.nobles[index]]
        return points


def card_at(position: Position, seat: int, place: int) -> int:
    return position.market[place] if place < SLOTS else position.hands[seat][place - SLOTS]


def can_buy(position: Position, seat: int, card: int) -> bool:
    lacking = 0
    for gem in range(GEMS):
        lacking += max(position.book.cost[card][gem] - position.bonuses[seat][gem] - position.tokens[seat][gem], 0)
    return 0 < card < FACE_DOWN and lacking <= position.tokens[seat][GOLD]


def bonuses_lacking(position: Position, seat: int, noble: int, card: int) -> int:
    """How far the seat would be from the noble with this card as well, or with 0, as it stands."""
    lacking = 0
    for gem in range(GEMS):
        owned = position.bonuses[seat][gem] + (gem == position.book.bonus[card])
        lacking += max(position.book.demand[noble][gem] - owned, 0)
    return lacking


def gain_with(position: Position, seat: int, card: int) -> int:
    """The points of a turn that buys this card, or with 0 none, and receives the best noble who would come."""
    visit = 0
    for slot in range(NOBLE_SLOTS):
        noble = position.nobles[slot]
        if noble and not bonuses_lacking(position, seat, noble, card):
            visit = max(visit, position.book.worth[noble])
    return position.book.points[card] + visit


def may_match(position: Position, seat: int, rank: int) -> bool:
    """Whether one turn could bring the seat up to this rank, with the luckiest of unseen cards."""
    short_by = rank - position.rank(seat)
    if short_by > POINT * position.book.most_gain:
        return False
    if POINT * gain_with(position, seat, 0) >= short_by:
        return True
    levels = 0
    for place in range(SLOTS + HAND):
        card = card_at(position, seat, place)
        if card >= FACE_DOWN:
            levels |= 1 << (card - FACE_DOWN)
        elif can_buy(position, seat, card) and POINT * gain_with(position, seat, card) > short_by:
            return True
    for level in range(3):
        # Whoever moves before the seat may cause a refill.
        if (levels >> level) & 1 or (seat != position.mover and position.decks[level]):
            for card in range(FIRST_OF_LEVEL[level], FIRST_OF_LEVEL[level + 1]):
                is_there = position.unseen[card] and can_buy(position, seat, card)
                if is_there and POINT * gain_with(position, seat, card) > short_by:
                    return True
    return False


def may_stall(position: Position, turns: int) -> bool:
    """Whether so many turns, everyone's counted, could end with all passing: no gem to take, no card to reserve."""
    gems = room = cards = 0
    for gem in range(GEMS):
        gems += position.supply[gem]
    for seat in range(position.players):
        room += HAND - position.hand_size(seat)
    for slot in range(SLOTS):
        cards += position.market[slot] != 0
    return (gems + 2) // 3 + min(room, cards) + position.players - position.passes <= turns
