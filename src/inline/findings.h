/* Moves diagnostics from a statement's filled-in text to the user's file, and merges those of the targets. */
#ifndef INLINE_FINDINGS_H
#define INLINE_FINDINGS_H

#include "inline/stand_ins.h"

typedef struct {
    mfma_diagnostic diagnostic;
    processor_set cpus;
    size_t order;
} target_finding;

typedef struct {
    diag_sink *sink;
    const lint_options *options;
    VEC(target_finding) all;
} finding_log;

/* Takes all that the statement's own sink holds. */
void findings_add(finding_log *log, const assembled_statement *assembled, processor cpu);
/* Takes the template's `bad_operand`. */
void findings_add_bad_operand(finding_log *log, const asm_template *template, processor_set cpus);

/* Adds them to the sink in the order of their places, each once. `all` are the processors that were asked
 * for. */
void findings_flush(finding_log *log, processor_set all);

#endif
