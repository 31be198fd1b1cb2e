/* mfma-info: answers a kernel author's questions about matrix instructions. */
#include "common/console.h"
#include "common/options.h"
#include "common/output.h"
#include "support/spelling.h"

#include <mfma/explain.h>

#include <limits.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#define NOT_GIVEN UINT_MAX

static mfma_target gpu;
static const char *output_path = "-", *matrix_name, *type, *kernel_name;
static int format, view;
static unsigned cbsz, abid, blgp, scale_byte, tile_m, tile_n, tile_k, workgroup_size, dynamic_lds;
static unsigned block = NOT_GIVEN, row = NOT_GIVEN, col = NOT_GIVEN, reg = NOT_GIVEN, lane = NOT_GIVEN;
static bool transpose, sparse;
static string_list include_dirs, defsyms;

/* In the order of mfma_matrix. */
#define MATRICES "A|B|C|D|index|scale-a|scale-b"

/* The help of an option that only some commands take starts with their names. */
static const option options[] = {
    { "mcpu", "GPU", "The target: gfx908, gfx90a, gfx942 or gfx950", .text = &gpu.cpu },
    { "format", "text|json|markdown|asciidoc|csv|svg",
      "The answer's format. kernel has the first two, show four,\nlist and pick five, and layout all",
      .choice = &format },
    { "o", "FILE", "Write the answer here", .text = &output_path },
    { "cbsz", "N", "show, layout: the cbsz modifier", .number = &cbsz },
    { "abid", "N", "show, layout: the abid modifier", .number = &abid },
    { "blgp", "N", "show, layout: the blgp modifier, or the bits of neg", .number = &blgp },
    { "scale-byte", "N", "show, layout: the byte of the scale registers to read", .number = &scale_byte },
    { "matrix", MATRICES, "layout: the operand", .text = &matrix_name },
    { "view", "registers|lanes|matrix", "layout: by register (the default), by lane or by element",
      .choice = &view },
    { "transpose", NULL, "layout: swap the rows and columns of the table or picture", .flag = &transpose },
    { "block", "N", "layout: only the elements of this block", .number = &block },
    { "row", "N", "layout: only those of this row", .number = &row },
    { "col", "N", "layout: only those of this column", .number = &col },
    { "register", "N", "layout: only those in this register, from the operand's first", .number = &reg },
    { "lane", "N", "layout: only those in this lane", .number = &lane },
    { "type", "TYPE",
      "list, pick: the inputs' type, such as bf16; for pick, also A's\nand B's, as in fp8,fp4",
      .text = &type },
    { "m", "N", "pick: the rows of A and D", .number = &tile_m },
    { "n", "N", "pick: the columns of B and D", .number = &tile_n },
    { "k", "N", "pick: the columns of A and rows of B", .number = &tile_k },
    { "sparse", NULL, "pick: A has two zeros in every four elements along K", .flag = &sparse },
    { "kernel", "NAME", "kernel: only this one", .text = &kernel_name },
    { "workgroup-size", "N", "kernel: the work-items at launch", .number = &workgroup_size },
    { "dynamic-lds", "BYTES", "kernel: the LDS that is added at launch", .number = &dynamic_lds },
    { "mattr", "FEATURES", "kernel: such as +xnack", .text = &gpu.features },
    { "I", "DIR", "kernel: look for included files here", .list = &include_dirs, .joined = true },
    { "defsym", "NAME=VALUE", "kernel: define a symbol", .list = &defsyms },
};

static mfma_instruction_question instruction_question(const char *text)
{
    return (mfma_instruction_question){ gpu, text, cbsz, abid, blgp, scale_byte };
}

static mfma_explanation *show(const char *operand)
{
    mfma_instruction_question question = instruction_question(operand);
    return mfma_explain_instruction(&question, format);
}

static mfma_matrix chosen_matrix(void)
{
    if (!matrix_name)
        console_usage_error("layout needs -matrix=" MATRICES);
    str rest = STR(MATRICES);
    for (mfma_matrix each = 0; rest.size; each++)
        if (str_equal_ignoring_case(str_split(&rest, '|'), str_of(matrix_name)))
            return each;
    console_usage_error("-matrix takes one of " MATRICES ", not '%s'", matrix_name);
}

static const unsigned *if_given(const unsigned *value)
{
    return *value == NOT_GIVEN ? NULL : value;
}

static mfma_explanation *layout(const char *operand)
{
    mfma_layout_question question = { instruction_question(operand),
                                      chosen_matrix(),
                                      view,
                                      transpose,
                                      if_given(&block),
                                      if_given(&row),
                                      if_given(&col),
                                      if_given(&reg),
                                      if_given(&lane) };
    return mfma_explain_layout(&question, format);
}

static mfma_explanation *list(const char *operand)
{
    (void)operand;
    return mfma_explain_support(&(mfma_support_question){ gpu, type }, format);
}

