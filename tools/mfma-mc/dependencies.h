/* -MD and its kin: a rule for make or ninja that names the files an assembly read. */
#ifndef MFMA_MC_DEPENDENCIES_H
#define MFMA_MC_DEPENDENCIES_H

#include "support/arena.h"

#include <mfma/assemble.h>

typedef struct {
    bool is_wanted; /* a path implies it */
    bool has_empty_rules;
    const char *path, *target; /* NULL: named after the output */
} dependency_request;

/* Exits if the rule would have no target. */
void dependencies_check(const dependency_request *wanted, const char *output);
/* Prints why it failed and returns false. */
bool dependencies_write(arena *memory, const dependency_request *wanted, const char *input,
                        const char *output, const mfma_assembly *result);

#endif
