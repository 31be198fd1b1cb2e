/* The hazard- rules. Each instruction opens a window for what it did, which stays open as long as some row
 * can still ask for more wait states.
 *
 * A fault is mended in thought as soon as it is found, by padding before its consumer. So it is reported
 * once, and all the fixes together are enough. The default tier runs first, so no pedantic padding hides its
 * faults. */
#include "lint/checker.h"
#include "lint/hazard_table.h"

/* Three ways to count wait states. */
enum {
    AGE_WRITTEN, /* as the code stands */
    AGE_PADDED,  /* with the fixes so far */
    AGE_HELD,    /* as it stands, but with each MFMA holding issue for its passes */
};

/* Windows are looked at only when an instruction may concern one, so one can linger after its time, and
 * `intact` is brought up to date only on demand. */
typedef struct {
    hazard_cause cause;
    uint32_t first_unseen; /* the first instruction whose writes `intact` does not yet reflect */
    uint32_t column;
    uint64_t signature;
    uint32_t opened[AGE_COUNT];
} window;

/* The rows that instructions of these kinds can be a side of. */
typedef struct {
    kind_set kinds;
    row_set first, second;
} kind_rows;

enum { KIND_CACHE_BITS = 7, MOST_LINGERING = 32 };

typedef struct {
    hazard_demand demand;
    hazard_cause cause;
    uint8_t found, padding;
    bool is_covered, is_pedantic;
} fault;

typedef struct {
    checker *check;
    const flow_graph *graph;
    hazard_table table;
    bool is_pedantic, is_exact;
    kind_rows kind_cache[1 << KIND_CACHE_BITS];
    VEC(window) windows;
    /* What the windows wait for: any instruction that fits one of these rows, or that names one of these
     * registers. */
    row_set watched_rows;
    uint64_t watched_registers;
    size_t next_sweep;
    uint32_t clocks[AGE_COUNT];
    bool *was_run;  /* for each block */
    fault **faults; /* for each instruction; NULL until the quick walk has seen one */
} hazard_search;

/* A bit for each four vector registers, of either file. */
static inline uint64_t signature_of(flow_operand operand)
{
    unsigned first = operand.first % VGPR_COUNT;
    return reg_is_vector(operand.first)
               ? (UINT64_C(2) << (first + operand.count - 1) / 4 % 64) - (UINT64_C(1) << first / 4)
               : 0;
}

static inline const kind_rows *rows_of(hazard_search *search, kind_set kinds)
{
    kind_rows *cached = &search->kind_cache[kinds * UINT64_C(0x9e3779b97f4a7c15) >> (64 - KIND_CACHE_BITS)];
    if (cached->kinds != kinds)
        *cached = (kind_rows){ kinds, rows_of_kinds(&search->table.first, kinds),
                               rows_of_kinds(&search->table.second, kinds) };
    return cached;
}

static unsigned age_of(const hazard_search *search, const window *open, int age)
{
    return MIN(search->clocks[age] - open->opened[age], LONGEST_WAIT);
}

static inline row_set unmet_rows(const hazard_search *search, const window *open)
{
    return open->cause.rows &
           search->table
               .longer_than[open->column][age_of(search, open, search->is_pedantic ? AGE_WRITTEN : AGE_HELD)];
}

/* Nearly every instruction fits some row after a matrix instruction, so there the registers are watched. */
static inline void watch(hazard_search *search, const window *open, row_set unmet)
{
    search->watched_registers |= open->signature;
    search->watched_rows |= open->signature ? 0 : unmet;
}

static inline window *open_window(hazard_search *search, row_set rows, uint32_t producer,
                                  flow_operand operand)
{
    unsigned passes = search->graph->insts.items[producer].passes;
    window *added = vec_push(search->check->memory, &search->windows);
    *added = (window){ { rows, producer, operand_all(operand), operand },
                       producer + 1,
                       hazard_pass_column(passes),
                       passes && operand.use != USE_NONE ? signature_of(operand) : 0 };
    memcpy(added->opened, search->clocks, sizeof added->opened);
    watch(search, added, rows);
    return added;
}

