/* The rules that span several operands, in the order in which llvm-mc checks them. */
#include "match/attempt.h"

#define BREAK_RULE(trial, ...) REFUSE(trial, FAULT_FINAL, __VA_ARGS__)

static register_range registers_in(const attempt *trial, size_t index)
{
    const operand *given = trial->given[index];
    const isa_slot *place = &trial->slots[index];
    if (!given || given->kind != OPERAND_REGISTER || place->kind != SLOT_OPERAND)
        return (register_range){ 0 };
    unsigned base = given->reg.file == FILE_SPECIAL ? 0 : register_files[given->reg.file].first;
    return (register_range){ (uint16_t)(base + given->reg.first),
                             (uint16_t)(given->reg.count ? given->reg.count : place->count) };
}

static bool check_lds_direct(attempt *trial)
{
    const isa_form *form = built(trial)->form;
    for (size_t i = 0; i < trial->filled; i++) {
        if (registers_in(trial, i).first != REG_LDS_DIRECT)
            continue;
        const char *problem =
            trial->cpu >= GFX90A ? "is not supported on this GPU: read LDS with ds_read_b32"
            : (form->flags & REVERSED) || form->variant == VARIANT_SDWA
                ? "cannot be used with this instruction: it has reversed operands or is SDWA"
            : trial->slots[i].field != F_SRC0 ? "may be used as src0 only: swap the sources"
                                              : NULL;
        if (problem)
            return BREAK_RULE(trial, "operand-lds-direct", core_of(trial->given[i]), "lds_direct %s",
                              problem);
    }
    return true;
}

static bool check_literals(attempt *trial)
{
    inst *instruction = built(trial);
    if (trial->other_literal && field_layout(trial->cpu, instruction->encoding, F_LITERAL).width)
        return BREAK_RULE(trial, "operand-literal", core_of(trial->other_literal),
                          "only one unique literal operand is allowed: there is %.*s already; put one of "
                          "them in a register",
                          STR_ARG(text_of(trial, trial->literal->where)));
    if (field_layout(trial->cpu, instruction->encoding, F_LITERAL).width)
        return true;
    const operand *literal = trial->literal;
    if (!trial->needs_literal) {
        LOSE(trial, "strict-dropped", literal->where,
             "this literal would be dropped: the %s encoding has no room for one",
             encoding_name(instruction->encoding));
        trial->scalar_reads--;
        trial->literal = NULL;
        return true;
    }
    return BREAK_RULE(
        trial, "operand-literal", core_of(literal),
        "literal operands are not supported: the %s encoding takes only inline constants (" INLINE_CONSTANTS
        "); put %.*s in a register%s",
        encoding_name(instruction->encoding), STR_ARG(text_of(trial, core_of(literal))),
        instruction->form->flags & PRINTS_SUFFIX ? ", or in src0 of the _e32 form" : "");
}

/* The scalar value that the form reads although no field names it. */
static register_range implied_scalar(const attempt *trial)
{
    const isa_form *form = built(trial)->form;
    const isa_form *full = form - ((form->flags & IS_SHORTHAND) != 0);
    const isa_slot *mask = form_slot(full, F_SRC2);
    if ((form->flags & READS_VCC) || (mask && mask->kind == SLOT_VCC))
        return (register_range){ REG_VCC, 2 };
    return (register_range){ REG_M0, (form->flags & READS_M0) != 0 };
}

/* A vector instruction reads at most one SGPR or literal, however often. */
static bool check_constant_bus(attempt *trial)
{
    register_range used = implied_scalar(trial);
    if (trial->scalar_reads + (used.count != 0) < 2)
        return true;
    str holder = used.count ? str_of(special_register_name(used)) : STR("");
    if (form_slot(built(trial)->form, F_LITERAL)) {
        used = (register_range){ CODE_LITERAL, 1 };
        holder = STR("its literal");
    }
    for (size_t i = 0; i < trial->filled; i++) {
        const operand *given = trial->given[i];
        register_range read =
            given && given == trial->literal ? (register_range){ CODE_LITERAL, 1 } : registers_in(trial, i);
        bool is_free_lane =
            built(trial)->op == OP_v_writelane_b32 && trial->slots[i].field == F_SRC1 && read.first == REG_M0;
        if (!read.count || reg_is_vector(read.first) || read.first == REG_LDS_DIRECT ||
            trial->slots[i].mode == WRITES || is_free_lane)
            continue;
        if (given->kind == OPERAND_REGISTER && !given->reg.count && read.first >= CODE_INLINE_ZERO)
            read.count = 1;
        if (used.count && (used.first != read.first || used.count != read.count))
            return BREAK_RULE(trial, "constant-bus", core_of(given),
                              "invalid operand (violates constant bus restrictions): the instruction reads "
                              "%.*s already, and can read only one SGPR or literal; move one to a VGPR",
                              STR_ARG(holder));
        used = read;
        holder = text_of(trial, given->where);
    }
    return true;
}

