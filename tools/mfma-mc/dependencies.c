#include "dependencies.h"

#include "common/console.h"
#include "common/output.h"

void dependencies_check(const dependency_request *wanted, const char *output)
{
    if ((wanted->is_wanted || wanted->path) && is_standard_stream(output) &&
        !(wanted->path && wanted->target))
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

bool dependencies_write(arena *memory, const dependency_request *wanted, const char *input,
                        const char *output, const mfma_assembly *result)
{
    if (!wanted->is_wanted && !wanted->path)
        return true;
    buffer rule = { .memory = memory };
    add_path(&rule, "", wanted->target ? wanted->target : output, ":");
    if (!is_standard_stream(input))
        add_path(&rule, " ", input, "");
    for (size_t i = 0; i < result->dependency_count; i++)
        add_path(&rule, " \\\n  ", result->dependencies[i], "");
    buffer_add_char(&rule, '\n');
    for (size_t i = 0; wanted->has_empty_rules && i < result->dependency_count; i++)
        add_path(&rule, "", result->dependencies[i], ":\n");
    return output_write(wanted->path ? wanted->path : path_beside(memory, output), rule.data, rule.size,
                        OUTPUT_PRODUCT);
}
