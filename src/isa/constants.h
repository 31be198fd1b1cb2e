/* Inline constants: the values that a source can name without a literal. They depend on the source's type. */
#ifndef ISA_CONSTANTS_H
#define ISA_CONSTANTS_H

#include "isa/registers.h"

typedef enum {
    TYPE_B32, /* f32 and all packed types with the constants of f32 too */
    TYPE_B16,
    TYPE_F16,
    TYPE_BF16,
    TYPE_PK_F16,
    TYPE_PK_BF16,
    TYPE_B64,
    TYPE_F64,
    TYPE_COUNT
} value_type;

typedef enum { FLOAT_HALF, FLOAT_BRAIN, FLOAT_SINGLE, FLOAT_DOUBLE, FLOAT_FORMAT_COUNT } float_format;

typedef struct {
    uint8_t bits;          /* of a value */
    uint8_t compared_bits; /* those that must equal an inline constant's */
    uint8_t format;        /* the float_format of its inline floats */
} value_type_info;

extern const value_type_info value_types[TYPE_COUNT];

enum { INLINE_INTEGER_MIN = -16, INLINE_INTEGER_MAX = 64, INLINE_FLOAT_COUNT = 9 };

static inline bool code_is_inline_integer(unsigned code)
{
    return code >= CODE_INLINE_ZERO && code < CODE_INLINE_MINUS_ONE - INLINE_INTEGER_MIN;
}

static inline bool code_is_inline_constant(unsigned code)
{
    return code_is_inline_integer(code) ||
           (code >= CODE_INLINE_FLOAT && code < CODE_INLINE_FLOAT + INLINE_FLOAT_COUNT);
}

/* CODE_LITERAL if no inline constant has these bits. */
unsigned inline_code(value_type type, uint64_t value);
/* The bits of an inline constant; an integer is sign-extended. */
int64_t inline_value(value_type type, unsigned code);
void inline_print(buffer *out, value_type type, unsigned code);

/* Rounds to the nearest value of `format`. False if that overflows or underflows. */
bool float_convert(double value, float_format format, uint64_t *bits);

#endif
