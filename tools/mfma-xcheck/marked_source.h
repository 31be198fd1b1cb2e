/* One source text for a whole batch. A label before each question shows where its output starts, in a listing
 * and in an object; the line number shows whose an error is. */
#ifndef XCHECK_MARKED_SOURCE_H
#define XCHECK_MARKED_SOURCE_H

#include "batch.h"

#define MARK_PREFIX "xcheck."

typedef struct {
    arena *memory;
    buffer text;
    size_t count;
    uint32_t *last_lines; /* of each question */
    answer *answers;      /* ACCEPTED and empty until an error or a listing is read */
} marked_source;

/* Mark number `count` follows the last question. */
marked_source marked_source_of(arena *memory, const batch *asked);
/* The number of a mark with this name, or SIZE_MAX. */
size_t marked_source_mark(const marked_source *marked, str name);
/* Notes an error, unless its question has one already. */
void marked_source_refuse(marked_source *marked, uint32_t line, answer error);
/* Hands out the instructions of a -show-encoding listing. */
void marked_source_read_listing(marked_source *marked, str listing);

/* Reads "FILE:LINE:COLUMN: REST". */
bool read_place(str message, str file, uint32_t *line, uint32_t *column, str *rest);

#endif
