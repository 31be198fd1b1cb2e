/* Picks the one error for a line that fits no form. It follows llvm-mc's order, so that the message starts
 * with the same words: the mnemonic, then each operand on its own, then the form that came closest. */
#include "isa/matrix.h"
#include "match/attempt.h"
#include "support/spelling.h"

#define OTHER_GPU      "operands are not valid for this GPU or mode: "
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
        char text[7];
        uint8_t modifier;
    } openings[] = { { "|", WITH_ABS },      { "abs(", WITH_ABS }, { "neg(", WITH_NEG },
                     { "sext(", WITH_SEXT }, { "-|", WITH_NEG },   { "-abs(", WITH_NEG },
                     { "-neg(", WITH_NEG },  { "-v[", WITH_NEG },  { "-s[", WITH_NEG },
                     { "-a[", WITH_NEG },    { "-[", WITH_NEG },   { "-sext(", WITH_NEG } };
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
            if (place->kind == SLOT_SPLIT_FORMAT && str_is(given->key, "format"))
                continue;
            if (position <= i && position + optional >= i && is_special && takes_modifiers &&
                slot_claims(trial, place, given))
                return place;
            optional += place->flags & SLOT_IS_OPTIONAL;
        }
    }
    return NULL;
}

/* How close a failed attempt came: first by the named modifiers that its form has, as they pick SDWA or DPP,
 * then by the operands that fitted, then by a closing lds. */
static size_t closeness(const attempt *trial)
{
    size_t named = 0;
    for (const operand *given = trial->written->operands; given < trial->end; given++)
        named += built(trial)->unit == UNIT_VALU && given->key.size && has_slot_for(trial, given);
    size_t fitted = (size_t)(trial->next - trial->written->operands);
    bool has_last_word = trial->next < trial->end && str_is(word_of(trial->end - 1), "lds") &&
                         has_slot_for(trial, trial->end - 1);
    size_t rank = 2 * (named * (trial->written->operand_count + 1) + fitted) + has_last_word;
    return rank * (FAULT_FINAL + 1) + trial->refusal.level;
}

/* Leaves the closest attempt in `trial`. */
static void attempt_closest(attempt *trial, form_range forms, form_variant wanted)
{
    const isa_form *best = NULL;
    size_t best_score = 0;
    trial->explains = false;
    for (const isa_form *form = forms.begin; form < forms.end; form++) {
        if (!is_wanted(form, wanted) ||
            ((form->flags & IS_SHORTHAND) && trial->written->operand_count != form->slot_count))
            continue;
        attempt_form(trial, form);
        size_t score = closeness(trial);
        /* The 64-bit encoding takes the most, so its fault says the most. */
        bool is_wider = best && form->variant == VARIANT_E64 && best->variant == VARIANT_E32;
        if (!best || score > best_score || (score == best_score && is_wider)) {
            best = form;
            best_score = score;
        }
    }
    trial->explains = true;
    attempt_form(trial, best);
}

static void explain_unreadable(attempt *trial, form_range forms, form_variant wanted, size_t position,
                               const operand *given)
{
    fault *record = &trial->refusal;
    unsigned modifiers = source_modifiers_of(trial, given);
    operand bare = { .kind = OPERAND_SYMBOLIC, .name = given->key };
    const isa_slot *flag = given->key.size ? find_reader(trial, forms, position, &bare) : NULL;
    if (flag && slot_is_modifier(flag)) {
        location colon = given->where.begin + (location)given->key.size;
        fault_set(record, "modifier-value", (span){ colon, given->where.end },
                  "unknown token in expression: %.*s takes no value", STR_ARG(given->key));
    } else if (given->key.size) {
        attempt_closest(trial, forms, wanted);
        if (trial->next < given && trial->next->kind == OPERAND_REGISTER && has_slot_for(trial, given))
            fault_set(record, "operand-count", given->where,
                      NOT_AN_OPERAND "%.*s comes after the operands, but %.*s is not one that %s takes there",
                      STR_ARG(given->key), STR_ARG(text_of(trial, trial->next->where)),
                      opcode_name(forms.begin->op));
        else
            explain_leftover(trial, given, NOT_AN_OPERAND);
    } else if (modifiers == WITH_LIT) {
        fault_set(record, "operand-modifier", core_of(given), NOT_AN_OPERAND "lit takes only a number");
    } else {
        fault_set(record, "operand-modifier", given->where, NOT_AN_OPERAND "%s takes no %s on this operand%s",
                  opcode_name(forms.begin->op), source_modifier_name(modifiers),
                  (modifiers & WITH_NEG) && form_slot(forms.begin, F_NEG_HI)
                      ? "; use neg_lo:[...] and neg_hi:[...]"
                      : "");
    }
}

