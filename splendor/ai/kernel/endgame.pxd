cimport cython

from splendor.ai.kernel.bounds cimport can_buy, card_at, gain_with, may_match
from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.sizes cimport *
from splendor.ai.kernel.turns cimport Turns


@cython.final
cdef class Endgame:
    cdef Position root, after, rival, reply
    cdef Turns turns

    cpdef bint wins(self, long long turn) noexcept
    cpdef bint loses(self, long long turn) noexcept
    cpdef bint is_outdone(self, long long turn) noexcept
    cdef bint _can_win(self, int seat, int round) noexcept


cdef bint has_won(Position position, int seat, int round) noexcept
@cython.locals(best=int, place=int)
cdef int known_rank(Position position, int seat) noexcept
