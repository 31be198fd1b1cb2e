/* Ranks the instructions that can multiply one wave's tile. */
#include "explain/subject.h"

#include <stdlib.h>

enum { LARGEST_TILE_SIDE = 1 << 16 };

/* One way to cover the tile: a grid of instructions, whose blocks form a smaller grid over M and N. */
typedef struct {
    subject instruction;
    unsigned block_rows, block_cols;
    uint64_t steps_m, steps_n, steps_k;
    uint64_t cycles, padded_volume;
    uint64_t accumulators, inputs; /* registers; the inputs are those of one step along K */
} cover;

static cover cover_tile(const mfma_tile_question *tile, const subject *instruction, unsigned block_rows)
{
    const matrix_shape *shape = &instruction->row->shape;
    cover way = { *instruction, block_rows, shape->blocks / block_rows };
    way.steps_m = howmany(tile->m, shape->m * way.block_rows);
    way.steps_n = howmany(tile->n, shape->n * way.block_cols);
    way.steps_k = howmany(tile->k, shape->k);
    uint64_t count = way.steps_m * way.steps_n * way.steps_k;
    way.cycles = count * subject_cycles(instruction);
    way.padded_volume = count * shape_operations(shape) / 2;
    way.accumulators = way.steps_m * way.steps_n * matrix_registers(shape, F_DST, 0);
    /* An index or a scale takes one more register beside its operand. */
    unsigned a = matrix_registers(shape, F_SRC0, instruction->cbsz) + (shape->kind != MATRIX_DENSE);
    unsigned b = matrix_registers(shape, F_SRC1, instruction->blgp) + (shape->kind == MATRIX_SCALED);
    way.inputs = way.steps_m * a + way.steps_n * b;
    return way;
}

static int compare_covers(const void *first, const void *second)
{
    const cover *x = first, *y = second;
    const uint64_t criteria[][2] = {
        { x->cycles, y->cycles },
        { x->padded_volume, y->padded_volume },
        { x->accumulators + x->inputs, y->accumulators + y->inputs },
        { x->steps_m * x->steps_n * x->steps_k, y->steps_m * y->steps_n * y->steps_k },
        { x->instruction.row->op, y->instruction.row->op },
    };
    for (size_t i = 0; i < COUNT_OF(criteria); i++)
        if (criteria[i][0] != criteria[i][1])
            return ORDER(criteria[i][0], criteria[i][1]);
    return 0;
}

static cover best_cover(const mfma_tile_question *tile, const subject *instruction)
{
    cover best = cover_tile(tile, instruction, 1);
    for (unsigned rows = 2; rows <= instruction->row->shape.blocks; rows *= 2) {
        cover other = cover_tile(tile, instruction, rows);
        if (compare_covers(&other, &best) < 0)
            best = other;
    }
    return best;
}

static bool fits_a_wave(const cover *way)
{
    bool is_unified = processors[way->instruction.gpu.cpu].unified_registers;
    return way->accumulators + way->inputs <= VGPR_COUNT + AGPR_COUNT &&
           (is_unified || way->accumulators <= AGPR_COUNT);
}

static void add_cover(node *table, const mfma_tile_question *tile, const cover *way)
{
    node *row = add_row(table);
    add_text(row, "instruction", NULL, way->instruction.row->name);
    add_number(row, "cycles", "Cycles", way->cycles);
    add_percent(row, "waste_percent", "Waste", way->padded_volume - (uint64_t)tile->m * tile->n * tile->k,
                way->padded_volume);
    add_number(row, "count", "Count", way->steps_m * way->steps_n * way->steps_k);
    add_printf(row, "steps", "Steps", "%ux%ux%u", (unsigned)way->steps_m, (unsigned)way->steps_n,
               (unsigned)way->steps_k);
    add_printf(row, "blocks", "Blocks", "%ux%u", way->block_rows, way->block_cols);
    add_number(row, "accumulator_registers", "D regs", way->accumulators);
    add_number(row, "input_registers", "A+B regs", way->inputs);
    add_flag(row, "fits", "Fits", fits_a_wave(way));
    add_text(row, "line", "Line", subject_sample_line(table->memory, &way->instruction));
}

/* Reads "f16", or "fp8,bf8" and the mnemonics' "fp8_bf8". */
static bool read_types(explain_job *job, const char *text, element_type *a, element_type *b)
{
    if (!text)
        return refuse(job, "bad-option", "name the type of A and B, as in -type=f16");
    size_t size = strcspn(text, ",_");
    str first = { text, size };
    return read_input_type(job, first, a) &&
           read_input_type(job, text[size] ? str_of(text + size + 1) : first, b);
}

static bool check_tile(explain_job *job, const mfma_tile_question *tile)
{
    if (MIN(tile->m, MIN(tile->n, tile->k)) && MAX(tile->m, MAX(tile->n, tile->k)) <= LARGEST_TILE_SIDE)
        return true;
    return refuse(job, "bad-option", "the tile is %ux%ux%u; give -m, -n and -k, each from 1 to %u", tile->m,
                  tile->n, tile->k, LARGEST_TILE_SIDE);
}

static const node *answer_tile(explain_job *job, const void *context)
{
    const mfma_tile_question *tile = context;
    target gpu;
    element_type a = ELEMENT_TYPE_COUNT, b = ELEMENT_TYPE_COUNT;
    if (!read_target(job, &tile->target, &gpu) || !read_types(job, tile->type, &a, &b) ||
        !check_tile(job, tile))
        return NULL;
    const char *types =
        a == b ? element_name(a) : arena_printf(job->memory, "%s by %s", element_name(a), element_name(b));

    VEC(cover) covers = { 0 };
    processor_set owners = 0;
    for (size_t i = 0; i < matrix_row_count(); i++) {
        subject instruction = { .gpu = gpu, .row = matrix_row_at(i) };
        const matrix_shape *shape = &instruction.row->shape;
        if ((shape->kind == MATRIX_SPARSE && !tile->sparse) || !input_takes(shape->a, a, &instruction.cbsz) ||
            !input_takes(shape->b, b, &instruction.blgp))
            continue;
        owners |= instruction.row->processors;
        if (instruction.row->processors & ON(gpu.cpu))
            *vec_push(job->memory, &covers) = best_cover(tile, &instruction);
    }
    if (!covers.count) {
        refuse_type(job, gpu.cpu, types, owners);
        return NULL;
    }
    qsort(covers.items, covers.count, sizeof(cover), compare_covers);

    node *root = document_create(job->memory,
                                 arena_printf(job->memory, "A %ux%ux%u tile of %s on %s", tile->m, tile->n,
                                              tile->k, types, processor_title(job->memory, gpu.cpu)));
    add_text(root, "target", NULL, processors[gpu.cpu].name);
    node *table = add_group(root, NODE_TABLE, "instructions", "");
    vec_for_each (way, &covers)
        add_cover(table, tile, way);
    add_note(
        root, NULL,
        "Cycles are the matrix core's alone. Waste is the share of the work that is padding. Steps count "
        "instructions along M, N and K, and the blocks of each lie along M and N. The registers hold all "
        "of D, and A and B for one step along K.");
    return root;
}

mfma_explanation *mfma_explain_tile(const mfma_tile_question *question, mfma_explain_format format)
{
    return explain(answer_tile, question, format, MFMA_EXPLAIN_CSV);
}
