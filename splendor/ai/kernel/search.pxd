cimport cython
from libc.math cimport sqrt

from splendor.ai.kernel.appraisal cimport Appraisal
from splendor.ai.kernel.lock cimport give_way, lock, unlock
from splendor.ai.kernel.position cimport LOW_32, Position, scramble
from splendor.ai.kernel.sizes cimport *
from splendor.ai.kernel.worker cimport Worker

cdef unsigned long long GOLDEN_STEP


@cython.final
cdef class Search:
    cdef public float exploration, tolerance
    cdef readonly int nodes, room
    cdef bint thorough, choosy
    cdef unsigned int seed
    cdef readonly Worker worker
    cdef Position root
    cdef int[::1] first_edge, last_edge, mover, node_visits, sibling, draw
    cdef int[::1] visits, child, outcomes
    cdef long long[::1] turn
    cdef float[::1] node_chances, chances, prior
    cdef float change[SEATS]
    cdef long in_use[1]

    cpdef void restart(self, unsigned int seed) noexcept
    cpdef void run(self, int simulations, int focus) noexcept
    @cython.locals(done=int, arrived=bint)
    cpdef void run_with(self, Worker worker, int simulations, int focus) noexcept
    @cython.locals(node=int, edge=int, depth=int, child=int, draws=int, more_draws=bint)
    cdef bint _descend(self, Worker worker, int focus) noexcept nogil
    @cython.locals(edge=int, depth=int, child=int, share=float, seat=int)
    cdef void _back_up(self, Worker worker) noexcept nogil
    cdef void _reveal(self, Position position, int node, unsigned long long draw) noexcept nogil
    @cython.locals(reach=float, score=float, top=float, best=int, edge=int)
    cdef int _select(self, int node) noexcept nogil
    @cython.locals(best=int, node=int)
    cdef int _least_visited(self, int edge) noexcept nogil
    @cython.locals(edge=int, index=int, seat=int, rank=int, node=int, first=int)
    cdef void _fill_node(self, Worker worker) noexcept nogil
    @cython.locals(top=float, weight=float, total=float, edge=int, seat=int)
    cdef void _revalue(self, int node) noexcept nogil
