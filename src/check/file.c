/* Checks the bytes of one file, whatever they are. A file that the caller named is checked or fails; one that
 * was found in a folder may also be passed over, and counted, because it is not meant for these GPUs. */
#include "check/file.h"

#include "check/compiler_output.h"
#include "check/findings.h"
#include "check/kind.h"
#include "check/paths.h"
#include "inline/inline.h"
#include "lint/rules.h"
#include "object/bundle.h"
#include "object/elf.h"

/* A copy of the bytes as text, since scanning changes it and fixing needs the original. */
typedef struct {
    source_set sources;
    diag_sink sink;
    source *file;
    const char *problem; /* if `file` is NULL */
} text_job;

static text_job *start_text(arena *memory, const char *name, str bytes)
{
    text_job *job = arena_new(memory, text_job);
    job->sources.memory = memory;
    job->sink = (diag_sink){ memory, &job->sources };
    job->file = source_add_copy(&job->sources, name, bytes, &job->problem);
    return job;
}

bool is_wanted(const checker *run, processor cpu)
{
    vec_for_each (gpu, &run->targets)
        if (gpu->cpu == cpu)
            return true;
    return !run->targets.count;
}

void add_missing_target(const lint_unit *file, outcome *out)
{
    buffer known = { .memory = out->memory };
    processor_set_print(&known, ALL);
    add_failure(out, "missing-target", file->path, "no target is given; use -mcpu with one or more of %s",
                buffer_terminate(&known));
}

static void note_own_target(const checker *run, const lint_unit *file, processor cpu, outcome *out)
{
    if (file->is_named && !is_wanted(run, cpu))
        add_notice(out, MFMA_NOTE, "own-target", file->path,
                   "checked for %s, which the file names as its target, and not for -mcpu",
                   processors[cpu].name);
}

/* Returns false if the object cannot be read; the sink then says why. */
static bool check_elf(const checker *run, const lint_unit *file, str bytes, diag_sink *sink, outcome *out)
{
    object *code = elf_read(out->memory, file->path, bytes, sink);
    if (!code)
        return false;
    note_own_target(run, file, code->gpu.cpu, out);
    diag_sink found = { sink->memory, sink->sources };
    lint_object(code, &run->lint, &found);
    add_diagnostics(out, &found, ON(code->gpu.cpu));
    out->targets |= ON(code->gpu.cpu);
    return true;
}

static void check_object(const checker *run, const lint_unit *file, str bytes, outcome *out)
{
    source_set sources = { out->memory };
    diag_sink refusals = { out->memory, &sources };
    bundle_members members = bundle_unpack(out->memory, file->path, bytes, &refusals);
    vec_for_each (member, &members)
        out->counts[MFMA_COUNT_CODE_OBJECTS] += check_elf(run, file, *member, &refusals, out);
    bool is_damaged = false;
    vec_for_each (refusal, &refusals.all)
        is_damaged |= strcmp(refusal->id, "unknown-target") != 0;
    bool may_be_anything = !elf_has_magic(bytes) && kind_of_name(file->path) == KIND_OBJECT;
    if ((file->is_named && !out->targets) || (is_damaged && !may_be_anything)) {
        add_diagnostics(out, &refusals, ALL);
        out->counts[MFMA_COUNT_FAILED_FILES]++;
    } else {
        out->counts[MFMA_COUNT_FOREIGN_FILES] += refusals.error_count;
    }
}

/* The analysis does this for its own findings. */
static void drop_silenced_warnings(const checker *run, diag_sink *sink)
{
    size_t kept = 0;
    vec_for_each (each, &sink->all)
        if (each->severity == MFMA_ERROR ||
            !(lint_is_disabled(&run->lint, each->id) || lint_line_ignores(each->place.text, each->id)))
            sink->all.items[kept++] = *each;
    sink->all.count = kept;
}

