/* The stack of files and expansions that statements come from, and the limits that end a runaway one. */
#ifndef ASM_INPUT_H
#define ASM_INPUT_H

#include "asm/assembler.h"

enum {
    DEFAULT_MACRO_DEPTH_LIMIT = 20, /* llvm-mc's */
    INPUT_DEPTH_LIMIT = 200,
    EXPANDED_TEXT_LIMIT = 128 << 20,
    EXPANDED_STATEMENT_LIMIT = 8 << 20,
    EXPANDED_DIAGNOSTIC_LIMIT = 1000,
};

void input_begin(assembler *as, const source *file);
/* From the end of a statement, goes to the first token of the next. Returns false when there is none. */
bool input_next_statement(assembler *as);

/* Counts text against the limit before it is made. */
bool input_charge(assembler *as, uint64_t size, uint64_t times);
/* At the end of a statement: reads `text` next, `times` times over. */
bool input_push_expansion(assembler *as, source text, uint64_t times);
/* The macros and repetitions that are under way. */
unsigned input_expansion_depth(const assembler *as);
/* Leaves the innermost of them. */
void input_exit_expansion(assembler *as);

/* The bytes of the file that the string at the next token names. */
bool input_read_binary(assembler *as, str *bytes);

#endif
