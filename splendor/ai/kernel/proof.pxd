cimport cython

from splendor.ai.kernel.bounds cimport Bounds, bonuses_lacking, can_buy, card_at, gain_with, may_match, may_stall
from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.rulebook cimport FIRST_OF_LEVEL
from splendor.ai.kernel.sizes cimport *
from splendor.ai.kernel.turns cimport NO_CHANGE, Turns


@cython.final
cdef class Ply:
    cdef Position position, supposed
    cdef Turns turns
    cdef Ply deeper
    cdef long long killer
    cdef int order[SETTLE + 1]


@cython.final
cdef class Proof:
    cdef public long long budget
    cdef Position root
    cdef Bounds bounds
    cdef Ply top
    cdef int rounds, hero, deadline

    cpdef bint is_in_reach(self, int seat, int deadline) noexcept
    cpdef bint wins(self, long long turn, int seat, int deadline) noexcept
    cdef void _aim(self, int seat, int deadline) noexcept
    cdef bint _wins_after(self, Ply ply, Position position, long long turn) noexcept nogil
    cdef bint _wins(self, Ply ply, Position position) noexcept nogil
    cdef int _last_round(self, Position position) noexcept nogil
    @cython.locals(last=int, turns=int, points=int)
    cdef int _points_needed(self, Position position) noexcept nogil
    @cython.locals(turns=int)
    cdef bint _is_in_reach(self, Position position) noexcept nogil
    cdef bint _may_win_without_buying(self, Position position) noexcept nogil
    @cython.locals(rank=int, seat=int)
    cdef bint _is_ahead(self, Position position, int first) noexcept nogil
    @cython.locals(hero=int, least=int, place=int, card=int, visitor=int, noble=int)
    cdef bint _wins_by_buying(self, Ply ply, Position position) noexcept nogil
    @cython.locals(
        killer=cython.longlong, actions=cython.longlong, one=cython.longlong, turn=cython.longlong,
        index=int, rank=int, action=int, later=int,
    )
    cdef bint _finds(self, Ply ply, Position position, bint wanted) noexcept nogil
    @cython.locals(seat=int, place=int, level=int, card=int, is_there=bint)
    cdef bint _is_spoilt_by_luck(self, Ply ply, Position position) noexcept nogil
    @cython.locals(turn=cython.longlong, index=int)
    cdef bint _spoils(self, Ply ply, int place, int card) noexcept nogil
