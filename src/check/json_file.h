/* Reading the baseline and the compilation database. */
#ifndef CHECK_JSON_FILE_H
#define CHECK_JSON_FILE_H

#include "check/check.h"

#include <jansson.h>

/* Takes what it needs from the document, which is then freed. Returns NULL, or what is wrong with it. */
typedef const char *json_reader(void *context, const json_t *root);

/* Parses the bytes, or the file if `bytes.data` is NULL. Any problem becomes an error with this id that says
 * "cannot read the WHAT". */
bool json_file_read(const char *path, str bytes, const char *id, const char *what, json_reader *read,
                    void *context, outcome *out);

/* A copy, or NULL if the value is not a string. */
const char *json_copy_string(arena *memory, const json_t *value);

#endif
