/* Assembly that a compiler wrote. A fault that involves an asm statement is the user's to mend, so it is
 * shown where the user wrote that statement. */
#ifndef CHECK_COMPILER_OUTPUT_H
#define CHECK_COMPILER_OUTPUT_H

#include "check/check.h"

/* Moves each finding from index `first` on that has an instruction between ;;#ASMSTART and ;;#ASMEND in
 * `assembly` to the place that .loc gives. If the unit has a command, the assembly is no file that the user
 * could open, so all others move too. Drops those that the source asks to ignore, or that then lie in an
 * excluded file. */
void move_to_compiler_input(const checker *run, const lint_unit *file, const source *assembly, size_t first,
                            outcome *out);

#endif
