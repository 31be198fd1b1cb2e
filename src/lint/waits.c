/* The waitcnt- rules. A load is pending until a wait proves that it has arrived; its age is the number of
 * later instructions that must return after it. As in hazards.c, a fault is mended in thought when it is
 * found. */
#include "isa/immediates.h"
#include "lint/checker.h"

#include <ctype.h>

/* The ways to be pending. A flat load is so in two, and a GDS instruction also until its data is read. */
typedef enum { ON_VMEM, ON_LDS, ON_GDS, ON_GDS_DATA, ON_SMEM, ON_FLAT_VM, ON_FLAT_LGKM, TRACK_COUNT } track;

static const struct {
    wait_counter counter;
    bool is_ordered;
} tracks[TRACK_COUNT] = {
    [ON_VMEM] = { COUNTER_VM, true },         [ON_LDS] = { COUNTER_LGKM, true },
    [ON_GDS] = { COUNTER_LGKM, true },        [ON_GDS_DATA] = { COUNTER_EXP, true },
    [ON_SMEM] = { COUNTER_LGKM, false },      [ON_FLAT_VM] = { COUNTER_VM, false },
    [ON_FLAT_LGKM] = { COUNTER_LGKM, false },
};

/* For the pedantic tier, as if they were registers: a load to LDS is pending on the first, and whatever
 * returns out of order on the second. */
enum { REG_LDS = REG_LIMIT, REG_DISORDER };
enum { FIRST_SWEEP = 128 };

typedef struct {
    flow_operand operand;
    uint32_t producer;
    uint32_t issued; /* what its track had issued, itself included */
    track on;
} pending;

typedef struct {
    unsigned wait; /* the s_waitcnt immediate that mends it */
    rule_number rule;
    pending load;
    flow_operand operand; /* the consumer's, cut to the registers at fault */
} fault;

typedef struct {
    checker *check;
    const flow_graph *graph;
    bool is_pedantic, is_exact;
    VEC(pending) loads;
    size_t next_sweep;
    uint32_t issued[TRACK_COUNT];
    unsigned limits[COUNTER_COUNT];
    uint8_t busy[REG_LDS / CHAR_BIT + sizeof(uint64_t)]; /* at least the registers of the loads */
    fault **faults; /* for each instruction; NULL until the quick walk has seen one */
} wait_search;

static inline void mark_busy(wait_search *search, flow_operand operand)
{
    uint64_t bits;
    memcpy(&bits, &search->busy[operand.first / CHAR_BIT], sizeof bits);
    bits |= (uint64_t)operand_all(operand) << operand.first % CHAR_BIT;
    memcpy(&search->busy[operand.first / CHAR_BIT], &bits, sizeof bits);
}

static inline bool is_busy(const wait_search *search, flow_operand operand)
{
    uint64_t bits;
    memcpy(&bits, &search->busy[operand.first / CHAR_BIT], sizeof bits);
    return bits >> operand.first % CHAR_BIT << (64 - operand.count);
}

static uint32_t age_of(const wait_search *search, const pending *load)
{
    return search->issued[load->on] - load->issued;
}

static bool is_in_disorder(const wait_search *search, wait_counter counter)
{
    if (search->is_pedantic)
        vec_for_each (load, &search->loads)
            if (load->operand.first == REG_DISORDER && tracks[load->on].counter == counter)
                return true;
    return false;
}

/* The count that proves the load's arrival. */
static uint32_t count_for(const wait_search *search, const pending *load)
{
    return is_in_disorder(search, tracks[load->on].counter) ? 0 : age_of(search, load);
}

/* A counter cannot pass its limit, so even the immediate that waits for nothing proves something. */
static void apply_wait(wait_search *search, unsigned immediate)
{
    unsigned counts[COUNTER_COUNT];
    for (wait_counter counter = 0; counter < COUNTER_COUNT; counter++) {
        counts[counter] = waitcnt_get(immediate, counter);
        if (counts[counter] && is_in_disorder(search, counter))
            counts[counter] = search->limits[counter];
    }
    memset(search->busy, 0, sizeof search->busy);
    size_t kept = 0;
    vec_for_each (load, &search->loads) {
        if (age_of(search, load) >= counts[tracks[load->on].counter] || !load->operand.count)
            continue;
        mark_busy(search, load->operand);
        search->loads.items[kept++] = *load;
    }
    search->loads.count = kept;
    search->next_sweep = FIRST_SWEEP + 2 * kept;
}

