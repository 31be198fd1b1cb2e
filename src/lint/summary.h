/* Turns a decoded instruction into the terms of the hazard rows and the counters. */
#ifndef LINT_SUMMARY_H
#define LINT_SUMMARY_H

#include "lint/flow.h"

/* Appends the instruction and its operands to the graph. */
void flow_add_summary(flow_graph *graph, const inst *instruction, uint32_t offset);

#endif
