cimport cython

cimport splendor.ai.kernel.layout as layout
from splendor.ai.kernel.position cimport Position
from splendor.ai.kernel.prospects cimport Prospects
from splendor.ai.kernel.rulebook cimport FIRST_OF_LEVEL, Rulebook
from splendor.ai.kernel.sizes cimport *
from splendor.ai.kernel.vectors cimport least, most


@cython.final
cdef class RareFacts:
    cdef Rulebook book
    cdef Prospects seen
    cdef short rules[SEATS][RULE_FACTS]
    cdef short late[SEATS]
    cdef double price[SEATS]
    cdef double points[SEATS]

    @cython.locals(players=int, first=int, seat=int, card=int, gem=int, cards=int, price=int, in_hand=int, points=int,
                   bonuses=int, each=double, all_prices=double, all_points=double)
    cdef void _survey(self, int level) noexcept
    @cython.locals(lane=Py_ssize_t, gem=Py_ssize_t, slot=Py_ssize_t, first_row=short, deeper=short, points=short,
                   price=short, rare=short, noble=short, lacking=short, is_rare=bint)
    cdef void pieces(self, Position position, Py_ssize_t seat, short *rows) noexcept nogil
    @cython.locals(token=Py_ssize_t, fact=Py_ssize_t, owned=short, held=short, pile=short, more=short, limit=short,
                   steps=short)
    cdef void means(self, Position position, Py_ssize_t seat, short late, short *rows) noexcept nogil


cdef short _steps(double amount) noexcept
