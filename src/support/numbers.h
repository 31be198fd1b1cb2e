/* Arithmetic on sizes and bits. */
#ifndef SUPPORT_NUMBERS_H
#define SUPPORT_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/param.h> /* MIN and MAX */

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
/* -1, 0 or 1, as qsort wants. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static inline uint64_t align_up(uint64_t value, uint64_t power_of_two)
{
    return (value + power_of_two - 1) & ~(power_of_two - 1);
}

/* `count` is below 64. */
static inline uint64_t low_bits(unsigned count)
{
    return (UINT64_C(1) << count) - 1;
}

static inline int64_t sign_extend(uint64_t value, unsigned bits)
{
    return (int64_t)(value << (64 - bits)) >> (64 - bits);
}

static inline bool fits_signed(int64_t value, unsigned bits)
{
    return value == sign_extend((uint64_t)value, bits);
}

static inline bool fits_unsigned(int64_t value, unsigned bits)
{
    return bits >= 64 || (uint64_t)value <= low_bits(bits);
}

static inline bool fits_either_way(int64_t value, unsigned bits)
{
    return fits_signed(value, bits) || fits_unsigned(value, bits);
}

#endif
