/* Collects the diagnostics of one job. An id is a string literal in lower case with dashes. */
#ifndef SUPPORT_DIAG_H
#define SUPPORT_DIAG_H

#include "support/buffer.h"
#include "support/source.h"

typedef struct {
    arena *memory;
    const source_set *sources;
    VEC(mfma_diagnostic) all;
    size_t error_count;
} diag_sink;

/* Each returns the new record, which stays in place until the next one. A span inside a macro or an included
 * file gets a note for each call. */
mfma_diagnostic *diag_error(diag_sink *sink, const char *id, span where, const char *format, ...)
    PRINTF_LIKE(4, 5);
mfma_diagnostic *diag_warning(diag_sink *sink, const char *id, span where, const char *format, ...)
    PRINTF_LIKE(4, 5);
mfma_diagnostic *diag_report(diag_sink *sink, mfma_severity severity, const char *id, span where,
                             const char *message);

/* These add to the newest record. */
mfma_note *diag_note(diag_sink *sink, span where, const char *format, ...) PRINTF_LIKE(3, 4);
/* Does nothing inside a macro, where an edit would change the other expansions too. */
void diag_fix(diag_sink *sink, span where, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
