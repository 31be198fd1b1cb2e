/* The linter as a library: on bytes in memory, on its own threads, and on the caller's. */
#include <mfma/lint.h>

#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#define MFMA "v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], 0\n"
#define READ "v_add_f32 v8, v4, v5\ns_endpgm\n"

enum { THREADS = 8, FILES = 24 };

static const char *const cpus[] = { "gfx942" };
static const char faulty[] = MFMA READ;

static bool is_expected_fix(void *context, const char *path, const char *text, size_t size)
{
    static const char sound[] = MFMA "s_nop 6\n" READ;
    (void)context, (void)path;
    return size == strlen(sound) && memcmp(text, sound, size) == 0;
}

static void *fix_in_memory(void *succeeded)
{
    mfma_lint_options options = { .cpus = { cpus, 1 }, .save_fixed = is_expected_fix };
    mfma_lint_result *result = mfma_lint("k.s", faulty, strlen(faulty), &options);
    const mfma_report *run = &result->report;
    *(bool *)succeeded = !run->failed && !run->finding_count && run->counts[MFMA_COUNT_FIXES] == 1;
    mfma_lint_result_free(result);
    return NULL;
}

static void callers_may_share_nothing_but_options(void **state)
{
    (void)state;
    pthread_t threads[THREADS];
    bool succeeded[THREADS] = { false };
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, fix_in_memory, &succeeded[i]), 0);
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (size_t i = 0; i < THREADS; i++)
        assert_true(succeeded[i]);
}

static void the_result_owns_its_strings(void **state)
{
    (void)state;
    char *name = strdup("k.s"), *text = strdup(faulty);
    mfma_lint_result *result =
        mfma_lint(name, text, strlen(text), &(mfma_lint_options){ .cpus = { cpus, 1 } });
    free(name);
    free(text);
    assert_int_equal(result->report.finding_count, 1);
    assert_string_equal(result->report.findings[0].place.file, "k.s");
    assert_string_equal(result->report.findings[0].place.text, "v_add_f32 v8, v4, v5");
    mfma_lint_result_free(result);
}

static void count_progress(void *context, size_t done, size_t total)
{
    size_t *calls = context;
    *calls += done == *calls + 1 && total == FILES;
}

static void files_are_shared_among_threads(void **state)
{
    (void)state;
    char names[FILES][sizeof "/tmp/mfma-XXXXXX"];
    const char *paths[FILES];
    for (size_t i = 0; i < FILES; i++) {
        paths[i] = strcpy(names[i], "/tmp/mfma-XXXXXX");
        int descriptor = mkstemp(names[i]);
        assert_int_equal(write(descriptor, faulty, strlen(faulty)), strlen(faulty));
        close(descriptor);
    }
    size_t calls = 0;
    mfma_lint_options options = {
        .cpus = { cpus, 1 }, .jobs = THREADS, .progress = count_progress, .context = &calls
    };
    mfma_lint_result *result = mfma_lint_paths((mfma_strings){ paths, FILES }, &options);
    for (size_t i = 0; i < FILES; i++)
        remove(paths[i]);
    assert_int_equal(calls, FILES);
    assert_int_equal(result->report.finding_count, FILES);
    for (size_t i = 0; i < FILES; i++)
        assert_string_equal(result->report.findings[i].place.file, paths[i]);
    mfma_lint_result_free(result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(callers_may_share_nothing_but_options),
        cmocka_unit_test(the_result_owns_its_strings),
        cmocka_unit_test(files_are_shared_among_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