static void add_pending(wait_search *search, pending load)
{
    *vec_push(search->check->memory, &search->loads) = load;
    mark_busy(search, load.operand);
}

static void issue_on(wait_search *search, uint32_t index, track on)
{
    const flow_inst *current = &search->graph->insts.items[index];
    const flow_operand *operands = flow_operands(search->graph, current);
    search->issued[on] += tracks[on].is_ordered;
    for (unsigned i = 0; i < current->operand_count; i++)
        if (on == ON_GDS_DATA ? operands[i].use == USE_READ_DATA : use_is_write(operands[i].use))
            add_pending(search, (pending){ operands[i], index, search->issued[on], on });
    if (!search->is_pedantic)
        return;
    if (current->queue == QUEUE_TO_LDS)
        add_pending(search, (pending){ { REG_LDS, 1, USE_NONE }, index, search->issued[on], on });
    if (!tracks[on].is_ordered && !is_in_disorder(search, tracks[on].counter))
        add_pending(search, (pending){ { REG_DISORDER, 1, USE_NONE }, index, search->issued[on], on });
}

static track first_track(memory_queue queue)
{
    static const track of_queue[] = {
        [QUEUE_NONE] = TRACK_COUNT, [QUEUE_VMEM] = ON_VMEM, [QUEUE_TO_LDS] = ON_VMEM,  [QUEUE_LDS] = ON_LDS,
        [QUEUE_GDS] = ON_GDS,       [QUEUE_SMEM] = ON_SMEM, [QUEUE_FLAT] = ON_FLAT_VM,
    };
    return of_queue[queue];
}

static void issue(wait_search *search, uint32_t index, memory_queue queue)
{
    issue_on(search, index, first_track(queue));
    if (queue == QUEUE_FLAT)
        issue_on(search, index, ON_FLAT_LGKM);
    if (queue == QUEUE_GDS && search->graph->code->gpu.cpu < GFX950)
        issue_on(search, index, ON_GDS_DATA);
    if (search->loads.count > search->next_sweep)
        apply_wait(search, waitcnt_none());
}

static bool conflicts(const wait_search *search, const pending *load, const flow_inst *current,
                      flow_operand operand)
{
    if (!operand_overlap(load->operand, operand) ||
        age_of(search, load) >= search->limits[tracks[load->on].counter])
        return false;
    if (!use_is_write(operand.use))
        return load->on != ON_GDS_DATA;
    track on = first_track(current->queue);
    bool returns_later =
        (on == load->on && tracks[on].is_ordered) || (on == ON_VMEM && load->on == ON_FLAT_VM);
    return !returns_later || (search->is_pedantic && load->on != ON_VMEM);
}

static void mend(wait_search *search, uint32_t consumer, const pending *load, flow_operand operand,
                 rule_number rule)
{
    fault **slot = &search->faults[consumer];
    if (!*slot) {
        *slot = arena_new(search->check->memory, fault);
        (*slot)->wait = waitcnt_none();
    }
    wait_counter counter = tracks[load->on].counter;
    unsigned count = count_for(search, load);
    if (count >= waitcnt_get((*slot)->wait, counter))
        return;
    uint32_t shared = operand_overlap(operand, load->operand);
    flow_operand cut = { operand.first + __builtin_ctz(shared), __builtin_popcount(shared), operand.use };
    **slot = (fault){ waitcnt_put((*slot)->wait, counter, count), rule, *load, cut };
}

/* Returns false if the quick walk finds a fault. */
static bool check_operand(wait_search *search, uint32_t index, flow_operand operand)
{
    rule_number rule = operand.first == REG_LDS    ? RULE_WAITCNT_LDS
                       : use_is_write(operand.use) ? RULE_WAITCNT_WRITE
                                                   : RULE_WAITCNT_READ;
    const flow_inst *current = &search->graph->insts.items[index];
    vec_for_each (load, &search->loads) {
        if (!conflicts(search, load, current, operand))
            continue;
        if (!search->check->is_enabled[rule]) {
            /* A load that returns in any order never ages, so one that is repeated must give way. */
            if (current->op == search->graph->insts.items[load->producer].op && rule == RULE_WAITCNT_WRITE &&
                operand.first == load->operand.first)
                load->operand.count = 0;
            continue;
        }
        if (!search->is_exact)
            return false;
        if (inst_ignores(search->check, index, rule))
            load->operand.count = 0;
        else
            mend(search, index, load, operand, rule);
    }
    return true;
}

