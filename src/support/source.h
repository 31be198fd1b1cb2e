/* All text of one job lies in one space of 32-bit locations: files, and text derived from them (a macro
 * expansion, an asm string). A location becomes a line and column only for a message. */
#ifndef SUPPORT_SOURCE_H
#define SUPPORT_SOURCE_H

#include "support/str.h"
#include "support/vec.h"

#include <mfma/diagnostic.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE  "\xc2\xa0"

typedef uint32_t location;
enum { NO_LOCATION = 0 };

typedef struct {
    location begin, end;
} span;

#define NO_SPAN ((span){ NO_LOCATION, NO_LOCATION })

/* Derived bytes from `offset` on were written at `origin` on. A longer piece stops short of the next origin.
 */
typedef struct {
    uint32_t offset;
    location origin;
} source_segment;

typedef struct source_lines source_lines;

typedef struct {
    char *text; /* writable, and two NULs follow it, as flex needs to scan in place */
    uint32_t size;
    location base;      /* of text[0] */
    location call_site; /* the macro call or .include that brought it in, if any */
    uint32_t segment_count;
    const source_segment *segments; /* NULL for a file */
    const char *name;               /* the file's path or the macro's name */
    source_lines *lines;            /* made for the first message */
} source;

typedef struct {
    arena *memory;
    VEC(source *) all; /* by rising base */
} source_set;

/* Adds a file. `bytes` must have three spare bytes after it, and is changed in place: a BOM is dropped, every
 * line end becomes "\n", the last line gets one, and a no-break space outside double quotes becomes one
 * space. Returns NULL, and the cause in `problem`, for UTF-16 or when the locations run out. */
source *source_add_file(source_set *sources, const char *name, char *bytes, size_t size,
                        const char **problem);

/* The same on a copy of the bytes. */
source *source_add_copy(source_set *sources, const char *name, str bytes, const char **problem);

/* Adds derived text. The arguments are kept, not copied. Returns NULL when the locations run out. */
source *source_add_derived(source_set *sources, source derived);

source *source_at(const source_set *sources, location where);
/* The bytes of a span as they were scanned, so after macro expansion. */
str source_text(const source_set *sources, span range);
/* Where in a file the byte at `where` was written. */
location source_origin(const source_set *sources, location where);
/* The file, line and columns of a span's origin. */
mfma_place source_place(const source_set *sources, span range);

#endif
