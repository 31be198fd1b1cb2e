/* All that there is to know about one matrix instruction. */
#include "explain/builtin.h"
#include "explain/layout.h"
#include "isa/hazards.h"

static void add_names(node *root, const subject *instruction)
{
    const matrix_row *row = instruction->row;
    node *targets = add_group(root, NODE_WORDS, "targets", "Targets");
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++)
        if (row->processors & ON(cpu))
            add_text(targets, NULL, NULL, processors[cpu].name);
    node *aliases = add_group(root, NODE_WORDS, "aliases", "Aliases");
    char names[MATRIX_ALIAS_LIMIT][MATRIX_NAME_SIZE];
    for (size_t i = 0, count = matrix_aliases(row->op, names); i < count; i++)
        add_printf(aliases, NULL, NULL, "%s", names[i]);
    add_text(root, "builtin", NULL, builtin_name(root->memory, row));
    add_text(root, "builtin_prototype", "Builtin", builtin_prototype(root->memory, row));
}

static void add_timing(node *root, const subject *instruction)
{
    static const char *const pipelines[] = { [MATRIX_XDL] = "XDL",
                                             [MATRIX_SGEMM] = "SGEMM",
                                             [MATRIX_DGEMM] = "DGEMM" };
    const matrix_shape *shape = &instruction->row->shape;
    processor cpu = instruction->gpu.cpu;
    unsigned cycles = subject_cycles(instruction), rate = subject_operations_per_cu_cycle(instruction);
    add_text(root, "pipeline", "Pipeline", pipelines[matrix_class_of(cpu, shape)]);
    add_number(root, "passes", "Passes", cycles / CYCLES_PER_PASS);
    add_number(root, "cycles", "Cycles", cycles);
    add_number(root, "operations", "Operations", shape_operations(shape));
    add_number(root, "operations_per_cu_cycle", "Operations/cycle", rate)->text =
        arena_printf(root->memory, "%u per CU, %u per SIMD", rate, rate / SIMDS_PER_CU);
    unsigned free_cycles = cycles - matrix_valu_blocked_cycles(cpu, shape, cycles);
    if (cpu == GFX950) /* The figure is only a stand-in there. */
        add_nothing(root, "valu_overlap_cycles", NULL, NULL);
    else
        add_number(root, "valu_overlap_cycles", "VALU overlap", free_cycles)->text =
            arena_printf(root->memory, "%u of the %u cycles", free_cycles, cycles);
}

/* The two targets with 8-bit floats disagree on what their bits mean. */
static const char *number_format(processor cpu, const char *type)
{
    // clang-format off
    static const struct { element_type type; const char *on_gfx942, *on_gfx950; } formats[] = {
        { ELEMENT_XF32, " (f32, cut to 10 mantissa bits)", "" },
        { ELEMENT_FP8,  " (E4M3 FNUZ)", " (OCP E4M3)" },
        { ELEMENT_BF8,  " (E5M2 FNUZ)", " (OCP E5M2)" },
        { ELEMENT_FP6,  "",             " (E2M3)" },
        { ELEMENT_BF6,  "",             " (E3M2)" },
        { ELEMENT_FP4,  "",             " (E2M1)" },
    };
    // clang-format on
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (strcmp(type, element_name(formats[i].type)) == 0)
            return cpu == GFX942 ? formats[i].on_gfx942 : formats[i].on_gfx950;
    return "";
}

static const char *allowed_operands(processor cpu, mfma_matrix which)
{
    if (which > MFMA_MATRIX_D)
        return "VGPR";
    if (which < MFMA_MATRIX_C)
        return "VGPR or AGPR";
    if (!processors[cpu].unified_registers)
        return "AGPR";
    return which == MFMA_MATRIX_C ? "D's kind, or an inline constant" : "VGPR or AGPR";
}

static void add_operands(node *root, const subject *instruction)
{
    processor cpu = instruction->gpu.cpu;
    node *operands = add_group(root, NODE_TABLE, "operands", "Operands");
    for (mfma_matrix which = 0; which <= MFMA_MATRIX_SCALE_B; which++) {
        if (!subject_has_matrix(instruction, which))
            continue;
        layout matrix = layout_of(instruction, which);
        unsigned registers = layout_register_count(&matrix);
        node *row = add_row(operands);
        add_text(row, "matrix", "Matrix", matrix.name);
        add_number(row, "rows", "Rows", matrix.extent[AXIS_ROW]);
        add_number(row, "cols", "Columns", matrix.extent[AXIS_COL]);
        add_text(row, "type", NULL, matrix.type);
        add_printf(row, NULL, "Type", "%s%s", matrix.type, number_format(cpu, matrix.type));
        add_number(row, "registers", "Registers", registers);
        add_number(row, "alignment", "Aligned to",
                   registers > 1 && processors[cpu].unified_registers ? 2 : 1);
        add_text(row, "allowed", "Can be", allowed_operands(cpu, which));
    }
}

