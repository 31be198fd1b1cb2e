/* -Wredundant. Each s_nop is weighed against the instructions that can run shortly before and after it. It is
 * cut in thought before the next is weighed, so that two do not both give away the same slack. */
#include "lint/checker.h"
#include "lint/clauses.h"
#include "lint/hazard_table.h"

typedef struct {
    uint32_t index;    /* NO_INST for code that is not known */
    unsigned distance; /* the wait states between it and the s_nop */
} neighbour;

typedef VEC(neighbour) neighbours;

typedef struct {
    checker *check;
    const flow_graph *graph;
    hazard_table table;
    const block_list *sources;
    bool *is_entry;       /* for each block: unknown code can lead to it */
    uint8_t *wait_states; /* for each instruction, after the cuts so far */
    uint32_t *visits;     /* for each block: the search that entered it last, and at what distance */
    uint32_t search;
    neighbours before, after;
} nop_search;

enum { DISTANCES = LONGEST_WAIT + 1, MOST_NEIGHBOURS = 256 };

static void add_neighbour(nop_search *search, neighbours *list, uint32_t index, unsigned distance)
{
    *vec_push(search->check->memory, list) = (neighbour){ index, distance };
}

/* Past the limit, what was not visited counts as unknown code. */
static bool may_enter(nop_search *search, neighbours *list, uint32_t block, unsigned distance)
{
    uint32_t *visit = &search->visits[block];
    if (*visit >= search->search && *visit <= search->search + distance)
        return false;
    *visit = search->search + distance;
    if (list->count >= MOST_NEIGHBOURS)
        add_neighbour(search, list, NO_INST, distance);
    return list->count < MOST_NEIGHBOURS;
}

/* Returns false once the distance is past every rule. */
static bool pass(nop_search *search, neighbours *list, uint32_t index, unsigned *distance)
{
    add_neighbour(search, list, index, *distance);
    *distance += search->wait_states[index];
    return *distance < LONGEST_WAIT;
}

static void look_back(nop_search *search, uint32_t block, uint32_t end, unsigned distance)
{
    const flow_block *blocks = search->graph->blocks.items;
    for (uint32_t index = end; index-- > blocks[block].first;)
        if (!pass(search, &search->before, index, &distance))
            return;
    if (search->is_entry[block])
        add_neighbour(search, &search->before, NO_INST, distance);
    vec_for_each (from, &search->sources[block]) {
        if (blocks[*from].exit == EXIT_CALL && blocks[*from].next == block)
            add_neighbour(search, &search->before, NO_INST, distance);
        else if (may_enter(search, &search->before, *from, distance))
            look_back(search, *from, blocks[*from].end, distance);
        if (search->before.count > MOST_NEIGHBOURS) {
            add_neighbour(search, &search->before, NO_INST, distance);
            return;
        }
    }
}

static void look_ahead(nop_search *search, const flow_block *block, uint32_t first, unsigned distance)
{
    const flow_graph *graph = search->graph;
    for (uint32_t index = first; index < block->end; index++)
        if (!pass(search, &search->after, index, &distance))
            return;
    if (block->loses_target || block->exit == EXIT_RETURN || block->exit == EXIT_UNKNOWN ||
        (search->check->options->is_fragment && flow_runs_out(block)))
        add_neighbour(search, &search->after, NO_INST, distance);
    for (uint32_t edge = 0; edge < (block->exit == EXIT_CALL ? block->target_count : flow_edge_count(block));
         edge++) {
        uint32_t next = flow_edge(graph, block, edge);
        if (may_enter(search, &search->after, next, distance))
            look_ahead(search, &graph->blocks.items[next], graph->blocks.items[next].first, distance);
    }
}

static unsigned longest_wait(const hazard_table *table, row_set rows, unsigned first_column,
                             unsigned end_column)
{
    unsigned wait = 0;
    for (unsigned column = first_column; column < end_column; column++)
        while (rows & table->longer_than[column][wait])
            wait++;
    return wait;
}

/* `rows` are those that the first can be the first side of. */
static unsigned wait_between(const nop_search *search, uint32_t first, row_set rows, uint32_t second)
{
    const hazard_table *table = &search->table;
    const flow_inst *insts = search->graph->insts.items;
    if (second != NO_INST)
        rows &= rows_of_kinds(&table->second, insts[second].kinds);
    if (!rows || first == NO_INST)
        return longest_wait(table, rows, 0, PASS_COLUMNS);
    const flow_operand *operands = flow_operands(search->graph, &insts[first]);
    unsigned wait = 0, column = hazard_pass_column(insts[first].passes);
    for (unsigned i = 0; i <= insts[first].operand_count; i++) {
        flow_operand operand = i < insts[first].operand_count ? operands[i] : NO_OPERAND;
        hazard_cause cause = { rows & table->first.by_use[operand.use], first, operand_all(operand),
                               operand };
        if (!cause.rows)
            continue;
        unsigned asked = second == NO_INST ? longest_wait(table, cause.rows, column, column + 1)
                                           : hazard_demand_of(table, search->graph, &cause, second).wait;
        wait = MAX(wait, asked);
    }
    return wait;
}

