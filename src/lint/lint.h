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

/* True if the options disable this id. */
bool lint_is_disabled(const lint_options *options, const char *id);

/* An instruction of a finding. `section` is NULL if there is none. */
typedef struct {
    const object_section *section;
    uint32_t offset;
    span where; /* NO_SPAN in a code object */
} lint_site;

typedef struct {
    size_t diagnostic; /* its index in the sink */
    lint_site consumer, producer;
} lint_finding;

typedef VEC(lint_finding) lint_findings;

/* Adds a warning for each finding, at the consumer, with the producer as its last note. Where a fix is not
 * safe, a note before that one starts with "no automatic fix: ". Adds an MFMA_NOTE for code that could not be
 * followed. Honours "mfma-lint: ignore ID" comments. Returns what it added, in the sink's memory. */
lint_findings lint_object(const object *code, const lint_options *options, diag_sink *sink);

#endif
