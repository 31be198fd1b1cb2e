/* Picks the one error for a line that fits no form. It follows llvm-mc's order, so that the message starts
 * with the same words: the mnemonic, then each operand on its own, then the form that came closest. */
#include "isa/matrix.h"
#include "match/attempt.h"
#include "support/spelling.h"

#define NOT_AN_OPERAND "not a valid operand. "

static const char *processors_text(const attempt *trial, processor_set set)
{
    buffer text = { .memory = trial->options->sink->memory };
    processor_set_print(&text, set);
    return buffer_terminate(&text);
}

void diagnose_mnemonic(const attempt *trial)
{
    const written_instruction *written = trial->written;
    diag_sink *sink = trial->options->sink;
    if (mnemonic_is_foreign(written->mnemonic)) {
        diag_error(
            sink, "unsupported-instruction", written->where,
            "instruction not supported on this GPU: %.*s belongs to other AMD GPUs; no CDNA target has it",
            STR_ARG(written->mnemonic));
        return;
    }
    str name = written->mnemonic;
    str suffix = variant_suffix(mnemonic_strip_suffix(&name));
    speller search = speller_for(name);
    for (opcode op = 0; op < OPCODE_COUNT; op++)
        if (opcode_processors(op) & ON(trial->cpu))
            speller_offer(&search, opcode_name(op));
    for (size_t i = 0; i < opcode_alias_count(); i++)
        if (opcode_alias_at(i).processors & ON(trial->cpu))
            speller_offer(&search, opcode_alias_at(i).name);
    if (!search.best) {
        diag_error(sink, "unknown-instruction", written->where,
                   "invalid instruction: %.*s is neither a mnemonic nor a macro",
                   STR_ARG(text_of(trial, written->where)));
        return;
    }
    diag_error(sink, "unknown-instruction", written->where, "invalid instruction, did you mean: %s%.*s?",
               search.best, STR_ARG(suffix));
    diag_fix(sink, written->where, "%s%.*s", search.best, STR_ARG(suffix));
}

/* What does the same job on a processor that lacks `op`. */
static bool find_replacement(opcode op, processor cpu, opcode *replacement)
{
    static const uint16_t pairs[][2] = {
        { OP_v_mac_f32, OP_v_fmac_f32 },      { OP_v_mad_f32, OP_v_fma_f32 },
        { OP_v_madmk_f32, OP_v_fmamk_f32 },   { OP_v_madak_f32, OP_v_fmaak_f32 },
        { OP_buffer_wbinvl1, OP_buffer_inv }, { OP_buffer_wbinvl1_vol, OP_buffer_inv },
        { OP_buffer_invl2, OP_buffer_inv },
    };
    if (matrix_shape_of(op))
        return matrix_equivalent(op, cpu, replacement);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        *replacement = pairs[i][pairs[i][0] == op];
        if ((pairs[i][0] == op || pairs[i][1] == op) && (opcode_processors(*replacement) & ON(cpu)))
            return true;
    }
    return false;
}

static void report_unsupported(const attempt *trial, opcode op)
{
    const written_instruction *written = trial->written;
    diag_sink *sink = trial->options->sink;
    processor_set having = 0;
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        opcode meaning;
        form_variant wanted;
        if (mnemonic_find(cpu, written->mnemonic, &meaning, &wanted))
            having |= opcode_processors(meaning) & ON(cpu);
    }
    opcode replacement;
    bool is_replaced = find_replacement(op, trial->cpu, &replacement);
    bool is_renamed = is_replaced && matrix_shape_of(op) &&
                      matrix_shapes_equal(matrix_shape_of(op), matrix_shape_of(replacement));
    const char *advice =
        !is_replaced ? ""
                     : arena_printf(sink->memory, is_renamed ? "; on %s use %s" : "; the nearest on %s is %s",
                                    cpu_name(trial), opcode_name(replacement));
    diag_error(sink, "unsupported-instruction", written->where,
               "instruction not supported on this GPU: %.*s is only on %s%s", STR_ARG(written->mnemonic),
               processors_text(trial, having), advice);
    if (is_renamed)
        diag_fix(sink, written->where, "%s", opcode_name(replacement));
}

static bool is_wanted(const isa_form *form, form_variant wanted)
{
    return wanted == VARIANT_ANY || wanted == form->variant;
}

