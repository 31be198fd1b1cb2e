#include "generate.h"

#include "edits.h"

#include "support/map.h"

#include <fnmatch.h>

enum { WORD_SIZE = 4, LAST_REGISTER_FIELD = F_SOFFSET };

static bool has_symbolic_operand(const inst *example)
{
    for (size_t i = 0; i < symbolic_operand_count; i++)
        if (!fnmatch(symbolic_operands[i].mnemonics, opcode_name(example->op), 0))
            return true;
    return false;
}

form_pool form_pool_of(arena *memory, processor cpu, const char *const *globs, size_t glob_count)
{
    form_pool pool = { .is_whole_isa = !glob_count };
    example_list groups[ENCODING_COUNT + 1] = { 0 };
    for (size_t i = 0; i < form_count(cpu); i++) {
        inst example = inst_example(form_at(cpu, i), cpu);
        bool is_wanted = !glob_count;
        for (size_t glob = 0; glob < glob_count; glob++)
            is_wanted |= !fnmatch(globs[glob], opcode_name(example.op), 0);
        if (!is_wanted)
            continue;
        *vec_push(memory, &pool.all) = example;
        *vec_push(memory, &groups[example.encoding]) = example;
        if (has_symbolic_operand(&example) && example.unit != UNIT_VMEM && example.unit != UNIT_SMEM)
            *vec_push(memory, &groups[ENCODING_COUNT]) = example;
    }
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (groups[i].count)
            *vec_push(memory, &pool.groups) = groups[i];
    return pool;
}

static unsigned field_width(const inst *instruction, field which)
{
    field_bits bits = field_layout(instruction->cpu, instruction->encoding, which);
    return bits.width + bits.high_width;
}

static bool decode_again(const inst *changed, inst *out)
{
    return inst_decode(changed->cpu, (const uint8_t *)changed->bits, sizeof changed->bits, out);
}

static void add_line(generated *out, str text)
{
    *vec_push(out->memory, &out->lines) = (question){ text };
}

static void add_word(generated *out, const inst *instruction, size_t size)
{
    str bytes = str_copy(out->memory, (str){ (const char *)instruction->bits, size });
    *vec_push(out->memory, &out->words) = (question){ bytes };
}

/* A changed source may call for a literal after the instruction. */
static size_t size_with_literal(const inst *instruction)
{
    return instruction->size + (instruction->size < INST_MAX_SIZE ? WORD_SIZE : 0);
}

static void put_literal(inst *instruction, uint32_t literal)
{
    if (instruction->size < INST_MAX_SIZE)
        memcpy((char *)instruction->bits + instruction->size, &literal, sizeof literal);
}

void generate_example(generated *out, const inst *example)
{
    draft line = draft_of(out->memory, example);
    add_line(out, draft_text(&line));
    str suffix = str_drop(line.mnemonic, draft_stem(&line).size);
    for (size_t i = 0; i < opcode_alias_count(); i++) {
        opcode_alias alias = opcode_alias_at(i);
        if (alias.op != example->op || !(alias.processors & ON(example->cpu)))
            continue;
        line.mnemonic = str_of(arena_printf(out->memory, "%s%.*s", alias.name, STR_ARG(suffix)));
        add_line(out, draft_text(&line));
    }
}

/* The sweep of one form. */

typedef struct {
    generated *out;
    draft example;
    map seen;
} sweep;

enum {
    EXHAUSTIVE_FIELD_WIDTH = 10,
    SAMPLES_OF_A_WIDE_FIELD = 128,
    EXPANSION_LIMIT = 64,
    SYMBOLIC_SAMPLES = 2000
};

static void sweep_line(sweep *state, const draft *line)
{
    str text = draft_text(line);
    void **slot = map_slot(state->out->memory, &state->seen, text);
    if (!*slot)
        add_line(state->out, text);
    *slot = state;
}

static void sweep_bits(sweep *state, const inst *changed)
{
    add_word(state->out, changed, size_with_literal(changed));
    inst decoded;
    if (decode_again(changed, &decoded)) {
        draft line = draft_of(state->out->memory, &decoded);
        sweep_line(state, &line);
    }
}

static void sweep_value(sweep *state, field which, uint64_t value)
{
    inst changed = state->example.origin;
    put_literal(&changed, 0x12345678);
    inst_put(&changed, which, (uint32_t)(value & low_bits(field_width(&changed, which))));
    sweep_bits(state, &changed);
}

