/* What holds for the layout of every operand of every matrix instruction, under every modifier. */
#include "explain/layout.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { MOST_REGISTERS = 32, LANE_BITS = MOST_REGISTERS * REGISTER_BITS };

typedef void (*layout_check)(const subject *instruction, mfma_matrix which);

/* Tries the values of the modifiers that bear on this operand. */
static size_t for_each_modifier(subject instruction, mfma_matrix which, layout_check check)
{
    bool is_left = which == MFMA_MATRIX_A || which == MFMA_MATRIX_INDEX;
    field first = is_left ? F_CBSZ : F_BLGP;
    unsigned limit = is_left || which == MFMA_MATRIX_B ? subject_modifier_limit(&instruction, first, 0) : 0;
    size_t count = 0;
    for (unsigned value = 0; value <= limit; value++) {
        *(is_left ? &instruction.cbsz : &instruction.blgp) = value;
        unsigned last_abid = is_left ? subject_modifier_limit(&instruction, F_ABID, value) : 0;
        for (instruction.abid = 0; instruction.abid <= last_abid; instruction.abid++, count++)
            check(&instruction, which);
    }
    return count;
}

static void for_each_layout(layout_check check)
{
    size_t count = 0;
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        for (size_t i = 0; i < matrix_row_count(); i++) {
            subject instruction = { .gpu.cpu = cpu, .row = matrix_row_at(i) };
            for (mfma_matrix which = 0; which <= MFMA_MATRIX_SCALE_B; which++)
                if (instruction.row->processors & ON(cpu) && subject_has_matrix(&instruction, which))
                    count += for_each_modifier(instruction, which, check);
        }
    }
    assert_true(count > 2000);
}

/* How many elements read each lane's bits, if they are read at all. */
static unsigned expected_readers(const subject *instruction, mfma_matrix which)
{
    static const unsigned copies_by_blgp[] = { 1, 2, 2, 1, 4, 4, 4, 4 };
    if (instruction->row->shape.kind == MATRIX_SPARSE)
        return which == MFMA_MATRIX_A || which == MFMA_MATRIX_INDEX ? 4 : 1;
    if (which == MFMA_MATRIX_A && instruction->row->shape.blocks > 1)
        return 1U << instruction->cbsz;
    bool is_swizzled =
        which == MFMA_MATRIX_B && subject_modifier_meaning(instruction, F_BLGP) == MODIFIER_SWIZZLE;
    return is_swizzled ? copies_by_blgp[instruction->blgp] : 1;
}

static void check_bits(const subject *instruction, mfma_matrix which)
{
    static uint8_t readers[MATRIX_LANES][LANE_BITS];
    memset(readers, 0, sizeof readers);
    layout matrix = layout_of(instruction, which);
    const matrix_shape *shape = &instruction->row->shape;
    unsigned registers =
        matrix_registers(shape, matrix.role, which == MFMA_MATRIX_A ? instruction->cbsz : instruction->blgp);
    assert_int_equal(layout_register_count(&matrix), registers);

    for (size_t i = 0; i < layout_element_count(&matrix); i++) {
        element_place place = layout_locate(&matrix, layout_element(&matrix, i));
        unsigned base = place.reg * REGISTER_BITS;
        assert_true(place.lane < MATRIX_LANES && base + place.bit_hi < registers * REGISTER_BITS);
        for (unsigned bit = place.bit_lo; bit <= place.bit_hi; bit++)
            readers[place.lane][base + bit]++;
    }

    unsigned expected = expected_readers(instruction, which), used = 0, misread = 0;
    for (unsigned lane = 0; lane < MATRIX_LANES; lane++) {
        for (unsigned bit = 0; bit < registers * REGISTER_BITS; bit++) {
            used += readers[lane][bit] != 0;
            misread += readers[lane][bit] && readers[lane][bit] != expected;
        }
    }
    assert_int_equal(misread, 0);
    unsigned lane_bits = which == MFMA_MATRIX_INDEX     ? matrix_index_bits(shape)
                         : which >= MFMA_MATRIX_SCALE_A ? 8
                                                        : registers * REGISTER_BITS;
    assert_int_equal(used * (shape->kind == MATRIX_SPARSE ? 1 : expected), MATRIX_LANES * lane_bits);
}

static void each_element_is_held_once_and_each_bit_is_used(void **state)
{
    (void)state;
    for_each_layout(check_bits);
}

static void check_extents(const subject *instruction, mfma_matrix which)
{
    const matrix_shape *shape = &instruction->row->shape;
    const unsigned expected[][2] = {
        [MFMA_MATRIX_A] = { shape->m, shape->k },
        [MFMA_MATRIX_B] = { shape->k, shape->n },
        [MFMA_MATRIX_C] = { shape->m, shape->n },
        [MFMA_MATRIX_D] = { shape->m, shape->n },
        [MFMA_MATRIX_INDEX] = { shape->m, shape->k },
        [MFMA_MATRIX_SCALE_A] = { shape->m, shape->k / 32 },
        [MFMA_MATRIX_SCALE_B] = { shape->k / 32, shape->n },
    };
    layout matrix = layout_of(instruction, which);
    assert_int_equal(matrix.extent[AXIS_BLOCK], shape->blocks);
    assert_int_equal(matrix.extent[AXIS_ROW], expected[which][0]);
    assert_int_equal(matrix.extent[AXIS_COL], expected[which][1]);
    assert_int_equal(matrix.span[IN_LANE], MATRIX_LANES);
}

static void each_layout_has_the_shape_of_its_matrix(void **state)
{
    (void)state;
    for_each_layout(check_extents);
}

static void check_stored_elements(const subject *instruction, mfma_matrix which)
{
    layout matrix = layout_of(instruction, which), plain = matrix;
    plain.cbsz = plain.abid = plain.blgp = 0;
    for (size_t i = 0; i < layout_element_count(&matrix); i += 7) {
        element wanted = layout_element(&matrix, i), stored = layout_stored_element(&matrix, wanted);
        element_place read = layout_locate(&matrix, wanted), put = layout_locate(&plain, stored);
        assert_memory_equal(&read, &put, sizeof read);
        if (!matrix.cbsz && !matrix.blgp)
            assert_memory_equal(&stored, &wanted, sizeof stored);
    }
}

static void a_broadcast_reads_what_was_stored_there(void **state)
{
    (void)state;
    for_each_layout(check_stored_elements);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_element_is_held_once_and_each_bit_is_used),
        cmocka_unit_test(each_layout_has_the_shape_of_its_matrix),
        cmocka_unit_test(a_broadcast_reads_what_was_stored_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
