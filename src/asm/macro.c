#include "asm/macro.h"

#include "asm/input.h"

enum { FEW_PARAMETERS = 16 };

int macro_parameter_index(const macro *which, str name)
{
    if (which->parameters.count > FEW_PARAMETERS)
        return (int)(uintptr_t)map_get(&which->parameter_by_name, name) - 1;
    for (size_t i = 0; i < which->parameters.count; i++) {
        str each = which->parameters.items[i].name;
        if (each.size == name.size && each.data[0] == name.data[0] && str_equal(each, name))
            return (int)i;
    }
    return -1;
}

/* Finds what the text at `at` stands for, and sets where it ends. Returns false if it stands for itself. */
static bool find_blank(const macro *which, bool is_alternate, const char *at, macro_blank *blank)
{
    const char *name = at + (*at == '\\'), *end = name;
    while (is_name_character(*end))
        end++;
    if (end > name) {
        blank->meaning = macro_parameter_index(which, str_between(name, end));
        end += is_alternate && *end == '&' && blank->meaning >= 0;
    } else if (*name == '@' || *name == '+' || (name[0] == '(' && name[1] == ')')) {
        blank->meaning = *name == '@' ? CALL_NUMBER : *name == '+' ? OWN_CALL_NUMBER : NO_TEXT;
        blank->end = (uint32_t)(name - which->body.data) + 1 + (*name == '(');
        /* Only .rept has no parameters and no name, and it leaves \@ for a macro that it defines. */
        return blank->meaning != CALL_NUMBER || which->parameters.count || which->name.data[0] != '\0';
    }
    blank->end = (uint32_t)(end - which->body.data);
    return end > name && blank->meaning >= 0;
}

static const blank_list *find_blanks(assembler *as, arena *memory, macro *which)
{
    bool is_alternate = as->macros->is_alternate;
    blank_list *blanks = &which->blanks[is_alternate];
    if (which->has_blanks[is_alternate])
        return blanks;
    which->has_blanks[is_alternate] = true;
    const char *start = which->body.data, *end = start + which->body.size;
    for (const char *at = start; at < end;) {
        if (is_alternate && which->parameters.count) {
            while (at < end && *at != '\\' && !is_name_character(*at))
                at++;
        } else {
            at = memchr(at, '\\', (size_t)(end - at));
        }
        if (!at || at == end)
            break;
        macro_blank blank = { .begin = (uint32_t)(at - start) };
        if (find_blank(which, is_alternate, at, &blank))
            *vec_push(memory, blanks) = blank;
        at = start + blank.end;
    }
    return blanks;
}

static void add_piece(assembler *as, const macro *which, uint32_t origin, str text)
{
    struct macro_state *state = as->macros;
    if (!text.size)
        return;
    *vec_push(as->memory, &state->segments) =
        (source_segment){ (uint32_t)state->expansion.size, which->body_at + origin };
    buffer_add(&state->expansion, text);
}

static str fill_blank(assembler *as, const macro *which, int meaning, const macro_argument *arguments)
{
    if (meaning >= 0) {
        const macro_argument *given = &arguments[meaning];
        return given->is_given ? (str){ buffer_str(&as->text).data + given->offset, given->size }
                               : which->parameters.items[meaning].default_value;
    }
    if (meaning == NO_TEXT)
        return STR("");
    uint64_t number = meaning == CALL_NUMBER ? as->macros->call_count : which->call_count;
    return str_of(arena_printf(as->in.scratch, "%llu", (unsigned long long)number));
}

/* Appends one copy of the body to the expansion. */
static bool expand(assembler *as, macro *which, const macro_argument *arguments)
{
    const blank_list *blanks = &which->blanks[as->macros->is_alternate];
    uint32_t copied = 0;
    if (!input_charge(as, which->body.size + blanks->count * sizeof(source_segment), 1))
        return false;
    vec_for_each (blank, blanks) {
        str text = fill_blank(as, which, blank->meaning, arguments);
        if (!input_charge(as, text.size, 1))
            return false;
        add_piece(as, which, copied, (str){ which->body.data + copied, blank->begin - copied });
        add_piece(as, which, blank->begin, text);
        copied = blank->end;
    }
    add_piece(as, which, copied, str_drop(which->body, copied));
    which->call_count++;
    return true;
}

static const char *label_of(const macro *which)
{
    return which->name.size ? which->name.data : ".rept";
}

static bool push_text(assembler *as, const macro *which, char *text, size_t size,
                      const source_segment *segments, size_t segment_count, uint64_t times)
{
    size_t table_size = segment_count * sizeof *segments;
    source derived = { .text = text,
                       .size = (uint32_t)size,
                       .segments = memcpy(arena_alloc(as->sources->memory, table_size), segments, table_size),
                       .segment_count = (uint32_t)segment_count,
                       .name = label_of(which) };
    return input_push_expansion(as, derived, times);
}

/* A body without blanks is read where it stands. */
static bool push_body(assembler *as, const macro *which, uint64_t times)
{
    return input_charge(as, which->body.size, times) &&
           push_text(as, which, (char *)which->body.data, which->body.size,
                     &(source_segment){ 0, which->body_at }, 1, times);
}

