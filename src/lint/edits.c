/* Whether a fix is safe. Adding or removing code breaks every distance across it that was written as a
 * number. */
#include "lint/checker.h"
#include "support/map.h"

#include <ctype.h>

/* For each instruction, why no code can be added before it; or NULL. */
struct rigid_spans {
    const char **reasons;
    uint32_t *next_free; /* skips instructions that already have a reason */
    map labels;
};

/* Such as 1f and 2b. */
static bool is_numbered_label(str word)
{
    size_t digits = 0;
    while (digits < word.size && isdigit((unsigned char)word.data[digits]))
        digits++;
    return digits && digits + 1 == word.size && (word.data[digits] == 'f' || word.data[digits] == 'b');
}

/* True if the statement names a label at `offset`, so that the assembler will find it again after an edit. */
static bool names_label(const checker *check, uint32_t index, uint32_t offset)
{
    if (!inst_is_written_out(check, index))
        return false;
    for (str rest = source_text(check->sink->sources, flow_source(check->graph, index)); rest.size;) {
        str word = { rest.data, 0 };
        while (word.size < rest.size && is_name_character(rest.data[word.size]))
            word.size++;
        rest = str_drop(rest, MAX(word.size, 1));
        const object_symbol *label = word.size ? map_get(&check->rigid->labels, word) : NULL;
        if (is_numbered_label(word) || (label && label->value == offset))
            return true;
    }
    return false;
}

static uint32_t first_free(rigid_spans *rigid, uint32_t index)
{
    uint32_t *next = rigid->next_free;
    for (; next[index] != index; index = next[index])
        next[index] = next[next[index]];
    return index;
}

/* A jump back would pass over what is added before its goal, so that place counts too. */
static void make_rigid(rigid_spans *rigid, uint32_t from, uint32_t goal, const char *reason)
{
    for (uint32_t index = first_free(rigid, MIN(from + 1, goal)); index <= MAX(from, goal);
         index = first_free(rigid, index)) {
        rigid->reasons[index] = reason;
        rigid->next_free[index] = index + 1;
    }
}

static void add_branches(const checker *check)
{
    const flow_graph *graph = check->graph;
    vec_for_each (block, &graph->blocks) {
        uint32_t last = block->end - 1, goal;
        if (!flow_branch_target(graph, last, &goal) || names_label(check, last, goal))
            continue;
        make_rigid(check->rigid, last, flow_inst_at(graph, goal),
                   "a branch by a numeric offset crosses this place");
    }
}

static void add_addresses(const checker *check)
{
    static const char reason[] = "an offset from s_getpc_b64 crosses this place";
    const flow_graph *graph = check->graph;
    vec_for_each (address, &graph->addresses) {
        bool is_named = false;
        for (uint32_t index = address->first; index <= address->last; index++)
            is_named |= flow_relocation_at(graph, graph->insts.items[index].offset + sizeof(uint32_t)) ||
                        (address->is_known && names_label(check, index, address->offset));
        if (address->last > address->first)
            make_rigid(check->rigid, address->first, address->last, reason);
        /* A bare s_getpc is the base of sums that are not followed. */
        if (!is_named && address->is_known && address->last > address->first && !graph->is_lost)
            make_rigid(check->rigid, address->first, flow_inst_at(graph, address->offset), reason);
        else if (!is_named)
            make_rigid(check->rigid, 0, (uint32_t)graph->insts.count - 1, reason);
    }
}

static const char *why_rigid(checker *check, uint32_t index)
{
    const flow_graph *graph = check->graph;
    if (!check->rigid) {
        rigid_spans *rigid = check->rigid = arena_new(check->memory, rigid_spans);
        rigid->reasons = arena_array(check->memory, const char *, graph->insts.count + 1);
        rigid->next_free = arena_array(check->memory, uint32_t, graph->insts.count + 1);
        for (uint32_t each = 0; each <= graph->insts.count; each++)
            rigid->next_free[each] = each;
        vec_for_each (symbol, &graph->code->symbols)
            *map_slot(check->memory, &rigid->labels, (*symbol)->name) = *symbol;
        add_branches(check);
        add_addresses(check);
    }
    return check->rigid->reasons[index];
}

static bool changes_size(const finding_edit *edit)
{
    return edit->replaces.begin == NO_LOCATION || !*edit->text || strchr(edit->text, '\n');
}

static const char *why_unsafe(checker *check, const finding *found, span where)
{
    if (source_at(check->sink->sources, where.begin)->segments)
        return "the line is in the body of a macro or a repeat, which other expansions may share";
    if (!changes_size(&found->edit) && where.begin != flow_source(check->graph, found->consumer).begin)
        return NULL;
    if (!inst_is_written_out(check, found->consumer))
        return "the instruction is given as data words";
    bool is_inserted = found->edit.replaces.begin == NO_LOCATION;
    return changes_size(&found->edit) ? why_rigid(check, found->consumer + !is_inserted) : NULL;
}

/* The blanks that line up a new statement with the one at `place`. */
static void add_line_break(buffer *out, mfma_place place)
{
    buffer_add_char(out, '\n');
    for (uint32_t column = 0; column + 1 < place.column; column++)
        buffer_add_char(out, place.text[column] == '\t' ? '\t' : ' ');
}

void finding_offer_edit(checker *check, const finding *found)
{
    span statement = flow_source(check->graph, found->consumer), where = found->edit.replaces;
    bool is_inserted = where.begin == NO_LOCATION;
    if (is_inserted)
        where = (span){ statement.begin, statement.begin };
    const char *problem = why_unsafe(check, found, where);
    if (problem) {
        diag_note(check->sink, statement, "no automatic fix: %s", problem);
        return;
    }
    mfma_place place = source_place(check->sink->sources, where);
    buffer *text = draft_start(check);
    for (str rest = str_of(found->edit.text); rest.size;) {
        buffer_add(text, str_split(&rest, '\n'));
        if (rest.size || is_inserted)
            add_line_break(text, place);
    }
    diag_fix(check->sink, where, "%s", buffer_terminate(text));
}
