/* The shapes of the matrix instructions, and all that follows from shape and type. */
#ifndef ISA_MATRIX_H
#define ISA_MATRIX_H

#include "isa/opcodes.h"

/* ELEMENT_F8F6F4 is chosen per instruction: by cbsz for A, by blgp for B. */
typedef enum {
    ELEMENT_F64,
    ELEMENT_F32,
    ELEMENT_XF32,
    ELEMENT_F16,
    ELEMENT_BF16,
    ELEMENT_FP8,
    ELEMENT_BF8,
    ELEMENT_I32,
    ELEMENT_I8,
    ELEMENT_F8F6F4
} element_type;

typedef enum { MATRIX_DENSE, MATRIX_SPARSE, MATRIX_SCALED } matrix_kind;

typedef struct {
    uint8_t m, n, k, blocks;
    element_type a, b, result;
    matrix_kind kind;
} matrix_shape;

/* NULL unless `op` is a v_mfma or v_smfmac that multiplies. */
const matrix_shape *matrix_shape_of(opcode op);

/* Registers in F_SRC0 (A), F_SRC1 (B), F_SRC2 (C or the index) or F_DST. `format` is cbsz for A and blgp for
 * B, and matters only for ELEMENT_F8F6F4. */
unsigned matrix_registers(const matrix_shape *shape, field role, unsigned format);

#endif
