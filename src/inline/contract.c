#include "inline/contract.h"

#include "inline/rules.h"
#include "inst/effects.h"
#include "lint/flow.h"

typedef struct {
    inst decoded;
    span where;
    size_t access_count;
    register_access accesses[MAX_ACCESSES];
} step;

typedef struct {
    span first_write;
    bool was_read;
    unsigned reported; /* a bit for each inline_rule */
} operand_state;

/* Registers that break one rule, and the first instruction that does. One finding lists them all. */
typedef struct {
    register_set registers;
    span where;
} offence;

typedef struct {
    arena *memory;
    assembled_statement *assembled;
    const asm_statement *statement;
    const source_set *files;
    bool pedantic;

    register_set may_write, may_read; /* by name */
    bool clobbers_memory;

    operand_state *operands;
    offence scc_write, vcc_write, named_write, named_read;
    span memory_access;
    bool stores, holds_function;
} checker;

static void read_declarations(checker *check)
{
    vec_for_each (name, &check->statement->clobbers) {
        register_range range;
        str bare = *name;
        /* clang takes the prefixes of other processors' assemblers too. */
        if (!char_read(&bare, '%') && !char_read(&bare, '#') && char_read(&bare, '{'))
            bare = str_split(&bare, '}');
        if (registers_named(bare, &range))
            register_set_add(&check->may_write, range);
        check->clobbers_memory |= str_is(bare, "memory");
    }
    for (size_t i = 0; i < check->statement->operands.count; i++) {
        const asm_operand *operand = &check->statement->operands.items[i];
        if (operand->is_output)
            register_set_add(&check->may_write, operand->constraint.pinned);
        if (!operand->is_output || check->assembled->template->is_tied[i])
            register_set_add(&check->may_read, operand->constraint.pinned);
    }
}

/* Operands */

static bool is_new_finding(checker *check, size_t operand, inline_rule rule)
{
    bool is_new = !(check->operands[operand].reported >> rule & 1);
    check->operands[operand].reported |= 1U << rule;
    return is_new;
}

/* Those that its constraint names, or else its stand-ins. */
static register_range registers_of(const checker *check, size_t operand)
{
    register_range pinned = check->statement->operands.items[operand].constraint.pinned;
    return pinned.count ? pinned : check->assembled->placed[operand];
}

/* Two operands that both name their registers leave the compiler no choice. */
static bool may_share_register(const checker *check, size_t output, size_t input)
{
    const asm_operand *operands = check->statement->operands.items;
    return !operands[input].is_needed_later &&
           !(operands[output].constraint.pinned.count && operands[input].constraint.pinned.count) &&
           register_file_of(registers_of(check, output).first) ==
               register_file_of(registers_of(check, input).first);
}

static str name_of(const checker *check, size_t operand)
{
    str name = check->assembled->template->operand_names[operand];
    return name.size ? name : str_of(registers_text(check->memory, registers_of(check, operand)));
}

/* Offers to put & after the = or +, unless a macro holds the constraint. */
static void offer_ampersand(const checker *check, mfma_diagnostic *finding, const asm_operand *output)
{
    const c_token *literal = &output->constraint_token;
    if (literal->call_site || literal->is_made || check->statement->is_in_unused_macro ||
        literal->where.end - literal->where.begin != literal->text.size ||
        !(str_starts_with(literal->text, STR("\"=")) || str_starts_with(literal->text, STR("\"+"))))
        return;
    location after_sign = literal->where.begin + 2;
    mfma_fix *fix = arena_new(check->memory, mfma_fix);
    *fix = (mfma_fix){ source_place(check->files, (span){ after_sign, after_sign }), "&" };
    finding->fix = fix;
}

static void check_input_read(checker *check, size_t input, const step *reader, const register_set *written)
{
    const assembled_statement *assembled = check->assembled;
    const asm_operand *operands = check->statement->operands.items;
    for (size_t i = 0; i < check->statement->output_count; i++) {
        const operand_state *state = &check->operands[i];
        if (operands[i].constraint.is_early_clobber || !register_set_meets(written, registers_of(check, i)) ||
            !may_share_register(check, i, input))
            continue;
        bool is_tied = assembled->template->is_tied[i];
        if ((is_tied && (!check->pedantic || state->was_read)) ||
            !is_new_finding(check, i, INLINE_RULE_EARLY_CLOBBER))
            continue;
        diag_sink *sink = &check->assembled->sink;
        str text = operands[i].constraint_text;
        mfma_diagnostic *finding = diag_warning(
            sink, inline_rules[INLINE_RULE_EARLY_CLOBBER].id, state->first_write,
            "%.*s is written before %.*s is read, and the two may share a register%s; use \"%c&%.*s\"",
            STR_ARG(name_of(check, i)), STR_ARG(name_of(check, input)),
            is_tied ? " if it is uninitialised or has the same value" : "", text.data[0],
            STR_ARG(str_drop(text, 1)));
        offer_ampersand(check, finding, &operands[i]);
        diag_note(sink, reader->where, "%.*s is read here", STR_ARG(name_of(check, input)));
    }
}

