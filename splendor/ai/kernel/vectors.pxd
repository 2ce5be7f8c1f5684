from splendor.ai.kernel.sizes cimport WIDTH

cdef extern from "vectors.h" nogil:
    short least(short a, short b)
    short most(short a, short b)
    bint has_avx2()
    void swap_rows(bint wide, const short *weights, short *total, short *held, const short *wanted)
    int run_head(bint wide, const short *head, short sums[][WIDTH], int players, int seat)