static bool reads_lds(const wait_search *search, uint32_t index)
{
    inst decoded;
    return flow_decode(search->graph, index, &decoded) && decoded.traits & LOADS;
}

static bool run_instruction(wait_search *search, uint32_t index)
{
    const flow_inst *current = &search->graph->insts.items[index];
    if (search->loads.count) {
        const flow_operand *operands = flow_operands(search->graph, current), lds = { REG_LDS, 1, USE_NONE };
        for (unsigned i = current->operand_count; i-- > 0;)
            if (is_busy(search, operands[i]) && !check_operand(search, index, operands[i]))
                return false;
        if (current->queue == QUEUE_LDS && is_busy(search, lds) && reads_lds(search, index) &&
            !check_operand(search, index, lds))
            return false;
        if (search->faults && search->faults[index])
            apply_wait(search, search->faults[index]->wait);
        if (current->op == OP_s_waitcnt)
            apply_wait(search, current->immediate);
    }
    if (current->queue)
        issue(search, index, current->queue);
    return true;
}

static const char *operand_text(const checker *check, flow_operand operand)
{
    return operand.first == REG_LDS ? "LDS" : registers_text(check->memory, operand_registers(operand));
}

static void report_pending(const wait_search *search)
{
    checker *check = search->check;
    vec_for_each (load, &search->loads) {
        if (load->operand.first >= REG_LIMIT || load->on == ON_GDS_DATA)
            continue;
        const char *message =
            arena_printf(check->sink->memory, "the statement ends before %s has arrived: needs %s(%u)",
                         operand_text(check, load->operand), counter_name(tracks[load->on].counter),
                         count_for(search, load));
        finding_add(check, (finding){ RULE_PENDING_AT_END, load->producer, NO_INST, 0, message });
    }
}

static bool run_block(void *context, uint32_t index, flight_list *items, arena *memory)
{
    wait_search *search = context;
    search->loads.count = 0;
    memset(search->busy, 0, sizeof search->busy);
    vec_for_each (item, items) {
        track on = item->key >> 32;
        add_pending(search, (pending){ flight_operand(item->key), item->producer,
                                       search->issued[on] - item->ages[0], on });
    }
    const flow_block *block = &search->graph->blocks.items[index];
    for (uint32_t each = block->first; each < block->end; each++)
        if (!run_instruction(search, each))
            return false;
    items->count = 0;
    vec_for_each (load, &search->loads)
        if (load->operand.count && age_of(search, load) < search->limits[tracks[load->on].counter])
            *vec_push(memory, items) = (in_flight){
                flight_key(load->on, load->operand), load->producer, 0, { age_of(search, load) }
            };
    if (search->is_pedantic && search->is_exact && search->check->options->is_fragment &&
        flow_runs_out(block)) {
        apply_wait(search, waitcnt_none());
        report_pending(search);
    }
    return true;
}

/* How far back a message looks for the wait that was found. */
static uint32_t search_start(const flow_graph *graph, uint32_t consumer)
{
    enum { FARTHEST = 256 };
    return MAX(graph->blocks.items[flow_block_of(graph, consumer)].first, consumer - MIN(consumer, FARTHEST));
}

/* The last s_waitcnt in the consumer's block that limits the counter, if it comes after the load. */
static uint32_t wait_before(const flow_graph *graph, uint32_t consumer, const pending *load)
{
    wait_counter counter = tracks[load->on].counter;
    uint32_t first = search_start(graph, consumer);
    for (uint32_t end = consumer; end > first && end - 1 != load->producer; end--) {
        const flow_inst *each = &graph->insts.items[end - 1];
        if (each->op == OP_s_waitcnt && waitcnt_get(each->immediate, counter) < counter_limit(counter))
            return end - 1;
    }
    return NO_INST;
}

/* Tightening a wait that has work after it would stall that work, so then a new one is inserted. */
static bool directly_precedes(const flow_graph *graph, uint32_t wait, uint32_t consumer)
{
    while (++wait < consumer)
        if (graph->insts.items[wait].unit != UNIT_CONTROL)
            return false;
    return true;
}

