#include "support/diag.h"

/* Formats the variable arguments that follow `format` into `text`. */
#define FORMAT_ARGUMENTS(text, sink, format)                                                                 \
    va_list arguments;                                                                                       \
    va_start(arguments, format);                                                                             \
    const char *(text) = arena_vprintf((sink)->memory, format, arguments);                                   \
    va_end(arguments)

static void note_calls(diag_sink *sink, location where)
{
    for (const source *text; (text = source_at(sink->sources, where))->call_site; where = text->call_site) {
        span call = { text->call_site, text->call_site };
        if (text->segments)
            diag_note(sink, call, "while in macro instantiation of %s", text->name);
        else
            diag_note(sink, call, "included from here");
    }
}

mfma_diagnostic *diag_report(diag_sink *sink, mfma_severity severity, const char *id, span where,
                             const char *message)
{
    mfma_place place = source_place(sink->sources, where);
    mfma_diagnostic *added = vec_push(sink->memory, &sink->all);
    *added = (mfma_diagnostic){ .severity = severity, .id = id, .message = message, .place = place };
    sink->error_count += severity == MFMA_ERROR;
    if (where.begin != NO_LOCATION)
        note_calls(sink, where.begin);
    return added;
}

mfma_diagnostic *diag_error(diag_sink *sink, const char *id, span where, const char *format, ...)
{
    FORMAT_ARGUMENTS(message, sink, format);
    return diag_report(sink, MFMA_ERROR, id, where, message);
}

mfma_diagnostic *diag_warning(diag_sink *sink, const char *id, span where, const char *format, ...)
{
    FORMAT_ARGUMENTS(message, sink, format);
    return diag_report(sink, MFMA_WARNING, id, where, message);
}

mfma_note *diag_note(diag_sink *sink, span where, const char *format, ...)
{
    FORMAT_ARGUMENTS(message, sink, format);
    mfma_note note = { source_place(sink->sources, where), message };
    mfma_diagnostic *newest = vec_last(&sink->all);
    newest->notes = arena_resize(sink->memory, newest->notes, (newest->note_count + 1) * sizeof note);
    newest->notes[newest->note_count] = note;
    return &newest->notes[newest->note_count++];
}

void diag_fix(diag_sink *sink, span where, const char *format, ...)
{
    if (source_at(sink->sources, where.begin)->segments)
        return;
    FORMAT_ARGUMENTS(replacement, sink, format);
    mfma_fix *fix = arena_new(sink->memory, mfma_fix);
    *fix = (mfma_fix){ source_place(sink->sources, where), replacement };
    vec_last(&sink->all)->fix = fix;
}
