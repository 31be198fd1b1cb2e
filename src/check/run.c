/* The public entry points: from options to a report. */
#include "check/baseline.h"
#include "check/findings.h"
#include "check/paths.h"
#include "report/rules.h"

typedef struct {
    mfma_lint_result result; /* first, so that the caller's pointer leads here */
    arena *memory;
} owned_result;

typedef struct {
    const mfma_lint_options *options;
    mfma_strings paths;
    lint_unit given; /* in place of the paths, if it has bytes */
    outcome total;
    owned_result *made;
} lint_call;

static void add_target(checker *run, const char *cpu, diag_sink *sink)
{
    target gpu;
    if (!target_from_options(&(mfma_target){ cpu, run->options->triple, run->options->features }, &gpu, sink))
        return;
    vec_for_each (known, &run->targets)
        if (known->cpu == gpu.cpu && known->xnack == gpu.xnack && known->sramecc == gpu.sramecc)
            return;
    *vec_push(sink->memory, &run->targets) = gpu;
}

static void read_targets(checker *run, outcome *out)
{
    const mfma_lint_options *options = run->options;
    diag_sink sink = { out->memory, &(source_set){ out->memory } };
    if (target_from_options(&(mfma_target){ NULL, options->triple, options->features }, &run->any_target,
                            &sink)) {
        for (size_t i = 0; i < options->cpus.count; i++) {
            str rest = str_of(options->cpus.items[i]);
            do
                add_target(run, str_copy(out->memory, str_trim(str_split(&rest, ','))).data, &sink);
            while (rest.size);
        }
    }
    add_diagnostics(out, &sink, ALL);
}

/* A misspelt id would otherwise silence nothing, without a word. */
static void check_disabled(mfma_strings disabled, outcome *out)
{
    for (size_t i = 0; i < disabled.count; i++) {
        const char *problem = rule_pattern_problem(out->memory, disabled.items[i]);
        if (problem)
            add_notice(out, MFMA_ERROR, "bad-option", NULL, "-Wno-%s: %s", disabled.items[i], problem);
    }
}

static bool has_failed(const outcome *out)
{
    vec_for_each (item, &out->findings)
        if (item->is_notice && item->record.severity == MFMA_ERROR)
            return true;
    return false;
}

static checker prepare(const mfma_lint_options *options, outcome *out)
{
    checker run = { options,
                    { .pedantic = options->pedantic,
                      .redundant = options->redundant,
                      .disabled = options->disabled.items,
                      .disabled_count = options->disabled.count },
                    .working_dir = path_resolve(out->memory, ".") };
    read_targets(&run, out);
    check_disabled(options->disabled, out);
    if (options->baseline)
        run.accepted = baseline_read(options->baseline, (str){ 0 }, out);
    if (options->new_baseline)
        baseline_check_destination(options->new_baseline, out);
    return run;
}

/* Without -mcpu, source files are checked for what the build compiles them for. */
static void adopt_build_targets(checker *run, const unit_list *units, arena *memory)
{
    diag_sink unheard = { memory, &(source_set){ memory } };
    vec_for_each (file, units)
        for (size_t i = 0; file->command && i < file->command->architectures.count; i++)
            add_target(run, file->command->architectures.items[i], &unheard);
}

static void check_all(lint_call *call, checker *run)
{
    outcome *out = &call->total;
    unit_list units = { 0 };
    if (call->given.bytes.data)
        *vec_push(out->memory, &units) = call->given;
    collect_units(run, call->paths, &units, out);
    if (run->options->build_dir)
        collect_compile_commands(run, call->paths, &units, out);
    if (!run->targets.count)
        adopt_build_targets(run, &units, out->memory);
    check_units(run, &units, out->memory);
    join_outcomes(run, &units, out);

    /* A hook passes whichever files changed, so it is no mistake if all of them are excluded. */
    size_t seen = out->counts[MFMA_COUNT_EXCLUDED_PATHS] + out->counts[MFMA_COUNT_UNASSEMBLED_FILES];
    for (size_t i = 0; i <= MFMA_COUNT_SOURCE_FILES; i++)
        seen += out->counts[i];
    if (!seen && !has_failed(out))
        add_notice(out, MFMA_ERROR, "no-input", NULL,
                   "found no CDNA assembly, code object or source file to check");
}

static const mfma_diagnostic *list_records(const outcome *out, bool notices, size_t *count)
{
    VEC(mfma_diagnostic) records = { 0 };
    vec_for_each (item, &out->findings)
        if (item->is_notice == notices)
            *vec_push(out->memory, &records) = item->record;
    *count = records.count;
    return records.items;
}

static mfma_report make_report(const outcome *out)
{
    mfma_report made = { .failed = has_failed(out) };
    made.findings = list_records(out, false, &made.finding_count);
    made.notices = list_records(out, true, &made.notice_count);
    const char **names = arena_array(out->memory, const char *, PROCESSOR_COUNT);
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++)
        if (out->targets & ON(cpu))
            names[made.target_count++] = processors[cpu].name;
    made.targets = names;
    memcpy(made.counts, out->counts, sizeof made.counts);
    return made;
}

static void lint_all(void *context)
{
    lint_call *call = context;
    outcome *out = &call->total;
    const mfma_lint_options *options = call->options;
    checker run = prepare(options, out);
    if (!has_failed(out))
        check_all(call, &run);

    const char *new_baseline = NULL;
    if (options->new_baseline && !has_failed(out)) {
        new_baseline = baseline_write(options->new_baseline, out);
        if (!new_baseline)
            return;
        run.accepted = baseline_read(options->new_baseline, str_of(new_baseline), out);
    }
    if (run.accepted)
        baseline_apply(run.accepted, out);
    owned_result *made = arena_new(out->memory, owned_result);
    *made = (owned_result){ { make_report(out), new_baseline }, out->memory };
    call->made = made;
}

static mfma_lint_result *run_call(lint_call *call)
{
    static const mfma_lint_options defaults;
    call->options = call->options ? call->options : &defaults;
    call->total.memory = arena_create();
    if (call->total.memory && arena_run(call->total.memory, lint_all, call) && call->made)
        return &call->made->result;
    arena_destroy(call->total.memory);
    return NULL;
}

mfma_lint_result *mfma_lint_paths(mfma_strings paths, const mfma_lint_options *options)
{
    return run_call(&(lint_call){ options, paths });
}

mfma_lint_result *mfma_lint(const char *name, const void *bytes, size_t size,
                            const mfma_lint_options *options)
{
    return run_call(&(lint_call){ options, .given = { name, name, true, { size ? bytes : "", size } } });
}

void mfma_lint_result_free(mfma_lint_result *result)
{
    if (result)
        arena_destroy(((owned_result *)result)->memory);
}
