#include "inline/stand_ins.h"

#include "asm/assemble.h"
#include "inline/rules.h"
#include "inst/effects.h"
#include "match/match.h"

enum { MOST_OPERANDS = 64, INDEPENDENT_GUESSES = 3, WIDEST_VECTOR = 32, WIDEST_SCALAR = 16 };

/* Between them they suit every field: row_shr needs 1, a swizzle's group 2, a dmask 3, row_bcast 15. The
 * first one makes each wait complete, so an unknown count never causes a finding. */
static const int64_t guesses[] = { 0, 1, 2, 3, 4, 15 };

typedef struct {
    arena *memory, *scratch;
    assembled_statement *out;
    register_set named; /* by the text itself */
} placer;

/* One instruction on its way to the matcher. */
typedef struct {
    placer *state;
    const match_options *options;
    written_instruction written;
    operand operands[MOST_OPERANDS]; /* the written ones, and after them copies of their lists */
    size_t used;
    const register_reference *references[MOST_OPERANDS]; /* for each written operand; may be NULL */
    operand *unknowns[MOST_OPERANDS];
    size_t unknown_count;
    opcode op;
} attempt;

/* A group that is tried as if it were new and in another file. */
typedef struct {
    size_t group;
    register_file file;
} alternative;

static const alternative as_written = { SIZE_MAX };

static register_range range_of(const operand *written)
{
    return (register_range){ register_files[written->reg.file].first + written->reg.first,
                             written->reg.count };
}

static void find_unknowns(attempt *call, operand *item)
{
    if (!find_unknown(source_text(call->options->sink->sources, item->where)))
        return;
    if (item->kind == OPERAND_SYMBOLIC) {
        item->kind = OPERAND_INTEGER;
        item->name = STR("");
        item->integer = 0;
        call->unknowns[call->unknown_count++] = item;
    } else if ((item->kind == OPERAND_CALL || item->kind == OPERAND_LIST) &&
               item->list.count <= MOST_OPERANDS - call->used) {
        operand *copies =
            memcpy(call->operands + call->used, item->list.items, item->list.count * sizeof *item);
        call->used += item->list.count;
        item->list.items = copies;
        for (size_t i = 0; i < item->list.count; i++)
            find_unknowns(call, &copies[i]);
    }
}

static void survey(attempt *call)
{
    const asm_template *template = call->state->out->template;
    for (size_t i = 0; i < call->written.operand_count; i++) {
        operand *item = &call->operands[i];
        call->references[i] = NULL;
        if (item->kind != OPERAND_REGISTER && template->has_unknown_numbers)
            find_unknowns(call, item);
        if (item->kind != OPERAND_REGISTER || item->reg.file == FILE_SPECIAL)
            continue;
        if (item->reg.first - FIRST_REFERENCE < template->references.count && item->reg.count == 1)
            call->references[i] = &template->references.items[item->reg.first - FIRST_REFERENCE];
        else if (item->reg.first < register_files[item->reg.file].count && item->reg.count <= WIDEST_VECTOR)
            register_set_add(&call->state->named, range_of(item));
    }
}

/* From the top down, as hand-numbered registers are mostly low. */
static bool place(placer *state, size_t index, uint32_t count, bool needs_even)
{
    const register_group *group = &state->out->template->groups.items[index];
    const register_file_info *file = &register_files[group->file];
    int alignment = count == 1 && !needs_even ? 1 : count > 2 && group->file == FILE_SGPR ? 4 : 2;
    for (int first = file->count - (int)count; first >= 0; first--) {
        register_range range = { file->first + first, count };
        if ((first + group->aligned_offset) % alignment ||
            register_set_meets(&state->out->standing_in, range) || register_set_meets(&state->named, range))
            continue;
        state->out->placed[index] = range;
        register_set_add(&state->out->standing_in, range);
        return true;
    }
    state->out->ran_out = true;
    return false;
}

/* Where a register of any width can start, apart from the instruction's other operands. */
static uint32_t take_free_start(register_set *busy, register_file file)
{
    uint32_t width = file == FILE_SGPR ? WIDEST_SCALAR : WIDEST_VECTOR, first = 0;
    while (first + 2 * width <= register_files[file].count &&
           register_set_meets(busy, (register_range){ register_files[file].first + first, width }))
        first += width;
    register_set_add(busy, (register_range){ register_files[file].first + first, width });
    return first;
}

