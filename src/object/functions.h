/* The kernels and functions of an object, whether it was assembled or read from a file. */
#ifndef OBJECT_FUNCTIONS_H
#define OBJECT_FUNCTIONS_H

#include "object/descriptor.h"
#include "object/metadata.h"

typedef struct {
    str name;
    /* The code is section->data from `entry` to `end`: the symbol's size or, without one, up to the next
     * function. `section` is NULL for a descriptor whose entry is in no executable section of this object. */
    const object_section *section;
    uint64_t entry, end;
    const descriptor *descriptor;           /* NULL unless it is a kernel */
    const object_symbol *descriptor_symbol; /* NAME.kd */
    const metadata_node *metadata;          /* its map in amdhsa.kernels, or NULL */
} object_function;

typedef VEC(object_function) object_functions;

/* Lists the entry of each descriptor, and each other STT_FUNC symbol in an executable section, by section and
 * entry; those with no section come last, and among them, with no descriptor either, each kernel of the
 * metadata whose .symbol names none. Code may lie outside all of them, as in a file with no symbols. */
object_functions object_list_functions(arena *memory, const object *code);

#endif
