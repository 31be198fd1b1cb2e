/* Paths, as they are compared and as they are shown. */
#ifndef CHECK_PATHS_H
#define CHECK_PATHS_H

#include "support/buffer.h"

#include <mfma/lint.h>

/* Absolute and without links; or the path itself, if there is no such file. */
const char *path_resolve(arena *memory, const char *path);
/* `path` itself if it is absolute or `directory` is NULL. */
const char *path_join(arena *memory, const char *directory, const char *path);
/* What follows `directory` in `path`, which is "" for the directory itself; or NULL if it lies elsewhere. */
const char *path_below(const char *directory, const char *path);
/* The way from one real path to another, with ".." where needed. */
const char *path_relative(arena *memory, const char *directory, const char *path);
/* A real path as a user in `directory` would write it. */
const char *path_shown(const char *directory, const char *path);
/* The folder that holds it, which is "." for a bare name. */
const char *path_directory(arena *memory, const char *path);
/* Not a pipe or a device, which could be read only once or without end. */
bool path_is_regular_file(const char *path);
/* From its last dot on, or "". */
const char *path_suffix(const char *path);

/* True if a pattern matches the last components of the path; or, with `or_folder`, of a folder on the way. */
bool path_matches(mfma_strings patterns, const char *path, bool or_folder);

#endif