static void check_operand(checker *check, size_t index, const step *at, register_access access,
                          const register_set *written)
{
    const asm_operand *operand = &check->statement->operands.items[index];
    diag_sink *sink = &check->assembled->sink;
    bool is_unwritten = !register_set_meets(written, access.registers);
    if (access.mode & READS && is_unwritten)
        check->operands[index].was_read = true;

    if (operand->is_output) {
        if (access.mode & READS && is_unwritten && !check->assembled->template->is_tied[index] &&
            is_new_finding(check, index, INLINE_RULE_UNDECLARED_READ))
            diag_warning(sink, inline_rules[INLINE_RULE_UNDECLARED_READ].id, at->where,
                         "%.*s is read before it is written, but \"%.*s\" hands over no value; use \"+%.*s\"",
                         STR_ARG(name_of(check, index)), STR_ARG(operand->constraint_text),
                         STR_ARG(str_drop(operand->constraint_text, 1)));
        return;
    }
    if (access.mode & READS)
        check_input_read(check, index, at, written);
    if (access.mode & WRITES && is_new_finding(check, index, INLINE_RULE_INPUT_WRITTEN))
        diag_warning(sink, inline_rules[INLINE_RULE_INPUT_WRITTEN].id, at->where,
                     "%.*s is written, but it is only an input; make it an output with \"+%.*s\"",
                     STR_ARG(name_of(check, index)), STR_ARG(operand->constraint_text));
}

/* For the rest, these count as named registers. */
static void check_pinned_operands(checker *check, const step *at, register_access access,
                                  const register_set *written)
{
    for (size_t i = 0; i < check->statement->operands.count; i++) {
        const asm_operand *operand = &check->statement->operands.items[i];
        if (!operand->constraint.pinned.count ||
            !registers_overlap(operand->constraint.pinned, access.registers) || !(access.mode & READS) ||
            register_set_meets(written, access.registers))
            continue;
        check->operands[i].was_read = true;
        if (!operand->is_output)
            check_input_read(check, i, at, written);
    }
}

/* Named registers */

static bool is_vcc(unsigned reg)
{
    return reg == REG_VCC || reg == REG_VCC + 1;
}

/* The compiler reserves the others, or they cannot be written. */
static bool is_allocated(unsigned reg)
{
    return reg < SGPR_COUNT || reg_is_vector(reg) || is_vcc(reg) || reg == REG_SCC;
}

static void add_offence(offence *list, unsigned reg, const step *at)
{
    register_set_add(&list->registers, (register_range){ reg, 1 });
    if (!list->where.begin)
        list->where = at->where;
}

static void check_named(checker *check, const step *at, register_access access, const register_set *written)
{
    register_range range = access.registers;
    for (unsigned reg = range.first; reg < range.first + range.count && is_allocated(reg); reg++) {
        if (access.mode & READS && !register_set_has(written, reg) &&
            !register_set_has(&check->may_read, reg))
            add_offence(&check->named_read, reg, at);
        if (access.mode & WRITES && !register_set_has(&check->may_write, reg))
            add_offence(reg == REG_SCC ? &check->scc_write
                        : is_vcc(reg)  ? &check->vcc_write
                                       : &check->named_write,
                        reg, at);
    }
}

/* "v[4:7], s2 and scc". */
static const char *list_registers(arena *memory, const register_set *set)
{
    buffer text = { .memory = memory };
    const char *last = NULL;
    for (unsigned reg = 0; reg < REG_LIMIT; reg++) {
        if (!register_set_has(set, reg))
            continue;
        register_range run = { reg, 1 };
        for (; register_set_has(set, reg + 1) && register_file_of(reg + 1) == register_file_of(reg); reg++)
            run.count++;
        if (last)
            buffer_printf(&text, "%s%s", text.size ? ", " : "", last);
        last = run.first == REG_SCC ? "scc" : registers_text(memory, run);
    }
    buffer_printf(&text, "%s%s", text.size ? " and " : "", last);
    return buffer_terminate(&text);
}

