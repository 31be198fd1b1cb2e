/* One instruction: a form and its bits. The matcher and the decoder make them; all else reads them. */
#ifndef INST_INST_H
#define INST_INST_H

#include "isa/forms.h"

enum { INST_MAX_SIZE = 16 };

typedef struct {
    uint64_t bits[2]; /* the bytes, literal included */
    const isa_form *form;
    /* The literal or the 16-bit immediate before it was cut to its field: llvm-mc lists that value. For an
     * image instruction: the registers of its address, which no field holds. */
    int64_t written;
    uint16_t op;     /* an opcode */
    uint16_t traits; /* opcode_trait bits */
    uint8_t cpu;     /* a processor */
    uint8_t encoding;
    uint8_t unit;
    uint8_t size;        /* in bytes: 4, 8 or 16 */
    uint8_t listed_only; /* cache bits, or sext by source, that llvm-mc lists though the form has no room for
                            them */
    bool is_decoded;     /* llvm-mc prints a few constants differently then */
    uint8_t forced_literals; /* the slot_literal_bit of each operand that prints as lit(...) */
} inst;

/* An instruction with its fixed bits and nothing in its slots. */
static inline inst inst_of_form(const isa_form *form, processor cpu)
{
    return (inst){ .bits = { form->bits[0], form->bits[1] },
                   .form = form,
                   .op = form->op,
                   .traits = (uint16_t)form->flags,
                   .cpu = cpu,
                   .encoding = form->encoding,
                   .unit = form->unit,
                   .size = form->size };
}

/* A legal instruction of this form, with different registers in its operands: a sample for tests and manuals.
 */
inst inst_example(const isa_form *form, processor cpu);

/* The raw bits of a field, or 0 if the encoding has none. */
static inline uint32_t inst_get(const inst *instruction, field which)
{
    return field_get(instruction->bits, field_layout(instruction->cpu, instruction->encoding, which));
}

/* Changes only the bits; decode them again to learn what they now mean. */
static inline void inst_put(inst *instruction, field which, uint32_t value)
{
    field_put(instruction->bits, field_layout(instruction->cpu, instruction->encoding, which), value);
}

/* For a slot with `widths`: the registers that the other fields call for. */
unsigned inst_variable_width(const inst *instruction, const isa_slot *place);

static inline unsigned inst_slot_width(const inst *instruction, const isa_slot *place)
{
    return place->widths ? inst_variable_width(instruction, place) : place->count;
}

/* The registers that an image instruction's dmask, d16 and tfe call for. */
unsigned inst_image_data_width(const inst *instruction);
/* The operand_modifier bits that are set on a source. */
unsigned inst_source_modifiers(const inst *instruction, const isa_slot *place);

static inline bool inst_has_signed_offset(const inst *instruction)
{
    return instruction->encoding == ENC_SMEM || instruction->encoding == ENC_GLOBAL ||
           instruction->encoding == ENC_SCRATCH;
}

/* The byte offset of a memory instruction. */
int32_t inst_offset(const inst *instruction);
/* The bitop3 modifier. */
unsigned inst_truth_table(const inst *instruction);
void inst_put_truth_table(inst *instruction, unsigned table);

/* The registers of an operand. The count is 0 if it is a constant, `off` or absent. */
register_range inst_registers(const inst *instruction, field role);
/* True if a source is an inline constant or a literal. The value has the operand's width, sign-extended. */
bool inst_constant(const inst *instruction, field role, int64_t *value);
/* For an instruction that BRANCHES: bytes from its own start to its target. */
int64_t inst_branch_distance(const inst *instruction);

/* Returns false if the bytes start with no instruction that llvm-mc's disassembler knows. Like that one, it
 * ignores some bits and takes some illegal operands, so the text may not assemble back to the same bytes. */
bool inst_decode(processor cpu, const uint8_t *bytes, size_t size, inst *out);

/* Appends llvm-mc's text, with no indent and no newline. If `symbol` has a size, it stands for the literal or
 * the branch target. */
void inst_print(buffer *out, const inst *instruction, str symbol);
/* Appends the line of a listing, up to its newline: a tab, the text and, if asked, "; encoding: [0x..]". The
 * bytes of `symbol` show as "A". */
void inst_print_line(buffer *out, const inst *instruction, str symbol, bool show_encoding);

#endif
