"""One pass over a position's turns, valuing each. Search and self-play are both built from it."""

import cython

if not cython.compiled:
    from splendor.ai.kernel.network import Network
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.sizes import EVERY_PLACE, GEMS, GOLD, MAX_TURNS, RESERVES, SEATS, SLOTS
    from splendor.ai.kernel.turns import Turns


class Appraisal:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.turns = Turns()
        self.after = Position(network.book)
        if not cython.compiled:
            self.chances = [0.0] * (MAX_TURNS * SEATS)
            self.temptation = [0] * SLOTS

    def appraise(self, position: Position, thorough: bool, choosy: bool) -> int:
        """Fill `turns`, and `chances` with every seat's after each. Returns the index of the mover's best.

        A `choosy` pass tries only the likeliest reserves and exchanges, which makes it twice as quick.
        """
        mover = position.mover
        self.turns.choosy = choosy
        self.turns.reservable = self._tempting(position) if choosy else EVERY_PLACE
        self.turns.generate(position, thorough, 0 if thorough else self._least_missed(position))
        best = 0
        for index in range(self.turns.count):
            self.after.copy(position)
            self.after.play(self.turns.turns[index])
            self.network.evaluate(self.after)
            for seat in range(SEATS):
                self.chances[index * SEATS + seat] = self.network.chances[seat]
            if self.network.chances[mover] > self.chances[best * SEATS + mover]:
                best = index
        return best

    def _tempting(self, position: Position) -> int:
        """A bit for each of the few cards in the market that are most worth keeping, or keeping from a rival."""
        if not position.may_reserve(position.mover):
            return 0
        for seat in range(position.players):
            self.network.features.measure(position, seat)
        for slot in range(SLOTS):
            self.temptation[slot] = self.network.features.seen.temptation(position, slot)
        places = 0
        for _ in range(RESERVES):
            best = 0
            for slot in range(SLOTS):
                if self.temptation[slot] > self.temptation[best]:
                    best = slot
            places |= 1 << best
            self.temptation[best] = -30000
        return places

    def _least_missed(self, position: Position) -> int:
        """The gem to give up for a reserve's gold. Asking once, not for each of 15 reserves, saves most of the work."""
        mover = position.mover
        gold = min(position.supply[GOLD], position.book.gold_per_reserve[mover])
        excess = position.tokens_held(mover) + gold - position.book.token_limit[mover]
        if excess != 1 or not position.may_reserve(mover):
            return 0
        best = -1.0
        choice = 0
        for gem in range(GEMS):
            if position.tokens[mover][gem]:
                self.after.copy(position)
                self.after.gain(gem, -1)
                self.after.gain(GOLD, gold)
                self.after.end_turn()
                self.network.evaluate(self.after)
                if self.network.chances[mover] > best:
                    best = self.network.chances[mover]
                    choice = gem
        return choice
