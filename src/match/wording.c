/* What a message says about an operand that does not fit: what was found, and what is wanted. */
#include "match/attempt.h"
#include "support/spelling.h"

#include <stdio.h>

enum { LONGEST_QUOTE = 60 };

static arena *memory_of(const attempt *trial)
{
    return trial->options->sink->memory;
}

str text_of(const attempt *trial, span where)
{
    if (where.begin == NO_LOCATION)
        return STR("this");
    str text = source_text(trial->options->sink->sources, where);
    return (str){ text.data, MIN(text.size, LONGEST_QUOTE) };
}

static const char *matrix_role(const isa_slot *place)
{
    static const char names[][15] = { [F_DST] = "D",
                                      [F_SRC0] = "A",
                                      [F_SRC1] = "B",
                                      [F_SRC2] = "C",
                                      [F_SCALE_A] = "the scale of A",
                                      [F_SCALE_B] = "the scale of B" };
    return place->field == F_SRC2 && !(place->flags & SLOT_SHARES_FILE) ? "the index" : names[place->field];
}

const char *role_name(const attempt *trial, const isa_slot *place)
{
    static const char names[][20] = {
        [F_NONE] = "the word off",
        [F_DST] = "the result",
        [F_SDST] = "the scalar result",
        [F_SRC0] = "src0",
        [F_SRC1] = "src1",
        [F_SRC2] = "src2",
        [F_SRC3] = "src3",
        [F_ADDR] = "the address",
        [F_DATA] = "the data",
        [F_DATA1] = "the second data",
        [F_BASE] = "the base address",
        [F_SAMPLER] = "the sampler",
        [F_SOFFSET] = "the scalar offset",
    };
    if (place->kind == SLOT_DPP_CONTROL)
        return "a DPP control, such as row_shr:1,";
    if (slot_is_modifier(place))
        return place->name;
    if (place->kind >= SLOT_ATTRIBUTE && place->kind <= SLOT_EXP_TARGET)
        return "this operand";
    if (built(trial)->unit == UNIT_MATRIX)
        return matrix_role(place);
    if (place->field == F_BASE && place->count > 2)
        return "the resource";
    if (place->field == F_DST && place->mode == READS)
        return "the register";
    return place->field < COUNT_OF(names) && (place->count || place->kind == SLOT_OFF) ? names[place->field]
           : place->kind == SLOT_TARGET                                                ? "the target"
                                                                                       : "the immediate";
}

static void add_choice(buffer *out, const char *choice, bool is_last)
{
    buffer_printf(out, "%s%s", !out->size ? "" : is_last ? " or " : ", ", choice);
}

/* "2 VGPRs, 2 SGPRs or a constant". */
static const char *wanted_by(const attempt *trial, const isa_slot *place)
{
    switch (place->kind) {
    case SLOT_VCC:
        return "vcc in this encoding";
    case SLOT_TARGET:
        return "a label or a number";
    case SLOT_ATTRIBUTE:
    case SLOT_INTERP_SLOT:
    case SLOT_EXP_TARGET:
        return "a name, such as attr0.x, p10 or mrt0";
    case SLOT_OPERAND:
    case SLOT_EXP_SOURCE:
        break;
    default:
        return "a number that is known here";
    }
    static const struct {
        uint16_t class;
        uint8_t file;
    } files[] = { { TAKES_VGPR, FILE_VGPR }, { TAKES_AGPR, FILE_AGPR }, { TAKES_SGPR, FILE_SGPR } };
    buffer text = { .memory = memory_of(trial) };
    unsigned left = place->takes & (TAKES_VGPR | TAKES_AGPR | TAKES_SGPR | TAKES_INLINE);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (!(left & files[i].class))
            continue;
        left &= ~files[i].class;
        const char *file = register_files[files[i].file].name;
        char choice[16];
        if (place->widths)
            snprintf(choice, sizeof choice, "%ss", file);
        else if (place->count > 1)
            snprintf(choice, sizeof choice, "%u %ss", place->count, file);
        else
            snprintf(choice, sizeof choice, "%s %s", files[i].file == FILE_VGPR ? "a" : "an", file);
        add_choice(&text, choice, !left);
    }
    if (left)
        add_choice(&text,
                   (place->takes & TAKES_LITERAL) && built(trial)->form->size == 4 ? "a constant"
                                                                                   : "an inline constant",
                   true);
    return buffer_terminate(&text);
}

