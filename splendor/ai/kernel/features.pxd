cimport cython

from splendor.ai.kernel.cards cimport BONUS, COST, DEMAND, KIND, POINTS
from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.sizes cimport *

cdef short IN_HAND[LANES]
cdef short CLOSENESS[10]


cdef short least(short a, short b) noexcept nogil
cdef short most(short a, short b) noexcept nogil


@cython.final
cdef class Features:
    cdef readonly short rows[SEATS][FEATURES]
    cdef short card[SEATS][LANES]
    cdef short kind[SEATS][LANES]
    cdef short points[SEATS][LANES]
    cdef short bonus[SEATS][LANES]
    cdef short cost[SEATS][GEMS][LANES]
    cdef short need[SEATS][GEMS][LANES]
    cdef short use[SEATS][LANES]
    cdef short gain[SEATS][LANES]
    cdef short turns[SEATS][LANES]
    cdef short time[SEATS][LANES]
    cdef short price[LANES]
    cdef short worth[LANES]
    cdef short rival_time[LANES]
    cdef short owned[GEMS]
    cdef short held[GEMS]
    cdef short piles[GEMS]
    cdef short appeal[GEMS]
    cdef short want[SEATS][GEMS]
    cdef short closeness[SEATS][GEMS]
    cdef short lacking[SEATS][NOBLE_SLOTS]
    cdef long long suit[SEATS]

    cpdef void read(self, Position position) noexcept nogil
    @cython.locals(lane=Py_ssize_t, differs=short)
    cdef bint _lay_out(self, Position position, Py_ssize_t seat) noexcept nogil
    cdef void _place(self, Py_ssize_t seat, Py_ssize_t lane, short card) noexcept nogil
    @cython.locals(suit=cython.longlong, lacking=short, needed=short, gem=Py_ssize_t, slot=Py_ssize_t)
    cdef bint _court(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(gem=Py_ssize_t, lane=Py_ssize_t, price=short, need=short, total=short, points=short,
                   appeal=short, colour=short, same=short)
    cdef void _plan(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(gem=Py_ssize_t, lane=Py_ssize_t, gold=short, lack=short, missing=short,
                   worst=short, blocked=short, turns=short, wait=short, players=short, to_go=short, use=short)
    cdef void _reach(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(rival=Py_ssize_t, lane=Py_ssize_t, lead=short, players=short, race=short)
    cdef void _race(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(rival=Py_ssize_t, gem=Py_ssize_t, owned=short, held=short, coveted=short, want=short)
    cdef void _colours(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(rival=Py_ssize_t, slot=Py_ssize_t, nearest=short, three_colours=short, lead=short)
    cdef void _nobles(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(rival=Py_ssize_t, leader=Py_ssize_t, lane=Py_ssize_t, now=short, soon=short, gain=short,
                   points=short, order=short, lead=short, fewer=short, last_round=short)
    cdef void _standing(self, Position position, Py_ssize_t seat) noexcept nogil
