/* Finds the form whose fixed bits match and whose fields all hold something that it takes. */
#include "inst/inst.h"

/* llvm-mc's disassembler names a few scalar registers that only later GPUs have. */
static bool is_named_scalar(const isa_slot *place, register_range range)
{
    if (range.first == REG_NULL)
        return place->takes & TAKES_SGPR;
    if (range.first == REG_FLAT_SCRATCH_BASE || range.first == REG_FLAT_SCRATCH_BASE + 1)
        return (place->takes & TAKES_SGPR) && range.first + range.count <= REG_FLAT_SCRATCH_BASE + 2;
    if (!(register_class(range.first, range.count) & place->takes) ||
        (range.first >= CODE_INLINE_ZERO && range.count > 2))
        return false;
    return range.first < SGPR_COUNT ? range.first + range.count <= SGPR_COUNT_OF_ANY_GPU
                                    : registers_exist(range);
}

static bool read_registers(inst *instruction, const isa_slot *place, unsigned first)
{
    register_range range = { (uint16_t)first, (uint16_t)inst_slot_width(instruction, place) };
    unsigned excess = first & (register_alignment(instruction->cpu, range) - 1);
    if (reg_is_vector(first))
        return (!excess || (place->flags & SLOT_MAY_BE_ODD)) &&
               (register_class(first, range.count) & place->takes) && registers_exist(range);
    if (excess && register_file_of(first) != FILE_SPECIAL) {
        /* The low bits of a scalar tuple's number are not read. */
        range.first -= excess;
        field_put(instruction->bits, place->bits, 0);
        slot_encode(place, instruction->bits, range.first);
    }
    return is_named_scalar(place, range);
}

static bool read_literal(inst *instruction, const isa_slot *place, const uint8_t *bytes, size_t size)
{
    uint32_t literal;
    if (!field_layout(instruction->cpu, instruction->encoding, F_LITERAL).width || size < 2 * sizeof literal)
        return false;
    memcpy(&literal, bytes + sizeof literal, sizeof literal);
    inst_put(instruction, F_LITERAL, literal);
    instruction->size = 2 * sizeof literal;
    instruction->written = literal;
    if (inline_code(place->type, place->type == TYPE_F64 ? (uint64_t)literal << 32 : literal) != CODE_LITERAL)
        instruction->forced_literals |= slot_literal_bit(place);
    return true;
}

static bool read_slot(inst *instruction, const isa_slot *place, const uint8_t *bytes, size_t size)
{
    if (place->kind == SLOT_OPERAND) {
        unsigned code = slot_decode(place, instruction->bits);
        if (slot_is_scale(place) && !reg_is_vector(code))
            return code_is_inline_constant(code) ||
                   (reg_is_scalar(code) && registers_exist((register_range){ (uint16_t)code, 1 }));
        if (code == CODE_LITERAL)
            return (place->takes & TAKES_LITERAL) && read_literal(instruction, place, bytes, size);
        return code_is_inline_constant(code) ? place->takes & TAKES_INLINE
                                             : read_registers(instruction, place, code);
    }
    unsigned value = field_get(instruction->bits, place->bits);
    switch (place->kind) {
    case SLOT_COUNT:
    case SLOT_PROBE:
    case SLOT_TARGET:
    case SLOT_MESSAGE:
        instruction->written = value;
        return true;
    case SLOT_SELECT:
        return value_name(instruction->cpu, slot_names(place), value);
    case SLOT_INTERP_SLOT:
        return value_name(instruction->cpu, NAMES_INTERP_SLOT, value);
    case SLOT_FLAG:
        if (place->field == F_GDS && instruction->cpu >= GFX90A)
            inst_put(instruction, F_GDS, 0);
        return true;
    case SLOT_DPP_CONTROL:
        if (form_is_wide(instruction->form) && instruction->cpu >= GFX90A)
            return value >= DPP_ROW_NEWBCAST && value < DPP_ROW_NEWBCAST_END;
        return value < DPP_QUAD_PERM_END || numbered_name_of(dpp_controls(), instruction->cpu, value);
    case SLOT_EXP_TARGET:
        return numbered_name_of(export_targets(), instruction->cpu, value);
    default:
        return true;
    }
}

static bool read_form(inst *instruction, const uint8_t *bytes, size_t size)
{
    const isa_slot *slots = form_slots(instruction->form);
    for (const isa_slot *place = slots; place < slots + instruction->form->slot_count; place++)
        if (!read_slot(instruction, place, bytes, size))
            return false;
    return true;
}

bool inst_decode(processor cpu, const uint8_t *bytes, size_t size, inst *out)
{
    uint64_t bits[2] = { 0 };
    if (size >= sizeof bits)
        memcpy(bits, bytes, sizeof bits);
    else if (size)
        memcpy(bits, bytes, size);
    for (const uint16_t *index = decode_candidates(cpu, (uint32_t)bits[0]); *index != NO_FORM; index++) {
        const isa_form *form = form_at(cpu, *index);
        if (form->size > size || ((bits[0] ^ form->bits[0]) & form->mask[0]) ||
            ((bits[1] ^ form->bits[1]) & form->mask[1]))
            continue;
        *out = inst_of_form(form, cpu);
        out->is_decoded = true;
        out->bits[0] ^=
            (form->bits[0] ^ (form->size > sizeof(uint32_t) ? bits[0] : (uint32_t)bits[0])) & ~form->ignored;
        out->bits[1] = form->size > sizeof(uint64_t) ? bits[1] : 0;
        if (read_form(out, bytes, size))
            return true;
        /* The first half of a scaled MFMA is an instruction of its own. */
        if (form->encoding != ENC_MAI_SCALED)
            return false;
    }
    return false;
}
