cimport cython

from splendor.ai.kernel.sizes cimport *

cdef short FIRST_OF_LEVEL[4]


@cython.final
cdef class Rulebook:
    cdef readonly int players, goal, round_limit, most_gain
    cdef readonly short cost[CARD_IDS][GEMS]
    cdef readonly short bonus[CARD_IDS]
    cdef readonly short points[CARD_IDS]
    cdef readonly short demand[NOBLE_IDS][GEMS]
    cdef readonly short worth[NOBLE_IDS]
    cdef readonly int least_demand
