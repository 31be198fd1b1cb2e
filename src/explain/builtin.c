#include "explain/builtin.h"

/* A builtin is named after the first instruction of its shape and types. The f8f6f4 instructions have one
 * builtin, which loses its scales when both are the constant 0. */
const char *builtin_name(arena *memory, const matrix_row *row)
{
    matrix_shape shape = row->shape;
    if (shape.a == ELEMENT_F8F6F4)
        shape.kind = MATRIX_SCALED;
    const matrix_row *first = row;
    for (size_t i = 0; i < matrix_row_count(); i++) {
        const matrix_row *other = matrix_row_at(i);
        if (matrix_shapes_equal(&other->shape, &shape) &&
            (shape.kind == MATRIX_SCALED || other->processors & UPTO(GFX90A)))
            first = other;
    }
    return arena_printf(memory, "__builtin_amdgcn_%s", first->name + strlen("v_"));
}

static const char *vector_of(arena *memory, const char *scalar, unsigned count)
{
    return count == 1 ? scalar : arena_printf(memory, "%sx%u", scalar, count);
}

static const char *operand_type(arena *memory, const matrix_row *row, field role, element_type type)
{
    unsigned registers = matrix_registers(&row->shape, role, 0);
    unsigned count = registers * REGISTER_BITS / element_bits(type);
    switch (type) {
    case ELEMENT_F64:
        return vector_of(memory, "double", count);
    case ELEMENT_F32:
    case ELEMENT_XF32:
        return vector_of(memory, "float", count);
    case ELEMENT_F16:
        return vector_of(memory, "half", count);
    case ELEMENT_BF16: /* The older builtins are from before clang had __bf16. */
        return vector_of(memory, row->processors == ON(GFX950) ? "bfloat" : "short", count);
    default:
        return registers == 2 && row->shape.kind == MATRIX_DENSE ? "long"
                                                                 : vector_of(memory, "int", registers);
    }
}

const char *builtin_prototype(arena *memory, const matrix_row *row)
{
    const matrix_shape *shape = &row->shape;
    const char *rest = shape->kind == MATRIX_SPARSE   ? "int index, cbsz, abid"
                       : shape->kind == MATRIX_SCALED ? "cbsz, blgp, byte_a, int scale_a, byte_b, int scale_b"
                       : shape->a == ELEMENT_F8F6F4   ? "cbsz, blgp, 0, 0, 0, 0"
                                                      : "cbsz, abid, blgp";
    const char *result = operand_type(memory, row, F_DST, shape->result);
    return arena_printf(memory, "%s %s(%s a, %s b, %s c, %s)", result, builtin_name(memory, row),
                        operand_type(memory, row, F_SRC0, shape->a),
                        operand_type(memory, row, F_SRC1, shape->b), result, rest);
}
