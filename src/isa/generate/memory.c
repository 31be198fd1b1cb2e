/* The families of vector memory instructions, and export. */
#include "isa/generate/builder.h"

enum { SEGMENT_FLAT, SEGMENT_SCRATCH, SEGMENT_GLOBAL };
enum { NO_BASE = 0x7f };

static unsigned data_files(processor cpu)
{
    return TAKES_VGPR | (processors[cpu].unified_registers ? TAKES_AGPR : 0);
}

static isa_slot *add_data(field role, profile of, unsigned takes)
{
    isa_slot *data = add_operand(role, of, takes, role == F_DST ? WRITES : READS);
    data->flags |= SLOT_SHARES_FILE;
    return data;
}

static void add_address(unsigned registers)
{
    if (registers)
        add_operand(F_ADDR, (profile)REGISTERS(registers), TAKES_VGPR, READS);
    else
        add_slot(SLOT_OFF, F_NONE);
}

/* Outside DS, the decoder passes over unused operands and reserved bits. */
static isa_form *begin_memory(const row *from, processor cpu, encoding kind, unit runs_on)
{
    isa_form *form = begin_form(from, cpu, kind, from->code, runs_on);
    static const field operands[] = { F_DST, F_DATA, F_ADDR };
    for (size_t i = 0; i < COUNT_OF(operands); i++)
        ignore(operands[i]);
    ignore_unused_bits();
    if (!bits_of(F_TFE).width && !processors[cpu].unified_registers)
        require(top_bit_of(layout_of(GFX90A, kind, F_DATA)), 0);
    return form;
}

static void add_policy(const row *from, processor cpu)
{
    bool lacks_scc = (from->flags & FLOAT_ATOMIC) && cpu < GFX942;
    add_cache_policy(lacks_scc ? F_SCC : F_NONE);
}

static void move_lds(isa_form *form)
{
    form->flags |= MOVES_LDS | READS_M0;
}

static void add_ds_form(const row *from, processor cpu, bool has_address)
{
    begin_form(from, cpu, ENC_DS, from->code, UNIT_LDS);
    if (from->flags & NO_OPERANDS)
        return;
    if (from->result.is_given)
        add_data(F_DST, from->result, data_files(cpu))->flags |=
            from->flags & UNALIGNED ? SLOT_MAY_BE_ODD : 0;
    if (has_address)
        add_address(1);
    for (unsigned i = 0; i < source_count(from); i++) {
        isa_slot *data = add_data(F_DATA + i, from->sources[i], data_files(cpu));
        if (from->flags & GWS)
            move_slot(data, F_ADDR);
    }
    if (from->flags & TWO_OFFSETS) {
        add_modifier(SLOT_NUMBER, F_OFFSET0);
        add_modifier(SLOT_NUMBER, F_OFFSET1);
    } else {
        add_modifier(from->flags & SWIZZLES ? SLOT_SWIZZLE : SLOT_OFFSET, F_OFFSET);
    }
    if (from->flags & (GWS | GDS_ONLY))
        add_keyword(F_GDS);
    else if (!(from->flags & NO_GDS))
        add_modifier(SLOT_FLAG, F_GDS);
}

void family_DS(const row *from, processor cpu)
{
    add_ds_form(from, cpu, true);
}

void family_DS_NO_ADDRESS(const row *from, processor cpu)
{
    add_ds_form(from, cpu, false);
}

/* One way to give a flat, global or scratch address: so many VGPRs and SGPRs. */
typedef struct {
    uint8_t address, base;
} addressing;

typedef enum { WITH_RESULT, WITHOUT_RESULT, INTO_LDS } destination;

static void add_flat_form(const row *from, processor cpu, encoding kind, addressing way, destination to,
                          unsigned files)
{
    isa_form *form = begin_memory(from, cpu, kind, kind == ENC_FLAT ? UNIT_FLAT : UNIT_VMEM);
    fix(F_SEGMENT, kind == ENC_FLAT ? SEGMENT_FLAT : kind == ENC_GLOBAL ? SEGMENT_GLOBAL : SEGMENT_SCRATCH);
    if (kind != ENC_GLOBAL)
        form->flags |= READS_FLAT_SCRATCH;
    if (kind == ENC_SCRATCH)
        fix(F_HAS_ADDR, way.address != 0);

    if (to == WITH_RESULT)
        add_data(F_DST, from->result, files);
    add_address(way.address);
    if (from->sources[0].is_given)
        add_data(F_DATA, from->sources[0], files);
    if (way.base) {
        add_operand(F_BASE, (profile)REGISTERS(way.base),
                    TAKES_SGPR | TAKES_M0 |
                        (way.base == 1 || to == INTO_LDS || (from->flags & MOVES_LDS) ? TAKES_EXEC : 0),
                    READS);
    } else if (kind != ENC_FLAT) {
        add_slot(SLOT_OFF, F_NONE);
        fix(F_BASE, NO_BASE);
    }
    add_modifier(SLOT_OFFSET, F_OFFSET);
    add_policy(from, files == TAKES_AGPR ? GFX90A : cpu);
    if (is_atomic(from))
        require(bits_of(F_GLC), to == WITH_RESULT);
    if (cpu < GFX90A && (from->flags & FLOAT_ATOMIC))
        require(layout_of(GFX90A, kind, F_SCC), 0);
    if (to == INTO_LDS)
        add_keyword(F_LDS);
    if (to == INTO_LDS || (from->flags & MOVES_LDS))
        move_lds(form);
}

