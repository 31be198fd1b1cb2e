/* Makes the choices of a generator: at random, or each possible sequence of them in turn. So the same code
 * serves -random and -sweep. */
#ifndef XCHECK_CHOOSER_H
#define XCHECK_CHOOSER_H

#include "support/buffer.h"

enum { CHOICE_LIMIT = 64 };

/* A zeroed chooser is exhaustive, and at its first sequence. */
typedef struct {
    bool is_random;
    uint64_t state;
    struct {
        uint32_t taken, count;
    } trail[CHOICE_LIMIT];
    size_t made;
} chooser;

/* Each pair of numbers gives its own stream, the same on every machine. */
chooser chooser_random(uint64_t seed, uint64_t stream);
/* Moves an exhaustive chooser to its next sequence. Returns false after the last. */
bool chooser_advance(chooser *choices);

/* From 0 to count - 1. */
uint32_t choose(chooser *choices, uint32_t count);
/* These two need a random chooser. */
bool chance(chooser *choices, unsigned percent);
uint64_t random_bits(chooser *choices);

#define CHOOSE_FROM(choices, array) ((array)[choose(choices, COUNT_OF(array))])

#endif