static void report_clobber(checker *check, const offence *list, inline_rule rule, const char *advice)
{
    if (list->where.begin)
        diag_warning(&check->assembled->sink, inline_rules[rule].id, list->where,
                     "the statement writes %s, but does not tell the compiler; add %s to its clobbers",
                     list_registers(check->memory, &list->registers), advice);
}

static void report_whole_statement(checker *check)
{
    diag_sink *sink = &check->assembled->sink;
    if (check->named_read.where.begin)
        diag_warning(sink, inline_rules[INLINE_RULE_UNDECLARED_READ].id, check->named_read.where,
                     "the statement reads %s, which it has not written and no operand hands over; pass the "
                     "value as an input",
                     list_registers(check->memory, &check->named_read.registers));
    if (check->statement->lacks_only_clobbers)
        return;
    report_clobber(check, &check->scc_write, INLINE_RULE_CLOBBER_SCC, "\"scc\"");
    report_clobber(check, &check->vcc_write, INLINE_RULE_CLOBBER_VCC, "\"vcc\"");
    report_clobber(check, &check->named_write, INLINE_RULE_CLOBBER_REGISTER, "each register");

    bool is_volatile = statement_is_volatile(check->statement);
    if (check->memory_access.begin && !check->clobbers_memory && (!is_volatile || check->pedantic))
        diag_warning(sink, inline_rules[INLINE_RULE_CLOBBER_MEMORY].id, check->memory_access,
                     "the statement %s memory, but the compiler may %s; add \"memory\" to its clobbers%s",
                     check->stores ? "writes" : "reads",
                     is_volatile ? "move other accesses past it" : "drop it or move it past other accesses",
                     is_volatile ? "" : ", and make it volatile");
}

/* The walk */

/* x ^ x and x - x do not depend on x. */
static bool ignores_sources(const inst *instruction)
{
    switch (instruction->op) {
    case OP_v_xor_b32:
    case OP_v_sub_u32:
    case OP_s_xor_b32:
    case OP_s_xor_b64:
    case OP_s_sub_u32:
    case OP_s_sub_i32:
        return registers_overlap(inst_registers(instruction, F_SRC0), inst_registers(instruction, F_SRC1));
    default:
        return false;
    }
}

static void note_write(checker *check, const step *at, register_range registers)
{
    for (size_t i = 0; i < check->statement->output_count; i++) {
        register_range own = registers_of(check, i);
        if (!check->operands[i].first_write.begin && own.count && registers_overlap(own, registers))
            check->operands[i].first_write = at->where;
    }
}

static step *read_steps(checker *check, const flow_graph *graph)
{
    step *steps = arena_array(check->memory, step, graph->insts.count);
    const object_origin *origin = graph->section->origins.items,
                        *end = origin + graph->section->origins.count;
    for (uint32_t i = 0; i < graph->insts.count; i++) {
        step *at = &steps[i];
        while (origin + 1 < end && origin[1].offset <= graph->insts.items[i].offset)
            origin++;
        at->where = origin->where;
        if (!flow_decode(graph, i, &at->decoded))
            continue;
        at->access_count = inst_accesses(&at->decoded, at->accesses);
        check->holds_function |= !check->statement->operands.count &&
                                 (at->decoded.traits & ENDS_PROGRAM || at->decoded.op == OP_s_setpc_b64);
        for (register_access *access = at->accesses; access < at->accesses + at->access_count; access++) {
            if (access->registers.first == REG_VCCZ)
                access->registers = (register_range){ REG_VCC, 2 };
            if (ignores_sources(&at->decoded))
                access->mode &= ~READS;
            if (access->mode & WRITES)
                note_write(check, at, access->registers);
        }
    }
    return steps;
}

static void add_writes(register_set *written, const step *at)
{
    for (size_t i = 0; i < at->access_count; i++)
        if (at->accesses[i].mode & WRITES)
            register_set_add(written, at->accesses[i].registers);
}

static bool is_copy(const step *at)
{
    opcode op = at->decoded.op;
    return at->access_count && (op == OP_s_mov_b32 || op == OP_s_mov_b64 || op == OP_v_mov_b32);
}

/* A register that is copied away before its first write, and copied back by its last, needs no declaration.
 * For scc the two are s_cselect and s_cmp. */