static void add_flat_forms(const row *from, processor cpu, encoding kind, addressing way)
{
    if (cpu > GFX90A && (from->flags & FLOAT_ATOMIC) &&
        (from->result.registers == 2 || (from->flags & LATE_RETURN))) {
        /* To return in AGPRs, llvm-mc has only gfx90a's forms of these, and only for f64. */
        add_flat_form(from, cpu, kind, way, WITH_RESULT, TAKES_VGPR);
        if (from->result.registers == 2)
            add_flat_form(from, cpu, kind, way, WITH_RESULT, TAKES_AGPR);
    } else if (from->result.is_given && !((from->flags & LATE_RETURN) && cpu < GFX90A)) {
        add_flat_form(from, cpu, kind, way, WITH_RESULT, data_files(cpu));
    }
    if (!from->result.is_given || is_atomic(from))
        add_flat_form(from, cpu, kind, way, WITHOUT_RESULT, data_files(cpu));
    if ((from->flags & LDS_FORM) && layout_of(cpu, kind, F_LDS).width)
        add_flat_form(from, cpu, kind, way, INTO_LDS, 0);
}

void family_FLAT(const row *from, processor cpu)
{
    add_flat_forms(from, cpu, ENC_FLAT, (addressing){ 2, 0 });
}

void family_GLOBAL(const row *from, processor cpu)
{
    add_flat_forms(from, cpu, ENC_GLOBAL, (addressing){ 2, 0 });
    add_flat_forms(from, cpu, ENC_GLOBAL, (addressing){ 1, 2 });
}

void family_SCRATCH(const row *from, processor cpu)
{
    bool takes_any_mix = layout_of(cpu, ENC_SCRATCH, F_HAS_ADDR).width;
    for (uint8_t base = 0; base <= 1; base++)
        for (uint8_t address = 0; address <= 1; address++)
            if (takes_any_mix || address != base)
                add_flat_forms(from, cpu, ENC_SCRATCH, (addressing){ address, base });
}

typedef struct {
    bool idxen, offen, lds, tfe;
} buffer_keywords;

static void add_resource_and_offset(encoding kind)
{
    add_operand(F_BASE, (profile)X4, TAKES_SGPR, READS);
    if (kind == ENC_MTBUF)
        add_slot(SLOT_SPLIT_FORMAT, F_NONE)->flags = SLOT_IS_OPTIONAL;
    add_operand(F_SOFFSET, (profile)SCALAR_B32, 0, READS);
    if (kind == ENC_MTBUF)
        add_default(SLOT_FORMAT, F_FORMAT, BUFFER_FORMAT_DEFAULT);
}

static void add_buffer_form(const row *from, processor cpu, encoding kind, buffer_keywords with)
{
    isa_form *form = begin_memory(from, cpu, kind, UNIT_VMEM);
    if (with.lds) {
        move_lds(form);
    } else {
        bool sends = from->sources[0].is_given;
        isa_slot *data =
            add_data(sends ? F_DATA : F_DST, sends ? from->sources[0] : from->result, data_files(cpu));
        data->count += with.tfe;
    }
    if (is_atomic(from) && !((from->flags & LATE_RETURN) && cpu < GFX90A))
        form->returned_registers = from->result.registers;
    else if (is_atomic(from))
        require(bits_of(F_GLC), 0);
    add_address(with.idxen + with.offen);
    add_resource_and_offset(kind);
    if (with.idxen)
        add_keyword(F_IDXEN);
    if (with.offen)
        add_keyword(F_OFFEN);
    add_modifier(SLOT_OFFSET, F_OFFSET);
    add_policy(from, cpu);
    if (with.lds)
        add_keyword(F_LDS);
    if (with.tfe)
        add_keyword(F_TFE);
}

