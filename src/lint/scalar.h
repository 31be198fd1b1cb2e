/* What scalar instructions and branches do to the known facts. */
#ifndef LINT_SCALAR_H
#define LINT_SCALAR_H

#include "lint/facts.h"
#include "lint/flow.h"

typedef struct {
    register_range registers; /* the count is 0 unless it is an ordinary scalar register */
    bool is_known;
    uint64_t value;
} scalar_source;

/* An instruction, decoded as far as the facts need. The section is taken to start at address 0. */
typedef struct {
    scalar_set writes;
    scalar_source a, b;
    register_range result;
    uint16_t op; /* OPCODE_COUNT if it only writes */
    bool writes_scc;
    bool is_pure; /* its one register of result follows from its two sources */
} scalar_inst;

/* The scalar registers that an instruction writes, or reads. */
scalar_set scalars_used(const flow_graph *graph, uint32_t index, bool writing);

scalar_inst scalar_decode(const flow_graph *graph, uint32_t index);
void scalar_apply(scalar_facts *known, const scalar_inst *instruction);

/* Whether a branch jumps. */
verdict scalar_branch_verdict(const scalar_facts *known, opcode branch);
/* Learns that a conditional branch has jumped, or has not. Returns false if that cannot be. */
bool scalar_take_branch(scalar_facts *known, opcode branch, bool jumps);

#endif