/* True if an operand is wrong on its own. The fault is left in `trial`. */
static bool find_unreadable(attempt *trial, form_range forms, form_variant wanted)
{
    size_t position = 0;
    for (const operand *given = trial->written->operands; given < trial->end; position++) {
        if (str_starts_with(text_of(trial, given->where), STR("--")) &&
            find_reader(trial, forms, position, &(operand){ .modifiers = WITH_NEG }))
            return !refuse_two_minuses(trial, given);
        const isa_slot *place = find_reader(trial, forms, position, given);
        bool is_plain = !given->key.size && !source_modifiers_of(trial, given);

        if (!place && !is_plain) {
            explain_unreadable(trial, forms, wanted, position, given);
            return true;
        }
        if (given->kind == OPERAND_ERROR && !(place && slot_is_modifier(place)))
            return !refuse_syntax(trial, given);
        trial->next = given;
        if (place && !read_slot(trial, place) && trial->refusal.level == FAULT_FINAL)
            return true;
        if ((!place || !slot_is_modifier(place)) && given->kind == OPERAND_REGISTER &&
            !registers_are_valid(trial, given))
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

static const operand *first_word(const attempt *trial)
{
    for (const operand *given = trial->written->operands; given < trial->end; given++)
        if (word_of(given).size)
            return given;
    return NULL;
}

/* llvm-mc's words for a line that is right on another processor. Most such lines get the usual ones. */
static const char *opening_for_other_target(const attempt *trial)
{
    const inst *instruction = built(trial);
    if (instruction->traits & GWS)
        return "invalid register class: agpr loads and stores not supported on this GPU: ";
    if (instruction->unit == UNIT_MATRIX)
        return OTHER_GPU;
    if (trial->next < trial->end && trial->next->kind == OPERAND_REGISTER &&
        trial->next->reg.file == FILE_AGPR)
        return trial->cpu > GFX90A ? OTHER_GPU : NULL;
    if (instruction->encoding == ENC_SCRATCH)
        return trial->cpu < GFX942 ? OTHER_GPU : NULL;
    bool has_base = first_word(trial) && !str_is(word_of(first_word(trial)), "off");
    return instruction->encoding == ENC_GLOBAL && (instruction->traits & STORES) && has_base ? OTHER_GPU
                                                                                             : NULL;
}

static void add_other_targets(attempt *trial, processor_set fitting)
{
    fault *record = &trial->refusal;
    bool says_enough = !strcmp(record->id, "operand-alignment") || !strcmp(record->id, "modifier-renamed");
    if (!fitting || says_enough || !str_starts_with(str_of(record->message), STR(INVALID_OPERAND)))
        return;
    const char *others = processors_text(trial, fitting);
    if (built(trial)->encoding == ENC_MUBUF && str_is(word_of(trial->end - 1), "lds") &&
        fitting == ON(GFX950)) {
        fault_set(record, "modifier-unsupported", first_word(trial)->where,
                  INVALID_OPERAND "only %s can load more than a dword a lane into LDS", others);
        return;
    }
    const char *opening = opening_for_other_target(trial);
    str cause =
        str_copy(trial->options->sink->memory, str_drop(str_of(record->message), strlen(INVALID_OPERAND)));
    fault_set(record, record->id, opening ? trial->written->where : record->where,
              "%s%s; as written, it is for %s", opening ? opening : INVALID_OPERAND, cause.data, others);
}

/* Up to gfx8 these names meant the instructions with a carry. */
static bool report_old_carry(attempt *trial, opcode op)
{
    static const uint16_t renamed[][2] = { { OP_v_add_u32, OP_v_add_co_u32 },
                                           { OP_v_sub_u32, OP_v_sub_co_u32 },
                                           { OP_v_subrev_u32, OP_v_subrev_co_u32 } };
    size_t row = 0;
    while (row < COUNT_OF(renamed) && renamed[row][0] != op)
        row++;
    if (row == COUNT_OF(renamed))
        return false;
    form_range forms = opcode_forms(trial->cpu, renamed[row][1]);
    while (forms.begin < forms.end &&
           ((forms.begin->flags & IS_SHORTHAND) || !attempt_form(trial, forms.begin)))
        forms.begin++;
    if (forms.begin == forms.end)
        return false;
    diag_error(trial->options->sink, "operand-count", trial->written->where,
               OTHER_GPU "%s has no carry on %s; use %s", opcode_name(op), cpu_name(trial),
               opcode_name(renamed[row][1]));
    return true;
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
        if (report_old_carry(trial, op))
            return;
        processor_set fitting = processors_that_fit(trial);
        attempt_closest(trial, forms, wanted);
        add_other_targets(trial, fitting);
    }
    report_fault(trial, &trial->refusal);
}