bool check_assembly_for(const checker *run, const lint_unit *file, const char *name, str bytes, target gpu,
                        outcome *out)
{
    text_job *job = start_text(out->memory, name, bytes);
    path_list included = { 0 };
    const mfma_lint_options *asked = run->options;
    /* One -I cannot serve all the folders of a tree, so the file's own is searched last. */
    const char **folders = arena_array(out->memory, const char *, asked->include_dirs.count + 1);
    for (size_t i = 0; i < asked->include_dirs.count; i++)
        folders[i] = asked->include_dirs.items[i];
    folders[asked->include_dirs.count] = path_directory(out->memory, file->path);
    asm_options options = { .gpu = gpu,
                            .include_dirs = folders,
                            .include_dir_count = asked->include_dirs.count + 1,
                            .defsyms = asked->defsyms.items,
                            .defsym_count = asked->defsyms.count,
                            .no_strict = lint_is_disabled(&run->lint, "strict"),
                            .dependencies = &included };
    object *code = assemble_source(out->memory, &job->sources, job->file, &options, &job->sink);
    drop_silenced_warnings(run, &job->sink);
    bool is_sound = !job->sink.error_count;
    if (is_sound)
        lint_object(code, &run->lint, &job->sink);

    processor_set checked = ON(code->gpu.cpu) & ALL;
    size_t first = out->findings.count;
    add_diagnostics(out, &job->sink, checked);
    move_to_compiler_input(run, file, job->file, first, out);
    vec_for_each (path, &included)
        *vec_push(out->memory, &out->included) = path_resolve(out->memory, *path);
    out->targets |= checked;
    return is_sound;
}

static bool lacks_target(const outcome *out)
{
    vec_for_each (item, &out->findings)
        if (strcmp(item->record.id, "missing-target") == 0)
            return true;
    return false;
}

/* Of a file that did not assemble. */
static bool is_for_other_processor(const outcome *out, str text)
{
    vec_for_each (item, &out->findings)
        if (item->record.place.text && line_names_other_gpu(item->record.place.text))
            return !declared_target(text).size;
    return !out->included.count && !has_amdgpu_line(text);
}

static void pass_over(const lint_unit *file, mfma_count reason, const char *id, const char *message,
                      outcome *out)
{
    if (file->is_named) {
        add_failure(out, id, file->path, "%s", message);
        return;
    }
    if (reason != MFMA_COUNT_FOREIGN_FILES)
        add_notice(out, MFMA_NOTE, id, file->path, "not checked: %s", message);
    out->counts[reason]++;
}

/* The file's own target, or else those asked for. Returns none if its own is not one of ours. */
static target_list assembly_targets(const checker *run, const lint_unit *file, str text, outcome *out)
{
    str declared = declared_target(text);
    if (!declared.size && run->targets.count)
        return run->targets;
    target_list own = { 0 };
    target gpu = run->any_target;
    if (declared.size) {
        /* The assembler reads the features, and reports any that are wrong. */
        str name = { declared.data, strcspn(declared.data, ":+\"") };
        processor cpu;
        if (!processor_named(name, &cpu)) {
            pass_over(
                file, MFMA_COUNT_FOREIGN_FILES, "unknown-target",
                arena_printf(out->memory, "the file is for %.*s, which is not a CDNA target", STR_ARG(name)),
                out);
            return own;
        }
        note_own_target(run, file, cpu, out);
    }
    *vec_push(out->memory, &own) = gpu;
    return own;
}