static bool report_missing_variant(const attempt *trial, form_range forms, form_variant wanted)
{
    buffer others = { .memory = trial->options->sink->memory };
    for (const isa_form *form = forms.begin; form < forms.end; form++) {
        if (is_wanted(form, wanted))
            return false;
        if ((form->flags & PRINTS_SUFFIX) && !(form->flags & IS_SHORTHAND))
            buffer_printf(&others, "%s%.*s", others.size ? ", " : ", or use one of ",
                          STR_ARG(variant_suffix(form->variant)));
    }
    diag_error(trial->options->sink, "unsupported-encoding", trial->written->where,
               "%.*s variant of this instruction is not supported: drop the suffix%s",
               STR_ARG(str_drop(variant_suffix(wanted), 1)), buffer_terminate(&others));
    return true;
}

/* For bad syntax, the modifier that it starts with. */
static unsigned source_modifiers_of(const attempt *trial, const operand *given)
{
    static const struct {
        char text[6];
        uint8_t modifier;
    } openings[] = { { "|", WITH_ABS },      { "abs(", WITH_ABS }, { "neg(", WITH_NEG },
                     { "sext(", WITH_SEXT }, { "-|", WITH_NEG },   { "-abs(", WITH_NEG },
                     { "-neg(", WITH_NEG },  { "-v[", WITH_NEG },  { "-s[", WITH_NEG },
                     { "-a[", WITH_NEG },    { "-[", WITH_NEG } };
    if (given->kind != OPERAND_ERROR)
        return given->modifiers & SOURCE_MODIFIERS;
    str text = text_of(trial, (span){ given->where.begin, MAX(given->core, given->where.end) });
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (str_starts_with(text, str_of(openings[i].text)))
            return openings[i].modifier;
    return str_starts_with(given->name, STR("expected immediate with lit")) ? WITH_LIT : 0;
}

/* llvm-mc reads a modifier only at a position where some form can have it: that of its slot, less any of the
 * optional slots before it. Returns that slot, and begins an attempt on its form. */
static const isa_slot *find_reader(attempt *trial, form_range forms, size_t position, const operand *given)
{
    unsigned modifiers = source_modifiers_of(trial, given);
    for (const isa_form *form = forms.begin; form < forms.end; form++) {
        attempt_begin(trial, form);
        for (size_t i = 0, optional = 0; i < form->slot_count; i++) {
            const isa_slot *place = &trial->slots[i];
            bool is_special = place->kind != SLOT_OPERAND || modifiers;
            bool takes_modifiers = !(modifiers & ~(place->modifiers | (place->modifiers ? WITH_LIT : 0) |
                                                   (ignores_sext(form, place) ? WITH_SEXT : 0))) ||
                                   given->key.size;
            if (position <= i && position + optional >= i && is_special && takes_modifiers &&
                slot_claims(trial, place, given))
                return place;
            optional += place->flags & SLOT_IS_OPTIONAL;
        }
    }
    return NULL;
}

/* The attempt that got furthest. It is left in `trial`. */
static void attempt_closest(attempt *trial, form_range forms, form_variant wanted)
{
    const isa_form *best = NULL;
    size_t best_score = 0;
    trial->explains = false;
    for (const isa_form *form = forms.begin; form < forms.end; form++) {
        if (!is_wanted(form, wanted))
            continue;
        attempt_form(trial, form);
        size_t score =
            (size_t)(trial->next - trial->written->operands) * (FAULT_FINAL + 1) + trial->refusal.level;
        /* The 64-bit encoding takes the most, so its fault says the most. */
        if (!best || score > best_score ||
            (score == best_score && form->variant == VARIANT_E64 && best->variant == VARIANT_E32)) {
            best = form;
            best_score = score;
        }
    }
    trial->explains = true;
    attempt_form(trial, best);
}

static void explain_unreadable(attempt *trial, form_range forms, form_variant wanted, const operand *given)
{
    attempt_closest(trial, forms, wanted);
    if (!given->key.size) {
        if (source_modifiers_of(trial, given) == WITH_LIT)
            fault_set(&trial->refusal, "operand-modifier", core_of(given),
                      NOT_AN_OPERAND "lit takes only a number");
        else
            fault_set(&trial->refusal, "operand-modifier", given->where,
                      NOT_AN_OPERAND "%s takes no %s on this operand", opcode_name(forms.begin->op),
                      source_modifier_name(source_modifiers_of(trial, given)));
        return;
    }
    /* Prefer a form that has this modifier, so that the message can say where it goes. */
    for (const isa_form *form = forms.begin; form < forms.end; form++) {
        const isa_slot *slots = form_slots(form);
        for (const isa_slot *place = slots; place < slots + form->slot_count; place++)
            if (slot_is_modifier(place) && modifier_claims(trial, place, given) &&
                !form_slot(built(trial)->form, place->field))
                attempt_begin(trial, form);
    }
    explain_leftover(trial, given, NOT_AN_OPERAND);
}