static void add_buffer_forms(const row *from, processor cpu, encoding kind, buffer_keywords with)
{
    /* The most common first, as the matcher tries them in turn. */
    static const bool idxen_offen[][2] = {
        { false, true }, { false, false }, { true, false }, { true, true }
    };
    for (size_t i = 0; i < COUNT_OF(idxen_offen); i++) {
        with.idxen = idxen_offen[i][0];
        with.offen = idxen_offen[i][1];
        add_buffer_form(from, cpu, kind, with);
    }
}

void family_MUBUF(const row *from, processor cpu)
{
    if (from->flags & MOVES_LDS) {
        move_lds(begin_memory(from, cpu, ENC_MUBUF, UNIT_VMEM));
        add_resource_and_offset(ENC_MUBUF);
        add_modifier(SLOT_OFFSET, F_OFFSET);
        add_keyword(F_LDS);
        add_policy(from, cpu);
        return;
    }
    add_buffer_forms(from, cpu, ENC_MUBUF, (buffer_keywords){ 0 });
    if ((from->flags & LDS_FORM) || ((from->flags & WIDE_LDS_FORM) && cpu >= GFX950))
        add_buffer_forms(from, cpu, ENC_MUBUF, (buffer_keywords){ .lds = true });
    if (layout_of(cpu, ENC_MUBUF, F_TFE).width && !is_atomic(from))
        add_buffer_forms(from, cpu, ENC_MUBUF, (buffer_keywords){ .tfe = true });
}

void family_MUBUF_CACHE(const row *from, processor cpu)
{
    begin_memory(from, cpu, ENC_MUBUF, UNIT_VMEM);
    static const field unused[] = { F_OFFSET, F_BASE, F_SOFFSET, F_SLC };
    for (size_t i = 0; i < COUNT_OF(unused); i++)
        ignore(unused[i]);
    if (from->flags & CACHE_SCOPE) {
        ignore(F_GLC);
        ignore(F_SCC);
    } else {
        require(layout_of(GFX90A, ENC_MUBUF, F_SCC), 0);
    }
    if ((from->flags & CACHE_SCOPE) && cpu >= GFX942)
        add_cache_policy(F_SLC);
}

void family_MTBUF(const row *from, processor cpu)
{
    add_buffer_forms(from, cpu, ENC_MTBUF, (buffer_keywords){ 0 });
}

/* The widths that some dmask, d16 and tfe can give. */
static uint16_t image_data_widths(const row *from)
{
    unsigned least = from->sources[1].is_given ? from->sources[1].registers : from->result.registers;
    if (from->flags & GATHERS)
        return 1 << 2 | 1 << 4 | 1 << 5;
    unsigned most = is_atomic(from) ? 2 * least + 1 : 5;
    return (uint16_t)((2U << most) - (1U << least));
}

void family_MIMG(const row *from, processor cpu)
{
    isa_form *form = begin_memory(from, cpu, ENC_MIMG, UNIT_VMEM);
    require((field_bits){ 0, 1 }, 0); /* the top bit of the opcode on later GPUs */
    bool sends = from->sources[1].is_given;
    add_data(sends ? F_DATA : F_DST, sends ? from->sources[1] : from->result, data_files(cpu))->widths =
        image_data_widths(from);
    if (is_atomic(from))
        form->returned_registers = 1;
    add_operand(F_ADDR, from->sources[0], TAKES_VGPR, READS);
    add_operand(F_BASE, (profile)X8, TAKES_SGPR, READS);
    if (from->flags & SAMPLES)
        add_operand(F_SAMPLER, (profile)X4, TAKES_SGPR, READS);
    add_modifier(SLOT_MASK, F_DMASK);
    add_modifier(SLOT_FLAG, F_UNORM);
    add_policy(from, cpu);
    add_modifier(SLOT_FLAG, F_A16);
    if (bits_of(F_TFE).width)
        add_modifier(SLOT_FLAG, F_TFE);
    add_modifier(SLOT_FLAG, F_LWE);
    add_modifier(SLOT_FLAG, F_DA);
    if (from->flags & D16)
        add_modifier(SLOT_FLAG, F_D16);
}

void family_EXP(const row *from, processor cpu)
{
    begin_memory(from, cpu, ENC_EXP, UNIT_EXPORT);
    add_slot(SLOT_EXP_TARGET, F_EXP_TARGET);
    for (unsigned i = 0; i < source_count(from); i++)
        add_operand(F_SRC0 + i, from->sources[i], TAKES_VGPR, READS)->kind = SLOT_EXP_SOURCE;
    add_modifier(SLOT_FLAG, F_DONE);
    add_modifier(SLOT_FLAG, F_COMPR);
    add_modifier(SLOT_FLAG, F_VM);
}
