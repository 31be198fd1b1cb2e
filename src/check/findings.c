#include "check/findings.h"

#include "inline/target_names.h"
#include "lint/rules.h"
#include "support/map.h"

#include <stdlib.h>

static PRINTF_LIKE(5, 0) void add_formatted(outcome *out, mfma_severity severity, const char *id,
                                            const char *path, const char *format, va_list arguments)
{
    if (path)
        path = str_copy(out->memory, str_of(path)).data;
    mfma_diagnostic record = {
        severity, id, arena_vprintf(out->memory, format, arguments), { .file = path }
    };
    *vec_push(out->memory, &out->findings) = (finding){ record, .is_notice = true, .targets = ALL };
}

void add_notice(outcome *out, mfma_severity severity, const char *id, const char *path, const char *format,
                ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(out, severity, id, path, format, arguments);
    va_end(arguments);
}

void add_failure(outcome *out, const char *id, const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(out, MFMA_ERROR, id, path, format, arguments);
    va_end(arguments);
    out->counts[MFMA_COUNT_FAILED_FILES]++;
}

static bool is_about_the_call(const mfma_diagnostic *record)
{
    static const char *const ids[] = { "bad-object", "bad-option", "missing-target", "unknown-target" };
    for (size_t i = 0; i < COUNT_OF(ids) && record->severity == MFMA_ERROR; i++)
        if (strcmp(record->id, ids[i]) == 0)
            return true;
    return false;
}

void add_diagnostics(outcome *out, const diag_sink *sink, processor_set targets)
{
    vec_for_each (record, &sink->all) {
        bool is_notice = record->severity == MFMA_NOTE || is_about_the_call(record);
        *vec_push(out->memory, &out->findings) = (finding){ *record, is_notice, targets, targets };
    }
}

void insert_note(arena *memory, mfma_diagnostic *record, size_t index, mfma_note note)
{
    mfma_note *notes = arena_array(memory, mfma_note, record->note_count + 1);
    for (size_t i = 0; i < record->note_count; i++)
        notes[i + (i >= index)] = record->notes[i];
    notes[index] = note;
    record->notes = notes;
    record->note_count++;
}

static str join_key(arena *memory, const char *const texts[4], const uint64_t numbers[4])
{
    size_t size = 4 * sizeof *numbers;
    for (size_t i = 0; i < 4; i++)
        size += texts[i] ? strlen(texts[i]) + 1 : 1;
    char *key = arena_alloc(memory, size);
    char *end = mempcpy(key, numbers, 4 * sizeof *numbers);
    for (size_t i = 0; i < 4; i++)
        end = stpcpy(end, texts[i] ? texts[i] : "") + 1;
    return (str){ key, size };
}

static str key_with(arena *memory, const finding *item, const char *file, const char *message)
{
    const mfma_place *place = &item->record.place;
    return join_key(memory, (const char *[]){ file, place->symbol, item->record.id, message },
                    (uint64_t[]){ place->line, place->column, place->offset, item->instruction });
}

str finding_key(arena *memory, const finding *item, const char *file)
{
    /* Each copy of an asm statement has other registers, but it is one fault. */
    return key_with(memory, item, file, item->instruction ? NULL : item->record.message);
}

bool is_redundancy(const finding *item)
{
    return strcmp(item->record.id, lint_rule_at(RULE_REDUNDANT_NOP).id) == 0;
}

/* Of two ways to shorten an s_nop, the one that leaves more is safe on both targets. */
static bool leaves_more(const finding *a, const finding *b)
{
    return a->record.fix && b->record.fix &&
           strverscmp(a->record.fix->replacement, b->record.fix->replacement) > 0;
}

/* The copies of an asm statement are merged whatever they say, so their message stays one target's. */
static message_parts parts_of(const finding *item)
{
    return message_split(item->record.message, item->instruction ? ALL : item->worded_for);
}

/* Equal for findings that say the same but for the name of the target. */
static str key_across_targets(arena *memory, const finding *item)
{
    const char *file = item->record.place.file;
    if (is_redundancy(item))
        return key_with(memory, item, file, NULL);
    message_parts parts = parts_of(item);
    if (!parts.names_processor)
        return finding_key(memory, item, file);
    return key_with(memory, item, file,
                    arena_printf(memory, "%.*s%.*s", STR_ARG(parts.before), STR_ARG(parts.after)));
}

