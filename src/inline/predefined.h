/* The macros that a compiler defines, or surely does not, when it compiles device code for a processor. */
#ifndef INLINE_PREDEFINED_H
#define INLINE_PREDEFINED_H

#include "isa/target.h"

typedef struct {
    const char *value;        /* a number; NULL if it depends on the compiler's version */
    processor_set defined_on; /* none for a macro of another GPU or vendor */
    bool names_target;
    bool is_hip_only; /* OpenCL lacks it */
} predefined_macro;

/* Returns false if nothing is known of the name. */
bool predefined_macro_named(str name, predefined_macro *out);

#endif
