#include "inline/template.h"

#include "support/spelling.h"

/* What %= becomes. */
#define UNIQUE_NUMBER "90001"
/* With its number, a label of asm goto. All of them stand at the end of the text. */
#define EXIT_LABEL "__label_"

enum { LONGEST_REGISTER_NUMBER = 256 /* bytes */ };

typedef struct {
    arena *memory;
    const asm_statement *statement;
    asm_template *out;
    str all, rest; /* of the statement's text */
    map numbered_groups;
    buffer piece;
    bool in_directive, in_comment, in_brackets, in_register_brackets;
    unsigned words_on_line;
} filler;

/* %0, %[name], %c0. */
typedef struct {
    size_t index; /* of an operand, or past them of a label; SIZE_MAX if there is none such */
    char modifier;
} placeholder;

static size_t find_named(const asm_statement *statement, str name)
{
    for (size_t i = 0; i < statement->operands.count; i++)
        if (name.size && str_equal(statement->operands.items[i].name, name))
            return i;
    for (size_t i = 0; i < statement->labels.count; i++)
        if (str_equal(statement->labels.items[i], name))
            return statement->operands.count + i;
    return SIZE_MAX;
}

/* Each + adds a hidden input, which is numbered after the written ones and before the labels. */
static size_t find_numbered(const asm_statement *statement, size_t number)
{
    if (number < statement->operands.count)
        return number;
    number -= statement->operands.count;
    for (size_t i = 0; i < statement->output_count; i++)
        if (statement->operands.items[i].constraint.is_read_write && !number--)
            return i;
    return number < statement->labels.count ? statement->operands.count + number : SIZE_MAX;
}

/* Reads what follows a %. Returns false, and reads nothing, if that is no operand's number or name. */
static bool read_placeholder(const asm_statement *statement, str *text, placeholder *out)
{
    str rest = *text;
    *out = (placeholder){ 0 };
    if (rest.size && ascii_lower(rest.data[0]) >= 'a' && ascii_lower(rest.data[0]) <= 'z') {
        out->modifier = rest.data[0];
        rest = str_drop(rest, 1);
    }
    uint32_t number;
    if (digits_read(&rest, &number))
        out->index = find_numbered(statement, number);
    else if (char_read(&rest, '['))
        out->index = find_named(statement, str_split(&rest, ']'));
    else
        return false;
    *text = rest;
    return true;
}

/* The output that an input shares its register with; else the operand itself. */
static size_t untie(const asm_statement *statement, size_t index)
{
    const constraint *rule = &statement->operands.items[index].constraint;
    str tie = rule->tie;
    placeholder output;
    if (rule->kind == CONSTRAINT_TIED && read_placeholder(statement, &tie, &output) &&
        output.index < statement->output_count)
        return output.index;
    return index;
}

static bool immediate_of(const asm_statement *statement, placeholder which, relative_value *value)
{
    if (which.index >= statement->operands.count)
        return false;
    const asm_operand *operand = &statement->operands.items[which.index];
    *value = operand->value;
    return operand->constraint.kind == CONSTRAINT_IMMEDIATE;
}

static size_t offset_of(const filler *in, const char *at)
{
    return (size_t)(at - in->all.data);
}

/* Puts `text` in the place of what was read since `begin`. Their first and last bytes correspond. */
static void replace(filler *in, const char *begin, str text)
{
    const byte_origin *origins = in->statement->text.origins.items;
    placed_text_add(&in->out->text, text, origins[offset_of(in, begin)]);
    *vec_last(&in->out->text.origins) = origins[offset_of(in, in->rest.data) - 1];
}

static void replace_by_number(filler *in, const char *begin, str prefix, int64_t number)
{
    in->piece.size = 0;
    buffer_add(&in->piece, prefix);
    buffer_add_decimal(&in->piece, number);
    replace(in, begin, buffer_str(&in->piece));
}

static void add_reference(filler *in, const char *begin, register_reference reference)
{
    asm_template *out = in->out;
    reference.name = without_unknown_prefixes(in->memory, str_between(begin, in->rest.data));
    str prefix = str_of(register_files[out->groups.items[reference.group].file].prefix);
    replace_by_number(in, begin, prefix, FIRST_REFERENCE + (int64_t)out->references.count);
    *vec_push(in->memory, &out->references) = reference;
}

/* Registers that are numbered by operands */

