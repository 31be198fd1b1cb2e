/* Feeds the grammar, and builds expressions for it. */
#include "syntax/parse.h"

#include "syntax/literal.h"
#include "syntax/shortcut.h"

bool parse_refuse(parse *job, span where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    job->in->problem = arena_vprintf(job->in->scratch, format, arguments);
    va_end(arguments);
    job->in->problem_at = where;
    return false;
}

bool parse_refuse_token(parse *job, const char *message)
{
    const token *found = &job->in->token;
    if (found->kind != TOKEN_BAD)
        return parse_refuse(job, found->where, "%s", message);
    return parse_refuse(job, found->where, "%s%s", job->result ? "failed parsing operand. " : "",
                        found->problem);
}

bool parse_refuse_primary(parse *job)
{
    const token *found = &job->in->token;
    switch (found->kind) {
    case TOKEN_BIG_INTEGER:
        return parse_refuse_token(job, "literal value out of range for directive: it needs over 64 bits");
    case '\n':
        return parse_refuse_token(job, "unknown token in expression: the line ends where a value is wanted");
    case '\\':
        return parse_refuse_token(job, "unknown token in expression: no macro parameter has this name");
    case '#':
        return parse_refuse_token(job, "unknown token in expression: '#' starts a comment only at the start "
                                       "of a line; use ';' or '//'");
    case '$':
        return parse_refuse_token(job, "invalid token in expression: the current place is written '.'");
    case TOKEN_BAD:
        return parse_refuse_token(job, found->problem);
    default:
        if (job->result && (token_is_name(found) || found->kind == TOKEN_REGISTER))
            return parse_refuse(
                job, found->where,
                "failed parsing operand. %.*s cannot stand here: modifiers nest as in -|v0| and neg(abs(v0))",
                STR_ARG(token_text(found)));
        return parse_refuse(job, found->where,
                            "unknown token in expression: found '%.*s' where a value is wanted",
                            STR_ARG(token_text(found)));
    }
}

const expr *parse_refuse_depth(parse *job)
{
    parse_refuse(job, job->in->token.where, "expression is over the limit of %d nested operations on symbols",
                 EXPR_DEPTH_LIMIT);
    return NULL;
}

static int classify_in_expression(const reader *in, ASSEMBLY_STYPE *value)
{
    const token *next = &in->token;
    if (next->kind == TOKEN_INTEGER || next->kind == TOKEN_REAL) {
        value->integer = (int64_t)next->integer; /* as in llvm-mc, a real stands for its bits */
        return TOKEN_INTEGER;
    }
    value->text = next->text;
    if (!token_is_name(next))
        return next->kind == TOKEN_REGISTER ? TOKEN_BLANK : next->kind;
    expr_kind function;
    if (*reader_peek(in) != '(' || !expr_function_named(token_text(next), &function))
        return TOKEN_NAME;
    value->integer = function;
    return TOKEN_FUNCTION;
}

int assembly_lex(ASSEMBLY_STYPE *value, span *where, parse *job)
{
    reader *in = job->in;
    int goal = job->goal;
    if (goal) {
        job->goal = 0;
        return goal;
    }
    if (!job->has_lookahead)
        reader_advance(in);
    job->has_lookahead = false;
    *where = in->token.where;
    int kind = job->position == IN_EXPRESSION ? 0 : parse_classify_start(job, value);
    return kind ? kind : classify_in_expression(in, value);
}

bool parse_run(parse *job)
{
    enum { PARSED, REFUSED, STACK_EXHAUSTED };
    job->in->problem = NULL;
    job->has_lookahead = true;
    int status = assembly_parse(job);
    if (status == STACK_EXHAUSTED)
        return parse_refuse(job, job->in->token.where,
                            "expression is over the limit of %d open parentheses and operators",
                            PARSE_DEPTH_LIMIT);
    if (status == REFUSED)
        return job->in->problem ? false : parse_refuse_token(job, "failed parsing operand.");
    if (!job->has_lookahead)
        reader_advance(job->in);
    return true;
}

const expr *reader_fold(reader *in, const expr *tree)
{
    if (tree->is_constant)
        return tree->kind == EXPR_NUMBER ? tree : expr_number(in->scratch, tree->value);
    expr_value value;
    if (expr_evaluate(in->symbols, tree, &value) == EXPR_OK && expr_value_is_number(&value) &&
        !value.needs_layout)
        return expr_number(in->scratch, value.constant);
    return tree;
}

