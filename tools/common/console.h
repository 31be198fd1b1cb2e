/* What a tool says on standard error, and how it ends. */
#ifndef COMMON_CONSOLE_H
#define COMMON_CONSOLE_H

#include "support/buffer.h"

#include <mfma/report.h>

/* Beside EXIT_SUCCESS and EXIT_FAILURE: a wrong call. */
enum { EXIT_USAGE = 2 };

/* Starts each message. options_parse sets it. */
extern const char *tool_name;

/* In colour on a terminal, unless NO_COLOR is set. Returns false if they could not be written. */
bool console_diagnostics(const mfma_diagnostic *diagnostics, size_t count);
/* Prints "TOOL: error: ...". */
void console_error(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same, and exits with EXIT_USAGE. */
_Noreturn void console_usage_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* Keeps "12/340 UNIT" on the last line of a terminal, once the work has lasted long enough to need it. The
 * line goes when `done` reaches `total` and before any message. Call from one thread at a time. */
void console_progress(size_t done, size_t total, const char *unit);

/* End main with this. Returns `status`, or `failure` with a message if standard output lost anything. */
int console_finish(int status, int failure);

#endif
