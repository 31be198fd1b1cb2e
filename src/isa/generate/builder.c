#include "isa/generate/builder.h"

#include <stdio.h>
#include <stdlib.h>

const encoding_info encodings[ENCODING_COUNT] = {
#define ENCODING(name, size, prefix_width, prefix) [ENC_##name] = { size, prefix_width, prefix },
#define FIELD(...)
#include "isa/layouts.def"
#undef ENCODING
#undef FIELD
};

static const struct {
    uint32_t encodings;
    field which;
    processor_set processors;
    field_bits bits;
} layout_rows[] = {
#define ENCODING(...)
#define OF(name)                                 (1U << ENC_##name)
#define BITS(high, low)                          (low), (high) - (low) + 1
#define THEN                                     BITS
#define FIELD(encodings, which, processors, ...) { encodings, which, processors, { __VA_ARGS__ } },
#include "isa/layouts.def"
};

static field_bits layouts[PROCESSOR_COUNT][ENCODING_COUNT][FIELD_COUNT];

draft drafts[MAX_DRAFTS];
size_t draft_count;
static draft *current;

static void check(bool holds, const char *rule)
{
    if (holds)
        return;
    fprintf(stderr, "error: %s on %s: %s\n", current->from->name, processors[current->cpu].name, rule);
    exit(EXIT_FAILURE);
}

void expand_layouts(void)
{
    for (size_t i = 0; i < COUNT_OF(layout_rows); i++) {
        for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
            if (!(layout_rows[i].processors & ON(cpu)))
                continue;
            field_bits bits = layout_rows[i].bits;
            for (encoding kind = 0; kind < ENCODING_COUNT; kind++)
                if (layout_rows[i].encodings >> kind & 1)
                    layouts[cpu][kind][layout_rows[i].which] = bits;
            if (layout_rows[i].encodings >> ENC_MAI & 1)
                layouts[cpu][ENC_MAI_SCALED][layout_rows[i].which] =
                    (field_bits){ bits.lsb + 64, bits.width, bits.high_width ? bits.high_lsb + 64 : 0,
                                  bits.high_width };
        }
    }
}

field_bits layout_of(processor cpu, encoding kind, field which)
{
    return layouts[cpu][kind][which];
}

uint32_t prefix_word(encoding kind)
{
    return (uint32_t)encodings[kind].prefix << (32 - encodings[kind].prefix_width);
}

isa_form *begin_form(const row *from, processor cpu, encoding kind, unsigned code, unit runs_on)
{
    current = &drafts[draft_count++];
    *current = (draft){ .from = from, .cpu = cpu };
    check(draft_count < MAX_DRAFTS, "MAX_DRAFTS is too small");
    bool is_scalar = runs_on <= UNIT_SMEM;
    current->form = (isa_form){ .bits = { prefix_word(kind) },
                                .op = from->op,
                                .flags = (uint32_t)from->flags | (is_scalar ? 0 : READS_EXEC),
                                .encoding = kind,
                                .unit = runs_on,
                                .size = encodings[kind].size };
    check(code <= field_max(bits_of(F_OPCODE)), "the opcode does not fit its field");
    fix(F_OPCODE, code);
    return &current->form;
}

void add_shorthand(void)
{
    const draft *full = current;
    current = &drafts[draft_count++];
    *current = *full;
    current->form.flags |= IS_SHORTHAND;
    current->form.slot_count = 0;
    for (size_t i = 0; i < full->form.slot_count; i++) {
        if (full->slots[i].kind == SLOT_VCC)
            continue;
        isa_slot *kept = &current->slots[current->form.slot_count++];
        *kept = full->slots[i];
        /* llvm-mc reads modifiers by an operand's position in the full forms. */
        if (current->form.slot_count <= i)
            kept->folded = 0;
    }
}

field_bits bits_of(field which)
{
    return layout_of(current->cpu, current->form.encoding, which);
}

void fix(field which, unsigned value)
{
    field_put(current->form.bits, bits_of(which), value);
}

void ignore(field which)
{
    field_or(current->ignored, bits_of(which),
             (uint32_t)low_bits(bits_of(which).width) |
                 (which == F_OP_SEL_HI || which == F_SRC0 ? UINT32_MAX : 0));
}

void ignore_unused_bits(void)
{
    uint64_t used[2] = { (uint32_t)~low_bits(32 - encodings[current->form.encoding].prefix_width) };
    for (field which = 0; which < FIELD_COUNT; which++)
        field_or(used, bits_of(which), UINT32_MAX);
    current->ignored[0] |= ~used[0];
}

void ignore_source_modifiers(field role)
{
    for (field holder = F_NEG; holder <= F_SEXT; holder++)
        field_or(current->ignored, bits_of(holder), 1U << (role - F_SRC0));
}

void require(field_bits at, unsigned value)
{
    field_put(current->form.bits, at, value);
    field_or(current->compared, at, UINT32_MAX);
}

isa_slot *add_slot(slot_kind kind, field role)
{
    check(current->form.slot_count < MAX_SLOTS, "MAX_SLOTS is too small");
    isa_slot *added = &current->slots[current->form.slot_count++];
    *added = (isa_slot){ .kind = kind, .field = role, .bits = bits_of(role) };
    return added;
}

