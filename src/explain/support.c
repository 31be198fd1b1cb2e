/* Which target has which matrix instruction, and what to use where one is missing. */
#include "explain/subject.h"

/* The facts that need a target. */
static void add_costs(node *row, const subject *instruction)
{
    const matrix_shape *shape = &instruction->row->shape;
    add_number(row, NULL, "Blocks", shape->blocks);
    add_number(row, "a_registers", "A regs", matrix_registers(shape, F_SRC0, instruction->cbsz));
    add_number(row, "b_registers", "B regs", matrix_registers(shape, F_SRC1, instruction->blgp));
    add_number(row, "d_registers", "D regs", matrix_registers(shape, F_DST, 0));
    add_number(row, "cycles", "Cycles", subject_cycles(instruction));
    add_number(row, "operations_per_cu_cycle", "Ops/CU/cycle", subject_operations_per_cu_cycle(instruction));
}

static void add_support(node *row, const matrix_row *instruction, processor cpu, bool is_shown)
{
    const char *name = processors[cpu].name;
    bool is_present = instruction->processors & ON(cpu);
    opcode op;
    const matrix_row *other =
        !is_present && matrix_equivalent(instruction->op, cpu, &op) ? matrix_row_of(op) : NULL;
    add_flag(row, name, NULL, is_present);
    add_text(row, arena_printf(row->memory, "%s_replacement", name), NULL, other ? other->name : NULL);
    if (is_shown && other)
        add_printf(row, NULL, name, "%s %s",
                   matrix_shapes_equal(&instruction->shape, &other->shape) ? "=" : "~", other->name);
    else if (is_shown)
        add_flag(row, NULL, name, is_present);
}

static bool takes_type(subject *instruction, element_type type)
{
    bool as_a = input_takes(instruction->row->shape.a, type, &instruction->cbsz);
    bool as_b = input_takes(instruction->row->shape.b, type, &instruction->blgp);
    return as_a || as_b;
}

static const node *answer_support(explain_job *job, const void *context)
{
    const mfma_support_question *question = context;
    target gpu;
    element_type type = ELEMENT_TYPE_COUNT;
    if (!read_optional_target(job, &question->target, &gpu) ||
        (question->type && !read_input_type(job, str_of(question->type), &type)))
        return NULL;
    bool has_cpu = gpu.cpu != PROCESSOR_COUNT;

    node *root = document_create(job->memory, NULL);
    node *table = add_group(root, NODE_TABLE, "instructions", "");
    processor_set owners = 0;
    for (size_t i = 0; i < matrix_row_count(); i++) {
        subject instruction = { .gpu = gpu, .row = matrix_row_at(i) };
        if (question->type && !takes_type(&instruction, type))
            continue;
        owners |= instruction.row->processors;
        if (has_cpu && !(instruction.row->processors & ON(gpu.cpu)))
            continue;
        node *row = add_row(table);
        add_text(row, "instruction", "Instruction", instruction.row->name);
        shape_add_facts(row, &instruction.row->shape);
        if (has_cpu)
            add_costs(row, &instruction);
        for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++)
            add_support(row, instruction.row, cpu, !has_cpu);
    }
    if (!table->first) {
        refuse_type(job, gpu.cpu, element_name(type), owners);
        return NULL;
    }
    if (!has_cpu)
        add_note(root, NULL,
                 "Where a target lacks an instruction, = gives its name for the same shape and types, and ~ "
                 "the nearest replacement, which has another shape or wider inputs.");
    return root;
}

mfma_explanation *mfma_explain_support(const mfma_support_question *question, mfma_explain_format format)
{
    return explain(answer_support, question, format, MFMA_EXPLAIN_CSV);
}
