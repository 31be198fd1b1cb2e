/* Building outcomes: adding to one, merging those of several targets, and keeping one. */
#ifndef CHECK_FINDINGS_H
#define CHECK_FINDINGS_H

#include "check/check.h"

/* `path` may be NULL. */
void add_notice(outcome *out, mfma_severity severity, const char *id, const char *path, const char *format,
                ...) PRINTF_LIKE(5, 6);
/* An error that kept a file from being checked. */
void add_failure(outcome *out, const char *id, const char *path, const char *format, ...) PRINTF_LIKE(4, 5);
/* Takes the sink's records from the checking of `targets`. Notes, and errors of the call, become notices. */
void add_diagnostics(outcome *out, const diag_sink *sink, processor_set targets);

void insert_note(arena *memory, mfma_diagnostic *record, size_t index, mfma_note note);
/* True for a finding of -Wredundant. */
bool is_redundancy(const finding *item);

/* Equal for findings that say the same about the same place of `file`. */
str finding_key(arena *memory, const finding *item, const char *file);

/* Makes one of each set of equal findings, names the targets of those that do not hold for all, and puts them
 * in the order of their lines. */
void merge_targets(outcome *out);

/* A copy that points to nothing outside `memory`. */
outcome outcome_copy(arena *memory, const outcome *original);

#endif
