/* Questions made from the instruction table. */
#ifndef XCHECK_GENERATE_H
#define XCHECK_GENERATE_H

#include "batch.h"
#include "chooser.h"

#include "inst/inst.h"

typedef VEC(inst) example_list;

/* An example of each form that is to be checked. */
typedef struct {
    example_list all;
    /* The same by encoding, and then those with symbolic operands: small groups that -random must not starve.
     */
    VEC(example_list) groups;
    bool is_whole_isa;
} form_pool;

typedef struct {
    arena *memory;
    question_list lines, words;
} generated;

/* Takes the forms whose mnemonic matches one of the globs, or all if there is none. */
form_pool form_pool_of(arena *memory, processor cpu, const char *const *globs, size_t glob_count);

/* The example's text, and its aliases. */
void generate_example(generated *out, const inst *example);
void generate_sweep(generated *out, const inst *example);
void generate_random_line(generated *out, const form_pool *pool, chooser *choices);
void generate_random_word(generated *out, const form_pool *pool, chooser *choices);

#endif
