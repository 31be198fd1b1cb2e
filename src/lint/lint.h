/* The analysis. It sees an object's bytes and their origins, so it serves source, .long words, code objects
 * and inline assembly alike. */
#ifndef LINT_LINT_H
#define LINT_LINT_H

#include "object/object.h"

typedef struct {
    bool pedantic;
    bool redundant; /* report each s_nop that is longer than any rule needs */
    /* The code is one asm statement: it has no descriptor, may run off its end, and what is still pending
     * there is a pedantic finding. */
    bool is_fragment;
    /* Ids or id prefixes not to report. */
    const char *const *disabled;
    size_t disabled_count;
} lint_options;

/* Adds a warning for each finding, at the consumer, with the producer as its last note and a fix where one is
 * safe. Adds an MFMA_NOTE for code that could not be followed. Honours "mfma-lint: ignore ID" comments. */
void lint_object(const object *code, const lint_options *options, diag_sink *sink);

#endif
