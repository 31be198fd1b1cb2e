/* Cuts code into instructions, and gives names to the places that they refer to. */
#include "disasm/outline.h"

static void decode_section(outline *plan, section_outline *part)
{
    const uint8_t *bytes = (const uint8_t *)part->section->data.data;
    uint64_t size = part->section->data.size;
    size_t next_label = 0;
    vec_reserve(plan->memory, &part->statements, size / 6);
    for (uint64_t offset = 0; offset + 4 <= size;) {
        uint64_t data_end = offset;
        for (; next_label < part->labels.count && part->labels.items[next_label]->offset <= offset;
             next_label++) {
            const object_symbol *symbol = part->labels.items[next_label]->symbol;
            if (symbol && symbol->type == STT_OBJECT && symbol->size <= size)
                data_end = MAX(data_end, align_up(symbol->value + symbol->size, 4));
        }
        uint64_t limit = next_label < part->labels.count ? part->labels.items[next_label]->offset : size;
        statement line = { .offset = offset, .bytes = part->section->data.data + offset };
        /* Zeros are a v_cndmask_b32 too, but several of them are a linker's padding. */
        while (data_end + 8 <= limit && !memcmp(bytes + data_end, &(uint64_t){ 0 }, 8))
            data_end += 8;
        if (data_end == offset &&
            inst_decode(plan->code->gpu.cpu, bytes + offset, limit - offset, &line.instruction)) {
            line.size = line.instruction.size;
            *vec_push(plan->memory, &part->statements) = line;
        }
        offset = MAX(data_end, offset + MAX(line.size, 4));
    }
}

/* A label inside an instruction would have to split it. */
static bool can_have_label(const outline *plan, object_place place)
{
    if (!place.section || plan->sections[place.section->ordinal].is_left_out)
        return false;
    const section_outline *part = &plan->sections[place.section->ordinal];
    size_t after;
    count_leading(after, &part->statements, each, each->offset < place.offset);
    const statement *before = after ? &part->statements.items[after - 1] : NULL;
    return !before || before->offset + before->size <= place.offset;
}

static void name_branch_target(outline *plan, const object_section *section, statement *line)
{
    object_place target_place = { section, line->offset + inst_branch_distance(&line->instruction) };
    if (target_place.offset <= section->data.size && can_have_label(plan, target_place))
        line->operand = outline_label_at(plan, target_place)->name;
}

static bool has_literal(const statement *line)
{
    return line->size == 8 && line->instruction.encoding <= ENC_VOPC &&
           line->instruction.encoding != ENC_SMEM;
}

/* Lets the instruction say its relocation, if the assembler would make that very one from it. */
static void name_relocation(outline *plan, statement *line, reference *use)
{
    const inst *instruction = &line->instruction;
    const char *specifier = relocation_types[use->type].specifier;
    if (!use->target || !use->target->is_operand || !has_literal(line) || use->offset != line->offset + 4 ||
        instruction->bits[0] >> 32 || !specifier || relocation_types[use->type].size != 4)
        return;
    buffer text = { .memory = plan->memory };
    reference_print(&text, use, specifier);
    line->operand = buffer_str(&text);
}

/* True for `OP reg, reg, constant`. */
static bool adds_to(const statement *line, opcode op, unsigned reg, uint32_t *constant)
{
    int64_t value;
    if (line->instruction.op != op || inst_registers(&line->instruction, F_DST).first != reg ||
        !registers_overlap(inst_registers(&line->instruction, F_SRC0), (register_range){ reg, 1 }) ||
        !inst_constant(&line->instruction, F_SRC1, &value))
        return false;
    *constant = (uint32_t)value;
    return true;
}

/* The linker makes the GOT anew, from the references to it. */
static void refer_through_got(outline *plan, section_outline *part, const statement *add, object_place slot)
{
    const reference *entry = outline_reference_at(&plan->sections[slot.section->ordinal], slot.offset, 1);
    for (unsigned high = 0; entry && high < 2; high++)
        *vec_push(plan->memory, &part->references) =
            (reference){ add[high].offset + 4, R_AMDGPU_GOTPCREL32_LO + high, entry->target, 4 + 8 * high };
}

/* s_getpc_b64, s_add_u32 and s_addc_u32 make an address from a distance, which any edit may change. */
static void name_distance(outline *plan, section_outline *part, statement *getpc)
{
    const object_section *section = part->section;
    statement *add = getpc + 1, *carry = getpc + 2;
    unsigned reg = inst_registers(&getpc->instruction, F_DST).first;
    uint32_t low, high;
    if (!has_literal(add) || carry->offset != getpc->offset + 12 || !adds_to(add, OP_s_add_u32, reg, &low) ||
        !adds_to(carry, OP_s_addc_u32, reg + 1, &high))
        return;
    uint64_t distance = (uint64_t)high << 32 | low;
    object_place to = object_place_at(plan->code, section, section->address + add->offset + distance);
    if (to.section == section) {
        /* An assembler may make an inline constant of a short distance. */
        if (can_have_label(plan, to) && distance + 16 > 16 + 64) {
            str from = outline_label_at(plan, (object_place){ section, add->offset })->name;
            str name = outline_label_at(plan, to)->name;
            add->operand = str_of(arena_printf(plan->memory, "%.*s-%.*s", STR_ARG(name), STR_ARG(from)));
        }
    } else if (to.section && has_literal(carry) && str_is(to.section->name, ".got")) {
        refer_through_got(plan, part, add, to);
    } else if (has_literal(carry) && can_have_label(plan, to)) {
        outline_add_reference(plan, (object_place){ section, add->offset + 4 }, R_AMDGPU_REL32_LO, to, 4);
        outline_add_reference(plan, (object_place){ section, carry->offset + 4 }, R_AMDGPU_REL32_HI, to, 12);
    }
}

static void name_operands(outline *plan, section_outline *part)
{
    /* New references go to the end of the list, so look only among those that it has now. */
    size_t next = 0, count = part->references.count;
    for (size_t i = 0; i < part->statements.count; i++) {
        statement *line = &part->statements.items[i];
        while (next < count && part->references.items[next].offset < line->offset)
            next++;
        uint64_t free_bytes = next < count ? part->references.items[next].offset - line->offset : UINT64_MAX;
        if (free_bytes < line->size)
            name_relocation(plan, line, &part->references.items[next]);
        else if (line->instruction.traits & BRANCHES)
            name_branch_target(plan, part->section, line);
        else if (line->instruction.op == OP_s_getpc_b64 && i + 2 < part->statements.count && free_bytes >= 20)
            name_distance(plan, part, line);
    }
}

static void mark_stated_relocations(section_outline *part)
{
    vec_for_each (line, &part->statements) {
        if (line->operand.size && *line->is_exact && memchr(line->operand.data, '@', line->operand.size))
            outline_reference_at(part, line->offset, line->size)->is_stated = true;
    }
}

void outline_add_code(outline *plan)
{
    section_outline *first = plan->sections, *end = first + plan->code->sections.count;
    for (section_outline *part = first; part < end; part++) {
        if (section_has_code(part->section))
            decode_section(plan, part);
    }
    for (section_outline *part = first; part < end; part++) {
        if (section_has_code(part->section))
            name_operands(plan, part);
    }
    outline_sort(plan);
    trial_instructions(plan);
    for (section_outline *part = first; part < end; part++)
        mark_stated_relocations(part);
}
