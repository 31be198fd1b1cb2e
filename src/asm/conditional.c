/* A false branch is passed over at once, so the driver only ever sees statements that run. */
#include "asm/conditional.h"

typedef struct {
    span where;
    bool was_met;
    bool has_else;
} condition;

struct condition_stack {
    VEC(condition) open;
};

typedef enum {
    NEGATIVE = 1,
    ZERO = 2,
    POSITIVE = 4,
    BLANK = 8,
    SAME_TEXT = 16,
    SAME_STRING = 32,
    DEFINED = 64,
    NOT = 128
} test;

typedef enum { ELSE_IF, ELSE, END_IF } continuation;

size_t condition_depth(const assembler *as)
{
    return as->conditions ? as->conditions->open.count : 0;
}

void condition_unwind(assembler *as, size_t depth)
{
    if (condition_depth(as) > depth)
        as->conditions->open.count = depth;
}

static bool refuse_unclosed(assembler *as)
{
    span where = vec_last(&as->conditions->open)->where;
    as->conditions->open.count--;
    return fail(as, "unmatched-directive", where, "unmatched .ifs or .elses: this one has no .endif");
}

void conditions_finish(assembler *as)
{
    if (condition_depth(as))
        refuse_unclosed(as);
}

static bool test_same_text(assembler *as, bool *holds)
{
    const char *begin = as->in.token.text;
    while (!at_end(as) && as->in.token.kind != ',')
        reader_advance(&as->in);
    str first = str_between(begin, as->in.token.text);
    if (!expect_comma(as))
        return false;
    *holds = str_equal(str_trim(first), str_trim(read_rest(as)));
    return true;
}

static bool test_same_string(assembler *as, bool *holds)
{
    str strings[2];
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        if (i && !expect_comma(as))
            return false;
        if (!at_string(as))
            return fail_at_token(as, "expected string parameter");
        accept_name(as, &strings[i]);
    }
    *holds = str_equal(strings[0], strings[1]);
    list_empty_line(as);
    return true;
}

static bool test_defined(assembler *as, bool *holds)
{
    str name;
    if (!accept_name(as, &name))
        return fail_at_token(as, "expected identifier after '.ifdef'");
    const symbol *found = symbol_find(&as->symbols, name);
    *holds = found && (found->variable || found->entry.section);
    expr_value value;
    if (*holds && found->variable && expr_evaluate(&as->symbols, found->variable, &value) == EXPR_OK)
        *holds = !value.add || value.subtract || value.add->entry.section;
    return true;
}

static bool read_test(assembler *as, test kind, bool *holds)
{
    int64_t value;
    switch (kind & ~NOT) {
    case BLANK:
        *holds = !read_rest(as).size;
        return true;
    case SAME_TEXT:
        return test_same_text(as, holds);
    case SAME_STRING:
        return test_same_string(as, holds);
    case DEFINED:
        return test_defined(as, holds);
    default:
        if (!read_absolute(as, &value))
            return false;
        *holds = kind & (value < 0 ? NEGATIVE : value ? POSITIVE : ZERO);
        return true;
    }
}

static bool open_condition(assembler *as, int kind);

static const directive *conditional_named(str name)
{
    char initial = ascii_lower(name.data[1]);
    if (initial != 'i' && initial != 'e')
        return NULL;
    for (const directive *each = conditional_directives; each->name; each++) {
        if (each->name[1] == initial && str_equal_ignoring_case(name, str_of(each->name)))
            return each;
    }
    return NULL;
}

/* Stops after the name of the .elseif, .else or .endif that belongs to the innermost conditional. */
static bool skip_branch(assembler *as, continuation *found)
{
    size_t depth = 0, empty_before = as->in.empty_lines;
    const char *start = reader_start_block(&as->in);
    for (reader *in = &as->in; reader_find_directive(in); reader_skip_statement(in)) {
        const directive *met = conditional_named(token_text(&in->token));
        if (!met)
            continue;
        if (met->run == open_condition) {
            depth++;
        } else if (depth) {
            depth -= met->variant == END_IF;
        } else {
            if (as->listing)
                buffer_fill(as->listing, '\n', in->empty_lines - empty_before);
            else
                reader_remember_block(in, start);
            *found = (continuation)met->variant;
            as->statement = token_span(as);
            reader_advance(in);
            return true;
        }
    }
    return refuse_unclosed(as);
}

