/* The families of vector arithmetic. One row gives its 32-bit, 64-bit, SDWA and DPP forms. */
#include "isa/generate/builder.h"

/* Where the opcodes of the 32-bit encodings lie among those of VOP3. */
enum { VOP3_OF_VOPC = 0x000, VOP3_OF_VOP2 = 0x100, VOP3_OF_VOP1 = 0x140, VOP3_OF_VINTRP = 0x270 };

enum { ALL_ROWS = 0xf, ALL_BANKS = 0xf };

static isa_form *begin_vector(const row *from, processor cpu, encoding kind, unsigned code,
                              form_variant which)
{
    isa_form *form = begin_form(from, cpu, kind, code, UNIT_VALU);
    form->variant = which;
    if (kind == ENC_VOP3 || kind == ENC_VOP3B || kind == ENC_VOP3P || kind == ENC_VOP1)
        for (field role = F_SRC0; role <= F_SRC2; role++)
            ignore(role);
    if (kind == ENC_VOP3 && !(from->flags & (OP_SEL | TRUTH_TABLE)))
        ignore(F_OP_SEL);
    if (from->make_forms == family_VOPC)
        form->flags |= COMPARES;
    else if (from->result.is_given)
        add_operand(F_DST, from->result, TAKES_VGPR,
                    WRITES | (from->flags & (ACCUMULATES | SWAPS) ? READS : 0));
    return form;
}

/* For a row with several encodings. v_nop has no operands, and llvm-mc prints no suffix on it. */
static isa_form *begin_variant(const row *from, processor cpu, encoding kind, unsigned code,
                               form_variant which)
{
    isa_form *form = begin_vector(from, cpu, kind, code, which);
    if (from->result.is_given)
        form->flags |= PRINTS_SUFFIX;
    return form;
}

static void add_vcc(field role, unsigned mode)
{
    isa_slot *vcc = add_slot(SLOT_VCC, role);
    vcc->count = 2;
    vcc->mode = mode;
}

/* A source with a full 9-bit field. */
static isa_slot *add_source(const row *from, unsigned index)
{
    profile of = from->sources[index];
    unsigned takes = TAKES_VGPR;
    if (!of.is_register_only)
        takes |= SCALAR_VALUES | TAKES_LITERAL | (of.registers == 1 ? TAKES_LDS_DIRECT : 0) |
                 (of.registers == 1 && of.type == TYPE_B32 ? TAKES_SYMBOL : 0);
    isa_slot *input = add_operand(F_SRC0 + index, of, takes, READS | (from->flags & SWAPS ? WRITES : 0));
    if (of.type == TYPE_PK_BF16)
        input->checked_type = TYPE_B32;
    return input;
}

static bool has_wide_operand(const row *from)
{
    return (from->result.registers > 1 && from->make_forms != family_VOPC) || from->sources[0].registers > 1;
}

static bool has_sdwa(const row *from)
{
    if (from->flags & SOURCE_SEL_ONLY)
        return true;
    bool accumulates = (from->flags & ACCUMULATES) && from->op != OP_v_pk_fmac_f16;
    return !(from->flags & NO_DPP_SDWA) && !has_wide_operand(from) && !accumulates;
}

/* The operand_modifier bits of a source in the SDWA form. */
static unsigned sdwa_modifiers(const row *from, unsigned index)
{
    return has_sdwa(from) && !(from->flags & SOURCE_SEL_ONLY) ? from->sources[index].modifiers : 0;
}

/* llvm-mc reads a modifier that any form of the mnemonic has, and applies it to a constant where it can. */
static void fold_modifiers(isa_slot *input, const row *from, unsigned index)
{
    unsigned read = (from->sources[index].modifiers & FLOAT_MODIFIERS) | sdwa_modifiers(from, index) |
                    (from->op == OP_v_pk_fmac_f16 ? WITH_SEXT : 0);
    input->folded = read & ~input->modifiers;
}

/* Where one source has modifiers, llvm-mc decodes those bits for all, and prints none on an integer. */
static bool has_modifier_fields(const row *from)
{
    bool has_float =
        (from->sources[0].modifiers | from->sources[1].modifiers | from->sources[2].modifiers) & WITH_NEG;
    return from->make_forms != family_VOPC &&
           (has_float || (from->flags & DOT) || from->op == OP_v_ashr_pk_i8_i32 ||
            from->op == OP_v_ashr_pk_u8_i32);
}

