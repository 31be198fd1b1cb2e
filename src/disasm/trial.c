/* Only the assembler knows whether a text gives back the bytes that it came from, so we ask it. */
#include "asm/assemble.h"
#include "disasm/outline.h"

enum { BATCH_SIZE = 512 };

typedef struct {
    const statement *tried;
    uint32_t line; /* its offset in the text */
    bool *is_exact;
} attempt;

typedef struct {
    outline *plan;
    arena *scratch;
    buffer text;
    size_t count;
    attempt attempts[BATCH_SIZE];
    map verdicts; /* by the instruction's bytes: most instructions come many times */
} trial;

const object_section *trial_assemble(const outline *plan, arena *scratch, buffer *text, location *base)
{
    arena_reset(scratch);
    source_set sources = { .memory = scratch };
    diag_sink ignored = { .memory = scratch, .sources = &sources };
    const char *problem;
    buffer_reserve(text, 3);
    const source *input = source_add_file(&sources, "", text->data, text->size, &problem);
    *base = input->base;
    asm_options options = { .gpu = plan->code->gpu, .is_fragment = true };
    return assemble_source(scratch, &sources, input, &options, &ignored)->sections.items[0];
}

static bool names_literal(const statement *line)
{
    return line->operand.size && !(line->instruction.traits & BRANCHES);
}

static void run_batch(trial *batch)
{
    location base;
    const object_section *made = trial_assemble(batch->plan, batch->scratch, &batch->text, &base);
    const attempt *next = batch->attempts, *end = next + batch->count;
    for (size_t i = 0; i < made->origins.count; i++) {
        const object_origin *origin = &made->origins.items[i];
        while (next + 1 < end && base + next[1].line <= origin->where.begin)
            next++;
        size_t size = (i + 1 < made->origins.count ? origin[1].offset : made->data.size) - origin->offset;
        const statement *line = next->tried;
        *next->is_exact = size == line->size && !memcmp(made->data.data + origin->offset, line->bytes,
                                                        names_literal(line) ? 4 : size);
    }
    batch->count = batch->text.size = 0;
}

static void try_instruction(trial *batch, statement *line)
{
    arena *memory = batch->plan->memory;
    void *alone = NULL, **slot = &alone;
    if (!names_literal(line))
        slot = map_slot(memory, &batch->verdicts, (str){ line->bytes, line->size });
    if (!*slot) {
        *slot = arena_new(memory, bool);
        batch->attempts[batch->count++] = (attempt){ line, batch->text.size, *slot };
        inst_print(&batch->text, &line->instruction, names_literal(line) ? STR("any@rel32@lo") : (str){ 0 });
        buffer_add_char(&batch->text, '\n');
    }
    line->is_exact = *slot;
    if (batch->count == BATCH_SIZE)
        run_batch(batch);
}

void trial_instructions(outline *plan)
{
    trial batch = { .plan = plan, .scratch = arena_create_child(plan->memory), .text.memory = plan->memory };
    for (size_t i = 0; i < plan->code->sections.count; i++) {
        vec_for_each (line, &plan->sections[i].statements) {
            if (!line->text.size)
                try_instruction(&batch, line);
        }
    }
    if (batch.count)
        run_batch(&batch);
    arena_destroy(batch.scratch);
}
