#include "common/console.h"

#include "common/output.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

enum { PROGRESS_INTERVAL_MS = 200, MESSAGE_LIMIT = 8192 };

const char *tool_name = "mfma";

static bool progress_is_shown;

static bool is_terminal(void)
{
    const char *kind = getenv("TERM");
    return isatty(STDERR_FILENO) && kind && strcmp(kind, "dumb") != 0;
}

static void clear_progress(void)
{
    if (progress_is_shown)
        fputs(CLEAR_LINE, stderr);
    progress_is_shown = false;
}

bool console_diagnostics(const mfma_diagnostic *diagnostics, size_t count)
{
    if (!count)
        return true;
    clear_progress();
    const char *no_color = getenv("NO_COLOR");
    mfma_text_style style = { tool_name, is_terminal() && !(no_color && *no_color) };
    return mfma_report_text(diagnostics, count, &style, output_to_stream(stderr));
}

static PRINTF_LIKE(1, 0) void print_error(const char *format, va_list arguments)
{
    char message[MESSAGE_LIMIT];
    vsnprintf(message, sizeof message, format, arguments);
    /* Rendering allocates, and the message may be that there is no memory. */
    if (!console_diagnostics(&(mfma_diagnostic){ .severity = MFMA_ERROR, .message = message }, 1))
        fprintf(stderr, "%s: error: out of memory\n", tool_name);
}

void console_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
}

void console_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    exit(EXIT_USAGE);
}

void console_progress(size_t done, size_t total, const char *unit)
{
    static int64_t next_update;
    if (done >= total) {
        clear_progress();
        return;
    }
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    int64_t now = clock.tv_sec * INT64_C(1000) + clock.tv_nsec / 1000000;
    if (now < next_update)
        return;
    if (next_update && is_terminal()) {
        fprintf(stderr, CLEAR_LINE "%s: %zu/%zu %s", tool_name, done, total, unit);
        progress_is_shown = true;
    }
    next_update = now + PROGRESS_INTERVAL_MS;
}

int console_finish(int status, int failure)
{
    clear_progress();
    return output_flush() ? status : failure;
}
