/* A fast path must give what the scanner gives. */
#include "syntax/reader.h"

#include <stdarg.h>

#include <cmocka.h>

enum { LONGEST_TEXT = 4 };

static void compare_first_token(reader *in, source_set *sources, str text)
{
    const char *problem;
    const source *input = source_add_copy(sources, "text", text, &problem);
    reader_open(in, input, 0);
    reader_scan(in);
    token scanned = in->token;
    reader_open(in, input, 0);
    reader_advance(in);
    if (in->token.kind != scanned.kind || in->token.where.end != scanned.where.end ||
        (scanned.kind == TOKEN_INTEGER && in->token.integer != scanned.integer))
        fail_msg("the first tokens of '%.*s' differ", STR_ARG(text));
}

static void compare_tokens(void *memory)
{
    static const char *const pieces[] = { "v", "s", "acc", "ttmp", "b", "e",  "l",        "x",       "_",
                                          ".", "$", "@",   "?",    "0", "1",  "9",        "[",       "]",
                                          ":", "-", "*",   "/",    "(", "0x", "99999999", "ffffffff" };
    source_set sources = { .memory = memory };
    symbol_table symbols = { .memory = memory };
    reader in = { .scratch = memory, .symbols = &symbols };
    buffer text = { .memory = memory };
    size_t count = 1;
    for (size_t size = 1; size <= LONGEST_TEXT; size++) {
        count *= COUNT_OF(pieces);
        for (size_t choice = 0; choice < count; choice++) {
            text.size = 0;
            for (size_t i = 0, rest = choice; i < size; i++, rest /= COUNT_OF(pieces))
                buffer_add_text(&text, pieces[rest % COUNT_OF(pieces)]);
            compare_first_token(&in, &sources, buffer_str(&text));
        }
    }
}

static void tokens_are_the_scanners(void **state)
{
    (void)state;
    arena *memory = arena_create();
    assert_true(arena_run(memory, compare_tokens, memory));
    arena_destroy(memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(tokens_are_the_scanners) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
