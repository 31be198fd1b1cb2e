#include "report/report.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

typedef struct {
    char text[4096];
    size_t size, writes;
} page;

static bool write_page(void *context, const char *bytes, size_t size)
{
    page *out = context;
    out->writes++;
    if (out->size + size >= sizeof out->text)
        return false;
    memcpy(out->text + out->size, bytes, size);
    out->size += size;
    return true;
}

static page render(mfma_diagnostic item)
{
    page out = { 0 };
    assert_true(mfma_report_text(&item, 1, &(mfma_text_style){ "tool" }, (mfma_writer){ write_page, &out }));
    return out;
}

static void assert_place(mfma_place place, const char *expected)
{
    page out = render((mfma_diagnostic){ MFMA_ERROR, "id", "bad", place });
    assert_string_equal(out.text, expected);
}

static void each_kind_of_place(void **state)
{
    (void)state;
    assert_place((mfma_place){ 0 }, "tool: error: bad [id]\n");
    assert_place((mfma_place){ "k.s" }, "k.s: error: bad [id]\n");
    assert_place((mfma_place){ "-", 2, 3, 5, "a bc" }, "<stdin>:2:3: error: bad [id]\na bc\n  ^\n");
    assert_place((mfma_place){ "k.co", .text = "s_nop 0", .symbol = "k", .offset = 28 },
                 "k.co:k+0x1c: error: bad [id]\ns_nop 0\n");
}

/* The first is what llvm-mc 22 prints for that line. */
static void the_caret_stays_under_its_character(void **state)
{
    (void)state;
    assert_place((mfma_place){ "k.s", 1, 8, 9, "\ts_nop\tv0" },
                 "k.s:1:8: error: bad [id]\n        s_nop   v0\n                ^\n");
    assert_place((mfma_place){ "k.s", 1, 5, 6, "\xc3\xa9\xe9 x" },
                 "k.s:1:5: error: bad [id]\n\xc3\xa9<E9> x\n      ^\n");
    assert_place((mfma_place){ "k.s", 1, 9, 9, "ab" }, "k.s:1:9: error: bad [id]\nab\n  ^\n");
}

static void only_well_formed_characters_reach_a_terminal(void **state)
{
    (void)state;
    assert_place((mfma_place){ "\033[2J\r\n\x7f\xc2\x9b" }, "<1B>[2J<0D><0A><7F><C2><9B>: error: bad [id]\n");
    /* Too long a form, a surrogate, beyond U+10FFFF, and cut short. */
    assert_place((mfma_place){ "\xc0\x80 \xed\xa0\x80 \xf4\x90\x80\x80 \xf0\x9f\x98\x80 \xe2\x82" },
                 "<C0><80> <ED><A0><80> <F4><90><80><80> \xf0\x9f\x98\x80 <E2><82>: error: bad [id]\n");
}

static void a_long_line_is_cut_around_the_caret(void **state)
{
    (void)state;
    static char line[100000];
    memset(line, '-', sizeof line - 1);
    line[50000] = 'X';
    page out = render((mfma_diagnostic){ MFMA_ERROR, "id", "bad", { "k.s", 1, 50001, 50002, line } });
    const char *shown = strchr(out.text, '\n') + 1, *under = strchr(shown, '\n') + 1;
    assert_int_equal(strchr(shown, 'X') - shown, strchr(under, '^') - under);
    assert_memory_equal(shown, "...-", 4);
    assert_memory_equal(under - 5, "-...\n", 5);
}

static void a_writer_that_gives_up_is_not_asked_again(void **state)
{
    (void)state;
    static mfma_diagnostic many[20000];
    for (size_t i = 0; i < COUNT_OF(many); i++)
        many[i] = (mfma_diagnostic){ MFMA_ERROR, "id", "bad" };
    page out = { 0 };
    assert_false(mfma_report_text(many, COUNT_OF(many), NULL, (mfma_writer){ write_page, &out }));
    assert_int_equal(out.writes, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_place),
        cmocka_unit_test(the_caret_stays_under_its_character),
        cmocka_unit_test(only_well_formed_characters_reach_a_terminal),
        cmocka_unit_test(a_long_line_is_cut_around_the_caret),
        cmocka_unit_test(a_writer_that_gives_up_is_not_asked_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
