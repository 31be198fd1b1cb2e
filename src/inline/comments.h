/* Finds instructions that a comment has swallowed. */
#ifndef INLINE_COMMENTS_H
#define INLINE_COMMENTS_H

#include "inline/stand_ins.h"

/* Adds the findings to the statement's own sink. `files` hold the user's source. */
void comments_check(assembled_statement *assembled, const source_set *files, processor cpu);

#endif