static bool push_expansion(assembler *as, const macro *which)
{
    struct macro_state *state = as->macros;
    size_t size = state->expansion.size, segment_count = state->segments.count;
    if (!size)
        return true;
    buffer_fill(&state->expansion, '\0', 2);
    char *text = memcpy(arena_alloc(as->sources->memory, size + 2), state->expansion.data, size + 2);
    state->expansion.size = state->segments.count = 0;
    return push_text(as, which, text, size, state->segments.items, segment_count, 1);
}

bool macro_call(assembler *as, macro *called)
{
    unsigned limit =
        as->options->macro_depth_limit ? as->options->macro_depth_limit : DEFAULT_MACRO_DEPTH_LIMIT;
    if (input_expansion_depth(as) >= limit)
        return halt(
            as, token_span(as),
            "macros cannot be nested more than %u levels deep. Use -asm-macro-max-nesting-depth to increase "
            "this limit.",
            limit);
    if (!read_macro_arguments(as, called) || !input_charge(as, sizeof(source) + called->parameters.count, 1))
        return false;
    bool is_sound = find_blanks(as, as->memory, called)->count
                        ? expand(as, called, as->macros->arguments.items) && push_expansion(as, called)
                        : push_body(as, called, 1);
    as->macros->call_count++;
    return is_sound;
}

typedef struct {
    const char *openers[5], *closers[3];
    const char *unclosed;
} block_kind;

static const block_kind macro_block = { { ".macro" },
                                        { ".endm", ".endmacro" },
                                        "no matching '.endmacro' in definition" };
static const block_kind repeat_block = { { ".rept", ".rep", ".irp", ".irpc" },
                                         { ".endr" },
                                         "no matching '.endr' in definition" };

static bool is_one_of(str name, const char *const *words)
{
    for (; *words; words++) {
        if (name.data[1] == (*words)[1] && str_is(name, *words))
            return true;
    }
    return false;
}

/* Reads from the end of this statement up to and with the directive that closes it. The body is whole lines.
 */
static bool read_body(assembler *as, const block_kind *kind, macro *into)
{
    reader *in = &as->in;
    reader_skip_statement(in);
    const char *start = reader_start_block(in);
    size_t depth = 0;
    for (; reader_find_directive(in); reader_skip_statement(in)) {
        str name = token_text(&in->token);
        depth += is_one_of(name, kind->openers);
        if (is_one_of(name, kind->closers) && !depth--) {
            reader_remember_block(in, start);
            into->body = str_between(start, in->line);
            into->body_at = reader_location(in, start);
            reader_advance(in);
            return expect_end(as);
        }
    }
    return fail(as, "unmatched-directive", as->statement, "%s", kind->unclosed);
}

/* After an error in its first line, the lines of a block would each get one of their own. */
static bool skip_body(assembler *as, const block_kind *kind)
{
    read_body(as, kind, &(macro){ 0 });
    return false;
}

static bool read_qualifier(assembler *as, const macro *defined, macro_parameter *parameter)
{
    span where = token_span(as);
    str word;
    if (!accept_name(as, &word))
        return fail(as, "directive-syntax", where, "missing parameter qualifier for '%.*s' in macro '%.*s'",
                    STR_ARG(parameter->name), STR_ARG(defined->name));
    parameter->is_required = str_is(word, "req");
    parameter->takes_rest = str_is(word, "vararg");
    return parameter->is_required || parameter->takes_rest ||
           fail(as, "directive-syntax", where,
                "%.*s is not a valid parameter qualifier for '%.*s' in macro '%.*s': use req or vararg",
                STR_ARG(word), STR_ARG(parameter->name), STR_ARG(defined->name));
}

static void add_parameter(assembler *as, macro *defined, macro_parameter parameter)
{
    *vec_push(as->memory, &defined->parameters) = parameter;
    size_t count = defined->parameters.count;
    for (size_t i = defined->parameter_by_name.count; count > FEW_PARAMETERS && i < count; i++)
        *map_slot(as->memory, &defined->parameter_by_name, defined->parameters.items[i].name) =
            (void *)(i + 1);
}

static bool read_parameter(assembler *as, macro *defined)
{
    macro_parameter parameter = { 0 };
    if (defined->parameters.count && vec_last(&defined->parameters)->takes_rest)
        return fail(as, "directive-syntax", token_span(as),
                    "vararg parameter '%.*s' should be the last parameter",
                    STR_ARG(vec_last(&defined->parameters)->name));
    if (!accept_name(as, &parameter.name))
        return fail_at_token(as, "expected identifier in '.macro' directive");
    if (macro_parameter_index(defined, parameter.name) >= 0)
        return fail(as, "directive-syntax", token_span(as),
                    "macro '%.*s' has multiple parameters named '%.*s'", STR_ARG(defined->name),
                    STR_ARG(parameter.name));
    if (accept_char(as, ':') && !read_qualifier(as, defined, &parameter))
        return false;
    if (accept_char(as, '=')) {
        macro_argument value;
        as->text.size = 0;
        if (!read_macro_argument(as, &value))
            return false;
        parameter.default_value = str_copy(as->memory, buffer_str(&as->text));
    }
    add_parameter(as, defined, parameter);
    return true;
}