/* An accumulator that is also the result is guarded as the result, which takes longer. */
static inline void open_windows(hazard_search *search, uint32_t index, row_set rows)
{
    const flow_inst *current = &search->graph->insts.items[index];
    const flow_operand *operands = flow_operands(search->graph, current);
    const row_set *by_use = search->table.first.by_use;
    for (const flow_operand *each = operands, *end = operands + current->operand_count; each < end; each++)
        if (rows & by_use[each->use] && (each->use != USE_READ_ACCUMULATOR || each->first != operands->first))
            open_window(search, rows & by_use[each->use], index, *each);
    if (rows & by_use[USE_NONE])
        open_window(search, rows & by_use[USE_NONE], index, NO_OPERAND);
}

/* Another consumer under the same rule is no new fault. Nor is one of the same producer, unless the first
 * finding is pedantic, which must hide nothing. */
static bool is_same_fault(const fault *earlier, uint32_t producer, hazard rule)
{
    return earlier->demand.row->rule == rule ||
           (earlier->cause.producer == producer && !earlier->is_pedantic);
}

/* For a gap that earlier fixes happen to fill: true if they all mend other faults. */
static bool is_separate_fault(const hazard_search *search, uint32_t producer, uint32_t consumer, hazard rule)
{
    bool has_fix = false;
    for (uint32_t index = consumer; index > producer && consumer - index <= LONGEST_WAIT; index--) {
        const fault *earlier = search->faults[index];
        if (earlier && (index == consumer || is_same_fault(earlier, producer, rule)))
            return false;
        has_fix |= earlier != NULL;
    }
    return has_fix;
}

static void mend(hazard_search *search, window *open, uint32_t consumer, hazard_demand demand)
{
    unsigned found = age_of(search, open, AGE_WRITTEN), padded = age_of(search, open, AGE_PADDED);
    unsigned missing = demand.wait - MIN(demand.wait, padded);
    if (!missing && !is_separate_fault(search, open->cause.producer, consumer, demand.row->rule))
        return;
    if (inst_ignores(search->check, consumer, (rule_number)demand.row->rule)) {
        open->cause.intact = 0;
        return;
    }
    fault **slot = &search->faults[consumer];
    if (!*slot)
        *slot = arena_new(search->check->memory, fault);
    **slot = (fault){ demand,
                      open->cause,
                      found,
                      (*slot)->padding + missing,
                      age_of(search, open, AGE_HELD) >= demand.wait,
                      search->is_pedantic };
    search->clocks[AGE_PADDED] += missing;
}

/* A matrix instruction that rewrites an older result waits for it in the pipeline, which is one more way of
 * holding issue. */
static void close_rewritten(const hazard_search *search, window *open, uint32_t end)
{
    const flow_inst *insts = search->graph->insts.items;
    for (; open->first_unseen < end; open->first_unseen++) {
        const flow_inst *later = &insts[open->first_unseen];
        if (search->is_pedantic && later->passes && insts[open->cause.producer].passes)
            continue;
        const flow_operand *operands = flow_operands(search->graph, later);
        for (unsigned i = 0; i < later->operand_count; i++)
            if (use_is_write(operands[i].use))
                open->cause.intact &= ~operand_overlap(open->cause.operand, operands[i]);
    }
}

static hazard_demand demand_of(const hazard_search *search, const window *open, row_set rows, uint32_t index)
{
    hazard_cause cause = open->cause;
    cause.rows = rows;
    return hazard_demand_of(&search->table, search->graph, &cause, index);
}

/* Returns false if the quick walk finds a fault. */
static bool check_windows(hazard_search *search, uint32_t index, row_set fitting, uint64_t registers)
{
    search->watched_rows = search->watched_registers = 0;
    window *kept = search->windows.items;
    for (window *open = kept, *end = open + search->windows.count; open < end; open++) {
        row_set unmet = unmet_rows(search, open);
        if (!unmet)
            continue;
        if (unmet & fitting && (!open->signature || open->signature & registers) &&
            demand_of(search, open, unmet & fitting, index).row) {
            close_rewritten(search, open, index);
            hazard_demand demand = demand_of(search, open, unmet & fitting, index);
            if (demand.row && !search->is_exact)
                return false;
            if (demand.row)
                mend(search, open, index, demand);
            if (!open->cause.intact)
                continue;
        }
        watch(search, open, unmet);
        *kept++ = *open;
    }
    search->windows.count = kept - search->windows.items;
    search->next_sweep = 2 * search->windows.count + MOST_LINGERING;
    return true;
}