/* The digits in "vmcnt(3)", or NO_SPAN if the count is not written so in a file. */
static span count_in_source(const checker *check, uint32_t wait, wait_counter counter)
{
    span statement = flow_source(check->graph, wait);
    if (statement.begin == NO_LOCATION || source_at(check->sink->sources, statement.begin)->segments)
        return NO_SPAN;
    str text = source_text(check->sink->sources, statement);
    str name = str_of(arena_printf(check->memory, "%s(", counter_name(counter)));
    const char *found = memmem(text.data, text.size, name.data, name.size);
    if (!found)
        return NO_SPAN;
    size_t begin = found - text.data + name.size, end = begin;
    while (end < text.size && isdigit((unsigned char)text.data[end]))
        end++;
    bool is_plain = end < text.size && text.data[end] == ')' &&
                    !memmem(text.data + end, text.size - end, name.data, name.size);
    return is_plain ? (span){ statement.begin + begin, statement.begin + end } : NO_SPAN;
}

static void add_wait_found(buffer *out, const flow_graph *graph, uint32_t wait, uint32_t consumer,
                           const pending *load)
{
    if (wait == NO_INST) {
        bool saw_all = load->producer < consumer && load->producer >= search_start(graph, consumer);
        buffer_add_text(out, saw_all ? "none" : "none that suffices");
        return;
    }
    track on = load->on;
    wait_counter counter = tracks[on].counter;
    buffer_printf(out, "%s(%u)", counter_name(counter),
                  waitcnt_get(graph->insts.items[wait].immediate, counter));
    unsigned later = 0;
    while (++wait < consumer)
        later += tracks[on].is_ordered && first_track(graph->insts.items[wait].queue) == on;
    if (later)
        buffer_printf(out, " and %u more issued since", later);
}

static void report(const wait_search *search, uint32_t consumer, const fault *found)
{
    checker *check = search->check;
    const flow_graph *graph = search->graph;
    wait_counter counter = tracks[found->load.on].counter;
    bool is_data = found->load.on == ON_GDS_DATA;
    waitcnt_print(draft_start(check), found->wait);
    const char *counts = str_copy(check->memory, buffer_str(&check->draft)).data;
    buffer *message = draft_start(check);
    buffer_printf(message, "%s %s %s before %s has %s: needs %s, found ", inst_name(check, consumer),
                  use_is_write(found->operand.use) ? "overwrites" : "reads",
                  operand_text(check, found->operand), inst_name(check, found->load.producer),
                  is_data ? "read it" : "returned", counts);

    uint32_t wait = wait_before(graph, consumer, &found->load);
    add_wait_found(message, graph, wait, consumer, &found->load);

    finding_edit edit = { arena_printf(check->memory, "s_waitcnt %s", counts) };
    bool is_one_counter = waitcnt_put(found->wait, counter, counter_limit(counter)) == waitcnt_none();
    if (wait != NO_INST && is_one_counter && directly_precedes(graph, wait, consumer)) {
        buffer_printf(message, "; use %s", counts);
        span digits = count_in_source(check, wait, counter);
        if (digits.begin != NO_LOCATION)
            edit = (finding_edit){ arena_printf(check->memory, "%u", waitcnt_get(found->wait, counter)),
                                   digits };
    } else {
        buffer_printf(message, "; insert %s", edit.text);
    }
    const char *note = arena_printf(check->memory, "%s is %s here", operand_text(check, found->load.operand),
                                    is_data ? "sent" : "loaded");
    finding_add(check, (finding){ found->rule, consumer, found->load.producer,
                                  counter_limit(counter) - waitcnt_get(found->wait, counter),
                                  draft_keep(check), note, edit });
}

static void run_tier(wait_search *search, bool is_pedantic)
{
    search->is_pedantic = is_pedantic;
    search->is_exact = is_pedantic && search->check->options->is_fragment;
    if (!search->is_exact && checker_walk(search->check, false, run_block, search))
        return;
    if (!search->faults)
        search->faults = arena_array(search->check->memory, fault *, search->graph->insts.count);
    search->is_exact = true;
    checker_walk(search->check, true, run_block, search);
}

void check_waits(checker *check)
{
    wait_search search = { .check = check, .graph = check->graph, .next_sweep = FIRST_SWEEP };
    for (wait_counter counter = 0; counter < COUNTER_COUNT; counter++)
        search.limits[counter] = counter_limit(counter);
    run_tier(&search, false);
    if (check->options->pedantic)
        run_tier(&search, true);
    for (uint32_t index = 0; search.faults && index < check->graph->insts.count; index++)
        if (search.faults[index])
            report(&search, index, search.faults[index]);
}
