#include "edits.h"

#include <ctype.h>
#include <fnmatch.h>

/* NULL if there is none. Later operands are the sources, which take the most kinds, so they come up more. */
static str *any_operand(draft *line, chooser *choices)
{
    if (!line->operand_count)
        return NULL;
    uint32_t at = choose(choices, (uint32_t)line->operand_count);
    if (!at && chance(choices, 40))
        at = choose(choices, (uint32_t)line->operand_count);
    return &line->pieces[at].text;
}

unsigned operand_width(str text)
{
    written_register registers = register_read(text);
    if (registers.file)
        return registers.count;
    return str_is(text, "vcc") || str_is(text, "exec") ? 2 : 1;
}

str edge_register(arena *memory, chooser *choices, unsigned width)
{
    const register_file_info *file = &CHOOSE_FROM(choices, register_files);
    if (choose(choices, 2)) {
        const unsigned widths[] = { width + 1, 1, 2, 3, 4, 6, 8, 16, 32 };
        return register_write(memory, (written_register){ file, 0, CHOOSE_FROM(choices, widths) });
    }
    unsigned size = file->count, last = size > width ? size - width : 0;
    const unsigned starts[] = { 0, 1, 2, 3, 4, last, last + 1, last + 2 };
    return register_write(memory, (written_register){ file, CHOOSE_FROM(choices, starts), width });
}

static str aligned_register(draft *line, chooser *choices, const register_file_info *file, unsigned width)
{
    unsigned size = file->count;
    unsigned alignment =
        register_alignment(line->origin.cpu, (register_range){ file->first, (uint16_t)width });
    unsigned first = size >= width ? choose(choices, size - width + 1) / alignment * alignment : 0;
    return register_write(line->memory, (written_register){ file, first, width });
}

static void respell_register(draft *line, chooser *choices, str *operand)
{
    written_register old = register_read(*operand);
    if (!old.file)
        return;
    const char *file = reg_is_agpr(old.file->first) && chance(choices, 50) ? "acc" : old.file->prefix;
    unsigned first = old.first, last = first + old.count - 1;
    buffer text = { .memory = line->memory };
    switch (choose(choices, 5)) {
    case 0:
        buffer_printf(&text, "%s[%u:%u]", file, first, last);
        break;
    case 1:
        buffer_printf(&text, "%s[ %u : %u+%u-1 ]", file, first, first, old.count);
        break;
    case 2:
        buffer_printf(&text, "%s[(%#x):2*%u/2]", file, first, last);
        break;
    case 3:
        buffer_printf(&text, old.count == 1 && chance(choices, 50) ? "%s%u" : "%s[%u]", file, first);
        break;
    default:
        for (unsigned i = first; i <= last; i++)
            buffer_printf(&text, "%s%s%u", i == first ? "[" : ",", file, i);
        buffer_add_char(&text, ']');
    }
    *operand = buffer_str(&text);
}

static void swap_vector_file(draft *line, str *operand)
{
    written_register registers = register_read(*operand);
    if (!registers.file || !reg_is_vector(registers.file->first))
        return;
    registers.file = &register_files[reg_is_agpr(registers.file->first) ? FILE_VGPR : FILE_AGPR];
    *operand = register_write(line->memory, registers);
}

/* D and C, or the data and the result of an atomic, must change files together. */
static void swap_vector_files(draft *line, chooser *choices, str *operand)
{
    unsigned width = operand_width(*operand);
    for (size_t i = 0; i < line->operand_count; i++) {
        str *other = &line->pieces[i].text;
        if (other == operand || (operand_width(*other) == width && chance(choices, 75)))
            swap_vector_file(line, other);
    }
}

/* Rules on overlap, on the constant bus and on literals depend on two operands being the same. */
static void repeat_operand(draft *line, chooser *choices, str *operand)
{
    str other = line->pieces[choose(choices, (uint32_t)line->operand_count)].text;
    if (operand_width(other) == operand_width(*operand) || !register_read(other).file)
        *operand = other;
}

static void overlap_result(draft *line, chooser *choices, str *operand)
{
    written_register result = register_read(line->pieces[0].text);
    if (!result.file)
        return;
    unsigned width = operand_width(*operand);
    unsigned shifted = result.first + choose(choices, result.count + width + 1);
    result.first = shifted > width ? shifted - width : 0;
    result.first &= chance(choices, 70) ? ~1U : ~0U;
    result.count = width;
    *operand = register_write(line->memory, result);
}

static void use_alias(draft *line, chooser *choices, bool of_any_processor)
{
    uint32_t seen = 0;
    for (size_t i = 0; i < opcode_alias_count(); i++) {
        opcode_alias alias = opcode_alias_at(i);
        if (alias.op == line->origin.op && (of_any_processor || alias.processors & ON(line->origin.cpu)) &&
            !choose(choices, ++seen))
            line->mnemonic = str_of(alias.name);
    }
}

