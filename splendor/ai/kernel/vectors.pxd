from splendor.ai.kernel.sizes cimport WIDTH

cdef extern from "vectors.h" nogil:
    bint has_avx2()
    void swap_rows(bint wide, const short *weights, short *total, short *held, const short *wanted)
    void run_head(bint wide, const short *head, short sums[][WIDTH], int players, int first, int *scores)
