/* Joins the outcomes of the units into that of the run. */
#include "check/findings.h"
#include "check/paths.h"
#include "support/file.h"
#include "support/map.h"

typedef struct {
    const checker *run;
    outcome *out;
    map included;   /* the real paths of the files that units include */
    map real_paths; /* of the files that findings name */
    map seen;       /* the keys of findings */
    map in_source;  /* the same for the line and id alone, if there are compiled units too */
    bool has_missing_target;
} joiner;

static const char *real_path_of(joiner *job, const char *file)
{
    if (!file)
        return NULL;
    void **slot = map_slot(job->out->memory, &job->real_paths, str_of(file));
    if (!*slot)
        *slot = (void *)path_resolve(job->out->memory, file);
    return *slot;
}

/* Returns true if the key was there already. */
static bool remember(arena *memory, map *keys, str key)
{
    void **slot = map_slot(memory, keys, key);
    bool was_there = *slot;
    *slot = slot;
    return was_there;
}

static str line_key(arena *memory, const finding *item, const char *file, uint32_t line)
{
    return finding_key(memory, &(finding){ { .id = item->record.id, .place.line = line } }, file);
}

/* The check of the source points into the statement, so its finding is the better one. */
static bool was_found_in_source(joiner *job, const finding *item, const char *file)
{
    uint32_t first = item->record.place.line;
    for (uint32_t after = 0; job->in_source.count && after <= item->statement_end - first; after++)
        if (map_get(&job->in_source, line_key(job->out->memory, item, file, first + after)))
            return true;
    return false;
}

static bool is_repeat(joiner *job, const finding *item)
{
    arena *memory = job->out->memory;
    if (strcmp(item->record.id, "missing-target") == 0) {
        bool was_said = job->has_missing_target;
        job->has_missing_target = true;
        return was_said;
    }
    const char *file = real_path_of(job, item->record.place.file);
    if (item->instruction && was_found_in_source(job, item, file))
        return true;
    if (!item->instruction && job->run->options->build_dir)
        remember(memory, &job->in_source, line_key(memory, item, file, item->record.place.line));
    return remember(memory, &job->seen, finding_key(memory, item, file));
}

/* Returns NULL, or why the file stays as it was. */
static const char *save(joiner *job, const lint_unit *file)
{
    const fixed_file *fixed = file->fixed;
    if (!file->bytes.data) {
        if (!path_is_regular_file(file->path))
            return "it is not a regular file";
        /* Checking a tree takes long enough for someone to save an edit. */
        buffer now = { .memory = job->out->memory };
        bool is_unchanged = !file_read(file->path, &now) && str_equal(buffer_str(&now), fixed->before);
        arena_release(now.memory, now.data);
        if (!is_unchanged)
            return "the file changed while it was checked";
    }
    const mfma_lint_options *options = job->run->options;
    bool is_saved = options->save_fixed(options->context, file->path, fixed->after.data, fixed->after.size);
    return is_saved ? NULL : "the file could not be saved";
}

static void add_unit(joiner *job, const lint_unit *file, bool may_repeat)
{
    outcome *out = job->out;
    if (!file->result.memory) {
        add_failure(out, "out-of-memory", file->path, "out of memory");
        return;
    }
    const char *problem = file->fixed ? save(job, file) : NULL;
    if (problem)
        add_notice(out, MFMA_ERROR, "fix-not-saved", file->path, "not fixed: %s", problem);
    const outcome *result = file->fixed && !problem ? &file->fixed->result : &file->result;
    vec_for_each (item, &result->findings)
        if (!may_repeat || !is_repeat(job, item))
            *vec_push(out->memory, &out->findings) = *item;
    for (size_t i = 0; i < MFMA_COUNT_KINDS; i++)
        out->counts[i] += result->counts[i];
    out->targets |= result->targets;
}

/* A part of a kernel seldom makes sense alone, and it was checked where it is included. */
static bool is_part(const joiner *job, const lint_unit *file)
{
    return !file->is_named && map_get(&job->included, str_of(file->real_path));
}

void join_outcomes(const checker *run, const unit_list *units, outcome *out)
{
    joiner job = { run, out };
    vec_for_each (file, units) {
        /* Files that include each other in a ring must not hide each other. */
        bool includes_itself = false;
        vec_for_each (path, &file->result.included)
            includes_itself |= strcmp(*path, file->real_path) == 0;
        vec_for_each (path, &file->result.included)
            if (!includes_itself)
                remember(out->memory, &job.included, str_of(*path));
    }
    vec_for_each (file, units)
        if (!is_part(&job, file))
            add_unit(&job, file, units->count > 1);
}
