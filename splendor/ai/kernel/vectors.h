/* The network's two vector loops, in plain C and in AVX2, chosen at run time.
 * All arithmetic is on integers, so both agree to the bit with each other and with their twin, vectors.py. */
#ifndef SPLENDOR_VECTORS_H
#define SPLENDOR_VECTORS_H

#include <stdint.h>
#include <string.h>

/* As in sizes.py. */
enum { V_FEATURES = 192, V_WIDTH = 64, V_HIDDEN = 32, V_SHIFT = 10, V_CEILING = 8191 };

/* On 16 bits, so that a loop which uses them fills its vectors with 16 lanes and not 4. */
static inline int16_t least(int16_t a, int16_t b) { return a < b ? a : b; }
static inline int16_t most(int16_t a, int16_t b) { return a > b ? a : b; }

static inline int16_t clipped(int32_t value) {
    return (int16_t)(value < 0 ? 0 : value > V_CEILING ? V_CEILING : value);
}

static inline void swap_rows_plain(const int16_t *weights, int16_t *sum, int16_t *held, const int16_t *wanted) {
    int16_t total[V_WIDTH];
    memcpy(total, sum, sizeof total);
    for (int fact = 0; fact < V_FEATURES; fact++) {
        if (held[fact] == wanted[fact]) continue;
        const int16_t *out = weights + held[fact] * V_WIDTH, *in = weights + wanted[fact] * V_WIDTH;
        for (int unit = 0; unit < V_WIDTH; unit++) total[unit] = (int16_t)(total[unit] + in[unit] - out[unit]);
        held[fact] = wanted[fact];
    }
    memcpy(sum, total, sizeof total);
}

static inline int32_t run_head_plain(const int16_t *head, int16_t sums[][V_WIDTH], int players, int seat) {
    int16_t inputs[2 * V_WIDTH] = {0};
    int32_t hidden[V_HIDDEN], score = 0;
    for (int other = 0; other < players; other++) {
        int16_t *half = inputs + (other == seat ? 0 : V_WIDTH);
        for (int input = 0; input < V_WIDTH; input++) half[input] = most(half[input], least(sums[other][input], V_CEILING));
    }
    for (int unit = 0; unit < V_HIDDEN; unit++) hidden[unit] = head[unit] * (1 << V_SHIFT);
    head += V_HIDDEN;
    for (int input = 0; input < 2 * V_WIDTH; input += 2, head += 2 * V_HIDDEN) {
        int16_t even = inputs[input], odd = inputs[input + 1];
        if (!(even | odd)) continue;
        for (int unit = 0; unit < V_HIDDEN; unit++) hidden[unit] += even * head[2 * unit] + odd * head[2 * unit + 1];
    }
    for (int unit = 0; unit < V_HIDDEN; unit++) score += clipped(hidden[unit] >> V_SHIFT) * head[unit];
    return score;
}

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include <immintrin.h>