/* Fills in the references. One whose width is still open gets the count 0, which fits any width. Returns true
 * if there was such a one. */
static bool fill_registers(attempt *call, alternative change)
{
    const assembled_statement *out = call->state->out;
    register_set busy = { 0 };
    uint64_t open = 0;
    for (size_t i = 0; i < call->written.operand_count; i++) {
        operand *item = &call->operands[i];
        const register_reference *reference = call->references[i];
        if (reference) {
            register_range placed = out->placed[reference->group];
            bool is_changed = reference->group == change.group;
            item->reg.file = is_changed ? change.file : out->template->groups.items[reference->group].file;
            item->reg.first = placed.first - register_files[item->reg.file].first + reference->offset;
            item->reg.count = is_changed ? 0 : reference->count ? reference->count : placed.count;
            open |= (uint64_t)!item->reg.count << i;
        }
        if (item->kind == OPERAND_REGISTER && item->reg.file != FILE_SPECIAL)
            register_set_add(&busy, range_of(item));
    }
    for (size_t i = 0; i < call->written.operand_count; i++) {
        if (!(open >> i & 1))
            continue;
        size_t same = 0;
        while (!call->references[same] || call->references[same]->group != call->references[i]->group)
            same++;
        operand *item = &call->operands[i];
        item->reg.first = same < i ? call->operands[same].reg.first : take_free_start(&busy, item->reg.file);
    }
    return open;
}

/* The first rounds give all unknowns the same value. The later ones count through the combinations of the
 * first few. */
static void fill_unknowns(attempt *call, size_t round)
{
    bool is_mixed = round >= COUNT_OF(guesses);
    round -= is_mixed ? COUNT_OF(guesses) : 0;
    for (size_t i = 0; i < call->unknown_count; i++) {
        call->unknowns[i]->integer =
            call->op == OP_s_nop ? LONGEST_NOP - 1 : guesses[round % COUNT_OF(guesses)];
        if (is_mixed && i + 1 < INDEPENDENT_GUESSES)
            round /= COUNT_OF(guesses);
    }
}

static size_t count_rounds(const attempt *call, bool tries_mixed)
{
    if (call->unknown_count < 2 || !tries_mixed)
        return call->unknown_count ? COUNT_OF(guesses) : 1;
    size_t combinations = 1;
    for (size_t i = 0; i < MIN(call->unknown_count, INDEPENDENT_GUESSES); i++)
        combinations *= COUNT_OF(guesses);
    return COUNT_OF(guesses) + combinations;
}

/* Looks for values that the instruction takes, and reports nothing. If there are none, it leaves those with
 * which the matcher came furthest, since that error is not theirs. */
static bool match_quietly(attempt *call, bool tries_mixed, matched_instruction *matched)
{
    diag_sink unheard = { call->state->scratch, call->options->sink->sources };
    match_options quiet = *call->options;
    quiet.sink = &unheard;
    bool matches = false;
    size_t best = 0, furthest = 0;
    for (size_t round = 0; round < count_rounds(call, tries_mixed) && !matches; round++) {
        fill_unknowns(call, round);
        matches = match_instruction(&quiet, &call->written, matched);
        if (matches || vec_last(&unheard.all)->place.column > furthest) {
            best = round;
            furthest = matches ? 0 : vec_last(&unheard.all)->place.column;
        }
    }
    fill_unknowns(call, best);
    if (unheard.all.count)
        arena_reset(call->state->scratch);
    return matches;
}

static uint32_t matched_width(const matched_instruction *matched, const operand *item)
{
    register_access accesses[MAX_ACCESSES];
    size_t count = inst_accesses(&matched->instruction, accesses);
    for (size_t i = 0; i < count; i++)
        if (accesses[i].registers.first == range_of(item).first)
            return accesses[i].registers.count;
    return 1;
}

