/* A spin lock for the search tree. It is held for a few microseconds, less than it takes to wake a sleeping thread. */
#ifndef SPLENDOR_LOCK_H
#define SPLENDOR_LOCK_H

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
static inline void give_way(void) { SwitchToThread(); }
static inline int try_lock(volatile long *lock) { return !*lock && !InterlockedExchange(lock, 1); }
static inline void unlock(volatile long *lock) { InterlockedExchange(lock, 0); }
#else
#include <sched.h>
static inline void give_way(void) { sched_yield(); }
static inline int try_lock(volatile long *lock) {
    return !__atomic_load_n(lock, __ATOMIC_RELAXED) && !__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE);
}
static inline void unlock(volatile long *lock) { __atomic_store_n(lock, 0, __ATOMIC_RELEASE); }
#endif

static inline void lock(volatile long *lock) {
    /* After so many tries the holder has probably lost its core, and needs this one. */
    for (unsigned tries = 1; !try_lock(lock); tries++)
        if (tries % 16384 == 0) give_way();
}

#endif
