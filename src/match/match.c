/* Tries the forms of a mnemonic in turn, and walks the slots of each. */
#include "match/attempt.h"

#include <stdio.h>

void fault_set(fault *record, const char *id, span where, const char *format, ...)
{
    record->id = id;
    record->where = where;
    record->fix = NULL;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(record->message, sizeof record->message, format, arguments);
    va_end(arguments);
}

void report_fault(const attempt *trial, const fault *record)
{
    diag_error(trial->options->sink, record->id, record->where, "%s", record->message);
    if (record->fix)
        diag_fix(trial->options->sink, record->fix_where, "%s", record->fix);
}

const operand *given_for(const attempt *trial, field role)
{
    for (size_t i = 0; i < trial->filled; i++)
        if (trial->slots[i].field == role)
            return trial->given[i];
    return NULL;
}

bool slot_claims(const attempt *trial, const isa_slot *place, const operand *given)
{
    if (slot_is_modifier(place))
        return modifier_claims(trial, place, given);
    if (place->kind == SLOT_SPLIT_FORMAT)
        return given->key.size &&
               (str_is(given->key, "dfmt") || str_is(given->key, "nfmt") || str_is(given->key, "format"));
    if (place->kind == SLOT_SCALAR_OFFSET)
        return !given->key.size && (given->kind == OPERAND_INTEGER || given->kind == OPERAND_FLOAT);
    return !given->key.size;
}

bool read_slot(attempt *trial, const isa_slot *place)
{
    const operand *given = trial->next++;
    if (place->kind == SLOT_OPERAND)
        return read_operand(trial, place, given);
    return slot_is_modifier(place) ? read_modifier(trial, place, given) : read_immediate(trial, place, given);
}

void attempt_begin(attempt *trial, const isa_form *form)
{
    *trial->out = (matched_instruction){ .instruction = inst_of_form(form, trial->cpu) };
    trial->next = trial->written->operands;
    trial->slots = form_slots(form);
    trial->filled = 0;
    trial->classes = trial->scalar_reads = trial->file = 0;
    trial->literal = trial->other_literal = trial->misaligned = trial->inexact = trial->missing_cache_bit =
        NULL;
    trial->needs_literal = false;
    trial->loss.id = NULL;
}

static bool refuse_missing(attempt *trial)
{
    const isa_slot *place = &trial->slots[trial->filled];
    while (place->flags & SLOT_IS_OPTIONAL)
        place++;
    return REFUSE(trial, FAULT_MISSING, "operand-count", trial->written->where,
                  "too few operands for instruction: %s is missing", role_name(trial, place));
}

bool attempt_form(attempt *trial, const isa_form *form)
{
    attempt_begin(trial, form);
    for (; trial->next < trial->end; trial->filled++) {
        const operand *given = trial->next;
        if (trial->filled == form->slot_count)
            return refuse_leftover(trial, given);
        const isa_slot *place = &trial->slots[trial->filled];
        bool is_optional = place->flags & SLOT_IS_OPTIONAL;
        if ((is_optional || slot_is_modifier(place)) && !slot_claims(trial, place, given)) {
            if (!is_optional)
                return refuse_leftover(trial, given);
            trial->given[trial->filled] = NULL;
            continue;
        }
        trial->given[trial->filled] = given;
        if (!read_slot(trial, place)) {
            trial->next = given;
            return false;
        }
    }
    return trial->filled >= form->required_slots || refuse_missing(trial);
}

static bool finish(attempt *trial)
{
    trial->explains = true;
    if (!check_rules(trial)) {
        report_fault(trial, &trial->refusal);
        return false;
    }
    if (trial->loss.id && !has_strict_loss(trial)) {
        diag_warning(trial->options->sink, trial->loss.id, trial->loss.where, "%s", trial->loss.message);
    } else if (trial->loss.id && trial->options->strict) {
        report_fault(trial, &trial->loss);
        return false;
    }
    if (trial->inexact)
        diag_warning(trial->options->sink, "literal-precision", trial->written->where,
                     "Can't encode literal as exact 64-bit floating-point operand. Low 32-bits will be set "
                     "to zero: put %.*s in a register pair to keep them",
                     STR_ARG(text_of(trial, trial->inexact->where)));
    if (built(trial)->form->flags & IS_SHORTHAND)
        built(trial)->form--;
    return true;
}

bool match_instruction(const match_options *options, const written_instruction *written,
                       matched_instruction *out)
{
    attempt trial;
    trial.options = options;
    trial.written = written;
    trial.cpu = options->gpu->cpu;
    trial.explains = false;
    trial.out = out;
    trial.end = written->operand_count ? written->operands + written->operand_count : written->operands;

    opcode op;
    form_variant wanted;
    if (!mnemonic_find(trial.cpu, written->mnemonic, &op, &wanted)) {
        diagnose_mnemonic(&trial);
        return false;
    }
    form_range forms = opcode_forms(trial.cpu, op);
    if (options->gpu->wave32 && forms.begin < forms.end && forms.begin->unit >= UNIT_VALU) {
        diag_error(
            options->sink, "unsupported-instruction", written->where,
            "instruction not supported on this GPU: %s has only waves of 64 lanes; drop +wavefrontsize32",
            cpu_name(&trial));
        return false;
    }
    for (const isa_form *form = forms.begin; form < forms.end; form++) {
        if (wanted != VARIANT_ANY && wanted != form->variant)
            continue;
        if (attempt_form(&trial, form))
            return finish(&trial);
        if (trial.refusal.level == FAULT_FINAL)
            break;
    }
    diagnose_operands(&trial, op, wanted);
    return false;
}
