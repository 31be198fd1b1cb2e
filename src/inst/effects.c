#include "inst/effects.h"

// clang-format off
static const struct {
    uint32_t read_flag, write_flag;
    register_range registers;
} implicit_registers[] = {
    { READS_SCC,          WRITES_SCC,  { REG_SCC, 1 } },
    { READS_VCC,          0,           { REG_VCC, 2 } },
    { READS_EXEC,         WRITES_EXEC, { REG_EXEC, 2 } },
    { READS_M0,           WRITES_M0,   { REG_M0, 1 } },
    { READS_FLAT_SCRATCH, 0,           { REG_FLAT_SCRATCH, 2 } },
};
// clang-format on

static inline register_range slot_registers(const inst *instruction, const isa_slot *place)
{
    if (place->kind == SLOT_VCC)
        return (register_range){ REG_VCC, 2 };
    bool is_exported = place->kind == SLOT_EXP_SOURCE &&
                       inst_get(instruction, F_EXP_ENABLE) >>
                               (slot_source_index(place) * (1 + inst_get(instruction, F_COMPR))) &
                           1;
    if (place->kind != SLOT_OPERAND && !is_exported)
        return (register_range){ 0 };
    unsigned code = slot_decode(place, instruction->bits);
    if (reg_is_vector(code) || reg_is_scalar(code))
        return (register_range){ (uint16_t)code, (uint16_t)inst_slot_width(instruction, place) };
    return (register_range){ (uint16_t)code, code != CODE_LITERAL && !code_is_inline_constant(code) };
}

/* Where an atomic returns in place of its data. The count is 0 if it does not. */
static register_range returned_registers(const inst *instruction)
{
    if (!instruction->form->returned_registers || !inst_get(instruction, F_GLC))
        return (register_range){ 0 };
    register_range data = slot_registers(instruction, form_slot(instruction->form, F_DATA));
    if (instruction->encoding != ENC_MIMG)
        data.count = instruction->form->returned_registers;
    return data;
}

register_range inst_registers(const inst *instruction, field role)
{
    const isa_slot *place = form_slot(instruction->form, role);
    if (place)
        return slot_registers(instruction, place);
    return role == F_DST ? returned_registers(instruction) : (register_range){ 0 };
}

static bool uses_gds(const inst *instruction)
{
    return instruction->unit == UNIT_LDS && inst_get(instruction, F_GDS);
}

size_t inst_accesses(const inst *instruction, register_access out[MAX_ACCESSES])
{
    size_t count = 0;
    const isa_slot *slots = form_slots(instruction->form);
    for (const isa_slot *place = slots;
         place < slots + instruction->form->slot_count && !slot_is_modifier(place); place++) {
        register_range registers = slot_registers(instruction, place);
        if (registers.count)
            out[count++] = (register_access){ registers, place->field, place->mode };
    }
    register_range returned = returned_registers(instruction);
    if (returned.count)
        out[count++] = (register_access){ returned, F_DST, WRITES };

    uint32_t flags = instruction->form->flags | (uses_gds(instruction) ? READS_M0 : 0);
#pragma GCC unroll 8
    for (size_t i = 0; i < COUNT_OF(implicit_registers); i++) {
        uint8_t mode = (flags & implicit_registers[i].read_flag ? READS : 0) |
                       (flags & implicit_registers[i].write_flag ? WRITES : 0);
        if (mode)
            out[count++] = (register_access){ implicit_registers[i].registers, F_NONE, mode };
    }
    return count;
}

unsigned inst_counters(const inst *instruction)
{
    switch (instruction->unit) {
    case UNIT_SMEM:
        return 1U << COUNTER_LGKM;
    case UNIT_CONTROL:
        return instruction->op == OP_s_sendmsg || instruction->op == OP_s_sendmsghalt ? 1U << COUNTER_LGKM
                                                                                      : 0;
    case UNIT_LDS:
        return 1U << COUNTER_LGKM | (uses_gds(instruction) ? 1U << COUNTER_EXP : 0);
    case UNIT_VMEM:
        return 1U << COUNTER_VM;
    case UNIT_FLAT:
        return 1U << COUNTER_VM | 1U << COUNTER_LGKM;
    case UNIT_EXPORT:
        return 1U << COUNTER_EXP;
    default:
        return 0;
    }
}

bool inst_moves_lds(const inst *instruction)
{
    return instruction->form->flags & MOVES_LDS;
}
