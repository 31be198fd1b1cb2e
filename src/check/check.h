/* The linter's driver. Paths become units; threads check the units, each into its own outcome; and the
 * outcomes are joined in the units' order, so the report does not depend on timing. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "asm/assemble.h"
#include "lint/lint.h"

#include <mfma/lint.h>

typedef struct {
    mfma_diagnostic record;
    bool is_notice; /* about the run, not about the code */
    processor_set targets;
    processor_set worded_for; /* the target that its message may name */
    /* If it was moved from a compiler's output to an asm statement: the statement's last line, and which of
     * its instructions is meant, from 1. */
    uint32_t statement_end, instruction;
} finding;

typedef VEC(finding) finding_list;
typedef VEC(target) target_list;

typedef struct {
    arena *memory;
    finding_list findings;
    size_t counts[MFMA_COUNT_KINDS];
    processor_set targets; /* that it was checked for */
    path_list included;    /* real paths */
} outcome;

typedef struct {
    const char *directory;
    path_list arguments; /* the compiler first; none that names an output or a target */
    path_list architectures;
} compile_command;

typedef struct {
    str before, after;
    outcome result;
} fixed_file;

typedef struct {
    const char *path; /* as it is shown */
    const char *real_path;
    bool is_named;                  /* by the caller, not found in a folder */
    str bytes;                      /* the caller's; if there are none, the file is read */
    const compile_command *command; /* if set, its output is checked in place of the file */
    outcome result;
    fixed_file *fixed; /* NULL unless a fix changed it */
} lint_unit;

typedef VEC(lint_unit) unit_list;
typedef struct baseline baseline;

/* What all units share. It does not change while they are checked. */
typedef struct {
    const mfma_lint_options *options;
    lint_options lint;
    target_list targets; /* those asked for */
    target any_target;   /* the triple and features, with no cpu */
    const char *working_dir;
    const baseline *accepted; /* may be NULL */
} checker;

/* Adds a unit for each file that the paths name or hold, in the order of their names. */
void collect_units(const checker *run, mfma_strings paths, unit_list *units, outcome *out);
/* Adds a unit for each HIP entry of the compilation database that lies under one of the paths, if any. */
void collect_compile_commands(const checker *run, mfma_strings paths, unit_list *units, outcome *out);

/* Gives each unit its outcome, in children of `memory`. One for which memory ran out keeps a zeroed outcome.
 */
void check_units(const checker *run, unit_list *units, arena *memory);
/* Saves what was fixed, and adds the outcomes to `out` with each finding once. */
void join_outcomes(const checker *run, const unit_list *units, outcome *out);

/* Checks `bytes` as the contents of the unit's file. */
void check_bytes(const checker *run, const lint_unit *file, str bytes, outcome *out);
/* Runs the unit's compiler for each target, and checks what it writes. */
void check_compiled(const checker *run, const lint_unit *file, outcome *out);

/* Applies the fixes of `found` and checks again, until none is left. Returns NULL if nothing changed. */
fixed_file *fix_bytes(const checker *run, const lint_unit *file, str bytes, outcome *found);

#endif
