/* The metadata that describes kernels and their arguments to the runtime: YAML in source, MessagePack in a
 * note of the object, and a tree in between. */
#ifndef OBJECT_METADATA_H
#define OBJECT_METADATA_H

#include "object/object.h"

/* In the order in which LLVM sorts map keys of different kinds. */
typedef enum {
    METADATA_INT, /* written with a minus sign */
    METADATA_UINT,
    METADATA_NIL,
    METADATA_BOOL,
    METADATA_FLOAT,
    METADATA_STRING,
    METADATA_ARRAY,
    METADATA_MAP,
} metadata_kind;

enum { METADATA_DEPTH_LIMIT = 31 }; /* of arrays and maps: what msgpack-c reads */

typedef struct metadata_node {
    metadata_kind kind;
    span where; /* of a scalar, or the start of an array or map; NO_SPAN unless read from YAML */
    union {
        uint64_t integer; /* of a bool too */
        double real;
        str text; /* ends in NUL */
        struct {
            struct metadata_node *items; /* a map has key, value, key, value, in the order of its keys */
            size_t count;                /* of elements, or of pairs */
        };
    };
} metadata_node;

typedef struct {
    span where;
    const char *cause; /* NULL if there is no fault */
} metadata_fault;

/* Reads and checks the text of an .amdgpu_metadata block, which starts at `start` (or NO_LOCATION). Returns
 * NULL and the fault, or the tree and perhaps a fault to warn of. */
metadata_node *metadata_from_yaml(arena *memory, str yaml, location start, metadata_fault *fault);
/* Holds the tree against the schema of code object v3 and later, as LLVM does. Gives the first fault. */
bool metadata_check(arena *memory, const metadata_node *root, metadata_fault *fault);
/* The value that LLVM takes an untagged scalar for, be it quoted or not. `text` ends in NUL and is kept. */
metadata_node metadata_scalar(str text);

typedef enum {
    YAML_AS_LISTED, /* llvm-mc's text to the letter */
    YAML_AS_SOURCE, /* the same, but for the few values that would not read back from that */
} yaml_style;

/* Appends the YAML from "---" to "...". */
void metadata_print(buffer *out, const metadata_node *root, yaml_style style);

/* Appends the whole ELF note. */
void metadata_add_note(buffer *out, const metadata_node *root);
/* Reads the note at the start of `bytes`, and drops it from them. Returns NULL for a note of another kind or
 * a damaged one. */
metadata_node *metadata_take_note(arena *memory, str *bytes);

/* Look-ups take NULL, or a node of another kind, as an empty map. Keys include their dot: ".vgpr_count". */
const metadata_node *metadata_get(const metadata_node *dictionary, const char *key);
bool metadata_get_integer(const metadata_node *dictionary, const char *key, uint64_t *value);
/* Empty if there is no such string. */
str metadata_get_text(const metadata_node *dictionary, const char *key);

#endif