#if defined(__GNUC__) || defined(__clang__)
#include <cpuid.h>
#define AVX2 __attribute__((target("avx2")))
#define lowest_bit(bits) __builtin_ctz(bits)
static inline void ask_processor(int leaf, int *words) { __cpuid_count(leaf, 0, words[0], words[1], words[2], words[3]); }
static inline uint32_t saved_registers(void) {
    uint32_t low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#else
#include <intrin.h>
#define AVX2
#define lowest_bit(bits) _tzcnt_u32(bits)
#define ask_processor(leaf, words) __cpuidex(words, leaf, 0)
#define saved_registers() _xgetbv(0)
#endif

static inline int has_avx2(void) {
    int words[4];
    ask_processor(0, words);
    if (words[0] < 7) return 0;
    ask_processor(1, words);
    /* The operating system must also save the wide registers between threads. */
    if (!(words[2] & (1 << 27)) || (saved_registers() & 6) != 6) return 0;
    ask_processor(7, words);
    return (words[1] >> 5) & 1;
}

/* Macros, not functions or arrays: MinGW misaligns a 32-byte value that reaches the stack. */
#define LOAD(from, n) _mm256_loadu_si256((const __m256i *)(from) + (n))
#define STORE(to, n, value) _mm256_storeu_si256((__m256i *)(to) + (n), value)
#define CLIP(value) _mm256_min_epi16(_mm256_max_epi16(value, _mm256_setzero_si256()), _mm256_set1_epi16(V_CEILING))
#define EACH_QUARTER(step) step(a, 0); step(b, 1); step(c, 2); step(d, 3)

AVX2 static inline void swap_rows_avx2(const int16_t *weights, int16_t *sum, int16_t *held, const int16_t *wanted) {
    __m256i a = LOAD(sum, 0), b = LOAD(sum, 1), c = LOAD(sum, 2), d = LOAD(sum, 3);
    for (int start = 0; start < V_FEATURES; start += 32, held += 32, wanted += 32) {
        __m256i same = _mm256_packs_epi16(_mm256_cmpeq_epi16(LOAD(held, 0), LOAD(wanted, 0)),
                                          _mm256_cmpeq_epi16(LOAD(held, 1), LOAD(wanted, 1)));
        uint32_t changed = ~(uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(same, 0xD8));
        for (; changed; changed &= changed - 1) {
            int fact = (int)lowest_bit(changed);
            const int16_t *out = weights + held[fact] * V_WIDTH, *in = weights + wanted[fact] * V_WIDTH;
#define SWAP(total, n) total = _mm256_add_epi16(total, _mm256_sub_epi16(LOAD(in, n), LOAD(out, n)))
            EACH_QUARTER(SWAP);
        }
        STORE(held, 0, LOAD(wanted, 0));
        STORE(held, 1, LOAD(wanted, 1));
    }
#define KEEP(total, n) STORE(sum, n, total)
    EACH_QUARTER(KEEP);
}

AVX2 static inline int32_t run_head_avx2(const int16_t *head, int16_t sums[][V_WIDTH], int players, int seat) {
    __m256i a, b, c, d;
    int32_t pairs[V_WIDTH / 2];
#define BIAS(total, n) total = _mm256_slli_epi32(_mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)head + n)), V_SHIFT)
    EACH_QUARTER(BIAS);
    head += V_HIDDEN;
    for (int rivals = 0; rivals < 2; rivals++) {
        uint32_t idle = 0; /* Most units are at zero, and a pair of those adds nothing. */
        for (int n = 0; n < V_WIDTH / 16; n++) {
            __m256i active = LOAD(sums[rivals ? !seat : seat], n);
            for (int other = 1; rivals && other < players; other++)
                if (other != seat) active = _mm256_max_epi16(active, LOAD(sums[other], n));
            active = CLIP(active);
            STORE(pairs, n, active);
            active = _mm256_cmpeq_epi32(active, _mm256_setzero_si256());
            idle |= (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(active)) << (8 * n);
        }
        for (uint32_t busy = ~idle; busy; busy &= busy - 1) {
            int pair = (int)lowest_bit(busy);
            __m256i inputs = _mm256_set1_epi32(pairs[pair]);
#define WEIGH(total, n) total = _mm256_add_epi32(total, _mm256_madd_epi16(inputs, LOAD(head, 4 * pair + n)))
            EACH_QUARTER(WEIGH);
        }
        head += V_WIDTH * V_HIDDEN;
    }
#define NARROW(x, y) _mm256_permute4x64_epi64(_mm256_packs_epi32(_mm256_srai_epi32(x, V_SHIFT), _mm256_srai_epi32(y, V_SHIFT)), 0xD8)
    __m256i low = CLIP(NARROW(a, b)), high = CLIP(NARROW(c, d));
    a = _mm256_add_epi32(_mm256_madd_epi16(low, LOAD(head, 0)), _mm256_madd_epi16(high, LOAD(head, 1)));
    __m128i score = _mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    score = _mm_hadd_epi32(score, score);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(score, score));
}
#else
#define has_avx2() 0
#define swap_rows_avx2 swap_rows_plain
#define run_head_avx2 run_head_plain
#endif

#define swap_rows(wide, ...) ((wide) ? swap_rows_avx2(__VA_ARGS__) : swap_rows_plain(__VA_ARGS__))
#define run_head(wide, ...) ((wide) ? run_head_avx2(__VA_ARGS__) : run_head_plain(__VA_ARGS__))

#endif
