"""Forced wins, proved by trying every turn: every payment, return and noble, with all rivals in league.

Luck is on the rivals' side too. The seat that is to win never buys a card that lies face down, while a rival may
buy it as any unseen card of its level. So a win that is proved stands whatever is drawn or held blind.
"""

from typing import cast

import cython

if not cython.compiled:
    from splendor.ai.kernel.bounds import Bounds, bonuses_lacking, can_buy, card_at, gain_with, may_match, may_stall
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.rulebook import FIRST_OF_LEVEL
    from splendor.ai.kernel.sizes import BUY, FACE_DOWN, HAND, NOBLE_SLOTS, PASS, RESERVE, SETTLE, SLOTS, TAKE
    from splendor.ai.kernel.turns import NO_CHANGE, Turns

# Actions in the order in which they are first tried: buys, then reserves, each from the dearest cards down.
FIRST_ORDER = [*range(RESERVE - 1, -1, -1), *range(TAKE - 1, RESERVE - 1, -1), TAKE, PASS, SETTLE]


class Ply:
    """The room for one turn of a line, and what was last learnt there about which turns to try first."""

    def __init__(self, root: Position, deeper: "Ply | None") -> None:
        self.position = Position(root.book)
        self.supposed = Position(root.book)  # The same, with one face-down card turned up.
        self.turns = Turns()
        self.deeper = cast("Ply", deeper)  # The last ply's is never used.
        self.killer = 0
        self.order = FIRST_ORDER[:]


