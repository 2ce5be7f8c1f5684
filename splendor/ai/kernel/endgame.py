"""Wins in one turn, worked out exactly, so that taking and blocking them does not depend on the network."""

import cython

if not cython.compiled:
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.rulebook import FIRST_OF_LEVEL
    from splendor.ai.kernel.sizes import FACE_DOWN, GEMS, GOLD, HAND, NOBLE_SLOTS, POINT, SLOTS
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
    for other in range(position.players):
        if other != seat:
            rank = position.rank(other) if other < seat else best_rank(position, other)
            if rank >= position.rank(seat):
                return False
    return True


def known_rank(position: Position, seat: int) -> int:
    """The most that one turn could make of the seat's rank, with the cards that are face up."""
    best = rank_with(position, seat, 0)
    for slot in range(SLOTS):
        best = max(best, rank_with(position, seat, position.market[slot]))
    for slot in range(HAND):
        best = max(best, rank_with(position, seat, position.hands[seat][slot]))
    return best


def best_rank(position: Position, seat: int) -> int:
    """The same with the luckiest of unseen cards."""
    best = known_rank(position, seat)
    for level in range(3):
        if may_meet(position, seat, level):
            for card in range(FIRST_OF_LEVEL[level], FIRST_OF_LEVEL[level + 1]):
                if position.unseen[card]:
                    best = max(best, rank_with(position, seat, card))
    return best


def may_meet(position: Position, seat: int, level: int) -> bool:
    """Whether an unseen card of this level could be there for the seat to buy."""
    for slot in range(SLOTS):
        if position.market[slot] == FACE_DOWN + level:
            return True
    for slot in range(HAND):
        if position.hands[seat][slot] == FACE_DOWN + level:
            return True
    return seat != position.mover and position.decks[level] > 0  # Someone before it may cause a refill.


def rank_with(position: Position, seat: int, card: int) -> int:
    """The rank after buying this card, or after buying nothing if it cannot be bought, with any noble who comes."""
    lacking = 0
    for gem in range(GEMS):
        lacking += max(position.book.cost[card][gem] - position.bonuses[seat][gem] - position.tokens[seat][gem], 0)
    if card >= FACE_DOWN or lacking > position.tokens[seat][GOLD]:
        card = 0
    visit = 0
    for slot in range(NOBLE_SLOTS):
        met = position.nobles[slot] != 0
        for gem in range(GEMS):
            if (
                position.bonuses[seat][gem] + (gem == position.book.bonus[card])
                < position.book.demand[position.nobles[slot]][gem]
            ):
                met = False
        visit = max(visit, position.book.worth[position.nobles[slot]] * met)
    return position.rank(seat) + POINT * (position.book.points[card] + visit) - (card != 0)
