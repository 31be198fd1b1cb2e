#include "check/paths.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

const char *path_resolve(arena *memory, const char *path)
{
    char real[PATH_MAX];
    return str_copy(memory, str_of(realpath(path, real) ? real : path)).data;
}

const char *path_join(arena *memory, const char *directory, const char *path)
{
    if (!directory || !*directory || *path == '/')
        return path;
    return arena_printf(memory, "%s%s%s", directory, str_ends_with(str_of(directory), STR("/")) ? "" : "/",
                        path);
}

const char *path_below(const char *directory, const char *path)
{
    size_t size = strlen(directory);
    size -= size && directory[size - 1] == '/';
    if (strncmp(path, directory, size) != 0 || (path[size] && path[size] != '/'))
        return NULL;
    return path + size + (path[size] == '/');
}

const char *path_relative(arena *memory, const char *directory, const char *path)
{
    if (*path != '/' || *directory != '/')
        return path;
    buffer way = { .memory = memory };
    char *ancestor = (char *)str_copy(memory, str_of(directory)).data;
    while (!path_below(ancestor, path)) {
        *strrchr(ancestor, '/') = '\0';
        buffer_add(&way, STR("../"));
    }
    buffer_add_text(&way, path_below(ancestor, path));
    return buffer_terminate(&way);
}

const char *path_shown(const char *directory, const char *path)
{
    const char *below = path_below(directory, path);
    return below ? below : path;
}

const char *path_directory(arena *memory, const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? str_copy(memory, str_between(path, slash + (slash == path))).data : ".";
}

bool path_is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

const char *path_suffix(const char *path)
{
    const char *dot = strrchr(basename(path), '.');
    return dot ? dot : "";
}

static bool matches(const char *written, const char *path, int flags)
{
    /* People write a folder as ./third_party/ too. */
    str trimmed = str_drop(str_of(written), strncmp(written, "./", 2) == 0 ? 2 : 0);
    trimmed.size -= str_ends_with(trimmed, STR("/"));
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%.*s", STR_ARG(trimmed));
    for (const char *tail = path; fnmatch(pattern, tail, flags) != 0; tail++) {
        tail = strchr(tail, '/');
        if (!tail)
            return false;
    }
    return true;
}

bool path_matches(mfma_strings patterns, const char *path, bool or_folder)
{
    for (size_t i = 0; i < patterns.count; i++)
        if (matches(patterns.items[i], path, or_folder ? FNM_LEADING_DIR : 0))
            return true;
    return false;
}
