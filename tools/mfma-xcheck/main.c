/* mfma-xcheck: puts the same text and the same bytes to mfma and to LLVM, and reports where they differ. */
#include "jobs.h"
#include "process.h"

#include "common/console.h"
#include "common/options.h"
#include "common/output.h"

#include <sched.h>
#include <stdlib.h>

typedef struct {
    string_list files, only, include_dirs, defsyms;
    const char *cpus, *triple, *features, *llvm_mc, *mfma_mc, *output;
    bool sweep, matrix, assemble, disassemble, emit_lit, show_messages, show_strict, show_misprints,
        show_unchecked;
    unsigned random_count, seed, worker_count;
    int kept;
} request;

static request read_command_line(int argc, char **argv)
{
    request asked = { .triple = DEFAULT_TRIPLE, .seed = 1, .output = "-" };
    const option options[] = {
        { "mcpu", "GPU[,GPU...]", "The targets (default: a file's .amdgcn_target; without files, all)",
          .text = &asked.cpus },
        { "triple", "TRIPLE", "The target triple (default: " DEFAULT_TRIPLE ")", .text = &asked.triple },
        { "mattr", "FEATURES", "Target features, such as +xnack", .text = &asked.features },
        { "I", "DIR", "Look for the files' includes here", .list = &asked.include_dirs, .joined = true },
        { "defsym", "NAME=VALUE", "Define a symbol for the files", .list = &asked.defsyms },
        { "sweep", NULL, "Check every opcode with every value of each field in turn", .flag = &asked.sweep },
        { "random", "N", "Check N random lines and N random words on each target",
          .number = &asked.random_count },
        { "seed", "S", "The seed of -random (default: 1)", .number = &asked.seed },
        { "matrix", NULL, "Generate only v_mfma, v_smfmac and v_accvgpr instructions",
          .flag = &asked.matrix },
        { "only", "GLOB", "Generate only the mnemonics that match; may be repeated", .list = &asked.only },
        { "assemble", NULL, "Check only text to bytes", .flag = &asked.assemble },
        { "disassemble", NULL, "Check only bytes to text; files are byte lists", .flag = &asked.disassemble },
        { "llvm-mc", "PATH", "Compare with this llvm-mc program instead of libLLVM", .text = &asked.llvm_mc },
        { "mfma-mc", "PATH", "Check this program instead of the built-in assembler", .text = &asked.mfma_mc },
        { "show-messages", NULL, "Also print refusals whose first words or column differ",
          .flag = &asked.show_messages },
        { "show-strict", NULL, "Also print the lines that only a strict- error refuses",
          .flag = &asked.show_strict },
        { "show-misprints", NULL, "Also print the words that LLVM marks as invalid or prints as other bits",
          .flag = &asked.show_misprints },
        { "show-unchecked", NULL, "Also print the generated input on which LLVM crashes",
          .flag = &asked.show_unchecked },
        { "emit-lit", NULL, "Write a lit test with LLVM's results; without input, of each form",
          .flag = &asked.emit_lit },
        { "keep", "all|valid|invalid", "The lines that -emit-lit keeps (default: all)",
          .choice = &asked.kept },
        { "o", "FILE", "Where -emit-lit writes (default: standard output)", .text = &asked.output },
        { "j", "N", "Run N workers (default: one for each core)", .number = &asked.worker_count,
          .joined = true },
    };
    const command_line tool = {
        .name = "mfma-xcheck",
        .operands = "[FILE...]",
        .summary =
            "Cross-validates mfma-mc against LLVM on files, on a sweep of the instruction set, or on random\n"
            "input. Each disagreement is one line: a command that reproduces it, then both results.",
        .epilogue = "Exit status: 0 if all agreed, 1 if not, 2 if the check could not be made.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    asked.files = options_parse(&tool, argc, argv);
    return asked;
}

static void check_request(const request *asked)
{
    bool generates = asked->sweep || asked->random_count || (asked->emit_lit && !asked->files.count);
    if (!generates && !asked->files.count)
        console_usage_error("nothing to check: give files, -sweep, -random=N or -emit-lit");
    if (!generates && (asked->matrix || asked->only.count))
        console_usage_error("-matrix and -only choose what -sweep, -random and -emit-lit generate; files are "
                            "checked whole");
    if (asked->emit_lit && asked->disassemble)
        console_usage_error("-emit-lit writes tests of the assembler, so it does not go with -disassemble");
    if (!asked->emit_lit && (asked->kept != KEEP_ALL || !is_standard_stream(asked->output)))
        console_usage_error("-keep and -o go with -emit-lit");
}

/* llvm-mc takes the features of "gfx942:xnack-" only through -mattr. */
static batch settings_for(arena *memory, const request *asked, str target_id)
{
    source_set no_sources = { .memory = memory };
    diag_sink sink = { .memory = memory, .sources = &no_sources };
    mfma_target named = { str_copy(memory, target_id).data, asked->triple, asked->features };
    target gpu;
    if (!target_from_options(&named, &gpu, &sink)) {
        console_diagnostics(sink.all.items, sink.all.count);
        exit(EXIT_USAGE);
    }
    if (gpu.cpu == PROCESSOR_COUNT)
        console_usage_error("-mcpu holds an empty name");

    buffer features = { .memory = memory };
    str_split(&target_id, ':');
    while (target_id.size) {
        str feature = str_split(&target_id, ':');
        buffer_printf(&features, ",%c%.*s", feature.data[feature.size - 1], (int)feature.size - 1,
                      feature.data);
    }
    if (asked->features)
        buffer_printf(&features, ",%s", asked->features);
    named.cpu = processors[gpu.cpu].name;
    named.features = features.size ? buffer_terminate(&features) + 1 : NULL;
    return (batch){ .target = named, .cpu = gpu.cpu };
}

static void plan_file(plan *work, const request *asked, const char *path)
{
    input_file *assembly = NULL;
    str cpus = str_of(asked->cpus ? asked->cpus : "");
    if (work->assembles) {
        assembly = arena_new(work->memory, input_file);
        *assembly = input_read_assembly(work->memory, path);
        if (!cpus.size || str_equal(cpus, text_before(assembly->target_id, ":")))
            cpus = assembly->target_id;
    }
    if (!cpus.size)
        console_usage_error("%s names no target: give -mcpu=gfx908, gfx90a, gfx942 or gfx950", path);
    while (cpus.size) {
        batch settings = settings_for(work->memory, asked, str_split(&cpus, ','));
        input_file *file = assembly;
        if (!file) {
            file = arena_new(work->memory, input_file);
            *file = input_read_bytes(work->memory, path, settings.cpu);
        }
        settings.path = path;
        settings.in_context = file->in_context || (assembly && asked->defsyms.count);
        settings.include_dirs = asked->include_dirs;
        settings.defsyms = asked->defsyms;
        plan_add(work, (job){ FROM_FILE, settings, .file = file, .count = file->questions.count });
    }
}

static void plan_generated(plan *work, const request *asked, str target_id)
{
    static const char *const matrix_globs[] = { "v_mfma*", "v_smfmac*", "v_accvgpr*" };
    VEC(const char *) globs = { 0 };
    for (size_t i = 0; i < asked->only.count; i++)
        *vec_push(work->memory, &globs) = asked->only.items[i];
    for (size_t i = 0; asked->matrix && i < COUNT_OF(matrix_globs); i++)
        *vec_push(work->memory, &globs) = matrix_globs[i];

    batch settings = settings_for(work->memory, asked, target_id);
    form_pool *pool = arena_new(work->memory, form_pool);
    *pool = form_pool_of(work->memory, settings.cpu, globs.items, globs.count);
    if (!pool->all.count)
        return;
    if (asked->sweep || !asked->random_count)
        plan_add(work, (job){ asked->sweep ? FROM_SWEEP : FROM_TABLE, settings, .pool = pool,
                              .count = pool->all.count });
    plan_add(work, (job){ FROM_RANDOM, settings, .pool = pool, .count = asked->random_count });
}

static void plan_jobs(plan *work, const request *asked)
{
    for (size_t i = 0; i < asked->files.count; i++)
        plan_file(work, asked, asked->files.items[i]);
    if (asked->sweep || asked->random_count || !asked->files.count) {
        for (processor cpu = 0; !asked->cpus && cpu < PROCESSOR_COUNT; cpu++)
            plan_generated(work, asked, str_of(processors[cpu].name));
        for (str cpus = str_of(asked->cpus ? asked->cpus : ""); cpus.size;)
            plan_generated(work, asked, str_split(&cpus, ','));
    }
    if (!work->jobs.count)
        console_usage_error("nothing to check: %s", asked->files.count
                                                        ? "the input is empty"
                                                        : "no mnemonic of the target matches -only");
    vec_for_each (piece, &work->jobs)
        if (asked->emit_lit && piece->settings.cpu != work->jobs.items[0].settings.cpu)
            console_usage_error("-emit-lit writes a test for one target: give -mcpu=GPU");
}

/* An llvm-mc that does not know the target only warns, and would then disagree on every line. */
static void try_program(const plan *work, const char *program)
{
    processor_set tried = 0;
    vec_for_each (piece, &work->jobs) {
        if (!program || tried & ON(piece->settings.cpu))
            continue;
        tried |= ON(piece->settings.cpu);
        const char *cpu = piece->settings.target.cpu;
        const char *arguments[] = { program, "-triple=amdgcn", arena_printf(work->memory, "-mcpu=%s", cpu),
                                    "-show-encoding", NULL };
        program_result result = program_run(work->memory, arguments, STR("s_endpgm\n"));
        str cause = result.errors.size ? text_before(result.errors, "\n") : STR("it printed no encoding");
        if (result.status || find_text(result.errors, "not a recognized") ||
            !find_text(result.output, "encoding:"))
            console_usage_error("cannot use %s for %s: %.*s", program, cpu, STR_ARG(cause));
    }
}

static unsigned core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) ? 1 : (unsigned)CPU_COUNT(&cores);
}

