/* A form is one way to write and encode an opcode: fixed bits, and a slot for each operand and modifier in
 * written order. generate/ makes the forms from the rows at build time. The matcher fills the slots; the
 * decoder, the printer and the effects read them. */
#ifndef ISA_FORMS_H
#define ISA_FORMS_H

#include "isa/constants.h"
#include "isa/immediates.h"
#include "isa/opcodes.h"

typedef enum {
    /* Operands: commas go between them. */
    SLOT_OPERAND, /* a register or a constant */
    SLOT_VCC,     /* "vcc", which the encoding implies */
    SLOT_OFF,
    SLOT_LITERAL, /* always a literal: the K of v_fmaak_f32 */
    SLOT_IMM32,
    SLOT_SIMM16,
    SLOT_UIMM16,
    SLOT_COUNT,
    SLOT_END_CODE,
    SLOT_TARGET,
    SLOT_COUNTERS,
    SLOT_HWREG,
    SLOT_MESSAGE,
    SLOT_GPR_IDX,
    SLOT_PROBE,
    SLOT_SCALAR_OFFSET,
    SLOT_SPLIT_FORMAT, /* "dfmt:1, nfmt:2" before soffset: read, but never printed */
    SLOT_ATTRIBUTE,
    SLOT_INTERP_SLOT,
    SLOT_EXP_TARGET,
    SLOT_EXP_SOURCE,

    /* Modifiers: blanks go between them. */
    SLOT_KEYWORD, /* a word that picks the form, such as offen; its bit is among the fixed ones */
    SLOT_FLAG,
    SLOT_NUMBER,
    SLOT_OFFSET,
    SLOT_MASK, /* a number that is printed in hex */
    SLOT_BITS, /* [1,0,1] */
    SLOT_SELECT,
    SLOT_SWITCH, /* name:0 or name:1 */
    SLOT_CACHE_POLICY,
    SLOT_OMOD,
    SLOT_DPP_CONTROL,
    SLOT_TRUTH_TABLE,
    SLOT_SWIZZLE,
    SLOT_FORMAT,
} slot_kind;

/* What a SLOT_OPERAND takes. */
enum {
    TAKES_SGPR = 1 << 0, /* also ttmp, vcc, flat_scratch and xnack_mask */
    TAKES_M0 = 1 << 1,
    TAKES_EXEC = 1 << 2,
    TAKES_STATUS = 1 << 3, /* the src_ registers, such as src_scc */
    TAKES_VGPR = 1 << 4,
    TAKES_AGPR = 1 << 5,
    TAKES_LDS_DIRECT = 1 << 6,
    TAKES_INLINE = 1 << 7,
    TAKES_LITERAL = 1 << 8, /* picks this form; the literal is refused later if the encoding has no room */
    TAKES_SYMBOL = 1 << 9,
};

/* How a field holds an operand's code. */
typedef enum {
    CODING_CODE,      /* as it is, but for the AGPR bit */
    CODING_INDEX,     /* the index of a VGPR or AGPR */
    CODING_PAIR,      /* the SGPR's number, halved */
    CODING_QUAD,      /* a quarter of it */
    CODING_SDWA,      /* a VGPR's index or, with the top bit, a scalar code */
    CODING_SDWA_MASK, /* vcc or, with the top bit, a scalar code */
} operand_coding;

typedef enum {
    WITH_NEG = 1,  /* -v0, -|1|, neg(1); but -1 and -1.0 are plain values */
    WITH_ABS = 2,  /* |v0|, abs(v0) */
    WITH_SEXT = 4, /* sext(v0) */
    WITH_LIT = 8,  /* lit(1.0) */
    WITH_LIT64 = 16,
    WITH_TWO_MINUSES = 32, /* --1: a value, but where neg is allowed it is ambiguous */
    WITH_HALF = 64,        /* v1.l, v1.h: no slot takes one */
} operand_modifier;

enum { READS = 1, WRITES = 2 };

enum {
    SLOT_IS_OPTIONAL = 1 << 0,
    SLOT_IS_ALWAYS_PRINTED = 1 << 1,
    SLOT_SHARES_FILE = 1 << 2,    /* one bit makes all such operands AGPRs */
    SLOT_IMPLIES_AGPR = 1 << 3,   /* no bit says so */
    SLOT_ENDS_IN_RESULT = 1 << 4, /* the last element of this op_sel is the result's */
    SLOT_MAY_BE_ODD = 1 << 5,     /* a tuple that need not be aligned */
};

