/* Applies fixes to the bytes as they were saved. A fix's place counts in the text that source_add_file made
 * of them, so the way back passes over the BOM, each kind of line end, and no-break spaces. */
#include "check/baseline.h"
#include "check/findings.h"

#include <stdlib.h>

/* A round applies the fixes for one target. One target's may call for another round on those before it. */
enum { ROUND_LIMIT = 4 * PROCESSOR_COUNT };

typedef VEC(const mfma_fix *) edit_list;

typedef struct {
    str bytes;
    size_t at; /* the offset of this line and column */
    uint32_t line, column;
} cursor;

/* The fix of an error is a guess at what was meant, such as the nearest mnemonic or an aligned register. */
static const mfma_fix *sure_fix(const finding *item)
{
    return item->record.severity == MFMA_ERROR ? NULL : item->record.fix;
}

static bool is_in_file(const mfma_fix *fix, const lint_unit *file)
{
    return fix->place.file && strcmp(fix->place.file, file->path) == 0;
}

/* Of those at one place, an s_waitcnt comes before an s_nop, and a long s_nop before a short one. */
static int compare_edits(const void *left, const void *right)
{
    const mfma_fix *a = *(const mfma_fix *const *)left, *b = *(const mfma_fix *const *)right;
    if (a->place.line != b->place.line)
        return ORDER(a->place.line, b->place.line);
    if (a->place.column != b->place.column)
        return ORDER(a->place.column, b->place.column);
    return strverscmp(b->replacement, a->replacement);
}

/* Two targets would each insert their own wait at one place, so this takes the newest that has any fix. */
static edit_list choose_edits(arena *memory, const lint_unit *file, const outcome *found)
{
    edit_list edits = { 0 };
    for (processor cpu = PROCESSOR_COUNT; cpu-- > 0 && !edits.count;) {
        vec_for_each (item, &found->findings) {
            const mfma_fix *fix = sure_fix(item);
            if (fix && is_in_file(fix, file) && item->targets & ON(cpu))
                *vec_push(memory, &edits) = fix;
        }
    }
    if (edits.count)
        qsort(edits.items, edits.count, sizeof *edits.items, compare_edits);
    return edits;
}

/* The first line end from `at` on, or the empty end of the bytes. */
static str next_line_end(str bytes, size_t at)
{
    while (at < bytes.size && bytes.data[at] != '\n' && bytes.data[at] != '\r')
        at++;
    str rest = str_drop(bytes, at);
    return (str){ rest.data, str_starts_with(rest, STR("\r\n")) ? 2 : rest.size > 0 };
}

static void advance(cursor *raw, const mfma_place *place, uint32_t column)
{
    for (; raw->line < place->line; raw->line++, raw->column = 1) {
        str end = next_line_end(raw->bytes, raw->at);
        raw->at = (size_t)(end.data + end.size - raw->bytes.data);
    }
    size_t known = strnlen(place->text, column); /* The copy of a line stops at a NUL. */
    for (; raw->column < column && raw->at < raw->bytes.size; raw->column++) {
        bool was_no_break_space = str_starts_with(str_drop(raw->bytes, raw->at), STR(NO_BREAK_SPACE)) &&
                                  (raw->column > known || place->text[raw->column - 1] == ' ');
        raw->at += was_no_break_space ? strlen(NO_BREAK_SPACE) : 1;
    }
}

static void add_replacement(buffer *out, const cursor *raw, const char *text)
{
    str line_end = strchr(text, '\n') ? next_line_end(raw->bytes, raw->at) : STR("\n");
    if (!line_end.size)
        line_end = next_line_end(raw->bytes, 0);
    for (; *text; text++)
        buffer_add(out, *text == '\n' && line_end.size ? line_end : (str){ text, 1 });
}

/* An edit that touches an earlier one is left for the next round, which sees whether it is still needed. */
static str apply_edits(arena *memory, str bytes, const edit_list *edits, size_t *count)
{
    buffer out = { .memory = memory };
    cursor raw = { bytes, str_starts_with(bytes, STR(BYTE_ORDER_MARK)) ? strlen(BYTE_ORDER_MARK) : 0, 1, 1 };
    size_t copied = 0;

    vec_for_each (item, edits) {
        const mfma_place *place = &(*item)->place;
        if (item > edits->items && place->line == raw.line && place->column <= raw.column)
            continue;
        advance(&raw, place, place->column);
        buffer_add_bytes(&out, bytes.data + copied, raw.at - copied);
        add_replacement(&out, &raw, (*item)->replacement);
        advance(&raw, place, place->end_column);
        copied = raw.at;
        ++*count;
    }
    buffer_add(&out, str_drop(bytes, copied));
    return buffer_str(&out);
}

static size_t error_count(const outcome *found)
{
    size_t count = 0;
    vec_for_each (item, &found->findings)
        count += item->record.severity == MFMA_ERROR;
    return count;
}

static edit_list wanted_edits(const checker *run, const lint_unit *file, const outcome *found)
{
    if (!run->accepted)
        return choose_edits(found->memory, file, found);
    outcome new_findings = outcome_copy(found->memory, found);
    baseline_apply(run->accepted, &new_findings);
    return choose_edits(found->memory, file, &new_findings);
}

static void explain_included_fixes(const lint_unit *file, outcome *found)
{
    vec_for_each (item, &found->findings) {
        const mfma_fix *fix = sure_fix(item);
        if (fix && !is_in_file(fix, file))
            insert_note(found->memory, &item->record, 0,
                        (mfma_note){ { .file = fix->place.file },
                                     "no automatic fix: the file is included, and others may share it" });
    }
}

fixed_file *fix_bytes(const checker *run, const lint_unit *file, str bytes, outcome *found)
{
    arena *memory = found->memory;
    explain_included_fixes(file, found);
    fixed_file *fixed = arena_new(memory, fixed_file);
    *fixed = (fixed_file){ bytes, bytes, *found };
    size_t count = 0;
    for (unsigned round = 0; round < ROUND_LIMIT; round++) {
        edit_list edits = wanted_edits(run, file, &fixed->result);
        if (!edits.count) {
            fixed->result.counts[MFMA_COUNT_FIXES] = count;
            return count ? fixed : NULL;
        }
        fixed->after = apply_edits(memory, fixed->after, &edits, &count);
        /* Only the findings of a round are kept, so that memory does not grow with the rounds. */
        outcome again = { arena_create_child(memory) };
        check_bytes(run, file, fixed->after, &again);
        explain_included_fixes(file, &again);
        fixed->result = outcome_copy(memory, &again);
        arena_destroy(again.memory);
        if (error_count(&fixed->result) > error_count(found))
            break;
    }
    add_notice(found, MFMA_NOTE, "fix-declined", file->path, "left as it is, because the fixes %s",
               error_count(&fixed->result) > error_count(found) ? "would cause an error"
                                                                : "keep calling for more fixes");
    return NULL;
}