static void merge_equal(outcome *out)
{
    map seen = { 0 };
    size_t kept = 0;
    vec_for_each (item, &out->findings) {
        void **slot = map_slot(out->memory, &seen, key_across_targets(out->memory, item));
        finding *first = *slot;
        if (first) {
            first->targets |= item->targets;
            if (is_redundancy(item) && leaves_more(item, first))
                first->record = item->record;
        } else {
            out->findings.items[kept] = *item;
            *slot = &out->findings.items[kept++];
        }
    }
    out->findings.count = kept;
}

static void name_targets(outcome *out)
{
    size_t kept = 0;
    vec_for_each (item, &out->findings) {
        if (out->targets & ~item->targets && is_redundancy(item) && item->record.place.line)
            continue; /* Another target needs this line's wait. */
        if (out->targets & ~item->targets || item->targets != item->worded_for)
            item->record.message = message_join(out->memory, parts_of(item), item->targets, out->targets);
        out->findings.items[kept++] = *item;
    }
    out->findings.count = kept;
}

/* Sorts pointers into one array, so that ties keep their order. */
static int compare_places(const void *left, const void *right)
{
    const finding *first = *(const finding *const *)left, *second = *(const finding *const *)right;
    const mfma_place *a = &first->record.place, *b = &second->record.place;
    int order = a->file == b->file ? 0 : strcmp(a->file ? a->file : "", b->file ? b->file : "");
    if (!order)
        order = ORDER(a->line, b->line);
    return order ? order : ORDER(first, second);
}

static void sort_by_place(outcome *out)
{
    size_t count = out->findings.count;
    const finding **order = arena_array(out->memory, const finding *, count);
    for (size_t i = 0; i < count; i++)
        order[i] = &out->findings.items[i];
    qsort(order, count, sizeof *order, compare_places);
    finding_list sorted = { 0 };
    vec_reserve(out->memory, &sorted, count);
    for (size_t i = 0; i < count; i++)
        sorted.items[sorted.count++] = *order[i];
    arena_release(out->memory, out->findings.items);
    out->findings = sorted;
}

void merge_targets(outcome *out)
{
    if (!out->findings.count)
        return;
    merge_equal(out);
    name_targets(out);
    sort_by_place(out);
}

enum { LONG_TEXT = 256 };

typedef struct {
    arena *memory, *scratch;
    const char *file, *file_copy; /* of the latest place */
    map long_texts;               /* from the address of an original to its copy */
} copier;

/* Many records may share one long line, which is copied once. */
static const char *copy_text(copier *job, const char *text)
{
    if (!text || strnlen(text, LONG_TEXT) < LONG_TEXT)
        return text ? str_copy(job->memory, str_of(text)).data : NULL;
    str address = str_copy(job->scratch, (str){ (const char *)&text, sizeof text });
    void **copy = map_slot(job->scratch, &job->long_texts, address);
    if (!*copy)
        *copy = (void *)str_copy(job->memory, str_of(text)).data;
    return *copy;
}

static mfma_place copy_place(copier *job, mfma_place place)
{
    if (place.file != job->file)
        job->file_copy = copy_text(job, job->file = place.file);
    place.file = job->file_copy;
    place.text = copy_text(job, place.text);
    place.symbol = copy_text(job, place.symbol);
    return place;
}

static mfma_diagnostic copy_record(copier *job, mfma_diagnostic record)
{
    record.id = copy_text(job, record.id);
    record.message = copy_text(job, record.message);
    record.place = copy_place(job, record.place);
    if (record.fix) {
        mfma_fix *fix = arena_new(job->memory, mfma_fix);
        *fix = (mfma_fix){ copy_place(job, record.fix->place), copy_text(job, record.fix->replacement) };
        record.fix = fix;
    }
    mfma_note *notes = arena_array(job->memory, mfma_note, record.note_count);
    for (size_t i = 0; i < record.note_count; i++)
        notes[i] =
            (mfma_note){ copy_place(job, record.notes[i].place), copy_text(job, record.notes[i].message) };
    record.notes = notes;
    return record;
}

outcome outcome_copy(arena *memory, const outcome *original)
{
    copier job = { memory, original->memory };
    outcome copy = { memory, .targets = original->targets };
    memcpy(copy.counts, original->counts, sizeof copy.counts);
    vec_reserve(memory, &copy.findings, original->findings.count);
    vec_for_each (item, &original->findings) {
        finding *added = vec_push(memory, &copy.findings);
        *added = *item;
        added->record = copy_record(&job, item->record);
    }
    vec_for_each (path, &original->included)
        *vec_push(memory, &copy.included) = copy_text(&job, *path);
    return copy;
}
