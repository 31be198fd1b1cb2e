/* What people write as operands and modifiers, rightly or wrongly. It shares nothing with the assembler's own
 * tables, so that a word missing there shows up as a disagreement.
 *
 * In a pattern, {a|b} is a choice, %name% is a named pattern, %3..9% is a number, and \ quotes a character.
 */
#ifndef XCHECK_VOCABULARY_H
#define XCHECK_VOCABULARY_H

#include "chooser.h"

#include "isa/fields.h"

void expand_pattern(buffer *out, chooser *choices, const char *pattern);

typedef struct {
    const char *key;
    field needs;         /* an encoding with this field may take it; F_NONE for those of other GPUs */
    const char *usual;   /* the pattern of what follows the key */
    const char *unusual; /* at or past its limits */
} modifier_word;

/* In the order in which an instruction takes them. */
extern const modifier_word modifier_words[];
extern const size_t modifier_word_count;

/* The row for "cbsz:3" or "glc", or NULL. */
const modifier_word *modifier_word_of(str text);

/* An operand with a syntax of its own. */
typedef struct {
    const char *mnemonics; /* a glob */
    unsigned position;
    const char *pattern;
} symbolic_operand;

extern const symbolic_operand symbolic_operands[];
extern const size_t symbolic_operand_count;

#endif
