cimport cython
from libc.math cimport exp

from splendor.ai.kernel.features cimport Features
from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.rulebook cimport Rulebook
from splendor.ai.kernel.sizes cimport *
from splendor.ai.kernel.vectors cimport has_avx2, run_head, swap_rows


@cython.final
cdef class Network:
    cdef readonly long long evaluations
    cdef readonly float chances[SEATS]
    cdef readonly int scores[SEATS]
    cdef readonly Features features
    cdef readonly Rulebook book
    cdef const short[::1] weights
    cdef const short *rows
    cdef const short *head
    cdef readonly int players
    cdef bint wide
    cdef short sums[SEATS][WIDTH]
    cdef short held[SEATS][FEATURES]

    @cython.locals(lead=double, total=double, odds=double, seat=int)
    cpdef void evaluate(self, Position position) noexcept nogil
