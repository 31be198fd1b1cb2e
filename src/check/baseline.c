#include "check/baseline.h"

#include "check/findings.h"
#include "check/json_file.h"
#include "check/paths.h"
#include "report/json.h"
#include "support/file.h"
#include "support/map.h"

#include <stdlib.h>
#include <sys/param.h>

#define FORMAT_NAME "mfma-lint baseline"

enum { FORMAT_VERSION = 1, CODE_CONTEXT = 200 /* bytes to either side of the fault */ };

/* The fields that name a finding. A key holds them in this order, each with a NUL after it. */
static const char *const fields[] = { "file", "id", "symbol", "code" };

typedef struct {
    str key;
    size_t count;
} entry;

struct baseline {
    arena *memory;
    const char *directory; /* the paths start here, so it serves from anywhere and in any checkout */
    map entries;
};

typedef struct {
    arena *memory;
    const char *directory;
    const char *file, *relative_path; /* of the latest finding */
    buffer key;
} key_maker;

static const char *directory_of(arena *memory, const char *path)
{
    return path_resolve(memory, path_directory(memory, path));
}

/* The line without its comment and with each run of blanks as one, so that reformatting changes nothing. */
static void add_code(buffer *out, const mfma_place *place)
{
    const char *fault = place->text + (place->column ? strnlen(place->text, place->column - 1) : 0);
    const char *limit = fault + strnlen(fault, CODE_CONTEXT), *end = fault;
    while (end < limit && *end != ';' && strncmp(end, "//", 2) != 0 && strncmp(end, "/*", 2) != 0)
        end++;
    str rest = str_trim(str_between(fault - MIN(fault - place->text, CODE_CONTEXT), end));
    while (rest.size) {
        str word = { rest.data, 0 };
        while (word.size < rest.size && word.data[word.size] != ' ' && word.data[word.size] != '\t')
            word.size++;
        add_printable(out, word);
        rest = str_drop(rest, word.size);
        if (rest.size) {
            buffer_add_char(out, ' ');
            rest = str_trim(str_drop(rest, 1));
        }
    }
}

/* The key lasts until the next one. */
static str key_of(key_maker *maker, const mfma_diagnostic *record)
{
    const mfma_place *place = &record->place;
    if (place->file != maker->file) {
        maker->file = place->file;
        maker->relative_path = place->file ? path_relative(maker->memory, maker->directory,
                                                           path_resolve(maker->memory, place->file))
                                           : NULL;
    }
    maker->key.memory = maker->memory;
    maker->key.size = 0;
    const char *names[] = { maker->relative_path, record->id, place->symbol };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        add_printable(&maker->key, str_of(names[i] ? names[i] : ""));
        buffer_add_char(&maker->key, '\0');
    }
    if (place->text)
        add_code(&maker->key, place);
    buffer_add_char(&maker->key, '\0');
    return buffer_str(&maker->key);
}

static entry *entry_for(arena *memory, map *entries, str key)
{
    entry *found = map_get(entries, key);
    if (!found) {
        found = arena_new(memory, entry);
        found->key = str_copy(memory, key);
        *map_slot(memory, entries, found->key) = found;
    }
    return found;
}

static bool read_entry(baseline *out, const json_t *item, buffer *key)
{
    key->size = 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const json_t *value = json_object_get(item, fields[i]);
        if (json_is_string(value))
            buffer_add_text(key, json_string_value(value));
        else if (value || strcmp(fields[i], "symbol") != 0)
            return false;
        buffer_add_char(key, '\0');
    }
    json_int_t count = json_integer_value(json_object_get(item, "count"));
    if (count < 1 || count > UINT32_MAX)
        return false;
    entry_for(out->memory, &out->entries, buffer_str(key))->count += (size_t)count;
    return true;
}

