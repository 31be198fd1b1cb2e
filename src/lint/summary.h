/* Turns a decoded instruction into the terms of the hazard rows and the counters. */
#ifndef LINT_SUMMARY_H
#define LINT_SUMMARY_H

#include "inst/effects.h"
#include "lint/flow.h"

enum { MAX_OPERANDS = 2 * MAX_ACCESSES };

typedef struct {
    flow_inst head; /* without its offset and first operand */
    flow_operand operands[MAX_OPERANDS];
    uint8_t roles[MAX_OPERANDS];
} inst_summary;

void summarise(const inst *instruction, inst_summary *out);

#endif