const expr *reader_expression(reader *in)
{
    int64_t value;
    if (shortcut_value(in, &value))
        return expr_number(in->scratch, value);
    parse job = { .in = in, .goal = TOKEN_WANT_EXPRESSION };
    return parse_run(&job) ? reader_fold(in, job.tree) : NULL;
}

static bool find_specifier(parse *job, str name, span where, relocation_type *type)
{
    for (*type = 0; *type < RELOCATION_TYPE_COUNT; ++*type) {
        const char *known = relocation_types[*type].specifier;
        if (known && str_equal_ignoring_case(name, str_of(known)))
            return true;
    }
    return parse_refuse(job, where, "invalid variant '%.*s': expected a relocation such as rel32@lo",
                        STR_ARG(name));
}

/* A constant is put in now, since the symbol may get another value later. */
static const expr *refer(parse *job, str name, relocation_type specifier)
{
    symbol *named = symbol_named(job->in->symbols, name);
    if (symbol_is_number(named) && !specifier)
        return expr_number(job->in->scratch, named->variable->value);
    return expr_symbol(job->in->scratch, named, specifier);
}

const expr *parse_name(parse *job, str name, span where)
{
    const symbol *known = symbol_find(job->in->symbols, name);
    job->last_name = name;
    if (known && symbol_is_number(known))
        return job->last_name_tree = expr_number(job->in->scratch, known->variable->value);

    const char *at = memchr(name.data, '@', name.size);
    if (!at)
        return job->last_name_tree = refer(job, name, R_AMDGPU_NONE);
    str suffix = str_between(at + 1, name.data + name.size);
    relocation_type specifier;
    if (!find_specifier(job, suffix, (span){ where.end - (location)suffix.size, where.end }, &specifier))
        return NULL;
    return refer(job, str_between(name.data, at), specifier);
}

const expr *parse_quoted_name(parse *job, str quoted)
{
    job->last_name = quoted;
    return job->last_name_tree = refer(job, without_quotes(quoted), R_AMDGPU_NONE);
}

const expr *parse_local_label(parse *job, str text, span where)
{
    const char *at = text.data;
    uint32_t number = take_decimal(&at);
    symbol *label = symbol_numbered(job->in->symbols, number, *at == 'b' ? NUMBERED_LAST : NUMBERED_NEXT);
    if (!label) {
        parse_refuse(job, where, "directional label undefined: no '%u:' comes before this line", number);
        return NULL;
    }
    if (!label->entry.section && label->where == NO_LOCATION)
        label->where = where.begin;
    return expr_symbol(job->in->scratch, label, R_AMDGPU_NONE);
}

const expr *parse_here(parse *job)
{
    return expr_symbol(job->in->scratch, job->in->label_here(job->in->context), R_AMDGPU_NONE);
}

/* Returns the number of symbols in the tree, which is a copy of its own. */
static size_t specify_symbols(expr *tree, relocation_type specifier)
{
    size_t count = tree->kind == EXPR_SYMBOL;
    if (count && !tree->specifier)
        tree->specifier = (uint8_t)specifier;
    for (size_t i = 0; i < tree->count; i++)
        count += specify_symbols((expr *)tree->operands[i], specifier);
    return count;
}

const expr *parse_specify(parse *job, const expr *tree, str name, span where)
{
    relocation_type specifier;
    if (!find_specifier(job, name, where, &specifier))
        return NULL;
    const expr *copy = expr_copy(job->in->scratch, tree);
    if (specify_symbols((expr *)copy, specifier))
        return copy;
    parse_refuse(job, where, "invalid modifier '%.*s' (no symbols present)", STR_ARG(name));
    return NULL;
}

void parse_add_argument(parse *job, const expr *tree)
{
    *vec_push(job->in->scratch, &job->arguments) = reader_fold(job->in, tree);
}

const expr *parse_function(parse *job, expr_kind kind, int64_t count, span where)
{
    const expr_operator *function = &expr_operators[kind];
    if (function->arity ? count != function->arity : count > UINT16_MAX) {
        parse_refuse(job, where, "%s takes %s%d arguments, but has %lld", function->text,
                     function->arity ? "" : "at most ", function->arity ? function->arity : UINT16_MAX,
                     (long long)count);
        return NULL;
    }
    job->arguments.count -= (size_t)count;
    return parse_checked(
        job, expr_call(job->in->scratch, kind, job->arguments.items + job->arguments.count, (size_t)count));
}

bool parse_unclosed_function(parse *job, expr_kind kind)
{
    return parse_refuse(job, job->in->token.where, "unexpected token in %s expression: expected ',' or ')'",
                        expr_operators[kind].text);
}