/* Of the rows that a short wait can start here, those that some instruction in their reach can end. */
static inline row_set rows_in_reach(hazard_search *search, row_set rows, uint32_t producer, uint32_t end)
{
    const row_set *unmet = search->table.longer_than[0];
    row_set wanted = 0;
    for (uint32_t index = producer + 1; rows & *unmet; index++, unmet++) {
        if (index == end)
            return rows & (wanted | *unmet);
        wanted |= *unmet & rows_of(search, search->graph->insts.items[index].kinds)->second;
    }
    return rows & wanted;
}

static bool run_instructions(hazard_search *search, uint32_t first, uint32_t end)
{
    const flow_graph *graph = search->graph;
    for (uint32_t index = first; index < end; index++) {
        const flow_inst *current = &graph->insts.items[index];
        if (search->faults && search->faults[index])
            search->clocks[AGE_PADDED] += search->faults[index]->padding;
        const kind_rows *rows = rows_of(search, current->kinds);
        uint64_t registers = 0;
        if (search->watched_registers && rows->second) {
            const flow_operand *operands = flow_operands(graph, current);
            for (unsigned i = 0; i < current->operand_count; i++)
                registers |= signature_of(operands[i]);
        }
        if ((rows->second & search->watched_rows || registers & search->watched_registers ||
             search->windows.count > search->next_sweep) &&
            !check_windows(search, index, rows->second, registers))
            return false;
        unsigned wait_states = flow_wait_states(current);
        search->clocks[AGE_WRITTEN] += wait_states;
        search->clocks[AGE_PADDED] += wait_states;
        search->clocks[AGE_HELD] += MAX(wait_states, current->passes);
        row_set started = current->passes ? rows->first : rows_in_reach(search, rows->first, index, end);
        if (started)
            open_windows(search, index, started);
    }
    return true;
}

static void load_windows(hazard_search *search, const flight_list *items, uint32_t first)
{
    search->windows.count = search->watched_rows = search->watched_registers = 0;
    vec_for_each (item, items) {
        flow_operand operand = flight_operand(item->key);
        row_set rows = rows_of(search, search->graph->insts.items[item->producer].kinds)->first;
        window *open =
            open_window(search, rows & search->table.first.by_use[operand.use], item->producer, operand);
        open->cause.intact = item->intact;
        open->first_unseen = first;
        for (int age = 0; age < AGE_COUNT; age++)
            open->opened[age] -= item->ages[age];
    }
}

static void save_windows(const hazard_search *search, flight_list *items, uint32_t end, arena *memory)
{
    items->count = 0;
    vec_for_each (open, &search->windows) {
        if (!unmet_rows(search, open))
            continue;
        close_rewritten(search, open, end);
        if (!open->cause.intact)
            continue;
        in_flight *item = vec_push(memory, items);
        *item = (in_flight){ flight_key(open->cause.producer, open->cause.operand), open->cause.producer,
                             open->cause.intact };
        for (int age = 0; age < AGE_COUNT; age++)
            item->ages[age] = age_of(search, open, age);
    }
}

static void report_open_results(hazard_search *search)
{
    checker *check = search->check;
    vec_for_each (open, &search->windows) {
        unsigned found = age_of(search, open, AGE_PADDED), needed = found;
        while (open->cause.rows & search->table.longer_than[open->column][needed])
            needed++;
        if (needed == found || !open->cause.intact ||
            !search->graph->insts.items[open->cause.producer].passes ||
            !use_is_write(open->cause.operand.use))
            continue;
        const char *message = arena_printf(
            check->sink->memory,
            "the statement ends before %s is complete: needs up to %u wait states, found %u",
            registers_text(check->memory, operand_registers(open->cause.operand)), needed, found);
        finding_add(check,
                    (finding){ RULE_OPEN_AT_END, open->cause.producer, NO_INST, needed - found, message });
    }
}