static mfma_explanation *pick(const char *operand)
{
    (void)operand;
    return mfma_explain_tile(&(mfma_tile_question){ gpu, type, tile_m, tile_n, tile_k, sparse }, format);
}

static mfma_explanation *kernel(const char *operand)
{
    output_refuse_input(output_path, operand);
    mfma_kernel_question question = {
        gpu,           operand,       kernel_name,    include_dirs.items, include_dirs.count,
        defsyms.items, defsyms.count, workgroup_size, dynamic_lds
    };
    return mfma_explain_kernels(&question, format);
}

typedef struct {
    const char *name;
    const char *operand; /* NULL if it takes none */
    mfma_explanation *(*run)(const char *operand);
} command;

static const command commands[] = {
    { "show", "one instruction: a name, or a line in quotes", show },
    { "layout", "one instruction: a name, or a line in quotes", layout },
    { "list", NULL, list },
    { "pick", NULL, pick },
    { "kernel", "one file: assembly or a code object", kernel },
};

static const command *command_named(const char *name)
{
    speller nearest = speller_for(str_of(name));
    for (const command *each = commands; each < commands + COUNT_OF(commands); each++) {
        if (strcmp(name, each->name) == 0)
            return each;
        speller_offer(&nearest, each->name);
    }
    if (nearest.best)
        console_usage_error("unknown command '%s'; did you mean '%s'?", name, nearest.best);
    bool is_mnemonic = strncasecmp(name, "v_", strlen("v_")) == 0, is_file = access(name, F_OK) == 0;
    if (is_mnemonic || is_file)
        console_usage_error("start with a command; did you mean '%s' before '%s'?",
                            is_file ? "kernel" : "show", name);
    console_usage_error("start with a command: show, layout, list, pick or kernel; --help explains them");
}

static bool is_set(const option *each)
{
    bool is_selector = each->number == &block || each->number == &row || each->number == &col ||
                       each->number == &reg || each->number == &lane;
    return (each->flag && *each->flag) || (each->text && *each->text) || (each->list && each->list->count) ||
           (each->choice && *each->choice) ||
           (each->number && *each->number != (is_selector ? NOT_GIVEN : 0));
}

/* An option that the command would ignore is a mistake: the answer would not be to the question asked. */
static void check_options(const command *chosen)
{
    for (const option *each = options; each < options + COUNT_OF(options); each++) {
        str help = str_of(each->help), users = str_split(&help, ':');
        bool is_for_all = ascii_lower(users.data[0]) != users.data[0];
        if (!is_for_all && is_set(each) &&
            !memmem(users.data, users.size, chosen->name, strlen(chosen->name)))
            console_usage_error("-%s is no option of %s, only of %.*s", each->name, chosen->name,
                                STR_ARG(users));
    }
}

int main(int argc, char **argv)
{
    static const command_line tool = {
        "mfma-info",
        "COMMAND [OPERAND]",
        "Explains the matrix instructions of AMD CDNA GPUs, and the kernels that use them.\n\n"
        "Commands:\n"
        "  show INSTRUCTION        Shape, timing, modifiers, waits and encoding\n"
        "  layout INSTRUCTION      The lane, register and bits of each element\n"
        "  list                    Which target has which instruction\n"
        "  pick                    The instructions that can cover a tile, fastest first\n"
        "  kernel FILE             The registers, occupancy and loops of each kernel\n"
        "An INSTRUCTION is a name, or a whole line in quotes.",
        "Examples:\n"
        "  mfma-info show -mcpu=gfx942 v_mfma_f32_16x16x16_f16\n"
        "  mfma-info layout -mcpu=gfx942 v_mfma_f32_16x16x16_f16 -matrix=A\n"
        "  mfma-info pick -mcpu=gfx950 -type=bf16 -m=128 -n=96 -k=64\n\n"
        "Exit status: 0; 1 if the line or the file has errors; 2 for a wrong call.",
        options,
        COUNT_OF(options),
    };
    string_list words = options_parse(&tool, argc, argv);
    const command *chosen = command_named(words.count ? words.items[0] : "");
    if (words.count != (chosen->operand ? 2 : 1))
        console_usage_error("%s takes %s", chosen->name, chosen->operand ? chosen->operand : "only options");
    check_options(chosen);

    mfma_explanation *answer = chosen->run(chosen->operand ? words.items[1] : NULL);
    if (!answer) {
        console_error("out of memory");
        return EXIT_FAILURE;
    }
    console_diagnostics(answer->diagnostics, answer->diagnostic_count);
    int status = answer->status == MFMA_EXPLAIN_BAD_QUESTION ? EXIT_USAGE : EXIT_FAILURE;
    if (answer->status == MFMA_EXPLAINED &&
        output_write(output_path, answer->text, answer->size, OUTPUT_PRODUCT))
        status = EXIT_SUCCESS;
    mfma_explanation_free(answer);
    return console_finish(status, EXIT_FAILURE);
}
