/* The resources, occupancy and loops of each kernel in a file. */
#include "explain/load.h"
#include "explain/loop_cost.h"
#include "explain/occupancy.h"
#include "support/printable.h"
#include "support/spelling.h"

typedef struct {
    explain_job *job;
    const mfma_kernel_question *question;
    const flow_graph *graph;
    uint32_t *depths; /* of the innermost loop around each block of the graph */
    node *kernels;
    speller nearest_name;
} survey;

static const char *printable(arena *memory, str text)
{
    buffer out = { .memory = memory };
    add_printable(&out, text);
    return buffer_terminate(&out);
}

/* A descriptor's bytes round a count up to a granule. The metadata has the count itself, unless it is stale.
 */
static unsigned refine(const object_function *kernel, const char *key, unsigned count, unsigned granule)
{
    uint64_t stated;
    bool agrees = !kernel->descriptor->is_exact && metadata_get_integer(kernel->metadata, key, &stated) &&
                  stated <= count && stated + granule > count;
    return agrees ? (unsigned)stated : count;
}

/* The product of .reqd_workgroup_size, or 0. */
static uint64_t required_workgroup(const metadata_node *metadata)
{
    const metadata_node *sides = metadata_get(metadata, ".reqd_workgroup_size");
    if (!sides || sides->kind != METADATA_ARRAY)
        return 0;
    uint64_t size = 1;
    for (size_t i = 0; i < sides->count && size <= LARGEST_WORKGROUP; i++)
        size *= sides->items[i].kind <= METADATA_UINT ? MIN(sides->items[i].integer, LARGEST_WORKGROUP) : 0;
    return size;
}

static kernel_demands demands_of(const survey *self, const object_function *kernel)
{
    processor cpu = self->graph->code->gpu.cpu;
    const uint32_t *values = kernel->descriptor->values;
    unsigned sgprs = values[KD_next_free_sgpr] + descriptor_extra_sgprs(cpu, values[KD_reserve_vcc],
                                                                        values[KD_reserve_flat_scratch],
                                                                        values[KD_reserve_xnack_mask]);
    uint64_t fixed = self->question->workgroup_size, largest = 0;
    if (!fixed)
        fixed = required_workgroup(kernel->metadata);
    if (!metadata_get_integer(kernel->metadata, ".max_flat_workgroup_size", &largest) || !largest)
        largest = LARGEST_WORKGROUP;
    largest = MIN(fixed ? fixed : largest, LARGEST_WORKGROUP);
    return (kernel_demands){
        .vector_registers =
            refine(kernel, ".vgpr_count", values[KD_next_free_vgpr], descriptor_vgpr_granule(cpu)),
        .sgprs = refine(kernel, ".sgpr_count", sgprs, SGPR_GRANULE),
        .lds = (uint64_t)values[KD_group_segment_fixed_size] + self->question->dynamic_lds,
        .smallest_workgroup = fixed ? largest : 1,
        .largest_workgroup = largest,
    };
}

static void add_occupancy(node *record, const kernel_demands *demands, occupancy held)
{
    const struct {
        const char *name;
        unsigned waves;
    } limits[] = { { "vector registers", held.by_vector_registers },
                   { "SGPRs", held.by_sgprs },
                   { held.lds_binds ? "LDS" : "workgroup size", held.by_workgroups } };
    add_number(record, "workgroup_size", "Workgroup", held.workgroup_size)->text =
        arena_printf(record->memory,
                     demands->smallest_workgroup == demands->largest_workgroup
                         ? "%u work-items"
                         : "%u work-items, the best size that the file allows",
                     held.workgroup_size);
    add_number(record, "occupancy", "Occupancy", held.waves)->text =
        arena_printf(record->memory, "%u of %u waves per SIMD%s", held.waves, held.by_hardware,
                     held.waves ? "" : ": it cannot start");
    node *causes =
        add_group(record, NODE_WORDS, "limited_by", held.waves < held.by_hardware ? "Limited by" : NULL);
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        if (limits[i].waves == held.waves && held.waves < held.by_hardware)
            add_text(causes, NULL, NULL, limits[i].name);
}

