/* The operand list of an instruction. */
#include "syntax/literal.h"
#include "syntax/parse.h"
#include "syntax/shortcut.h"

static bool special_register(str name, written_register *out)
{
    register_range range;
    if (!special_register_named(name, &range))
        return false;
    *out = (written_register){ FILE_SPECIAL, range.first, range.count };
    return true;
}

static int modifier_named(str name)
{
    static const struct {
        const char *name;
        int kind;
    } modifiers[] = { { "neg", TOKEN_NEG },
                      { "abs", TOKEN_ABS },
                      { "sext", TOKEN_SEXT },
                      { "lit", TOKEN_LIT },
                      { "lit64", TOKEN_LIT64 } };
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        if (str_is(name, modifiers[i].name))
            return modifiers[i].kind;
    }
    return 0;
}

/* "vmcnt (0)" is a call, but "count (1+2)" is two operands without a comma. */
static bool starts_call(const reader *in, str name)
{
    expr_kind function;
    if (expr_function_named(name, &function))
        return false;
    const symbol *known = *in->next == '(' ? NULL : symbol_find(in->symbols, name);
    return !known || !symbol_is_defined(known);
}

static int classify_name(parse *job, parse_position position, ASSEMBLY_STYPE *value)
{
    str name = token_text(&job->in->token);
    char next = *reader_peek(job->in);
    if (position == AT_OPERAND && next == '[' && is_register_file(name)) {
        value->reg = (written_register){ .file = file_by_initial(name.data[0]) };
        return TOKEN_REGISTER_FILE;
    }
    if (position == AT_OPERAND && special_register(name, &value->reg))
        return TOKEN_REGISTER;
    if (next != '(')
        return 0;
    int modifier = position == AT_OPERAND ? modifier_named(name) : 0;
    if (modifier) {
        job->position = AT_MODIFIER;
        return modifier;
    }
    value->text = name.data;
    return starts_call(job->in, name) ? TOKEN_CALL : 0;
}

/* A backward range gets its error from the rule for v[first:last], so it is scanned again piece by piece. */
static int split_range(reader *in, ASSEMBLY_STYPE *value)
{
    in->next -= token_text(&in->token).size - strcspn(in->token.text, "[");
    value->reg = in->token.reg;
    return TOKEN_REGISTER_FILE;
}

int parse_classify_start(parse *job, ASSEMBLY_STYPE *value)
{
    const token *next = &job->in->token;
    parse_position position = job->position;
    job->position = position == AT_MODIFIER ? AT_OPERAND : IN_EXPRESSION;
    if (next->kind == TOKEN_NAME)
        return classify_name(job, position, value);
    if (position != AT_OPERAND)
        return next->kind == '[' ? TOKEN_OPEN_VALUES : 0;
    switch (next->kind) {
    case TOKEN_REGISTER:
        value->reg = next->reg;
        return next->reg.count ? TOKEN_REGISTER : split_range(job->in, value);
    case TOKEN_HALF_REGISTER:
        value->reg = next->reg;
        return TOKEN_HALF_REGISTER;
    case TOKEN_REAL:
        value->real = next->real;
        return TOKEN_REAL;
    case '-':
        job->position = *reader_peek(job->in) == '-' ? IN_EXPRESSION : AT_OPERAND;
        return '-';
    case '[':
    case '|':
        job->position = AT_OPERAND;
        return next->kind == '[' ? TOKEN_OPEN_REGISTERS : next->kind;
    default:
        return 0;
    }
}

void parse_set_register(parse *job, written_register reg, span where)
{
    job->result->kind = OPERAND_REGISTER;
    job->result->reg = reg;
    job->result->core = where.begin;
}

void parse_set_real(parse *job, double real, span where)
{
    job->result->kind = OPERAND_FLOAT;
    job->result->real = real;
    job->result->core = where.begin;
}

void parse_set_expression(parse *job, operand *out, const expr *tree, span where)
{
    bool is_name = tree == job->last_name_tree && job->last_name.size == where.end - where.begin;
    bool is_quoted = is_name && job->last_name.data[0] == '"';
    out->core = where.begin;
    if (is_name)
        out->name = is_quoted ? without_quotes(job->last_name) : job->last_name;
    else if (tree->kind == EXPR_SYMBOL)
        out->name = tree->symbol->entry.name;
    if (!tree->is_constant)
        tree = reader_fold(job->in, tree);
    if (tree->is_constant) {
        out->kind = OPERAND_INTEGER;
        out->integer = tree->value;
    } else if (is_quoted && out != job->result) {
        out->kind = OPERAND_STRING;
    } else {
        out->kind = OPERAND_SYMBOLIC;
        out->symbolic = tree;
    }
}

bool parse_modify(parse *job, operand_modifier modifier)
{
    operand *inner = job->result;
    span core = { inner->core, inner->core };
    if (inner->kind == OPERAND_SYMBOLIC)
        return parse_refuse(job, core,
                            "expected an absolute expression: a modifier needs a value that is known here");
    if (inner->kind == OPERAND_REGISTER && modifier & (WITH_LIT | WITH_LIT64))
        return parse_refuse(job, core, "expected immediate with lit modifier");
    if (inner->modifiers & modifier)
        return parse_refuse(job, (span){ core.begin - 1, core.end }, "expected register or immediate");
    inner->modifiers |= modifier;
    return true;
}