static void add_e32(const row *from, processor cpu, encoding kind)
{
    begin_variant(from, cpu, kind, from->code, VARIANT_E32);
    if (kind == ENC_VOPC || (from->flags & MASK_OUT))
        add_vcc(F_SDST, WRITES);
    if (from->sources[0].is_given)
        fold_modifiers(add_source(from, 0), from, 0);
    if (from->sources[1].is_given)
        add_operand(F_SRC1, from->sources[1], TAKES_VGPR, READS);
    if (from->flags & MASK_IN)
        add_vcc(F_SRC2, READS);
    if (kind == ENC_VOPC || !(from->flags & MASK_IN) != !(from->flags & MASK_OUT))
        add_shorthand();
}

static void add_output_modifiers(const row *from)
{
    if (from->flags & CLAMP)
        add_modifier(SLOT_FLAG, F_CLAMP);
    if (from->flags & OMOD)
        add_modifier(SLOT_OMOD, F_OMOD);
}

static isa_slot *add_op_sel(unsigned sources)
{
    isa_slot *op_sel = add_bits(F_OP_SEL, sources + 1, 0);
    op_sel->flags |= SLOT_ENDS_IN_RESULT;
    op_sel->takes = (uint16_t)(low_bits(sources) | 1U << OP_SEL_RESULT_BIT);
    return op_sel;
}

/* v_permlane16_swap_b32 keeps two DPP switches where op_sel would be. */
static void add_permlane_switches(void)
{
    static const char *const names[] = { "bound_ctrl", "fi" };
    for (unsigned i = 0; i < COUNT_OF(names); i++) {
        isa_slot *option = add_modifier(SLOT_SWITCH, i ? F_NONE : F_BOUND_CTRL);
        rename_slot(option, names[i]);
        option->bits = (field_bits){ bits_of(F_OP_SEL).lsb + 1 - i, 1 };
    }
}

static void add_e64(const row *from, processor cpu, unsigned code, bool has_e32)
{
    encoding kind = from->flags & MASK_OUT ? ENC_VOP3B : ENC_VOP3;
    (has_e32 ? begin_variant : begin_vector)(from, cpu, kind, code, VARIANT_E64);
    if (from->make_forms == family_VOPC || (from->flags & MASK_OUT))
        add_operand(F_SDST, (profile)MASK, 0, WRITES);
    for (unsigned i = 0; i < source_count(from); i++) {
        isa_slot *input = add_source(from, i);
        input->modifiers = from->sources[i].modifiers & FLOAT_MODIFIERS;
        if (input->type == TYPE_PK_F16 || (from->flags & CHECKED_AS_F32))
            input->checked_type = TYPE_B32;
        if (has_e32)
            fold_modifiers(input, from, i);
        if (has_modifier_fields(from))
            ignore_source_modifiers(F_SRC0 + i);
    }
    if (from->flags & BYTE_SEL)
        ignore_source_modifiers(F_SRC2);
    if (from->flags & MASK_IN)
        add_operand(F_SRC2, (profile)MASK, 0, READS);
    if (from->flags & TRUTH_TABLE)
        rename_slot(add_modifier(SLOT_TRUTH_TABLE, F_NEG), "bitop3");
    if (from->flags & (OP_SEL | BYTE_SEL))
        add_op_sel(from->flags & BYTE_SEL ? MAX_SOURCES : source_count(from))->takes &=
            has_e32 ? 0 : UINT16_MAX;
    if (from->op == OP_v_cvt_pk_bf16_f32) /* Of its op_sel, llvm-mc's decoder ignores all but this bit. */
        require((field_bits){ bits_of(F_OP_SEL).lsb + 2, 1 }, 0);
    if (from->flags & SWAPS)
        add_permlane_switches();
    add_output_modifiers(from);
}

/* llvm-mc's SDWA sources have only the types f16, i16 and 32 bits. */
static void retype_for_sdwa(const row *from, isa_slot *input)
{
    if (input->type == TYPE_BF16)
        input->type = input->checked_type = TYPE_F16;
    else if (input->type == TYPE_PK_F16)
        input->type = input->checked_type = TYPE_B32;
    else if (input->field == F_SRC1 && from->sources[0].type == TYPE_F16 &&
             from->sources[1].modifiers == WITH_SEXT) {
        input->checked_type = input->type == TYPE_F16 ? TYPE_B16 : TYPE_B32;
        input->type = TYPE_F16;
    }
}

