/* What one round of a loop asks of a SIMD. Every wait state is four cycles, and memory never stalls. */
#ifndef EXPLAIN_LOOP_COST_H
#define EXPLAIN_LOOP_COST_H

#include "lint/flow.h"

typedef struct {
    /* Of all its blocks, each taken once. */
    uint64_t by_unit[UNIT_COUNT + 1]; /* the last counts words that are no instruction */
    uint64_t matrix_cycles, nop_cycles;
    /* False if it calls, or if an inner loop multiplies: then its blocks do not tell what a round does. */
    bool is_bounded;
    /* A round with all that matrix work takes at least so long, for one wave and on the SIMD's vector port.
     */
    uint64_t wave_cycles, port_cycles;
} loop_cost;

/* `depths` has the depth of the innermost loop around each block of the graph. */
loop_cost loop_cost_of(arena *scratch, const flow_graph *graph, const flow_loop *loop,
                       const uint32_t *depths);

#endif