/* True if an operand is wrong on its own. The fault is left in `trial`. */
static bool find_unreadable(attempt *trial, form_range forms, form_variant wanted)
{
    size_t position = 0;
    for (const operand *given = trial->written->operands; given < trial->end; position++) {
        const isa_slot *place = find_reader(trial, forms, position, given);
        bool is_plain = !given->key.size && !source_modifiers_of(trial, given);
        register_range range;
        if (!place && !is_plain) {
            explain_unreadable(trial, forms, wanted, given);
            return true;
        }
        if (given->kind == OPERAND_ERROR)
            return !refuse_syntax(trial, given);
        trial->next = given;
        if (place && !read_slot(trial, place) && trial->refusal.level == FAULT_FINAL)
            return true;
        if ((!place || !slot_is_modifier(place)) && given->kind == OPERAND_REGISTER &&
            !resolve_registers(trial, given, &range))
            return true;
        given = MAX(trial->next, given + 1);
        /* A typed buffer has a format there, written or not. */
        position +=
            position == 2 && forms.begin->encoding == ENC_MTBUF && given < trial->end && !given->key.size;
    }
    return false;
}

static processor_set processors_that_fit(attempt *trial)
{
    processor here = trial->cpu;
    processor_set fitting = 0;
    trial->explains = false;
    for (trial->cpu = 0; trial->cpu < PROCESSOR_COUNT; trial->cpu++) {
        opcode op;
        form_variant wanted;
        mnemonic_find(trial->cpu, trial->written->mnemonic, &op, &wanted);
        form_range forms = opcode_forms(trial->cpu, op);
        for (const isa_form *form = forms.begin; form < forms.end && trial->cpu != here; form++)
            if (is_wanted(form, wanted) && attempt_form(trial, form) && !trial->misaligned)
                fitting |= ON(trial->cpu);
    }
    trial->cpu = here;
    return fitting;
}

/* Says where the line would be right. For a few instructions llvm-mc then has other words, at the mnemonic.
 */
static void add_other_targets(attempt *trial, processor_set fitting)
{
    fault *record = &trial->refusal;
    const inst *instruction = built(trial);
    bool is_about_alignment = !strcmp(record->id, "operand-alignment");
    if (!fitting || is_about_alignment || !strcmp(record->id, "modifier-renamed") ||
        !str_starts_with(str_of(record->message), STR(INVALID_OPERAND)))
        return;
    const char *opening = INVALID_OPERAND;
    bool has_agpr = trial->next < trial->end && trial->next->kind == OPERAND_REGISTER &&
                    trial->next->reg.file == FILE_AGPR;
    if (instruction->traits & GWS)
        opening = "invalid register class: agpr loads and stores not supported on this GPU: ";
    else if (instruction->unit == UNIT_MATRIX ||
             (has_agpr ? trial->cpu > GFX90A : instruction->encoding == ENC_SCRATCH && trial->cpu < GFX942))
        opening = "operands are not valid for this GPU or mode: ";
    const char *cause =
        str_copy(trial->options->sink->memory, str_drop(str_of(record->message), strlen(INVALID_OPERAND)))
            .data;
    fault_set(record, record->id,
              strcmp(opening, INVALID_OPERAND) != 0 ? trial->written->where : record->where,
              "%s%s; as written, it is for %s", opening, cause, processors_text(trial, fitting));
}

void diagnose_operands(attempt *trial, opcode op, form_variant wanted)
{
    form_range forms = opcode_forms(trial->cpu, op);
    if (forms.begin == forms.end) {
        report_unsupported(trial, op);
        return;
    }
    if (report_missing_variant(trial, forms, wanted))
        return;
    trial->explains = true;
    if (!find_unreadable(trial, forms, wanted)) {
        processor_set fitting = processors_that_fit(trial);
        attempt_closest(trial, forms, wanted);
        add_other_targets(trial, fitting);
    }
    report_fault(trial, &trial->refusal);
}
