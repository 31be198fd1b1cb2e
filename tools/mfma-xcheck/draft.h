/* An instruction's text in pieces, to be changed and put together again. */
#ifndef XCHECK_DRAFT_H
#define XCHECK_DRAFT_H

#include "vocabulary.h"

#include "inst/inst.h"

enum { PIECE_LIMIT = 24 };

typedef struct {
    str text;
    const char *before; /* " " or ", " */
} piece;

typedef struct {
    arena *memory;
    inst origin;
    str mnemonic;
    piece pieces[PIECE_LIMIT]; /* the operands, then the modifiers */
    size_t count, operand_count;
    const char *ending;
} draft;

draft draft_of(arena *memory, const inst *instruction);
str draft_text(const draft *line);

/* Does nothing to a full draft. */
void draft_insert(draft *line, size_t at, piece added);
void draft_remove(draft *line, size_t at);
/* Adds the modifier where it belongs, in place of one that sets the same thing. */
void draft_set_modifier(draft *line, const modifier_word *word, str text);
/* Past the last operand, it takes the place of the modifiers. */
void draft_set_operand(draft *line, size_t position, str text);
/* True if the encoding has the field that the modifier sets. */
bool draft_suits(const draft *line, const modifier_word *word);

/* "v_add_f32" of "v_add_f32_e64". */
str draft_stem(const draft *line);
/* `prefix` and an expansion of the pattern. */
str draft_expand(const draft *line, chooser *choices, const char *prefix, const char *pattern);
/* Puts `operand` where an expansion of the pattern has "@". */
str draft_wrap(const draft *line, chooser *choices, const char *pattern, str operand);

typedef struct {
    const register_file_info *file; /* NULL if the text is no plain register */
    unsigned first, count;
} written_register;

written_register register_read(str text);
str register_write(arena *memory, written_register registers);

#endif
