cimport cython

from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.rulebook cimport FIRST_OF_LEVEL
from splendor.ai.kernel.sizes cimport *


@cython.final
cdef class Bounds:
    cdef int card_count, noble_count, top_card, all_nobles, gold
    cdef int cards[SLOTS + HAND]
    cdef int nobles[NOBLE_SLOTS]
    cdef int bonuses[GEMS]
    cdef int owed[GEMS]

    @cython.locals(need=int, place=int, card=int, noble=int)
    cdef bint may_score(self, Position position, int seat, int turns, int points) noexcept nogil
    @cython.locals(least=int, index=int, card=int, enough=bint)
    cdef bint _buy_on(self, Position position, int turns, int chosen, int need) noexcept nogil
    cdef void _charge(self, Position position, int card, int sign) noexcept nogil
    @cython.locals(missing=int, singly=int)
    cdef bint _can_pay(self, int takes) noexcept nogil
    @cython.locals(points=int, unmet=int)
    cdef int _visits(self, Position position) noexcept nogil


cdef int card_at(Position position, int seat, int place) noexcept nogil
@cython.locals(lacking=int)
cdef bint can_buy(Position position, int seat, int card) noexcept nogil
@cython.locals(lacking=int, owned=int)
cdef int bonuses_lacking(Position position, int seat, int noble, int card) noexcept nogil
@cython.locals(visit=int, noble=int)
cdef int gain_with(Position position, int seat, int card) noexcept nogil
@cython.locals(short_by=int, levels=int, place=int, card=int, level=int, is_there=bint)
cdef bint may_match(Position position, int seat, int rank) noexcept nogil
@cython.locals(gems=int, room=int, cards=int)
cdef bint may_stall(Position position, int turns) noexcept nogil
