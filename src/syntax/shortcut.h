/* Nearly all values in real kernels are a number, a constant or a sum of such, as in v[v_acc+4:v_acc+7].
 * These functions read that much straight from the text, several times faster than scanner and grammar. They
 * never report: where they return false, they have changed nothing, and the grammar decides. */
#ifndef SYNTAX_SHORTCUT_H
#define SYNTAX_SHORTCUT_H

#include "syntax/reader.h"

/* Each starts at the reader's token, and goes on to the token after what it read. */
bool shortcut_value(reader *in, int64_t *value);
/* The token is the name of a register file, and '[' follows it. */
bool shortcut_range(reader *in, written_register *range);

/* True if the text at `next` cannot continue an expression. */
static inline bool ends_expression(const char *next)
{
    return *next == ',' || *next == '\n' || *next == ';' || (*next == '/' && next[1] == '/') ||
           (*next >= 'a' && *next <= 'z');
}

#endif