static void check_assembly(const checker *run, const lint_unit *file, str bytes, str text, outcome *out)
{
    if (strcmp(path_suffix(file->path), ".S") == 0 && has_preprocessor_line(text) && has_amdgpu_line(text)) {
        pass_over(file, MFMA_COUNT_PREPROCESSOR_FILES, "needs-preprocessor",
                  "the file needs the C preprocessor; check the output of 'cpp -P' in its place", out);
        return;
    }
    if (is_objdump_listing(text)) {
        pass_over(file, MFMA_COUNT_UNASSEMBLED_FILES, "objdump-listing",
                  "the file is a listing by llvm-objdump; check the code object in its place", out);
        return;
    }
    target_list targets = assembly_targets(run, file, text, out);
    bool is_sound = true;
    vec_for_each (gpu, &targets)
        is_sound &= check_assembly_for(run, file, file->path, bytes, *gpu, out);

    if (!is_sound && !file->is_named && is_for_other_processor(out, text)) {
        /* Its parts stay its own, so they are not checked alone. */
        *out = (outcome){ out->memory, .counts[MFMA_COUNT_FOREIGN_FILES] = 1, .included = out->included };
    } else if (lacks_target(out)) {
        *out = (outcome){ out->memory };
        add_missing_target(file, out);
    } else if (targets.count) {
        out->counts[is_sound ? MFMA_COUNT_ASSEMBLY_FILES : MFMA_COUNT_UNASSEMBLED_FILES]++;
    }
}

static void check_source(const checker *run, const lint_unit *file, text_job *job, outcome *out)
{
    /* With no target given, all serve to see whether the file needs one. */
    target all[PROCESSOR_COUNT];
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++)
        all[cpu] = (target){ .cpu = cpu };
    const mfma_lint_options *asked = run->options;
    inline_options options = { .targets = run->targets.count ? run->targets.items : all,
                               .target_count = run->targets.count ? run->targets.count : PROCESSOR_COUNT,
                               .defines = asked->defines.items,
                               .define_count = asked->defines.count,
                               .include_directories = asked->include_dirs.items,
                               .include_directory_count = asked->include_dirs.count,
                               .lint = run->lint };
    inline_summary summary = { 0 };
    inline_check(&job->sources, job->file, &options, &job->sink, &summary);
    if (!run->targets.count && summary.checked + summary.unchecked) {
        add_missing_target(file, out);
        return;
    }
    vec_for_each (gpu, &run->targets)
        out->targets |= summary.checked ? ON(gpu->cpu) : 0;
    add_diagnostics(out, &job->sink, ALL);
    vec_for_each (note, &summary.notes) {
        add_notice(out, MFMA_NOTE, "unchecked-statement", NULL, "%s", note->message);
        vec_last(&out->findings)->record.place = note->place;
    }
    out->counts[MFMA_COUNT_SOURCE_FILES]++;
    out->counts[MFMA_COUNT_STATEMENTS] = summary.checked;
    out->counts[MFMA_COUNT_UNKNOWN_STATEMENTS] = summary.unchecked;
    out->counts[MFMA_COUNT_FOREIGN_STATEMENTS] = summary.foreign;
}

static void check_text(const checker *run, const lint_unit *file, file_kind kind, str bytes, outcome *out)
{
    text_job *job = start_text(out->memory, file->path, bytes);
    if (!job->file) {
        add_failure(out, "unreadable-file", file->path, "%s", job->problem);
        return;
    }
    str text = { job->file->text, job->file->size };
    if (kind == KIND_UNKNOWN || kind == KIND_INCLUDE) {
        kind = kind_of_text(text);
        /* Assembly that is meant to be included is checked in the files that include it. */
        if (kind == KIND_ASSEMBLY && !file->is_named && has_amdgpu_line(text)) {
            out->counts[MFMA_COUNT_UNUSED_INCLUDES]++;
            return;
        }
        kind = file->is_named ? kind : KIND_SOURCE;
    }
    if (kind == KIND_SOURCE)
        check_source(run, file, job, out);
    else
        check_assembly(run, file, bytes, text, out);
}

void check_bytes(const checker *run, const lint_unit *file, str bytes, outcome *out)
{
    file_kind kind = kind_of_name(file->path);
    if (file->is_named && run->options->language != MFMA_LANGUAGE_AUTO)
        kind = run->options->language == MFMA_LANGUAGE_C ? KIND_SOURCE : KIND_ASSEMBLY;
    if (kind == KIND_OBJECT || kind == KIND_CODE_OBJECT || elf_has_magic(bytes) || bundle_has_magic(bytes))
        check_object(run, file, bytes, out);
    else
        check_text(run, file, kind, bytes, out);
    merge_targets(out);
}
