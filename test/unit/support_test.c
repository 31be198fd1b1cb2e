#include "support/buffer.h"
#include "support/map.h"
#include "support/spelling.h"

#include <cmocka.h>

static void run_in_arena(void (*work)(void *), bool has_enough_memory)
{
    arena *memory = arena_create();
    assert_int_equal(arena_run(memory, work, memory), has_enough_memory);
    arena_destroy(memory);
}

static void fill_map(void *memory)
{
    enum { KEY_COUNT = 5000 };
    static int values[KEY_COUNT];
    map table = { 0 };
    for (int i = 0; i < KEY_COUNT; i++)
        *map_slot(memory, &table, str_of(arena_printf(memory, "symbol_%d", i))) = &values[i];
    for (int i = 0; i < KEY_COUNT; i++)
        assert_ptr_equal(map_get(&table, str_of(arena_printf(memory, "symbol_%d", i))), &values[i]);
    assert_null(map_get(&table, STR("symbol_")));
    assert_int_equal(table.count, KEY_COUNT);
}

static void a_map_keeps_its_keys_as_it_grows(void **state)
{
    (void)state;
    run_in_arena(fill_map, true);
}

static void exhaust_a_child(void *memory)
{
    arena *child = arena_create_child(memory);
    arena_resize(child, NULL, 100);
    arena_exhausted(child);
}

static void running_out_of_memory_unwinds(void **state)
{
    (void)state;
    run_in_arena(exhaust_a_child, false);
}

static void print_numbers(void *memory)
{
    buffer text = { .memory = memory };
    buffer_add_decimal(&text, INT64_MIN);
    buffer_add_hex(&text, 0);
    buffer_printf(&text, "%300s", "end");
    assert_true(str_starts_with(buffer_str(&text), STR("-92233720368547758080x0 ")));
    assert_true(str_ends_with(buffer_str(&text), STR(" end")));
    assert_int_equal(text.size, 323);
}

static void a_buffer_takes_text_of_any_size(void **state)
{
    (void)state;
    run_in_arena(print_numbers, true);
}

static void only_a_near_word_is_suggested(void **state)
{
    (void)state;
    speller search = speller_for(STR("offest"));
    speller_offer(&search, "idxen");
    assert_null(search.best);
    speller_offer(&search, "offset0");
    speller_offer(&search, "offset");
    speller_offer(&search, "offset1");
    assert_string_equal(search.best, "offset");
}

static void distances_are_exact_below_the_limit(void **state)
{
    (void)state;
    static const struct {
        const char *a, *b;
        unsigned distance;
    } pairs[] = { { "kitten", "sitting", 3 },      { "v_add_f32", "V_ADD_F32", 0 },
                  { "v_dad_f32", "v_add_f23", 2 }, { "abcdef", "cdefgh", 4 },
                  { "s_nop", "s_nopxyz", 3 },      { "", "ab", 2 } };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        for (unsigned limit = 1; limit <= 6; limit++) {
            unsigned wanted = MIN(pairs[i].distance, limit);
            assert_int_equal(edit_distance(str_of(pairs[i].a), str_of(pairs[i].b), limit), wanted);
            assert_int_equal(edit_distance(str_of(pairs[i].b), str_of(pairs[i].a), limit), wanted);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_keeps_its_keys_as_it_grows),
        cmocka_unit_test(running_out_of_memory_unwinds),
        cmocka_unit_test(a_buffer_takes_text_of_any_size),
        cmocka_unit_test(only_a_near_word_is_suggested),
        cmocka_unit_test(distances_are_exact_below_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
