cimport cython
from libc.math cimport exp

from splendor.ai.kernel.appraisal cimport Appraisal
from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.sizes cimport *


@cython.final
cdef class Worker:
    cdef public float temperature
    cdef Appraisal appraisal
    cdef Position position
    cdef int depth, node, draw, kept
    cdef bint by_chance
    cdef int nodes[MAX_DEPTH]
    cdef int edges[MAX_DEPTH]
    cdef int ranked[MAX_TURNS]
    cdef float priors[MAX_TURNS]

    @cython.locals(total=float, top=float, chance=float, best=int, rank=int)
    cdef void appraise(self, bint thorough, bint choosy) noexcept nogil
    @cython.locals(place=int, index=int, chance=float)
    cdef void _rank(self, int limit) noexcept nogil
