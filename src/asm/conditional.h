/* The .if family. */
#ifndef ASM_CONDITIONAL_H
#define ASM_CONDITIONAL_H

#include "asm/assembler.h"

size_t condition_depth(const assembler *as);
/* Forgets the conditionals above `depth`, for .exitm. */
void condition_unwind(assembler *as, size_t depth);
/* Reports one that is still open. */
void conditions_finish(assembler *as);

#endif