/* Reports an operand that would suit the instruction in another width or with another constraint. */
static bool blame_operand(attempt *call, size_t index)
{
    const assembled_statement *out = call->state->out;
    const register_reference *reference = call->references[index];
    if (!reference || reference->group >= out->template->statement->operands.count)
        return false;
    const asm_operand *declared = &out->template->statement->operands.items[reference->group];
    span where = call->operands[index].where;
    buffer letters = { .memory = call->state->memory };
    static const register_file files[] = { FILE_VGPR, FILE_AGPR, FILE_SGPR };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        matched_instruction matched;
        fill_registers(call, (alternative){ reference->group, files[i] });
        if (!match_quietly(call, false, &matched))
            continue;
        if (files[i] == declared->constraint.file) {
            uint32_t width = matched_width(&matched, &call->operands[index]);
            diag_error(call->options->sink, inline_rules[INLINE_RULE_OPERAND_WIDTH].id, where,
                       "%.*s must have %u bits here, but %u where it is first used", STR_ARG(reference->name),
                       32 * width, 32U * out->placed[reference->group].count);
            return true;
        }
        buffer_printf(&letters, "%s\"%s\"", letters.size ? " or " : "", register_files[files[i]].prefix);
    }
    if (letters.size)
        diag_error(call->options->sink, inline_rules[INLINE_RULE_OPERAND_KIND].id, where,
                   "%.*s has the constraint \"%.*s\", but %.*s needs %s here", STR_ARG(reference->name),
                   STR_ARG(declared->constraint_text), STR_ARG(call->written.mnemonic),
                   buffer_terminate(&letters));
    return letters.size;
}

static void report_failure(attempt *call, matched_instruction *matched)
{
    for (size_t i = call->written.operand_count; call->op != OPCODE_COUNT && i-- > 0;)
        if (blame_operand(call, i))
            return;
    fill_registers(call, as_written);
    if (call->op != OPCODE_COUNT)
        match_quietly(call, false, matched);
    match_instruction(call->options, &call->written, matched);
}

/* Places the groups whose width is known: from the text or, if `matched` is given, from the instruction. */
static bool place_groups(attempt *call, const matched_instruction *matched)
{
    const assembled_statement *out = call->state->out;
    for (size_t i = 0; i < call->written.operand_count; i++) {
        if (!call->references[i] || out->placed[call->references[i]->group].count)
            continue;
        size_t group = call->references[i]->group;
        uint32_t count =
            matched ? matched_width(matched, &call->operands[i]) : out->template->groups.items[group].count;
        if (count && !place(call->state, group, count, matched && matched->instruction.traits & GWS))
            return false;
    }
    return true;
}

static bool match_with_stand_ins(void *context, const match_options *options,
                                 const written_instruction *written, matched_instruction *matched)
{
    if (!written->operand_count || written->operand_count > MOST_OPERANDS)
        return match_instruction(options, written, matched);
    attempt call;
    call.state = context;
    call.options = options;
    call.written = *written;
    call.written.operands =
        memcpy(call.operands, written->operands, written->operand_count * sizeof(operand));
    call.used = written->operand_count;
    call.unknown_count = 0;
    if (!opcode_named(options->gpu->cpu, written->mnemonic, &call.op))
        call.op = OPCODE_COUNT;
    survey(&call);
    if (call.unknown_count)
        *vec_push(call.state->memory, &call.state->out->guessed) = written->where;
    if (!place_groups(&call, NULL))
        return false;

    bool has_open_widths = fill_registers(&call, as_written);
    if (call.op == OPCODE_COUNT || !match_quietly(&call, true, matched)) {
        report_failure(&call, matched);
        return false;
    }
    if (has_open_widths) {
        if (!place_groups(&call, matched))
            return false;
        fill_registers(&call, as_written);
        if (!match_instruction(options, &call.written, matched))
            return false;
    }
    if (matched->pending != PENDING_NONE)
        matched->symbolic = written->operands + (matched->symbolic - call.operands);
    return true;
}

static void assemble_once(placer *state, const asm_template *template, const asm_options *options)
{
    assembled_statement *out = state->out;
    *out =
        (assembled_statement){ template,
                               { state->memory },
                               { state->memory, &out->sources },
                               .placed = arena_array(state->memory, register_range, template->groups.count) };
    const buffer *text = &template->text.bytes;
    source *input = source_add_derived(&out->sources,
                                       (source){ .text = text->data, .size = text->size, .name = "<asm>" });
    out->code = assemble_source(state->memory, &out->sources, input, options, &out->sink);
}

