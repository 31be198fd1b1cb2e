/* mfma-mc: assembles and disassembles, with llvm-mc's flags. */
#include "common/console.h"
#include "common/options.h"
#include "common/output.h"
#include "dependencies.h"
#include "report/rules.h"

#include <mfma/assemble.h>
#include <mfma/disassemble.h>

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    mfma_assemble_options options;
    const char *input, *output;
    bool disassembles, is_hex;
    dependency_request dependencies;
} request;

/* llvm-mc takes any number of -mattr. */
static const char *join_features(arena *memory, string_list features)
{
    const char *joined = NULL;
    for (size_t i = 0; i < features.count; i++)
        joined = joined ? arena_printf(memory, "%s,%s", joined, features.items[i]) : features.items[i];
    return joined;
}

static void check_warning_ids(arena *memory, string_list ids)
{
    for (size_t i = 0; i < ids.count; i++) {
        const char *problem = rule_pattern_problem(memory, ids.items[i]);
        if (problem)
            console_usage_error("-Wno-%s: %s", ids.items[i], problem);
    }
}

static request read_command_line(arena *memory, int argc, char **argv)
{
    request call = { .output = "-" };
    mfma_assemble_options *o = &call.options;
    string_list features = { 0 }, folders = { 0 }, defsyms = { 0 }, disabled = { 0 };
    int file_type = MFMA_FILE_ASM, architecture;
    // clang-format off
    const option options[] = {
        { "mcpu", "GPU", "The target: gfx908, gfx90a, gfx942 or gfx950, and features as in gfx942:xnack-\n"
                         "Without it, the input's .amdgcn_target line or the code object decides", .text = &o->target.cpu },
        { "triple", "TRIPLE", "amdgcn-amd-amdhsa (the default) or amdgcn", .text = &o->target.triple },
        { "arch", "amdgcn", "The only architecture", .choice = &architecture },
        { "mattr", "+A,-B", "Features: xnack, sramecc, tgsplit", .list = &features },
        { "filetype", "asm|null|bin|obj|hsaco", "A listing (the default), nothing, raw code, an ELF object\n"
                                                "or a loadable code object", .choice = &file_type },
        { "o", "FILE", "Where to write; the default is standard output", .text = &call.output },
        { "show-encoding", NULL, "List the bytes of each instruction", .flag = &o->show_encoding },
        { "disassemble", NULL, "Read a code object or a list of bytes, and write assembly", .flag = &call.disassembles },
        { "hex", NULL, "With -disassemble: the bytes have no 0x", .flag = &call.is_hex },
        { "I", "DIR", "Look for .include and .incbin files here too", .list = &folders, .joined = true },
        { "defsym", "NAME=VALUE", "Define a symbol before the first line", .list = &defsyms },
        { "amdhsa-code-object-version", "N", "4, 5 or 6 (the default)", .number = &o->code_object_version },
        { "asm-macro-max-nesting-depth", "N", "How deeply macros may call each other (20)", .number = &o->macro_depth_limit },
        { "MD", NULL, "Also write a make rule with the files that were read", .flag = &call.dependencies.is_wanted },
        { "MF", "FILE", "Write that rule here, not beside the output", .text = &call.dependencies.path },
        { "MT", "TARGET", "The target of that rule, if it is not the output", .text = &call.dependencies.target },
        { "MP", NULL, "Add an empty rule for each included file", .flag = &call.dependencies.has_empty_rules },
        { "no-lint", NULL, "Do not check an object for hazards and missing waits", .flag = &o->no_lint },
        { "Wpedantic", NULL, "Also report what only one of AMD's guide and LLVM asks for", .flag = &o->pedantic },
        { "Werror", NULL, "Make warnings errors", .flag = &o->warnings_are_errors },
        { "Wno-strict", NULL, "Give llvm-mc's bytes where it cuts or misreads a value in silence", .flag = &o->no_strict },
        { "Wno-", "ID", "Do not give the warnings with this id, or with ids that start so", .list = &disabled, .joined = true },
        { "no-warn", NULL, "Give no warnings", .flag = &o->no_warnings },
        { "W", NULL, NULL, .flag = &o->no_warnings },
        { "fatal-warnings", NULL, NULL, .flag = &o->warnings_are_errors },
        { "assemble" },
        { "no-deprecated-warn" },
        { "position-independent" },
    };
    // clang-format on
    const command_line tool = {
        .name = "mfma-mc",
        .operands = "[FILE]",
        .summary = "Assembles or disassembles code for AMD CDNA GPUs. Without FILE it reads standard input.",
        .epilogue = "Exit status: 0 on success, 1 for errors in the input, 2 for a wrong call.",
        .options = options,
        .option_count = COUNT_OF(options)
    };
    string_list files = options_parse(&tool, argc, argv);
    if (files.count > 1)
        console_usage_error("one input file at a time; found '%s' after '%s'", files.items[1],
                            files.items[0]);
    check_warning_ids(memory, disabled);
    call.input = files.count ? files.items[0] : "-";
    o->file_type = (mfma_file_type)file_type;
    o->target.features = join_features(memory, features);
    o->include_dirs = folders.items;
    o->include_dir_count = folders.count;
    o->defsyms = defsyms.items;
    o->defsym_count = defsyms.count;
    o->disabled_warnings = disabled.items;
    o->disabled_warning_count = disabled.count;
    return call;
}

