#include "check/json_file.h"

#include "check/findings.h"
#include "support/file.h"

typedef struct {
    json_reader *read;
    void *context;
    json_t *root;
    const char *problem;
} reading;

static void read_root(void *context)
{
    reading *job = context;
    job->problem = job->read(job->context, job->root);
}

bool json_file_read(const char *path, str bytes, const char *id, const char *what, json_reader *read,
                    void *context, outcome *out)
{
    reading job = { read, context };
    buffer contents = { .memory = out->memory };
    if (!bytes.data) {
        job.problem = file_read(path, &contents);
        bytes = buffer_str(&contents);
    }
    source *text =
        job.problem ? NULL : source_add_copy(&(source_set){ out->memory }, path, bytes, &job.problem);
    json_error_t error = { 0 };
    if (text) {
        job.root = json_loadb(text->text, text->size, 0, &error);
        job.problem = job.root ? "out of memory" : error.text;
        if (job.root)
            arena_run(out->memory, read_root, &job);
    }
    bool is_malformed = text && !job.root;
    json_decref(job.root);
    if (!job.problem)
        return true;
    add_notice(out, MFMA_ERROR, id, path, "cannot read the %s: %s", what, job.problem);
    if (is_malformed && error.line > 0)
        vec_last(&out->findings)->record.place.line = (uint32_t)error.line;
    return false;
}

const char *json_copy_string(arena *memory, const json_t *value)
{
    return json_is_string(value) ? str_copy(memory, str_of(json_string_value(value))).data : NULL;
}
