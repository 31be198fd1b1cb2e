/* The shapes of the matrix instructions, and all that follows from shape and type. */
#ifndef ISA_MATRIX_H
#define ISA_MATRIX_H

#include "isa/opcodes.h"

enum { MATRIX_LANES = 64, REGISTER_BITS = 32 };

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
    ELEMENT_F8F6F4,
    ELEMENT_FP6,
    ELEMENT_BF6,
    ELEMENT_FP4,
    ELEMENT_TYPE_COUNT
} element_type;

enum { F8F6F4_FORMAT_COUNT = 5 };

/* As mnemonics spell it. */
const char *element_name(element_type type);
unsigned element_bits(element_type type);
/* What ELEMENT_F8F6F4 is under a cbsz or blgp of `format`. Other types, and unknown formats, give `type`. */
element_type element_in_format(element_type type, unsigned format);

typedef enum { MATRIX_DENSE, MATRIX_SPARSE, MATRIX_SCALED } matrix_kind;

typedef struct {
    uint8_t m, n, k, blocks;
    element_type a, b, result;
    matrix_kind kind;
} matrix_shape;

/* One row of opcodes/matrix.def. */
typedef struct {
    const char *name;
    opcode op;
    uint8_t code; /* the value of F_OPCODE */
    processor_set processors;
    matrix_shape shape;
} matrix_row;

size_t matrix_row_count(void);
const matrix_row *matrix_row_at(size_t index);
/* Both are NULL unless `op` is a v_mfma or v_smfmac that multiplies. */
const matrix_row *matrix_row_of(opcode op);
const matrix_shape *matrix_shape_of(opcode op);

bool matrix_shapes_equal(const matrix_shape *first, const matrix_shape *second);

/* Registers in F_SRC0 (A), F_SRC1 (B), F_SRC2 (C or the index) or F_DST. `format` is cbsz for A and blgp for
 * B, and matters only for ELEMENT_F8F6F4. */
unsigned matrix_registers(const matrix_shape *shape, field role, unsigned format);

enum { MATRIX_ALIAS_LIMIT = 2, MATRIX_NAME_SIZE = 48 };

/* Writes the other spellings that llvm-mc takes on the processors of `op`, and returns how many there are.
 * One may be the mnemonic of another opcode on other processors. */
size_t matrix_aliases(opcode op, char names[MATRIX_ALIAS_LIMIT][MATRIX_NAME_SIZE]);

/* Finds what to use on `cpu` in place of `op`: the same shape and types if it has them (matrix_shapes_equal
 * tells), else the nearest instruction whose inputs can hold the same values. False if there is none. */
bool matrix_equivalent(opcode op, processor cpu, opcode *out);

#endif
