/* Which architecture an asm statement is written for. */
#ifndef INLINE_DIALECT_H
#define INLINE_DIALECT_H

#include "inline/statement.h"

typedef enum {
    DIALECT_AMDGPU,
    DIALECT_FOREIGN, /* PTX, x86, Arm */
    DIALECT_LABEL,   /* no statement: the assembler name of a function or a variable */
} dialect;

dialect dialect_of(const asm_statement *statement);

/* For AMDGPU text that did not assemble: true if it has a word that only RDNA and later processors know. */
bool dialect_is_rdna(const asm_statement *statement);

#endif