static void add_formulas(node *root, const subject *instruction)
{
    arena *memory = root->memory;
    node *forward = add_group(root, NODE_TABLE, "places",
                              "Where an element is, before any broadcast (items are packed from bit 0)");
    node *backward = add_group(root, NODE_TABLE, "contents", "What an item holds");
    for (mfma_matrix which = 0; which <= MFMA_MATRIX_SCALE_B; which++) {
        if (!subject_has_matrix(instruction, which))
            continue;
        layout matrix = layout_of(instruction, which);
        node *place = add_row(forward), *content = add_row(backward);
        add_text(place, "matrix", NULL, matrix.name);
        add_printf(place, NULL, "Element", "%s[%s][%s]", matrix.name, matrix.axis_names[AXIS_ROW],
                   matrix.axis_names[AXIS_COL]);
        add_text(place, "lane", "Lane", layout_home_formula(memory, &matrix, IN_LANE));
        add_text(place, "item", "Item", layout_home_formula(memory, &matrix, IN_ITEM));
        add_number(place, "item_bits", "Item bits", matrix.item_bits);
        add_text(content, "matrix", "Matrix", matrix.name);
        add_text(content, "row", "Row", layout_axis_formula(memory, &matrix, AXIS_ROW));
        add_text(content, "col", "Column", layout_axis_formula(memory, &matrix, AXIS_COL));
        add_text(content, "block", matrix.extent[AXIS_BLOCK] > 1 ? "Block" : NULL,
                 layout_axis_formula(memory, &matrix, AXIS_BLOCK));
    }
}

static const char *describe_formats(arena *memory, field modifier)
{
    buffer text = { .memory = memory };
    buffer_printf(&text, "the type of %s:", modifier == F_CBSZ ? "A" : "B");
    for (unsigned format = 0; format < F8F6F4_FORMAT_COUNT; format++)
        buffer_printf(&text, "%s %u %s", format ? "," : "", format,
                      element_name(element_in_format(ELEMENT_F8F6F4, format)));
    return buffer_terminate(&text);
}

static const char *describe_modifier(arena *memory, const subject *instruction, field modifier)
{
    switch (subject_modifier_meaning(instruction, modifier)) {
    case MODIFIER_BROADCAST:
        return modifier == F_CBSZ ? "each group of 2^cbsz blocks shares one block of A"
                                  : "which block of its group that is, so below 2^cbsz";
    case MODIFIER_INDEX_SET:
        if (matrix_index_bits(&instruction->row->shape) == REGISTER_BITS)
            return "no effect: the indices fill their register";
        return modifier == F_CBSZ ? "other than 0, it overrides abid with the first set of indices"
                                  : arena_printf(memory, "which %u-bit set of the index register is read",
                                                 matrix_index_bits(&instruction->row->shape));
    case MODIFIER_SWIZZLE:
        return "B's lanes: 1, 2 copy a half to all; 3 rotates by 16; 4 to 7 copy a quarter to all";
    case MODIFIER_NEGATE:
        return "written neg:[a,b,c]; negates A, B and C";
    case MODIFIER_FORMAT:
        return describe_formats(memory, modifier);
    default:
        return "no use here";
    }
}

static void add_modifier(node *table, const char *name, unsigned value, unsigned limit, const char *meaning)
{
    node *row = add_row(table);
    add_text(row, "name", "Modifier", name);
    add_number(row, "value", "Value", value);
    add_number(row, "limit", "Legal", limit)->text = limit ? arena_printf(table->memory, "0-%u", limit) : "0";
    add_text(row, "meaning", "Meaning", meaning);
}

static void add_modifiers(node *root, const subject *instruction)
{
    static const field modifiers[] = { F_CBSZ, F_ABID, F_BLGP };
    const unsigned values[] = { instruction->cbsz, instruction->abid, instruction->blgp };
    node *table = add_group(root, NODE_TABLE, "modifiers", "Modifiers");
    unsigned widest_cbsz = subject_modifier_limit(instruction, F_CBSZ, 0);
    for (size_t i = 0; i < COUNT_OF(modifiers); i++)
        add_modifier(table, field_name(modifiers[i]), values[i],
                     subject_modifier_limit(instruction, modifiers[i], widest_cbsz),
                     describe_modifier(root->memory, instruction, modifiers[i]));
    for (unsigned i = 0; instruction->row->shape.kind == MATRIX_SCALED && i < 2; i++)
        add_modifier(table, i ? "byte_b" : "byte_a", instruction->scale_bytes[i], LAST_SCALE_BYTE,
                     arena_printf(root->memory, "which byte scales %s: 2 * op_sel_hi[%u] + op_sel[%u]",
                                  i ? "B" : "A", i, i));
}

static const char *bit_range(arena *memory, unsigned lsb, unsigned width)
{
    return width == 1 ? arena_printf(memory, "%u", lsb) : arena_printf(memory, "%u:%u", lsb + width - 1, lsb);
}

/* The field that has this bit, or F_NONE. `is_high` tells which of its two parts. */
static field field_at(const inst *encoded, unsigned bit, bool *is_high)
{
    for (field which = F_NONE + 1; which < FIELD_COUNT; which++) {
        field_bits bits = field_layout(encoded->cpu, encoded->encoding, which);
        *is_high = bit - bits.high_lsb < bits.high_width;
        if (*is_high || bit - bits.lsb < bits.width)
            return which;
    }
    return F_NONE;
}

