/* The rules that follow from a matrix instruction's shape and types. */
#include "isa/matrix_rules.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static unsigned count_modifier_settings(processor cpu, const matrix_shape *shape)
{
    unsigned count = 0;
    for (unsigned cbsz = 0; cbsz <= matrix_modifier_limit(cpu, shape, F_CBSZ, 0); cbsz++)
        count += (matrix_modifier_limit(cpu, shape, F_ABID, cbsz) + 1) *
                 (matrix_modifier_limit(cpu, shape, F_BLGP, cbsz) + 1);
    return count;
}

/* The totals are those of AMD's Matrix Instruction Calculator 1.3.2. */
static void modifier_settings_add_up_to_amds(void **state)
{
    (void)state;
    static const unsigned expected[] = { [GFX908] = 1376, [GFX90A] = 1722, [GFX942] = 1504 };
    for (processor cpu = 0; cpu < COUNT_OF(expected); cpu++) {
        unsigned total = 0;
        for (size_t i = 0; i < matrix_row_count(); i++)
            if (matrix_row_at(i)->processors & ON(cpu))
                total += count_modifier_settings(cpu, &matrix_row_at(i)->shape);
        assert_int_equal(total, expected[cpu]);
    }
}

static void an_instruction_is_its_own_equivalent(void **state)
{
    (void)state;
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        for (size_t i = 0; i < matrix_row_count(); i++) {
            opcode found;
            if (!(matrix_row_at(i)->processors & ON(cpu)))
                continue;
            assert_true(matrix_equivalent(matrix_row_at(i)->op, cpu, &found));
            assert_int_equal(found, matrix_row_at(i)->op);
        }
    }
}

static void a_replacement_keeps_the_values_and_the_layout_of_the_result(void **state)
{
    (void)state;
    static const struct {
        opcode wanted;
        processor cpu;
        opcode expected;
    } cases[] = {
        { OP_v_mfma_f32_32x32x4bf16_1k, GFX942, OP_v_mfma_f32_32x32x4_2b_bf16 },
        { OP_v_mfma_f32_32x32x4bf16, GFX942, OP_v_mfma_f32_32x32x8_bf16 },
        { OP_v_mfma_f32_4x4x4bf16_1k, GFX908, OP_v_mfma_f32_4x4x2bf16 },
        { OP_v_mfma_f32_16x16x8_xf32, GFX950, OP_v_mfma_f32_16x16x4_f32 },
        { OP_v_mfma_f32_32x32x16_bf8_fp8, GFX90A, OP_v_mfma_f32_32x32x8f16 },
        { OP_v_smfmac_i32_16x16x128_i8, GFX942, OP_v_smfmac_i32_16x16x64_i8 },
        { OP_v_smfmac_i32_16x16x128_i8, GFX908, OP_v_mfma_i32_16x16x16i8 },
    };
    opcode found;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(matrix_equivalent(cases[i].wanted, cases[i].cpu, &found));
        assert_string_equal(matrix_row_of(found)->name, matrix_row_of(cases[i].expected)->name);
    }
    assert_false(matrix_equivalent(OP_v_mfma_f64_16x16x4f64, GFX908, &found));
    assert_false(matrix_equivalent(OP_s_nop, GFX908, &found));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modifier_settings_add_up_to_amds),
        cmocka_unit_test(an_instruction_is_its_own_equivalent),
        cmocka_unit_test(a_replacement_keeps_the_values_and_the_layout_of_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
