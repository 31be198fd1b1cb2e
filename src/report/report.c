#include "report/report.h"

enum { WRITE_SIZE = 64 << 10 };

typedef struct {
    report out;
    void (*render)(report *out, const void *context);
    const void *context;
} rendering;

static void flush(report *out)
{
    if (out->text.size && !out->failed)
        out->failed = !out->writer.write(out->writer.context, out->text.data, out->text.size);
    out->text.size = 0;
}

static void render_all(void *context)
{
    rendering *job = context;
    job->render(&job->out, job->context);
    flush(&job->out);
}

bool report_run(mfma_writer writer, void (*render)(report *out, const void *context), const void *context)
{
    arena *memory = arena_create();
    if (!memory)
        return false;
    rendering job = { { .text = { .memory = memory }, .writer = writer }, render, context };
    bool finished = arena_run(memory, render_all, &job);
    arena_destroy(memory);
    return finished && !job.out.failed;
}

bool report_continue(report *out)
{
    if (out->text.size >= WRITE_SIZE)
        flush(out);
    return !out->failed;
}

const char *severity_name(mfma_severity severity)
{
    return severity == MFMA_ERROR ? "error" : severity == MFMA_WARNING ? "warning" : "note";
}

const char *file_name(const mfma_place *place)
{
    return strcmp(place->file, "-") == 0 ? "<stdin>" : place->file;
}

const char *repository_path(const mfma_place *place)
{
    const char *path = file_name(place);
    while (strncmp(path, "./", 2) == 0)
        path += 1 + strspn(path + 1, "/");
    return path;
}

uint32_t character_column(const mfma_place *place, uint32_t column)
{
    str before = { place->text, place->text && column ? strnlen(place->text, column - 1) : 0 };
    while (before.size) {
        size_t size = (uint8_t)*before.data < 0x80 ? 1 : utf8_character_size(before);
        size += !size;
        column -= size - 1;
        before = str_drop(before, size);
    }
    return column;
}

void add_place(buffer *out, const mfma_place *place)
{
    add_printable(out, str_of(file_name(place)));
    if (place->line) {
        buffer_add_char(out, ':');
        buffer_add_decimal(out, place->line);
        if (place->column) {
            buffer_add_char(out, ':');
            buffer_add_decimal(out, place->column);
        }
    } else if (place->symbol) {
        buffer_add_char(out, ':');
        add_printable(out, str_of(place->symbol));
        buffer_add_char(out, '+');
        buffer_add_hex(out, place->offset);
    }
}