/* NULL if the encoding takes none. */
static const modifier_word *suitable_modifier(const draft *line, chooser *choices)
{
    const modifier_word *chosen = NULL;
    uint32_t seen = 0;
    for (size_t i = 0; i < modifier_word_count; i++)
        if (draft_suits(line, &modifier_words[i]) && !choose(choices, ++seen))
            chosen = &modifier_words[i];
    return chosen;
}

static void set_modifier(draft *line, chooser *choices, const modifier_word *word, bool unusual)
{
    if (word)
        draft_set_modifier(line, word,
                           draft_expand(line, choices, word->key, unusual ? word->unusual : word->usual));
}

static size_t any_modifier(const draft *line, chooser *choices)
{
    return line->operand_count + choose(choices, (uint32_t)(line->count - line->operand_count));
}

static void write_symbolic_operands(draft *line, chooser *choices)
{
    for (size_t i = 0; i < symbolic_operand_count; i++) {
        const symbolic_operand *row = &symbolic_operands[i];
        if (fnmatch(row->mnemonics, draft_stem(line).data, 0) || chance(choices, 40))
            continue;
        /* The first modifier may say what the new operand says too. */
        if (line->count > line->operand_count && chance(choices, 80))
            draft_remove(line, line->operand_count);
        draft_set_operand(line, row->position, draft_expand(line, choices, "", row->pattern));
    }
}

void edit_mildly(draft *line, chooser *choices)
{
    write_symbolic_operands(line, choices);
    if (chance(choices, 40))
        line->mnemonic = draft_stem(line);
    if (chance(choices, 25))
        use_alias(line, choices, false);
    if (chance(choices, 12))
        set_modifier(line, choices, suitable_modifier(line, choices), false);
    if (line->count > line->operand_count && chance(choices, 15))
        draft_remove(line, any_modifier(line, choices));
    if (!line->operand_count)
        return;

    str *operand = any_operand(line, choices);
    bool is_number = isdigit((uint8_t)operand->data[operand->data[0] == '-']);
    bool is_source = operand != &line->pieces[0].text;
    unit runs_on = line->origin.unit;
    bool computes = runs_on == UNIT_SALU || runs_on == UNIT_VALU;
    if (is_number ? chance(choices, 60) : is_source && computes && chance(choices, 25))
        *operand = draft_expand(line, choices, "", "%constant%");
    else if (is_source && runs_on == UNIT_VALU && chance(choices, 10))
        *operand = aligned_register(line, choices, &register_files[FILE_SGPR], operand_width(*operand));
    else if (chance(choices, runs_on == UNIT_MATRIX ? 30 : computes ? 0 : 10))
        swap_vector_files(line, choices, operand);
    if (chance(choices, 15))
        repeat_operand(line, choices, any_operand(line, choices));
    if (runs_on == UNIT_MATRIX && line->operand_count > 3 && chance(choices, 15))
        line->pieces[3].text = draft_expand(line, choices, "", "{%inline%|%inline%|%constant%}");
    if (is_source && runs_on == UNIT_VALU && chance(choices, 8))
        *operand = draft_wrap(line, choices, "%wrapped%", *operand);
}

static void change_operand(draft *line, chooser *choices)
{
    str *operand = any_operand(line, choices);
    if (!operand)
        return;
    unsigned width = operand_width(*operand), kind = choose(choices, 100);
    if (kind < 22)
        *operand = edge_register(line->memory, choices, width);
    else if (kind < 34)
        *operand = aligned_register(line, choices, &CHOOSE_FROM(choices, register_files), width);
    else if (kind < 40)
        overlap_result(line, choices, operand);
    else if (kind < 44)
        swap_vector_file(line, operand);
    else if (kind < 58)
        *operand = draft_expand(line, choices, "", "%special%");
    else if (kind < 82)
        *operand = draft_expand(line, choices, "", "%constant%");
    else if (kind < 88)
        *operand = draft_expand(line, choices, "", "{%symbol%|%bad_register%}");
    if (kind >= 88 || chance(choices, 12))
        *operand = draft_wrap(line, choices, "{%wrapped%|%wrapped%|%badly_wrapped%}", *operand);
}

static void change_modifiers(draft *line, chooser *choices)
{
    unsigned kind = choose(choices, 100);
    const modifier_word *word = suitable_modifier(line, choices);
    if (!word || kind < 20)
        word = &modifier_words[choose(choices, (uint32_t)modifier_word_count)];
    if (kind < 75) {
        set_modifier(line, choices, word, kind >= 45);
    } else if (kind < 90 || line->count - line->operand_count < 2) {
        size_t at = chance(choices, 10)   ? choose(choices, (uint32_t)line->count + 1)
                    : chance(choices, 50) ? line->operand_count
                                          : line->count;
        draft_insert(line, at, (piece){ draft_expand(line, choices, word->key, word->usual), " " });
    } else {
        size_t one = any_modifier(line, choices), other = any_modifier(line, choices);
        str moved = line->pieces[one].text;
        line->pieces[one].text = line->pieces[other].text;
        line->pieces[other].text = moved;
    }
}

