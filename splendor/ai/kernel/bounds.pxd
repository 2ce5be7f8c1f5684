cimport cython

from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.rulebook cimport FIRST_OF_LEVEL
from splendor.ai.kernel.sizes cimport *


@cython.final
cdef class Bounds:
    cdef int card_count, noble_count, top_card, all_nobles, gold, seat
    cdef int cards[SLOTS + HAND]
    cdef int nobles[NOBLE_SLOTS]
    cdef int bonuses[GEMS]
    cdef int owed[GEMS]

    @cython.locals(need=int, place=int, card=int, noble=int)
    cdef bint may_score(self, Position position, int seat, int turns, int points) noexcept nogil
    @cython.locals(least=int, index=int, card=int, enough=bint, row_points=int, rows=int, points=int)
    cdef bint _buy_on(self, Position position, int turns, int chosen, int need) noexcept nogil
    @cython.locals(cost=int)
    cdef void _charge(self, Position position, int card, int sign) noexcept nogil
    @cython.locals(gem=int)
    cdef void _own(self, Position position, int card, int sign) noexcept nogil
    cdef int _rows(self) noexcept nogil
    @cython.locals(missing=int, singly=int, mixed=int)
    cdef bint _can_pay(self, int takes, int colours) noexcept nogil
    @cython.locals(points=int, unmet=int)
    cdef int _visits(self, Position position) noexcept nogil


cdef int card_at(Position position, int seat, int place) noexcept nogil
@cython.locals(lacking=int, in_hand=int, means=int)
cdef bint can_buy(Position position, int seat, int place, int card) noexcept nogil
@cython.locals(lacking=int, owned=int, gem=int)
cdef int bonuses_lacking(Position position, int seat, int noble, int card) noexcept nogil
@cython.locals(visit=int, noble=int)
cdef int gain_with(Position position, int seat, int card) noexcept nogil
@cython.locals(short_by=int, place=int, card=int, level=int)
cdef bint may_match(Position position, int seat, int rank) noexcept nogil
@cython.locals(card=int, is_there=bint)
cdef bint may_draw(Position position, int seat, int place, int level, int short_by) noexcept nogil
@cython.locals(gems=int, room=int, cards=int, colours=int)
cdef bint may_stall(Position position, int turns) noexcept nogil
