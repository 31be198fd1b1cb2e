/* Lets one message stand for several processors. */
#ifndef INLINE_TARGET_NAMES_H
#define INLINE_TARGET_NAMES_H

#include "isa/target.h"
#include "support/buffer.h"

/* A message around its "on gfx942", if it has that. */
typedef struct {
    str before, after;
    bool names_processor;
} message_parts;

/* `worded_for` is what the message was made for. It is split only if that is one processor. */
message_parts message_split(const char *message, processor_set worded_for);
/* Names the processors where the message named one; else at its end, unless it holds for all. */
const char *message_join(arena *memory, message_parts parts, processor_set holds_for, processor_set all);

#endif
