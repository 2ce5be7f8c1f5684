cimport cython

from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.sizes cimport *

cdef long long ONE[TOKENS]
cdef long long NO_CHANGE
cdef int COLOURS_IN[32]


@cython.final
cdef class Turns:
    cdef readonly int count
    cdef long long turns[MAX_TURNS]
    cdef short spare[TOKENS]
    cdef bint thorough, choosy
    cdef int visitors, first_take, reservable

    cpdef void generate(self, Position position, bint thorough, int give_up) noexcept nogil
    @cython.locals(turn=cython.longlong, gold=int, price=int, paid=int, in_hand=int)
    cdef void _buy(self, Position position, int place, int card) noexcept nogil
    cdef void _keep(self, long long turn, int first, int gold) noexcept nogil
    cdef void _takes(self, Position position, int room) noexcept nogil
    @cython.locals(turn=cython.longlong)
    cdef void _take(self, int colours, int each, int room) noexcept nogil
    @cython.locals(turn=cython.longlong, gold=int, excess=int)
    cdef void _reserves(self, Position position, int room, int give_up) noexcept nogil
    cdef void _give_back(self, long long turn, int first, int excess) noexcept nogil
    @cython.locals(lost=int, repeats=int, index=Py_ssize_t)
    cdef bint _is_new(self, long long turn) noexcept nogil
    @cython.locals(lacking=int, met=int, owned=int, gem=int)
    cdef int _nobles_met(self, Position position, int new_bonuses) noexcept nogil
    cdef void _add(self, long long turn) noexcept nogil
    cdef void _append(self, long long turn) noexcept nogil
