#include "draft.h"

#include <stdlib.h>

static str keep(buffer *text)
{
    str kept = str_copy(text->memory, buffer_str(text));
    arena_release(text->memory, text->data);
    return kept;
}

/* The size of the piece at the start of `text`. The counters of s_waitcnt stay together. */
static size_t piece_size(str text)
{
    int depth = 0;
    size_t size = 0;
    for (; size < text.size; size++) {
        char next = text.data[size];
        depth += (next == '(' || next == '[') - (next == ')' || next == ']');
        bool joins_calls =
            next == ' ' && size && text.data[size - 1] == ')' &&
            !modifier_word_of(str_split(&(str){ text.data + size + 1, text.size - size - 1 }, ' '));
        if (!depth && (next == ',' || next == ' ') && !joins_calls)
            break;
    }
    return size;
}

draft draft_of(arena *memory, const inst *instruction)
{
    buffer printed = { .memory = memory };
    inst_print(&printed, instruction, STR(""));
    str rest = keep(&printed);

    draft line = {
        .memory = memory, .origin = *instruction, .mnemonic = str_split(&rest, ' '), .ending = ""
    };
    const char *before = " ";
    for (rest = str_trim(rest); rest.size && line.count < PIECE_LIMIT;) {
        str text = { rest.data, piece_size(rest) };
        if (line.operand_count == line.count && !modifier_word_of(text))
            line.operand_count++;
        line.pieces[line.count++] = (piece){ text, before };
        rest = str_drop(rest, text.size);
        bool has_comma = str_starts_with(rest, STR(","));
        before = has_comma ? ", " : " ";
        rest = str_trim(str_drop(rest, has_comma));
    }
    return line;
}

str draft_text(const draft *line)
{
    size_t size = line->mnemonic.size + strlen(line->ending);
    for (size_t i = 0; i < line->count; i++)
        size += strlen(line->pieces[i].before) + line->pieces[i].text.size;
    char *text = arena_alloc(line->memory, size + 1);
    char *end = mempcpy(text, line->mnemonic.data, line->mnemonic.size);
    for (size_t i = 0; i < line->count; i++) {
        end = stpcpy(end, i ? line->pieces[i].before : " ");
        end = mempcpy(end, line->pieces[i].text.data, line->pieces[i].text.size);
    }
    return str_between(text, stpcpy(end, line->ending));
}

void draft_insert(draft *line, size_t at, piece added)
{
    if (line->count == PIECE_LIMIT)
        return;
    memmove(&line->pieces[at + 1], &line->pieces[at], (line->count++ - at) * sizeof added);
    line->pieces[at] = added;
    line->operand_count += at < line->operand_count;
}

void draft_remove(draft *line, size_t at)
{
    memmove(&line->pieces[at], &line->pieces[at + 1], (--line->count - at) * sizeof(piece));
    line->operand_count -= at < line->operand_count;
}

void draft_set_modifier(draft *line, const modifier_word *word, str text)
{
    size_t at = line->operand_count;
    for (; at < line->count; at++) {
        const modifier_word *present = modifier_word_of(line->pieces[at].text);
        if (!present)
            continue;
        bool is_one_of_many = word->needs == F_DPP_CTRL || word->needs == F_OMOD;
        if (present == word || (is_one_of_many && present->needs == word->needs)) {
            line->pieces[at].text = text;
            return;
        }
        if (present > word)
            break;
    }
    draft_insert(line, at, (piece){ text, " " });
}

void draft_set_operand(draft *line, size_t position, str text)
{
    if (position < line->operand_count) {
        line->pieces[position].text = text;
        return;
    }
    line->count = line->operand_count;
    draft_insert(line, line->count, (piece){ text, " " });
}

bool draft_suits(const draft *line, const modifier_word *word)
{
    return word->needs != F_NONE && field_layout(line->origin.cpu, line->origin.encoding, word->needs).width;
}

str draft_stem(const draft *line)
{
    return str_of(opcode_name(line->origin.op));
}

str draft_expand(const draft *line, chooser *choices, const char *prefix, const char *pattern)
{
    buffer text = { .memory = line->memory };
    buffer_add_text(&text, prefix);
    expand_pattern(&text, choices, pattern);
    return keep(&text);
}

str draft_wrap(const draft *line, chooser *choices, const char *pattern, str operand)
{
    str after = draft_expand(line, choices, "", pattern);
    str before = str_split(&after, '@');
    return str_of(
        arena_printf(line->memory, "%.*s%.*s%.*s", STR_ARG(before), STR_ARG(operand), STR_ARG(after)));
}

written_register register_read(str text)
{
    for (size_t i = 0; i < COUNT_OF(register_files); i++) {
        str file = str_of(register_files[i].prefix);
        if (!str_starts_with(text, file) || text.size == file.size)
            continue;
        bool is_range = text.data[file.size] == '[';
        const char *digits = text.data + file.size + is_range;
        char *end;
        unsigned long first = strtoul(digits, &end, 10), last = first;
        if (end > digits && is_range && *end == ':')
            last = strtoul(end + 1, &end, 10);
        if (end > digits && end + is_range == text.data + text.size && first <= last && last < REG_LIMIT)
            return (written_register){ &register_files[i], (unsigned)first, (unsigned)(last - first + 1) };
    }
    return (written_register){ 0 };
}

str register_write(arena *memory, written_register registers)
{
    unsigned last = registers.first + registers.count - 1;
    return str_of(registers.count == 1
                      ? arena_printf(memory, "%s%u", registers.file->prefix, last)
                      : arena_printf(memory, "%s[%u:%u]", registers.file->prefix, registers.first, last));
}