/* Where only a number can stand, as in offset:%2, the assembler takes a register for an undefined symbol. */
static void blame_registers_in_expressions(assembled_statement *out)
{
    const asm_template *template = out->template;
    vec_for_each (error, &out->sink.all) {
        if (strcmp(error->id, "operand-value") != 0 || !error->place.column)
            continue;
        str text = str_of(error->place.text + error->place.column - 1);
        register_file file;
        uint32_t number, count;
        if (!numbered_registers_read(&text, &file, &number, &count) ||
            number - FIRST_REFERENCE >= template->references.count)
            continue;
        const register_reference *reference = &template->references.items[number - FIRST_REFERENCE];
        if (reference->group >= template->statement->operands.count)
            continue;
        error->id = inline_rules[INLINE_RULE_OPERAND_KIND].id;
        error->message =
            arena_printf(out->sink.memory,
                         "%.*s has the constraint \"%.*s\", but only a constant can stand here; use \"n\"",
                         STR_ARG(reference->name),
                         STR_ARG(template->statement->operands.items[reference->group].constraint_text));
    }
}

assembled_statement *statement_assemble(arena *memory, const asm_template *template, const target *gpu,
                                        const inline_options *options)
{
    placer state = { memory, arena_create_child(memory), arena_new(memory, assembled_statement) };
    vec_for_each (declared, &template->statement->operands)
        register_set_add(&state.named, declared->constraint.pinned);
    asm_options settings = { .gpu = *gpu,
                             .include_dirs = options->include_directories,
                             .include_dir_count = options->include_directory_count,
                             .is_fragment = true,
                             .match = match_with_stand_ins,
                             .match_context = &state };
    assemble_once(&state, template, &settings);
    /* A later line may have named a register that was already standing in. Now all names are known. */
    for (size_t i = 0; i < template->groups.count; i++) {
        if (register_set_meets(&state.named, state.out->placed[i])) {
            assemble_once(&state, template, &settings);
            break;
        }
    }
    arena_destroy(state.scratch);
    blame_registers_in_expressions(state.out);
    return state.out;
}

size_t stand_in_group(const assembled_statement *assembled, unsigned reg)
{
    if (!register_set_has(&assembled->standing_in, reg))
        return SIZE_MAX;
    size_t group = 0;
    while (!registers_overlap(assembled->placed[group], (register_range){ reg, 1 }))
        group++;
    return group;
}

/* Empty if the registers lie in no one reference. */
static str name_of(const assembled_statement *assembled, register_range range)
{
    str name = STR("");
    vec_for_each (reference, &assembled->template->references) {
        register_range whole = assembled->placed[reference->group];
        uint32_t first = whole.first + reference->offset,
                 count = reference->count ? reference->count : whole.count;
        if (!whole.count || range.first < first || range.first + range.count > first + count)
            continue;
        if (range.count == count)
            return reference->name;
        name = reference->name;
    }
    return name;
}

/* Reads a stand-in from the front of `text`. Returns false if something else is there. */
static bool read_stand_in(const assembled_statement *assembled, str *text, str *name)
{
    const asm_template *template = assembled->template;
    str rest = *text;
    register_file file;
    uint32_t first, count;
    if (str_starts_with(rest, STR(UNKNOWN_NUMBER))) {
        rest = str_drop(rest, strlen(UNKNOWN_NUMBER));
        bool is_operand = digits_read(&rest, &first) && first < template->statement->operands.count;
        *name = is_operand ? template->operand_names[first] : STR("#");
    } else if (!numbered_registers_read(&rest, &file, &first, &count)) {
        return false;
    } else if (first - FIRST_REFERENCE < template->references.count) {
        *name = template->references.items[first - FIRST_REFERENCE].name;
    } else {
        register_range range = { register_files[file].first + first, count };
        if (first >= register_files[file].count || !register_set_meets(&assembled->standing_in, range))
            return false;
        *name = name_of(assembled, range);
    }
    *text = rest;
    return true;
}

const char *stand_ins_translate(arena *memory, const assembled_statement *assembled, const char *message)
{
    buffer out = { .memory = memory };
    size_t clause_end = 0;
    for (str rest = str_of(message), name; rest.size;) {
        bool starts_word = rest.data == message || !is_word_char(rest.data[-1]) || rest.data[0] == '_';
        if (starts_word && read_stand_in(assembled, &rest, &name)) {
            if (!name.size && clause_end) {
                out.size = clause_end;
                break;
            }
            buffer_add(&out, name.size ? name : STR("an operand"));
        } else {
            if (rest.data[0] == ';')
                clause_end = out.size;
            buffer_add_char(&out, rest.data[0]);
            rest = str_drop(rest, 1);
        }
    }
    return buffer_terminate(&out);
}
