/* A baseline lists findings that are accepted, so that only new ones fail. It names each by its file, its id
 * and the code at fault, never by line, and counts those that are alike. */
#ifndef CHECK_BASELINE_H
#define CHECK_BASELINE_H

#include "check/check.h"

/* Reads the bytes, or the file if `bytes.data` is NULL. Reports what is wrong and returns NULL. */
const baseline *baseline_read(const char *path, str bytes, outcome *out);

/* Takes the accepted findings out of the list, and counts them. */
void baseline_apply(const baseline *accepted, outcome *out);

/* Reports a file at `path` that is something else, as after `-write-baseline *.s`. */
void baseline_check_destination(const char *path, outcome *out);
/* The text of a baseline that is to be saved at `path` and accepts all the findings. */
const char *baseline_write(const char *path, const outcome *found);

#endif
