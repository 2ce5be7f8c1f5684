"""The most that a seat could still gain. These bounds are what lets a proof drop nearly every line at once."""

import cython

if not cython.compiled:
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.rulebook import FIRST_OF_LEVEL
    from splendor.ai.kernel.sizes import FACE_DOWN, GEMS, GOLD, HAND, NOBLE_SLOTS, POINT, SLOTS


class Bounds:
    """Plays a seat's turns with nobody in its way, a supply that never runs out and no limit on its tokens."""

    def __init__(self) -> None:
        self.card_count = self.noble_count = self.top_card = self.all_nobles = self.gold = self.seat = 0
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
        self.seat = seat
        for place in range(SLOTS + HAND):
            card = card_at(position, seat, place)
            if 0 < card < FACE_DOWN:
                self.cards[self.card_count] = card
                self.card_count += 1
                self.top_card = max(self.top_card, position.book.points[seat][card] + position.book.row_points[seat])
        for slot in range(NOBLE_SLOTS):
            noble = position.nobles[slot]
            if noble and bonuses_lacking(position, seat, noble, 0) <= turns:
                self.nobles[self.noble_count] = noble
                self.noble_count += 1
                self.all_nobles += position.book.worth[seat][noble]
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
        row_points, rows = position.book.row_points[self.seat], self._rows()
        least = need - self.all_nobles - (turns - 1) * self.top_card - row_points
        for index in range(self.card_count):
            card = self.cards[index]
            points = position.book.points[self.seat][card]
            if points >= least and not (chosen >> index) & 1:
                self._charge(position, card, 1)
                self._own(position, card, 1)
                points += row_points * (self._rows() - rows)
                enough = self._can_pay(turns - 1, position.book.colours_per_take[self.seat]) and self._buy_on(
                    position, turns - 1, chosen | 1 << index, need - points
                )
                self._own(position, card, -1)
                self._charge(position, card, -1)
                if enough:
                    return True
        return False

    def _charge(self, position: Position, card: int, sign: int) -> None:
        for gem in range(GEMS):
            # A card in the market may be reserved first, so the lower of its two costs counts.
            cost = min(position.book.cost[self.seat][0][card][gem], position.book.cost[self.seat][1][card][gem])
            self.owed[gem] += sign * max(cost - self.bonuses[gem], 0)

    def _own(self, position: Position, card: int, sign: int) -> None:
        for gem in range(GEMS):
            self.bonuses[gem] += sign * ((position.book.gives[self.seat][card] >> gem) & 1)

    def _rows(self) -> int:
        return min(self.bonuses[0], self.bonuses[1], self.bonuses[2], self.bonuses[3], self.bonuses[4])

    def _can_pay(self, takes: int, colours: int) -> bool:
        missing = singly = 0
        for gem in range(GEMS):
            missing += max(self.owed[gem], 0)
            singly += min(max(self.owed[gem], 0), takes)
        # A take brings one each of so many colours, or two of one. A reserve's two gold at most do no better.
        mixed = ((colours - 2) * singly + colours * takes) // (colours - 1)
        return missing - self.gold <= min(singly + takes, colours * takes, mixed)

    def _visits(self, position: Position) -> int:
        points = 0
        for index in range(self.noble_count):
            unmet = 0
            for gem in range(GEMS):
                unmet += self.bonuses[gem] < position.book.demand[self.seat][self.nobles[index]][gem]
            if not unmet:
                points += position.book.worth[self.seat][self.nobles[index]]
        return points


def card_at(position: Position, seat: int, place: int) -> int:
    return position.market[place] if place < SLOTS else position.hands[seat][place - SLOTS]


def can_buy(position: Position, seat: int, place: int, card: int) -> bool:
    in_hand = 1 if place >= SLOTS else 0
    lacking = 0
    for gem in range(GEMS):
        means = position.bonuses[seat][gem] + position.tokens[seat][gem]
        lacking += max(position.book.cost[seat][in_hand][card][gem] - means, 0)
    return 0 < card < FACE_DOWN and lacking <= position.tokens[seat][GOLD]


def bonuses_lacking(position: Position, seat: int, noble: int, card: int) -> int:
    """How far the seat would be from the noble with this card as well, or with 0, as it stands."""
    lacking = 0
    for gem in range(GEMS):
        owned = position.bonuses[seat][gem] + ((position.book.gives[seat][card] >> gem) & 1)
        lacking += max(position.book.demand[seat][noble][gem] - owned, 0)
    return lacking


def gain_with(position: Position, seat: int, card: int) -> int:
    """The points of a turn that buys this card, or with 0 none, and receives the best noble who would come."""
    visit = 0
    for slot in range(NOBLE_SLOTS):
        noble = position.nobles[slot]
        if noble and not bonuses_lacking(position, seat, noble, card):
            visit = max(visit, position.book.worth[seat][noble])
    return position.points_for(seat, card) + visit


def may_match(position: Position, seat: int, rank: int) -> bool:
    """Whether one turn could bring the seat up to this rank, with the luckiest of unseen cards."""
    short_by = rank - position.rank(seat)
    if short_by > POINT * position.book.most_gain:
        return False
    if POINT * gain_with(position, seat, 0) >= short_by:
        return True
    for place in range(SLOTS + HAND):
        card = card_at(position, seat, place)
        if card >= FACE_DOWN:
            if may_draw(position, seat, place, card - FACE_DOWN, short_by):
                return True
        elif can_buy(position, seat, place, card) and POINT * gain_with(position, seat, card) > short_by:
            return True
    for level in range(3):
        # Whoever moves before the seat may cause a refill.
        if seat != position.mover and position.decks[level] and may_draw(position, seat, 0, level, short_by):
            return True
    return False


def may_draw(position: Position, seat: int, place: int, level: int, short_by: int) -> bool:
    """Whether an unseen card of this level, in this place, could be bought and gain the seat more rank than that."""
    for card in range(FIRST_OF_LEVEL[level], FIRST_OF_LEVEL[level + 1]):
        is_there = position.unseen[card] and can_buy(position, seat, place, card)
        if is_there and POINT * gain_with(position, seat, card) > short_by:
            return True
    return False


def may_stall(position: Position, turns: int) -> bool:
    """Whether so many turns, everyone's counted, could end with all passing: no gem to take, no card to reserve."""
    gems = room = cards = colours = 0
    for gem in range(GEMS):
        gems += position.supply[gem]
    for seat in range(position.players):
        room += position.book.hand_limit[seat] - position.hand_size(seat)
        colours = max(colours, position.book.colours_per_take[seat])
    for slot in range(SLOTS):
        cards += position.market[slot] != 0
    return (gems + colours - 1) // colours + min(room, cards) + position.players - position.passes <= turns
