cimport cython

cimport splendor.ai.kernel.layout as layout
from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.prospects cimport Prospects
from splendor.ai.kernel.rare_facts cimport RareFacts
from splendor.ai.kernel.rulebook cimport Rulebook
from splendor.ai.kernel.sizes cimport *
from splendor.ai.kernel.vectors cimport least, most


@cython.final
cdef class Features:
    cdef readonly short rows[SEATS][FEATURES]
    cdef Prospects seen
    cdef RareFacts rare
    cdef short rival_time[LANES]
    cdef short soonest[GEMS + 1]
    cdef short facts[3][LANES]

    @cython.locals(seat=Py_ssize_t, late=short)
    cpdef void read(self, Position position) noexcept nogil
    cdef void measure(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(lane=Py_ssize_t, slot=Py_ssize_t, gem=Py_ssize_t, stage=short, to_go=short, price_row=short,
                   worth_row=short, face=short, price=short, offered=short, left=short, row=short)
    cdef void _plans(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(rival=Py_ssize_t, lane=Py_ssize_t, kind=Py_ssize_t, lead=short, players=short, race=short,
                   to_go=short, reach_row=short, use_row=short, race_row=short, face=short, turns=short, price=short,
                   left=short, detour=short, row=short, appeal=short)
    cdef void _cards(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(rival=Py_ssize_t, gem=Py_ssize_t, lane=Py_ssize_t, owned=short, held=short, coveted=short,
                   want=short, soonest=short, closeness=short)
    cdef void _colours(self, Position position, Py_ssize_t seat, short late) noexcept nogil
    @cython.locals(rival=Py_ssize_t, slot=Py_ssize_t, gem=Py_ssize_t, nearest=short, lead=short, worst=short,
                   row=short, worth=short)
    cdef void _nobles(self, Position position, Py_ssize_t seat) noexcept nogil
    @cython.locals(lane=Py_ssize_t, takes=Py_ssize_t, now=short, soon=short, gain=short, to_go=short, order=short,
                   lead=short, fewer=short, last_round=short, rivals=short, rival=Py_ssize_t, ahead=short,
                   finish=short)
    cdef void _race(self, Position position, Py_ssize_t seat, Py_ssize_t leader, short late) noexcept nogil
    @cython.locals(hand=short, held=short, left=cython.longlong, lead=short, row=cython.longlong)
    cdef void _means(self, Position position, Py_ssize_t seat, Py_ssize_t leader, short late) noexcept nogil
    @cython.locals(leader=Py_ssize_t, rival=Py_ssize_t)
    cdef Py_ssize_t _best_rival(self, Position position, Py_ssize_t seat) noexcept nogil
