cdef extern from "lock.h" nogil:
    void lock(long *lock)
    void unlock(long *lock)
    void give_way()
