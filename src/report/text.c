/* Diagnostics for people, laid out as llvm-mc does it, since FileCheck suites match the layout. */
#include "report/report.h"

#include <sys/param.h>

enum {
    TAB_STOP = 8,
    /* A line is cut this far to either side of the caret, so many faults on one line cost linear time. */
    CONTEXT_BYTES = 400,
};

#define BOLD  "\033[1m"
#define GREEN "\033[1;32m"
#define RESET "\033[0m"

static const char *const severity_colors[] = { [MFMA_NOTE] = "\033[1;36m",
                                               [MFMA_WARNING] = "\033[1;35m",
                                               [MFMA_ERROR] = "\033[1;31m" };

typedef struct {
    const mfma_diagnostic *diagnostics;
    size_t count;
    mfma_text_style style;
} text_report;

static void add_color(buffer *out, const mfma_text_style *style, const char *sequence)
{
    if (style->color)
        buffer_add_text(out, sequence);
}

/* Appends part of a line that is already `width` characters wide, and returns its new width. */
static size_t add_expanding_tabs(buffer *out, str text, size_t width)
{
    for (const char *tab; (tab = memchr(text.data, '\t', text.size));) {
        width += add_printable(out, str_between(text.data, tab));
        size_t blanks = TAB_STOP - width % TAB_STOP;
        buffer_fill(out, ' ', blanks);
        width += blanks;
        text = str_between(tab + 1, text.data + text.size);
    }
    return width + add_printable(out, text);
}

static void add_source_line(buffer *out, const mfma_text_style *style, const mfma_place *place)
{
    const char *caret = place->text + (place->column ? strnlen(place->text, place->column - 1) : 0);
    const char *begin = caret - MIN(caret - place->text, CONTEXT_BYTES);
    const char *end = caret + strnlen(caret, CONTEXT_BYTES);

    size_t indent = begin > place->text ? add_printable(out, STR("...")) : 0;
    indent = add_expanding_tabs(out, str_between(begin, caret), indent);
    add_expanding_tabs(out, str_between(caret, end), indent);
    buffer_add_text(out, *end ? "...\n" : "\n");
    if (!place->line || !place->column)
        return;
    buffer_fill(out, ' ', indent);
    add_color(out, style, GREEN);
    buffer_add_char(out, '^');
    add_color(out, style, RESET);
    buffer_add_char(out, '\n');
}

static void add_message(buffer *out, const mfma_text_style *style, mfma_severity severity,
                        const mfma_place *place, const char *message, const char *id)
{
    add_color(out, style, BOLD);
    if (place->file)
        add_place(out, place);
    else if (style->program)
        buffer_add_text(out, style->program);
    if (place->file || style->program)
        buffer_add(out, STR(": "));
    add_color(out, style, severity_colors[severity]);
    buffer_add_text(out, severity_name(severity));
    buffer_add(out, STR(": "));
    add_color(out, style, RESET BOLD);
    add_printable(out, str_of(message));
    add_color(out, style, RESET);
    if (id) {
        buffer_add(out, STR(" ["));
        buffer_add_text(out, id);
        buffer_add_char(out, ']');
    }
    buffer_add_char(out, '\n');
    if (place->text)
        add_source_line(out, style, place);
}

static void render_text(report *out, const void *context)
{
    const text_report *job = context;
    for (size_t i = 0; i < job->count && report_continue(out); i++) {
        const mfma_diagnostic *item = &job->diagnostics[i];
        add_message(&out->text, &job->style, item->severity, &item->place, item->message, item->id);
        for (size_t n = 0; n < item->note_count; n++)
            add_message(&out->text, &job->style, MFMA_NOTE, &item->notes[n].place, item->notes[n].message,
                        NULL);
    }
}

bool mfma_report_text(const mfma_diagnostic *diagnostics, size_t count, const mfma_text_style *style,
                      mfma_writer writer)
{
    text_report job = { diagnostics, count, style ? *style : (mfma_text_style){ 0 } };
    return !count || report_run(writer, render_text, &job);
}