/* Why a word is not the register that it looks like, if that can be told. */
static const char *word_hint(const attempt *trial, const isa_slot *place, const operand *given)
{
    str word = word_of(given);
    if (given->kind != OPERAND_SYMBOLIC || !word.size)
        return "";
    if (str_is(word, "off"))
        return place->field == F_BASE && built(trial)->encoding == ENC_GLOBAL
                   ? "; off needs an address of 2 VGPRs"
                   : "";
    char *lower = (char *)str_copy(memory_of(trial), word).data;
    for (size_t i = 0; i < word.size; i++)
        lower[i] = ascii_lower(lower[i]);
    register_range special;
    bool is_numbered =
        word.size > 1 && strchr("vsa", lower[0]) && strspn(lower + 1, "0123456789") == word.size - 1;
    if (!str_is(word, lower) &&
        (is_numbered || special_register_named(str_of(lower), &special) || !strcmp(lower, "off")))
        return arena_printf(memory_of(trial), "; names are in lower case: %s", lower);
    return ", which is not defined here";
}

bool refuse_kind(attempt *trial, const isa_slot *place, const operand *given)
{
    if (place->kind == SLOT_OFF)
        return REFUSE(trial, FAULT_MISSING, "operand-kind", place_of(given),
                      INVALID_OPERAND "with this address, the operand here must be off, not %.*s",
                      STR_ARG(text_of(trial, given->where)));
    if (given->modifiers & WITH_HALF)
        return REFUSE(trial, FAULT_KIND, "operand-kind", place_of(given),
                      INVALID_OPERAND "CDNA has no names for the halves of a register; use SDWA or op_sel");
    if (given->kind == OPERAND_REGISTER && (given->modifiers & ~place->modifiers))
        return REFUSE(trial, FAULT_KIND, "operand-modifier", place_of(given),
                      INVALID_OPERAND "%s takes no %s in the %s encoding", role_name(trial, place),
                      source_modifier_name(given->modifiers & ~place->modifiers),
                      encoding_name(built(trial)->encoding));

    return REFUSE(trial, FAULT_KIND, "operand-kind", place_of(given),
                  INVALID_OPERAND "%s must be %s, not %.*s%s", role_name(trial, place),
                  wanted_by(trial, place), STR_ARG(text_of(trial, given->where)),
                  word_hint(trial, place, given));
}

const char *source_modifier_name(unsigned modifiers)
{
    return modifiers & WITH_NEG    ? "neg"
           : modifiers & WITH_ABS  ? "abs"
           : modifiers & WITH_SEXT ? "sext"
                                   : "lit";
}

static void append(fault *record, const char *text)
{
    size_t size = strlen(record->message);
    snprintf(record->message + size, sizeof record->message - size, "%s", text);
}

static void suggest_text(attempt *trial, span where, const char *text)
{
    append(&trial->refusal, "; use ");
    append(&trial->refusal, text);
    trial->refusal.fix = text;
    trial->refusal.fix_where = where;
}

void suggest_registers(attempt *trial, const operand *given, register_range wanted)
{
    if (!trial->explains || register_file_of(wanted.first) != given->reg.file || !registers_exist(wanted))
        return;
    suggest_text(trial, given->where, registers_text(memory_of(trial), wanted));
    if (given->modifiers)
        trial->refusal.fix = NULL;
}

void suggest_even_registers(attempt *trial, const operand *given, register_range odd)
{
    bool ends_the_file = (odd.first + odd.count) % VGPR_COUNT == 0;
    suggest_registers(
        trial, given,
        (register_range){ (uint16_t)(ends_the_file ? odd.first - 1 : odd.first + 1), odd.count });
}

const char *name_hint(const attempt *trial, name_set set, str word)
{
    const char *nearest = value_name_near(trial->cpu, set, word);
    if (nearest)
        return arena_printf(memory_of(trial), "did you mean %s?", nearest);
    buffer text = { .memory = memory_of(trial) };
    buffer_add_text(&text, "use ");
    value_names_print(&text, trial->cpu, set);
    return buffer_terminate(&text);
}

bool refuse_two_minuses(attempt *trial, const operand *given)
{
    return REFUSE(trial, FAULT_FINAL, "operand-syntax", given->where,
                  "invalid syntax, expected 'neg' modifier: write neg(-1) for --1");
}

bool refuse_syntax(attempt *trial, const operand *given)
{
    return REFUSE(trial, FAULT_FINAL, "operand-syntax", core_of(given), "%.*s", STR_ARG(given->name));
}

/* The names of a form's modifiers, in their order. */
static size_t modifier_names(const attempt *trial, const char *names[])
{
    const isa_form *form = built(trial)->form;
    size_t count = 0;
    for (const isa_slot *place = trial->slots; place < trial->slots + form->slot_count; place++) {
        if (place->kind == SLOT_CACHE_POLICY) {
            for (field bit = F_GLC; bit <= F_SCC; bit++)
                if (place->takes >> (bit - F_GLC) & 1)
                    names[count++] = cache_bit_name(trial->cpu, form->encoding, bit);
        } else if (slot_is_modifier(place)) {
            names[count++] = place->kind == SLOT_OMOD          ? "mul or div"
                             : place->kind == SLOT_DPP_CONTROL ? "a DPP control"
                                                               : place->name;
        }
    }
    return count;
}

