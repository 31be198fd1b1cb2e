/* The vocabulary of the rows in opcodes/. */
#ifndef ISA_GENERATE_ROWS_H
#define ISA_GENERATE_ROWS_H

#include "isa/forms.h"

/* What a result or a source is. The family decides which register files and constants it takes. */
typedef struct {
    uint8_t kind;      /* a slot_kind */
    uint8_t registers; /* 0 for NONE and for immediates */
    uint8_t type;
    uint8_t modifiers; /* in the encodings that have room for them */
    uint16_t takes;    /* where the family does not decide */
    uint16_t widths;
    bool is_given, is_register_only;
} profile;

enum {
    FLOAT_MODIFIERS = WITH_NEG | WITH_ABS,
    SCALAR_REGISTERS = TAKES_SGPR | TAKES_M0 | TAKES_EXEC,
    SCALAR_VALUES = SCALAR_REGISTERS | TAKES_STATUS | TAKES_INLINE,
};

// clang-format off
#define PROFILE(...)       { .is_given = true, __VA_ARGS__ }
#define INTEGER(count, of) PROFILE(.registers = (count), .type = (of), .modifiers = WITH_SEXT)
#define FLOAT(count, of)   PROFILE(.registers = (count), .type = (of), .modifiers = FLOAT_MODIFIERS)
#define REGISTERS(count)   PROFILE(.registers = (count), .is_register_only = true)
#define IN(...)            { __VA_ARGS__ }

#define NONE         { .is_given = false }
#define B16          INTEGER(1, TYPE_B16)
#define B32          INTEGER(1, TYPE_B32)
#define B64          INTEGER(2, TYPE_B64)
#define PK_B16       INTEGER(1, TYPE_B32)
#define PK_B32       INTEGER(2, TYPE_B32)
#define EXPONENT_F16 INTEGER(1, TYPE_F16)
#define F16          FLOAT(1, TYPE_F16)
#define BF16         FLOAT(1, TYPE_BF16)
#define F32          FLOAT(1, TYPE_B32)
#define F64          FLOAT(2, TYPE_F64)
#define PK_F16       FLOAT(1, TYPE_PK_F16)
#define PK_BF16      FLOAT(1, TYPE_PK_BF16)
#define PK_F32       FLOAT(2, TYPE_B32)

/* So many registers, and never a constant. */
#define X1           REGISTERS(1)
#define X2           REGISTERS(2)
#define X3           REGISTERS(3)
#define X4           REGISTERS(4)
#define X6           REGISTERS(6)
#define X8           REGISTERS(8)
#define X16          REGISTERS(16)
#define X32          REGISTERS(32)
#define X2_F32       PROFILE(.registers = 2, .takes = TAKES_VGPR | TAKES_STATUS, .modifiers = FLOAT_MODIFIERS)

#define AGPR         PROFILE(.registers = 1, .takes = TAKES_AGPR)
#define SGPR         PROFILE(.registers = 1, .takes = TAKES_SGPR | TAKES_EXEC)
#define MASK         PROFILE(.registers = 2, .takes = SCALAR_REGISTERS | TAKES_STATUS)
#define LANES        PROFILE(.registers = 1, .takes = TAKES_VGPR | TAKES_LDS_DIRECT)
#define SCALAR_B32   PROFILE(.registers = 1, .takes = SCALAR_VALUES)
#define INLINE_B64   PROFILE(.registers = 2, .takes = SCALAR_VALUES, .type = TYPE_B64)

/* An image's coordinates. Eight registers also do for five to seven. */
#define ADDRESS(least, most) \
    PROFILE(.registers = (least), .widths = ((2 << (most)) - (1 << (least))) | ((most) > 4) << 8)

#define K_F16        PROFILE(.kind = SLOT_LITERAL, .type = TYPE_F16)
#define K_F32        PROFILE(.kind = SLOT_LITERAL, .type = TYPE_B32)
#define IMM32        PROFILE(.kind = SLOT_IMM32)
#define SIMM16       PROFILE(.kind = SLOT_SIMM16)
#define UIMM16       PROFILE(.kind = SLOT_UIMM16)
#define COUNT        PROFILE(.kind = SLOT_COUNT)
#define END_CODE     PROFILE(.kind = SLOT_END_CODE)
#define TARGET       PROFILE(.kind = SLOT_TARGET)
#define COUNTERS     PROFILE(.kind = SLOT_COUNTERS)
#define HWREG        PROFILE(.kind = SLOT_HWREG)
#define MESSAGE      PROFILE(.kind = SLOT_MESSAGE)
#define GPR_IDX      PROFILE(.kind = SLOT_GPR_IDX)
#define PROBE        PROFILE(.kind = SLOT_PROBE)
#define INTERP_SLOT  PROFILE(.kind = SLOT_INTERP_SLOT)

