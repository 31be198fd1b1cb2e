#include "inline/statement.h"

#include "support/radix.h"

enum { QUALIFIER_LIMIT = 4, OPERAND_LIMIT = 1024 };

/* register float x asm("v4"); */
typedef struct {
    str name;
    register_range registers;
    long depth; /* of the braces around it */
} register_variable;

typedef struct {
    preprocessor *pp;
    c_token token; /* the one being looked at */
    asm_statement statement;
    c_token_list expression;
    VEC(register_variable) variables; /* those in scope */
} parser;

void placed_text_add(placed_text *out, str text, byte_origin origin)
{
    buffer_add(&out->bytes, text);
    vec_reserve(out->bytes.memory, &out->origins, text.size);
    for (size_t i = 0; i < text.size; i++)
        out->origins.items[out->origins.count++] = origin;
}

const char *find_unknown(str text)
{
    return text.size ? memmem(text.data, text.size, UNKNOWN_NUMBER, strlen(UNKNOWN_NUMBER)) : NULL;
}

str without_unknown_prefixes(arena *memory, str text)
{
    buffer out = { .memory = memory };
    for (const char *at; (at = find_unknown(text));) {
        buffer_add(&out, str_between(text.data, at));
        text = str_between(at + strlen(UNKNOWN_NUMBER), text.data + text.size);
    }
    if (!out.size)
        return text;
    buffer_add(&out, text);
    return buffer_str(&out);
}

/* Reads what follows a backslash. The closing quote ends every escape. Returns false for a line splice. */
static bool read_escape(const char **at, char *byte)
{
    static const char letters[] = "ntrabfve", meanings[] = "\n\t\r\a\b\f\v\033";
    const char *c = *at, *after_blanks = c + strspn(c, " \t"), *letter = strchr(letters, *c);
    if (*after_blanks == '\n') {
        *at = after_blanks + 1;
        return false;
    }
    bool is_hex = *c == 'x';
    if (is_hex || digit_value(*c) < 8) {
        unsigned value = 0, base = is_hex ? 16 : 8;
        for (c += is_hex; digit_value(*c) < base && (is_hex || c < *at + 3); c++)
            value = value * base + digit_value(*c);
        *byte = (char)value;
    } else {
        *byte = letter ? meanings[letter - letters] : *c;
        c++;
    }
    *at = c;
    return true;
}

static str literal_content(const c_token *token)
{
    str rest = token->text;
    str_split(&rest, '"');
    size_t closer_size = token->kind == C_RAW_STRING ? str_split(&rest, '(').size + 2 : 1;
    return (str){ rest.data, rest.size - MIN(closer_size, rest.size) };
}

/* `origins` may be NULL. */
static void decode_literal(const c_token *token, buffer *bytes, placed_text *origins)
{
    str content = literal_content(token);
    const char *start = token->text.data + token->is_made;
    for (const char *c = content.data; c < content.data + content.size;) {
        location where = MIN(token->where.begin + (location)(c - start), token->where.end - 1);
        char byte = *c++;
        if (byte == '\\' && token->kind == C_STRING && !read_escape(&c, &byte))
            continue;
        /* To an assembler, a carriage return ends the line. */
        buffer_add_char(bytes, byte == '\r' ? '\n' : byte);
        if (origins)
            *vec_push(bytes->memory, &origins->origins) = (byte_origin){ where, token->call_site };
    }
}

static void advance(parser *in)
{
    in->token = preprocessor_next(in->pp);
}

static bool accept(parser *in, char punctuation)
{
    bool is_there = c_token_is(&in->token, punctuation);
    if (is_there)
        advance(in);
    return is_there;
}

static bool at_end(const parser *in)
{
    return in->token.kind == C_END || c_token_is(&in->token, ')') || c_token_is(&in->token, ';');
}

static bool at_end_of_section(const parser *in)
{
    return at_end(in) || c_token_is(&in->token, ':');
}

/* Reads up to and past the closing parenthesis. */
static void read_expression(parser *in)
{
    in->expression.count = 0;
    for (size_t depth = 0; in->token.kind != C_END && (depth || !c_token_is(&in->token, ')')); advance(in)) {
        depth = depth + c_token_is(&in->token, '(') - c_token_is(&in->token, ')');
        *vec_push(in->pp->memory, &in->expression) = in->token;
    }
    accept(in, ')');
}

