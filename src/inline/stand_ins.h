/* Assembles a template with stand-ins for what only the compiler knows.
 *
 * Each group of unknown registers gets real ones that the text does not name, as wide as its first use needs.
 * Each unknown number gets a value that its instruction takes. */
#ifndef INLINE_STAND_INS_H
#define INLINE_STAND_INS_H

#include "inline/register_set.h"
#include "inline/template.h"

typedef struct {
    const asm_template *template;
    source_set sources; /* its own; the first is the template's text */
    diag_sink sink;     /* about those sources, and in terms of the stand-ins */
    object *code;
    register_range *placed; /* for each group; the count is 0 if no instruction uses it */
    register_set standing_in;
    VEC(span) guessed; /* the mnemonics of the instructions that took a stand-in value */
    bool ran_out;      /* of registers */
} assembled_statement;

assembled_statement *statement_assemble(arena *memory, const asm_template *template, const target *gpu,
                                        const inline_options *options);

/* The group whose stand-ins include `reg`, or SIZE_MAX. */
size_t stand_in_group(const assembled_statement *assembled, unsigned reg);

/* Rewrites a message to speak of %0 where it spoke of a stand-in. Advice in terms of stand-ins is cut. */
const char *stand_ins_translate(arena *memory, const assembled_statement *assembled, const char *message);

#endif