/* After a faulty test the branch runs, as in llvm-mc. */
static bool choose_branch(assembler *as, test kind, bool *runs)
{
    condition *innermost = vec_last(&as->conditions->open);
    bool holds = false, is_sound = read_test(as, kind, &holds) && expect_end(as);
    *runs = innermost->was_met = !is_sound || holds != (bool)(kind & NOT);
    return is_sound;
}

static bool enter_branch(assembler *as, continuation kind, bool *runs)
{
    static const char *const strays[] = {
        [ELSE_IF] = "Encountered a .elseif that doesn't follow an .if or  an .elseif",
        [ELSE] = "Encountered a .else that doesn't follow  an .if or an .elseif",
        [END_IF] = "Encountered a .endif that doesn't follow an .if or .else",
    };
    condition *innermost = condition_depth(as) ? vec_last(&as->conditions->open) : NULL;
    if (!innermost || (innermost->has_else && kind != END_IF))
        return fail(as, "unmatched-directive", as->statement, "%s", strays[kind]);
    *runs = kind == END_IF || !innermost->was_met;
    if (kind == ELSE_IF && *runs)
        return choose_branch(as, NEGATIVE | POSITIVE, runs);
    if (kind == ELSE_IF)
        reader_skip_statement(&as->in);
    innermost->has_else = kind == ELSE;
    as->conditions->open.count -= kind == END_IF;
    return expect_end(as);
}

static bool skip_to_running_branch(assembler *as, bool runs)
{
    for (continuation next = END_IF; !runs;) {
        if (!skip_branch(as, &next) || !enter_branch(as, next, &runs))
            return false;
    }
    return true;
}

static bool open_condition(assembler *as, int kind)
{
    if (!as->conditions)
        as->conditions = arena_new(as->memory, struct condition_stack);
    *vec_push(as->memory, &as->conditions->open) = (condition){ .where = as->statement };
    bool runs;
    return choose_branch(as, (test)kind, &runs) && skip_to_running_branch(as, runs);
}

static bool continue_condition(assembler *as, int kind)
{
    bool runs = true;
    return enter_branch(as, (continuation)kind, &runs) && skip_to_running_branch(as, runs);
}

// clang-format off
const directive conditional_directives[] = {
    { ".if",       open_condition,     NEGATIVE | POSITIVE },
    { ".endif",    continue_condition, END_IF },
    { ".else",     continue_condition, ELSE },
    { ".elseif",   continue_condition, ELSE_IF },
    { ".ifdef",    open_condition,     DEFINED },
    { ".ifndef",   open_condition,     NOT | DEFINED },
    { ".ifnotdef", open_condition,     NOT | DEFINED },
    { ".ifb",      open_condition,     BLANK },
    { ".ifnb",     open_condition,     NOT | BLANK },
    { ".ifc",      open_condition,     SAME_TEXT },
    { ".ifnc",     open_condition,     NOT | SAME_TEXT },
    { ".ifeqs",    open_condition,     SAME_STRING },
    { ".ifnes",    open_condition,     NOT | SAME_STRING },
    { ".ifeq",     open_condition,     ZERO },
    { ".ifne",     open_condition,     NEGATIVE | POSITIVE },
    { ".ifge",     open_condition,     ZERO | POSITIVE },
    { ".ifgt",     open_condition,     POSITIVE },
    { ".ifle",     open_condition,     NEGATIVE | ZERO },
    { ".iflt",     open_condition,     NEGATIVE },
    { NULL },
};
// clang-format on
