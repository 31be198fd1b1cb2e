#include "report/json.h"

#include <stdlib.h>

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

enum { FORMAT_VERSION = 1, LINE_LIMIT = 1000, USUAL_SIZE = 16 << 10 };

static json_t *json_slice(str text)
{
    json_t *value = json_stringn(text.data, text.size);
    char *repaired = value ? NULL : malloc(text.size * strlen(REPLACEMENT_CHARACTER) + 1);
    if (!repaired)
        return value;
    char *end = repaired;
    while (text.size) {
        size_t size = utf8_character_size(text);
        end = size ? mempcpy(end, text.data, size) : stpcpy(end, REPLACEMENT_CHARACTER);
        text = str_drop(text, size ? size : 1);
    }
    value = json_stringn(repaired, (size_t)(end - repaired));
    free(repaired);
    return value;
}

json_t *json_text(const char *text)
{
    return json_slice(str_of(text));
}

json_t *json_line(const mfma_place *place)
{
    return json_slice((str){ place->text, strnlen(place->text, LINE_LIMIT) });
}

static json_t *unless_failed(json_t *value, int status)
{
    if (status == 0)
        return value;
    json_decref(value);
    return NULL;
}

json_t *json_with(json_t *list, json_t *item)
{
    return unless_failed(list, json_array_append_new(list, item));
}

json_t *json_with_member(json_t *record, const char *key, json_t *value)
{
    return unless_failed(record, json_object_set_new_nocheck(record, key, value));
}

typedef struct {
    buffer *out;
    const json_t *value;
    size_t size;
} dumping;

static void dump(void *context)
{
    dumping *job = context;
    for (size_t room = USUAL_SIZE;; room = job->size) {
        job->size = json_dumpb(job->value, buffer_reserve(job->out, room), room, 0);
        if (job->size <= room)
            break;
    }
    job->out->size += job->size;
}

bool add_json(buffer *out, json_t *value)
{
    dumping job = { out, value };
    bool is_added = value && arena_run(out->memory, dump, &job) && job.size;
    json_decref(value);
    return is_added;
}

bool add_json_item(buffer *out, size_t index, json_t *value)
{
    buffer_add(out, index ? STR(",\n") : STR("\n"));
    return add_json(out, value);
}

void add_json_list(report *out, const mfma_diagnostic *items, size_t count,
                   json_t *(*convert)(const mfma_diagnostic *item))
{
    buffer_add_char(&out->text, '[');
    for (size_t i = 0; i < count && report_continue(out); i++)
        out->failed |= !add_json_item(&out->text, i, convert(&items[i]));
    buffer_add(&out->text, count ? STR("\n]") : STR("]"));
}

static json_t *with_place(json_t *record, const mfma_place *place)
{
    if (place->file)
        record = json_with_member(record, "file", json_text(file_name(place)));
    if (place->line)
        record = json_with_member(record, "line", json_integer(place->line));
    if (place->line && place->column) {
        record = json_with_member(record, "column", json_integer(place->column));
        record = json_with_member(record, "end_column", json_integer(place->end_column));
    }
    if (place->symbol) {
        record = json_with_member(record, "symbol", json_text(place->symbol));
        record = json_with_member(record, "offset", json_integer((json_int_t)place->offset));
    }
    return place->text ? json_with_member(record, "text", json_line(place)) : record;
}

static json_t *text_at(const mfma_place *place, const char *key, const char *text)
{
    return with_place(json_with_member(json_object(), key, json_text(text)), place);
}

static json_t *diagnostic_to_json(const mfma_diagnostic *item)
{
    json_t *record = json_pack("{s:s, s:s, s:o}", "id", item->id, "severity", severity_name(item->severity),
                               "message", json_text(item->message));
    json_t *notes = json_array();
    for (size_t i = 0; i < item->note_count; i++)
        notes = json_with(notes, text_at(&item->notes[i].place, "message", item->notes[i].message));
    record = json_with_member(with_place(record, &item->place), "notes", notes);
    return item->fix ? json_with_member(record, "fix",
                                        text_at(&item->fix->place, "replacement", item->fix->replacement))
                     : record;
}

json_t *json_summary(const mfma_report *run)
{
    json_t *targets = json_array();
    for (size_t i = 0; i < run->target_count; i++)
        targets = json_with(targets, json_text(run->targets[i]));
    json_t *summary = json_pack("{s:b, s:o, s:I}", "failed", run->failed, "targets", targets, "findings",
                                (json_int_t)run->finding_count);
    for (size_t i = 0; i < MFMA_COUNT_KINDS; i++)
        summary = json_with_member(summary, count_names[i].key, json_integer((json_int_t)run->counts[i]));
    return summary;
}

static void render_json(report *out, const void *context)
{
    const mfma_report *run = context;
    buffer_printf(&out->text, "{\"version\": %d, \"findings\": ", FORMAT_VERSION);
    add_json_list(out, run->findings, run->finding_count, diagnostic_to_json);
    buffer_add_text(&out->text, ", \"notices\": ");
    add_json_list(out, run->notices, run->notice_count, diagnostic_to_json);
    buffer_add_text(&out->text, ", \"summary\":\n");
    out->failed |= !add_json(&out->text, json_summary(run));
    buffer_add_text(&out->text, "}\n");
}

bool mfma_report_json(const mfma_report *run, mfma_writer writer)
{
    return report_run(writer, render_json, run);
}
