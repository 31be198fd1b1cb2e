/* The public entry points: options in, assemble, lint, write, result out. */
#include "asm/assemble.h"
#include "lint/lint.h"
#include "object/elf.h"
#include "support/file.h"

#include <stdlib.h>

typedef struct {
    mfma_assembly result; /* first, so that the caller's pointer is the job's */
    arena *memory;
    const mfma_assemble_options *options;
    const char *name;
    const str *text; /* NULL if `name` is a file to read */
    source_set sources;
    diag_sink sink;
    buffer output, printed;
    path_list dependencies;
} assembly_job;

static const source *load(assembly_job *job)
{
    const char *name = str_copy(job->memory, str_of(job->name)).data;
    const source *input = NULL;
    buffer bytes = { .memory = job->memory };
    const char *problem = job->text ? NULL : file_read(name, &bytes);
    if (job->text)
        input = source_add_copy(&job->sources, name, *job->text, &problem);
    else if (!problem)
        input = source_add_file(&job->sources, name, bytes.data, bytes.size, &problem);
    if (input && elf_has_magic((str){ input->text, input->size })) {
        input = NULL;
        problem = "it is an object, not assembly text; use -disassemble";
    } else if (!input && !job->text && !bytes.size) {
        job->result.status = MFMA_CALL_REFUSED;
    }
    if (!input)
        diag_error(&job->sink, "unreadable-file", NO_SPAN, "%s", problem)->place.file = name;
    return input;
}

static bool read_options(assembly_job *job, asm_options *out)
{
    const mfma_assemble_options *options = job->options;
    *out = (asm_options){ .include_dirs = options->include_dirs,
                          .include_dir_count = options->include_dir_count,
                          .defsyms = options->defsyms,
                          .defsym_count = options->defsym_count,
                          .code_object_version = options->code_object_version,
                          .macro_depth_limit = options->macro_depth_limit,
                          .no_strict = options->no_strict,
                          .for_output = options->file_type >= MFMA_FILE_OBJ,
                          .printed = &job->printed,
                          .dependencies = &job->dependencies,
                          .listing = options->file_type == MFMA_FILE_ASM ? &job->output : NULL,
                          .show_encoding = options->show_encoding,
                          .flush_listing = options->write_listing,
                          .listing_context = options->listing_context };
    unsigned version = options->code_object_version;
    if (version && (version < OLDEST_CODE_OBJECT_VERSION || version > NEWEST_CODE_OBJECT_VERSION))
        diag_error(&job->sink, "bad-option", NO_SPAN, "unsupported code object version %u; use %d to %d",
                   version, OLDEST_CODE_OBJECT_VERSION, NEWEST_CODE_OBJECT_VERSION);
    return target_from_options(&options->target, &out->gpu, &job->sink) && !job->sink.error_count;
}

/* Nothing could apply a relocation to bare code, so its operand would stay 0. */
static void write_code(assembly_job *job, const object *code)
{
    vec_for_each (each, &code->sections) {
        const object_section *section = *each;
        if (!(section->flags & SHF_EXECINSTR))
            continue;
        vec_for_each (relocation, &section->relocations)
            diag_error(
                &job->sink, "unresolved-relocation", relocation->where,
                "this value needs a relocation, which raw code cannot hold; use -filetype=obj or hsaco");
        buffer_fill(&job->output, 0,
                    -job->output.size & (section->alignment - 1) & (section->data.size ? 0xffff : 0));
        buffer_add(&job->output, buffer_str(&section->data));
    }
}

static void apply_warning_options(assembly_job *job, const lint_options *lint)
{
    diag_sink *sink = &job->sink;
    size_t kept = 0;
    vec_for_each (each, &sink->all) {
        if (each->severity != MFMA_ERROR && (job->options->no_warnings || lint_is_disabled(lint, each->id)))
            continue;
        if (each->severity == MFMA_WARNING && job->options->warnings_are_errors) {
            each->severity = MFMA_ERROR;
            sink->error_count++;
        }
        sink->all.items[kept++] = *each;
    }
    sink->all.count = kept;
}

static void translate(assembly_job *job, const source *input, const asm_options *how)
{
    const mfma_assemble_options *options = job->options;
    const object *code = assemble_source(job->memory, &job->sources, input, how, &job->sink);
    lint_options lint = { .pedantic = options->pedantic,
                          .disabled = options->disabled_warnings,
                          .disabled_count = options->disabled_warning_count };
    if (!job->sink.error_count && how->for_output && !options->no_lint && !options->no_warnings)
        lint_object(code, &lint, &job->sink);
    if (!job->sink.error_count && options->file_type == MFMA_FILE_BIN)
        write_code(job, code);
    if (!job->sink.error_count && options->file_type == MFMA_FILE_OBJ)
        elf_write_relocatable(code, &job->output);
    if (!job->sink.error_count && options->file_type == MFMA_FILE_HSACO)
        elf_write_loadable(code, &job->output, &job->sink);
    apply_warning_options(job, &lint);
}

static mfma_assembly_status status_of(const diag_sink *sink)
{
    vec_for_each (each, &sink->all) {
        if (strcmp(each->id, "missing-target") == 0 || strcmp(each->id, "bad-option") == 0)
            return MFMA_CALL_REFUSED;
    }
    return sink->error_count ? MFMA_INPUT_REFUSED : MFMA_ASSEMBLED;
}

static void run(void *context)
{
    assembly_job *job = context;
    mfma_assembly *result = &job->result;
    asm_options how;
    if (!read_options(job, &how))
        result->status = MFMA_CALL_REFUSED;
    const source *input = result->status == MFMA_CALL_REFUSED ? NULL : load(job);
    if (input)
        translate(job, input, &how);
    if (result->status == MFMA_ASSEMBLED)
        result->status = status_of(&job->sink);
    if (job->sink.error_count && !how.listing)
        job->output.size = 0;
    result->output = (const uint8_t *)buffer_terminate(&job->output);
    result->output_size = job->output.size;
    result->printed = buffer_terminate(&job->printed);
    result->printed_size = job->printed.size;
    result->diagnostics = job->sink.all.items;
    result->diagnostic_count = job->sink.all.count;
    result->dependencies = job->dependencies.items;
    result->dependency_count = job->dependencies.count;
}

static mfma_assembly *assemble(const char *name, const str *text, const mfma_assemble_options *options)
{
    static const mfma_assemble_options defaults;
    assembly_job *job = malloc(sizeof *job);
    arena *memory = arena_create();
    if (job && memory) {
        *job = (assembly_job){ .memory = memory,
                               .options = options ? options : &defaults,
                               .name = name ? name : "-",
                               .text = text,
                               .sources = { .memory = memory },
                               .sink = { .memory = memory, .sources = &job->sources },
                               .output = { .memory = memory },
                               .printed = { .memory = memory } };
        if (arena_run(memory, run, job))
            return &job->result;
    }
    arena_destroy(memory);
    free(job);
    return NULL;
}

mfma_assembly *mfma_assemble(const char *name, const char *text, size_t size,
                             const mfma_assemble_options *options)
{
    return assemble(name, &(str){ text, size }, options);
}

mfma_assembly *mfma_assemble_file(const char *path, const mfma_assemble_options *options)
{
    return assemble(path, NULL, options);
}

void mfma_assembly_free(mfma_assembly *assembly)
{
    if (assembly)
        arena_destroy(((assembly_job *)assembly)->memory);
    free(assembly);
}
