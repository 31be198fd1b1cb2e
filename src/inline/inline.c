/* Reads a file once for each way in which the targets see it, and checks each statement that it finds. */
#include "inline/inline.h"

#include "inline/comments.h"
#include "inline/contract.h"
#include "inline/dialect.h"
#include "inline/findings.h"
#include "inline/liveness.h"
#include "lint/rules.h"

/* What became of a statement. Of all its expansions and targets, the last one in this list counts. */
typedef enum {
    NOT_A_STATEMENT,
    FOREIGN,
    MAYBE_ELSEWHERE, /* not checked, though a target may compile it */
    CHECKED,
    UNCHECKED,
} outcome;

typedef struct {
    outcome kind;
    const char *reason;
} verdict;

typedef struct {
    span keyword;
    verdict verdict;
    const char *doubt; /* why a target was left out, whatever became of the others */
    bool was_compiled; /* it was met outside an unused macro */
} statement_record;

typedef struct {
    translation_unit unit;
    arena *pass_memory, *statement_memory;
    finding_log log;
    map records_by_place;
    VEC(statement_record *) records;
    /* Of the current pass. */
    map assembler_names; /* that statements define with .macro or .set */
    map clean;           /* the outlines of statements that had no finding */
} file_check;

static statement_record *record_at(file_check *check, span keyword)
{
    arena *memory = check->unit.memory;
    statement_record *record =
        map_get(&check->records_by_place, (str){ (char *)&keyword.begin, sizeof keyword.begin });
    if (!record) {
        record = arena_new(memory, statement_record);
        record->keyword = keyword;
        *map_slot(memory, &check->records_by_place,
                  (str){ (char *)&record->keyword.begin, sizeof keyword.begin }) = record;
        *vec_push(memory, &check->records) = record;
    }
    return record;
}

static void note_verdict(file_check *check, statement_record *record, verdict result)
{
    if (result.kind == MAYBE_ELSEWHERE && !record->doubt)
        record->doubt = str_copy(check->log.sink->memory, str_of(result.reason)).data;
    if (result.kind <= record->verdict.kind)
        return;
    if (result.reason)
        result.reason = str_copy(check->log.sink->memory, str_of(result.reason)).data;
    record->verdict = result;
}

/* One statement */

static void collect_assembler_names(file_check *check, const asm_statement *statement)
{
    for (str text = buffer_str(&statement->text.bytes); text.size;) {
        str line = str_trim(str_split(&text, '\n')), word = next_word(&line);
        if (str_is(word, "macro") || str_is(word, "set") || str_is(word, "equ"))
            word = next_word(&line);
        else if (!str_starts_with(str_trim(line), STR("=")))
            continue;
        *map_slot(check->pass_memory, &check->assembler_names, word) = (void *)statement;
    }
}

/* A name that the statement uses and another one defines; empty if there is none. */
static str borrowed_name(const file_check *check, const asm_statement *statement)
{
    str text = buffer_str(&statement->text.bytes), word;
    while ((word = next_word(&text)).size) {
        const asm_statement *definer = map_get(&check->assembler_names, word);
        if (definer && definer != statement)
            break;
    }
    return word;
}

static processor_set processors_that_take(const file_check *check, const asm_template *template, target gpu)
{
    processor_set found = 0;
    for (gpu.cpu = 0; gpu.cpu < PROCESSOR_COUNT; gpu.cpu++)
        if (!statement_assemble(check->statement_memory, template, &gpu, check->unit.options)
                 ->sink.error_count)
            found |= ON(gpu.cpu);
    return found;
}

/* Errors are the statement's own unless something that the source does not tell explains them. */
static verdict judge_errors(const file_check *check, const assembled_statement *assembled, const target *gpu)
{
    arena *memory = check->statement_memory;
    const asm_template *template = assembled->template;
    const asm_statement *statement = template->statement;
    if (dialect_is_rdna(statement))
        return (verdict){ FOREIGN };
    if (assembled->ran_out)
        return (verdict){ UNCHECKED,
                          "its operands and the registers that it names are more than the processor has" };
    if (statement->has_holes)
        return (verdict){ UNCHECKED,
                          "it is in a macro that this file does not call, and its text needs the arguments" };
    if (template->is_fragile)
        return (verdict){ UNCHECKED, "its text is put together from constants whose values are not known" };
    str borrowed = borrowed_name(check, statement);
    if (borrowed.size)
        return (verdict){ UNCHECKED, arena_printf(memory, "it uses %.*s, which another asm statement defines",
                                                  STR_ARG(borrowed)) };
    processor_set others = statement->is_doubtful ? processors_that_take(check, template, *gpu) : 0;
    if (!others)
        return (verdict){ CHECKED };
    buffer reason = { .memory = memory };
    buffer_add_text(&reason, "it is code for ");
    processor_set_print(&reason, others);
    buffer_add_text(&reason, statement->is_in_unused_macro
                                 ? ", in a macro that this file does not call"
                                 : ", under a condition that this file does not decide; use -I or -D");
    return (verdict){ MAYBE_ELSEWHERE, buffer_terminate(&reason) };
}

