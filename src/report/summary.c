#include "report/report.h"

// clang-format off
const count_name count_names[MFMA_COUNT_KINDS] = {
    [MFMA_COUNT_ASSEMBLY_FILES]     = { "assembly_files",     "assembly file", "" },
    [MFMA_COUNT_CODE_OBJECTS]       = { "code_objects",       "code object",   "" },
    [MFMA_COUNT_COMPILED_FILES]     = { "compiled_files",     "compiled file", "" },
    [MFMA_COUNT_SOURCE_FILES]       = { "source_files",       "source file",   "" },
    [MFMA_COUNT_STATEMENTS]         = { "statements",         "asm statement", "" },
    [MFMA_COUNT_FAILED_FILES]       = { "failed_files",       "file",          " that failed" },
    [MFMA_COUNT_UNASSEMBLED_FILES]  = { "unassembled_files",  "file",          " that did not assemble" },
    [MFMA_COUNT_PREPROCESSOR_FILES] = { "preprocessor_files", "file",          " for the C preprocessor" },
    [MFMA_COUNT_UNUSED_INCLUDES]    = { "unused_includes",    ".inc file",     " that no checked file includes" },
    [MFMA_COUNT_FOREIGN_FILES]      = { "foreign_files",      "file",          " for other processors" },
    [MFMA_COUNT_EXCLUDED_PATHS]     = { "excluded_paths",     "excluded path", "" },
    [MFMA_COUNT_UNKNOWN_STATEMENTS] = { "unknown_statements", "asm statement", " that could not be read" },
    [MFMA_COUNT_FOREIGN_STATEMENTS] = { "foreign_statements", "asm statement", " for other processors or left out by #if" },
    [MFMA_COUNT_FIXES]              = { "fixes",              "edit",          " made" },
    [MFMA_COUNT_ACCEPTED]           = { "accepted",           "finding",       " in the baseline" },
};
// clang-format on

static void add_count(buffer *out, size_t count, const count_name *name)
{
    buffer_printf(out, "%zu %s%s%s", count, name->noun, count == 1 ? "" : "s", name->detail);
}

/* Puts `opening` before the first count that is not 0. Returns false if there is none. */
static bool add_counts(buffer *out, const char *opening, const mfma_report *run, mfma_count first,
                       mfma_count last)
{
    bool has_any = false;
    for (mfma_count kind = first; kind <= last; kind++) {
        /* That files were searched and hold no statement is worth saying. */
        if (!run->counts[kind] && (kind != MFMA_COUNT_STATEMENTS || !run->counts[MFMA_COUNT_SOURCE_FILES]))
            continue;
        buffer_add_text(out, has_any ? ", " : opening);
        add_count(out, run->counts[kind], &count_names[kind]);
        has_any = true;
    }
    return has_any;
}

static void render_summary(report *out, const void *context)
{
    const mfma_report *run = context;
    buffer *text = &out->text;
    bool has_checked = add_counts(text, "checked: ", run, MFMA_COUNT_ASSEMBLY_FILES, MFMA_COUNT_STATEMENTS);
    for (size_t i = 0; has_checked && i < run->target_count; i++)
        buffer_printf(text, "%s%s", i ? ", " : "; on ", run->targets[i]);
    if (has_checked)
        buffer_add_char(text, '\n');
    if (add_counts(text, "not checked: ", run, MFMA_COUNT_FAILED_FILES, MFMA_COUNT_FOREIGN_STATEMENTS))
        buffer_add_char(text, '\n');
    if (!has_checked && !run->finding_count && !run->counts[MFMA_COUNT_ACCEPTED])
        return;
    bool is_rest = run->counts[MFMA_COUNT_FIXES] || run->counts[MFMA_COUNT_ACCEPTED];
    add_count(text, run->finding_count, &(count_name){ .noun = "finding", .detail = is_rest ? " left" : "" });
    add_counts(text, "; ", run, MFMA_COUNT_FIXES, MFMA_COUNT_ACCEPTED);
    buffer_add_char(text, '\n');
}

bool mfma_report_summary(const mfma_report *run, mfma_writer writer)
{
    return report_run(writer, render_summary, run);
}
