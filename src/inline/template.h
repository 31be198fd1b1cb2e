/* A statement's text with its operands filled in, as far as the source tells them.
 *
 * A known constant becomes its digits, and an unknown one a symbol. A register that the compiler will choose
 * becomes a register with an impossible number, which stand_ins.c replaces when the assembler meets it. */
#ifndef INLINE_TEMPLATE_H
#define INLINE_TEMPLATE_H

#include "inline/statement.h"

/* v70002 in the text means references[2]. */
enum { FIRST_REFERENCE = 70000 };

/* Registers whose numbers are not known: those of an operand, or of v[%0:%1] with unknown constants. */
typedef struct {
    register_file file;
    uint32_t count;          /* 0 if only the instruction tells */
    uint32_t aligned_offset; /* where the widest reference starts */
} register_group;

typedef struct {
    uint32_t group;
    int64_t offset;
    uint32_t count; /* 0 for the whole group */
    str name;       /* as written: "%0", "v[%1:%2]" */
} register_reference;

typedef struct {
    const asm_statement *statement;
    placed_text text;           /* ends in a newline and two NULs */
    VEC(register_group) groups; /* the first ones go with the statement's operands */
    VEC(register_reference) references;
    str *operand_names; /* as first written */
    bool *is_tied;      /* for each output: it has + or an input names it */
    bool has_unknown_numbers;
    /* An unknown number is part of a word, or may be: an error could come from not knowing it. */
    bool is_fragile;

    const char *problem;       /* why it cannot be checked; NULL if it can */
    const char *bad_operand;   /* what is wrong with a %; NULL if nothing is */
    size_t bad_begin, bad_end; /* offsets in the statement's text */
} asm_template;

asm_template *template_fill(arena *memory, const asm_statement *statement);

#endif