/* Passes over a token that does not belong here, and keeps the first such as the statement's problem. */
static void skip_unreadable(parser *in, const char *part)
{
    asm_statement *statement = &in->statement;
    str rest = { in->token.text.data, MIN(in->token.text.size, 80) }, text = str_split(&rest, '\n');
    bool is_name = in->token.kind == C_NAME;
    text = without_unknown_prefixes(in->pp->memory, text);
    if (!statement->problem) {
        statement->lacks_macro = is_name && !statement->is_in_unused_macro;
        if (statement->lacks_macro)
            statement->problem = arena_printf(
                in->pp->memory, "%.*s in its %s is not defined here; use -I or -D", STR_ARG(text), part);
        else if (is_name)
            statement->problem = arena_printf(in->pp->memory,
                                              "it is in a macro that this file does not call, "
                                              "and %.*s in its %s is not known",
                                              STR_ARG(text), part);
        else
            statement->problem =
                arena_printf(in->pp->memory, "its %s cannot be read at '%.*s'", part, STR_ARG(text));
    }
    if (accept(in, '('))
        read_expression(in);
    else
        advance(in);
}

static void read_text(parser *in)
{
    asm_statement *statement = &in->statement;
    while (!at_end_of_section(in)) {
        if (c_token_is_string(&in->token)) {
            statement->has_raw_text |= in->token.kind == C_RAW_STRING || in->token.is_made;
            decode_literal(&in->token, &statement->text.bytes, &statement->text);
            advance(in);
        } else {
            /* Makes a comment of the rest of the line, so that it is not taken for a mnemonic. */
            placed_text_add(&statement->text, STR(";"), (byte_origin){ in->token.where.begin });
            skip_unreadable(in, "text");
        }
    }
    statement->has_holes = statement->is_in_unused_macro && find_unknown(buffer_str(&statement->text.bytes));
}

static str read_literals(parser *in)
{
    c_token first = in->token;
    advance(in);
    str content = literal_content(&first);
    if (!c_token_is_string(&in->token) && !memchr(content.data, '\\', content.size))
        return content;
    buffer joined = { .memory = in->pp->memory };
    decode_literal(&first, &joined, NULL);
    for (; c_token_is_string(&in->token); advance(in))
        decode_literal(&in->token, &joined, NULL);
    return buffer_str(&joined);
}

static void bind_variable(const parser *in, constraint *rule)
{
    for (size_t i = in->variables.count; in->expression.count == 1 && i-- > 0;) {
        if (str_equal(in->variables.items[i].name, in->expression.items->text)) {
            rule->kind = CONSTRAINT_PINNED;
            rule->pinned = in->variables.items[i].registers;
            return;
        }
    }
}

/* Of "x" and "static_cast<int>(x)", the x. */
static str variable_in(const c_token_list *expression)
{
    const c_token *tokens = expression->items;
    size_t count = expression->count;
    if (count > 4 && str_ends_with(tokens->text, STR("_cast")) && c_token_is(&tokens[count - 4], '>') &&
        c_token_is(&tokens[count - 3], '('))
        return tokens[count - 2].text;
    return count == 1 && tokens->kind == C_NAME ? tokens->text : STR("");
}

static bool read_operand(parser *in, bool is_output)
{
    asm_operand operand = { .is_output = is_output };
    if (accept(in, '[')) {
        operand.name = in->token.text;
        advance(in);
        accept(in, ']');
    }
    if (!c_token_is_string(&in->token))
        return false;
    operand.constraint_token = in->token;
    operand.constraint_text = read_literals(in);
    operand.constraint = constraint_parse(operand.constraint_text);
    if (!accept(in, '('))
        return false;
    read_expression(in);
    operand.variable = variable_in(&in->expression);
    if (operand.constraint.kind == CONSTRAINT_REGISTER)
        bind_variable(in, &operand.constraint);
    if (operand.constraint.kind == CONSTRAINT_IMMEDIATE)
        operand.value = c_evaluate_relative(in->pp->memory, in->expression.items, in->expression.count);
    *vec_push(in->pp->memory, &in->statement.operands) = operand;
    return true;
}

static void read_operands(parser *in, bool are_outputs)
{
    while (!at_end_of_section(in))
        if (!accept(in, ',') && !read_operand(in, are_outputs))
            skip_unreadable(in, "operands");
}

