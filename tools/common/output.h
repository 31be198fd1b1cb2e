/* Writing a tool's result without ever leaving half of it. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include <mfma/report.h>

#include <stdio.h>

typedef enum {
    OUTPUT_PRODUCT, /* can be made again */
    OUTPUT_SOURCE,  /* the user's only copy: it reaches the disk before the old file goes */
} output_kind;

/* A regular file is replaced whole or not at all; its mode, and symbolic links to it, stay. "-", a device and
 * a pipe are written directly. Prints why it failed and returns false. */
bool output_write(const char *path, const void *bytes, size_t size, output_kind kind);

/* For the library's renderers. */
mfma_writer output_to_stream(FILE *stream);

#endif
