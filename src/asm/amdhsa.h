/* The directives of the HSA code object. amdhsa.c has their table. */
#ifndef ASM_AMDHSA_H
#define ASM_AMDHSA_H

#include "asm/assembler.h"

/* Starts the listing as llvm-mc does. */
void amdhsa_begin(assembler *as);
/* Refuses a directive of code object v2, and names what replaces it. Variant 0 is .amdgpu_hsa_kernel. */
bool amdhsa_refuse_v2(assembler *as, int variant);

/* amdhsa_kernel.c: reads an .amdhsa_kernel block, and emits or lists its descriptor. */
bool amdhsa_read_kernel(assembler *as);
/* amdhsa_simplify.c: the form in which llvm-mc lists a value of a descriptor. */
const expr *amdhsa_simplify(assembler *as, const expr *tree);

#endif
