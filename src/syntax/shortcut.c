#include "syntax/shortcut.h"

#include "syntax/literal.h"

const bool lone_punctuation[256] = { ['\n'] = true, [','] = true, [':'] = true, ['('] = true, [')'] = true,
                                     ['['] = true,  [']'] = true, ['+'] = true, ['-'] = true, ['*'] = true };

typedef struct {
    const symbol_table *symbols;
    const char *end;  /* of the last term */
    const char *next; /* after the blanks there */
} cursor;

/* These two return the end of what they read, or NULL. */
static inline const char *read_number(const char *start, uint64_t *value)
{
    const char *end = start;
    if (start[0] == '0' && start[1] == 'x') {
        uint64_t sum = 0;
        for (end += 2; digit_value(*end) < 16; end++)
            sum = sum << 4 | digit_value(*end);
        *value = sum;
        if (end == start + 2 || end > start + 18)
            return NULL;
    } else {
        *value = take_decimal(&end);
        if (end > start + 9 || (*start == '0' && end > start + 1))
            return NULL;
    }
    return is_name_character(*end) ? NULL : end;
}

static inline const char *read_name(const char *start)
{
    const char *end = start;
    while (is_name_character(*end))
        end++;
    bool is_plain =
        end > start && *start != '$' && (*start != '.' || (end > start + 1 && digit_value(start[1]) >= 10));
    return is_plain && *end != '@' && *end != '?' ? end : NULL;
}

static inline bool may_be_register(const char *at)
{
    return digit_value(at[1]) < 10 || at[1] == '[' || (at[0] == 'a' && at[1] == 'c') ||
           (at[0] == 't' && at[1] == 't');
}

void shortcut_token(reader *in)
{
    const char *start = in->next;
    bool is_number = digit_value(*start) < 10;
    const char *end = is_number                ? read_number(start, &in->token.integer)
                      : may_be_register(start) ? NULL
                                               : read_name(start);
    if (end)
        reader_take(in, is_number ? TOKEN_INTEGER : TOKEN_NAME, (size_t)(end - start));
    else
        reader_scan(in);
}

static inline bool read_term(cursor *at, const char *start, uint64_t *value)
{
    bool is_number = digit_value(*start) < 10;
    const char *end = is_number ? read_number(start, value) : read_name(start);
    if (!end)
        return false;
    if (!is_number) {
        const symbol *named = symbol_find(at->symbols, str_between(start, end));
        if (!named || !symbol_is_number(named))
            return false;
        *value = (uint64_t)named->variable->value;
    }
    at->end = end;
    at->next = skip_blanks(end);
    return true;
}

/* Goes on after a first term. */
static inline bool read_sum(cursor *at, uint64_t term, int64_t *value)
{
    uint64_t sum = 0, next;
    for (char sign; (sign = *at->next) == '+' || sign == '-' || sign == '*';) {
        if (!read_term(at, skip_blanks(at->next + 1), &next))
            return false;
        sum += sign == '*' ? 0 : term;
        term = sign == '*' ? term * next : sign == '-' ? -next : next;
    }
    *value = (int64_t)(sum + term);
    return true;
}

bool shortcut_value(reader *in, int64_t *value)
{
    cursor at = { in->symbols, in->next, reader_peek(in) };
    uint64_t first = in->token.integer;
    if (in->token.kind != TOKEN_INTEGER) {
        const symbol *named =
            in->token.kind == TOKEN_NAME ? symbol_find(in->symbols, token_text(&in->token)) : NULL;
        if (!named || !symbol_is_number(named))
            return false;
        first = (uint64_t)named->variable->value;
    }
    if (!read_sum(&at, first, value) || !ends_expression(at.next))
        return false;
    reader_resume(in, at.end);
    return true;
}

static bool read_index(cursor *at, uint32_t *index)
{
    uint64_t first;
    int64_t value;
    if (!read_term(at, skip_blanks(at->next + 1), &first) || !read_sum(at, first, &value))
        return false;
    *index = (uint32_t)value;
    return fits_unsigned(value, 16);
}

bool shortcut_range(reader *in, written_register *range)
{
    cursor at = { in->symbols, .next = reader_peek(in) };
    uint32_t first, last;
    if (!read_index(&at, &first))
        return false;
    last = first;
    if ((*at.next == ':' && !read_index(&at, &last)) || *at.next != ']' || last < first)
        return false;
    *range = (written_register){ file_by_initial(in->token.text[0]), first, last - first + 1 };
    reader_resume(in, at.next + 1);
    return true;
}