static bool check_dot_selection(attempt *trial)
{
    const operand *op_sel = given_for(trial, F_OP_SEL);
    bool selects = given_for(trial, F_OP_SEL_HI);
    for (size_t i = 0; op_sel && i < op_sel->list.count; i++)
        selects |= op_sel->list.items[i].integer != 0;
    return !selects ||
           BREAK_RULE(trial, "modifier-unsupported", op_sel ? op_sel->where : trial->written->where,
                      "invalid op_sel operand: a dot product takes neither op_sel nor op_sel_hi on %s",
                      cpu_name(trial));
}

static bool check_wide_dpp(attempt *trial)
{
    unsigned control = inst_get(built(trial), F_DPP_CTRL);
    if (control >= DPP_ROW_NEWBCAST && control < DPP_ROW_NEWBCAST_END)
        return true;
    return BREAK_RULE(trial, "modifier-unsupported", given_for(trial, F_DPP_CTRL)->where,
                      "DP ALU dpp only supports row_newbcast: this instruction has a 64-bit operand");
}

static bool check_alignment(attempt *trial)
{
    if (!trial->misaligned)
        return true;
    size_t index = 0;
    while (trial->given[index] != trial->misaligned)
        index++;
    (void)BREAK_RULE(
        trial, "operand-alignment", trial->written->where,
        "invalid register class: vgpr tuples must be 64 bit aligned: %s must start on an even register on %s",
        role_name(trial, &trial->slots[index]), cpu_name(trial));
    suggest_even_registers(trial, trial->misaligned, registers_in(trial, index));
    return false;
}

static bool check_no_abs(attempt *trial)
{
    for (field role = F_SRC0; role <= F_SRC2; role += 2) {
        const operand *given = given_for(trial, role);
        if (given && (given->modifiers & WITH_ABS))
            return BREAK_RULE(trial, "modifier-unsupported", trial->written->where,
                              "ABS not allowed in VOP3B instructions: the scalar result has its bits");
    }
    return true;
}

static bool check_vector(attempt *trial)
{
    const isa_form *form = built(trial)->form;
    if (((trial->classes & TAKES_LDS_DIRECT) && !check_lds_direct(trial)) ||
        (trial->literal && !check_literals(trial)) || (trial->scalar_reads && !check_constant_bus(trial)))
        return false;
    if ((form->flags & DOT) && form->encoding == ENC_VOP3P && trial->cpu >= GFX942 &&
        !check_dot_selection(trial))
        return false;
    if (form->variant == VARIANT_DPP && trial->cpu >= GFX90A && form_is_wide(form) && !check_wide_dpp(trial))
        return false;
    if (form->op == OP_v_accvgpr_write_b32 && trial->scalar_reads && trial->cpu < GFX90A &&
        !(trial->classes & TAKES_LDS_DIRECT))
        return BREAK_RULE(
            trial, "operand-kind", core_of(trial->given[1]),
            "source operand must be either a VGPR or an inline constant: an SGPR is allowed from gfx90a on");
    return check_alignment(trial) && (form->encoding != ENC_VOP3B || check_no_abs(trial));
}

static bool check_format_width(attempt *trial, field role, field modifier)
{
    const operand *given = given_for(trial, role);
    register_range range = inst_registers(built(trial), role);
    if (!given->reg.count || given->reg.count == range.count)
        return true;
    unsigned format = inst_get(built(trial), modifier);
    (void)BREAK_RULE(
        trial, "operand-width", core_of(given),
        "wrong register tuple size for %s value %u: %s needs %u registers in that format, not %u",
        field_name(modifier), format, role == F_SRC0 ? "A" : "B", range.count, given->reg.count);
    suggest_registers(trial, given, range);
    return false;
}

