/* The assembler's public interface, alone and on eight threads at once. */
#include <mfma/assemble.h>

#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

enum { THREAD_COUNT = 8, ROUNDS = 10 };

static const char *const kernels[] = { "examples/gemm-gfx908.s", "examples/gemm-gfx90a.s",
                                       "examples/gemm-gfx942.s" };

enum { KERNEL_COUNT = sizeof kernels / sizeof kernels[0], TYPE_COUNT = MFMA_FILE_HSACO + 1 };

typedef struct {
    mfma_assembly *made[KERNEL_COUNT][TYPE_COUNT];
} results;

static mfma_assembly *assemble_kernel(size_t kernel, size_t type)
{
    return mfma_assemble_file(kernels[kernel], &(mfma_assemble_options){ .file_type = (mfma_file_type)type });
}

/* Returns NULL if each result equals the one that a single thread made. */
static void *repeat_all(void *context)
{
    const results *expected = context;
    bool differs = false;
    for (size_t i = 0; i < ROUNDS * KERNEL_COUNT; i++) {
        const mfma_assembly *before = expected->made[i % KERNEL_COUNT][i % TYPE_COUNT];
        mfma_assembly *again = assemble_kernel(i % KERNEL_COUNT, i % TYPE_COUNT);
        differs |= again->output_size != before->output_size ||
                   memcmp(again->output, before->output, before->output_size) != 0;
        mfma_assembly_free(again);
    }
    return differs ? context : NULL;
}

static void threads_agree(void **state)
{
    (void)state;
    results expected;
    for (size_t i = 0; i < KERNEL_COUNT * TYPE_COUNT; i++) {
        mfma_assembly *made = assemble_kernel(i / TYPE_COUNT, i % TYPE_COUNT);
        assert_int_equal(made->status, MFMA_ASSEMBLED);
        assert_int_equal(made->output_size == 0, i % TYPE_COUNT == MFMA_FILE_NULL);
        expected.made[i / TYPE_COUNT][i % TYPE_COUNT] = made;
    }
    pthread_t threads[THREAD_COUNT];
    for (size_t i = 0; i < THREAD_COUNT; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, repeat_all, &expected), 0);
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        void *difference;
        pthread_join(threads[i], &difference);
        assert_null(difference);
    }
    for (size_t i = 0; i < KERNEL_COUNT * TYPE_COUNT; i++)
        mfma_assembly_free(expected.made[i / TYPE_COUNT][i % TYPE_COUNT]);
}

static void text_needs_no_terminator(void **state)
{
    (void)state;
    const char *const defsyms[] = { "count=5" };
    mfma_assemble_options options = { { "gfx942" }, MFMA_FILE_BIN, .defsyms = defsyms, .defsym_count = 1 };
    mfma_assembly *made = mfma_assemble("memory", "s_nop count + 1", strlen("s_nop count"), &options);
    assert_int_equal(made->output_size, 4);
    assert_memory_equal(made->output, "\x05\x00\x80\xbf", 4);
    mfma_assembly_free(made);
}

static void errors_are_records(void **state)
{
    (void)state;
    const char text[] = "s_nop 0\n  .byte 256\n";
    mfma_assembly *made =
        mfma_assemble("memory", text, strlen(text), &(mfma_assemble_options){ { "gfx942" }, MFMA_FILE_OBJ });
    assert_int_equal(made->status, MFMA_INPUT_REFUSED);
    assert_int_equal(made->output_size, 0);
    assert_int_equal(made->diagnostic_count, 1);
    assert_string_equal(made->diagnostics->id, "directive-value");
    assert_string_equal(made->diagnostics->place.file, "memory");
    assert_int_equal(made->diagnostics->place.line, 2);
    assert_int_equal(made->diagnostics->place.column, 9);
    mfma_assembly_free(made);

    made = mfma_assemble(NULL, text, strlen(text), NULL);
    assert_int_equal(made->status, MFMA_CALL_REFUSED);
    assert_string_equal(made->diagnostics->id, "missing-target");
    mfma_assembly_free(made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_agree),
        cmocka_unit_test(text_needs_no_terminator),
        cmocka_unit_test(errors_are_records),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
