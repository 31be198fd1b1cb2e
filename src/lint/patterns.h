/* Decoding is most of the cost of a clean kernel, which repeats a few hundred instructions with other
 * register numbers and offsets. So each instruction that is decoded leaves a pattern, from which those like
 * it are filled in.
 */
#ifndef LINT_PATTERNS_H
#define LINT_PATTERNS_H

#include "lint/summary.h"

typedef struct pattern pattern;

enum { PATTERN_LISTS = 512 };

/* Starts zeroed, and serves one processor. */
typedef struct {
    pattern *lists[PATTERN_LISTS];
} pattern_cache;

/* Appends to the graph the summary of the instruction at `offset`, and returns its size; or 0 if there is
 * none. */
unsigned pattern_decode(pattern_cache *cache, flow_graph *graph, uint32_t offset);

#endif
