cimport cython

from splendor.ai.kernel.rulebook cimport FIRST_OF_LEVEL, Rulebook
from splendor.ai.kernel.sizes cimport *

cdef unsigned long long LOW_32


@cython.final
cdef class Position:
    cdef readonly Rulebook book
    cdef public int players, mover, round, passes
    cdef public bint acted, visited
    cdef public short supply[TOKENS]
    cdef public short market[SLOTS]
    cdef public short decks[3]
    cdef public short nobles[NOBLE_SLOTS]
    cdef public short tokens[SEATS][TOKENS]
    cdef public short bonuses[SEATS][GEMS]
    cdef public short hands[SEATS][HAND]
    cdef public short points[SEATS]
    cdef public short bought[SEATS]
    cdef public short unseen[FACE_DOWN]

    cpdef void copy(self, Position other) noexcept nogil
    @cython.locals(action=int, noble=int, token=Py_ssize_t, seat=Py_ssize_t)
    cpdef void play(self, long long turn) noexcept nogil
    cdef void gain(self, Py_ssize_t token, short count) noexcept nogil
    cdef void end_turn(self) noexcept nogil
    cdef void _buy(self, int place) noexcept nogil
    @cython.locals(points=int)
    cdef int points_for(self, Py_ssize_t seat, int card) noexcept nogil
    @cython.locals(rows=short, colours=int, gem=int)
    cdef int row_lacks(self, Py_ssize_t seat) noexcept nogil
    cdef void _reserve(self, int place) noexcept nogil
    cdef short _lift(self, int slot) noexcept nogil
    @cython.locals(card=short)
    cdef short _from_deck(self, int level) noexcept nogil
    @cython.locals(size=int)
    cdef int hand_size(self, Py_ssize_t seat) noexcept nogil
    cdef bint may_reserve(self, Py_ssize_t seat) noexcept nogil
    cdef int tokens_held(self, Py_ssize_t seat) noexcept nogil
    @cython.locals(count=int)
    cpdef bint has_face_down(self) noexcept nogil
    cpdef void reveal(self, unsigned int luck) noexcept nogil
    @cython.locals(left=cython.longlong, card=short)
    cdef short _draw(self, int level, unsigned int luck) noexcept nogil
    cdef bint is_last_round(self, int round) noexcept nogil
    cpdef bint is_over(self) noexcept nogil
    @cython.locals(level=int)
    cpdef float share(self, int seat) noexcept nogil
    cdef int rank(self, Py_ssize_t seat) noexcept nogil


cpdef unsigned int scramble(unsigned long long number) noexcept nogil
