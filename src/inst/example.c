#include "inst/inst.h"

typedef struct {
    unsigned vgpr, agpr, sgpr;
} free_registers;

static unsigned take_registers(free_registers *next, const inst *instruction, const isa_slot *place)
{
    bool is_accumulator = instruction->unit == UNIT_MATRIX && (place->flags & SLOT_SHARES_FILE);
    if (is_accumulator)
        return REG_AGPR0;
    unsigned *counter = place->takes & TAKES_VGPR   ? &next->vgpr
                        : place->takes & TAKES_AGPR ? &next->agpr
                                                    : &next->sgpr;
    unsigned count = inst_slot_width(instruction, place);
    unsigned first = (unsigned)align_up(*counter, count > 2                                  ? 4
                                                  : count > 1 || (instruction->traits & GWS) ? 2
                                                                                             : 1);
    *counter = first + count;
    return first;
}

inst inst_example(const isa_form *form, processor cpu)
{
    form -= (form->flags & IS_SHORTHAND) != 0;
    inst example = inst_of_form(form, cpu);
    free_registers next = { REG_VGPR0, REG_AGPR0, REG_SGPR0 };
    const isa_slot *slots = form_slots(form);
    if (form->encoding == ENC_MIMG)
        inst_put(&example, F_DMASK, form->flags & GATHERS ? 1 : (unsigned)low_bits(slots[0].count));
    inst_put(&example, F_EXP_ENABLE, UINT32_MAX);
    inst_put(&example, F_DPP_CTRL, cpu >= GFX90A ? DPP_ROW_NEWBCAST : 0);
    for (const isa_slot *place = slots; place < slots + form->slot_count; place++) {
        if (place->kind != SLOT_OPERAND && place->kind != SLOT_EXP_SOURCE)
            continue;
        /* v_writelane_b32 has two scalar sources, and room for only one SGPR. */
        bool must_be_constant = form->op == OP_v_writelane_b32 && place->field == F_SRC1;
        slot_encode(place, example.bits,
                    must_be_constant ? CODE_INLINE_ZERO : take_registers(&next, &example, place));
    }
    return example;
}
