#include "lint/checker.h"

bool lint_is_disabled(const lint_options *options, const char *id)
{
    for (size_t i = 0; i < options->disabled_count; i++)
        if (lint_id_matches(id, str_of(options->disabled[i])))
            return true;
    return false;
}

bool checker_walk(checker *check, bool is_exact, block_runner *run_block, void *context)
{
    if (is_exact && !check->slice)
        check->slice = slice_make(check->graph);
    uint8_t **kept = is_exact ? &check->exact_outcomes : &check->quick_outcomes;
    uint8_t *outcomes = *kept ? *kept : arena_array(check->memory, uint8_t, check->graph->blocks.count);
    if (!paths_walk(check->graph,
                    &(path_walk){ is_exact ? check->slice : NULL, run_block, context, outcomes }))
        return false;
    *kept = outcomes;
    return true;
}

static void check_section(checker *check, const flow_part *part)
{
    check->functions = part->functions;
    check->memory = arena_create_child(check->lasting);
    check->graph = flow_build(check->memory, &part->code, part->section, &part->functions);
    check->findings = (finding_list){ 0 };
    check->slice = NULL;
    check->quick_outcomes = check->exact_outcomes = NULL;
    check->rigid = NULL;
    check_waits(check);
    check_hazards(check);
    if (check->options->pedantic)
        check_clauses(check);
    if (check->options->redundant)
        check_redundant_nops(check);
    check_modifiers(check);
    check_registers(check);
    check_exits(check);
    findings_emit(check);
    arena_destroy(check->memory);
}

lint_findings lint_object(const object *code, const lint_options *options, diag_sink *sink)
{
    checker check = { .options = options, .sink = sink, .lasting = arena_create_child(sink->memory) };
    check.draft.memory = check.lasting;
    for (size_t rule = 0; rule < RULE_COUNT; rule++)
        check.is_enabled[rule] = !lint_is_disabled(options, lint_rule_id(rule));
    object_functions functions = object_list_functions(check.lasting, code);
    flow_parts parts = flow_split(check.lasting, code, &functions);
    vec_for_each (part, &parts)
        check_section(&check, part);
    check_descriptors(&check, code, &functions);
    arena_destroy(check.lasting);
    return check.reported;
}
