/* What a caller of the library can ask and mfma-info cannot. */
#include <mfma/explain.h>

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static void assert_refused(mfma_explanation *answer, const char *id)
{
    assert_int_equal(answer->status, MFMA_EXPLAIN_BAD_QUESTION);
    assert_string_equal(answer->text, "");
    assert_int_equal(answer->diagnostic_count, 1);
    assert_string_equal(answer->diagnostics[0].id, id);
    mfma_explanation_free(answer);
}

static void a_zeroed_question_is_refused_or_has_defaults(void **state)
{
    (void)state;
    const mfma_target gpu = { .cpu = "gfx942" };
    assert_refused(mfma_explain_instruction(&(mfma_instruction_question){ 0 }, MFMA_EXPLAIN_TEXT),
                   "missing-target");
    assert_refused(mfma_explain_instruction(&(mfma_instruction_question){ gpu }, MFMA_EXPLAIN_TEXT),
                   "bad-option");
    assert_refused(mfma_explain_tile(&(mfma_tile_question){ gpu }, MFMA_EXPLAIN_TEXT), "bad-option");
    assert_refused(mfma_explain_kernels(&(mfma_kernel_question){ gpu }, MFMA_EXPLAIN_TEXT), "bad-option");

    mfma_explanation *all = mfma_explain_support(&(mfma_support_question){ 0 }, MFMA_EXPLAIN_CSV);
    assert_int_equal(all->status, MFMA_EXPLAINED);
    assert_int_equal(strlen(all->text), all->size);
    assert_non_null(strstr(all->text, "\nv_mfma_f32_4x4x2bf16,dense,4,4,2,16,"));
    mfma_explanation_free(all);
    mfma_explanation_free(NULL);
}

static void values_outside_an_enum_are_refused(void **state)
{
    (void)state;
    mfma_layout_question question = { { { "gfx950" }, "v_mfma_scale_f32_32x32x64_f8f6f4" } };
    assert_refused(mfma_explain_layout(&question, MFMA_EXPLAIN_SVG + 1), "bad-option");
    question.matrix = MFMA_MATRIX_SCALE_B + 1;
    assert_refused(mfma_explain_layout(&question, MFMA_EXPLAIN_TEXT), "bad-option");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zeroed_question_is_refused_or_has_defaults),
        cmocka_unit_test(values_outside_an_enum_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
