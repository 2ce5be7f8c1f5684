cimport cython

from splendor.ai.kernel.network cimport Network
from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.prospects cimport Prospects
from splendor.ai.kernel.sizes cimport *
from splendor.ai.kernel.turns cimport Turns


@cython.final
cdef class Appraisal:
    cdef readonly Network network
    cdef readonly Turns turns
    cdef Position after
    cdef int temptation[SLOTS]
    cdef float chances[MAX_TURNS * SEATS]

    @cython.locals(index=Py_ssize_t, seat=Py_ssize_t, best=Py_ssize_t)
    cpdef int appraise(self, Position position, bint thorough, bint choosy) noexcept nogil
    @cython.locals(places=int, best=int, slot=int)
    cdef int _tempting(self, Position position) noexcept nogil
    @cython.locals(best=float, choice=int, gem=int, gold=short, excess=int)
    cdef int _least_missed(self, Position position) noexcept nogil
