/* What directives share: errors, reading arguments and blocks, and writing to the listing. */
#include "asm/assembler.h"

#include "syntax/literal.h"

bool fail(assembler *as, const char *id, span where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diag_report(as->sink, MFMA_ERROR, id, where, arena_vprintf(as->sink->memory, format, arguments));
    va_end(arguments);
    return false;
}

bool halt(assembler *as, span where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diag_report(as->sink, MFMA_ERROR, "limit", where, arena_vprintf(as->sink->memory, format, arguments));
    va_end(arguments);
    as->has_halted = true;
    return false;
}

bool fail_at_token(assembler *as, const char *message)
{
    const token *found = &as->in.token;
    return fail(as, "directive-syntax", found->where, "%s",
                found->kind == TOKEN_BAD ? found->problem : message);
}

bool accept_name(assembler *as, str *name)
{
    if (!token_is_name(&as->in.token) && !at_string(as))
        return false;
    *name = at_string(as) ? without_quotes(token_text(&as->in.token)) : token_text(&as->in.token);
    reader_advance(&as->in);
    return true;
}

bool expect_name(assembler *as, str *name)
{
    return accept_name(as, name) || fail_at_token(as, "expected identifier");
}

bool expect_comma(assembler *as)
{
    return accept_char(as, ',') || fail_at_token(as, "expected comma");
}

bool expect_end(assembler *as)
{
    return at_end(as) || fail_at_token(as, "expected newline");
}

bool read_string(assembler *as, str *text)
{
    if (!at_string(as))
        return fail_at_token(as, "expected string");
    as->text.size = 0;
    const char *problem = literal_unescape(token_text(&as->in.token), &as->text);
    if (problem)
        return fail_at_token(as, problem);
    *text = buffer_str(&as->text);
    reader_advance(&as->in);
    return true;
}

bool read_passing_expression(assembler *as, const expr **tree)
{
    *tree = reader_expression(&as->in);
    return *tree || fail(as, "expression-syntax", as->in.problem_at, "%s", as->in.problem);
}

bool read_expression(assembler *as, const expr **tree)
{
    if (!read_passing_expression(as, tree))
        return false;
    *tree = expr_copy(as->memory, *tree);
    return true;
}

bool read_absolute(assembler *as, int64_t *value)
{
    location begin = token_span(as).begin;
    const expr *tree;
    return read_passing_expression(as, &tree) &&
           (expr_absolute(&as->symbols, tree, value) ||
            fail(as, "expression-value", span_since(as, begin), "expected absolute expression: %s",
                 expr_explain(as->in.scratch, &as->symbols, tree)));
}

str read_rest(assembler *as)
{
    const char *begin = as->in.token.text;
    while (!at_end(as))
        reader_advance(&as->in);
    return str_between(begin, as->in.token.text);
}

bool read_each(assembler *as, bool (*read_one)(assembler *as, int variant), int variant)
{
    if (at_end(as))
        return true;
    do {
        if (!read_one(as, variant))
            return false;
    } while (accept_char(as, ','));
    return at_end(as) || fail_at_token(as, "unexpected token: expected a comma or the end of the line");
}

bool next_line(assembler *as)
{
    do {
        reader_skip_statement(&as->in);
        if (reader_is_exhausted(&as->in))
            return false;
        reader_advance(&as->in);
    } while (at_end(as) || as->in.token.kind == '#');
    return true;
}

/* Where a comment starts in a line, or its size. A line that starts with '#' is a comment. */
static size_t comment_start(str line)
{
    if (str_starts_with(str_trim(line), STR("#")))
        return 0;
    bool is_quoted = false;
    for (size_t i = 0; i < line.size; i++) {
        char c = line.data[i];
        if (!is_quoted && (c == ';' || (c == '/' && line.data[i + 1] == '/')))
            return i;
        is_quoted ^= c == '"';
        i += is_quoted && c == '\\';
    }
    return line.size;
}

/* Returns the end of the last line that it looked at. */
static char *blank_comments_of_line(char *line, char *end)
{
    char *first = line + (skip_blanks(line) - line);
    char *close =
        first[0] == '/' && first[1] == '*' ? memmem(first + 2, (size_t)(end - first - 2), "*/", 2) : NULL;
    for (; close && line < close + 2; line++)
        *line = *line == '\n' ? '\n' : ' ';
    char *line_end = memchr(line, '\n', (size_t)(end - line));
    char *comment = line + comment_start(str_between(line, line_end));
    memset(comment, ' ', (size_t)(line_end - comment));
    return line_end;
}

static void blank_comments(char *text, size_t size)
{
    /* Most lines have none of the characters that can start one. */
    for (char *end = text + size, *line; (line = text + strcspn(text, ";/#")) < end;) {
        while (line > text && line[-1] != '\n')
            line--;
        text = blank_comments_of_line(line, end) + 1;
    }
}

bool read_raw_block(assembler *as, const char *terminator, str *text, location *begin)
{
    reader *in = &as->in;
    reader_skip_statement(in);
    const char *start = in->next;
    for (;; reader_skip_statement(in)) {
        if (!reader_find_directive(in)) {
            in->token.where = (span){ reader_location(in, in->end - 1), reader_location(in, in->end - 1) };
            return false;
        }
        if (str_is(token_text(&in->token), terminator))
            break;
    }
    as->text.size = 0;
    buffer_add(&as->text, str_between(start, in->line));
    buffer_terminate(&as->text);
    blank_comments(as->text.data, as->text.size);
    *text = buffer_str(&as->text);
    *begin = reader_location(in, start);
    reader_advance(in);
    return true;
}

void list(assembler *as, const char *format, ...)
{
    if (!as->listing)
        return;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(as->listing, format, arguments);
    va_end(arguments);
}

void list_name(assembler *as, const char *before, str name, const char *after)
{
    if (!as->listing)
        return;
    buffer_add_text(as->listing, before);
    symbol_print_name(as->listing, name);
    buffer_add_text(as->listing, after);
}

void list_expression(assembler *as, const char *before, const expr *tree, const char *after)
{
    if (!as->listing)
        return;
    buffer_add_text(as->listing, before);
    expr_print(as->listing, tree);
    buffer_add_text(as->listing, after);
}

bool list_empty_line(assembler *as)
{
    bool is_listed = as->listing && at_end(as) && as->in.token.text[0] == '\n';
    if (is_listed)
        buffer_add_char(as->listing, '\n');
    return is_listed;
}