static operand_coding coding_of(const isa_slot *place)
{
    encoding kind = current->form.encoding;
    if (kind == ENC_VOP1_SDWA || kind == ENC_VOP2_SDWA || kind == ENC_VOPC_SDWA) {
        if (place->field != F_DST)
            return place->field == F_SDST ? CODING_SDWA_MASK : CODING_SDWA;
    }
    if (place->takes & (TAKES_VGPR | TAKES_AGPR))
        return place->bits.width == 8 ? CODING_INDEX : CODING_CODE;
    return place->bits.width == 5 ? CODING_QUAD : place->bits.width == 6 ? CODING_PAIR : CODING_CODE;
}

isa_slot *add_operand(field role, profile of, unsigned takes, unsigned mode)
{
    isa_slot *added = add_slot(of.kind, role);
    check(added->bits.width, "the encoding has no field for an operand");
    added->type = added->checked_type = of.type;
    if (of.kind != SLOT_OPERAND)
        return added;
    added->count = of.registers;
    added->widths = of.widths;
    added->takes = of.takes ? of.takes : takes;
    added->mode = mode;
    added->coding = coding_of(added);
    if (!(added->takes & TAKES_AGPR) && added->coding <= CODING_INDEX)
        added->bits.high_width = added->bits.high_lsb = 0;
    if ((added->takes & TAKES_AGPR) && !added->bits.high_width)
        added->flags |= SLOT_IMPLIES_AGPR;
    return added;
}

void move_slot(isa_slot *place, field like)
{
    place->bits.lsb = bits_of(like).lsb;
}

void rename_slot(isa_slot *place, const char *name)
{
    check(strlen(name) < sizeof place->name, "SLOT_NAME_SIZE is too small");
    memset(place->name, 0, sizeof place->name);
    place->name_size = (uint8_t)strlen(name);
    memcpy(place->name, name, place->name_size);
}

isa_slot *add_modifier(slot_kind kind, field which)
{
    isa_slot *added = add_slot(kind, which);
    added->flags = SLOT_IS_OPTIONAL;
    rename_slot(added, field_name(which));
    return added;
}

isa_slot *add_default(slot_kind kind, field which, unsigned initial)
{
    isa_slot *added = add_modifier(kind, which);
    added->initial = initial;
    fix(which, initial);
    return added;
}

isa_slot *add_bits(field which, unsigned elements, unsigned initial)
{
    isa_slot *added = add_default(SLOT_BITS, which, initial);
    added->count = elements;
    added->takes = (uint16_t)low_bits(elements);
    return added;
}

void add_cache_policy(field lacking)
{
    isa_slot *policy = add_modifier(SLOT_CACHE_POLICY, F_GLC);
    for (field bit = F_GLC; bit <= F_SCC; bit++)
        if (bit != lacking && bits_of(bit).width)
            policy->takes |= 1U << (bit - F_GLC);
}

void add_keyword(field which)
{
    add_modifier(SLOT_KEYWORD, which)->flags = 0;
    require(bits_of(which), 1);
}

/* All bits that a slot can change. */
static void cover(const isa_slot *place, uint64_t bits[2])
{
    field_or(bits, place->bits, place->kind == SLOT_BITS ? place->takes : UINT32_MAX);
    if (place->kind == SLOT_OPERAND) {
        unsigned source_bit = place->modifiers ? 1U << slot_source_index(place) : 0;
        field_or(bits, bits_of(F_NEG), place->modifiers & WITH_NEG ? source_bit : 0);
        field_or(bits, bits_of(F_ABS), place->modifiers & WITH_ABS ? source_bit : 0);
        field_or(bits, bits_of(F_SEXT), place->modifiers & WITH_SEXT ? source_bit : 0);
    }
    for (field bit = F_SLC; bit <= F_SCC && place->kind == SLOT_CACHE_POLICY; bit++)
        field_or(bits, bits_of(bit), place->takes >> (bit - F_GLC) & 1);
    static const struct {
        slot_kind kind;
        field also;
    } further_fields[] = { { SLOT_TRUTH_TABLE, F_ABS },
                           { SLOT_TRUTH_TABLE, F_OMOD },
                           { SLOT_ATTRIBUTE, F_ATTR_CHANNEL },
                           { SLOT_EXP_TARGET, F_EXP_ENABLE } };
    for (size_t i = 0; i < COUNT_OF(further_fields); i++)
        if (place->kind == further_fields[i].kind)
            field_or(bits, bits_of(further_fields[i].also), UINT32_MAX);
}

static void finish_form(void)
{
    isa_form *form = &current->form;
    uint64_t covered[2] = { 0 };
    for (size_t i = 0; i < form->slot_count; i++) {
        const isa_slot *place = &current->slots[i];
        if (!(place->flags & SLOT_IS_OPTIONAL))
            form->required_slots = (uint8_t)(i + 1);
        if (place->kind == SLOT_SPLIT_FORMAT)
            continue;
        uint64_t own[2] = { 0 }, shared[2] = { 0 };
        cover(place, own);
        if (place->flags & SLOT_SHARES_FILE)
            field_or(shared, top_bit_of(place->bits), 1);
        for (size_t word = 0; word < 2; word++) {
            check(!(covered[word] & own[word] & ~shared[word]), "two slots overlap");
            covered[word] |= own[word];
        }
    }
    uint64_t inside[2] = { form->size == 4 ? UINT32_MAX : UINT64_MAX, form->size > 8 ? UINT64_MAX : 0 };
    for (size_t word = 0; word < 2; word++)
        form->mask[word] =
            (inside[word] & ~covered[word] & ~current->ignored[word]) | current->compared[word];
    form->ignored = inside[0] & ~covered[0] & ~form->mask[0];
}

void finish_forms(void)
{
    for (current = drafts; current < drafts + draft_count; current++)
        finish_form();
}
