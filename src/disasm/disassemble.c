/* The public entry point: tells the kinds of input apart. */
#include <mfma/disassemble.h>

#include "disasm/disasm.h"
#include "object/bundle.h"
#include "object/elf.h"
#include "support/file.h"

typedef struct {
    mfma_disassembly result; /* first, so that it leads back to the job */
    arena *memory;
    str input;
    bool is_file; /* `options.name` is read, and then `input` is ours to change */
    mfma_disassemble_options options;
    source_set sources;
    diag_sink sink;
    buffer text;
} job;

static void refuse(job *work, const char *id, const char *message)
{
    diag_report(&work->sink, MFMA_ERROR, id, NO_SPAN, message)->place.file = work->options.name;
}

static bool suits(const target *wanted, const target *found)
{
    return (wanted->cpu == PROCESSOR_COUNT || wanted->cpu == found->cpu) &&
           (!wanted->xnack || !found->xnack || wanted->xnack == found->xnack) &&
           (!wanted->sramecc || !found->sramecc || wanted->sramecc == found->sramecc);
}

/* Of a bundle, the target must pick one member. */
static void read_objects(job *work, const target *wanted)
{
    const char *name = work->options.name;
    bundle_members members = bundle_unpack(work->memory, name, work->input, &work->sink);
    diag_sink other_gpus = { .memory = work->memory, .sources = &work->sources };
    const object *chosen = NULL;
    size_t suitable = 0;
    buffer found = { .memory = work->memory };
    vec_for_each (member, &members) {
        const object *code = elf_read(work->memory, name, *member, &other_gpus);
        if (!code)
            continue;
        buffer_add_text(&found, found.size ? ", " : "");
        target_print_id(&found, &code->gpu);
        if (suits(wanted, &code->gpu) && !suitable++)
            chosen = code;
    }
    if (suitable == 1)
        disassemble_object(chosen, work->options.show_encoding, &work->text, &work->sink);
    else if (!suitable && other_gpus.error_count)
        refuse(work, other_gpus.all.items->id, other_gpus.all.items->message);
    else if (found.size)
        refuse(work, "target-mismatch",
               arena_printf(work->memory, "the code is for %s; %s", buffer_terminate(&found),
                            members.count > 1 ? "choose one with -mcpu" : "leave out -mcpu and -mattr"));
}

static void read_bare_code(job *work, target gpu)
{
    object *code = object_create(work->memory, work->options.name, gpu);
    object_section *text = object_add_section(code, STR(".text"), SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR);
    buffer_add(&text->data, work->input);
    disassemble_object(code, work->options.show_encoding, &work->text, &work->sink);
}

static void read_byte_list(job *work, processor cpu)
{
    const char *name = work->options.name, *problem;
    const source *input = work->is_file ? source_add_file(&work->sources, name, (char *)work->input.data,
                                                          work->input.size, &problem)
                                        : source_add_copy(&work->sources, name, work->input, &problem);
    byte_list_options options = { cpu, work->options.show_encoding, work->options.input == MFMA_INPUT_HEX,
                                  work->options.write_listing, work->options.listing_context };
    if (!input)
        refuse(work, "unreadable-file", problem);
    else if (memchr(input->text, 0, input->size))
        refuse(work, "bad-object", "this is neither a code object nor a list of bytes as text");
    else
        disassemble_byte_list(input, &options, &work->text, &work->sink);
}

static bool load(job *work)
{
    buffer bytes = { .memory = work->memory };
    const char *problem = file_read(work->options.name, &bytes);
    if (problem)
        diag_error(&work->sink, "unreadable-file", NO_SPAN, "cannot read '%s': %s", work->options.name,
                   problem);
    work->input = buffer_str(&bytes);
    return !problem;
}

static void read_input(job *work)
{
    target gpu;
    if (!target_from_options(&work->options.target, &gpu, &work->sink) || (work->is_file && !load(work)))
        return;
    bool is_bare = work->options.input == MFMA_INPUT_CODE;
    if (!is_bare && (elf_has_magic(work->input) || bundle_has_magic(work->input))) {
        read_objects(work, &gpu);
    } else if (gpu.cpu == PROCESSOR_COUNT) {
        buffer known = { .memory = work->memory };
        processor_set_print(&known, ALL);
        refuse(work, "missing-target",
               arena_printf(
                   work->memory,
                   "no target: only a code object names its own, so give -mcpu; the known targets are %s",
                   buffer_terminate(&known)));
    } else if (is_bare) {
        read_bare_code(work, gpu);
    } else {
        read_byte_list(work, gpu.cpu);
    }
}

static void run(void *context)
{
    job **handle = context, *work = arena_new((*handle)->memory, job);
    *work = **handle;
    *handle = work;
    work->options.name =
        str_copy(work->memory, str_of(work->options.name ? work->options.name : "<input>")).data;
    work->sources.memory = work->text.memory = work->memory;
    work->sink = (diag_sink){ .memory = work->memory, .sources = &work->sources };
    read_input(work);
    buffer_flush(&work->text, 0, work->options.write_listing, work->options.listing_context);
    work->result = (mfma_disassembly){ .ok = !work->sink.error_count,
                                       .text = buffer_terminate(&work->text),
                                       .text_size = work->text.size,
                                       .diagnostics = work->sink.all.items,
                                       .diagnostic_count = work->sink.all.count };
}

static mfma_disassembly *disassemble(job request)
{
    job *work = &request;
    request.memory = arena_create();
    if (request.memory && arena_run(request.memory, run, &work))
        return &work->result;
    arena_destroy(request.memory);
    return NULL;
}

static const mfma_disassemble_options defaults;

mfma_disassembly *mfma_disassemble(const void *input, size_t size, const mfma_disassemble_options *options)
{
    return disassemble(
        (job){ .input = { size ? input : "", size }, .options = options ? *options : defaults });
}

mfma_disassembly *mfma_disassemble_file(const char *path, const mfma_disassemble_options *options)
{
    job request = { .is_file = true, .options = options ? *options : defaults };
    request.options.name = path;
    return disassemble(request);
}

void mfma_disassembly_free(mfma_disassembly *result)
{
    if (result)
        arena_destroy(((job *)result)->memory);
}
