/* The hazard rows of one processor, indexed so that a few ANDs find those that apply to two instructions. */
#ifndef LINT_HAZARD_TABLE_H
#define LINT_HAZARD_TABLE_H

#include "lint/flow.h"

typedef uint64_t row_set;
enum { MAX_TABLE_ROWS = 64 };
#define ANY_KIND (~(kind_set)0)

typedef struct {
    row_set by_kind[KIND_COUNT], except_kind[KIND_COUNT], by_use[USE_COUNT];
} side_index;

typedef struct {
    processor cpu;
    const hazard_row *rows[MAX_TABLE_ROWS];
    side_index first, second;
    /* The rows that ask for more than so many wait states. */
    row_set longer_than[PASS_COLUMNS][LONGEST_WAIT + 1];
} hazard_table;

/* Takes the rows between instructions of these kinds. `is_enabled` has an entry for each hazard, or is NULL
 * for all. */
void hazard_table_init(hazard_table *table, processor cpu, kind_set kinds, bool pedantic,
                       const bool *is_enabled);

/* The rows of which an instruction with these kinds and uses can be this side. */
row_set rows_of_kinds(const side_index *side, kind_set kinds);

/* One thing that an instruction did, and the rows that it can be the first side of. */
typedef struct {
    row_set rows;
    uint32_t producer;
    uint32_t intact; /* a bit for each register of the operand that has not been rewritten since */
    flow_operand operand;
} hazard_cause;

/* Stands for the instruction itself in rows that ignore registers. */
#define NO_OPERAND ((flow_operand){ REG_LIMIT, 1, USE_NONE })

typedef struct {
    const hazard_row *row; /* NULL if none applies */
    unsigned wait;
    flow_operand operand; /* the consumer's, cut to the registers at fault; or NO_OPERAND */
} hazard_demand;

/* The longest wait that any of the cause's rows asks for. They must all fit the consumer's kinds. */
hazard_demand hazard_demand_of(const hazard_table *table, const flow_graph *graph, const hazard_cause *cause,
                               uint32_t consumer);

#endif
