#include "explain/subject.h"

#include "asm/assemble.h"
#include "explain/builtin.h"
#include "support/spelling.h"

enum { MOST_SUGGESTIONS = 4, FARTHEST_SUGGESTION = 8 };

static bool is_named(arena *memory, const matrix_row *row, str name)
{
    char aliases[MATRIX_ALIAS_LIMIT][MATRIX_NAME_SIZE];
    for (size_t count = matrix_aliases(row->op, aliases); count--;)
        if (str_equal_ignoring_case(name, str_of(aliases[count])))
            return true;
    return str_equal_ignoring_case(name, str_of(row->name)) ||
           (name.data[0] == '_' && str_is(name, builtin_name(memory, row)));
}

/* A name that leaves out its start, such as "16x16x16_f16", is as near as one with a single slip. */
static unsigned name_distance(const matrix_row *row, str name)
{
    if (memmem(row->name, strlen(row->name), name.data, name.size))
        return 1;
    unsigned distance = edit_distance(name, str_of(row->name), FARTHEST_SUGGESTION + 1);
    char aliases[MATRIX_ALIAS_LIMIT][MATRIX_NAME_SIZE];
    for (size_t count = matrix_aliases(row->op, aliases); count--;)
        distance = edit_distance(name, str_of(aliases[count]), distance);
    return distance;
}

static bool refuse_unknown_name(explain_job *job, processor cpu, str name)
{
    buffer nearest = { .memory = job->memory };
    unsigned least = FARTHEST_SUGGESTION, count = 0;
    for (size_t i = 0; i < matrix_row_count(); i++) {
        const matrix_row *row = matrix_row_at(i);
        unsigned distance = row->processors & ON(cpu) ? name_distance(row, name) : least + 1;
        if (distance < least) {
            least = distance;
            nearest.size = count = 0;
        }
        if (distance == least && count++ < MOST_SUGGESTIONS)
            buffer_printf(&nearest, "%s%s", nearest.size ? ", " : "", row->name);
    }
    if (count)
        return refuse(job, "unknown-instruction", "%s has no matrix instruction '%.*s'; the nearest %s %s",
                      processors[cpu].name, STR_ARG(name), count > 1 ? "are" : "is",
                      buffer_terminate(&nearest));
    return refuse(job, "unknown-instruction",
                  "%s has no matrix instruction '%.*s'; 'mfma-info list -mcpu=%s' names those that it has",
                  processors[cpu].name, STR_ARG(name), processors[cpu].name);
}

static bool refuse_other_target(explain_job *job, processor cpu, str name, const matrix_row *row,
                                processor_set owners)
{
    opcode other;
    const char *advice = "";
    if (matrix_equivalent(row->op, cpu, &other))
        advice = arena_printf(job->memory, "; %s is %s",
                              matrix_shapes_equal(&row->shape, matrix_shape_of(other)) ? "its name here"
                                                                                       : "the nearest here",
                              matrix_row_of(other)->name);
    return refuse(job, "unknown-instruction", "%.*s is not on %s, only on %s%s", STR_ARG(name),
                  processors[cpu].name, processors_text(job->memory, owners), advice);
}

static bool read_name(explain_job *job, str name, subject *out)
{
    const matrix_row *elsewhere = NULL;
    processor_set owners = 0;
    for (size_t i = 0; i < matrix_row_count(); i++) {
        const matrix_row *row = matrix_row_at(i);
        if (!is_named(job->memory, row, name))
            continue;
        if (row->processors & ON(out->gpu.cpu))
            out->row = row;
        elsewhere = row;
        owners |= row->processors;
    }
    return out->row || (elsewhere ? refuse_other_target(job, out->gpu.cpu, name, elsewhere, owners)
                                  : refuse_unknown_name(job, out->gpu.cpu, name));
}

