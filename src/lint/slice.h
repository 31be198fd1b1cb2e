/* The instructions of a graph that can decide a branch or a jump. Most scalar code computes addresses, and
 * need not be run to know which way a path goes. */
#ifndef LINT_SLICE_H
#define LINT_SLICE_H

#include "lint/scalar.h"

typedef struct scalar_slice scalar_slice;

scalar_slice *slice_make(const flow_graph *graph);
/* Applies a block to the facts. */
void slice_run(const scalar_slice *slice, uint32_t block, scalar_facts *known);

#endif
