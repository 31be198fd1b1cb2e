/* Holds what a statement's instructions do against what its operands and clobbers tell the compiler. */
#ifndef INLINE_CONTRACT_H
#define INLINE_CONTRACT_H

#include "inline/stand_ins.h"

/* Adds its findings to the statement's own sink. `files` holds the statement's source. */
void contract_check(assembled_statement *assembled, const source_set *files, bool pedantic);

#endif
