/* Findings become diagnostics: each gets its place, and a line that made several instructions is reported
 * once. */
#include "lint/checker.h"
#include "support/map.h"
#include "support/search.h"

#include <stdlib.h>

bool inst_is_written_out(const checker *check, uint32_t index)
{
    const object_origin *origin = flow_origin(check->graph, index);
    return origin && origin->where.begin != NO_LOCATION &&
           origin->offset == check->graph->insts.items[index].offset &&
           !str_starts_with(source_text(check->sink->sources, origin->where), STR("."));
}

const object_function *inst_function(const checker *check, uint32_t index)
{
    const object_functions *functions = &check->functions;
    uint32_t offset = check->graph->insts.items[index].offset;
    if (!functions->count || offset < functions->items[0].entry)
        return NULL;
    size_t i;
    FIND_LAST_AT_MOST(i, functions->count, functions->items[i].entry, offset);
    return &functions->items[i];
}

const char *inst_name(const checker *check, uint32_t index)
{
    const flow_inst *named = &check->graph->insts.items[index];
    return named->kinds & KIND(DPP) ? arena_printf(check->memory, "%s_dpp", opcode_name(named->op))
                                    : opcode_name(named->op);
}

bool span_ignores(const checker *check, span where, rule_number rule)
{
    const source_set *sources = check->sink->sources;
    for (location at = where.begin; at != NO_LOCATION; at = source_at(sources, at)->call_site)
        if (lint_line_ignores(source_place(sources, (span){ at, at }).text, lint_rule_id(rule)))
            return true;
    return false;
}

const char *nops_text(arena *memory, unsigned wait_states, const char *separator)
{
    if (!wait_states)
        return "";
    unsigned given = MIN(wait_states, LONGEST_NOP), rest = wait_states - given;
    return arena_printf(memory, "s_nop %u%s%s", given - 1, rest ? separator : "",
                        nops_text(memory, rest, separator));
}

static mfma_place place_in_object(checker *check, uint32_t index)
{
    const flow_graph *graph = check->graph;
    const object_function *function = inst_function(check, index);
    uint32_t offset = graph->insts.items[index].offset;
    buffer *text = draft_start(check);
    inst decoded;
    if (flow_decode(graph, index, &decoded)) {
        inst_print(text, &decoded, STR(""));
    } else {
        uint32_t word;
        memcpy(&word, graph->section->data.data + offset, sizeof word);
        buffer_printf(text, ".long 0x%08x", word);
    }
    return (mfma_place){
        .file = graph->code->path,
        .text = draft_keep(check),
        .symbol = str_copy(check->sink->memory, function ? function->name : graph->section->name).data,
        .offset = offset - (function ? function->entry : 0)
    };
}

static lint_site site_of(const checker *check, uint32_t index)
{
    if (index == NO_INST)
        return (lint_site){ 0 };
    return (lint_site){ check->graph->section, check->graph->insts.items[index].offset,
                        flow_source(check->graph, index) };
}

mfma_diagnostic *finding_report(checker *check, rule_number rule, lint_site consumer, lint_site producer,
                                const char *message)
{
    diag_sink *sink = check->sink;
    *vec_push(sink->memory, &check->reported) = (lint_finding){ sink->all.count, consumer, producer };
    return diag_report(sink, rule == RULE_UNFOLLOWED ? MFMA_NOTE : MFMA_WARNING, lint_rule_id(rule),
                       consumer.where, message);
}

static void emit(checker *check, const finding *found)
{
    lint_site consumer = site_of(check, found->consumer), producer = site_of(check, found->producer);
    mfma_diagnostic *added = finding_report(check, found->rule, consumer, producer, found->message);
    if (consumer.where.begin == NO_LOCATION)
        added->place = place_in_object(check, found->consumer);
    else if (found->edit.text)
        finding_offer_edit(check, found);
    if (found->cause.begin != NO_LOCATION)
        diag_note(check->sink, found->cause, "the limit is set here");
    if (found->producer == NO_INST)
        return;
    mfma_note *note = diag_note(check->sink, producer.where, "%s", found->producer_message);
    if (producer.where.begin == NO_LOCATION)
        note->place = place_in_object(check, found->producer);
}

/* At one instruction, a missing s_waitcnt comes before a missing s_nop. */
static int compare_findings(const void *a, const void *b)
{
    const finding *left = a, *right = b;
    if (left->consumer != right->consumer)
        return left->consumer < right->consumer ? -1 : 1;
    if (left->rule != right->rule)
        return left->rule > right->rule ? -1 : 1;
    return strcmp(left->message ? left->message : "", right->message ? right->message : "");
}

void findings_sort(checker *check)
{
    if (check->findings.count)
        qsort(check->findings.items, check->findings.count, sizeof(finding), compare_findings);
}

/* Equal for the findings of one rule at one place in a file, however often that place was expanded or
 * included. One directive can make many instructions, which are told apart by their distance from its start.
 */
static str line_key(checker *check, const finding *found)
{
    const object_origin *origin = flow_origin(check->graph, found->consumer);
    uint32_t parts[] = { found->rule, check->graph->insts.items[found->consumer].offset, 0, 0 };
    buffer *key = draft_start(check);
    if (origin && origin->where.begin != NO_LOCATION) {
        mfma_place place = source_place(check->sink->sources, origin->where);
        parts[1] -= origin->offset;
        parts[2] = place.line;
        parts[3] = place.column;
        buffer_add_text(key, place.file);
    } else {
        buffer_add_integer(key, (uintptr_t)check->graph->section, sizeof(uintptr_t));
    }
    buffer_add_bytes(key, parts, sizeof parts);
    return str_copy(check->lasting, buffer_str(key));
}

typedef struct {
    size_t count, last_shown; /* the second is an index in the sink */
} note_series;

/* Compiled code can have hundreds of calls to other files, so only the first few notes of a kind are shown.
 */
static void emit_note(checker *check, const finding *found)
{
    enum { MOST_SHOWN = 3 };
    void **slot = map_slot(check->lasting, &check->notes, str_of(found->message));
    note_series *series = *slot = *slot ? *slot : arena_new(check->lasting, note_series);
    if (++series->count > MOST_SHOWN) {
        check->sink->all.items[series->last_shown].message =
            arena_printf(check->sink->memory, "%s (and so at %zu more in this file)", found->message,
                         series->count - MOST_SHOWN);
        return;
    }
    series->last_shown = check->sink->all.count;
    emit(check, found);
}

void findings_emit(checker *check)
{
    static const finding done = { RULE_COUNT, .weight = UINT_MAX };
    findings_sort(check);
    VEC(str) keys = { 0 };
    vec_for_each (found, &check->findings) {
        if (!check->is_enabled[found->rule] ||
            (found->message && inst_ignores(check, found->consumer, found->rule)))
            continue;
        str key = line_key(check, found);
        const finding **heaviest = (const finding **)map_slot(check->lasting, &check->lines, key);
        if (!*heaviest)
            *vec_push(check->memory, &keys) = key;
        if (!*heaviest || found->weight > (*heaviest)->weight)
            *heaviest = found;
    }
    vec_for_each (key, &keys) {
        const finding **heaviest = (const finding **)map_slot(check->lasting, &check->lines, *key);
        if ((*heaviest)->rule == RULE_UNFOLLOWED)
            emit_note(check, *heaviest);
        else if ((*heaviest)->message)
            emit(check, *heaviest);
        *heaviest = &done;
    }
}
