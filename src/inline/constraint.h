/* What an operand's constraint or a clobber says, on AMDGPU. */
#ifndef INLINE_CONSTRAINT_H
#define INLINE_CONSTRAINT_H

#include "isa/registers.h"

typedef enum {
    CONSTRAINT_FOREIGN,   /* a letter of another architecture, or one that leaves the operand's kind open */
    CONSTRAINT_REGISTER,  /* "v", "a", "s", "r" */
    CONSTRAINT_PINNED,    /* "{v4}" */
    CONSTRAINT_IMMEDIATE, /* "n", "i" and the ranged kinds */
    CONSTRAINT_TIED,      /* "0", "[name]" */
} constraint_kind;

typedef struct {
    constraint_kind kind;
    bool is_read_write;    /* + */
    bool is_early_clobber; /* & */
    char letter;           /* the one that gave the kind */
    register_file file;
    register_range pinned;
    str tie; /* as in %0 or %[name], after the % */
} constraint;

constraint constraint_parse(str text);

/* 'v', 'a' or 's': the constraint, and the prefix of the registers. */
bool register_file_of_letter(char letter, register_file *file);

/* Reads "v4" or "s[2:3]" from the front of `text`. The numbers are as written, not yet checked. */
bool numbered_registers_read(str *text, register_file *file, uint32_t *first, uint32_t *count);
/* Reads a clobber, or what a constraint has in braces: those and "vcc", "scc" and the like. */
bool registers_named(str name, register_range *range);

#endif
