/* What the statement after it tells of a statement's inputs. */
#ifndef INLINE_LIVENESS_H
#define INLINE_LIVENESS_H

#include "inline/statement.h"

/* Sets `is_needed_later`. People write asm volatile("" :: "v"(address)) after a statement in place of an &.
 */
void liveness_mark(const source_set *files, statement_list statements);

#endif
