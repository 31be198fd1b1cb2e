/* From the caller's paths to units. */
#include "check/findings.h"
#include "check/kind.h"
#include "check/paths.h"
#include "support/map.h"

#include <errno.h>
#include <fts.h>
#include <sys/stat.h>

typedef struct {
    const checker *run;
    unit_list *units;
    outcome *out;
    map seen; /* from real paths to their unit's index, plus one */
    FTS *tree;
    const char *root, *real_root;
} walker;

static void add_unit(walker *walk, const char *path, const char *real_path, bool is_named)
{
    arena *memory = walk->out->memory;
    void **slot = map_slot(memory, &walk->seen, str_of(real_path));
    if (!*slot) {
        *vec_push(memory, walk->units) = (lint_unit){ str_copy(memory, str_of(path)).data, real_path };
        *slot = (void *)walk->units->count;
    }
    walk->units->items[(size_t)*slot - 1].is_named |= is_named;
}

static void add_found_file(walker *walk, const FTSENT *entry)
{
    arena *memory = walk->out->memory;
    /* Reading will say what is wrong with a file that is not there. A pipe would never end. */
    struct stat status;
    if (entry->fts_info != FTS_F && stat(entry->fts_path, &status) == 0 && !S_ISREG(status.st_mode))
        return;
    const char *below = entry->fts_path + strlen(walk->root);
    below += *below == '/';
    add_unit(walk, entry->fts_path,
             entry->fts_info == FTS_SL ? path_resolve(memory, entry->fts_path)
                                       : path_join(memory, walk->real_root, below),
             false);
}

static void visit(walker *walk, FTSENT *entry)
{
    bool is_unreadable =
        entry->fts_info == FTS_DNR || entry->fts_info == FTS_NS || entry->fts_info == FTS_ERR;
    bool is_folder = entry->fts_info == FTS_D;
    if (!is_unreadable && !is_folder && kind_of_name(entry->fts_name) == KIND_UNKNOWN)
        return;
    bool is_root = entry->fts_level == FTS_ROOTLEVEL;
    bool is_hidden = !is_root && entry->fts_name[0] == '.';
    bool is_excluded = !is_root && path_matches(walk->run->options->excluded, entry->fts_path, false);
    if (is_hidden || is_excluded) {
        fts_set(walk->tree, entry, FTS_SKIP);
        walk->out->counts[MFMA_COUNT_EXCLUDED_PATHS] += is_excluded && entry->fts_info != FTS_DP;
    } else if (is_unreadable) {
        add_failure(walk->out, "unreadable-file", entry->fts_path, "cannot be read: %s",
                    strerrordesc_np(entry->fts_errno));
    } else if (!is_folder) {
        add_found_file(walk, entry);
    }
}

static void visit_all(void *context)
{
    walker *walk = context;
    for (FTSENT *entry; (entry = fts_read(walk->tree));)
        visit(walk, entry);
}

static int compare_names(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void add_folder(walker *walk, const char *path, const char *real_path)
{
    walk->root = path;
    walk->real_root = real_path;
    walk->tree =
        fts_open((char *[]){ (char *)path, NULL }, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_names);
    int error = walk->tree && arena_run(walk->out->memory, visit_all, walk) ? errno : ENOMEM;
    if (walk->tree)
        fts_close(walk->tree);
    if (error)
        add_failure(walk->out, "unreadable-file", path, "cannot read the folder: %s", strerrordesc_np(error));
}

void collect_units(const checker *run, mfma_strings paths, unit_list *units, outcome *out)
{
    walker walk = { run, units, out };
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        bool is_stdin = strcmp(path, "-") == 0;
        const char *real_path = is_stdin ? path : path_resolve(out->memory, path);
        struct stat status;
        if (!is_stdin && stat(path, &status) == 0 && S_ISDIR(status.st_mode))
            add_folder(&walk, path, real_path);
        else if (path_matches(run->options->excluded, path_shown(run->working_dir, path), true))
            out->counts[MFMA_COUNT_EXCLUDED_PATHS]++;
        else
            add_unit(&walk, path, real_path, true);
    }
}
