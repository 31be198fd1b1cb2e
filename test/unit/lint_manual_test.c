/* docs/lint-rules.md is the catalogue, from its first table on. To write it anew, run this test from the root
 * with MFMA_UPDATE_DOCS=1 in the environment. */
#include "lint/hazard_table.h"
#include "lint/rules.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#define TABLE_HEAD "| Rule | Tier | Reports |\n"

static void add_catalogue(buffer *out)
{
    static const char *const tiers[] = { "default", "`-Wpedantic`", "`-Wredundant`" };
    buffer_add_text(out, TABLE_HEAD "|---|---|---|\n");
    for (size_t number = 0; number < RULE_COUNT; number++) {
        lint_rule rule = lint_rule_at(number);
        buffer_printf(out, "| [%s](#%s) | %s | %s |\n", rule.id, rule.id, tiers[rule.tier], rule.summary);
    }
    for (size_t number = 0; number < RULE_COUNT; number++) {
        lint_rule rule = lint_rule_at(number);
        buffer_printf(out, "\n### %s\n\n", rule.id);
        lint_rule_explain(out, &rule);
    }
}

static void manual_is_the_catalogue(void **state)
{
    enum { MOST_BYTES = 1 << 20 };
    (void)state;
    arena *memory = arena_create();
    char *manual = arena_alloc_zeroed(memory, MOST_BYTES);
    FILE *file = fopen("docs/lint-rules.md", getenv("MFMA_UPDATE_DOCS") ? "r+" : "r");
    assert_non_null(file);
    assert_true(fread(manual, 1, MOST_BYTES - 1, file) > 0);
    const char *written = strstr(manual, TABLE_HEAD);
    assert_non_null(written);

    buffer catalogue = { .memory = memory };
    add_catalogue(&catalogue);
    if (getenv("MFMA_UPDATE_DOCS")) {
        assert_non_null(file = freopen(NULL, "w", file));
        fprintf(file, "%.*s%s", (int)(written - manual), manual, buffer_terminate(&catalogue));
    } else {
        assert_string_equal(written, buffer_terminate(&catalogue));
    }
    assert_int_equal(fclose(file), 0);
    arena_destroy(memory);
}

static void rows_fit_the_index(void **state)
{
    (void)state;
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        size_t count = 0;
        for (const hazard_row *row = hazard_rows; row < hazard_rows + hazard_row_count; row++) {
            unsigned longest = 0;
            for (int column = 0; column < PASS_COLUMNS; column++)
                longest = MAX(longest, row->wait[cpu][column]);
            assert_in_range(longest, 0, LONGEST_WAIT);
            count += longest > 0;
        }
        assert_in_range(count, 1, MAX_TABLE_ROWS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(manual_is_the_catalogue),
                                        cmocka_unit_test(rows_fit_the_index) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
