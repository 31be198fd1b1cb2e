/* An object on its way back to source. Its sections are cut into statements, and every place that something
 * refers to gets a label, so that the source stays right when it is edited. What no statement covers is data.
 */
#ifndef DISASM_OUTLINE_H
#define DISASM_OUTLINE_H

#include "inst/inst.h"
#include "object/functions.h"

typedef struct {
    uint64_t offset;
    uint32_t order;              /* among the labels at one offset */
    str name;                    /* as source spells it: in quotes if need be */
    const object_symbol *symbol; /* NULL for a label that we made up */
    str end;                     /* the label at which the symbol's size ends, if any */
    bool is_operand;             /* an instruction can name it */
    bool is_entry;               /* of a kernel */
    bool is_implied;             /* an .amdhsa_kernel block defines it */
    bool is_protected_by_block;
} label;

/* A relocation, or a distance that a linker filled in and must fill in again. */
typedef struct {
    uint64_t offset;
    uint32_t type;
    const label *target; /* NULL for a bare number */
    int64_t addend;
    bool is_stated; /* a statement says it, so it needs no .reloc */
} reference;

typedef struct {
    uint32_t offset, size;
    const char *bytes;    /* as they are: the decoder clears the bits that mean nothing */
    inst instruction;     /* unless `text` has a size */
    str operand;          /* stands for its literal or its branch target */
    const bool *is_exact; /* its text gives its bytes */
    str text;             /* of a directive */
} statement;

typedef struct {
    const object_section *section;
    bool is_left_out;
    VEC(label *) labels;
    VEC(reference) references;
    VEC(statement) statements;
} section_outline;

typedef struct {
    arena *memory;
    const object *code;
    diag_sink *sink;
    section_outline *sections; /* by ordinal */
    VEC(label *) elsewhere;    /* the symbols in no section */
    map label_at;              /* by place: the best one to refer to */
    map names;                 /* all that are taken, and the label of each that has one */
    label **label_of;          /* by the symbol's index */
} outline;

/* Sets `result` to how many of the first items of a sorted list meet the condition. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name to declare. */
#define count_leading(result, vec, item, condition)                                                          \
    for (size_t high = (result = 0, (vec)->count); result < high;) {                                         \
        size_t middle = (result + high) / 2;                                                                 \
        __typeof__(&*(vec)->items) item = &(vec)->items[middle];                                             \
        (condition) ? (result = middle + 1) : (high = middle);                                               \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool section_has_code(const object_section *section)
{
    return section->flags & SHF_EXECINSTR;
}

/* labels.c. Gives each symbol a label, and turns the relocations into references. */
void outline_add_symbols(outline *plan);
/* A local label that can be an operand. */
const label *outline_label_at(outline *plan, object_place place);
/* Adds a reference to `bias` bytes after `to`. */
void outline_add_reference(outline *plan, object_place from, uint32_t type, object_place to, int64_t bias);
/* Sorts the labels and references of each section by offset. */
void outline_sort(outline *plan);
/* The first reference within these bytes, or NULL. The list must be sorted. */
reference *outline_reference_at(const section_outline *part, uint64_t offset, uint64_t size);
/* Appends "table@rel32@lo+4", without the specifier if that is NULL. */
void reference_print(buffer *out, const reference *use, const char *specifier);

/* blocks.c. Adds the .amdhsa_kernel and .amdgpu_metadata blocks that give back their bytes. */
void outline_add_blocks(outline *plan);

/* code.c. Adds the instructions. */
void outline_add_code(outline *plan);

/* trial.c. Assembles text in `scratch`, to see which bytes it gives. Faulty statements give none. */
const object_section *trial_assemble(const outline *plan, arena *scratch, buffer *text, location *base);
/* Sets is_exact for each instruction. */
void trial_instructions(outline *plan);

#endif
