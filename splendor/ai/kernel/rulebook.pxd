from splendor.ai.kernel.sizes cimport CARD_IDS, GEMS

cdef short COST[CARD_IDS][GEMS]
cdef short BONUS[CARD_IDS]
cdef short POINTS[CARD_IDS]
cdef short KIND[CARD_IDS]
cdef short FIRST_OF_LEVEL[4]
cdef short DEMAND[11][GEMS]