static const char *part_name(arena *memory, const inst *encoded, field which, bool is_high)
{
    if (which == F_NONE)
        return "fixed";
    if (which == F_BLGP &&
        matrix_modifier_meaning(encoded->cpu, matrix_shape_of(encoded->op), which) == MODIFIER_NEGATE)
        return field_name(F_NEG);
    /* An operand's extra bit says that it is in AGPRs. */
    return is_high ? arena_printf(memory, "%s_%s", field_name(which), which <= F_SRC2 ? "acc" : "high")
                   : field_name(which);
}

static void add_encoding(node *root, const inst *encoded)
{
    enum { BITS_PER_HALF = 64 };
    node *table = add_group(root, NODE_TABLE, "fields",
                            arena_printf(root->memory, "Encoding (%s)", encoding_name(encoded->encoding)));
    for (unsigned lsb = 0, width; lsb < encoded->size * 8U; lsb += width) {
        bool is_high, next_is_high;
        field which = field_at(encoded, lsb, &is_high);
        width = 1;
        while ((lsb + width) % REGISTER_BITS && field_at(encoded, lsb + width, &next_is_high) == which &&
               next_is_high == is_high)
            width++;
        uint64_t value = encoded->bits[lsb / BITS_PER_HALF] >> lsb % BITS_PER_HALF & low_bits(width);
        node *row = add_row(table);
        add_text(row, NULL, "Bits", bit_range(root->memory, lsb, width));
        add_text(row, "name", "Field", part_name(root->memory, encoded, which, is_high));
        add_number(row, "lsb", NULL, lsb);
        add_number(row, "width", NULL, width);
        add_number(row, "value", "Value", value)->text = arena_printf(root->memory, "0x%x", (unsigned)value);
        register_range operand =
            which && which <= F_SCALE_B && !is_high ? inst_registers(encoded, which) : (register_range){ 0 };
        add_text(row, NULL, "Operand", operand.count ? registers_text(root->memory, operand) : "");
    }
}

static void add_waits(node *root, const subject *instruction)
{
    processor cpu = instruction->gpu.cpu;
    hazard_wait waits[MAX_HAZARD_WAITS];
    size_t count = hazard_waits_after(cpu, matrix_class_of(cpu, &instruction->row->shape),
                                      subject_cycles(instruction) / CYCLES_PER_PASS, waits);
    node *table =
        add_group(root, NODE_TABLE, "waits",
                  "Wait states needed after it (s_nop N gives N + 1; what is not listed needs none)");
    for (const hazard_wait *wait = waits; wait < waits + count; wait++) {
        node *row = add_row(table);
        add_number(row, "wait", "Wait", wait->wait);
        add_text(row, "consumer", "Before", wait->consumer);
        add_text(row, "rule", NULL, hazard_id(wait->rule));
        add_flag(row, "pedantic", NULL, wait->is_pedantic);
        add_printf(row, NULL, "Rule", "%s%s", hazard_id(wait->rule), wait->is_pedantic ? " (pedantic)" : "");
    }
}

static void add_line(node *root, const subject *instruction, const inst *encoded)
{
    buffer text = { .memory = root->memory }, bytes = { .memory = root->memory };
    inst_print(&text, encoded, STR(""));
    add_text(root, "line", instruction->written ? "Line" : "Example", buffer_terminate(&text));
    for (unsigned i = 0; i < encoded->size; i++)
        buffer_printf(&bytes, "%s%02x", i ? " " : "", ((const uint8_t *)encoded->bits)[i]);
    add_text(root, "bytes", "Bytes", buffer_terminate(&bytes));
    add_number(root, "opcode", NULL, instruction->row->code);
}

static const node *answer_instruction(explain_job *job, const void *question)
{
    subject instruction;
    const inst *encoded =
        subject_read(job, question, &instruction) ? subject_encode(job, &instruction) : NULL;
    if (!encoded)
        return NULL;
    const matrix_shape *shape = &instruction.row->shape;
    node *root = document_create(job->memory, subject_title(job->memory, &instruction));
    subject_add_identity(root, &instruction);
    shape_add_facts(root, shape);
    add_printf(root, NULL, "Shape", "%ux%ux%u, D = %s", shape->m, shape->n, shape->k,
               shape->kind == MATRIX_SPARSE   ? "A * B + D, with two of every four elements of A kept"
               : shape->kind == MATRIX_SCALED ? "A * B + C, with a scale for every 32 elements along K"
                                              : "A * B + C");
    add_number(root, NULL, "Blocks", shape->blocks);
    add_timing(root, &instruction);
    add_names(root, &instruction);
    add_line(root, &instruction, encoded);
    add_operands(root, &instruction);
    add_modifiers(root, &instruction);
    add_waits(root, &instruction);
    add_formulas(root, &instruction);
    add_encoding(root, encoded);
    return root;
}

mfma_explanation *mfma_explain_instruction(const mfma_instruction_question *question,
                                           mfma_explain_format format)
{
    return explain(answer_instruction, question, format, MFMA_EXPLAIN_ASCIIDOC);
}
