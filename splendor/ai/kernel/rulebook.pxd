cimport cython

from splendor.ai.kernel.sizes cimport *

cdef short FIRST_OF_LEVEL[4]


@cython.final
cdef class Rulebook:
    cdef readonly int players, goal, round_limit, most_gain
    cdef readonly short bonus[CARD_IDS]
    cdef readonly short deck_order[3][CARD_IDS]
    cdef readonly short token_limit[SEATS]
    cdef readonly short hand_limit[SEATS]
    cdef readonly short pile_for_pair[SEATS]
    cdef readonly short colours_per_take[SEATS]
    cdef readonly short gold_per_reserve[SEATS]
    cdef readonly short row_points[SEATS]
    cdef readonly short cost[SEATS][2][CARD_IDS][GEMS]
    cdef readonly short points[SEATS][CARD_IDS]
    cdef readonly short gives[SEATS][CARD_IDS]
    cdef readonly short demand[SEATS][NOBLE_IDS][GEMS]
    cdef readonly short worth[SEATS][NOBLE_IDS]
    cdef readonly short cards_for_noble[SEATS]

    @cython.locals(gem=int, in_hand=int)
    cdef _fill(self, int seat, rules, deck)
