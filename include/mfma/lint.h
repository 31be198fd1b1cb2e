/* Checks assembly, code objects, and the asm statements of C, C++, HIP and OpenCL files. */
#ifndef MFMA_LINT_H
#define MFMA_LINT_H

#include <mfma/report.h>

typedef struct {
    const char *const *items;
    size_t count;
} mfma_strings;

typedef enum {
    MFMA_LANGUAGE_AUTO, /* by the file's suffix, or else by its contents */
    MFMA_LANGUAGE_ASSEMBLY,
    MFMA_LANGUAGE_C, /* also C++, HIP and OpenCL */
} mfma_language;

/* A zeroed record gives the defaults of mfma-lint. */
typedef struct {
    /* Each is "gfx942", "gfx942:xnack-" or several with commas. A file that names its target needs none, and
     * is checked for that target alone. */
    mfma_strings cpus;
    const char *triple, *features; /* as in mfma_target */
    mfma_language language;        /* of the files that are named, not of those found in folders */
    mfma_strings include_dirs;
    mfma_strings defines; /* for C: "NAME" or "NAME=TEXT" */
    mfma_strings defsyms; /* for assembly: "NAME=VALUE" */

    bool pedantic;
    bool redundant;
    mfma_strings disabled; /* ids or id prefixes */

    mfma_strings excluded; /* shell patterns */
    /* Has compile_commands.json. Its HIP entries are compiled, by running the commands that it holds, and the
     * output is checked. If paths are given too, only the entries under them are. */
    const char *build_dir;
    unsigned jobs; /* 0 for one thread for each processor */

    const char *baseline;     /* the findings in this file are accepted */
    const char *new_baseline; /* make the text of a baseline that is to be saved here, and accept all in it */

    /* If set, findings are fixed. It gets the whole new text of each file that changed, once that has been
     * checked again, and returns false if it could not save it. */
    bool (*save_fixed)(void *context, const char *path, const char *text, size_t size);
    /* If set, called as each file is done; from any thread, but from one at a time. */
    void (*progress)(void *context, size_t done, size_t total);
    void *context;
} mfma_lint_options;

typedef struct {
    mfma_report report;
    const char *new_baseline; /* NULL unless it was asked for and nothing failed */
} mfma_lint_result;

/* Both return NULL only if memory ran out, and may run on many threads at once. */
/* Each path is a file, a folder, or "-" for standard input. */
MFMA_API mfma_lint_result *mfma_lint_paths(mfma_strings paths, const mfma_lint_options *options);
/* `name` stands for the file in diagnostics. */
MFMA_API mfma_lint_result *mfma_lint(const char *name, const void *bytes, size_t size,
                                     const mfma_lint_options *options);

/* Accepts NULL. */
MFMA_API void mfma_lint_result_free(mfma_lint_result *result);

#endif
