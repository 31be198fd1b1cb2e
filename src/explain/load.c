#include "explain/load.h"

#include "asm/assemble.h"
#include "object/bundle.h"
#include "object/elf.h"
#include "support/file.h"

/* Takes the members of an offload bundle that are for `cpu`, or all of them. */
static void read_objects(explain_job *job, const char *path, str bytes, processor cpu, object_list *out)
{
    processor_set found = 0;
    bundle_members members = bundle_unpack(job->memory, path, bytes, &job->sink);
    vec_for_each (member, &members) {
        const object *code = elf_read(job->memory, path, *member, &job->sink);
        if (code && (cpu == PROCESSOR_COUNT || cpu == code->gpu.cpu))
            *vec_push(job->memory, out) = code;
        found |= code ? ON(code->gpu.cpu) : 0;
    }
    if (found && !out->count) {
        job->input_is_at_fault = false;
        refuse(job, "unknown-target", "%s is for %s, not for %s; leave -mcpu out", path,
               processors_text(job->memory, found), processors[cpu].name);
    }
}

static void read_source(explain_job *job, const source *input, const asm_options *options, object_list *out)
{
    const object *code = assemble_source(job->memory, &job->sources, input, options, &job->sink);
    *vec_push(job->memory, out) = code;
    vec_for_each (fault, &job->sink.all)
        if (strcmp(fault->id, "missing-target") == 0 || strcmp(fault->id, "bad-option") == 0)
            job->input_is_at_fault = false;
}

bool load_objects(explain_job *job, const mfma_kernel_question *question, object_list *out)
{
    asm_options options = { .include_dirs = question->include_dirs,
                            .include_dir_count = question->include_dir_count,
                            .defsyms = question->defsyms,
                            .defsym_count = question->defsym_count };
    if (!read_optional_target(job, &question->target, &options.gpu))
        return false;
    if (!question->path)
        return refuse(job, "bad-option", "name a file");
    buffer bytes = { .memory = job->memory };
    const char *problem = file_read(question->path, &bytes);
    str contents = { bytes.data, bytes.size };
    bool is_binary = elf_has_magic(contents) || bundle_has_magic(contents);
    const source *input = NULL;
    if (!problem && !is_binary)
        input = source_add_file(&job->sources, question->path, bytes.data, bytes.size, &problem);
    if (problem && !input)
        return refuse(job, "unreadable-file", "cannot read '%s': %s", question->path, problem);
    job->input_is_at_fault = true;
    if (input)
        read_source(job, input, &options, out);
    else
        read_objects(job, question->path, contents, options.gpu.cpu, out);
    return !job->sink.error_count;
}