static void allow_saved_registers(checker *check, const step *steps, size_t count)
{
    register_set written = { 0 }, saved = { 0 };
    struct {
        register_range copy;
        const step *last_write;
    } *kept = NULL;
    for (const step *at = steps; at < steps + count; add_writes(&written, at++)) {
        bool selects =
            at->access_count && (at->decoded.op == OP_s_cselect_b32 || at->decoded.op == OP_s_cselect_b64);
        register_range from = selects       ? (register_range){ REG_SCC, 1 }
                              : is_copy(at) ? inst_registers(&at->decoded, F_SRC0)
                                            : (register_range){ 0 };
        if (from.count && is_allocated(from.first) && !register_set_meets(&written, from) &&
            !register_set_meets(&check->assembled->standing_in, from)) {
            kept = kept ? kept : arena_alloc_zeroed(check->memory, REG_LIMIT * sizeof *kept);
            kept[from.first].copy = inst_registers(&at->decoded, F_DST);
            register_set_add(&saved, (register_range){ from.first, 1 });
        }
        for (size_t i = 0; kept && i < at->access_count; i++)
            if (at->accesses[i].mode & WRITES)
                kept[at->accesses[i].registers.first].last_write = at;
    }
    for (unsigned reg = 0; kept && reg < REG_LIMIT; reg++) {
        const step *last = kept[reg].last_write;
        if (!register_set_has(&saved, reg) || !last || (reg != REG_SCC && !is_copy(last)) ||
            !registers_overlap(inst_registers(&last->decoded, F_SRC0), kept[reg].copy))
            continue;
        register_set_add(&check->may_read,
                         (register_range){ reg, reg == REG_SCC ? 1 : kept[reg].copy.count });
        register_set_add(&check->may_write,
                         (register_range){ reg, reg == REG_SCC ? 1 : kept[reg].copy.count });
    }
}

/* For each block, the registers that some path to it has written. */
static register_set *find_written(arena *memory, const flow_graph *graph, const step *steps)
{
    register_set *before = arena_array(memory, register_set, graph->blocks.count);
    bool *is_queued = arena_array(memory, bool, graph->blocks.count);
    block_list queue = { 0 };
    for (uint32_t i = graph->blocks.count; i-- > 0;) {
        *vec_push(memory, &queue) = i;
        is_queued[i] = true;
    }
    while (queue.count) {
        uint32_t index = queue.items[--queue.count];
        const flow_block *block = &graph->blocks.items[index];
        is_queued[index] = false;
        register_set after = before[index];
        for (uint32_t i = block->first; i < block->end; i++)
            add_writes(&after, &steps[i]);
        for (uint32_t edge = 0; edge < flow_edge_count(block); edge++) {
            uint32_t next = flow_edge(graph, block, edge);
            if (register_set_merge(&before[next], &after) && !is_queued[next]) {
                *vec_push(memory, &queue) = next;
                is_queued[next] = true;
            }
        }
    }
    return before;
}

static void check_step(checker *check, const step *at, const register_set *written)
{
    for (size_t i = 0; i < at->access_count; i++) {
        size_t group = stand_in_group(check->assembled, at->accesses[i].registers.first);
        if (group == SIZE_MAX) {
            check_named(check, at, at->accesses[i], written);
            check_pinned_operands(check, at, at->accesses[i], written);
        } else if (group < check->statement->operands.count) {
            check_operand(check, group, at, at->accesses[i], written);
        }
    }
    if (at->access_count && at->decoded.traits & (LOADS | STORES) && !check->memory_access.begin) {
        check->memory_access = at->where;
        check->stores = at->decoded.traits & STORES;
    }
}

static void check_section(checker *check, const object_section *section)
{
    const flow_graph *graph =
        flow_build(check->memory, check->assembled->code, section, &(object_functions){ 0 });
    const step *steps = read_steps(check, graph);
    if (check->holds_function)
        return;
    allow_saved_registers(check, steps, graph->insts.count);
    register_set *written = find_written(check->memory, graph, steps);
    for (size_t index = 0; index < graph->blocks.count; index++) {
        const flow_block *block = &graph->blocks.items[index];
        for (uint32_t i = block->first; i < block->end && block->order != NO_BLOCK; i++) {
            check_step(check, &steps[i], &written[index]);
            add_writes(&written[index], &steps[i]);
        }
    }
    report_whole_statement(check);
}

void contract_check(assembled_statement *assembled, const source_set *files, bool pedantic)
{
    const asm_statement *statement = assembled->template->statement;
    arena *memory = assembled->sink.memory;
    checker check = { memory,    assembled,
                      statement, files,
                      pedantic,  .operands = arena_array(memory, operand_state, statement->operands.count) };
    read_declarations(&check);
    /* Only the first section is the code around the statement. */
    const object_section *section =
        assembled->code->sections.count ? assembled->code->sections.items[0] : NULL;
    if (section && section->origins.count)
        check_section(&check, section);
}