enum { MAX_SLOTS = 13, MAX_SOURCES = 3, OP_SEL_RESULT_BIT = 3, SLOT_NAME_SIZE = 12 };

typedef struct {
    uint8_t kind;  /* a slot_kind */
    uint8_t field; /* its role */
    field_bits bits;
    uint8_t flags;
    uint8_t count;   /* registers; the elements of a SLOT_BITS */
    uint16_t takes;  /* TAKES_ bits; the bits of a SLOT_BITS or a cache policy that are kept */
    uint16_t widths; /* if not 0: bit n allows n registers, and other fields decide */
    uint8_t type;    /* a value_type */
    uint8_t
        checked_type;  /* the one by which llvm-mc decides if a constant is inline; almost always the same */
    uint8_t coding;    /* an operand_coding */
    uint8_t mode;      /* READS and WRITES */
    uint8_t modifiers; /* the operand_modifier bits that it takes */
    uint8_t folded;    /* those that it takes on a constant, by changing the value */
    uint8_t initial;   /* a modifier's value when it is left out */
    uint8_t name_size;
    char name[SLOT_NAME_SIZE - 1]; /* of a modifier */
} isa_slot;

/* What a suffix asks for. _e32 also takes every instruction that is not a VALU's. */
typedef enum {
    VARIANT_E32,
    VARIANT_E64,
    VARIANT_SDWA,
    VARIANT_DPP,
    VARIANT_E64_DPP,
    VARIANT_ANY
} form_variant;

/* A form's flags: its opcode_trait bits, and these above them. */
enum {
    READS_SCC = 1 << 16,
    WRITES_SCC = 1 << 17,
    READS_VCC = 1 << 18,
    READS_EXEC = 1 << 19,
    WRITES_EXEC = 1 << 20,
    READS_M0 = 1 << 21,
    WRITES_M0 = 1 << 22,
    READS_FLAT_SCRATCH = 1 << 23,
    PRINTS_SUFFIX = 1 << 24,
    IS_SHORTHAND = 1 << 25, /* the form before this one, with its vcc left out */
    MOVES_LDS = 1 << 26,
    REVERSED = 1 << 27, /* swaps its sources, as v_subrev_f32 does */
    GATHERS = 1 << 28,
};

struct isa_form {
    uint64_t bits[2]; /* the fixed ones, and each modifier's initial value */
    uint64_t mask[2]; /* those that the decoder compares */
    uint64_t ignored; /* those of the first 64 that it resets */
    uint32_t flags;
    uint16_t op;
    uint16_t first_slot;
    uint8_t slot_count;
    uint8_t required_slots; /* all after these are optional */
    uint8_t encoding, variant, unit;
    uint8_t size;               /* without a literal that a source may add */
    uint8_t returned_registers; /* of an atomic that returns in place of its data */
};

extern const isa_slot isa_slots[];

static inline const isa_slot *form_slots(const isa_form *form)
{
    return &isa_slots[form->first_slot];
}

/* NULL if the form has no register operand or modifier with this role. */
const isa_slot *form_slot(const isa_form *form, field role);

/* True if an operand is a register pair. */
bool form_is_wide(const isa_form *form);

typedef struct {
    const isa_form *begin, *end;
} form_range;

/* In the order in which the assembler tries them: the shortest encoding first. */
form_range opcode_forms(processor cpu, opcode op);
str opcode_text(opcode op);
/* "_e32" and the like. */
str variant_suffix(form_variant which);

/* Returns VARIANT_ANY if there is none. */
form_variant mnemonic_strip_suffix(str *mnemonic);

/* Finds a mnemonic of any processor, preferring its meaning on `cpu`, and tells what its suffix asks for. */
bool mnemonic_find(processor cpu, str mnemonic, opcode *op, form_variant *wanted);
/* True if only other AMD GPUs have it. */
bool mnemonic_is_foreign(str mnemonic);

/* The forms that may start with this word, as indices for form_at. NO_FORM ends the list. */
const uint16_t *decode_candidates(processor cpu, uint32_t first_word);
enum { NO_FORM = UINT16_MAX };

static inline bool slot_is_modifier(const isa_slot *place)
{
    return place->kind >= SLOT_KEYWORD;
}

static inline str slot_name(const isa_slot *place)
{
    return (str){ place->name, place->name_size };
}

