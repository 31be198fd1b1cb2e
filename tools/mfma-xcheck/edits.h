/* Random changes to an instruction's text. */
#ifndef XCHECK_EDITS_H
#define XCHECK_EDITS_H

#include "draft.h"

/* Writes it another way, or with other values of the same kind: most such lines stay legal. */
void edit_mildly(draft *line, chooser *choices);
/* Changes one thing, with no regard to what the instruction takes: most such lines are illegal. */
void edit_wildly(draft *line, chooser *choices);
/* Changes commas, blanks and letter case. Do this last, as the other edits need the usual spelling. */
void edit_layout(draft *line, chooser *choices);

/* A range of any file, at either end of it or misaligned, that is `width` wide or nearly so. */
str edge_register(arena *memory, chooser *choices, unsigned width);
/* The width of a register operand; 1 for any other. */
unsigned operand_width(str text);

#endif