static void read_clobbers(parser *in)
{
    while (!at_end_of_section(in)) {
        if (c_token_is_string(&in->token)) {
            str name = read_literals(in);
            *vec_push(in->pp->memory, &in->statement.clobbers) = name;
        } else if (!accept(in, ',')) {
            skip_unreadable(in, "clobbers");
        }
    }
}

static void read_labels(parser *in)
{
    for (; !at_end(in); advance(in))
        if (in->token.kind == C_NAME)
            *vec_push(in->pp->memory, &in->statement.labels) = in->token.text;
}

static void read_sections(parser *in)
{
    asm_statement *statement = &in->statement;
    read_text(in);
    statement->is_extended = accept(in, ':');
    read_operands(in, true);
    statement->output_count = statement->operands.count;
    if (accept(in, ':'))
        read_operands(in, false);
    bool was_read = !statement->problem && !in->pp->missing_file;
    if (accept(in, ':'))
        read_clobbers(in);
    statement->lacks_only_clobbers = was_read && (statement->problem || in->pp->missing_file);
    if (accept(in, ':'))
        read_labels(in);

    bool is_too_long = statement->operands.count + statement->labels.count > OPERAND_LIMIT;
    statement->lacks_only_clobbers &= !is_too_long;
    if (in->pp->missing_file)
        statement->problem = arena_printf(in->pp->memory, "it includes %s, which cannot be read; use -I",
                                          in->pp->missing_file);
    else if (is_too_long)
        statement->problem =
            arena_printf(in->pp->memory, "it has more operands than the limit of %d", OPERAND_LIMIT);
    else if (!statement->problem && !c_token_is(&in->token, ')'))
        statement->problem = "its closing parenthesis is missing";
}

/* Returns false if no parenthesis follows the keyword and its qualifiers. */
static bool read_statement(parser *in)
{
    preprocessor *pp = in->pp;
    asm_statement *statement = &in->statement;
    size_t choices = pp->choice_count;
    statement->names_target = pp->guard.names_target;
    statement->is_doubtful = pp->guard.is_doubtful || statement->is_in_unused_macro;
    pp->missing_file = NULL;
    advance(in);
    /* A name that the file does not define may stand for volatile. */
    for (size_t i = 0; i < QUALIFIER_LIMIT && in->token.kind == C_NAME; i++, advance(in))
        statement->is_volatile |= !str_is(in->token.text, "inline") && !str_is(in->token.text, "__inline__");
    if (!accept(in, '(')) {
        preprocessor_put_back(pp, in->token);
        return false;
    }
    read_sections(in);
    statement->end = in->token.where.end;
    statement->had_choice = pp->choice_count > choices || statement->keyword.is_doubtful;
    statement->is_doubtful |= statement->had_choice;
    return true;
}

static void notice_variable(parser *in, str name, long depth)
{
    register_range registers;
    if (in->statement.is_extended || in->variables.count == REG_LIMIT ||
        !registers_named(buffer_str(&in->statement.text.bytes), &registers))
        return;
    in->pp->has_register_variables = true;
    *vec_push(in->pp->memory, &in->variables) = (register_variable){ name, registers, depth };
}

static void read_all(parser *in, bool is_in_unused_macro, statement_list *out)
{
    preprocessor *pp = in->pp;
    long depth = 0;
    for (c_token token, previous = { 0 }; (token = preprocessor_next(pp)).kind != C_END; previous = token) {
        depth += c_token_is(&token, '{') - c_token_is(&token, '}');
        while (in->variables.count && vec_last(&in->variables)->depth > depth)
            in->variables.count--;
        if (token.kind != C_ASM)
            continue;
        in->statement = (asm_statement){ .keyword = token,
                                         .text.bytes.memory = pp->memory,
                                         .is_in_unused_macro = is_in_unused_macro };
        pp->in_statement = true;
        if (read_statement(in) &&
            preprocessor_spend(pp, token.call_site ? sizeof in->statement : 0, token.where)) {
            *vec_push(pp->memory, out) = in->statement;
            notice_variable(in, previous.text, depth);
        }
        pp->in_statement = false;
    }
}

statement_list statements_read(preprocessor *pp)
{
    statement_list statements = { 0 };
    parser in = { pp };
    preprocessor_start(pp);
    read_all(&in, false, &statements);
    vec_for_each (macro, &pp->asm_macros) {
        if ((*macro)->was_expanded)
            continue;
        preprocessor_enter_macro(pp, *macro, UNKNOWN_NUMBER);
        read_all(&in, true, &statements);
        preprocessor_leave(pp);
    }
    return statements;
}
