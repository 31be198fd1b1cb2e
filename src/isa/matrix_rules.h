/* How the hardware runs a matrix instruction: its pipeline, its time, and what its modifiers mean. */
#ifndef ISA_MATRIX_RULES_H
#define ISA_MATRIX_RULES_H

#include "isa/matrix.h"

typedef enum { MATRIX_XDL, MATRIX_SGEMM, MATRIX_DGEMM } matrix_class;

enum { CYCLES_PER_PASS = 4 };

matrix_class matrix_class_of(processor cpu, const matrix_shape *shape);
unsigned matrix_passes(processor cpu, const matrix_shape *shape, unsigned cbsz, unsigned blgp);
/* For how many of its `cycles` the instruction keeps the SIMD from starting VALU work. From AMD's Matrix
 * Instruction Calculator, which has no figures for gfx950; there, those of gfx942 stand in. */
unsigned matrix_valu_blocked_cycles(processor cpu, const matrix_shape *shape, unsigned cycles);

typedef enum {
    MODIFIER_UNUSED,
    MODIFIER_BROADCAST, /* cbsz and abid: one block of A feeds a group of blocks */
    MODIFIER_INDEX_SET, /* cbsz and abid: which part of the index register counts */
    MODIFIER_SWIZZLE,   /* blgp: from which lanes B is read */
    MODIFIER_NEGATE,    /* blgp, written neg:[a,b,c] */
    MODIFIER_FORMAT,    /* cbsz and blgp: the types of A and B */
    MODIFIER_SCALED,    /* abid: the assembler sets it to 1 in a v_mfma_scale */
} modifier_meaning;

/* `modifier` is F_CBSZ, F_ABID or F_BLGP. */
modifier_meaning matrix_modifier_meaning(processor cpu, const matrix_shape *shape, field modifier);
/* The largest value of that field that means something; 0 if it has no use here. */
unsigned matrix_modifier_limit(processor cpu, const matrix_shape *shape, field modifier, unsigned cbsz);

/* The bits of each lane's index register that one sparse instruction reads. */
static inline unsigned matrix_index_bits(const matrix_shape *shape)
{
    return shape->m * shape->k / MATRIX_LANES; /* two bits for each kept element, and half are kept */
}

#endif
