cimport cython

from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.rulebook cimport FIRST_OF_LEVEL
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
@cython.locals(best=int)
cdef int known_rank(Position position, int seat) noexcept
@cython.locals(best=int, card=int)
cdef int best_rank(Position position, int seat) noexcept
cdef bint may_meet(Position position, int seat, int level) noexcept
@cython.locals(lacking=int, met=bint, visit=int)
cdef int rank_with(Position position, int seat, int card) noexcept