/* True if the memory instructions on both sides of an s_nop must stay two runs. */
static bool separates_clauses(const nop_search *search, uint32_t nop)
{
    enum { LONGEST_RUN = 64 };
    const flow_graph *graph = search->graph;
    uint32_t first = nop;
    while (first && nop - first < LONGEST_RUN &&
           (!search->wait_states[first - 1] || graph->insts.items[first - 1].queue))
        first--;
    clause run = CLAUSE_NONE;
    for (uint32_t index = first; index < graph->insts.count && index < nop + LONGEST_RUN; index++) {
        if (index == nop || !search->wait_states[index])
            continue;
        bool needs_break = clause_add(&run, graph, index);
        if (index > nop && (needs_break || run.kind == UNIT_COUNT || run.first > nop))
            return needs_break;
    }
    return false;
}

static unsigned wait_needed(nop_search *search, uint32_t block, uint32_t nop)
{
    search->before.count = search->after.count = 0;
    search->search += DISTANCES;
    look_back(search, block, nop, 0);
    search->search += DISTANCES;
    look_ahead(search, &search->graph->blocks.items[block], nop + 1, 0);
    unsigned needed = 0;
    vec_for_each (first, &search->before) {
        row_set rows =
            first->index == NO_INST
                ? ~(row_set)0
                : rows_of_kinds(&search->table.first, search->graph->insts.items[first->index].kinds);
        unsigned reach = wait_between(search, first->index, rows, NO_INST);
        vec_for_each (second, &search->after) {
            unsigned apart = first->distance + second->distance;
            if (apart + needed < reach)
                needed = MAX(apart + needed, wait_between(search, first->index, rows, second->index)) - apart;
        }
    }
    return needed ? needed : separates_clauses(search, nop);
}

static void weigh(nop_search *search, uint32_t block, uint32_t nop)
{
    checker *check = search->check;
    span statement = flow_source(check->graph, nop);
    if (statement.begin != NO_LOCATION && !inst_is_written_out(check, nop))
        return;
    unsigned found = search->wait_states[nop], needed = wait_needed(search, block, nop);
    if (needed >= found || span_ignores(check, statement, RULE_REDUNDANT_NOP)) {
        finding_add(check, (finding){ RULE_REDUNDANT_NOP, nop, NO_INST, UINT_MAX });
        return;
    }
    search->wait_states[nop] = needed;
    const char *shorter = nops_text(check->memory, needed, "");
    const char *message =
        arena_printf(check->sink->memory, "s_nop gives %u wait state%s where the rules need %u; %s%s", found,
                     found == 1 ? "" : "s", needed, needed ? "use " : "remove it", shorter);
    finding_add(check,
                (finding){ RULE_REDUNDANT_NOP, nop, NO_INST, needed, message, NULL, { shorter, statement } });
}

static void mark_entries(nop_search *search)
{
    const flow_graph *graph = search->graph;
    vec_for_each (root, &graph->roots)
        search->is_entry[root->block] |=
            search->check->options->is_fragment || (root->function && !root->function->descriptor);
}

void check_redundant_nops(checker *check)
{
    const flow_graph *graph = check->graph;
    nop_search search = { .check = check,
                          .graph = graph,
                          .sources = flow_sources(graph),
                          .is_entry = arena_array(check->memory, bool, graph->blocks.count),
                          .wait_states = arena_alloc(check->memory, graph->insts.count),
                          .visits = arena_array(check->memory, uint32_t, graph->blocks.count) };
    hazard_table_init(&search.table, graph->code->gpu.cpu, ANY_KIND, true, NULL);
    mark_entries(&search);
    for (uint32_t index = 0; index < graph->insts.count; index++)
        search.wait_states[index] = flow_wait_states(&graph->insts.items[index]);
    for (uint32_t number = 0; number < graph->blocks.count; number++) {
        const flow_block *block = &graph->blocks.items[number];
        for (uint32_t index = block->first; index < block->end && block->order != NO_BLOCK; index++)
            if (graph->insts.items[index].op == OP_s_nop && graph->insts.items[index].immediate < LONGEST_NOP)
                weigh(&search, number, index);
    }
}
