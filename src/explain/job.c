#include "explain/job.h"

#include "support/spelling.h"

typedef struct {
    mfma_explanation result; /* first, so that the caller's pointer is also this one's */
    arena *memory;
} owned_explanation;

typedef struct {
    explain_job job;
    answer_function answer;
    const void *question;
    mfma_explain_format last_format;
    owned_explanation *made;
} explain_call;

static bool check_format(explain_job *job, mfma_explain_format last)
{
    static const char *const names[] = { "text", "json", "markdown", "asciidoc", "csv", "svg" };
    if (job->format <= last)
        return true;
    buffer offered = { .memory = job->memory };
    for (unsigned i = 0; i <= last; i++)
        buffer_printf(&offered, "%s%s", !i ? "" : i < last ? ", " : " or ", names[i]);
    return refuse(job, "bad-option", "this answer does not come as %s; use %s",
                  job->format < COUNT_OF(names) ? names[job->format] : "that", buffer_terminate(&offered));
}

static void run(void *context)
{
    explain_call *call = context;
    explain_job *job = &call->job;
    job->sources.memory = job->picture.memory = job->memory;
    job->sink = (diag_sink){ .memory = job->memory, .sources = &job->sources };

    const node *root = check_format(job, call->last_format) ? call->answer(job, call->question) : NULL;
    buffer text = job->picture;
    if (root)
        document_render(&text, root, job->format);
    mfma_explain_status fault = job->input_is_at_fault ? MFMA_EXPLAIN_BAD_INPUT : MFMA_EXPLAIN_BAD_QUESTION;
    mfma_explanation result = { job->sink.error_count ? fault : MFMA_EXPLAINED, buffer_terminate(&text),
                                text.size, job->sink.all.items, job->sink.all.count };
    call->made = arena_new(job->memory, owned_explanation);
    *call->made = (owned_explanation){ result, job->memory };
}

mfma_explanation *explain(answer_function answer, const void *question, mfma_explain_format format,
                          mfma_explain_format last_format)
{
    arena *memory = arena_create();
    if (!memory)
        return NULL;
    explain_call call = { { .memory = memory, .format = format }, answer, question, last_format };
    if (arena_run(memory, run, &call))
        return &call.made->result;
    arena_destroy(memory);
    return NULL;
}

void mfma_explanation_free(mfma_explanation *explanation)
{
    if (explanation)
        arena_destroy(((owned_explanation *)explanation)->memory);
}

bool refuse(explain_job *job, const char *id, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(job->memory, format, arguments);
    va_end(arguments);
    diag_report(&job->sink, MFMA_ERROR, id, NO_SPAN, message);
    return false;
}

/* The other names by which authors know the targets. */
// clang-format off
static const char *const nicknames[PROCESSOR_COUNT][6] = {
    [GFX908] = { "CDNA1", "CDNA",  "MI100" },
    [GFX90A] = { "CDNA2", "MI200", "MI210",  "MI250",  "MI250X" },
    [GFX942] = { "CDNA3", "MI300", "MI300A", "MI300X", "MI308X", "MI325X" },
    [GFX950] = { "CDNA4", "MI350", "MI350X", "MI355",  "MI355X" },
};
// clang-format on

static const char *nearest_processor(str name)
{
    speller search = speller_for(name);
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        speller_offer(&search, processors[cpu].name);
        for (size_t i = 0; i < COUNT_OF(nicknames[cpu]) && nicknames[cpu][i]; i++)
            if (str_equal_ignoring_case(name, str_of(nicknames[cpu][i])))
                return processors[cpu].name;
    }
    return search.distance == 1 ? search.best : NULL;
}

bool read_optional_target(explain_job *job, const mfma_target *options, target *out)
{
    if (target_from_options(options, out, &job->sink))
        return true;
    const char *nearest = options->cpu ? nearest_processor(str_of(options->cpu)) : NULL;
    if (nearest)
        diag_note(&job->sink, NO_SPAN, "did you mean %s?", nearest);
    return false;
}

bool read_target(explain_job *job, const mfma_target *options, target *out)
{
    return read_optional_target(job, options, out) &&
           (out->cpu != PROCESSOR_COUNT ||
            refuse(job, "missing-target", "name a target with -mcpu; the known targets are %s",
                   processors_text(job->memory, ALL)));
}

const char *processors_text(arena *memory, processor_set set)
{
    buffer text = { .memory = memory };
    processor_set_print(&text, set);
    return buffer_terminate(&text);
}

const char *processor_title(arena *memory, processor cpu)
{
    return arena_printf(memory, "%s (%s)", processors[cpu].name, nicknames[cpu][0]);
}

bool read_input_type(explain_job *job, str name, element_type *out)
{
    buffer known = { .memory = job->memory };
    speller search = speller_for(name);
    for (element_type type = 0; type < ELEMENT_TYPE_COUNT; type++) {
        if (type == ELEMENT_I32)
            continue;
        if (str_equal_ignoring_case(name, str_of(element_name(type)))) {
            *out = type;
            return true;
        }
        speller_offer(&search, element_name(type));
        buffer_printf(&known, "%s%s", known.size ? ", " : "", element_name(type));
    }
    refuse(job, "unknown-type", "unknown input type '%.*s'; the known ones are %s", STR_ARG(name),
           buffer_terminate(&known));
    if (search.best)
        diag_note(&job->sink, NO_SPAN, "did you mean %s?", search.best);
    return false;
}

bool input_takes(element_type type, element_type wanted, unsigned *format)
{
    for (unsigned each = 0; each < F8F6F4_FORMAT_COUNT; each++) {
        if (type == wanted || element_in_format(type, each) == wanted) {
            *format = each;
            return true;
        }
    }
    return false;
}

void refuse_type(explain_job *job, processor cpu, const char *types, processor_set owners)
{
    if (owners)
        refuse(job, "unknown-type", "%s has no matrix instruction for %s; there is one on %s",
               processors[cpu].name, types, processors_text(job->memory, owners));
    else
        refuse(job, "unknown-type", "no target has a matrix instruction for %s", types);
}