static const inst *assemble_line(explain_job *job, const target *gpu, str line)
{
    const char *problem = NULL;
    const source *input = source_add_copy(&job->sources, "<instruction>", line, &problem);
    if (!input) {
        refuse(job, "bad-option", "%s", problem);
        return NULL;
    }
    const object *code =
        assemble_source(job->memory, &job->sources, input, &(asm_options){ .gpu = *gpu }, &job->sink);
    if (job->sink.error_count) {
        job->input_is_at_fault = true;
        return NULL;
    }
    inst *decoded = arena_new(job->memory, inst);
    const buffer *bytes = code->sections.count ? &code->sections.items[0]->data : NULL;
    if (bytes && inst_decode(gpu->cpu, (const uint8_t *)bytes->data, bytes->size, decoded) &&
        decoded->size == bytes->size && matrix_row_of(decoded->op))
        return decoded;
    refuse(job, "unknown-instruction", "'%.*s' is not one v_mfma or v_smfmac instruction", STR_ARG(line));
    return NULL;
}

static bool read_line(explain_job *job, str line, subject *out)
{
    if (out->cbsz || out->abid || out->blgp || out->scale_bytes[0])
        return refuse(job, "bad-option",
                      "a whole line has its own modifiers; write them there, as in cbsz:1");
    const inst *written = out->written = assemble_line(job, &out->gpu, line);
    if (!written)
        return false;
    out->row = matrix_row_of(written->op);
    out->cbsz = inst_get(written, F_CBSZ);
    out->abid = out->row->shape.kind == MATRIX_SCALED ? 0 : inst_get(written, F_ABID);
    out->blgp = inst_get(written, F_BLGP);
    for (unsigned i = 0; i < COUNT_OF(out->scale_bytes); i++)
        out->scale_bytes[i] =
            (inst_get(written, F_OP_SEL_HI) >> i & 1) << 1 | (inst_get(written, F_OP_SEL) >> i & 1);
    return true;
}

unsigned subject_modifier_limit(const subject *instruction, field modifier, unsigned cbsz)
{
    if (subject_modifier_meaning(instruction, modifier) == MODIFIER_SCALED)
        return 0;
    return matrix_modifier_limit(instruction->gpu.cpu, &instruction->row->shape, modifier, cbsz);
}

static bool check_value(explain_job *job, const subject *instruction, const char *name, unsigned value,
                        unsigned limit, const char *condition)
{
    if (value <= limit)
        return true;
    const char *legal = !limit       ? "only 0"
                        : limit == 1 ? "0 or 1"
                                     : arena_printf(job->memory, "0 to %u", limit);
    return refuse(job, "modifier-range", "%s is %u, but %s on %s takes %s%s", name, value,
                  instruction->row->name, processors[instruction->gpu.cpu].name, legal, condition);
}

static bool check_modifier(explain_job *job, const subject *instruction, field modifier, unsigned value)
{
    const char *condition = "";
    if (modifier == F_ABID && subject_modifier_meaning(instruction, modifier) == MODIFIER_BROADCAST)
        condition = arena_printf(job->memory, " with cbsz %u: abid picks a block from a group of 2^cbsz",
                                 instruction->cbsz);
    return check_value(job, instruction, field_name(modifier), value,
                       subject_modifier_limit(instruction, modifier, instruction->cbsz), condition);
}

bool subject_read(explain_job *job, const mfma_instruction_question *question, subject *out)
{
    *out = (subject){ .cbsz = question->cbsz,
                      .abid = question->abid,
                      .blgp = question->blgp,
                      .scale_bytes = { question->scale_byte, question->scale_byte } };
    if (!read_target(job, &question->target, &out->gpu))
        return false;
    str text = str_trim(str_of(question->text ? question->text : ""));
    if (!text.size)
        return refuse(job, "bad-option", "name an instruction; 'mfma-info list' has them all");
    bool is_line = memchr(text.data, ',', text.size) || memchr(text.data, ' ', text.size) ||
                   memchr(text.data, '\t', text.size);
    return (is_line ? read_line(job, text, out) : read_name(job, text, out)) &&
           check_modifier(job, out, F_CBSZ, out->cbsz) && check_modifier(job, out, F_ABID, out->abid) &&
           check_modifier(job, out, F_BLGP, out->blgp) &&
           check_value(job, out, "scale-byte", out->scale_bytes[0],
                       out->row->shape.kind == MATRIX_SCALED ? LAST_SCALE_BYTE : 0, "");
}

