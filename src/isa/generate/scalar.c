/* The families of scalar instructions. */
#include "isa/generate/builder.h"

static void add_source(field role, profile of)
{
    unsigned takes = of.is_register_only
                         ? SCALAR_REGISTERS
                         : SCALAR_VALUES | TAKES_LITERAL | (of.registers == 1 ? TAKES_SYMBOL : 0);
    add_operand(role, of, takes, READS);
}

static isa_form *begin_scalar(const row *from, processor cpu, encoding kind)
{
    unit runs_on = from->flags & (BRANCHES | JUMPS | ENDS_PROGRAM) ? UNIT_BRANCH
                   : kind == ENC_SOPP                              ? UNIT_CONTROL
                                                                   : UNIT_SALU;
    isa_form *form = begin_form(from, cpu, kind, from->code, runs_on);
    if (from->result.is_given)
        add_operand(F_DST, from->result, SCALAR_REGISTERS, WRITES | (from->flags & ACCUMULATES ? READS : 0));
    else
        ignore(F_DST);
    return form;
}

static void add_alu_form(const row *from, processor cpu, encoding kind)
{
    begin_scalar(from, cpu, kind);
    for (unsigned i = 0; i < 2; i++) {
        if (from->sources[i].is_given)
            add_source(F_SRC0 + i, from->sources[i]);
        else
            ignore(F_SRC0 + i);
    }
}

void family_SOP1(const row *from, processor cpu)
{
    add_alu_form(from, cpu, ENC_SOP1);
}

void family_SOP2(const row *from, processor cpu)
{
    add_alu_form(from, cpu, ENC_SOP2);
}

void family_SOPC(const row *from, processor cpu)
{
    add_alu_form(from, cpu, ENC_SOPC);
}

void family_SOPK(const row *from, processor cpu)
{
    isa_form *form = begin_scalar(from, cpu, ENC_SOPK);
    for (unsigned i = 0; i < source_count(from); i++) {
        profile of = from->sources[i];
        add_source(of.kind == SLOT_OPERAND ? F_DST : of.kind == SLOT_IMM32 ? F_LITERAL : F_IMM16, of);
        if (of.kind == SLOT_IMM32)
            form->size += sizeof(uint32_t);
    }
}

void family_SOPP(const row *from, processor cpu)
{
    begin_scalar(from, cpu, ENC_SOPP);
    if (from->sources[0].is_given)
        add_slot(from->sources[0].kind, F_IMM16)->flags =
            from->sources[0].kind == SLOT_END_CODE ? SLOT_IS_OPTIONAL : 0;
}

static isa_form *begin_memory(const row *from, processor cpu)
{
    isa_form *form = begin_form(from, cpu, ENC_SMEM, from->code, UNIT_SMEM);
    if (from->sources[0].is_given)
        add_operand(F_DATA, from->sources[0], TAKES_SGPR, READS);
    else if (from->result.is_given)
        add_operand(F_DST, from->result, TAKES_SGPR, WRITES);
    static const field optional[] = { F_DST, F_BASE, F_GLC, F_OFFSET, F_SOFFSET };
    for (size_t i = 0; i < COUNT_OF(optional); i++)
        ignore(optional[i]);
    ignore_unused_bits();
    if (is_atomic(from))
        form->returned_registers = from->result.registers;
    return form;
}

/* The offset is an immediate, an SGPR, or both. */
static void add_memory_forms(const row *from, processor cpu, profile base)
{
    enum { BY_IMMEDIATE, BY_REGISTER, BY_BOTH, BY_REGISTER_ABOVE /* only the decoder gets to this one */ };
    for (int way = BY_IMMEDIATE; way <= BY_REGISTER_ABOVE; way++) {
        begin_memory(from, cpu);
        add_operand(F_BASE, base, SCALAR_REGISTERS, READS);
        fix(F_HAS_OFFSET, way == BY_IMMEDIATE || way == BY_BOTH);
        fix(F_HAS_SOFFSET, way >= BY_BOTH);
        if (way == BY_IMMEDIATE) {
            add_slot(SLOT_SCALAR_OFFSET, F_OFFSET)->flags = SLOT_IS_OPTIONAL;
        } else {
            isa_slot *offset = add_operand(F_SOFFSET, (profile)X1, SCALAR_REGISTERS, READS);
            if (way == BY_REGISTER)
                move_slot(offset, F_OFFSET);
            else if (way == BY_BOTH)
                add_modifier(SLOT_OFFSET, F_OFFSET)->flags = SLOT_IS_ALWAYS_PRINTED;
        }
        if (from->flags & ATOMIC)
            add_cache_policy(F_NONE);
    }
}

void family_SMEM(const row *from, processor cpu)
{
    add_memory_forms(from, cpu, (profile)X2);
}

void family_SMEM_BUFFER(const row *from, processor cpu)
{
    add_memory_forms(from, cpu, (profile)X4);
}

void family_SMEM_PLAIN(const row *from, processor cpu)
{
    begin_memory(from, cpu);
    ignore(F_HAS_SOFFSET);
}