/* This processor's word for a cache bit that another one spells `word`. */
static const char *renamed_cache_bit(const attempt *trial, str word)
{
    encoding kind = built(trial)->encoding;
    const isa_slot *policy = form_slot(built(trial)->form, F_GLC);
    for (field bit = F_GLC; policy && bit <= F_SCC; bit++)
        for (processor other = 0; other < PROCESSOR_COUNT; other++)
            if (str_is(word, cache_bit_name(other, ENC_MUBUF, bit)) &&
                !str_is(word, cache_bit_name(trial->cpu, kind, bit)) && policy->takes >> (bit - F_GLC) & 1)
                return cache_bit_name(trial->cpu, kind, bit);
    return NULL;
}

/* A sample line of the form that has this keyword and most of the line's others, or NULL. */
static const char *sample_with_keyword(const attempt *trial, str keyword)
{
    form_range forms = opcode_forms(trial->cpu, built(trial)->op);
    const isa_form *best = NULL;
    int best_score = 0;
    for (const isa_form *form = forms.begin; form < forms.end; form++) {
        bool has_keyword = false;
        int score = 0;
        for (const isa_slot *place = form_slots(form); place < form_slots(form) + form->slot_count; place++) {
            if (place->kind != SLOT_KEYWORD)
                continue;
            has_keyword |= str_equal(keyword, slot_name(place));
            const operand *given = trial->written->operands;
            while (given < trial->end && !str_equal(word_of(given), slot_name(place)))
                given++;
            score += given < trial->end ? 1 : -1;
        }
        if (has_keyword && (!best || score > best_score)) {
            best = form;
            best_score = score;
        }
    }
    if (!best)
        return NULL;
    inst sample = inst_example(best, trial->cpu);
    buffer text = { .memory = memory_of(trial) };
    inst_print(&text, &sample, STR(""));
    return buffer_terminate(&text);
}

void explain_leftover(attempt *trial, const operand *given, const char *opening)
{
    const isa_form *form = built(trial)->form;
    fault *record = &trial->refusal;
    str word = given->key.size ? given->key : word_of(given);
    const char *renamed = renamed_cache_bit(trial, word);
    if (renamed) {
        fault_set(record, "modifier-renamed", given->where, "%s%.*s has another name %s %s", opening,
                  STR_ARG(word), form->encoding == ENC_SMEM ? "in scalar instructions on" : "on",
                  cpu_name(trial));
        suggest_text(trial, given->where, renamed);
        return;
    }
    const char *names[MAX_SLOTS + 2];
    size_t count = modifier_names(trial, names);
    buffer list = { .memory = memory_of(trial) };
    speller search = speller_for(word);

    for (size_t i = 0; i < count; i++) {
        buffer_printf(&list, "%s%s", i ? ", " : "", names[i]);
        speller_offer(&search, names[i]);
    }

    const char *name = opcode_name(form->op), *sample = sample_with_keyword(trial, word_of(given));
    if (has_slot_for(trial, given))
        fault_set(record, "modifier-order", given->where,
                  "%s%.*s is repeated or out of place; after the operands, give each at most once, in this "
                  "order: %s",
                  opening, STR_ARG(word), buffer_terminate(&list));
    else if (sample)
        fault_set(record, "modifier-operands", given->where, "%s%.*s goes with other operands, as in: %s",
                  opening, STR_ARG(word), sample);
    else if (!word.size || given->kind == OPERAND_REGISTER)
        fault_set(record, "operand-count", place_of(given), "%s%.*s is one operand too many for %s", opening,
                  STR_ARG(text_of(trial, given->where)), name);
    else if (search.best && str_is(word, search.best))
        fault_set(record, "modifier-value", given->where, "%s%s %s", opening, search.best,
                  given->key.size ? "takes no value" : "needs a colon and a value");
    else if (search.best)
        fault_set(record, "modifier-unknown", given->where, "%s%s takes no %.*s; did you mean %s?", opening,
                  name, STR_ARG(word), search.best);
    else
        fault_set(record, "modifier-unknown", given->where, "%s%s takes no %.*s on %s%s%s", opening, name,
                  STR_ARG(word), cpu_name(trial), count ? "; here it takes " : "", buffer_terminate(&list));
}

bool refuse_leftover(attempt *trial, const operand *given)
{
    trial->refusal.level = FAULT_MISSING;
    if (trial->explains)
        explain_leftover(trial, given, INVALID_OPERAND);
    return false;
}
