/* The linter's driver on any bytes: telling their kind, bundles, .loc tables, fixes and every report. */
#include <mfma/lint.h>

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const cpus[] = { "gfx942,gfx950" };

static bool discard(void *context, const char *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return true;
}

/* What was fixed has nothing more to fix. */
static bool check_fixed(void *context, const char *path, const char *text, size_t size)
{
    bool is_second_fix = context;
    if (is_second_fix)
        abort();
    mfma_lint_options again = { .cpus = { cpus, 1 }, .save_fixed = check_fixed, .context = &again };
    mfma_lint_result_free(mfma_lint(path, text, size, &again));
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mfma_lint_options options = { .cpus = { cpus, 1 }, .save_fixed = check_fixed };
    mfma_lint_result *result = mfma_lint("input", data, size, &options);
    mfma_writer nowhere = { discard };
    const mfma_report *run = result ? &result->report : NULL;
    if (run && !(mfma_report_text(run->findings, run->finding_count, NULL, nowhere) &&
                 mfma_report_json(run, nowhere) && mfma_report_sarif(run, nowhere) &&
                 mfma_report_github(run, nowhere)))
        abort();
    mfma_lint_result_free(result);
    return 0;
}
