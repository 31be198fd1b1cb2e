/* Machine code to text. Each call is independent, so any number of threads may make them at once. */
#ifndef MFMA_DISASSEMBLE_H
#define MFMA_DISASSEMBLE_H

#include <mfma/diagnostic.h>
#include <mfma/target.h>

typedef enum {
    /* A .o, .co or .hsaco becomes source that assembles back to the same code. Any other input is a list of
     * bytes as llvm-mc reads it ("0x00,0x00,0x81,0xbf"), and becomes llvm-mc's text. */
    MFMA_INPUT_FILE,
    MFMA_INPUT_HEX,  /* a byte list without prefixes, as for llvm-mc -hex: "000081bf" */
    MFMA_INPUT_CODE, /* bare instructions in memory; they become source, with labels */
} mfma_input_kind;

typedef struct {
    mfma_target target; /* a code object names its own; a cpu that differs from it is an error */
    const char *name;   /* of the input, for diagnostics; may be NULL */
    mfma_input_kind input;
    bool show_encoding;
    /* If set, it gets the text piece by piece, and the result has none. */
    void (*write_listing)(void *context, const char *text, size_t size);
    void *listing_context;
} mfma_disassemble_options;

typedef struct {
    bool ok;          /* no diagnostic is an error */
    const char *text; /* ends in NUL; after an error, what could be read */
    size_t text_size;
    const mfma_diagnostic *diagnostics;
    size_t diagnostic_count;
} mfma_disassembly;

/* Returns NULL only if memory ran out. `options` may be NULL for a code object. */
MFMA_API mfma_disassembly *mfma_disassemble(const void *input, size_t size,
                                            const mfma_disassemble_options *options);
/* The path "-" is standard input. A file that cannot be read is an error without a place. */
MFMA_API mfma_disassembly *mfma_disassemble_file(const char *path, const mfma_disassemble_options *options);
/* Accepts NULL. */
MFMA_API void mfma_disassembly_free(mfma_disassembly *result);

#endif
