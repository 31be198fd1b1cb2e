/* Integer expressions of C in which some names have no known value. */
#ifndef INLINE_CONSTANT_H
#define INLINE_CONSTANT_H

#include "inline/scanner.h"

typedef struct {
    int64_t value; /* if it is not known, what it would be with `assumed` for each name */
    bool is_known;
} c_constant;

/* A name, with its arguments if it has any, is unknown; so is a doubtful number, and all of an expression
 * that cannot be read. `0 && x` and `1 || x` are known. */
c_constant c_evaluate(const c_token *tokens, size_t count, int64_t assumed);

/* The value `base + offset`, where `base` is the text of something unknown, or empty. */
typedef struct {
    str base;
    int64_t offset;
} relative_value;

/* Gives FIRST and 3 for `FIRST + 4 - 1`. */
relative_value c_evaluate_relative(arena *memory, const c_token *tokens, size_t count);

#endif