static bool read_factor(const asm_statement *statement, str *text, relative_value *value)
{
    *text = str_trim(*text);
    placeholder which;
    uint32_t number;
    bool was_read = digits_read(text, &number);
    *value = (relative_value){ .offset = number };
    if (!was_read && str_starts_with(*text, STR(UNKNOWN_NUMBER))) {
        value->base = next_word(text);
        was_read = true;
    }
    if (!was_read && char_read(text, '%') && read_placeholder(statement, text, &which))
        was_read = which.modifier != 'n' && immediate_of(statement, which, value);
    *text = str_trim(*text);
    return was_read && value->offset == (int16_t)value->offset;
}

/* A sum of products, with at most one unknown term. Anything else is unknown as a whole. */
static relative_value read_bound(const asm_statement *statement, str text)
{
    relative_value sum = { 0 }, whole = { str_trim(text) }, term, factor;
    for (int sign = 1;; sign = char_read(&text, '-') ? -1 : char_read(&text, '+')) {
        if (!sign)
            return text.size ? whole : sum;
        if (!read_factor(statement, &text, &term))
            return whole;
        while (char_read(&text, '*')) {
            if (!read_factor(statement, &text, &factor) || term.base.size || factor.base.size ||
                term.offset > INT32_MAX || term.offset < INT32_MIN)
                return whole;
            term.offset *= factor.offset;
        }
        if ((term.base.size && (sum.base.size || sign < 0)) || term.offset != (int32_t)term.offset)
            return whole;
        sum = (relative_value){ term.base.size ? term.base : sum.base, sum.offset + sign * term.offset };
    }
}

/* True if the text's operands are all immediates, and one is unknown. */
static bool is_numbered_by_unknown(const asm_statement *statement, str text)
{
    bool is_unknown = find_unknown(text);
    placeholder which;
    relative_value value;
    while (str_split(&text, '%'), read_placeholder(statement, &text, &which)) {
        if (!immediate_of(statement, which, &value))
            return false;
        is_unknown |= value.base.size > 0;
    }
    return is_unknown;
}

/* Takes what numbers a register: the inside of [...], or one placeholder or macro argument. It is empty if
 * there is none of these. */
static str read_register_number(const asm_statement *statement, str *text)
{
    const char *begin = text->data;
    placeholder which;
    if (str_starts_with(*text, STR(UNKNOWN_NUMBER)))
        return next_word(text);
    if (char_read(text, '%')) {
        bool is_alone =
            read_placeholder(statement, text, &which) && (!text->size || !is_word_char(text->data[0]));
        return is_alone ? str_between(begin, text->data) : STR("");
    }
    for (size_t at = 0, depth = 0; at < MIN(text->size, LONGEST_REGISTER_NUMBER) && text->data[at] != '\n';
         at++) {
        depth = depth + (text->data[at] == '[') - (text->data[at] == ']');
        if (!depth) {
            *text = str_drop(*text, at + 1);
            return (str){ begin + 1, at ? at - 1 : 0 };
        }
    }
    return STR("");
}

/* References that count from the same unknown share a group, so their overlaps are real. Different unknowns
 * are taken to be apart. */
static void fill_numbered_register(filler *in)
{
    const char *begin = in->rest.data;
    register_file file;
    if (!register_file_of_letter(*begin, &file) || (begin > in->all.data && is_word_char(begin[-1])))
        return;
    str rest = str_drop(in->rest, 1), number = read_register_number(in->statement, &rest);
    if (!is_numbered_by_unknown(in->statement, number))
        return;
    str bounds = number;
    relative_value low = read_bound(in->statement, str_split(&bounds, ':'));
    relative_value high = bounds.size ? read_bound(in->statement, bounds) : low;
    register_reference reference = { 0 };
    const char *key = arena_printf(in->memory, "%c:%.*s", *begin, STR_ARG(number));
    if (low.base.size && str_equal(low.base, high.base) &&
        (uint64_t)(high.offset - low.offset) < VGPR_COUNT) {
        reference = (register_reference){ .offset = low.offset, .count = high.offset - low.offset + 1 };
        key = arena_printf(in->memory, "%c+%.*s", *begin, STR_ARG(low.base));
    }
    void **known = map_slot(in->memory, &in->numbered_groups, str_of(key));
    if (!*known) {
        *vec_push(in->memory, &in->out->groups) = (register_group){ file };
        *known = (void *)(uintptr_t)in->out->groups.count;
    }
    reference.group = (uint32_t)(uintptr_t)*known - 1;
    in->rest = rest;
    add_reference(in, begin, reference);
}

