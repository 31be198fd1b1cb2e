/* One line for each diagnostic: ::warning file=F,line=L,col=C,endColumn=E,title=ID::MESSAGE */
#include "report/report.h"

/* The runner undoes these escapes. A property also ends at a colon or a comma. */
static void add_escaped(buffer *out, const char *text, const char *reserved)
{
    for (;; text++) {
        size_t size = strcspn(text, reserved);
        add_printable(out, (str){ text, size });
        text += size;
        if (!*text)
            return;
        buffer_printf(out, "%%%02X", *text);
    }
}

static void add_annotation(buffer *out, buffer *message, const mfma_diagnostic *item)
{
    const mfma_place *place = &item->place;
    buffer_printf(out, "::%s ", item->severity == MFMA_NOTE ? "notice" : severity_name(item->severity));
    if (place->file) {
        buffer_add(out, STR("file="));
        add_escaped(out, repository_path(place), "%\r\n:,");
        buffer_add_char(out, ',');
    }
    if (place->line)
        buffer_printf(out, "line=%u,", place->line);
    if (place->line && place->column)
        buffer_printf(out, "col=%u,", character_column(place, place->column));
    if (place->line && place->end_column > place->column)
        buffer_printf(out, "endColumn=%u,", character_column(place, place->end_column) - 1);
    buffer_printf(out, "title=%s::", item->id);

    message->size = 0;
    if (place->symbol && !place->line) {
        add_place(message, place);
        buffer_printf(message, ": %s: ", place->text ? place->text : "");
    }
    buffer_printf(message, "%s [%s]", item->message, item->id);
    for (size_t i = 0; i < item->note_count; i++) {
        buffer_add_char(message, '\n');
        if (item->notes[i].place.file) {
            add_place(message, &item->notes[i].place);
            buffer_add(message, STR(": "));
        }
        buffer_printf(message, "note: %s", item->notes[i].message);
    }
    add_escaped(out, buffer_terminate(message), "%\r\n");
    buffer_add_char(out, '\n');
}

static void render_github(report *out, const void *context)
{
    const mfma_report *run = context;
    buffer message = { .memory = out->text.memory };
    for (size_t i = 0; i < run->finding_count && report_continue(out); i++)
        add_annotation(&out->text, &message, &run->findings[i]);
    for (size_t i = 0; i < run->notice_count && report_continue(out); i++)
        add_annotation(&out->text, &message, &run->notices[i]);
}

bool mfma_report_github(const mfma_report *run, mfma_writer writer)
{
    return report_run(writer, render_github, run);
}
