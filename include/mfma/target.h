/* How a caller names the GPU. The strings are those of llvm-mc's flags. */
#ifndef MFMA_TARGET_H
#define MFMA_TARGET_H

#include <mfma/base.h>

typedef struct {
    const char *cpu;      /* "gfx942" or "gfx942:xnack-"; NULL takes it from the input */
    const char *triple;   /* NULL means "amdgcn-amd-amdhsa" */
    const char *features; /* such as "+xnack,-sramecc"; may be NULL */
} mfma_target;

#endif