/* Makes each group just hold its references. */
static void measure_groups(arena *memory, asm_template *out)
{
    struct {
        int64_t lowest;
        uint32_t widest;
    } *sizes = arena_alloc_zeroed(memory, out->groups.count * sizeof *sizes);
    vec_for_each (reference, &out->references) {
        if (!sizes[reference->group].widest || reference->offset < sizes[reference->group].lowest)
            sizes[reference->group].lowest = reference->offset;
        sizes[reference->group].widest = MAX(sizes[reference->group].widest, reference->count);
    }
    vec_for_each (reference, &out->references) {
        register_group *group = &out->groups.items[reference->group];
        reference->offset = MIN(reference->offset - sizes[reference->group].lowest, REG_LIMIT);
        group->count = MAX(group->count, reference->offset + reference->count);
        if (reference->count == sizes[reference->group].widest)
            group->aligned_offset = reference->offset;
    }
}

/* Placeholders */

static void fill_immediate(filler *in, const char *begin, placeholder which, relative_value value)
{
    asm_template *out = in->out;
    if (!value.base.size) {
        replace_by_number(in, begin, STR(""),
                          which.modifier == 'n' ? (int64_t)(0 - (uint64_t)value.offset) : value.offset);
        return;
    }
    bool is_glued = (begin > in->all.data && is_word_char(begin[-1])) ||
                    (in->rest.size && is_word_char(in->rest.data[0]));
    if (in->in_directive && !is_glued && !in->in_comment)
        out->problem = arena_printf(in->memory, "a directive in it takes %.*s, whose value is not known",
                                    STR_ARG(str_between(begin, in->rest.data)));
    out->has_unknown_numbers = true;
    out->is_fragile |= !in->in_comment && (is_glued || in->in_register_brackets);
    replace_by_number(in, begin, STR(UNKNOWN_NUMBER), (int64_t)which.index);
}

static void fill_operand(filler *in, const char *begin, placeholder which)
{
    const asm_statement *statement = in->statement;
    size_t index = untie(statement, which.index);
    const asm_operand *operand = &statement->operands.items[index];
    str name = str_between(begin, in->rest.data);
    if (!in->out->operand_names[index].size)
        in->out->operand_names[index] = name;
    switch (operand->constraint.kind) {
    case CONSTRAINT_REGISTER:
        if (in->in_brackets && !in->in_register_brackets && !in->in_comment)
            in->out->problem = "a list in it assembles only if the compiler picks neighbouring registers";
        add_reference(in, begin, (register_reference){ .group = index });
        break;
    case CONSTRAINT_PINNED:
        replace(in, begin, str_of(registers_text(in->memory, operand->constraint.pinned)));
        break;
    case CONSTRAINT_IMMEDIATE:
        fill_immediate(in, begin, which, operand->value);
        break;
    default:
        in->out->problem = arena_printf(in->memory, "the constraint \"%.*s\" of %.*s is not understood",
                                        STR_ARG(operand->constraint_text), STR_ARG(name));
    }
}

static void refuse(filler *in, const char *begin, const char *message)
{
    in->out->bad_operand = message;
    in->out->bad_begin = offset_of(in, begin);
    in->out->bad_end = offset_of(in, in->rest.data);
    in->rest.size = 0;
}

static void refuse_missing(filler *in, const char *begin)
{
    str rest = str_between(begin, in->rest.data), name = str_split(&rest, '\n');
    size_t count = in->statement->operands.count;
    const char *cause = count > 1 ? arena_printf(in->memory, "the statement has only %%0 to %%%zu", count - 1)
                        : count   ? "the statement has only %0"
                                  : "the statement has no operands";
    rest = name;
    str_split(&rest, '[');
    if (rest.size && count) {
        speller nearest = speller_for(str_split(&rest, ']'));
        vec_for_each (operand, &in->statement->operands)
            if (operand->name.size)
                speller_offer(&nearest, str_copy(in->memory, operand->name).data);
        cause = nearest.best ? arena_printf(in->memory, "did you mean %%[%s]?", nearest.best)
                             : "none has that name";
    }
    refuse(in, begin, arena_printf(in->memory, "%.*s names no operand; %s", STR_ARG(name), cause));
}

