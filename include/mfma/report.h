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

/* What the summary of a lint run counts. */
typedef enum {
    /* Checked. */
    MFMA_COUNT_ASSEMBLY_FILES,
    MFMA_COUNT_CODE_OBJECTS,
    MFMA_COUNT_COMPILED_FILES, /* entries of compile_commands.json */
    MFMA_COUNT_SOURCE_FILES,   /* C, C++, HIP and OpenCL */
    MFMA_COUNT_STATEMENTS,     /* the asm statements in those */
    /* Not checked. */
    MFMA_COUNT_FAILED_FILES,      /* unreadable, damaged or without a target */
    MFMA_COUNT_UNASSEMBLED_FILES, /* their errors are findings */
    MFMA_COUNT_PREPROCESSOR_FILES,
    MFMA_COUNT_UNUSED_INCLUDES,
    MFMA_COUNT_FOREIGN_FILES,
    MFMA_COUNT_EXCLUDED_PATHS,
    MFMA_COUNT_UNKNOWN_STATEMENTS,
    MFMA_COUNT_FOREIGN_STATEMENTS,
    /* Findings that are not listed. */
    MFMA_COUNT_FIXES,
    MFMA_COUNT_ACCEPTED, /* by the baseline */
    MFMA_COUNT_KINDS
} mfma_count;

/* The outcome of a lint run. */
typedef struct {
    const mfma_diagnostic *findings; /* faults in the code */
    size_t finding_count;
    /* About the run: an error for each thing that failed, and a note for each that was not checked. */
    const mfma_diagnostic *notices;
    size_t notice_count;
    bool failed;                /* a notice is an error */
    const char *const *targets; /* those that anything was checked for */
    size_t target_count;
    size_t counts[MFMA_COUNT_KINDS];
} mfma_report;

/* Each returns false if the writer gave up or memory ran out. */
/* Up to three lines for people: what was checked, what was not, and what was found. */
MFMA_API bool mfma_report_summary(const mfma_report *run, mfma_writer writer);
MFMA_API bool mfma_report_json(const mfma_report *run, mfma_writer writer);
/* SARIF 2.1.0. */
MFMA_API bool mfma_report_sarif(const mfma_report *run, mfma_writer writer);
/* The workflow commands that GitHub Actions turns into annotations. */
MFMA_API bool mfma_report_github(const mfma_report *run, mfma_writer writer);

typedef enum { MFMA_RULE_WRITTEN, MFMA_RULE_UNKNOWN, MFMA_RULE_NOT_WRITTEN } mfma_rule_status;

/* Writes what the rule with this id checks, its numbers and its evidence. For the start of an id, such as
 * "hazard", or for "all", it lists those rules. For anything else it writes a line that says what may have
 * been meant. */
MFMA_API mfma_rule_status mfma_report_rule(const char *id, mfma_writer writer);

#endif
