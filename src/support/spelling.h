/* "Did you mean": offer each known word to a speller, then read its best one. */
#ifndef SUPPORT_SPELLING_H
#define SUPPORT_SPELLING_H

#include "support/str.h"

typedef struct {
    str word;
    const char *best;  /* NULL while nothing was near enough */
    unsigned distance; /* a candidate must be nearer than this */
} speller;

speller speller_for(str word);
void speller_offer(speller *search, const char *candidate);

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. At most `limit`. */
unsigned edit_distance(str a, str b, unsigned limit);

#endif