class Proof:
    """Looks at most `rounds` beyond the root's. Once `budget` positions are spent, nothing more is proved."""

    def __init__(self, root: Position, rounds: int, budget: int) -> None:
        self.root = root
        self.rounds = rounds
        self.budget = budget
        self.bounds = Bounds()
        self.hero = self.deadline = 0
        self.top = Ply(root, None)
        for _ in range((rounds + 1) * root.players):
            self.top = Ply(root, self.top)

    def is_in_reach(self, seat: int, deadline: int) -> bool:
        """A glance, which is False only if `wins` would be False after every turn."""
        self._aim(seat, deadline)
        return self._is_in_reach(self.root)

    def wins(self, turn: int, seat: int, deadline: int) -> bool:
        """Whether, after this turn from the root, the seat can force a win alone by the end of round `deadline`."""
        self._aim(seat, deadline)
        with cython.nogil:
            return self._wins_after(self.top, self.root, turn)

    def _aim(self, seat: int, deadline: int) -> None:
        self.hero = seat
        self.deadline = min(deadline, self.root.round + self.rounds, self.root.book.round_limit)

    def _wins_after(self, ply: Ply, position: Position, turn: int) -> bool:
        if turn & 255 == PASS and position.mover == self.hero and position.has_face_down():
            return False  # The card that comes may be one that it has to buy.
        ply.position.copy(position)
        ply.position.play(turn)
        return self._wins(ply, ply.position)

    def _wins(self, ply: Ply, position: Position) -> bool:
        self.budget -= 1
        if self.budget < 0:
            return False
        if position.is_over():
            return self._is_ahead(position, position.players)
        if position.round > self.deadline:
            return False
        if position.mover > self.hero and position.is_last_round(position.round):
            return self._is_ahead(position, position.mover)
        if not self._is_in_reach(position):
            return False
        if position.mover != self.hero:
            return not (self._finds(ply, position, False) or self._is_spoilt_by_luck(ply, position))
        if self._wins_by_buying(ply, position):
            return True
        if self._last_round(position) == position.round and not self._may_win_without_buying(position):
            return False
        return self._finds(ply, position, True)

    def _last_round(self, position: Position) -> int:
        return position.round if position.is_last_round(position.round) else self.deadline

    def _points_needed(self, position: Position) -> int:
        last = self._last_round(position)
        turns = (last - position.round + 1) * position.players - position.mover
        points = 0 if last >= position.book.round_limit or may_stall(position, turns) else position.book.goal
        for seat in range(position.players):
            if seat != self.hero:
                points = max(points, position.points[seat])
        return points

    def _is_in_reach(self, position: Position) -> bool:
        turns = self._last_round(position) - position.round + (position.mover <= self.hero)
        return self.bounds.may_score(position, self.hero, turns, self._points_needed(position))

    def _may_win_without_buying(self, position: Position) -> bool:
        if may_stall(position, position.players - position.mover):
            return True
        return position.points[self.hero] + gain_with(position, self.hero, 0) >= self._points_needed(position)

    def _is_ahead(self, position: Position, first: int) -> bool:
        """Whether the hero wins if the game ends once the seats from `first` on have had one turn each."""
        rank = position.rank(self.hero)
        for seat in range(position.players):
            if seat != self.hero and (position.rank(seat) >= rank if seat < first else may_match(position, seat, rank)):
                return False
        return True

    def _wins_by_buying(self, ply: Ply, position: Position) -> bool:
        """A purchase that ends the game. How it is paid no longer matters, which saves listing the turns."""
        hero = self.hero
        least = 0 if position.is_last_round(position.round) else position.book.goal - position.points[hero]
        if least > position.book.most_gain:
            return False
        for place in range(SLOTS + HAND):
            card = card_at(position, hero, place)
            if can_buy(position, hero, place, card) and gain_with(position, hero, card) >= least:
                for visitor in range(NOBLE_SLOTS + 1):
                    noble = position.nobles[visitor - 1] if visitor else 0
                    if visitor and (noble == 0 or bonuses_lacking(position, hero, noble, card)):
                        continue
                    ply.supposed.copy(position)
                    ply.supposed.play(NO_CHANGE + BUY + place + (visitor << 8))
                    if ply.supposed.is_last_round(position.round) and self._is_ahead(ply.supposed, hero + 1):
                        return True
        return False

    def _finds(self, ply: Ply, position: Position, wanted: bool) -> bool:
        """Whether some turn makes the hero's win come out as `wanted`. What worked last time is tried first."""
        ply.turns.generate(position, True, 0)
        self.budget -= ply.turns.count
        killer = ply.killer
        actions, one = 0, 1  # A bit for each action listed. Both have 64 bits.
        for index in range(ply.turns.count):
            turn = ply.turns.turns[index]
            actions |= one << (turn & 255)
            if turn == killer and self._wins_after(ply.deeper, position, turn) == wanted:
                return True
        for rank in range(SETTLE + 1):
            action = ply.order[rank]
            for index in range(ply.turns.count if (actions >> action) & 1 else 0):
                turn = ply.turns.turns[index]
                if turn & 255 == action and turn != killer and self._wins_after(ply.deeper, position, turn) == wanted:
                    ply.killer = turn
                    for later in range(rank, 0, -1):
                        ply.order[later] = ply.order[later - 1]
                    ply.order[0] = action
                    return True
        return False

    def _is_spoilt_by_luck(self, ply: Ply, position: Position) -> bool:
        """Whether a face-down card could be one that the mover buys to stop the win."""
        seat = position.mover
        for place in range(SLOTS + HAND):
            level = card_at(position, seat, place) - FACE_DOWN
            if level >= 0:
                for card in range(FIRST_OF_LEVEL[level], FIRST_OF_LEVEL[level + 1]):
                    is_there = position.unseen[card] and can_buy(position, seat, place, card)
                    if is_there and self._spoils(ply, place, card):
                        return True
        return False

    def _spoils(self, ply: Ply, place: int, card: int) -> bool:
        ply.supposed.copy(ply.position)
        ply.supposed.unseen[card] = 0
        if place < SLOTS:
            ply.supposed.market[place] = card
        else:
            ply.supposed.hands[ply.supposed.mover][place - SLOTS] = card
        ply.turns.generate(ply.supposed, True, 0)
        self.budget -= ply.turns.count
        for index in range(ply.turns.count):
            turn = ply.turns.turns[index]
            if turn & 255 == BUY + place and not self._wins_after(ply.deeper, ply.supposed, turn):
                return True
        return False
