/* Checks the asm statements of a C, C++, HIP or OpenCL file, with no compiler. */
#ifndef INLINE_INLINE_H
#define INLINE_INLINE_H

#include "lint/lint.h"

typedef struct {
    const target *targets; /* each statement is checked for those of them that compile it */
    size_t target_count;
    const char *const *defines; /* "NAME", "NAME=TEXT" or "NAME(a)=TEXT", as after -D */
    size_t define_count;
    const char *const *include_directories;
    size_t include_directory_count;
    lint_options lint;
} inline_options;

/* Each statement counts once, however many targets compile it. */
typedef struct {
    size_t checked, unchecked;
    size_t foreign;       /* PTX, x86 or RDNA, or guarded so that none of the targets compiles it */
    VEC(mfma_note) notes; /* why a statement was not checked, for one target or for all */
} inline_summary;

/* Adds the findings to `sink`, whose sources must be `sources`, and adds to `summary`. A finding that holds
 * for only some of the targets names them. Honours "mfma-lint: ignore ID" comments. */
void inline_check(source_set *sources, source *file, const inline_options *options, diag_sink *sink,
                  inline_summary *summary);

#endif
