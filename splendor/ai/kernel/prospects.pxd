cimport cython

from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.rulebook cimport Rulebook
from splendor.ai.kernel.sizes cimport *
from splendor.ai.kernel.vectors cimport least, most

cdef short IN_HAND[LANES]
cdef short LANE[LANES]
cdef short CLOSENESS[10]


@cython.final
cdef class Prospects:
    cdef Rulebook book
    cdef bint courted
    cdef short card[SEATS][LANES]
    cdef short known[SEATS][LANES]
    cdef short face[SEATS][LANES]
    cdef short points[SEATS][LANES]
    cdef short bonus[SEATS][LANES]
    cdef short cost[SEATS][GEMS][LANES]
    cdef short need[SEATS][GEMS][LANES]
    cdef short price[SEATS][LANES]
    cdef short deepest[SEATS][LANES]
    cdef short appeal[SEATS][LANES]
    cdef short gain[SEATS][LANES]
    cdef short missing[SEATS][LANES]
    cdef short worst[SEATS][LANES]
    cdef short blocked[SEATS][LANES]
    cdef short turns[SEATS][LANES]
    cdef short time[SEATS][LANES]
    cdef short by_another[SEATS][LANES]
    cdef short want[SEATS][GEMS]
    cdef short closeness[SEATS][GEMS]
    cdef short visit[SEATS][GEMS]
    cdef short offer[SEATS][GEMS]
    cdef short lacking[SEATS][NOBLE_SLOTS]
    cdef short two_cards[SEATS][4]
    cdef short finish[SEATS]
    cdef short to_go[SEATS]
    cdef long long suit[SEATS]
    cdef long long purse[SEATS]
    cdef short worth[LANES]
    cdef short free_turns[LANES]
    cdef short best_pair[4][LANES]
    cdef short quickest[LANES]
    cdef short after_tokens[GEMS][LANES]
    cdef short gives[GEMS][LANES]
    cdef short owned[GEMS]
    cdef short held[GEMS]
    cdef short piles[GEMS]
    cdef short colour_appeal[GEMS]

    @cython.locals(replanned=bint, purse=cython.longlong, token=Py_ssize_t)
    cdef bint measure(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(threat=int, theirs=int, mine=int, gain=int)
    cdef int temptation(self, Position position, Py_ssize_t lane) noexcept nogil
    @cython.locals(lane=Py_ssize_t, differs=short)
    cdef bint _lay_out(self, Position position, Py_ssize_t seat) noexcept nogil
    cdef void _place(self, Py_ssize_t seat, Py_ssize_t lane, short card) noexcept nogil
    @cython.locals(suit=cython.longlong, lacking=short, gem=Py_ssize_t, slot=Py_ssize_t)
    cdef bint _court(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(colours=int, lacking=short, gem=int)
    cdef void _next_row(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(gem=Py_ssize_t, lane=Py_ssize_t, price=short, need=short, total=short, points=short, cheap=short,
                   appeal=short, colour=short, same=short, deepest=short)
    cdef void _plan(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(gem=Py_ssize_t, lane=Py_ssize_t, gold=short, lack=short, missing=short, worst=short, blocked=short,
                   turns=short, wait=short, players=short, limit=short, pace=short)
    cdef void _reach(self, Position position, Py_ssize_t seat) noexcept nogil
    cdef short _pace(self, Py_ssize_t seat) noexcept nogil
    @cython.locals(first=Py_ssize_t, lane=Py_ssize_t, takes=Py_ssize_t, to_go=short, best=short, finish=short,
                   gem=Py_ssize_t, held=short, colour=short)
    cdef void _pair(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(gem=Py_ssize_t, lane=Py_ssize_t, gold=short, lack=short, missing=short, worst=short, turns=short,
                   total=short, to_go=short, gain=short, bonus=short, floor=short, itself=short, ruled_out=short,
                   same=short, pace=short)
    cdef void _follow(self, Position position, Py_ssize_t seat, Py_ssize_t first) noexcept nogil
