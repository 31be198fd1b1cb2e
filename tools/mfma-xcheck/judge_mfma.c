/* Our own answers, from the library that mfma-mc uses. */
#include "judge.h"
#include "marked_source.h"

#include "inst/inst.h"

#include <mfma/assemble.h>

static const char input_name[] = "<stdin>";

static mfma_assembly *assemble(const batch *asked, str text, mfma_file_type file_type)
{
    mfma_assemble_options options = {
        .target = asked->target,
        .file_type = file_type,
        .include_dirs = asked->include_dirs.items,
        .include_dir_count = asked->include_dirs.count,
        .defsyms = asked->defsyms.items,
        .defsym_count = asked->defsyms.count,
        .show_encoding = file_type == MFMA_FILE_ASM,
        .no_strict = asked->no_strict,
        .no_lint = true,
    };
    mfma_assembly *assembly = mfma_assemble(input_name, text.data, text.size, &options);
    if (!assembly)
        judge_give_up();
    return assembly;
}

static answer refusal(const mfma_diagnostic *error)
{
    return (answer){
        .outcome = REFUSED,
        .is_strict = str_starts_with(str_of(error->id), STR("strict-")),
        .column = error->place.column,
        .text = str_of(error->message),
    };
}

/* Inside a macro or an included file, the error belongs to the outermost call. */
static const mfma_place *outermost_place(const mfma_diagnostic *error)
{
    for (size_t i = error->note_count; i-- > 0;) {
        str note = str_of(error->notes[i].message);
        if (str_starts_with(note, STR("while in macro")) || str_starts_with(note, STR("included from")))
            return &error->notes[i].place;
    }
    return &error->place;
}

static void post_listings(arena *memory, const batch *asked, answer_board *board)
{
    marked_source marked = marked_source_of(memory, asked);
    mfma_assembly *assembly = assemble(asked, buffer_str(&marked.text), MFMA_FILE_ASM);
    for (size_t i = 0; i < assembly->diagnostic_count; i++) {
        const mfma_diagnostic *error = &assembly->diagnostics[i];
        if (error->severity == MFMA_ERROR)
            marked_source_refuse(&marked, outermost_place(error)->line, refusal(error));
    }
    marked_source_read_listing(&marked, (str){ (const char *)assembly->output, assembly->output_size });
    board_post_all(board, marked.answers, marked.count);
    mfma_assembly_free(assembly);
}

static void post_object(const batch *asked, str text, answer_board *board)
{
    mfma_assembly *assembly = assemble(asked, text, MFMA_FILE_OBJ);
    answer given = { .text = { (const char *)assembly->output, assembly->output_size } };
    for (size_t i = 0; i < assembly->diagnostic_count && given.outcome == ACCEPTED; i++)
        if (assembly->diagnostics[i].severity == MFMA_ERROR)
            given = refusal(&assembly->diagnostics[i]);
    board_post(board, given);
    mfma_assembly_free(assembly);
}

static void post_disassembly(arena *memory, const batch *asked, answer_board *board)
{
    buffer text = { .memory = memory }, consumed = { .memory = memory };
    for (size_t i = 0; i < asked->count; i++) {
        str bytes = asked->questions[i].input;
        inst decoded;
        if (!inst_decode(asked->cpu, (const uint8_t *)bytes.data, bytes.size, &decoded)) {
            board_post(board, (answer){ .outcome = REFUSED });
            continue;
        }
        text.size = consumed.size = 0;
        inst_print(&text, &decoded, STR(""));
        add_byte_list(&consumed, (str){ bytes.data, decoded.size });
        board_post(board, (answer){ .text = str_trim(buffer_str(&text)), .encoding = buffer_str(&consumed) });
    }
}

static void decide(const judge *self, arena *memory, const batch *asked, answer_board *board)
{
    (void)self;
    if (asked->job == ASSEMBLE)
        post_listings(memory, asked, board);
    else if (asked->job == DISASSEMBLE)
        post_disassembly(memory, asked, board);
    else
        post_object(asked, asked->questions[0].input, board);
}

judge judge_mfma(void)
{
    return (judge){ .name = "mfma", .decide = decide };
}