bool subject_negates(const subject *instruction, field role)
{
    return subject_modifier_meaning(instruction, F_BLGP) == MODIFIER_NEGATE && role >= F_SRC0 &&
           instruction->blgp >> (role - F_SRC0) & 1;
}

void subject_add_identity(node *record, const subject *instruction)
{
    add_text(record, "instruction", NULL, instruction->row->name);
    add_text(record, "target", NULL, processors[instruction->gpu.cpu].name);
    add_number(record, "cbsz", NULL, instruction->cbsz);
    add_number(record, "abid", NULL, instruction->abid);
    add_number(record, "blgp", NULL, instruction->blgp);
}

void shape_add_facts(node *record, const matrix_shape *shape)
{
    static const char *const kinds[] = { [MATRIX_DENSE] = "dense",
                                         [MATRIX_SPARSE] = "sparse",
                                         [MATRIX_SCALED] = "scaled" };
    add_text(record, "kind", NULL, kinds[shape->kind]);
    add_number(record, "m", NULL, shape->m);
    add_number(record, "n", NULL, shape->n);
    add_number(record, "k", NULL, shape->k);
    add_number(record, "blocks", NULL, shape->blocks);
    add_text(record, "a_type", NULL, element_name(shape->a));
    add_text(record, "b_type", NULL, element_name(shape->b));
    add_text(record, "result_type", NULL, element_name(shape->result));
}

static void add_modifiers(buffer *out, const subject *instruction)
{
    unsigned a = instruction->scale_bytes[0], b = instruction->scale_bytes[1], blgp = instruction->blgp;
    if ((a | b) & 1)
        buffer_printf(out, " op_sel:[%u,%u,0]", a & 1, b & 1);
    if ((a | b) >> 1)
        buffer_printf(out, " op_sel_hi:[%u,%u,0]", a >> 1, b >> 1);
    if (instruction->cbsz)
        buffer_printf(out, " cbsz:%u", instruction->cbsz);
    if (instruction->abid)
        buffer_printf(out, " abid:%u", instruction->abid);
    if (blgp && subject_modifier_meaning(instruction, F_BLGP) == MODIFIER_NEGATE)
        buffer_printf(out, " neg:[%u,%u,%u]", blgp & 1, blgp >> 1 & 1, blgp >> 2);
    else if (blgp)
        buffer_printf(out, " blgp:%u", blgp);
}

const char *subject_title(arena *memory, const subject *instruction)
{
    buffer title = { .memory = memory };
    buffer_add_text(&title, instruction->row->name);
    add_modifiers(&title, instruction);
    buffer_printf(&title, " on %s", processor_title(memory, instruction->gpu.cpu));
    return buffer_terminate(&title);
}

static void add_operand(buffer *line, unsigned first, unsigned count)
{
    buffer_add_text(line, ", ");
    registers_print(line, (register_range){ first, count });
}

const char *subject_sample_line(arena *memory, const subject *instruction)
{
    const matrix_shape *shape = &instruction->row->shape;
    unsigned a = matrix_registers(shape, F_SRC0, instruction->cbsz);
    unsigned b = matrix_registers(shape, F_SRC1, instruction->blgp);
    unsigned d = matrix_registers(shape, F_DST, 0), next_free = REG_VGPR0 + a + b;

    buffer line = { .memory = memory };
    buffer_printf(&line, "%s %s", instruction->row->name,
                  registers_text(memory, (register_range){ REG_AGPR0, d }));
    add_operand(&line, REG_VGPR0, a);
    add_operand(&line, REG_VGPR0 + a, b);
    if (shape->kind == MATRIX_SPARSE)
        add_operand(&line, next_free, 1);
    else
        add_operand(&line, REG_AGPR0, d);
    if (shape->kind == MATRIX_SCALED) {
        add_operand(&line, next_free, 1);
        add_operand(&line, next_free + 1, 1);
    }
    add_modifiers(&line, instruction);
    return buffer_terminate(&line);
}

const inst *subject_encode(explain_job *job, const subject *instruction)
{
    return instruction->written
               ? instruction->written
               : assemble_line(job, &instruction->gpu, str_of(subject_sample_line(job->memory, instruction)));
}
