/* Answers about matrix instructions and the kernels that use them: all that mfma-info prints. */
#ifndef MFMA_EXPLAIN_H
#define MFMA_EXPLAIN_H

#include <mfma/diagnostic.h>
#include <mfma/target.h>

/* Every question can be answered as text and as JSON. Each function names its other formats. */
typedef enum {
    MFMA_EXPLAIN_TEXT,
    MFMA_EXPLAIN_JSON,
    MFMA_EXPLAIN_MARKDOWN,
    MFMA_EXPLAIN_ASCIIDOC,
    MFMA_EXPLAIN_CSV,
    MFMA_EXPLAIN_SVG,
} mfma_explain_format;

typedef enum {
    MFMA_EXPLAINED,
    MFMA_EXPLAIN_BAD_INPUT,    /* the instruction line or the file has errors */
    MFMA_EXPLAIN_BAD_QUESTION, /* a name, target or value is wrong, or the file cannot be read */
} mfma_explain_status;

typedef struct {
    mfma_explain_status status;
    const char *text; /* ends in a NUL; empty unless the status is MFMA_EXPLAINED */
    size_t size;
    const mfma_diagnostic *diagnostics;
    size_t diagnostic_count;
} mfma_explanation;

typedef struct {
    mfma_target target;
    /* A mnemonic, an alias or a clang builtin; or a whole line of assembly, which has its own modifiers. */
    const char *text;
    unsigned cbsz, abid, blgp;
    unsigned scale_byte; /* which byte of each scale register a v_mfma_scale reads */
} mfma_instruction_question;

typedef enum {
    MFMA_MATRIX_A,
    MFMA_MATRIX_B,
    MFMA_MATRIX_C,
    MFMA_MATRIX_D,
    MFMA_MATRIX_INDEX, /* of a sparse A */
    MFMA_MATRIX_SCALE_A,
    MFMA_MATRIX_SCALE_B,
} mfma_matrix;

typedef enum {
    MFMA_VIEW_REGISTERS, /* registers by groups of lanes: fits a terminal */
    MFMA_VIEW_LANES,     /* each lane, and the element in each of its bit fields */
    MFMA_VIEW_MATRIX,    /* each element, and where it is */
} mfma_layout_view;

typedef struct {
    mfma_instruction_question instruction;
    mfma_matrix matrix;
    mfma_layout_view view; /* of the table in text, Markdown and AsciiDoc */
    bool transpose;
    /* Each that is not NULL narrows the answer to the elements that have this value. */
    const unsigned *block, *row, *col, *reg, *lane;
} mfma_layout_question;

typedef struct {
    mfma_target target; /* without a cpu: the instructions of all */
    const char *type;   /* of an input, such as "bf16"; may be NULL */
} mfma_support_question;

typedef struct {
    mfma_target target;
    const char *type; /* of A and B, such as "f16"; or one for each, as in "fp8,fp4" */
    unsigned m, n, k; /* one wave's tile */
    bool sparse;      /* A has two zeros in every four elements along K */
} mfma_tile_question;

typedef struct {
    mfma_target target; /* without a cpu, the file must name it */
    const char *path;   /* assembly or a code object; "-" is standard input */
    const char *kernel; /* NULL for all */
    const char *const *include_dirs;
    size_t include_dir_count;
    const char *const *defsyms; /* each is "NAME=VALUE" */
    size_t defsym_count;
    unsigned workgroup_size; /* work-items at launch; 0 for the best that the file allows */
    unsigned dynamic_lds;    /* bytes added at launch */
} mfma_kernel_question;

/* Each of these returns NULL only if memory ran out, and may run on many threads at once. */

/* Shape, timing, modifiers, encoding and waits. Also Markdown and AsciiDoc. */
MFMA_API mfma_explanation *mfma_explain_instruction(const mfma_instruction_question *question,
                                                    mfma_explain_format format);
/* The lane, register and bits of each element. All formats. */
MFMA_API mfma_explanation *mfma_explain_layout(const mfma_layout_question *question,
                                               mfma_explain_format format);
/* Which target has which instruction. All formats but SVG. */
MFMA_API mfma_explanation *mfma_explain_support(const mfma_support_question *question,
                                                mfma_explain_format format);
/* The instructions that can cover a tile, fastest first. All formats but SVG. */
MFMA_API mfma_explanation *mfma_explain_tile(const mfma_tile_question *question, mfma_explain_format format);
/* The resources, occupancy and loops of each kernel in a file. */
MFMA_API mfma_explanation *mfma_explain_kernels(const mfma_kernel_question *question,
                                                mfma_explain_format format);

/* Accepts NULL. */
MFMA_API void mfma_explanation_free(mfma_explanation *explanation);

#endif
