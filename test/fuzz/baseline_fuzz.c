/* Any bytes are either a baseline or an error, and any finding is accepted by the baseline that was made from
 * it. */
#include "check/baseline.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    str bytes;
    outcome out;
} trial;

static void add_finding_made_of(str bytes, outcome *out)
{
    const char *text = str_copy(out->memory, bytes).data;
    mfma_place place = { "k.s", 1, (uint32_t)bytes.size / 2, .text = text,
                         .symbol = bytes.size % 2 ? text : NULL };
    *vec_push(out->memory, &out->findings) = (finding){ { MFMA_WARNING, "hazard-mfma-read", "", place } };
}

static void run_trial(void *context)
{
    trial *job = context;
    outcome *out = &job->out;
    const baseline *accepted = baseline_read("known.json", job->bytes, out);
    if (out->findings.count != !accepted)
        abort();
    add_finding_made_of(job->bytes, out);
    if (accepted)
        baseline_apply(accepted, out);

    out->findings.count = 0;
    add_finding_made_of(job->bytes, out);
    accepted = baseline_read("known.json", str_of(baseline_write("known.json", out)), out);
    if (accepted)
        baseline_apply(accepted, out);
    if (out->findings.count)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    trial job = { { size ? (const char *)data : "", size }, { arena_create() } };
    arena_run(job.out.memory, run_trial, &job);
    arena_destroy(job.out.memory);
    return 0;
}