/* The first word of an SDWA or DPP instruction is its 32-bit encoding with a marker in place of src0. */
static void begin_extended(const row *from, processor cpu, encoding kind, form_variant which)
{
    begin_variant(from, cpu, kind, from->code, which);
    require(layout_of(cpu, ENC_VOP1, F_SRC0), which == VARIANT_DPP ? CODE_DPP : CODE_SDWA);
    ignore_unused_bits();
    if (!from->sources[0].is_given) {
        ignore(F_SRC0);
        ignore(F_DST_SEL);
        ignore(F_DST_UNUSED);
    }
    if (kind == ENC_VOP1_SDWA) {
        require(layout_of(cpu, ENC_VOP2_SDWA, F_SRC1_SEL), 0);
        require(top_bit_of(layout_of(cpu, ENC_VOP2_SDWA, F_SRC1)), 0);
    }
    if (kind == ENC_VOPC_SDWA)
        add_operand(F_SDST, (profile)MASK, 0, WRITES);
    if (from->flags & MASK_OUT)
        add_vcc(F_SDST, WRITES);
    for (unsigned i = 0; i < source_count(from); i++) {
        unsigned takes = which == VARIANT_DPP ? TAKES_VGPR : TAKES_VGPR | TAKES_LDS_DIRECT | SCALAR_VALUES;
        isa_slot *input = add_operand(F_SRC0 + i, from->sources[i], takes, READS);
        if (which == VARIANT_SDWA)
            retype_for_sdwa(from, input);
        input->modifiers =
            which == VARIANT_DPP ? from->sources[i].modifiers & FLOAT_MODIFIERS : sdwa_modifiers(from, i);
        if (which == VARIANT_DPP && has_modifier_fields(from))
            ignore_source_modifiers(F_SRC0 + i);
    }
    if (from->flags & MASK_IN)
        add_vcc(F_SRC2, READS);
}

static void add_selection(field which, unsigned initial)
{
    add_default(SLOT_SELECT, which, initial)->flags |= SLOT_IS_ALWAYS_PRINTED;
}

static void add_sdwa(const row *from, processor cpu, encoding kind)
{
    if (!has_sdwa(from))
        return;
    begin_extended(from, cpu, kind, VARIANT_SDWA);
    if (kind != ENC_VOPC_SDWA && from->result.is_given) {
        add_modifier(SLOT_FLAG, F_CLAMP);
        if (from->result.modifiers == FLOAT_MODIFIERS)
            add_modifier(SLOT_OMOD, F_OMOD);
        if (from->flags & SOURCE_SEL_ONLY) {
            fix(F_DST_SEL, SDWA_DWORD);
            ignore(F_DST_UNUSED);
            ignore(F_SEXT);
        } else {
            add_selection(F_DST_SEL, SDWA_DWORD);
            add_selection(F_DST_UNUSED, SDWA_UNUSED_PRESERVE);
        }
    }
    for (unsigned i = 0; i < source_count(from); i++)
        add_selection(F_SRC0_SEL + i, SDWA_DWORD);
}

static void add_dpp(const row *from, processor cpu, encoding kind)
{
    if ((from->flags & NO_DPP_SDWA) || (from->sources[0].registers > 1 && cpu < GFX90A))
        return;
    begin_extended(from, cpu, kind, VARIANT_DPP);
    add_modifier(SLOT_DPP_CONTROL, F_DPP_CTRL)->flags = 0;
    add_default(SLOT_MASK, F_ROW_MASK, ALL_ROWS)->flags |= SLOT_IS_ALWAYS_PRINTED;
    add_default(SLOT_MASK, F_BANK_MASK, ALL_BANKS)->flags |= SLOT_IS_ALWAYS_PRINTED;
    add_modifier(SLOT_SWITCH, F_BOUND_CTRL);
}

void family_VOP1(const row *from, processor cpu)
{
    add_e32(from, cpu, ENC_VOP1);
    add_e64(from, cpu, VOP3_OF_VOP1 + from->code, true);
    add_sdwa(from, cpu, ENC_VOP1_SDWA);
    add_dpp(from, cpu, ENC_VOP1_DPP);
}

void family_VOP2(const row *from, processor cpu)
{
    add_e32(from, cpu, ENC_VOP2);
    add_e64(from, cpu, VOP3_OF_VOP2 + from->code, true);
    add_sdwa(from, cpu, ENC_VOP2_SDWA);
    add_dpp(from, cpu, ENC_VOP2_DPP);
}

void family_VOPC(const row *from, processor cpu)
{
    add_e32(from, cpu, ENC_VOPC);
    add_e64(from, cpu, VOP3_OF_VOPC + from->code, true);
    add_sdwa(from, cpu, ENC_VOPC_SDWA);
}

void family_VOP1_PLAIN(const row *from, processor cpu)
{
    begin_vector(from, cpu, ENC_VOP1, from->code, VARIANT_E32);
    add_source(from, 0);
}

void family_VOP2_LITERAL(const row *from, processor cpu)
{
    begin_vector(from, cpu, ENC_VOP2, from->code, VARIANT_E32)->size += sizeof(uint32_t);
    add_source(from, 0);
    for (unsigned i = 1; i < source_count(from); i++)
        add_operand(from->sources[i].kind == SLOT_LITERAL ? F_LITERAL : F_SRC1, from->sources[i], TAKES_VGPR,
                    READS);
}

