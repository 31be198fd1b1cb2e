#include "isa/matrix_rules.h"

matrix_class matrix_class_of(processor cpu, const matrix_shape *shape)
{
    if (shape->a == ELEMENT_F64)
        return MATRIX_DGEMM;
    return shape->a == ELEMENT_F32 && cpu >= GFX942 ? MATRIX_SGEMM : MATRIX_XDL;
}

/* From gfx942 on, these have twice the rate that their shape had before, and lose blgp. */
static bool is_double_rate(processor cpu, const matrix_shape *shape)
{
    return cpu >= GFX942 && shape->blocks == 1 && matrix_class_of(cpu, shape) == MATRIX_XDL;
}

static bool has_8_bit_format(const matrix_shape *shape, unsigned cbsz, unsigned blgp)
{
    return shape->a == ELEMENT_F8F6F4 && (element_bits(element_in_format(shape->a, cbsz)) == 8 ||
                                          element_bits(element_in_format(shape->b, blgp)) == 8);
}

unsigned matrix_passes(processor cpu, const matrix_shape *shape, unsigned cbsz, unsigned blgp)
{
    if (matrix_class_of(cpu, shape) == MATRIX_DGEMM)
        return shape->m == 4 ? 4 : cpu == GFX950 ? 16 : 8;
    unsigned passes = shape->m / 2;
    return is_double_rate(cpu, shape) && !has_8_bit_format(shape, cbsz, blgp) ? passes / 2 : passes;
}

unsigned matrix_valu_blocked_cycles(processor cpu, const matrix_shape *shape, unsigned cycles)
{
    if (matrix_class_of(cpu, shape) != MATRIX_XDL)
        return cycles;
    return (cpu == GFX908 || shape->kind == MATRIX_SPARSE ? 2 : 1) * CYCLES_PER_PASS;
}

modifier_meaning matrix_modifier_meaning(processor cpu, const matrix_shape *shape, field modifier)
{
    if (shape->a == ELEMENT_F8F6F4 && modifier != F_ABID)
        return MODIFIER_FORMAT;
    if (shape->kind == MATRIX_SCALED)
        return MODIFIER_SCALED;
    if (shape->a == ELEMENT_F64)
        return modifier == F_BLGP && cpu >= GFX942 ? MODIFIER_NEGATE : MODIFIER_UNUSED;
    if (modifier == F_BLGP)
        return is_double_rate(cpu, shape) ? MODIFIER_UNUSED : MODIFIER_SWIZZLE;
    if (shape->kind == MATRIX_SPARSE)
        return MODIFIER_INDEX_SET;
    return shape->blocks > 1 ? MODIFIER_BROADCAST : MODIFIER_UNUSED;
}

unsigned matrix_modifier_limit(processor cpu, const matrix_shape *shape, field modifier, unsigned cbsz)
{
    switch (matrix_modifier_meaning(cpu, shape, modifier)) {
    case MODIFIER_BROADCAST:
        return modifier == F_CBSZ ? (unsigned)__builtin_ctz(shape->blocks) : (1U << cbsz) - 1;
    case MODIFIER_INDEX_SET:
        return modifier == F_CBSZ ? 3 : REGISTER_BITS / matrix_index_bits(shape) - 1;
    case MODIFIER_SWIZZLE:
    case MODIFIER_NEGATE:
        return 7;
    case MODIFIER_FORMAT:
        return F8F6F4_FORMAT_COUNT - 1;
    case MODIFIER_SCALED:
        return 1;
    case MODIFIER_UNUSED:
        break;
    }
    return 0;
}
