cimport cython
from libc.math cimport exp

from splendor.ai.kernel.appraisal cimport Appraisal
from splendor.ai.kernel.position cimport Position, scramble
from splendor.ai.kernel.search cimport Search
from splendor.ai.kernel.sizes cimport *


@cython.final
cdef class SelfPlay:
    cdef public long long stored, rounds, cards
    cdef public double trace, exploration, temperature, eagerness
    cdef public int simulations, most_rounds
    cdef Appraisal appraisal
    cdef Search search
    cdef Position opening, position
    cdef short[:, :, ::1] facts
    cdef float[:, ::1] targets
    cdef unsigned long long counter
    cdef float best[256][SEATS]
    cdef bint strayed[256]

    cdef unsigned int _luck(self) noexcept
    cdef double _chance(self) noexcept
    @cython.locals(other=short, taken=bint)
    cdef void _deal(self) noexcept
    @cython.locals(straying=bint)
    cdef void _game(self) noexcept
    @cython.locals(best=int, index=int)
    cdef int _best(self) noexcept
    @cython.locals(total=double, index=int)
    cdef int _explore(self, int best) noexcept
    cdef double _odds(self, int index, int best) noexcept
    @cython.locals(buys=int, index=int)
    cdef int _any_buy(self, int best) noexcept
    cdef void _store(self, Py_ssize_t slot) noexcept
    @cython.locals(target=double)
    cdef void _label(self, int turns) noexcept
