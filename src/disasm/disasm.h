/* The two ways from machine code to text. */
#ifndef DISASM_DISASM_H
#define DISASM_DISASM_H

#include "object/object.h"

typedef struct {
    processor cpu;
    bool show_encoding;
    bool is_bare_hex;       /* "81bf" for "0x81,0xbf" */
    buffer_consumer *flush; /* if set, it may take text from `out` */
    void *flush_context;
} byte_list_options;

/* Lists the instructions in a byte list as llvm-mc does, and reports the bytes that are none. */
void disassemble_byte_list(const source *input, const byte_list_options *options, buffer *out,
                           diag_sink *sink);

/* Appends source that assembles to the same code. Warns of what that source does not keep. */
void disassemble_object(const object *code, bool show_encoding, buffer *out, diag_sink *sink);

#endif
