/* Questions read from a user's file. */
#ifndef XCHECK_INPUT_H
#define XCHECK_INPUT_H

#include "batch.h"

typedef struct {
    const char *path;
    str text;
    question_list questions;
    bool in_context; /* it has labels, symbols or directives, so its lines cannot be checked apart */
    str target_id;   /* "gfx942:xnack-" from its .amdgcn_target line; else empty */
} input_file;

/* Both end the tool with a message if the file cannot be read. */

/* One question for each statement. A block, such as a macro or a kernel descriptor, is one question. */
input_file input_read_assembly(arena *memory, const char *path);
/* One question for each instruction in llvm-mc's byte lists. */
input_file input_read_bytes(arena *memory, const char *path, processor cpu);

/* The bytes in "0x01,0x02". Returns false if the list holds something else. */
bool read_byte_list(buffer *out, str list);
/* The line up to its comment. */
str without_comment(str line);

#endif
