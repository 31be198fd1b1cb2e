#include "report/report.h"

enum {
    WRITE_SIZE = 64 << 10,
    ASCII_BLOCK = 256, /* bytes of a very long line that are passed over in one step */
};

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

static bool starts_with_ascii_block(str text)
{
    if (text.size < ASCII_BLOCK)
        return false;
    uint8_t bits = 0;
    for (size_t i = 0; i < ASCII_BLOCK; i++)
        bits |= (uint8_t)text.data[i];
    return bits < 0x80;
}

uint32_t character_column(const mfma_place *place, uint32_t column)
{
    str before = { place->text, place->text && column ? strnlen(place->text, column - 1) : 0 };
    while (starts_with_ascii_block(before))
        before = str_drop(before, ASCII_BLOCK);
    while (before.size) {
        size_t size = utf8_character_size(before);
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
