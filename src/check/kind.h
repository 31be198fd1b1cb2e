/* Telling what a file is. */
#ifndef CHECK_KIND_H
#define CHECK_KIND_H

#include "check/check.h"

typedef enum {
    KIND_UNKNOWN,
    KIND_ASSEMBLY,
    KIND_SOURCE,      /* C, C++, HIP or OpenCL */
    KIND_INCLUDE,     /* a part of either */
    KIND_OBJECT,      /* for any machine */
    KIND_CODE_OBJECT, /* for a GPU */
} file_kind;

file_kind kind_of_name(const char *path);

/* These take text from source_add_file. */
/* KIND_ASSEMBLY or KIND_SOURCE. */
file_kind kind_of_text(str text);
/* A line starts with an AMDGPU mnemonic or directive. */
bool has_amdgpu_line(str text);
/* A line starts with a directive of the C preprocessor, which the assembler would take for a comment. */
bool has_preprocessor_line(str text);
/* The id in the .amdgcn_target lines, such as "gfx942:xnack-". Empty if there is none, or they differ. */
str declared_target(str text);
/* It is what llvm-objdump printed, which does not assemble. */
bool is_objdump_listing(str text);

/* The line asks for waves of 32 lanes, or names another GPU in the way of code object v2. */
bool line_names_other_gpu(const char *line);

#endif
