/* Any bytes as a C++ file: the scanner, the preprocessor and the checks of what they find. */
#include "inline/inline.h"

#include <stdlib.h>

typedef struct {
    arena *memory;
    str text;
} job;

static bool contains(str text, const char *part)
{
    return text.size && memmem(text.data, text.size, part, strlen(part));
}

static void check(void *context)
{
    const job *input = context;
    source_set sources = { input->memory };
    const char *problem;
    source *file = source_add_copy(&sources, "no-such-folder/input.hip", input->text, &problem);
    if (!file)
        return;

    const target targets[] = { { .cpu = GFX908 }, { .cpu = GFX950 } };
    const char *const defines[] = { "OP=\"v_mov_b32\"", "TWICE(x)=x x" };
    inline_options options = { targets, COUNT_OF(targets), defines, COUNT_OF(defines),
                               .lint = { .pedantic = true, .redundant = true } };
    diag_sink sink = { input->memory, &sources };
    inline_summary summary = { 0 };
    inline_check(&sources, file, &options, &sink, &summary);
    vec_for_each (finding, &sink.all)
        if (!finding->place.line || !*finding->message || finding->place.column > finding->place.end_column)
            abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    job input = { NULL, { (const char *)data, size } };
    /* A run must not depend on the files of the machine. */
    if (contains(input.text, "\"/") || contains(input.text, "</") || contains(input.text, ".inc"))
        return -1;
    input.memory = arena_create();
    arena_run(input.memory, check, &input);
    arena_destroy(input.memory);
    return 0;
}
