/* mfma-lint: the command line of mfma_lint_paths. */
#include "common/console.h"
#include "common/options.h"
#include "common/output.h"

#include <mfma/lint.h>

#include <stdlib.h>

enum { EXIT_FINDINGS = 1, EXIT_TROUBLE = EXIT_USAGE };

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_SARIF, FORMAT_GITHUB };

static bool (*const renderers[])(const mfma_report *run, mfma_writer writer) = {
    [FORMAT_JSON] = mfma_report_json, [FORMAT_SARIF] = mfma_report_sarif, [FORMAT_GITHUB] = mfma_report_github
};

static mfma_lint_options settings;
static string_list cpus, include_dirs, defines, defsyms, disabled, excluded;
static const char *rule_to_explain;
static int format, language;
static bool wants_fix, is_quiet;

// clang-format off
static const option options[] = {
    { "mcpu", "GPU", "gfx908, gfx90a, gfx942 or gfx950, or several with commas;\n"
                     "a file that names its own target needs none", .list = &cpus },
    { "mattr", "FEATURES", "Target features, such as +xnack,-sramecc", .text = &settings.features },
    { "triple", "TRIPLE", "amdgcn-amd-amdhsa (the default) or amdgcn", .text = &settings.triple },
    { "I", "DIR", "Look for included files here", .list = &include_dirs, .joined = true },
    { "D", "NAME[=TEXT]", "Define a macro for C, C++, HIP and OpenCL", .list = &defines, .joined = true },
    { "defsym", "NAME=VALUE", "Define a symbol for assembly", .list = &defsyms },
    { "x", "auto|asm|c", "The language of the named files", .choice = &language, .joined = true },
    { "p", "DIR", "Compile the HIP entries of DIR/compile_commands.json\nand check the output", .text = &settings.build_dir },
    { "exclude", "GLOB", "Pass over the files and folders that match", .list = &excluded },
    { "j", "N", "Check N files at once; by default, one for each processor", .number = &settings.jobs, .joined = true },
    { "Wpedantic", NULL, "Also report what only AMD's guide or only LLVM asks for", .flag = &settings.pedantic },
    { "Wredundant", NULL, "Report each s_nop that is longer than any rule needs", .flag = &settings.redundant },
    { "Wno-", "ID", "Do not report this rule, or this kind of rule", .list = &disabled, .joined = true },
    { "Werror", NULL, NULL }, /* Findings fail the run anyway. */
    { "explain", "ID", "Print a rule with its numbers and evidence; 'all' lists the rules", .text = &rule_to_explain },
    { "fix", NULL, "Edit the files where that is safe, and check them again", .flag = &wants_fix },
    { "format", "text|json|sarif|github", "Text goes to standard error, the others to standard output", .choice = &format },
    { "baseline", "FILE", "Accept the findings that FILE lists", .text = &settings.baseline },
    { "write-baseline", "FILE", "List all present findings in FILE", .text = &settings.new_baseline },
    { "quiet", NULL, "Leave out the summary", .flag = &is_quiet },
};
// clang-format on

static const command_line tool = {
    .name = "mfma-lint",
    .operands = "FILE|DIR...",
    .summary = "Finds missing waits and other silent faults in CDNA assembly, in code objects, and in\n"
               "the asm statements of C, C++, HIP and OpenCL files. '-' is standard input.",
    .epilogue = "Exit status: 0 if clean, 1 on findings, 2 on a wrong call or a file that cannot be read.",
    .options = options,
    .option_count = COUNT_OF(options),
};

static mfma_strings strings_of(string_list list)
{
    return (mfma_strings){ list.items, list.count };
}

static bool save_fixed(void *context, const char *path, const char *text, size_t size)
{
    (void)context;
    return output_write(path, text, size, OUTPUT_SOURCE);
}

static void show_progress(void *context, size_t done, size_t total)
{
    (void)context;
    console_progress(done, total, "files");
}

static bool discard(void *context, const char *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return true;
}

static int explain(const char *id)
{
    if (mfma_report_rule(id, (mfma_writer){ discard }) != MFMA_RULE_UNKNOWN)
        return mfma_report_rule(id, output_to_stream(stdout)) == MFMA_RULE_WRITTEN ? EXIT_SUCCESS
                                                                                   : EXIT_TROUBLE;
    fprintf(stderr, "%s: error: ", tool_name);
    mfma_report_rule(id, output_to_stream(stderr));
    return EXIT_USAGE;
}

static void check_call(string_list paths)
{
    if (!paths.count && !settings.build_dir)
        console_usage_error("name a file or folder to check; '%s --help' lists the options", tool_name);
    if (format != FORMAT_TEXT && settings.new_baseline && is_standard_stream(settings.new_baseline))
        console_usage_error("-format and -write-baseline cannot both go to standard output");
    for (size_t i = 0; wants_fix && i < paths.count; i++)
        if (is_standard_stream(paths.items[i]))
            console_usage_error("-fix edits files in place, so it cannot take standard input");
}

static bool print_report(const mfma_report *run)
{
    bool is_printed = true;
    if (format == FORMAT_TEXT) {
        is_printed = console_diagnostics(run->findings, run->finding_count) &&
                     console_diagnostics(run->notices, run->notice_count);
    } else {
        is_printed = renderers[format](run, output_to_stream(stdout));
        if (output_flush() && !is_printed)
            console_error("out of memory");
        /* Whoever reads the log should see why the step failed, without opening the report. */
        for (size_t i = 0; format != FORMAT_GITHUB && i < run->notice_count; i++)
            if (run->notices[i].severity == MFMA_ERROR)
                console_diagnostics(&run->notices[i], 1);
    }
    return is_printed && (is_quiet || mfma_report_summary(run, output_to_stream(stderr)));
}

static int lint(string_list paths)
{
    check_call(paths);
    settings.cpus = strings_of(cpus);
    settings.include_dirs = strings_of(include_dirs);
    settings.defines = strings_of(defines);
    settings.defsyms = strings_of(defsyms);
    settings.disabled = strings_of(disabled);
    settings.excluded = strings_of(excluded);
    settings.language = (mfma_language)language;
    settings.save_fixed = wants_fix ? save_fixed : NULL;
    settings.progress = show_progress;

    mfma_lint_result *result = mfma_lint_paths(strings_of(paths), &settings);
    if (!result) {
        console_error("out of memory");
        return EXIT_TROUBLE;
    }
    const char *baseline = result->new_baseline;
    bool is_done = print_report(&result->report) && !result->report.failed;
    if (baseline)
        is_done &= output_write(settings.new_baseline, baseline, strlen(baseline), OUTPUT_SOURCE);
    else if (settings.new_baseline)
        console_error("%s is not written, because the run failed", settings.new_baseline);
    int status = !is_done ? EXIT_TROUBLE : result->report.finding_count ? EXIT_FINDINGS : EXIT_SUCCESS;
    mfma_lint_result_free(result);
    return status;
}

int main(int argc, char **argv)
{
    string_list paths = options_parse(&tool, argc, argv);
    return console_finish(rule_to_explain ? explain(rule_to_explain) : lint(paths), EXIT_TROUBLE);
}
