/* Splitting a call into arguments. Commas and blanks both divide, but a blank next to an operator does not.
 */
#include "asm/macro.h"

static bool is_operator(int kind)
{
    switch (kind) {
        // clang-format off
    case '+': case '-': case '~': case '/': case '*': case '.': case '=': case '|': case '^': case '&':
    case '!': case '<': case '>': case TOKEN_EQUAL: case TOKEN_NOT_EQUAL: case TOKEN_LESS_EQUAL:
    case TOKEN_GREATER_EQUAL: case TOKEN_SHIFT_LEFT: case TOKEN_SHIFT_RIGHT: case TOKEN_LOGICAL_AND:
    case TOKEN_LOGICAL_OR:
        // clang-format on
        return true;
    default:
        return false;
    }
}

static bool read_tokens(assembler *as, bool *is_given)
{
    reader *in = &as->in;
    size_t depth = 0;
    for (bool blank_divides = false; !at_end(as); reader_advance(in)) {
        const token *next = &in->token;
        size_t gap = next->where.begin - in->previous_end;
        if (next->kind == '=' && !(gap && blank_divides && !depth))
            return fail_at_token(as, "unexpected token in macro instantiation");
        if (depth)
            buffer_add_bytes(&as->text, next->text - gap, gap);
        else if (next->kind == ',' || (gap && blank_divides && !is_operator(next->kind)))
            break;
        depth += (size_t)((next->kind == '(') - (next->kind == ')' && depth));
        blank_divides = !is_operator(next->kind);
        buffer_add(&as->text, at_string(as) ? without_quotes(token_text(next)) : token_text(next));
        *is_given = true;
    }
    return !depth || fail_at_token(as, "unbalanced parentheses in macro argument");
}

/* After .altmacro, <text> is one argument, in which '!' quotes the next character. */
static bool accept_bracketed_text(assembler *as)
{
    size_t size = as->text.size;
    const char *at = as->in.token.text + 1;
    for (; *at != '>' && *at != '\n'; at++) {
        at += *at == '!' && at[1] != '\n';
        buffer_add_char(&as->text, *at);
    }
    if (*at != '>') {
        as->text.size = size;
        return false;
    }
    reader_resume(&as->in, at + 1);
    return true;
}

static bool read_text(assembler *as, bool takes_rest, bool *is_given)
{
    int64_t value;
    if (as->macros->is_alternate && accept_char(as, '%')) {
        if (!read_absolute(as, &value))
            return false;
        buffer_add_decimal(&as->text, value);
        return *is_given = true;
    }
    if (as->macros->is_alternate && as->in.token.kind == '<' && accept_bracketed_text(as))
        return *is_given = true;
    if (!takes_rest)
        return read_tokens(as, is_given);
    *is_given = !at_end(as);
    buffer_add(&as->text, read_rest(as));
    return true;
}

static bool read_argument(assembler *as, bool takes_rest, macro_argument *argument)
{
    *argument = (macro_argument){ .offset = (uint32_t)as->text.size };
    bool is_sound = read_text(as, takes_rest, &argument->is_given);
    argument->size = (uint32_t)as->text.size - argument->offset;
    return is_sound;
}

bool read_macro_argument(assembler *as, macro_argument *argument)
{
    return read_argument(as, false, argument);
}

static bool read_any_number(assembler *as)
{
    for (;; accept_char(as, ',')) {
        macro_argument next;
        if (!read_macro_argument(as, &next))
            return false;
        if (next.is_given || !at_end(as))
            *vec_push(as->memory, &as->macros->arguments) = next;
        if (at_end(as))
            break;
    }
    while (as->macros->arguments.count && !vec_last(&as->macros->arguments)->is_given)
        as->macros->arguments.count--;
    return true;
}

static bool at_keyword(const assembler *as)
{
    const char *next = reader_peek(&as->in);
    return next[0] == '=' && next[1] != '=' && token_is_name(&as->in.token);
}

static bool read_keyword(assembler *as, const macro *called, size_t *index)
{
    span where = token_span(as);
    str name;
    accept_name(as, &name);
    accept_char(as, '=');
    int found = macro_parameter_index(called, name);
    *index = (size_t)found;
    return found >= 0 ||
           fail(as, "macro-arguments", where, "parameter named '%.*s' does not exist for macro '%.*s'",
                STR_ARG(name), STR_ARG(called->name));
}

static bool check_required(assembler *as, const macro *called)
{
    for (size_t i = 0; i < called->parameters.count; i++) {
        const macro_parameter *each = &called->parameters.items[i];
        if (each->is_required && !as->macros->arguments.items[i].is_given)
            return fail(as, "macro-arguments", token_span(as),
                        "missing value for required parameter '%.*s' in macro '%.*s'", STR_ARG(each->name),
                        STR_ARG(called->name));
    }
    return true;
}

bool read_macro_arguments(assembler *as, const macro *called)
{
    struct macro_state *state = as->macros;
    size_t count = called ? called->parameters.count : 0;
    as->text.size = state->arguments.count = 0;
    if (!count) {
        return read_any_number(as) &&
               (!called || !state->arguments.count ||
                fail(as, "macro-arguments", token_span(as),
                     "Wrong number of arguments: macro '%.*s' takes none", STR_ARG(called->name)));
    }
    vec_reserve(as->memory, &state->arguments, count);
    memset(state->arguments.items, 0, count * sizeof(macro_argument));
    state->arguments.count = count;
    bool has_keywords = false;
    for (size_t position = 0; position < count; position++, accept_char(as, ',')) {
        size_t index = position;
        if (at_keyword(as)) {
            has_keywords = true;
            if (!read_keyword(as, called, &index))
                return false;
        } else if (has_keywords) {
            return fail(as, "macro-arguments", token_span(as), "cannot mix positional and keyword arguments");
        }
        macro_argument next;
        if (!read_argument(as, called->parameters.items[position].takes_rest, &next))
            return false;
        if (next.is_given)
            state->arguments.items[index] = next;
        if (at_end(as))
            return check_required(as, called);
    }
    return fail(as, "macro-arguments", token_span(as),
                "too many positional arguments: macro '%.*s' takes %zu", STR_ARG(called->name), count);
}
