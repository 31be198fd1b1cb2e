/* Renders diagnostics for people and for programs. */
#ifndef MFMA_REPORT_H
#define MFMA_REPORT_H

#include <mfma/diagnostic.h>

/* Takes a report in a few large pieces. `write` returns false to give up. */
typedef struct {
    bool (*write)(void *context, const char *bytes, size_t size);
    void *context;
} mfma_writer;

typedef struct {
    const char *program; /* starts a diagnostic that has no file; may be NULL */
    bool color;          /* use a terminal's escape sequences */
} mfma_text_style;

/* Writes "FILE:LINE:COLUMN: error: message [id]", the source line and a caret, as llvm-mc does, and then the
 * notes. Control characters and bytes that are not UTF-8 appear as <1B>. `style` may be NULL. Returns false
 * if the writer gave up or memory ran out. */
MFMA_API bool mfma_report_text(const mfma_diagnostic *diagnostics, size_t count, const mfma_text_style *style,
                               mfma_writer writer);

#endif