static bool check_blgp_name(attempt *trial)
{
    const operand *given = trial->given[trial->filled - 1];
    const isa_slot *last = &trial->slots[trial->filled - 1];
    /* llvm-mc looks for these very characters. */
    bool is_neg = !memcmp(given->key.data, "neg:", strlen("neg:"));
    if (is_neg == (last->kind == SLOT_BITS)) {
        if (!str_equal(given->key, slot_name(last)))
            LOSE(trial, "strict-dropped", given->where,
                 "neg would be taken for blgp: this instruction has no neg");
        return true;
    }
    if (str_equal(given->key, slot_name(last)))
        return BREAK_RULE(
            trial, "modifier-unsupported", given->where,
            "invalid modifier: blgp is not supported: write neg: with no blank before the colon");
    return BREAK_RULE(trial, "modifier-unsupported", given->where,
                      "invalid modifier: %.*s is not supported: %s", STR_ARG(given->key),
                      last->kind == SLOT_BITS ? "on an f64 MFMA its bits are neg:[A,B,C] from gfx942 on"
                                              : "only an f64 MFMA has it, from gfx942 on");
}

static bool check_matrix(attempt *trial)
{
    enum { D, A, B, C, WIDEST_FREE_OVERLAP = 4 };
    if (trial->file == TAKES_VGPR && (trial->slots[D].flags & SLOT_IMPLIES_AGPR))
        return BREAK_RULE(trial, "operand-kind", trial->written->where,
                          "operands are not valid for this GPU or mode: D and C must be in AGPRs on %s; "
                          "VGPRs are allowed from gfx90a on",
                          cpu_name(trial));
    if ((trial->classes & TAKES_INLINE) && trial->cpu < GFX90A)
        return BREAK_RULE(trial, "operand-kind", core_of(trial->given[C]),
                          "inline constants are not allowed for this operand: on %s, C must be AGPRs; write "
                          "the value there with v_accvgpr_write_b32",
                          cpu_name(trial));
    if (trial->slots[A].widths) {
        /* llvm-mc checks no overlap on these; the linter does. */
        if (!check_format_width(trial, F_SRC0, F_CBSZ) || !check_format_width(trial, F_SRC1, F_BLGP))
            return false;
    } else if (trial->slots[D].count > WIDEST_FREE_OVERLAP && (trial->slots[C].flags & SLOT_SHARES_FILE)) {
        register_range d = registers_in(trial, D), c = registers_in(trial, C);
        if (c.first != d.first && registers_overlap(c, d) && trial->given[C]->reg.count) {
            (void)BREAK_RULE(trial, "operand-overlap", core_of(trial->given[C]),
                             "source 2 operand must not partially overlap with dst: C must be the registers "
                             "of D, or share none with it");
            suggest_registers(trial, trial->given[C], d);
            return false;
        }
    }
    if (!check_alignment(trial))
        return false;
    return trial->slots[trial->filled - 1].field != F_BLGP || check_blgp_name(trial);
}

static bool check_image(attempt *trial)
{
    const inst *instruction = built(trial);
    unsigned dmask = inst_get(instruction, F_DMASK), wanted = inst_image_data_width(instruction),
             count = trial->given[0]->reg.count;
    if (count && count != wanted) {
        bool has_d16 = form_slot(instruction->form, F_D16), has_tfe = form_slot(instruction->form, F_TFE);
        const char *modifiers = has_d16 && has_tfe ? ", d16 and tfe"
                                : has_d16          ? " and d16"
                                : has_tfe          ? " and tfe"
                                                   : "";
        return BREAK_RULE(trial, "operand-width", trial->written->where,
                          "image data size does not match dmask%s: the data needs %u register%s, not %u",
                          modifiers, wanted, wanted > 1 ? "s" : "", count);
    }
    const operand *given = given_for(trial, F_DMASK);
    span where = given ? given->where : trial->written->where;
    if (instruction->form->returned_registers && dmask != 0x1 && dmask != 0x3 && dmask != 0xf)
        return BREAK_RULE(trial, "modifier-range", where, "invalid atomic image dmask: use 0x1, 0x3 or 0xf");
    if ((instruction->form->flags & GATHERS) && __builtin_popcount(dmask) != 1)
        return BREAK_RULE(trial, "modifier-range", where,
                          "invalid image_gather dmask: only one bit must be set");
    return true;
}

