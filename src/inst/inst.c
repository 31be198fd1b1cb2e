/* Reading the operands of an instruction. */
#include "inst/inst.h"

#include "isa/matrix.h"

unsigned inst_image_data_width(const inst *instruction)
{
    enum { GATHERED_TEXELS = 4 };
    unsigned components = instruction->form->flags & GATHERS
                              ? GATHERED_TEXELS
                              : (unsigned)__builtin_popcount(inst_get(instruction, F_DMASK));
    components = MAX(components, 1);
    return (inst_get(instruction, F_D16) ? (components + 1) / 2 : components) + inst_get(instruction, F_TFE);
}

unsigned inst_variable_width(const inst *instruction, const isa_slot *place)
{
    if (instruction->unit == UNIT_MATRIX)
        return matrix_registers(matrix_shape_of(instruction->op), place->field,
                                inst_get(instruction, place->field == F_SRC0 ? F_CBSZ : F_BLGP));
    if (place->field == F_ADDR)
        return instruction->written ? (unsigned)instruction->written : place->count;
    /* Like llvm-mc, keep the narrowest form where the one that is called for does not exist. */
    unsigned width = inst_image_data_width(instruction);
    if ((instruction->form->flags & GATHERS) && !(place->widths >> width & 1))
        return width - 1;
    register_range data = { (uint16_t)slot_decode(place, instruction->bits), (uint16_t)width };
    return place->widths >> width & 1 && registers_exist(data) ? width
                                                               : (unsigned)__builtin_ctz(place->widths);
}

unsigned inst_source_modifiers(const inst *instruction, const isa_slot *place)
{
    if (!place->modifiers)
        return 0;
    unsigned bit = slot_source_index(place), set = 0;
    if (place->modifiers & WITH_NEG)
        set |= (inst_get(instruction, F_NEG) >> bit & 1 ? WITH_NEG : 0) |
               (inst_get(instruction, F_ABS) >> bit & 1 ? WITH_ABS : 0);
    if (place->modifiers & WITH_SEXT)
        set |= inst_get(instruction, F_SEXT) >> bit & 1 ? WITH_SEXT : 0;
    return set;
}

int32_t inst_offset(const inst *instruction)
{
    field_bits bits = field_layout(instruction->cpu, instruction->encoding, F_OFFSET);
    uint32_t offset = field_get(instruction->bits, bits);
    return (int32_t)(inst_has_signed_offset(instruction) ? sign_extend(offset, bits.width) : offset);
}

bool inst_constant(const inst *instruction, field role, int64_t *value)
{
    const isa_slot *place = form_slot(instruction->form, role);
    if (!place || place->kind != SLOT_OPERAND)
        return false;
    unsigned code = slot_decode(place, instruction->bits);
    if (code != CODE_LITERAL && !code_is_inline_constant(code))
        return false;
    uint64_t bits =
        code == CODE_LITERAL ? inst_get(instruction, F_LITERAL) : (uint64_t)inline_value(place->type, code);
    if (code == CODE_LITERAL && place->type == TYPE_F64)
        bits <<= 32;
    *value = sign_extend(bits, value_types[place->type].bits);
    return true;
}

int64_t inst_branch_distance(const inst *instruction)
{
    return instruction->size + (int64_t)sizeof(uint32_t) * (int16_t)inst_get(instruction, F_IMM16);
}

/* Its bits lie, from the lowest, where neg, abs and omod would be. */
static const field truth_table_fields[] = { F_NEG, F_ABS, F_OMOD };

unsigned inst_truth_table(const inst *instruction)
{
    unsigned table = 0;
    for (size_t i = 0; i < COUNT_OF(truth_table_fields); i++)
        table |= inst_get(instruction, truth_table_fields[i]) << i * MAX_SOURCES;
    return table;
}

void inst_put_truth_table(inst *instruction, unsigned table)
{
    for (size_t i = 0; i < COUNT_OF(truth_table_fields); i++)
        inst_put(instruction, truth_table_fields[i], table >> i * MAX_SOURCES);
}
