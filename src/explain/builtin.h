/* The clang builtin that compiles to a matrix instruction. */
#ifndef EXPLAIN_BUILTIN_H
#define EXPLAIN_BUILTIN_H

#include "isa/matrix.h"

const char *builtin_name(arena *memory, const matrix_row *row);
/* "floatx4 NAME(halfx4 a, halfx4 b, floatx4 c, cbsz, abid, blgp)". A parameter with no type is a constant. */
const char *builtin_prototype(arena *memory, const matrix_row *row);

#endif