static bool check_atomic_return(attempt *trial)
{
    const inst *instruction = built(trial);
    const char *bit = cache_bit_name(trial->cpu, instruction->encoding, F_GLC);
    bool has_result = trial->slots[0].field == F_DST;
    const operand *given = given_for(trial, F_GLC);
    while (given && given < trial->end && !str_is(word_of(given), bit))
        given++;
    bool is_given = given && given < trial->end;
    if (has_result && !is_given)
        return BREAK_RULE(trial, "modifier-return", trial->written->where,
                          "instruction must use %s: that makes an atomic return its result", bit);
    if (has_result || !is_given || instruction->form->returned_registers)
        return true;
    if (instruction->encoding == ENC_MUBUF)
        return BREAK_RULE(
            trial, "modifier-return", trial->written->where,
            "operands are not valid for this GPU or mode: this atomic returns nothing on %s; drop %s",
            cpu_name(trial), bit);
    return BREAK_RULE(
        trial, "modifier-return", given->where,
        "instruction must not use %s: it makes an atomic return a result, so name a register for that first",
        bit);
}

static bool check_cache_policy(attempt *trial)
{
    const inst *instruction = built(trial);
    if (trial->missing_cache_bit)
        return BREAK_RULE(trial, "modifier-unsupported", trial->written->where,
                          "invalid cache policy for SMEM instruction: it takes only glc");
    return (instruction->traits & (LOADS | STORES)) != (LOADS | STORES) || check_atomic_return(trial);
}

/* In the form that loads into LDS, the cache policy has the position of soffset, and llvm-mc reads it there.
 */
static bool check_scalar_offset(attempt *trial)
{
    if (trial->cpu >= GFX942 || inst_get(built(trial), F_SOFFSET) != REG_SCC || inst_get(built(trial), F_LDS))
        return true;
    const operand *given = given_for(trial, F_SOFFSET);
    form_range forms = opcode_forms(trial->cpu, built(trial)->op);
    while (forms.begin < forms.end && !form_slot(forms.begin, F_LDS))
        forms.begin++;
    return forms.begin == forms.end || !str_is(word_of(given), "scc") ||
           BREAK_RULE(trial, "operand-kind", given->where, "%s: as soffset, the register is written src_scc",
                      trial->cpu < GFX90A ? "scc modifier is not supported on this GPU"
                                          : "invalid operand for instruction");
}

static bool check_lds(attempt *trial)
{
    const inst *instruction = built(trial);
    if (trial->cpu < GFX90A)
        return true;
    if (!(instruction->traits & GWS))
        return !inst_get(instruction, F_GDS) ||
               BREAK_RULE(trial, "modifier-unsupported", given_for(trial, F_GDS)->where,
                          "gds modifier is not supported on this GPU: only gfx908 has a GDS");
    register_range data = registers_in(trial, 0);
    if (data.first % 2 == 0)
        return true;
    (void)BREAK_RULE(trial, "operand-alignment", core_of(trial->given[0]),
                     "vgpr must be even aligned: on %s a GWS instruction reads a pair", cpu_name(trial));
    suggest_even_registers(trial, trial->given[0], data);
    return false;
}

/* With compr, the first and the third source each name a pair of components. */
static void compress_export(inst *instruction)
{
    unsigned enabled = inst_get(instruction, F_EXP_ENABLE);
    inst_put(instruction, F_EXP_ENABLE, (enabled & 0x5) * 3);
    inst_put(instruction, F_SRC1, inst_get(instruction, F_SRC2));
    inst_put(instruction, F_SRC2, 0);
    inst_put(instruction, F_SRC3, 0);
}

bool check_rules(attempt *trial)
{
    inst *instruction = built(trial);
    switch ((unit)instruction->unit) {
    case UNIT_VALU:
        return check_vector(trial);
    case UNIT_MATRIX:
        return check_matrix(trial);
    case UNIT_LDS:
        return check_lds(trial);
    case UNIT_SMEM:
    case UNIT_FLAT:
        return check_cache_policy(trial);
    case UNIT_VMEM:
        if (instruction->encoding == ENC_MIMG)
            return check_image(trial);
        if ((instruction->traits & STORES) && inst_get(instruction, F_TFE))
            return BREAK_RULE(trial, "modifier-unsupported", given_for(trial, F_TFE)->where,
                              "TFE modifier has no meaning for store instructions: drop it");
        return check_scalar_offset(trial) && check_cache_policy(trial) && check_alignment(trial);
    case UNIT_EXPORT:
        if (inst_get(instruction, F_COMPR))
            compress_export(instruction);
        return true;
    default:
        return !trial->literal || check_literals(trial);
    }
}
