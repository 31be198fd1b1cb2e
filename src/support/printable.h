/* Users' text, made safe to show. */
#ifndef SUPPORT_PRINTABLE_H
#define SUPPORT_PRINTABLE_H

#include "support/buffer.h"

/* The size of the character that starts `text`, or 0 if that is not UTF-8. */
size_t utf8_character_size(str text);
/* Appends text with control characters other than tab, and bytes that are not UTF-8, as <1B>. Returns how
 * many characters it added. */
size_t add_printable(buffer *out, str text);

#endif