bool parse_index(parse *job, const expr *tree, span where, int64_t *index)
{
    if (!tree->is_constant)
        tree = reader_fold(job->in, tree);
    if (!tree->is_constant)
        return parse_refuse(job, where, "expected absolute expression: %s",
                            expr_explain(job->in->scratch, job->in->symbols, tree));
    *index = tree->value;
    return (*index >= 0 && *index < UINT32_MAX) ||
           parse_refuse(job, where, "invalid register index: it comes to %lld", (long long)*index);
}

bool parse_range(parse *job, written_register file, int64_t first, int64_t last, span where,
                 written_register *out)
{
    *out = (written_register){ file.file, (uint32_t)first, (uint32_t)(last - first + 1) };
    return first <= last ||
           parse_refuse(job, where,
                        "first register index should not exceed second index: the range runs "
                        "from %lld down to %lld",
                        (long long)first, (long long)last);
}

bool parse_join_registers(parse *job, written_register *list, written_register next, span where)
{
    if (next.count > 1 && next.file != FILE_SPECIAL)
        return parse_refuse(job, where, "expected a single 32-bit register");
    if (!list)
        return true;
    if (next.file != list->file)
        return parse_refuse(job, where, "registers in a list must be of the same kind");
    bool follows = next.first == list->first + list->count;
    bool completes_pair = list->count == 1 && next.count == 1 && list->first % 2 == 0 &&
                          reg_is_scalar(list->first) && list->first != REG_M0;
    if (next.file == FILE_SPECIAL && !(follows && completes_pair))
        return parse_refuse(job, where, "register does not fit in the list");
    list->count++;
    return follows || parse_refuse(job, where, "registers in a list must have consecutive indices");
}

void parse_add_item(parse *job, str key, const expr *tree, span where)
{
    if (job->items.count)
        vec_last(&job->items)->separator = ',';
    operand *item = vec_push(job->in->scratch, &job->items);
    *item = (operand){ .where = where, .key = key };
    if (key.size)
        item->where.begin = reader_location(job->in, key.data);
    parse_set_expression(job, item, tree, where);
}

void parse_finish_list(parse *job, operand_kind kind, str name, span where)
{
    operand *out = job->result;
    out->kind = (uint8_t)kind;
    out->name = name;
    out->core = where.begin;
    out->list.items = job->items.items;
    out->list.count = (uint32_t)job->items.count;
}

const char *parse_unclosed_call(const parse *job, str name)
{
    if (str_is(name, "gpr_idx") || (str_is(name, "hwreg") && job->items.count == 1))
        return "expected a comma or a closing parenthesis";
    if ((str_is(name, "swizzle") && job->items.count == 1) ||
        (str_is(name, "hwreg") && job->items.count == 2))
        return "expected a comma";
    return "expected a closing parenthesis";
}

/* A flag such as glc, or a label. */
static bool read_lone_name(reader *in, operand *out, str name)
{
    if (!ends_expression(reader_peek(in)) || memchr(name.data, '@', name.size))
        return false;
    symbol *named = symbol_named(in->symbols, name);
    if (named->variable)
        return false;
    out->kind = OPERAND_SYMBOLIC;
    out->name = name;
    out->symbolic = expr_symbol(in->scratch, named, R_AMDGPU_NONE);
    reader_advance(in);
    return true;
}

/* Most operands need no parser. */
static inline bool read_by_shortcut(reader *in, operand *out)
{
    int kind = in->token.kind;
    str text = token_text(&in->token);
    out->core = in->token.where.begin;
    out->kind = OPERAND_REGISTER;
    if (kind == TOKEN_REGISTER && !out->key.size && in->token.reg.count) {
        out->reg = in->token.reg;
        reader_advance(in);
        return true;
    }
    if (kind == TOKEN_NAME && !out->key.size) {
        if (*in->next == '[' && is_register_file(text))
            return shortcut_range(in, &out->reg);
        if (special_register(text, &out->reg)) {
            reader_advance(in);
            return true;
        }
    }
    if (!shortcut_value(in, &out->integer))
        return kind == TOKEN_NAME && read_lone_name(in, out, text);
    out->kind = OPERAND_INTEGER;
    if (kind == TOKEN_NAME && in->previous_end == out->core + text.size)
        out->name = text;
    return true;
}

static bool read_with_grammar(reader *in, operand *out)
{
    parse job = { .in = in,
                  .goal = out->key.size ? TOKEN_WANT_VALUE : TOKEN_WANT_OPERAND,
                  .position = out->key.size ? AT_VALUE : AT_OPERAND,
                  .result = out };
    if (!out->key.size && in->token.kind == '-' && *reader_peek(in) == '-')
        out->modifiers = WITH_TWO_MINUSES;
    return parse_run(&job);
}

void reader_operands(reader *in)
{
    in->operands.count = 0;
    while (in->token.kind != '\n') {
        operand *out = vec_push(in->symbols->memory, &in->operands);
        *out = (operand){ .where = in->token.where };
        if (in->token.kind == TOKEN_NAME && *reader_peek(in) == ':') {
            out->key = token_text(&in->token);
            reader_resume(in, reader_peek(in) + 1);
        }
        if (!read_by_shortcut(in, out) && !read_with_grammar(in, out)) {
            out->kind = OPERAND_ERROR;
            out->name = str_of(in->problem);
            out->core = in->problem_at.begin;
            out->where.end = in->problem_at.end;
            return;
        }
        out->where.end = in->previous_end;
        if (in->token.kind == ',' || (in->token.kind == '&' && out->kind == OPERAND_CALL)) {
            out->separator = (char)in->token.kind;
            reader_advance(in);
        }
    }
}
