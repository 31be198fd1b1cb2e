/* LLVM's disassembler prints some words as text that means other bits. We do not copy that. */
#ifndef XCHECK_MISPRINTS_H
#define XCHECK_MISPRINTS_H

#include "judge.h"

/* True if LLVM's text holds its remark that an operand is invalid. */
bool is_marked_invalid(const answer *printed);
/* True if the subject refuses all that the reference takes, or the end of its bytes. */
bool refuses_part(task job, const answer *subject, const answer *reference);

/* For each word of a DISASSEMBLE batch on which the judges differ: whether the reference's own assembler
 * fails to turn its text back into the word, while the subject either refuses the word or comes nearer to it.
 * So is a word that the reference refuses, although its assembler makes it from the subject's text. */
const bool *find_misprints(const judge *reference, arena *memory, const batch *asked, answer_pair answers);

#endif