static bool define(assembler *as, int variant)
{
    (void)variant;
    macro *defined = arena_new(as->memory, macro);
    if (!accept_name(as, &defined->name))
        return fail_at_token(as, "expected identifier in '.macro' directive") || skip_body(as, &macro_block);
    defined->name = str_copy(as->sources->memory, defined->name);
    for (accept_char(as, ','); !at_end(as); accept_char(as, ',')) {
        if (!read_parameter(as, defined))
            return skip_body(as, &macro_block);
    }
    if (!input_charge(as, sizeof *defined, 1) || !read_body(as, &macro_block, defined))
        return false;
    void **slot = map_slot(as->memory, &as->macros->by_name, defined->name);
    if (*slot)
        return fail(as, "macro-redefined", as->statement,
                    "macro '%.*s' is already defined: remove the first with .purgem", STR_ARG(defined->name));
    *slot = defined;
    list_empty_line(as);
    return true;
}

static bool purge(assembler *as, int variant)
{
    (void)variant;
    str name;
    if (!accept_name(as, &name))
        return fail_at_token(as, "expected identifier in '.purgem' directive");
    if (!macro_named(as, name))
        return fail(as, "directive-value", as->statement, "macro '%.*s' is not defined", STR_ARG(name));
    *map_slot(as->memory, &as->macros->by_name, name) = NULL;
    return true;
}

static bool leave(assembler *as, int variant)
{
    (void)variant;
    str name = source_text(as->sources, as->statement);
    if (!expect_end(as))
        return false;
    if (!input_expansion_depth(as))
        return fail(as, "unmatched-directive", as->statement,
                    "unexpected '%.*s' in file, no current macro definition", STR_ARG(name));
    input_exit_expansion(as);
    return true;
}

static bool refuse_end_of_repeat(assembler *as, int variant)
{
    (void)variant;
    return fail(as, "unmatched-directive", as->statement, "unmatched '.endr' directive");
}

static bool set_alternate(assembler *as, int is_on)
{
    as->macros->is_alternate = is_on;
    return true;
}

static bool read_count(assembler *as, int64_t *count)
{
    location begin = token_span(as).begin;
    const expr *tree;
    if (!read_passing_expression(as, &tree))
        return false;
    if (!expr_absolute(&as->symbols, tree, count))
        return fail(as, "expression-value", span_since(as, begin),
                    "unexpected token in '.rept' directive: %s",
                    expr_explain(as->in.scratch, &as->symbols, tree));
    return *count >= 0 ? expect_end(as)
                       : fail(as, "directive-value", span_since(as, begin), "Count is negative: it is %lld",
                              (long long)*count);
}

static bool repeat(assembler *as, int variant)
{
    (void)variant;
    macro block = { .name = STR("") };
    int64_t count;
    if (!read_count(as, &count))
        return skip_body(as, &repeat_block);
    if (!read_body(as, &repeat_block, &block) || !input_charge(as, sizeof(source), 1))
        return false;
    if (!count || !find_blanks(as, as->in.scratch, &block)->count)
        return push_body(as, &block, (uint64_t)count);
    for (; count; count--) {
        if (!expand(as, &block, NULL))
            return false;
    }
    return push_expansion(as, &block);
}

/* Makes an argument of each character of the only one. */
static bool split_into_characters(assembler *as)
{
    struct macro_state *state = as->macros;
    if (state->arguments.count != 1)
        return fail_at_token(as, "unexpected token in '.irpc' directive");
    macro_argument whole = state->arguments.items[--state->arguments.count];
    for (uint32_t i = 0; i < whole.size; i++)
        *vec_push(as->memory, &state->arguments) = (macro_argument){ whole.offset + i, 1, true };
    return true;
}

static bool repeat_over(assembler *as, int by_character)
{
    macro_parameter parameter = { 0 };
    macro block = { .name = by_character ? STR(".irpc") : STR(".irp"), .parameters = { &parameter, 1 } };
    if (!expect_name(as, &parameter.name) || !expect_comma(as) || !read_macro_arguments(as, NULL) ||
        (by_character && !split_into_characters(as)))
        return skip_body(as, &repeat_block);
    if (!read_body(as, &repeat_block, &block) || !input_charge(as, sizeof(source), 1))
        return false;
    find_blanks(as, as->in.scratch, &block);
    vec_for_each (argument, &as->macros->arguments) {
        if (!expand(as, &block, argument))
            return false;
    }
    return push_expansion(as, &block);
}

// clang-format off
const directive macro_directives[] = {
    { ".macro",      define },
    { ".endm",       leave },
    { ".endmacro",   leave },
    { ".exitm",      leave },
    { ".purgem",     purge },
    { ".altmacro",   set_alternate, true },
    { ".noaltmacro", set_alternate, false },
    { ".rept",       repeat },
    { ".rep",        repeat },
    { ".irp",        repeat_over, false },
    { ".irpc",       repeat_over, true },
    { ".endr",       refuse_end_of_repeat },
    { NULL },
};
// clang-format on