void family_VOP3(const row *from, processor cpu)
{
    add_e64(from, cpu, from->code, false);
}

/* These name their lane, so EXEC does not matter. llvm-mc counts them as 32-bit encodings, which they once
 * were. */
void family_VOP3_LANE(const row *from, processor cpu)
{
    begin_vector(from, cpu, ENC_VOP3, from->code, VARIANT_E32)->flags &= ~(uint32_t)READS_EXEC;
    add_source(from, 0);
    add_source(from, 1);
}

static void begin_packed(const row *from, processor cpu, unsigned modifiers)
{
    begin_vector(from, cpu, ENC_VOP3P, from->code, VARIANT_E64);
    for (unsigned i = 0; i < source_count(from); i++) {
        isa_slot *input = add_source(from, i);
        input->modifiers = modifiers;
        input->takes &= ~TAKES_SYMBOL;
        if (input->count == 2)
            input->checked_type = TYPE_F64;
    }
}

/* The op_sel_hi bit of a source that is not there is set. */
static void add_packed_selections(unsigned sources, unsigned initial_high)
{
    add_bits(F_OP_SEL, sources, 0);
    add_bits(F_OP_SEL_HI, sources, initial_high | (unsigned)(low_bits(MAX_SOURCES) & ~low_bits(sources)));
    ignore(F_OP_SEL_HI);
}

void family_VOP3P(const row *from, processor cpu)
{
    unsigned sources = source_count(from), all_high = (unsigned)low_bits(MAX_SOURCES);
    begin_packed(from, cpu, 0);
    fix(F_OP_SEL_HI, all_high);
    ignore(F_OP_SEL_HI);
    if (!(from->flags & NO_OP_SEL))
        add_packed_selections(sources, all_high);
    rename_slot(add_bits(F_NEG, sources, 0), "neg_lo");
    add_bits(F_NEG_HI, sources, 0);
    add_modifier(SLOT_FLAG, F_CLAMP);
}

void family_VOP3P_MIX(const row *from, processor cpu)
{
    begin_packed(from, cpu, FLOAT_MODIFIERS);
    add_packed_selections(source_count(from), 0);
    add_modifier(SLOT_FLAG, F_CLAMP);
}

void family_VOP3P_MOVE(const row *from, processor cpu)
{
    begin_vector(from, cpu, ENC_VOP3P, from->code, VARIANT_E64);
    add_operand(F_SRC0, from->sources[0], TAKES_VGPR | TAKES_LDS_DIRECT | SCALAR_VALUES, READS);
    fix(F_OP_SEL_HI, (unsigned)low_bits(MAX_SOURCES));
    ignore(F_OP_SEL_HI);
    ignore(F_CLAMP);
}

void family_VOP3P_SCALE(const row *from, processor cpu)
{
    begin_packed(from, cpu, 0);

    ignore_source_modifiers(F_SRC0);
    ignore_source_modifiers(F_SRC1);
    add_packed_selections(source_count(from), (unsigned)low_bits(MAX_SOURCES));
}

static void add_interpolation_operands(const row *from, unsigned modifiers)
{
    add_operand(F_SRC1, from->sources[0], TAKES_VGPR, READS)->modifiers =
        from->sources[0].modifiers & modifiers;
    add_slot(SLOT_ATTRIBUTE, F_ATTR);
    if (from->sources[1].is_given)
        add_operand(F_SRC2, from->sources[1], TAKES_VGPR, READS)->modifiers = modifiers;
}

void family_VINTRP(const row *from, processor cpu)
{
    begin_variant(from, cpu, ENC_VINTRP, from->code, VARIANT_E32)->flags |= READS_M0;
    add_interpolation_operands(from, 0);
    begin_variant(from, cpu, ENC_VOP3, VOP3_OF_VINTRP + from->code, VARIANT_E64)->flags |= READS_M0;
    require(bits_of(F_HIGH), 0);
    add_interpolation_operands(from, FLOAT_MODIFIERS);
    add_output_modifiers(from);
}

void family_VOP3_INTERP(const row *from, processor cpu)
{
    begin_vector(from, cpu, ENC_VOP3, from->code, VARIANT_E64)->flags |= READS_M0;
    add_interpolation_operands(from, FLOAT_MODIFIERS);
    add_modifier(SLOT_FLAG, F_HIGH);
    add_output_modifiers(from);
    if (from->flags & OP_SEL)
        add_op_sel(MAX_SOURCES)->takes &= ~(1U << 1); /* the attribute has no halves */
}
