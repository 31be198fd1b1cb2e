/* What the renderers share: output in large pieces, and the names of things. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "support/printable.h"

#include <mfma/report.h>

typedef struct {
    buffer text; /* not yet written */
    mfma_writer writer;
    bool failed;
} report;

/* Calls render(out, context) and writes what is left. Returns false if anything was lost. */
bool report_run(mfma_writer writer, void (*render)(report *out, const void *context), const void *context);
/* Call between records: writes the text once there is enough. Returns false when there is no use going on. */
bool report_continue(report *out);

/* How a summary names what it counts. */
typedef struct {
    const char *key;           /* in JSON */
    const char *noun, *detail; /* "3 NOUNs DETAIL" */
} count_name;

extern const count_name count_names[MFMA_COUNT_KINDS];

/* "<stdin>" for "-". */
const char *file_name(const mfma_place *place);
/* The same without "./" in front, which a code host would not find in its repository. */
const char *repository_path(const mfma_place *place);
/* A column of the place in characters, not bytes. */
uint32_t character_column(const mfma_place *place, uint32_t column);

/* "error", "warning" or "note". */
const char *severity_name(mfma_severity severity);
/* Appends "FILE:LINE:COLUMN", "FILE:kernel+0x1c" or "FILE". */
void add_place(buffer *out, const mfma_place *place);

#endif
