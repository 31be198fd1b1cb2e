#include "syntax/shortcut.h"

#include "syntax/literal.h"

typedef struct {
    const symbol_table *symbols;
    const char *end;  /* of the last term */
    const char *next; /* after the blanks there */
} cursor;

static inline bool read_term(cursor *at, const char *start, uint64_t *value)
{
    const char *end = start;
    if (start[0] == '0' && start[1] == 'x') {
        *value = 0;
        for (end += 2; digit_value(*end) < 16; end++)
            *value = *value << 4 | digit_value(*end);
        if (end == start + 2 || end > start + 18)
            return false;
    } else if (digit_value(*start) < 10) {
        *value = take_decimal(&end);
        if (end > start + 9 || (*start == '0' && end > start + 1))
            return false;
    } else {
        while (is_name_character(*end))
            end++;
        bool is_plain = end > start && (*start != '.' || digit_value(start[1]) >= 10);
        const symbol *named = is_plain ? symbol_find(at->symbols, str_between(start, end)) : NULL;
        if (!named || !symbol_is_number(named))
            return false;
        *value = (uint64_t)named->variable->value;
    }
    at->end = end;
    at->next = skip_blanks(end);
    return !is_name_character(*end);
}

/* Goes on after a first term. */
static bool read_sum(cursor *at, uint64_t term, int64_t *value)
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