typedef struct {
    arena *memory;
    request asked;
    int status;
} invocation;

static void run(void *context)
{
    invocation *state = context;
    const request *asked = &state->asked;
    plan work = {
        .memory = state->memory,
        .judges = {
            .subject = asked->mfma_mc ? judge_program("mfma", asked->mfma_mc) : judge_mfma(),
            .reference = asked->llvm_mc ? judge_program("llvm-mc", asked->llvm_mc) : judge_llvm(),
            .show_messages = asked->show_messages,
            .show_strict = asked->show_strict,
.show_unchecked = asked->show_unchecked,
.show_misprints = asked->show_misprints,
        },
        .assembles = asked->assemble || !asked->disassemble,
        .disassembles = asked->disassemble || !(asked->assemble || asked->emit_lit),
        .seed = asked->seed,
        .worker_count = asked->worker_count ? asked->worker_count : core_count(),
        .emits_lit = asked->emit_lit,
        .kept = (lit_selection)asked->kept,
    };
    plan_jobs(&work, asked);
    try_program(&work, work.judges.subject.program);
    try_program(&work, work.judges.reference.program);

    buffer checks = { .memory = work.memory }, result = { .memory = work.memory };
    outcome sum = plan_run(&work, &checks);
    if (asked->emit_lit) {
        lit_add_run_lines(&result, &sum.needs, work.jobs.items[0].settings);
        buffer_add(&result, buffer_str(&checks));
    } else {
        totals_print(&result, &sum.counted, work.judges.reference.name);
    }
    /* LLVM is bound to crash on some generated input, but a file must be checked in full to pass. */
    bool is_incomplete = asked->files.count && sum.counted.of[TALLY_UNCHECKED];
    if (output_write(asked->output, result.data, result.size, OUTPUT_PRODUCT))
        state->status = sum.counted.of[TALLY_DISAGREEMENTS] ? EXIT_FAILURE
                        : is_incomplete                     ? EXIT_USAGE
                                                            : EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    invocation state = { .asked = read_command_line(argc, argv), .status = EXIT_USAGE };
    check_request(&state.asked);
    state.memory = arena_create();
    if (!state.memory || !arena_run(state.memory, run, &state))
        console_error("out of memory");
    if (state.memory)
        arena_destroy(state.memory);
    return console_finish(state.status, EXIT_USAGE);
}