static void change_operand_count(draft *line, chooser *choices)
{
    uint32_t count = (uint32_t)line->operand_count;
    size_t at = chance(choices, 60) ? count : choose(choices, count + 1);
    if (at > 0 && chance(choices, 55)) {
        draft_remove(line, at - 1);
        return;
    }
    str extra = draft_expand(line, choices, "", "{v%0..255%|v[2:3]|s%0..9%|s[4:5]|a0|vcc|off|%inline%}");
    draft_insert(line, at, (piece){ extra, ", " });
}

static void change_mnemonic(draft *line, chooser *choices)
{
    unsigned kind = choose(choices, 100);
    if (kind < 60) {
        line->mnemonic =
            draft_expand(line, choices, draft_stem(line).data, "{_e32|_e64|_e64|_dpp|_sdwa|_e64_dpp}");
    } else if (kind < 70) {
        use_alias(line, choices, true);
    } else if (kind < 99) {
        /* A neighbouring row has much the same operands, and may be for another processor. */
        unsigned neighbour = line->origin.op + OPCODE_COUNT - 4 + choose(choices, 9);
        line->mnemonic = str_of(opcode_name((opcode)(neighbour % OPCODE_COUNT)));
    } else {
        /* Rare, since LLVM searches for milliseconds to suggest a spelling. */
        line->mnemonic = draft_expand(line, choices, draft_stem(line).data, "{x|_|_e16}");
    }
}

/* The rules on the constant bus and on literals show only with several sources that are no VGPR. */
static void crowd_sources(draft *line, chooser *choices)
{
    for (size_t i = 1; i < line->operand_count; i++) {
        str *operand = &line->pieces[i].text;
        unsigned width = operand_width(*operand);
        if (chance(choices, 30))
            continue;
        if (chance(choices, 30))
            repeat_operand(line, choices, operand);
        else if (chance(choices, 50))
            *operand = draft_expand(line, choices, "", "%constant%");
        else
            *operand = draft_expand(
                line, choices, "",
                width == 1 ? "{s0|s0|s1|ttmp0|m0|vcc_lo|vcc_hi|exec_lo|src_scc|lds_direct}"
                           : "{s[0:1]|s[0:1]|s[2:3]|ttmp[0:1]|vcc|exec|src_vccz|src_shared_base}");
        if (line->origin.unit == UNIT_VALU && chance(choices, 20))
            *operand = draft_wrap(line, choices, "{%wrapped%|%wrapped%|%wrapped%|lit(@)}", *operand);
    }
}

/* Drops, adds or changes one character. None of these can start a string, a comment or a label. */
static void mistype(draft *line, chooser *choices)
{
    static const char keys[] = ",[]():-+|. 01vxe_";
    if (!line->count)
        return;
    str *text = &line->pieces[choose(choices, (uint32_t)line->count)].text;
    size_t at = 1 + choose(choices, (uint32_t)text->size);
    uint32_t kind = choose(choices, 3);
    str before = { text->data, at - (kind != 0 && at > 1) };
    str typed = { &keys[choose(choices, sizeof keys - 1)], kind != 1 };
    *text = str_of(arena_printf(line->memory, "%.*s%.*s%.*s", STR_ARG(before), STR_ARG(typed),
                                STR_ARG(str_drop(*text, at))));
}

void edit_wildly(draft *line, chooser *choices)
{
    unsigned kind = choose(choices, 100);
    bool computes = line->origin.unit == UNIT_VALU || line->origin.unit == UNIT_SALU;
    if (kind < 15 && computes)
        crowd_sources(line, choices);
    else if (kind < 55)
        change_operand(line, choices);
    else if (kind < 58)
        mistype(line, choices);
    else if (kind < 83)
        change_modifiers(line, choices);
    else if (kind < 91)
        change_operand_count(line, choices);
    else
        change_mnemonic(line, choices);
}

static str upper_case(arena *memory, str text)
{
    char *upper = arena_alloc(memory, text.size + 1);
    for (size_t i = 0; i < text.size; i++)
        upper[i] = (char)toupper((uint8_t)text.data[i]);
    return (str){ upper, text.size };
}

void edit_layout(draft *line, chooser *choices)
{
    static const char *const separators[] = { " ", " ", ",", ", ", ", ", " , ", "  " };
    static const char *const endings[] = { ",", " ", " ; comment", " // comment", " /* comment */" };
    if (line->operand_count && chance(choices, 12))
        respell_register(line, choices, any_operand(line, choices));
    if (chance(choices, 8))
        for (size_t i = 0; i < line->count; i++)
            line->pieces[i].before = CHOOSE_FROM(choices, separators);
    if (chance(choices, 3))
        line->ending = CHOOSE_FROM(choices, endings);
    if (chance(choices, 2))
        line->mnemonic = upper_case(line->memory, line->mnemonic);
    if (line->count && !choose(choices, 300)) {
        piece *shouted = &line->pieces[choose(choices, (uint32_t)line->count)];
        shouted->text = upper_case(line->memory, shouted->text);
    }
}