static int run_out_of_memory(void)
{
    console_error("out of memory");
    return EXIT_FAILURE;
}

static int disassemble(const request *call, output_file *out)
{
    mfma_disassemble_options options = { .target = call->options.target,
                                         .input = call->is_hex ? MFMA_INPUT_HEX : MFMA_INPUT_FILE,
                                         .show_encoding = call->options.show_encoding,
                                         .write_listing = output_add,
                                         .listing_context = out };
    mfma_disassembly *result = mfma_disassemble_file(call->input, &options);
    if (!result)
        return run_out_of_memory();
    if (!result->ok)
        output_abandon(out);
    bool is_sound = result->ok && output_finish(out, OUTPUT_PRODUCT);
    is_sound &= console_diagnostics(result->diagnostics, result->diagnostic_count);
    bool is_wrong_call = !result->ok && !result->diagnostics[0].place.file;
    mfma_disassembly_free(result);
    return is_sound ? EXIT_SUCCESS : is_wrong_call ? EXIT_USAGE : EXIT_FAILURE;
}

static int assemble(arena *memory, request *call, output_file *out)
{
    mfma_assemble_options *options = &call->options;
    bool is_binary = options->file_type >= MFMA_FILE_BIN;
    if (is_binary && is_standard_stream(call->output) && isatty(STDOUT_FILENO))
        console_usage_error("binary output would go to the terminal; name a file with -o");
    options->write_listing = output_add;
    options->listing_context = out;
    mfma_assembly *result = mfma_assemble_file(call->input, options);
    if (!result)
        return run_out_of_memory();
    if (result->status != MFMA_ASSEMBLED)
        output_abandon(out);
    if (result->printed_size) /* never into the middle of an object */
        fwrite(result->printed, 1, result->printed_size,
               is_binary && is_standard_stream(call->output) ? stderr : stdout);
    bool is_sound = console_diagnostics(result->diagnostics, result->diagnostic_count) &&
                    result->status == MFMA_ASSEMBLED &&
                    dependencies_write(memory, &call->dependencies, call->input, call->output, result);
    if (is_sound && options->file_type != MFMA_FILE_NULL) {
        output_add(out, (const char *)result->output, result->output_size);
        is_sound = output_finish(out, OUTPUT_PRODUCT);
    }
    int status = is_sound ? EXIT_SUCCESS : result->status == MFMA_CALL_REFUSED ? EXIT_USAGE : EXIT_FAILURE;
    mfma_assembly_free(result);
    return status;
}

typedef struct {
    arena *memory;
    int argc;
    char **argv;
    int status;
    output_file *out;
} invocation;

static void run(void *context)
{
    invocation *tool = context;
    request call = read_command_line(tool->memory, tool->argc, tool->argv);
    output_refuse_input(call.output, call.input);
    dependencies_check(&call.dependencies, call.output);
    output_begin(tool->out, call.output);
    tool->status =
        call.disassembles ? disassemble(&call, tool->out) : assemble(tool->memory, &call, tool->out);
}

int main(int argc, char **argv)
{
    output_file out;
    output_begin(&out, "-");
    invocation tool = { arena_create(), argc, argv, .out = &out };
    if (!tool.memory || !arena_run(tool.memory, run, &tool))
        tool.status = run_out_of_memory();
    output_abandon(&out);
    arena_destroy(tool.memory);
    return console_finish(tool.status, EXIT_FAILURE);
}