static bool took_guess(const assembled_statement *assembled, lint_site site)
{
    vec_for_each (mnemonic, &assembled->guessed)
        if (mnemonic->begin == site.where.begin)
            return true;
    return false;
}

/* A stand-in value decides whether modifiers agree, and how long an f8f6f4 MFMA takes. */
static bool rests_on_guess(const assembled_statement *assembled, const lint_finding *finding)
{
    const char *id = assembled->sink.all.items[finding->diagnostic].id;
    if (lint_id_matches(id, STR("modifier")))
        return took_guess(assembled, finding->consumer);
    if (!lint_id_matches(id, STR("hazard")) || !took_guess(assembled, finding->producer))
        return false;
    str producer = source_text(&assembled->sources, finding->producer.where);
    return memmem(producer.data, producer.size, "f8f6f4", strlen("f8f6f4"));
}

static void analyse(const file_check *check, assembled_statement *assembled, processor cpu)
{
    lint_options options = check->unit.options->lint;
    options.is_fragment = true;
    options.redundant &= !assembled->guessed.count;
    diag_sink *sink = &assembled->sink;
    lint_findings found = lint_object(assembled->code, &options, sink);
    vec_for_each (finding, &found)
        if (rests_on_guess(assembled, finding))
            sink->all.items[finding->diagnostic].id = NULL;
    size_t kept = 0;
    vec_for_each (diagnostic, &sink->all)
        if (diagnostic->id)
            sink->all.items[kept++] = *diagnostic;
    sink->all.count = kept;
    contract_check(assembled, check->unit.sources, options.pedantic);
    comments_check(assembled, check->unit.sources, cpu);
}

/* All that decides a statement's findings, but for their places. */
static str outline_of(arena *memory, const asm_statement *statement)
{
    buffer outline = { .memory = memory };
    buffer_add_integer(&outline, statement->text.bytes.size, 4);
    buffer_add(&outline, buffer_str(&statement->text.bytes));
    buffer_add_integer(&outline,
                       statement->is_volatile | statement->is_extended << 1 |
                           statement->lacks_only_clobbers << 2 | statement->output_count << 3,
                       4);
    vec_for_each (operand, &statement->operands) {
        const str parts[] = { operand->name, operand->constraint_text, operand->value.base };
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            buffer_add(&outline, parts[i]);
            buffer_add_char(&outline, '\0');
        }
        buffer_add_integer(&outline, operand->value.offset, 8);
        buffer_add_integer(&outline, operand->is_needed_later, 1);
    }
    vec_for_each (clobber, &statement->clobbers) {
        buffer_add(&outline, *clobber);
        buffer_add_char(&outline, ',');
    }
    return buffer_str(&outline);
}

/* Returns true if it had no finding for any of the processors. */
static bool check_template(file_check *check, const asm_template *template, processor_set cpus,
                           statement_record *record)
{
    const inline_options *options = check->unit.options;
    bool is_clean = true;
    for (const target *gpu = options->targets; gpu < options->targets + options->target_count; gpu++) {
        if (!(cpus & ON(gpu->cpu)))
            continue;
        assembled_statement *assembled = statement_assemble(check->statement_memory, template, gpu, options);
        verdict result = { CHECKED };
        if (assembled->sink.error_count || assembled->ran_out)
            result = judge_errors(check, assembled, gpu);
        else
            analyse(check, assembled, gpu->cpu);
        if (result.kind == CHECKED)
            findings_add(&check->log, assembled, gpu->cpu);
        is_clean &= result.kind == CHECKED && !assembled->sink.all.count;
        note_verdict(check, record, result);
    }
    return is_clean;
}

static void check_amdgpu(file_check *check, const asm_statement *statement, processor_set cpus,
                         statement_record *record)
{
    str outline = outline_of(check->statement_memory, statement);
    if (!statement->labels.count && map_get(&check->clean, outline)) {
        note_verdict(check, record, (verdict){ CHECKED });
        return;
    }
    const asm_template *template = template_fill(check->statement_memory, statement);
    if (template->bad_operand) {
        findings_add_bad_operand(&check->log, template, cpus);
        note_verdict(check, record, (verdict){ CHECKED });
    } else if (template->problem) {
        note_verdict(check, record, (verdict){ UNCHECKED, template->problem });
    } else if (check_template(check, template, cpus, record) && !statement->labels.count) {
        *map_slot(check->pass_memory, &check->clean, str_copy(check->pass_memory, outline)) = check;
    }
}

static void check_statement(file_check *check, const asm_statement *statement, processor_set cpus)
{
    statement_record *record = record_at(check, statement->keyword.where);
    if (statement->is_in_unused_macro && record->was_compiled)
        return;
    if (!statement->is_in_unused_macro && !record->was_compiled)
        *record = (statement_record){ record->keyword, .was_compiled = true };
    switch (dialect_of(statement)) {
    case DIALECT_LABEL:
        break;
    case DIALECT_FOREIGN:
        note_verdict(check, record, (verdict){ FOREIGN });
        break;
    case DIALECT_AMDGPU:
        if (statement->problem)
            note_verdict(check, record, (verdict){ UNCHECKED, statement->problem });
        if (!statement->problem || statement->lacks_only_clobbers)
            check_amdgpu(check, statement, cpus, record);
        arena_reset(check->statement_memory);
    }
}