/* A wide field that holds a plain number gets each power of two, its neighbours and a sample. */
static void sweep_field(sweep *state, field which)
{
    const inst *example = &state->example.origin;
    unsigned width = field_width(example, which);
    if (width <= EXHAUSTIVE_FIELD_WIDTH || (width <= 16 && has_symbolic_operand(example))) {
        for (uint32_t value = 0; width && value >> width == 0; value++)
            sweep_value(state, which, value);
        return;
    }
    for (unsigned bit = 0; bit <= width; bit++)
        for (int step = -1; step <= 1; step++)
            sweep_value(state, which, (UINT64_C(1) << bit) + (uint64_t)step);
    chooser choices = chooser_random(example->op, which);
    for (unsigned i = 0; i < SAMPLES_OF_A_WIDE_FIELD; i++)
        sweep_value(state, which, random_bits(&choices));
}

static void sweep_operand(sweep *state, size_t position)
{
    draft line = state->example;
    str original = line.pieces[position].text, *operand = &line.pieces[position].text;
    chooser choices = { 0 };
    do {
        uint32_t kind = choose(&choices, 3);
        if (kind == 0)
            *operand = edge_register(line.memory, &choices, operand_width(original));
        else if (kind == 1)
            *operand = draft_wrap(&line, &choices, "{%wrapped%|%badly_wrapped%}", original);
        else
            *operand =
                draft_expand(&line, &choices, "",
                             "{%special%|%inline_float%|%integer_edge%|%float_bits%|%float_edge%|%symbol%}");
        sweep_line(state, &line);
    } while (chooser_advance(&choices));

    line = state->example;
    draft_remove(&line, position);
    sweep_line(state, &line);
}

static void sweep_modifier(sweep *state, const modifier_word *word, const char *pattern, unsigned limit)
{
    chooser choices = { 0 };
    do {
        draft line = state->example;
        draft_set_modifier(&line, word, draft_expand(&line, &choices, word->key, pattern));
        sweep_line(state, &line);
    } while (--limit && chooser_advance(&choices));
}

static void sweep_spellings(sweep *state)
{
    chooser choices = { 0 };
    draft line = state->example;
    const char *stem = draft_stem(&line).data;
    do {
        line.mnemonic = draft_expand(&line, &choices, stem, "{|_e32|_e64|_dpp|_sdwa}");
        sweep_line(state, &line);
    } while (chooser_advance(&choices));

    choices = chooser_random(line.origin.op, 0);
    for (const symbolic_operand *row = symbolic_operands; row < symbolic_operands + symbolic_operand_count;
         row++) {
        for (unsigned i = 0; i < SYMBOLIC_SAMPLES && !fnmatch(row->mnemonics, stem, 0); i++) {
            line = state->example;
            draft_set_operand(&line, row->position, draft_expand(&line, &choices, "", row->pattern));
            sweep_line(state, &line);
        }
    }
}

void generate_sweep(generated *out, const inst *example)
{
    sweep state = { .out = out, .example = draft_of(out->memory, example) };
    generate_example(out, example);
    for (field which = F_NONE + 1; which < FIELD_COUNT; which++)
        sweep_field(&state, which);
    /* This reaches the bits that belong to no field. */
    for (unsigned bit = 0; bit < example->size * 8U; bit++) {
        inst changed = *example;
        changed.bits[bit / 64] ^= UINT64_C(1) << bit % 64;
        sweep_bits(&state, &changed);
    }
    for (size_t i = 0; i < state.example.operand_count; i++)
        sweep_operand(&state, i);
    for (const modifier_word *word = modifier_words; word < modifier_words + modifier_word_count; word++) {
        bool suits = draft_suits(&state.example, word);
        sweep_modifier(&state, word, word->usual, suits ? EXPANSION_LIMIT : 1);
        if (suits)
            sweep_modifier(&state, word, word->unusual, 2 * EXPANSION_LIMIT);
    }
    sweep_spellings(&state);
}

/* Random questions. */

static inst any_example(const form_pool *pool, chooser *choices)
{
    const example_list *from = &pool->all;
    if (pool->is_whole_isa && chance(choices, 40))
        from = &pool->groups.items[choose(choices, (uint32_t)pool->groups.count)];
    return from->items[choose(choices, (uint32_t)from->count)];
}