static const char *read_document(void *context, const json_t *root)
{
    baseline *out = context;
    const char *format = json_string_value(json_object_get(root, "format"));
    json_int_t version = json_integer_value(json_object_get(root, "version"));
    const json_t *findings = json_object_get(root, "findings");
    bool is_ours = format && strcmp(format, FORMAT_NAME) == 0;
    if (is_ours && version > FORMAT_VERSION)
        return arena_printf(out->memory, "its version is %lld, and this release reads up to version %d",
                            version, FORMAT_VERSION);
    if (!is_ours || version < 1 || !json_is_array(findings))
        return "it is not a file that -write-baseline made";
    buffer key = { .memory = out->memory };
    for (size_t i = 0; i < json_array_size(findings); i++)
        if (!read_entry(out, json_array_get(findings, i), &key))
            return arena_printf(out->memory,
                                "finding %zu needs the strings file, id and code, and a count of 1 or more",
                                i + 1);
    return NULL;
}

const baseline *baseline_read(const char *path, str bytes, outcome *out)
{
    baseline *read = arena_new(out->memory, baseline);
    *read = (baseline){ out->memory, directory_of(out->memory, path) };
    return json_file_read(path, bytes, "bad-baseline", "baseline", read_document, read, out) ? read : NULL;
}

void baseline_apply(const baseline *accepted, outcome *out)
{
    key_maker maker = { out->memory, accepted->directory };
    map seen = { 0 };
    size_t kept = 0;
    vec_for_each (item, &out->findings) {
        const entry *allowed =
            item->is_notice ? NULL : map_get(&accepted->entries, key_of(&maker, &item->record));
        if (allowed && entry_for(out->memory, &seen, allowed->key)->count++ < allowed->count) {
            out->counts[MFMA_COUNT_ACCEPTED]++;
            continue;
        }
        if (allowed) {
            const char *message = arena_printf(
                out->memory,
                "the baseline accepts %zu of these in this file; the new one may be an earlier one",
                allowed->count);
            insert_note(out->memory, &item->record, 0,
                        (mfma_note){ { .file = item->record.place.file }, message });
        }
        out->findings.items[kept++] = *item;
    }
    out->findings.count = kept;
}

static int compare_entries(const void *left, const void *right)
{
    str a = (*(entry *const *)left)->key, b = (*(entry *const *)right)->key;
    return memcmp(a.data, b.data, MIN(a.size, b.size));
}

static json_t *entry_to_json(const entry *item)
{
    json_t *value = json_object();
    str rest = item->key;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        str text = str_split(&rest, '\0');
        if (text.size || strcmp(fields[i], "symbol") != 0)
            value = json_with_member(value, fields[i], json_stringn(text.data, text.size));
    }
    return json_with_member(value, "count", json_integer((json_int_t)item->count));
}

void baseline_check_destination(const char *path, outcome *out)
{
    buffer old = { .memory = out->memory };
    if (strcmp(path, "-") != 0 && path_is_regular_file(path) && !file_read(path, &old) && old.size &&
        !memmem(old.data, old.size, "\"" FORMAT_NAME "\"", strlen("\"" FORMAT_NAME "\"")))
        add_notice(out, MFMA_ERROR, "bad-baseline", path,
                   "this file is no baseline, so -write-baseline will not replace it");
}

/* Sorted and one to a line, so that a change to it is easy to review and to merge. */
const char *baseline_write(const char *path, const outcome *found)
{
    arena *memory = found->memory;
    key_maker maker = { memory, directory_of(memory, path) };
    map seen = { 0 };
    VEC(entry *) entries = { 0 };
    vec_for_each (item, &found->findings) {
        entry *alike = item->is_notice ? NULL : entry_for(memory, &seen, key_of(&maker, &item->record));
        if (alike && !alike->count++)
            *vec_push(memory, &entries) = alike;
    }
    if (entries.count)
        qsort(entries.items, entries.count, sizeof *entries.items, compare_entries);

    buffer text = { .memory = memory };
    buffer_printf(&text, "{\"format\": \"" FORMAT_NAME "\", \"version\": %d, \"findings\": [",
                  FORMAT_VERSION);
    for (size_t i = 0; i < entries.count; i++)
        if (!add_json_item(&text, i, entry_to_json(entries.items[i])))
            return NULL;
    buffer_add_text(&text, "\n]}\n");
    return buffer_terminate(&text);
}