/* The passes */

static bool wants_headers(const file_check *check, const asm_statement *statement)
{
    return statement->lacks_macro || (check->unit.options->include_directory_count &&
                                      statement->is_doubtful && !statement->is_in_unused_macro);
}

/* Headers and the code between statements are long, so they are read only once a statement proves to need
 * them. */
static statement_list read_pass(file_check *check, preprocessor *pp, processor cpu, int64_t assumed)
{
    for (bool reads_headers = false, reads_all = false;;) {
        arena_reset(check->pass_memory);
        *pp = (preprocessor){ &check->unit, check->pass_memory, cpu, assumed, reads_headers, reads_all };
        statement_list statements = statements_read(pp);
        bool needs_headers = false, needs_all = pp->has_register_variables && !reads_all;
        vec_for_each (statement, &statements)
            needs_headers |= wants_headers(check, statement) && pp->has_headers && !reads_headers;
        if (pp->limit_message || !(needs_headers || needs_all))
            return statements;
        reads_headers |= needs_headers;
        reads_all |= needs_all;
    }
}

static void check_pass(file_check *check, const preprocessor *pp, statement_list statements,
                       processor_set cpus)
{
    check->assembler_names = check->clean = (map){ 0 };
    liveness_mark(check->unit.sources, statements);
    vec_for_each (statement, &statements)
        collect_assembler_names(check, statement);
    vec_for_each (statement, &statements)
        check_statement(check, statement, cpus);
    vec_for_each (skipped, &pp->skipped) {
        verdict result = { FOREIGN };
        if (skipped->may_be_compiled)
            result = (verdict){ MAYBE_ELSEWHERE, "it starts in a branch of #if and ends outside it; use -D" };
        note_verdict(check, record_at(check, skipped->where), result);
    }
}

static void check_processors(file_check *check, processor_set cpus)
{
    preprocessor pp = { 0 };
    for (int64_t assumed = 0; assumed == 0 || (assumed == 1 && pp.choice_count); assumed++) {
        for (processor_set left = cpus; left;) {
            processor cpu = __builtin_ctz(left);
            size_t choices = pp.choice_count;
            statement_list statements = read_pass(check, &pp, cpu, assumed);
            if (pp.limit_message) {
                diag_error(check->log.sink, "inline-limit", pp.limit_place, "%s", pp.limit_message);
                return;
            }
            processor_set alike = pp.depends_on_target ? ON(cpu) : left;
            check_pass(check, &pp, statements, alike);
            left &= ~alike;
            pp.choice_count += choices;
        }
    }
}

static const source *read_defines(source_set *sources, const inline_options *options)
{
    buffer text = { .memory = sources->memory };
    for (size_t i = 0; i < options->define_count; i++) {
        str value = str_of(options->defines[i]), line = str_split(&value, '\n');
        bool has_value = memchr(line.data, '=', line.size);
        str name = str_split(&line, '=');
        buffer_printf(&text, "#define %.*s %.*s\n", STR_ARG(name), STR_ARG(has_value ? line : STR("1")));
    }
    const char *problem;
    return source_add_copy(sources, "<command line>", buffer_str(&text), &problem);
}

static void summarise(const file_check *check, inline_summary *summary)
{
    vec_for_each (each, &check->records) {
        const statement_record *record = *each;
        summary->checked += record->verdict.kind == CHECKED;
        summary->foreign += record->verdict.kind == FOREIGN;
        summary->unchecked += record->verdict.reason != NULL;
        if (!record->verdict.reason && !record->doubt)
            continue;
        arena *memory = check->log.sink->memory;
        const char *message = record->verdict.reason
                                  ? arena_printf(memory, "not checked: %s", record->verdict.reason)
                                  : arena_printf(memory, "not checked for every target: %s", record->doubt);
        *vec_push(memory, &summary->notes) =
            (mfma_note){ source_place(check->unit.sources, record->keyword), message };
    }
}

void inline_check(source_set *sources, source *file, const inline_options *options, diag_sink *sink,
                  inline_summary *summary)
{
    if (c_find_asm(file, file->text) == file->text + file->size)
        return;
    arena *memory = arena_create_child(sink->memory);
    file_check check = {
        { memory, sources, file, options->define_count ? read_defines(sources, options) : NULL, options },
        arena_create_child(memory),
        arena_create_child(memory),
        { sink, &options->lint },
    };
    processor_set cpus = 0;
    for (size_t i = 0; i < options->target_count; i++)
        cpus |= ON(options->targets[i].cpu);
    check_processors(&check, cpus);
    findings_flush(&check.log, cpus);
    summarise(&check, summary);
    arena_destroy(memory);
}
