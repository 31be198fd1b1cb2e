/* What the checks of one section share. Each adds findings, which findings_emit turns into diagnostics. */
#ifndef LINT_CHECKER_H
#define LINT_CHECKER_H

#include "lint/lint.h"
#include "lint/paths.h"
#include "lint/rules.h"
#include "support/map.h"

#include <limits.h>

#define NO_INST UINT32_MAX

/* An edit that changes the size of the code is only made where no offset depends on that. */
typedef struct {
    const char *text; /* NULL if there is no edit; statements are separated by "\n" */
    span replaces;    /* NO_SPAN to insert the statements before the consumer */
} finding_edit;

typedef struct {
    rule_number rule;
    uint32_t consumer, producer; /* instructions; the producer may be NO_INST */
    unsigned weight;             /* of the findings of one macro line, the heaviest is reported */
    const char *message;         /* in the sink's memory; NULL only keeps the line's lighter findings back */
    const char *producer_message;
    finding_edit edit;
    span cause; /* a setting in the source to point at, if there is no producer */
} finding;

typedef VEC(finding) finding_list;

typedef struct rigid_spans rigid_spans;

typedef struct {
    const lint_options *options;
    diag_sink *sink;
    arena *lasting, *memory;    /* for the whole object, and for this section */
    object_functions functions; /* of this section */
    const flow_graph *graph;
    bool is_enabled[RULE_COUNT];
    finding_list findings;
    map lines;           /* the places that have had a finding */
    map notes;           /* by message */
    scalar_slice *slice; /* made for the first exact walk */
    /* For each block, the PATH_ bits of the walks that came to their end; NULL before the first. */
    uint8_t *quick_outcomes, *exact_outcomes;
    rigid_spans *rigid; /* made for the first edit */
    buffer draft;       /* for one text at a time */
    lint_findings reported;
} checker;

/* Walks the section's paths; see paths_walk. */
bool checker_walk(checker *check, bool is_exact, block_runner *run_block, void *context);

void check_hazards(checker *check);
void check_clauses(checker *check);
void check_redundant_nops(checker *check);
void check_waits(checker *check);
void check_modifiers(checker *check);
/* Jumps that cannot be followed, and kernels that run off their end. */
void check_exits(checker *check);
/* The registers of the kernels in this section. */
void check_registers(checker *check);
/* With those that lie above next_free_sgpr, and rounded as the hardware does. */
unsigned allocated_sgprs(processor cpu, const uint32_t *values);
/* What needs no code; the checker has no graph. */
void check_descriptors(checker *check, const object *code, const object_functions *functions);

/* False for words of a data directive, and in a code object. */
bool inst_is_written_out(const checker *check, uint32_t index);
/* The kernel or function that holds an instruction, or NULL. */
const object_function *inst_function(const checker *check, uint32_t index);
const char *inst_name(const checker *check, uint32_t index);
/* True if a comment on the line, or on a line that brought it in, says to ignore the rule. */
bool span_ignores(const checker *check, span where, rule_number rule);

static inline bool inst_ignores(const checker *check, uint32_t index, rule_number rule)
{
    return span_ignores(check, flow_source(check->graph, index), rule);
}

/* Empties the draft. */
static inline buffer *draft_start(checker *check)
{
    check->draft.size = 0;
    return &check->draft;
}

/* A copy in the sink's memory. */
static inline const char *draft_keep(const checker *check)
{
    return str_copy(check->sink->memory, buffer_str(&check->draft)).data;
}

static inline void finding_add(checker *check, finding added)
{
    *vec_push(check->memory, &check->findings) = added;
}

/* The fewest s_nop statements that give this many wait states. */
const char *nops_text(arena *memory, unsigned wait_states, const char *separator);

/* By consumer. */
void findings_sort(checker *check);
mfma_diagnostic *finding_report(checker *check, rule_number rule, lint_site consumer, lint_site producer,
                                const char *message);
/* Reports the section's findings in the order of their places. */
void findings_emit(checker *check);
/* Adds the finding's edit to the newest diagnostic, or a note that says why that is not safe. */
void finding_offer_edit(checker *check, const finding *found);

#endif
