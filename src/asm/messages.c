/* The directives that only give a message. */
#include "asm/assembler.h"

static bool report(assembler *as, int severity)
{
    const char *word = severity == MFMA_ERROR ? "error" : "warning";
    str text = str_of(arena_printf(as->in.scratch, ".%s directive invoked in source file", word));
    if (!at_end(as) && !at_string(as))
        return fail(as, "directive-syntax", token_span(as), ".%s argument must be a string", word);
    accept_name(as, &text);
    diag_report(as->sink, (mfma_severity)severity, severity == MFMA_ERROR ? "user-error" : "user-warning",
                as->statement, str_copy(as->sink->memory, text).data);
    return severity != MFMA_ERROR;
}

static bool refuse(assembler *as, int stops)
{
    as->has_halted = stops;
    if (!stops)
        return fail(as, "user-error", as->statement, ".err encountered");
    str reason = str_trim(read_rest(as));
    return fail(as, "user-error", as->statement, ".abort %s%.*s%sdetected. Assembly stopping",
                reason.size ? "'" : "", STR_ARG(reason), reason.size ? "' " : "");
}

static bool print(assembler *as, int variant)
{
    (void)variant;
    str text;
    if (!at_string(as))
        return fail(as, "directive-syntax", as->statement, "expected double quoted string after .print");
    accept_name(as, &text);
    buffer *printed = as->options->printed;
    if (printed) {
        buffer_add(printed, text);
        buffer_add_char(printed, '\n');
    }
    return true;
}

static bool unsupported(assembler *as, int variant)
{
    (void)variant;
    return fail(as, "unsupported", as->statement,
                "%.*s is not supported: GPU code objects have no use for it",
                STR_ARG(source_text(as->sources, as->statement)));
}

// clang-format off
const directive message_directives[] = {
    { ".error",   report, MFMA_ERROR },
    { ".warning", report, MFMA_WARNING },
    { ".err",     refuse, false },
    { ".abort",   refuse, true },
    { ".print",   print },
    { ".symver", unsupported }, { ".weakref", unsupported }, { ".version", unsupported },
    { ".cg_profile", unsupported }, { ".loc_label", unsupported },
    { NULL },
};
// clang-format on