static uint32_t any_literal(chooser *choices)
{
    static const uint32_t edges[] = { 0,          1,          64,         65,         0x3800,     0x3c00,
                                      0x3118,     0x3f80,     0x3e22,     0x8000,     0xfff0,     0xffff,
                                      0x10000,    0x3c003c00, 0x3e22f983, 0x3f800000, 0x3ff00000, 0x80000000,
                                      0xc0800000, 0xffff0001, 0xffffffef, 0xfffffff0, 0xffffffff };
    return chance(choices, 50) ? CHOOSE_FROM(choices, edges)
                               : (uint32_t)random_bits(choices) >> choose(choices, 24);
}

/* Another register of the same file and alignment, if the field holds a register's plain number. */
static uint32_t moved_register(const inst *instruction, field which, chooser *choices)
{
    register_range old = inst_registers(instruction, which);
    bool is_vector = reg_is_vector(old.first);
    uint32_t value = inst_get(instruction, which), number = old.first % VGPR_COUNT;
    if (!old.count || value % VGPR_COUNT != number)
        return (uint32_t)random_bits(choices);
    uint32_t moved = choose(choices, (is_vector ? VGPR_COUNT : SGPR_COUNT) - old.count + 1);
    uint32_t alignment = register_alignment(instruction->cpu, old);
    return value - number + moved / alignment * alignment;
}

static uint32_t any_value(chooser *choices, unsigned width)
{
    return (uint32_t)(random_bits(choices) &
                      low_bits(chance(choices, 30) ? 1 + choose(choices, width) : width));
}

/* Changes fields one by one, and keeps each change after which the bits still decode to the same form. */
static void vary_fields(inst *instruction, chooser *choices)
{
    for (field which = F_NONE + 1; which < FIELD_COUNT; which++) {
        unsigned width = field_width(instruction, which);
        bool is_register = which <= (field)LAST_REGISTER_FIELD;
        if (!width || which == F_OPCODE || !chance(choices, is_register ? 85 : width > 4 ? 60 : 20))
            continue;
        inst changed = *instruction, decoded;
        put_literal(&changed, any_literal(choices));
        uint32_t value = is_register && chance(choices, 92) ? moved_register(instruction, which, choices)
                                                            : any_value(choices, width);
        inst_put(&changed, which, value & (uint32_t)low_bits(width));
        if (decode_again(&changed, &decoded) && decoded.form == instruction->form)
            *instruction = decoded;
    }
}

void generate_random_line(generated *out, const form_pool *pool, chooser *choices)
{
    inst example = any_example(pool, choices), varied = example;
    vary_fields(&varied, choices);
    draft line = draft_of(out->memory, &varied);
    /* The printer's remark on an illegal operand is no text that a person would write. */
    if (find_text(draft_text(&line), "/*"))
        line = draft_of(out->memory, &example);
    edit_mildly(&line, choices);
    for (unsigned percent = 40; chance(choices, percent); percent = 20)
        edit_wildly(&line, choices);
    edit_layout(&line, choices);
    add_line(out, draft_text(&line));
}

void generate_random_word(generated *out, const form_pool *pool, chooser *choices)
{
    inst word = any_example(pool, choices);
    vary_fields(&word, choices);
    put_literal(&word, any_literal(choices));
    unsigned kind = choose(choices, pool->is_whole_isa ? 100 : 85);
    if (kind >= 85) {
        word.bits[0] = random_bits(choices);
        word.size = 8;
    } else if (kind >= 55) {
        for (uint32_t flips = 1 + choose(choices, 3); flips > 0; flips--) {
            uint32_t bit = choose(choices, word.size * 8U);
            word.bits[bit / 64] ^= UINT64_C(1) << bit % 64;
        }
    } else if (kind >= 20) {
        unsigned percent = kind >= 45 ? 100 : 25;
        for (field which = F_NONE + 1; which < FIELD_COUNT; which++) {
            unsigned width = field_width(&word, which);
            if (width && chance(choices, which == F_OPCODE ? 10 : percent))
                inst_put(&word, which, any_value(choices, width));
        }
    }
    size_t size = chance(choices, 75) ? size_with_literal(&word) : word.size;
    add_word(out, &word, chance(choices, 1) ? 1 + choose(choices, (uint32_t)size) : size);
}