/* The flags column holds the opcode_trait bits of opcodes.h, the form flags of forms.h, and these. */
#define RECIPE_FLAG(n)  (UINT64_C(1) << (32 + (n)))
#define ACCUMULATES     RECIPE_FLAG(0)  /* reads its result */
#define SWAPS           RECIPE_FLAG(1)  /* reads and writes both operands */
#define MASK_IN         RECIPE_FLAG(2)  /* a carry-in or a selection */
#define MASK_OUT        RECIPE_FLAG(3)  /* a carry-out */
#define CLAMP           RECIPE_FLAG(4)
#define OMOD            RECIPE_FLAG(5)
#define OP_SEL          RECIPE_FLAG(6)
#define BYTE_SEL        RECIPE_FLAG(7)  /* op_sel has four elements with two sources: the last two pick a byte */
#define NO_OP_SEL       RECIPE_FLAG(8)
#define TRUTH_TABLE     RECIPE_FLAG(9)
#define NO_DPP_SDWA     RECIPE_FLAG(10)
#define SOURCE_SEL_ONLY RECIPE_FLAG(11) /* its SDWA form has no dst_sel */
#define TWO_OFFSETS     RECIPE_FLAG(12)
#define SWIZZLES        RECIPE_FLAG(13)
#define NO_GDS          RECIPE_FLAG(14)
#define GDS_ONLY        RECIPE_FLAG(15)
#define NO_OPERANDS     RECIPE_FLAG(16)
#define LDS_FORM        RECIPE_FLAG(17) /* can load into LDS, with the keyword lds */
#define WIDE_LDS_FORM   RECIPE_FLAG(18) /* can do so from gfx950 on */
#define LATE_RETURN     RECIPE_FLAG(19) /* an atomic that returns a value only from gfx90a on */
#define CACHE_SCOPE     RECIPE_FLAG(20) /* takes sc0 and sc1 from gfx942 on */
#define SAMPLES         RECIPE_FLAG(21)
#define D16             RECIPE_FLAG(22)
#define FLOAT_ATOMIC    RECIPE_FLAG(23) /* has no scc bit on gfx90a */
#define UNALIGNED       RECIPE_FLAG(24) /* its result may start on an odd register */
#define CHECKED_AS_F32  RECIPE_FLAG(25) /* llvm-mc takes any 32-bit constant for its 16-bit source */
#define ATOMIC          (LOADS | STORES)
// clang-format on

typedef struct row row;

/* A family is the recipe that makes a row's forms for one processor. */
typedef void family(const row *from, processor cpu);

struct row {
    const char *name;
    opcode op;
    family *make_forms;
    uint16_t code;
    processor_set processors;
    profile result, sources[4];
    uint64_t flags;
};

family family_SOP1, family_SOP2, family_SOPC, family_SOPK, family_SOPP, family_SMEM, family_SMEM_BUFFER,
    family_SMEM_PLAIN;
family family_VOP1, family_VOP1_PLAIN, family_VOP2, family_VOP2_LITERAL, family_VOPC, family_VOP3,
    family_VOP3_LANE;
family family_VOP3P, family_VOP3P_MIX, family_VOP3P_MOVE, family_VOP3P_SCALE, family_MAI;
family family_DS, family_DS_NO_ADDRESS, family_FLAT, family_GLOBAL, family_SCRATCH;
family family_MUBUF, family_MUBUF_CACHE, family_MTBUF, family_MIMG, family_VINTRP, family_VOP3_INTERP,
    family_EXP;

extern const row rows[];
extern const size_t row_count;

static inline unsigned source_count(const row *from)
{
    unsigned count = 0;
    while (count < COUNT_OF(from->sources) && from->sources[count].is_given)
        count++;
    return count;
}

static inline bool is_atomic(const row *from)
{
    return (from->flags & ATOMIC) == ATOMIC;
}

#endif
