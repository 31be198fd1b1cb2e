/* Writes a lit test whose expected results are LLVM's. */
#ifndef XCHECK_LIT_H
#define XCHECK_LIT_H

#include "compare.h"

typedef enum { KEEP_ALL, KEEP_VALID, KEEP_INVALID } lit_selection;

/* What the checks written so far ask of the RUN lines. */
typedef struct {
    bool has_listings, has_errors, has_blocks, needs_no_strict;
} lit_needs;

/* Appends each question with its checks. */
void lit_add_checks(buffer *out, lit_needs *needs, lit_selection kept, const batch *asked,
                    answer_pair answers);
void lit_needs_add(lit_needs *sum, const lit_needs *part);
void lit_add_run_lines(buffer *out, const lit_needs *needs, batch settings);

#endif
