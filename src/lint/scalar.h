/* What scalar instructions and branches do to the known facts. */
#ifndef LINT_SCALAR_H
#define LINT_SCALAR_H

#include "lint/facts.h"
#include "lint/flow.h"

/* Applies the instructions from `first` up to `end`. The section is taken to start at address 0. */
void scalar_run(scalar_facts *known, const flow_graph *graph, uint32_t first, uint32_t end);

/* Whether a branch jumps. */
verdict scalar_branch_verdict(const scalar_facts *known, opcode branch);
/* Learns that a conditional branch has jumped, or has not. Returns false if that cannot be. */
bool scalar_take_branch(scalar_facts *known, opcode branch, bool jumps);

#endif
