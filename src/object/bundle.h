/* Clang's offload bundles, in which `hipcc --genco` puts a code object for each target. `hipcc -c` puts one
 * in the .hip_fatbin section of the host's object. */
#ifndef OBJECT_BUNDLE_H
#define OBJECT_BUNDLE_H

#include "support/diag.h"

typedef VEC(str) bundle_members;

bool bundle_has_magic(str bytes);

/* The members that are not empty, as slices of `bytes`. What neither is nor holds a bundle is its own only
 * member. Reports a damaged, compressed or empty bundle ("bad-object") and returns none. */
bundle_members bundle_unpack(arena *memory, const char *path, str bytes, diag_sink *sink);

#endif