static void fill_percent(filler *in)
{
    const asm_statement *statement = in->statement;
    const char *begin = in->rest.data;
    in->rest = str_drop(in->rest, 1);
    placeholder which;
    if (char_read(&in->rest, '='))
        replace(in, begin, STR(UNIQUE_NUMBER));
    else if (char_read(&in->rest, '%') || char_read(&in->rest, '{') || char_read(&in->rest, '|') ||
             char_read(&in->rest, '}'))
        replace(in, begin, (str){ begin + 1, 1 });
    else if (!read_placeholder(statement, &in->rest, &which))
        refuse(in, begin, "an operand's number or [name] must follow %; write %% for the sign itself");
    else if (which.index == SIZE_MAX)
        refuse_missing(in, begin);
    else if (which.index >= statement->operands.count)
        replace_by_number(in, begin, STR(EXIT_LABEL), (int64_t)which.index);
    else
        fill_operand(in, begin, which);
}

/* With no colon in the statement, % stays as it is: the remainder's sign, or a mistake if no value precedes
 * it. */
static void refuse_in_basic_statement(filler *in)
{
    const char *begin = in->rest.data;
    str before = str_trim(str_between(begin - MIN(offset_of(in, begin), 64), begin)),
        rest = str_drop(in->rest, 1);
    placeholder which;
    if (!in->in_comment && (in->words_on_line == 1 || str_ends_with(before, STR(","))) &&
        read_placeholder(in->statement, &rest, &which)) {
        in->rest = rest;
        refuse_missing(in, begin);
    }
}

static void copy_byte(filler *in)
{
    const char *at = in->rest.data;
    char previous = at > in->all.data ? at[-1] : '\n';
    placed_text *text = &in->out->text;
    buffer_add_char(&text->bytes, *at);
    *vec_push(in->memory, &text->origins) = in->statement->text.origins.items[offset_of(in, at)];
    in->rest = str_drop(in->rest, 1);

    if (*at == '\n') {
        in->in_directive = in->in_comment = in->in_brackets = false;
        in->words_on_line = 0;
    }
    in->in_directive |= !in->words_on_line && *at == '.';
    in->in_comment |= *at == ';' || (*at == '/' && previous == '/');
    in->words_on_line += (unsigned char)*at > ' ' && (unsigned char)previous <= ' ';
    if (*at == '[' || *at == ']') {
        in->in_brackets = *at == '[';
        in->in_register_brackets = in->in_brackets && is_word_char(previous);
    }
}

static void fill_next(filler *in)
{
    const char *at = in->rest.data;
    if (*at == '%' && in->statement->is_extended)
        fill_percent(in);
    else if (*at == '%')
        refuse_in_basic_statement(in);
    else if (in->rest.size > 1 &&
             (at[1] == '[' || at[1] == '%' || (at[1] == '_' && in->statement->has_holes)))
        fill_numbered_register(in);
    if (in->rest.data == at)
        copy_byte(in);
}

static void add_operand_groups(filler *in)
{
    const asm_statement *statement = in->statement;
    asm_template *out = in->out;
    out->operand_names = arena_array(in->memory, str, statement->operands.count);
    out->is_tied = arena_array(in->memory, bool, statement->operands.count);
    for (size_t i = 0; i < statement->operands.count; i++) {
        const constraint *rule = &statement->operands.items[i].constraint;
        *vec_push(in->memory, &out->groups) = (register_group){ rule->file };
        size_t output = untie(statement, i);
        out->is_tied[output] |= output != i || rule->is_read_write;
    }
}

asm_template *template_fill(arena *memory, const asm_statement *statement)
{
    asm_template *out = arena_new(memory, asm_template);
    *out = (asm_template){ statement, .text.bytes.memory = memory,
                           .has_unknown_numbers = statement->has_holes, .is_fragile = statement->has_holes };
    str text = buffer_str(&statement->text.bytes);
    filler in = { memory, statement, out, text, text, .piece.memory = memory };
    buffer_reserve(&out->text.bytes, 2 * text.size);
    vec_reserve(memory, &out->text.origins, 2 * text.size);
    add_operand_groups(&in);
    while (in.rest.size)
        fill_next(&in);
    measure_groups(memory, out);

    byte_origin end =
        text.size ? *vec_last(&statement->text.origins) : (byte_origin){ statement->keyword.where.begin };
    placed_text_add(&out->text, STR("\n"), end);
    for (size_t i = 0; i < statement->labels.count; i++)
        placed_text_add(&out->text,
                        str_of(arena_printf(memory, EXIT_LABEL "%zu:\n", statement->operands.count + i)),
                        end);
    memset(buffer_reserve(&out->text.bytes, 2), 0, 2);
    /* The assembler's own macros can carry an unknown number anywhere. */
    out->is_fragile |= out->has_unknown_numbers && strstr(out->text.bytes.data, ".macro");
    return out;
}
