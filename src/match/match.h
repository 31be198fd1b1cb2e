/* Turns a mnemonic and its operands into an instruction, or into one error in llvm-mc's words. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "inst/inst.h"
#include "syntax/operand.h"

typedef struct {
    const target *gpu;
    diag_sink *sink;
    bool strict; /* refuse what llvm-mc would cut or drop in silence */
} match_options;

typedef struct {
    str mnemonic;
    span where; /* of the mnemonic */
    const operand *operands;
    size_t operand_count;
    location end; /* of the statement */
} written_instruction;

typedef enum {
    PENDING_NONE,
    PENDING_LITERAL, /* the four bytes at offset 4 */
    PENDING_BRANCH,  /* the two bytes at offset 0 */
} pending_kind;

typedef struct {
    inst instruction;
    /* The field that waits for a symbol's value. Its bits are zero. */
    pending_kind pending;
    const operand *symbolic;
} matched_instruction;

bool match_instruction(const match_options *options, const written_instruction *written,
                       matched_instruction *out);

#endif
