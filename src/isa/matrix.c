/* The table generator links this file, so it may call nothing else in the library. */
#include "isa/matrix.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

// clang-format off
static const struct {
    const char *name;
    uint8_t bits;
    element_type wider; /* the next type that holds all its values; itself if there is none */
} elements[ELEMENT_TYPE_COUNT] = {
    [ELEMENT_F64]    = { "f64",    64, ELEMENT_F64 },
    [ELEMENT_F32]    = { "f32",    32, ELEMENT_F32 },
    [ELEMENT_XF32]   = { "xf32",   32, ELEMENT_F32 },
    [ELEMENT_F16]    = { "f16",    16, ELEMENT_F32 },
    [ELEMENT_BF16]   = { "bf16",   16, ELEMENT_F32 },
    [ELEMENT_FP8]    = { "fp8",     8, ELEMENT_F16 },
    [ELEMENT_BF8]    = { "bf8",     8, ELEMENT_F16 },
    [ELEMENT_I32]    = { "i32",    32, ELEMENT_I32 },
    [ELEMENT_I8]     = { "i8",      8, ELEMENT_I8  },
    [ELEMENT_F8F6F4] = { "f8f6f4",  8, ELEMENT_FP8 },
    [ELEMENT_FP6]    = { "fp6",     6, ELEMENT_FP8 },
    [ELEMENT_BF6]    = { "bf6",     6, ELEMENT_FP8 },
    [ELEMENT_FP4]    = { "fp4",     4, ELEMENT_FP8 },
};
// clang-format on

const char *element_name(element_type type)
{
    return elements[type].name;
}

unsigned element_bits(element_type type)
{
    return elements[type].bits;
}

element_type element_in_format(element_type type, unsigned format)
{
    static const element_type formats[F8F6F4_FORMAT_COUNT] = { ELEMENT_FP8, ELEMENT_BF8, ELEMENT_FP6,
                                                               ELEMENT_BF6, ELEMENT_FP4 };
    return type == ELEMENT_F8F6F4 && format < F8F6F4_FORMAT_COUNT ? formats[format] : type;
}

static const matrix_row rows[] = {
#define MATRIX(name, code, on, kind, m, n, k, blocks, a, b, result)                                          \
    { #name,                                                                                                 \
      OP_##name,                                                                                             \
      code,                                                                                                  \
      on,                                                                                                    \
      { m, n, k, blocks, ELEMENT_##a, ELEMENT_##b, ELEMENT_##result, MATRIX_##kind } },
#include "isa/opcodes/matrix.def"
#undef MATRIX
};

enum {
    NO_ROW,
#define MATRIX(name, ...) ROW_OF_##name,
#include "isa/opcodes/matrix.def"
#undef MATRIX
};

/* Counted from 1, so that all other opcodes have NO_ROW. */
static const uint8_t row_numbers[OPCODE_COUNT] = {
#define MATRIX(name, ...) [OP_##name] = ROW_OF_##name,
#include "isa/opcodes/matrix.def"
#undef MATRIX
};

size_t matrix_row_count(void)
{
    return COUNT_OF(rows);
}

const matrix_row *matrix_row_at(size_t index)
{
    return &rows[index];
}

const matrix_row *matrix_row_of(opcode op)
{
    return row_numbers[op] == NO_ROW ? NULL : &rows[row_numbers[op] - 1];
}

const matrix_shape *matrix_shape_of(opcode op)
{
    const matrix_row *row = matrix_row_of(op);
    return row ? &row->shape : NULL;
}

bool matrix_shapes_equal(const matrix_shape *first, const matrix_shape *second)
{
    return first->m == second->m && first->n == second->n && first->k == second->k &&
           first->blocks == second->blocks && first->a == second->a && first->b == second->b &&
           first->result == second->result && first->kind == second->kind;
}

unsigned matrix_registers(const matrix_shape *shape, field role, unsigned format)
{
    bool is_sparse = shape->kind == MATRIX_SPARSE;
    unsigned bits;
    if (role == F_SRC0)
        bits = shape->m * shape->k * element_bits(element_in_format(shape->a, format)) / (is_sparse ? 2 : 1);
    else if (role == F_SRC1)
        bits = shape->k * shape->n * element_bits(element_in_format(shape->b, format));
    else if (role == F_DST || (role == F_SRC2 && !is_sparse))
        bits = shape->m * shape->n * element_bits(shape->result);
    else
        return 1; /* the index, or a scale */
    return shape->blocks * bits / (MATRIX_LANES * REGISTER_BITS);
}

/* An alias spells a name of CDNA3 or later as CDNA2 would have: no block count, and no underscores between
 * the shape and the input types. */
size_t matrix_aliases(opcode op, char names[MATRIX_ALIAS_LIMIT][MATRIX_NAME_SIZE])
{
    const matrix_row *row = matrix_row_of(op);
    if (!row || row->processors & UPTO(GFX90A))
        return 0;
    const matrix_shape *shape = &row->shape;
    bool is_sparse = shape->kind == MATRIX_SPARSE;
    bool names_both_types = shape->a == ELEMENT_FP8 || shape->a == ELEMENT_BF8;
    if (shape->a == ELEMENT_F8F6F4 || (names_both_types && !is_sparse))
        return 0;

    /* The bf16 instructions that gfx90a had too keep its "_1k". */
    size_t count = shape->a == ELEMENT_BF16 && !is_sparse && row->processors & ON(GFX942) ? 2 : 1;
    for (size_t i = 0; i < count; i++)
        snprintf(names[i], MATRIX_NAME_SIZE, "v_%s_%s_%ux%ux%u%s%s%s", is_sparse ? "smfmac" : "mfma",
                 element_name(shape->result), shape->m, shape->n, shape->k, element_name(shape->a),
                 names_both_types ? element_name(shape->b) : "", i ? "_1k" : "");
    return count;
}

enum { NO_REPLACEMENT = INT_MAX };

/* How often `from` must be widened to become `to`. */
static int widenings(element_type from, element_type to)
{
    int steps = 0;
    for (; from != to; from = elements[from].wider, steps++) {
        if (elements[from].wider == from)
            return NO_REPLACEMENT;
    }
    return steps;
}

static int doublings_between(unsigned first, unsigned second)
{
    return abs(__builtin_ctz(first) - __builtin_ctz(second));
}

/* A change of type costs a kernel most, then one of the result's layout, of sparsity or scaling, and of K. */
static int replacement_cost(const matrix_shape *wanted, const matrix_shape *offered)
{
    int a = widenings(wanted->a, offered->a), b = widenings(wanted->b, offered->b);
    bool changes_kind = offered->kind != wanted->kind;
    if (a == NO_REPLACEMENT || b == NO_REPLACEMENT || (changes_kind && offered->kind != MATRIX_DENSE))
        return NO_REPLACEMENT;
    int layout =
        doublings_between(wanted->m, offered->m) + doublings_between(wanted->blocks, offered->blocks);
    return (a + b) * 1000 + layout * 100 + changes_kind * 10 + doublings_between(wanted->k, offered->k);
}

bool matrix_equivalent(opcode op, processor cpu, opcode *out)
{
    const matrix_shape *wanted = matrix_shape_of(op);
    int lowest = NO_REPLACEMENT;
    for (const matrix_row *row = rows; wanted && row < rows + COUNT_OF(rows); row++) {
        int cost = row->processors & ON(cpu) ? replacement_cost(wanted, &row->shape) : NO_REPLACEMENT;
        if (cost < lowest) {
            lowest = cost;
            *out = row->op;
        }
    }
    return lowest != NO_REPLACEMENT;
}