/* Returns the occupancy. */
static unsigned add_resources(node *record, const survey *self, const object_function *kernel)
{
    processor cpu = self->graph->code->gpu.cpu;
    const uint32_t *values = kernel->descriptor->values;
    kernel_demands demands = demands_of(self, kernel);
    /* gfx908 gives a wave as many AGPRs as VGPRs. Later, AGPRs are the part of one file above accum_offset.
     */
    bool is_unified = processors[cpu].unified_registers;
    unsigned total = demands.vector_registers,
             vgprs = is_unified ? MIN(total, values[KD_accum_offset]) : total;
    add_number(record, "vgprs", "VGPRs", vgprs);
    add_number(record, "agprs", "AGPRs", is_unified ? total - vgprs : total);
    add_number(record, "sgprs", "SGPRs", demands.sgprs);
    add_number(record, "lds_bytes", "LDS bytes", demands.lds);
    add_number(record, "scratch_bytes", "Scratch bytes", values[KD_private_segment_fixed_size]);
    occupancy held = occupancy_of(cpu, &demands);
    add_occupancy(record, &demands, held);

    demands.lds = roundup(demands.lds, lds_granule(cpu));
    unsigned rounded = occupancy_of(cpu, &demands).waves;
    add_number(record, "occupancy_with_rounded_lds", rounded < held.waves ? "But" : NULL, rounded)->text =
        arena_printf(record->memory, "only %u with LDS in whole blocks of %u bytes, which llc leaves out",
                     rounded, lds_granule(cpu));
    return held.waves;
}

static void add_loop_place(node *row, const survey *self, uint64_t entry, const flow_loop *loop)
{
    const flow_graph *graph = self->graph;
    const flow_block *header = &graph->blocks.items[loop->header];
    uint32_t offset = header->offset;
    mfma_place place = source_place(&self->job->sources, flow_source(graph, header->first));
    const char *file = place.line ? printable(row->memory, str_of(place.file)) : NULL;
    const char *folder_end = file ? strrchr(file, '/') : NULL;
    add_number(row, "offset", NULL, offset - entry);
    add_text(row, "file", NULL, file);
    if (file) {
        add_number(row, "line", NULL, place.line);
        add_printf(row, NULL, "Loop at", "%s:%u", folder_end ? folder_end + 1 : file, place.line);
    } else {
        add_nothing(row, "line", NULL, NULL);
        add_printf(row, NULL, "Loop at", "%c0x%x", offset < entry ? '-' : '+',
                   (unsigned)(offset < entry ? entry - offset : offset - entry));
    }
}

/* With `waves` 0, the occupancy is not known. */
static void add_bound(node *row, const char *key, const char *label, const loop_cost *cost, unsigned waves)
{
    if (cost->is_bounded && waves)
        add_percent(row, key, label, waves * cost->matrix_cycles,
                    MAX(cost->wave_cycles, waves * cost->port_cycles));
    else
        add_nothing(row, key, label, "-");
}

static void add_loop_cost(node *row, const loop_cost *cost, unsigned waves)
{
    const uint64_t *count = cost->by_unit;
    add_number(row, "mfma_count", "MFMAs", count[UNIT_MATRIX]);
    add_number(row, "mfma_cycles", "Cycles", cost->matrix_cycles);
    add_number(row, "valu", "VALU", count[UNIT_VALU]);
    add_number(row, "salu", "SALU", count[UNIT_SALU]);
    add_number(row, "lds", "LDS", count[UNIT_LDS]);
    add_number(row, "vmem", "VMEM", count[UNIT_VMEM] + count[UNIT_FLAT]);
    add_number(row, "smem", "SMEM", count[UNIT_SMEM]);
    add_number(row, "branch", "Branch", count[UNIT_BRANCH]);
    add_number(row, "other", "Other", count[UNIT_CONTROL] + count[UNIT_EXPORT] + count[UNIT_COUNT]);
    add_number(row, "nop_cycles", "s_nop cycles", cost->nop_cycles);
    add_bound(row, "one_wave_bound_percent", "One wave", cost, 1);
    add_bound(row, "bound_percent", "Bound", cost, waves);
}

static void add_code(node *record, const survey *self, const block_list *blocks)
{
    uint64_t instructions = 0, matrix = 0, unfollowed = 0;
    vec_for_each (index, blocks) {
        const flow_block *block = &self->graph->blocks.items[*index];
        instructions += block->end - block->first;
        for (uint32_t i = block->first; i < block->end; i++)
            matrix += self->graph->insts.items[i].unit == UNIT_MATRIX;
        unfollowed += block->exit == EXIT_UNKNOWN || (block->exit == EXIT_CALL && !block->target_count);
    }
    add_number(record, "instructions", "Instructions", instructions);
    add_number(record, "mfma_count", "MFMAs", matrix);
    add_number(record, "unfollowed", unfollowed ? "Not followed" : NULL, unfollowed)->text =
        arena_printf(record->memory, "%u jumps, calls or unknown words; code behind them is left out",
                     (unsigned)unfollowed);
}

