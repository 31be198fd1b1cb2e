/* Passing over text without making tokens of it: comments, macro bodies and false conditionals. */
#include "syntax/reader.h"

enum { KNOWN_BLOCK_COUNT = 251 };

struct known_block {
    const char *start, *last_line;
};

static char *line_end(const reader *in, char *from)
{
    return memchr(from, '\n', (size_t)(in->end - from));
}

int reader_skip_comment(reader *in)
{
    in->next = line_end(in, in->next) + 1;
    return '\n';
}

int reader_skip_block_comment(reader *in)
{
    char *close = memmem(in->next, (size_t)(in->end - in->next), "*/", 2);
    in->next = close ? close + 2 : in->end - 1;
    return close ? TOKEN_BLANK : token_refuse(&in->token, "unterminated comment");
}

static bool may_open_comment(const char *from, const char *end)
{
    for (const char *star = from; (star = memchr(star, '*', (size_t)(end - star))); star++) {
        if (star > from && star[-1] == '/')
            return true;
    }
    return false;
}

void reader_skip_statement(reader *in)
{
    if (in->token.kind == '\n')
        return;
    char *end = line_end(in, in->next);
    if (!may_open_comment(in->next, end))
        in->next = end;
    do
        reader_advance(in);
    while (in->token.kind != '\n');
}

const char *reader_start_block(reader *in)
{
    const char *start = in->next;
    const struct known_block *known =
        in->known_blocks ? &in->known_blocks[(uintptr_t)start % KNOWN_BLOCK_COUNT] : NULL;
    if (known && known->start == start && known->last_line < in->end)
        in->next += known->last_line - start;
    return start;
}

void reader_remember_block(reader *in, const char *start)
{
    if (!in->known_blocks)
        in->known_blocks = arena_array(in->symbols->memory, struct known_block, KNOWN_BLOCK_COUNT);
    in->known_blocks[(uintptr_t)start % KNOWN_BLOCK_COUNT] = (struct known_block){ start, in->line };
}

bool reader_find_directive(reader *in)
{
    while (!reader_is_exhausted(in)) {
        in->line = in->next;
        reader_skip_indentation(in);
        char first = *reader_peek(in);
        char *end = first == '.' ? NULL : line_end(in, in->next);
        if (end && (first == '#' || !may_open_comment(in->next, end))) {
            in->empty_lines += first == '\n';
            in->next = end + 1;
            continue;
        }
        reader_advance(in);
        if (in->token.kind == TOKEN_NAME && in->token.text[0] == '.')
            return true;
        reader_skip_statement(in);
    }
    return false;
}
