/* The targets of jumps and calls, whether the instruction holds them or a register does. */
#ifndef LINT_JUMPS_H
#define LINT_JUMPS_H

#include "lint/flow.h"

/* Fills in the graph's addresses from their first instructions. It needs no blocks. */
void jumps_compute_addresses(flow_graph *graph);
/* Gives the blocks their targets. */
void jumps_connect(flow_graph *graph);

#endif
