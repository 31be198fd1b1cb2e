/* Reading a whole file. */
#ifndef SUPPORT_FILE_H
#define SUPPORT_FILE_H

#include "support/buffer.h"

enum { FILE_SIZE_LIMIT = 512 << 20 };

/* Appends the file, or standard input for "-", and leaves the spare bytes that source_add_file needs.
 * Returns NULL, or why it could not be read. */
const char *file_read(const char *path, buffer *out);

#endif