/* Up to LLVM 21 a scale could be an SGPR or an inline constant, so code objects hold them. The decoder takes
 * them. */
static inline bool slot_is_scale(const isa_slot *place)
{
    return place->field == F_SCALE_A || place->field == F_SCALE_B;
}

/* The names of a SLOT_SELECT's values. */
static inline name_set slot_names(const isa_slot *place)
{
    return place->field == F_DST_UNUSED ? NAMES_UNUSED : NAMES_SELECT;
}

/* A source's bit in F_NEG, F_ABS and F_SEXT. */
static inline unsigned slot_source_index(const isa_slot *place)
{
    return place->field - F_SRC0;
}

/* Tells apart the operands that can be the literal. */
static inline unsigned slot_literal_bit(const isa_slot *place)
{
    return 1U << (place->kind == SLOT_LITERAL ? MAX_SOURCES : slot_source_index(place));
}

/* The bit of a SLOT_BITS that holds an element of its list. */
static inline unsigned slot_element_bit(const isa_slot *place, unsigned element)
{
    return (place->flags & SLOT_ENDS_IN_RESULT) && element + 1 == place->count ? OP_SEL_RESULT_BIT : element;
}

/* The REG_ number or CODE_ in an operand's field. */
static inline unsigned slot_decode(const isa_slot *place, const uint64_t bits[2])
{
    unsigned value = field_get(bits, place->bits);
    unsigned low = value & (unsigned)low_bits(place->bits.width);
    bool has_top_bit = value != low || (place->flags & SLOT_IMPLIES_AGPR);
    switch ((operand_coding)place->coding) {
    case CODING_CODE:
        return low + (has_top_bit && reg_is_vector(low) ? VGPR_COUNT : 0);
    case CODING_INDEX:
        return low + (has_top_bit ? REG_AGPR0 : REG_VGPR0);
    case CODING_PAIR:
        return low * 2;
    case CODING_QUAD:
        return low * 4;
    case CODING_SDWA:
        return has_top_bit ? low : low + REG_VGPR0;
    case CODING_SDWA_MASK:
        break;
    }
    return has_top_bit ? low : REG_VCC;
}

/* The field must still be clear. */
static inline void slot_encode(const isa_slot *place, uint64_t bits[2], unsigned code)
{
    bool has_top_bit = reg_is_agpr(code);
    if (has_top_bit) {
        code -= VGPR_COUNT;
    } else if (place->coding == CODING_PAIR || place->coding == CODING_QUAD) {
        code /= place->coding == CODING_PAIR ? 2 : 4;
    } else if (place->coding == CODING_SDWA) {
        has_top_bit = !reg_is_vector(code);
    } else if (place->coding == CODING_SDWA_MASK) {
        has_top_bit = code != REG_VCC;
        code = has_top_bit ? code : 0;
    }
    field_or(bits, place->bits,
             (code & low_bits(place->bits.width)) | (unsigned)has_top_bit << place->bits.width);
}

/* The TAKES_ bit that lets a register stand where `count` registers are wanted; 0 if none does. */
static inline unsigned register_class(unsigned reg, unsigned count)
{
    if (reg_is_vector(reg))
        return reg_is_agpr(reg) ? TAKES_AGPR : TAKES_VGPR;
    if (reg < REG_M0)
        return TAKES_SGPR;
    if (reg == REG_M0 || reg == REG_EXEC || reg == REG_EXEC + 1)
        return reg == REG_M0 ? TAKES_M0 : TAKES_EXEC;
    if (reg >= REG_SHARED_BASE && reg < REG_POPS_EXITING_WAVE_ID)
        return TAKES_STATUS;
    /* llvm-mc counts these as 32-bit scalar registers too. */
    if (reg == REG_POPS_EXITING_WAVE_ID || (reg >= REG_VCCZ && reg <= REG_SCC))
        return TAKES_STATUS | (count == 1 ? TAKES_SGPR : 0);
    return reg == REG_LDS_DIRECT ? TAKES_LDS_DIRECT : 0;
}

/* What the first register of a tuple must be a multiple of. */
static inline unsigned register_alignment(processor cpu, register_range range)
{
    if (reg_is_vector(range.first))
        return range.count > 1 && processors[cpu].unified_registers ? 2 : 1;
    return range.count > 2 ? 4 : range.count > 1 ? 2 : 1;
}

#endif