static bool run_block(void *context, uint32_t index, flight_list *items, arena *memory)
{
    hazard_search *search = context;
    const flow_block *block = &search->graph->blocks.items[index];
    load_windows(search, items, block->first);
    uint32_t first = block->first;
    /* The middle of a long block does not depend on how the block was entered. */
    if (search->was_run[index] && block->end - first > 2 * LONGEST_WAIT) {
        if (!run_instructions(search, first, first + LONGEST_WAIT))
            return false;
        search->windows.count = 0;
        first = block->end - LONGEST_WAIT;
    }
    search->was_run[index] = true;
    if (!run_instructions(search, first, block->end))
        return false;
    save_windows(search, items, block->end, memory);
    if (search->is_pedantic && search->is_exact && search->check->options->is_fragment &&
        flow_runs_out(block))
        report_open_results(search);
    return true;
}

static const char *verb_of(register_use use)
{
    return use_is_write(use) ? "overwrites" : "reads";
}

static void report(const hazard_search *search, uint32_t consumer, const fault *found)
{
    checker *check = search->check;
    const hazard_demand *demand = &found->demand;
    buffer *message = draft_start(check);
    const char *producer_name = inst_name(check, found->cause.producer);
    buffer_printf(message, "%s ", inst_name(check, consumer));
    if (demand->operand.use == USE_NONE)
        buffer_add_text(message, "comes");
    else
        buffer_printf(message, "%s %s", verb_of(demand->operand.use),
                      registers_text(check->memory, operand_registers(demand->operand)));
    buffer_printf(message, " too soon after %s: needs %u wait state%s, found %u", producer_name, demand->wait,
                  demand->wait == 1 ? "" : "s", found->found);
    if (found->is_covered)
        buffer_add_text(message, " (enough only if the MFMAs in between hold issue)");
    buffer_printf(
        message, "; insert %s",
        nops_text(check->memory, found->padding ? found->padding : demand->wait - found->found, " and "));
    if (found->found + found->padding < demand->wait)
        buffer_add_text(message, found->padding ? ", besides the fix before this one"
                                                : ", or make the fix before this one");

    flow_operand operand = found->cause.operand;
    const char *note = operand.use == USE_NONE
                           ? arena_printf(check->memory, "%s is here", producer_name)
                           : arena_printf(check->memory, "%s is %s here",
                                          registers_text(check->memory, operand_registers(operand)),
                                          use_is_write(operand.use) ? "written" : "read");
    finding_add(check,
                (finding){ (rule_number)demand->row->rule,
                           consumer,
                           found->cause.producer,
                           found->padding,
                           draft_keep(check),
                           note,
                           { found->padding ? nops_text(check->memory, found->padding, "\n") : NULL } });
}

static bool walk(hazard_search *search, bool is_exact)
{
    search->is_exact = is_exact;
    search->was_run = arena_array(search->check->memory, bool, search->graph->blocks.count);
    return checker_walk(search->check, is_exact, run_block, search);
}

static void run_tier(hazard_search *search, bool is_pedantic)
{
    checker *check = search->check;
    search->is_pedantic = is_pedantic;
    memset(search->kind_cache, 0, sizeof search->kind_cache);
    bool checks_end = is_pedantic && check->options->is_fragment;
    hazard_table_init(&search->table, search->graph->code->gpu.cpu,
                      checks_end ? ANY_KIND : search->graph->kinds, is_pedantic, check->is_enabled);
    if (!checks_end && walk(search, false))
        return;
    if (!search->faults)
        search->faults = arena_array(check->memory, fault *, search->graph->insts.count);
    walk(search, true);
}

void check_hazards(checker *check)
{
    hazard_search search = { .check = check, .graph = check->graph };
    run_tier(&search, false);
    if (check->options->pedantic)
        run_tier(&search, true);
    for (uint32_t index = 0; search.faults && index < check->graph->insts.count; index++)
        if (search.faults[index])
            report(&search, index, search.faults[index]);
}
