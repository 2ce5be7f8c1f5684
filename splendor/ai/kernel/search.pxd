cimport cython
from libc.math cimport exp, sqrt

from splendor.ai.kernel.appraisal cimport Appraisal
from splendor.ai.kernel.position cimport LOW_32, Position, scramble
from splendor.ai.kernel.sizes cimport *

cdef unsigned long long GOLDEN_STEP


@cython.final
cdef class Search:
    cdef public float exploration, temperature, tolerance
    cdef readonly int nodes, room
    cdef int edges
    cdef bint thorough, choosy
    cdef unsigned int seed
    cdef Appraisal appraisal
    cdef Position root, position
    cdef int[::1] first_edge, last_edge, mover, node_visits, sibling, draw
    cdef int[::1] visits, child, outcomes
    cdef long long[::1] turn
    cdef float[::1] node_chances, chances, prior
    cdef int path_nodes[MAX_DEPTH]
    cdef int path_edges[MAX_DEPTH]
    cdef int ranked[MAX_TURNS]
    cdef float change[SEATS]

    cpdef void restart(self, unsigned int seed) noexcept
    @cython.locals(done=int)
    cpdef void run(self, int simulations, int focus) noexcept
    @cython.locals(node=int, edge=int, depth=int, child=int, draws=int, by_chance=bint, share=float, seat=int)
    cdef void _simulate(self, int focus) noexcept nogil
    cdef void _reveal(self, int node, unsigned long long draw) noexcept nogil
    @cython.locals(reach=float, score=float, top=float, best=int, edge=int)
    cdef int _select(self, int node) noexcept nogil
    @cython.locals(best=int, node=int)
    cdef int _least_visited(self, int edge) noexcept nogil
    @cython.locals(total=float, top=float, edge=int, index=int, seat=int, rank=int)
    cdef int _expand(self, bint thorough) noexcept nogil
    @cython.locals(kept=int, place=int, index=int, chance=float)
    cdef int _rank(self, int limit) noexcept nogil
    @cython.locals(top=float, weight=float, total=float, edge=int, seat=int)
    cdef void _revalue(self, int node) noexcept nogil
