/* The steps of checking one file that checking a compiler's output shares. */
#ifndef CHECK_FILE_H
#define CHECK_FILE_H

#include "check/check.h"

/* Assembles and analyses text for one target. Returns false if it has errors. */
bool check_assembly_for(const checker *run, const lint_unit *file, const char *name, str bytes, target gpu,
                        outcome *out);

/* True if no target was asked for, or this one was. */
bool is_wanted(const checker *run, processor cpu);
void add_missing_target(const lint_unit *file, outcome *out);

#endif