static void add_loops(node *record, const survey *self, const block_list *blocks, uint64_t entry,
                      unsigned waves)
{
    flow_loops loops = flow_find_loops(self->graph, blocks);
    vec_for_each (loop, &loops) {
        if (loop->depth > FLOW_DEEPEST_LOOP) {
            refuse(self->job, "limit", "%s: loops are nested over the limit of %u deep", self->question->path,
                   FLOW_DEEPEST_LOOP);
            return;
        }
        vec_for_each (block, &loop->blocks)
            self->depths[*block] = MAX(self->depths[*block], loop->depth);
    }
    add_number(record, NULL, "Loops", loops.count);
    node *table = add_group(record, NODE_TABLE, "loops", "");
    vec_for_each (loop, &loops) {
        node *row = add_row(table);
        add_loop_place(row, self, entry, loop);
        add_number(row, "depth", "Depth", loop->depth);
        loop_cost cost = loop_cost_of(self->job->memory, self->graph, loop, self->depths);
        add_loop_cost(row, &cost, waves);
    }
}

static void add_root(survey *self, const flow_root *root)
{
    arena *memory = self->job->memory;
    const flow_graph *graph = self->graph;
    const object_function *function = root->function;
    str name = function ? function->name : graph->section->name;
    if (self->question->kernel && !str_is(name, self->question->kernel)) {
        speller_offer(&self->nearest_name, str_copy(memory, name).data);
        return;
    }
    bool is_kernel = function && function->descriptor;
    node *record =
        add_group(self->kernels, NODE_RECORD, NULL,
                  arena_printf(memory, "%s %s on %s", is_kernel ? "Kernel" : "Code without a descriptor:",
                               printable(memory, name), processor_title(memory, graph->code->gpu.cpu)));
    add_text(record, "name", NULL, printable(memory, name));
    add_text(record, "target", NULL, processors[graph->code->gpu.cpu].name);
    unsigned waves = is_kernel ? add_resources(record, self, function) : 0;
    block_list blocks = flow_reached(graph, root->block);
    add_code(record, self, &blocks);
    add_loops(record, self, &blocks, function ? function->entry : 0, waves);
}

/* A file with no kernel, such as a loop on its own, is reported by its functions, or else from its start. */
static void survey_object(survey *self, const object *code)
{
    arena *memory = self->job->memory;
    object_functions functions = object_list_functions(memory, code);
    bool has_kernels = false;
    vec_for_each (function, &functions) {
        has_kernels |= function->descriptor && function->section;
        if (!function->section)
            diag_warning(&self->job->sink, "descriptor-without-code", NO_SPAN,
                         "kernel %.*s is left out: its code is not in this file", STR_ARG(function->name));
    }
    flow_parts parts = flow_split(memory, code, &functions);
    vec_for_each (part, &parts) {
        self->graph = flow_build(memory, &part->code, part->section, &part->functions);
        self->depths = arena_array(memory, uint32_t, self->graph->blocks.count);
        vec_for_each (root, &self->graph->roots)
            if (has_kernels ? root->function && root->function->descriptor : root->function || !root->block)
                add_root(self, root);
    }
}

static const node *answer_kernels(explain_job *job, const void *context)
{
    const mfma_kernel_question *question = context;
    if (question->workgroup_size > LARGEST_WORKGROUP) {
        refuse(job, "bad-option", "a workgroup has at most %u work-items, not %u", LARGEST_WORKGROUP,
               question->workgroup_size);
        return NULL;
    }
    object_list objects = { 0 };
    if (!load_objects(job, question, &objects))
        return NULL;
    node *root = document_create(job->memory, NULL);
    survey self = { job, question, .kernels = add_group(root, NODE_LIST, "kernels", ""),
                    .nearest_name = speller_for(str_of(question->kernel ? question->kernel : "")) };
    vec_for_each (code, &objects)
        survey_object(&self, *code);
    if (job->sink.error_count)
        return NULL;
    if (!self.kernels->first) {
        job->input_is_at_fault = !question->kernel;
        refuse(job, "no-kernel", "%s has no %s%s", question->path, question->kernel ? "kernel " : "code",
               question->kernel ? question->kernel : "");
        if (self.nearest_name.best)
            diag_note(&job->sink, NO_SPAN, "did you mean %s?", self.nearest_name.best);
        return NULL;
    }
    add_note(
        root, "model",
        "Counts take each block of a loop once. \"One wave\" and \"Bound\" are upper bounds on the share of "
        "cycles in which the matrix core works, for a lone wave and at the occupancy. The model issues in "
        "order, four cycles to a wait state. It leaves out memory and LDS latency and bandwidth, the time "
        "in s_waitcnt and s_barrier, dependences, slow VALU instructions, the cost of taken branches, and "
        "trip counts; so a loop that calls, or has MFMAs in an inner loop, gets no bound.");
    return root;
}

mfma_explanation *mfma_explain_kernels(const mfma_kernel_question *question, mfma_explain_format format)
{
    return explain(answer_kernels, question, format, MFMA_EXPLAIN_JSON);
}
