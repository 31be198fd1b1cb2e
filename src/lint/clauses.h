/* A run of adjacent memory instructions, as it grows. */
#ifndef LINT_CLAUSES_H
#define LINT_CLAUSES_H

#include "lint/flow.h"

typedef struct {
    unsigned kind; /* UNIT_SMEM, UNIT_VMEM, or UNIT_COUNT if there is no run */
    uint32_t first;
    bool has_results, has_clash;
    uint8_t uses[REG_LIMIT];
} clause;

#define CLAUSE_NONE ((clause){ .kind = UNIT_COUNT })

/* Adds any instruction. Returns true if a break must come before it; it then starts the next run. */
bool clause_add(clause *run, const flow_graph *graph, uint32_t index);

#endif
