"""Wins in one turn, worked out exactly, so that taking and blocking them does not depend on the network."""

import cython

if not cython.compiled:
    from splendor.ai.kernel.bounds import can_buy, card_at, gain_with, may_match
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.sizes import HAND, POINT, SLOTS
    from splendor.ai.kernel.turns import Turns


class Endgame:
    def __init__(self, root: Position) -> None:
        self.root = root
        self.after = Position(root.book)
        self.rival = Position(root.book)
        self.reply = Position(root.book)
        self.turns = Turns()

    def wins(self, turn: int) -> bool:
        """Whether this turn wins outright, whatever is drawn and whatever the others do."""
        self.after.copy(self.root)
        self.after.play(turn)
        return has_won(self.after, self.root.mover, self.root.round)

    def loses(self, turn: int) -> bool:
        """Whether this turn leaves a rival a sure win with a card that is already known."""
        self.after.copy(self.root)
        self.after.play(turn)
        mover = self.root.mover
        last_round = self.after.is_last_round(self.root.round)
        for seat in range(self.root.players):
            has_turn = seat > mover or (seat < mover and not last_round)
            if has_turn and self._can_win(seat, self.root.round + (seat < mover)):
                return True
        return False

    def is_outdone(self, turn: int) -> bool:
        """Whether, after this turn, a rival has or can buy a better place in a game that then ends this round."""
        self.after.copy(self.root)
        self.after.play(turn)
        mover = self.root.mover
        last_round = self.after.is_last_round(self.root.round)
        for seat in range(self.root.players):
            rank = known_rank(self.after, seat) if seat > mover else self.after.rank(seat)
            if rank > self.after.rank(mover) and (last_round or rank > (self.root.book.goal - 1) * POINT):
                return True
        return False

    def _can_win(self, seat: int, round: int) -> bool:
        book = self.root.book
        if self.after.points[seat] + book.most_gain < book.goal and round < book.round_limit:
            return False
        self.rival.copy(self.after)
        self.rival.mover = seat
        self.turns.generate(self.rival, True, 0)
        for index in range(self.turns.count):
            self.reply.copy(self.rival)
            self.reply.play(self.turns.turns[index])
            if has_won(self.reply, seat, round):
                return True
        return False


def has_won(position: Position, seat: int, round: int) -> bool:
    """Whether `seat`, which has just moved in the last round, is beyond the reach of all who still have a turn."""
    if not position.is_last_round(round):
        return False
    rank = position.rank(seat)
    for other in range(position.players):
        if (other < seat and position.rank(other) >= rank) or (other > seat and may_match(position, other, rank)):
            return False
    return True


def known_rank(position: Position, seat: int) -> int:
    """The most that one turn could make of the seat's rank, with the cards that are face up."""
    best = POINT * gain_with(position, seat, 0)
    for place in range(SLOTS + HAND):
        card = card_at(position, seat, place)
        if can_buy(position, seat, place, card):
            best = max(best, POINT * gain_with(position, seat, card) - 1)
    return position.rank(seat) + best
