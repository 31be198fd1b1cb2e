/* How the hardware runs a matrix instruction: its pipeline, its time, and the modifiers that mean something.
 */
#ifndef ISA_MATRIX_RULES_H
#define ISA_MATRIX_RULES_H

#include "isa/matrix.h"

typedef enum { MATRIX_XDL, MATRIX_SGEMM, MATRIX_DGEMM } matrix_class;

matrix_class matrix_class_of(processor cpu, const matrix_shape *shape);
/* A pass is four cycles. */
unsigned matrix_passes(processor cpu, const matrix_shape *shape, unsigned cbsz, unsigned blgp);
/* The largest value of F_CBSZ, F_ABID or F_BLGP that means something; 0 if the modifier has no use here. */
unsigned matrix_modifier_limit(processor cpu, const matrix_shape *shape, field modifier, unsigned cbsz);

#endif
