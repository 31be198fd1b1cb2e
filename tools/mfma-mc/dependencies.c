#include "dependencies.h"

#include "common/console.h"
#include "common/output.h"

typedef struct {
    const dependency_request *wanted;
    const char *input, *output;
    const mfma_assembly *result;
    buffer rule;
    bool is_written;
} rule_job;

void dependencies_check(const dependency_request *wanted, const char *output)
{
    if ((wanted->is_wanted || wanted->path) && strcmp(output, "-") == 0 && !(wanted->path && wanted->target))
        console_usage_error("-MD and -MF need an output file, named with -o");
}

static void add_path(buffer *rule, const char *before, const char *path, const char *after)
{
    buffer_add_text(rule, before);
    for (; *path; path++) {
        if (strchr(" \t#:$", *path))
            buffer_add_char(rule, *path == '$' ? '$' : '\\');
        buffer_add_char(rule, *path);
    }
    buffer_add_text(rule, after);
}

/* As a compiler does: kernel.o gives kernel.d. */
static const char *path_beside(arena *memory, const char *output)
{
    const char *dot = strrchr(output, '.');
    bool has_suffix = dot && !strchr(dot, '/') && strcmp(dot, ".d") != 0;
    return arena_printf(memory, "%.*s.d", (int)(has_suffix ? (size_t)(dot - output) : strlen(output)),
                        output);
}

static void write_rule(void *context)
{
    rule_job *job = context;
    const dependency_request *wanted = job->wanted;
    buffer *rule = &job->rule;
    add_path(rule, "", wanted->target ? wanted->target : job->output, ":");
    if (strcmp(job->input, "-") != 0)
        add_path(rule, " ", job->input, "");
    for (size_t i = 0; i < job->result->dependency_count; i++)
        add_path(rule, " \\\n  ", job->result->dependencies[i], "");
    buffer_add_char(rule, '\n');
    for (size_t i = 0; wanted->has_empty_rules && i < job->result->dependency_count; i++)
        add_path(rule, "", job->result->dependencies[i], ":\n");
    const char *path = wanted->path ? wanted->path : path_beside(rule->memory, job->output);
    job->is_written = output_write(path, rule->data, rule->size, OUTPUT_PRODUCT);
}

bool dependencies_write(const dependency_request *wanted, const char *input, const char *output,
                        const mfma_assembly *result)
{
    if (!wanted->is_wanted && !wanted->path)
        return true;
    rule_job job = { wanted, input, output, result, { .memory = arena_create() } };
    if (!job.rule.memory || !arena_run(job.rule.memory, write_rule, &job))
        console_error("out of memory");
    arena_destroy(job.rule.memory);
    return job.is_written;
}
