/* The instructions. Each row in opcodes/ is one opcode; each way to encode it on a processor is a form. */
#ifndef ISA_OPCODES_H
#define ISA_OPCODES_H

#include "isa/fields.h"

/* OP_ and the mnemonic as llvm-mc prints it, without _e32, _e64, _dpp or _sdwa: OP_s_nop, OP_v_add_f32. */
typedef enum {
#define ROW(name, ...) OP_##name,
#include "isa/opcodes/all.def"
#undef ROW
    OPCODE_COUNT
} opcode;

typedef enum {
    UNIT_SALU,    /* SOP1, SOP2, SOPC and SOPK, but for jumps */
    UNIT_BRANCH,  /* all that can jump or end the program */
    UNIT_CONTROL, /* the rest of SOPP: s_nop, s_waitcnt, s_barrier, s_sendmsg */
    UNIT_SMEM,    /* the last of the scalar units */
    UNIT_VALU,    /* v_accvgpr_* and v_mfma_ld_scale_b32 too */
    UNIT_MATRIX,  /* v_mfma and v_smfmac */
    UNIT_LDS,
    UNIT_VMEM, /* buffer, image, global and scratch */
    UNIT_FLAT,
    UNIT_EXPORT,
    UNIT_COUNT
} unit;

typedef enum {
    LOADS = 1 << 0,  /* reads memory or LDS; an atomic both loads and stores */
    STORES = 1 << 1, /* writes memory or LDS */
    TRANSCENDENTAL = 1 << 2,
    DOT = 1 << 3,
    COMPARES = 1 << 4,    /* v_cmp and v_cmpx */
    BRANCHES = 1 << 5,    /* to F_IMM16 words after the next instruction; s_call_b64 too */
    CONDITIONAL = 1 << 6, /* a branch that can fall through */
    ENDS_PROGRAM = 1 << 7,
    PARTIAL_RESULT = 1 << 8, /* keeps some bits of its result register, as a d16 load does */
    GWS = 1 << 9,
    JUMPS = 1 << 10, /* to an address in registers */
} opcode_trait;

typedef struct isa_form isa_form;

const char *opcode_name(opcode op);
processor_set opcode_processors(opcode op);
/* Takes any spelling that the assembler takes on `cpu`: aliases, suffixes, upper case. */
bool opcode_named(processor cpu, str mnemonic, opcode *op);

typedef struct {
    const char *name;
    opcode op;
    processor_set processors;
} opcode_alias;

size_t opcode_alias_count(void);
opcode_alias opcode_alias_at(size_t index);

/* All forms of a processor, in the order of the rows. */
size_t form_count(processor cpu);
const isa_form *form_at(processor cpu, size_t index);

#endif
