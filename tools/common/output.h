/* Writing a tool's result without ever leaving half of it. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include <mfma/report.h>

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

/* "-" stands for standard input or output. */
bool is_standard_stream(const char *path);

typedef enum {
    OUTPUT_PRODUCT, /* can be made again */
    OUTPUT_SOURCE,  /* the user's only copy: it reaches the disk before the old file goes */
} output_kind;

/* A regular file is replaced whole or not at all; its mode, and symbolic links to it, stay. "-", a device and
 * a pipe are written directly. Prints why it failed and returns false. */
bool output_write(const char *path, const void *bytes, size_t size, output_kind kind);

/* The same in pieces, for an output that need not be held in memory. The first piece opens it. */
typedef struct {
    const char *path;
    int descriptor, error;
    bool exists, is_direct;
    struct stat old;
    sigset_t signals; /* as they were before the temporary file was made */
    char target[PATH_MAX], temporary[PATH_MAX];
} output_file;

void output_begin(output_file *out, const char *path);
/* `file` is an output_file. A failure is kept for output_finish. */
void output_add(void *file, const char *bytes, size_t size);
bool output_finish(output_file *out, output_kind kind);
/* Leaves a regular file as it was. Does nothing after output_finish. */
void output_abandon(output_file *out);

/* Exits with a message if writing the output would replace the input. */
void output_refuse_input(const char *output, const char *input);

/* Returns false, and says why the first time, if standard output has lost anything. */
bool output_flush(void);

/* For the library's renderers, and for any long output: it keeps the cause of a failure for output_flush. */
mfma_writer output_to_stream(FILE *stream);

#endif
