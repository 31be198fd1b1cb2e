#include "inline/findings.h"

#include "inline/rules.h"
#include "inline/target_names.h"

#include <stdlib.h>

typedef struct {
    finding_log *log;
    const assembled_statement *assembled;
    VEC(size_t) line_starts;
} mover;

typedef struct {
    span where;
    location call_site;
} file_range;

/* Where bytes `begin` to `end` of a statement's text were written. */
static file_range origin_of(const asm_statement *statement, const placed_text *text, size_t begin, size_t end)
{
    size_t final = text->origins.count - 1;
    byte_origin first = text->origins.items[MIN(begin, final)];
    byte_origin last = text->origins.items[MIN(MAX(end, begin + 1) - 1, final)];
    /* An instruction that only starts in a macro, called inside the statement, is where the call is. */
    if (first.call_site && first.call_site != last.call_site &&
        first.call_site != statement->keyword.call_site)
        first = (byte_origin){ first.call_site };
    location stop = end > begin ? MAX(first.where, last.where) + 1 : first.where;
    return (file_range){ { first.where, stop }, first.call_site };
}

static bool is_in_text(const mover *move, const mfma_place *place)
{
    return place->file == move->assembled->sources.all.items[0]->name && place->line;
}

static size_t offset_in_text(const mover *move, const mfma_place *place, uint32_t column)
{
    return move->line_starts.items[place->line - 1] + column - 1;
}

static file_range range_in_file(const mover *move, const mfma_place *place)
{
    const asm_template *template = move->assembled->template;
    return origin_of(template->statement, &template->text, offset_in_text(move, place, place->column),
                     offset_in_text(move, place, place->end_column));
}

static const char *keep(const finding_log *log, const char *text)
{
    return text ? str_copy(log->sink->memory, str_of(text)).data : NULL;
}

static mfma_place move_place(const mover *move, mfma_place place)
{
    const source_set *files = move->log->sink->sources;
    if (is_in_text(move, &place))
        return source_place(files, range_in_file(move, &place).where);
    if (!place.line)
        return source_place(files, move->assembled->template->statement->keyword.where);
    place.file = keep(move->log, place.file);
    place.text = keep(move->log, place.text);
    return place;
}

/* An edit of the text is safe where it falls in one ordinary string literal, outside macros. */
static const mfma_fix *move_fix(const mover *move, const mfma_fix *fix)
{
    const asm_template *template = move->assembled->template;
    arena *memory = move->log->sink->memory;
    buffer escaped = { .memory = memory };
    if (is_in_text(move, &fix->place)) {
        file_range range = range_in_file(move, &fix->place);
        if (template->statement->has_raw_text || template->statement->is_in_unused_macro ||
            template->has_unknown_numbers || strchr(fix->replacement, '%') ||
            template->text.origins.items[offset_in_text(move, &fix->place, fix->place.column)].call_site ||
            range.where.end - range.where.begin != fix->place.end_column - fix->place.column)
            return NULL;
        str old = { template->text.bytes.data + offset_in_text(move, &fix->place, fix->place.column),
                    fix->place.end_column - fix->place.column };
        if (!str_equal(old, source_text(move->log->sink->sources, range.where)))
            return NULL;
    }
    for (const char *c = fix->replacement; *c; c++) {
        if (*c == '\n' || *c == '\t')
            buffer_add_text(&escaped, *c == '\n' ? "\\n" : "\\t");
        else
            buffer_add_char(&escaped, *c);
    }
    mfma_fix *moved = arena_new(memory, mfma_fix);
    *moved = (mfma_fix){ move_place(move, fix->place), buffer_terminate(&escaped) };
    return moved;
}

static bool is_silenced(const finding_log *log, const asm_statement *statement,
                        const mfma_diagnostic *finding, location call_site)
{
    if (lint_is_disabled(log->options, finding->id) || lint_line_ignores(finding->place.text, finding->id))
        return true;
    const location lines[] = { statement->keyword.where.begin, call_site };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (lint_line_ignores(source_place(log->sink->sources, (span){ lines[i], lines[i] }).text,
                              finding->id))
            return true;
    return false;
}

/* `finding` has room for one more note. */
static void record(finding_log *log, const asm_statement *statement, mfma_diagnostic finding,
                   location call_site, processor_set cpus)
{
    if (is_silenced(log, statement, &finding, call_site))
        return;
    if (call_site) {
        memmove(finding.notes + 1, finding.notes, finding.note_count++ * sizeof *finding.notes);
        finding.notes[0] = (mfma_note){ source_place(log->sink->sources, (span){ call_site, call_site }),
                                        "in the macro that is called here" };
    }
    target_finding entry = { finding, cpus, log->all.count };
    *vec_push(log->sink->memory, &log->all) = entry;
}

