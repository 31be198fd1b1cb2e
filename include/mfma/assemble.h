/* Assembly text to a listing, raw code, a relocatable object or a loadable code object. */
#ifndef MFMA_ASSEMBLE_H
#define MFMA_ASSEMBLE_H

#include <mfma/diagnostic.h>
#include <mfma/target.h>

typedef enum {
    MFMA_FILE_ASM,   /* llvm-mc's listing */
    MFMA_FILE_NULL,  /* only check the input */
    MFMA_FILE_BIN,   /* the bytes of the code sections */
    MFMA_FILE_OBJ,   /* a relocatable ELF object */
    MFMA_FILE_HSACO, /* a code object that the runtime can load */
} mfma_file_type;

/* A zeroed record gives the defaults of mfma-mc. */
typedef struct {
    mfma_target target;
    mfma_file_type file_type;
    bool show_encoding; /* in a listing */

    const char *const *include_dirs;
    size_t include_dir_count;
    const char *const *defsyms; /* each is "NAME=VALUE" */
    size_t defsym_count;
    unsigned code_object_version; /* 4 to 6; 0 means 6. The input's own directive wins */
    unsigned macro_depth_limit;   /* how deeply macros may call each other; 0 means 20 */

    bool no_strict; /* give llvm-mc's bytes where they differ from what was written */
    bool no_lint;   /* objects are linted unless this is set */
    bool pedantic;
    bool no_warnings;
    bool warnings_are_errors;
    const char *const *disabled_warnings; /* ids or id prefixes */
    size_t disabled_warning_count;

    /* If set, a listing is handed over piece by piece as it is made, and `output` stays empty. */
    void (*write_listing)(void *context, const char *text, size_t size);
    void *listing_context;
} mfma_assemble_options;

typedef enum {
    MFMA_ASSEMBLED,
    MFMA_INPUT_REFUSED, /* the input has errors */
    MFMA_CALL_REFUSED,  /* an option is wrong, or the file cannot be read */
} mfma_assembly_status;

typedef struct {
    mfma_assembly_status status;
    /* After errors a listing holds the sound lines, and any other output is empty. */
    const uint8_t *output;
    size_t output_size;
    const mfma_diagnostic *diagnostics;
    size_t diagnostic_count;
    const char *printed; /* the lines of the .print directives */
    size_t printed_size;
    const char *const *dependencies; /* the files that .include and .incbin read, once each */
    size_t dependency_count;
} mfma_assembly;

/* Both return NULL only if memory ran out, and may run on many threads at once. `name` stands for the file
 * in diagnostics. The path "-" is standard input. */
MFMA_API mfma_assembly *mfma_assemble(const char *name, const char *text, size_t size,
                                      const mfma_assemble_options *options);
MFMA_API mfma_assembly *mfma_assemble_file(const char *path, const mfma_assemble_options *options);

/* Accepts NULL. */
MFMA_API void mfma_assembly_free(mfma_assembly *assembly);

#endif