static void move_finding(const mover *move, const mfma_diagnostic *found, processor cpu)
{
    arena *memory = move->log->sink->memory;
    mfma_diagnostic finding = { found->severity, found->id,
                                stand_ins_translate(memory, move->assembled, found->message),
                                move_place(move, found->place),
                                .notes = arena_array(memory, mfma_note, found->note_count + 1) };
    for (const mfma_note *note = found->notes; finding.note_count < found->note_count; note++)
        finding.notes[finding.note_count++] =
            (mfma_note){ move_place(move, note->place),
                         stand_ins_translate(memory, move->assembled, note->message) };
    if (found->fix)
        finding.fix = move_fix(move, found->fix);
    location call_site =
        is_in_text(move, &found->place) ? range_in_file(move, &found->place).call_site : NO_LOCATION;
    record(move->log, move->assembled->template->statement, finding, call_site, ON(cpu));
}

void findings_add(finding_log *log, const assembled_statement *assembled, processor cpu)
{
    if (!assembled->sink.all.count)
        return;
    mover move = { log, assembled };
    str text = buffer_str(&assembled->template->text.bytes);
    for (str rest = text; rest.size; str_split(&rest, '\n'))
        *vec_push(assembled->sink.memory, &move.line_starts) = text.size - rest.size;
    vec_for_each (found, &assembled->sink.all)
        move_finding(&move, found, cpu);
}

void findings_add_bad_operand(finding_log *log, const asm_template *template, processor_set cpus)
{
    file_range range =
        origin_of(template->statement, &template->statement->text, template->bad_begin, template->bad_end);
    mfma_diagnostic finding = { MFMA_ERROR, inline_rules[INLINE_RULE_OPERAND_NUMBER].id,
                                keep(log, template->bad_operand),
                                source_place(log->sink->sources, range.where),
                                .notes = arena_new(log->sink->memory, mfma_note) };
    record(log, template->statement, finding, range.call_site, cpus);
}

/* Merging */

static int compare_places(const target_finding *left, const target_finding *right)
{
    const mfma_place *a = &left->diagnostic.place, *b = &right->diagnostic.place;
    int order = a->file == b->file ? 0 : strcmp(a->file, b->file);
    if (!order)
        order = a->line != b->line ? ORDER(a->line, b->line) : ORDER(a->column, b->column);
    return order ? order : strcmp(left->diagnostic.id, right->diagnostic.id);
}

static int compare_findings(const void *left, const void *right)
{
    const target_finding *a = left, *b = right;
    int order = compare_places(a, b);
    return order ? order : ORDER(a->order, b->order);
}

/* Of findings with one place and id, each processor keeps its first. Those that say the same become one. */
static void merge(finding_log *log, target_finding *first, const target_finding *end, processor_set all)
{
    processor_set seen = 0;
    for (target_finding *finding = first; finding < end; finding++) {
        finding->cpus &= ~seen;
        seen |= finding->cpus;
    }
    for (target_finding *finding = first; finding < end; finding++) {
        processor_set holds_for = finding->cpus;
        if (!holds_for)
            continue;
        message_parts parts = message_split(finding->diagnostic.message, finding->cpus);
        for (target_finding *other = finding + 1; other < end; other++) {
            if (!other->cpus)
                continue;
            message_parts others = message_split(other->diagnostic.message, other->cpus);
            if (!str_equal(parts.before, others.before) || !str_equal(parts.after, others.after))
                continue;
            holds_for |= other->cpus;
            other->cpus = 0;
        }
        mfma_diagnostic *added = diag_report(log->sink, finding->diagnostic.severity, "", NO_SPAN, "");
        *added = finding->diagnostic;
        added->message = message_join(log->sink->memory, parts, holds_for, all);
    }
}

void findings_flush(finding_log *log, processor_set all)
{
    if (!log->all.count)
        return;
    qsort(log->all.items, log->all.count, sizeof *log->all.items, compare_findings);
    const target_finding *end = log->all.items + log->all.count;
    for (target_finding *first = log->all.items, *next; first < end; first = next) {
        for (next = first + 1; next < end && !compare_places(first, next); next++) {
        }
        merge(log, first, next, all);
    }
}
