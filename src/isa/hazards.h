/* The wait states that software must put between two instructions. hazards.c has the rows.
 *
 * A row asks for its wait strictly between the two, on every path. `s_nop N` counts as N + 1, and any other
 * instruction as 1. Where several rows apply, the longest wait holds. */
#ifndef ISA_HAZARDS_H
#define ISA_HAZARDS_H

#include "isa/matrix_rules.h"

/* What an instruction is. It can be several of these. */
typedef enum {
    KIND_SALU,
    KIND_VALU, /* not a matrix instruction */
    KIND_XDL,
    KIND_SGEMM,
    KIND_DGEMM,
    KIND_VMEM, /* flat too */
    KIND_DS,
    KIND_DOT,
    KIND_TRANSCENDENTAL,
    KIND_DPP,
    KIND_ACCVGPR_READ,
    KIND_ACCVGPR_WRITE,
    KIND_READLANE, /* v_readfirstlane apart */
    KIND_READFIRSTLANE,
    KIND_WRITELANE,
    KIND_PERMLANE,
    KIND_DIV_FMAS,
    KIND_FMA_F64,
    KIND_IMPLIES_VCC,    /* a 32-bit VALU encoding, in which no field names vcc */
    KIND_SHIFTED_RESULT, /* dst_sel or op_sel moves the result up in its register */
    KIND_PARTIAL_RESULT, /* the other results that LLVM takes for parts of a register */
    KIND_PACKS_FP8,
    KIND_PACKS_FP8_HIGH,
    KIND_WIDE_STORE,        /* of more than 64 bits */
    KIND_WIDE_STORE_OFFSET, /* the same to a buffer, with an SGPR as soffset */
    KIND_NEEDS_M0,          /* s_sendmsg, s_movrel, ds_*_addtid, and the LDS transfers that the guides list */
    KIND_BUFFER_LOAD_LDS,
    KIND_GDS,
    KIND_TTRACE, /* s_ttracedata; also what else reads m0 on gfx908 alone: v_interp and lds_direct */
    KIND_SETREG,
    KIND_GETREG,
    KIND_GETS_MODE,
    KIND_SETS_TRAPSTS,
    KIND_SETS_MODE_VSKIP,
    KIND_SETVSKIP,
    KIND_RFE,
    KIND_COUNT
} inst_kind;

typedef uint64_t kind_set;
#define KIND(name)   (UINT64_C(1) << KIND_##name)
#define KINDS_MATRIX (KIND(XDL) | KIND(SGEMM) | KIND(DGEMM))
#define KINDS_MEMORY (KIND(VMEM) | KIND(DS))

/* What an instruction does with a range of registers. */
typedef enum {
    USE_WRITE_VGPR,
    USE_WRITE_AGPR,
    USE_WRITE_SGPR,
    USE_WRITE_VCC,
    USE_WRITE_EXEC,
    USE_WRITE_M0,
    USE_READ_VECTOR,      /* in no way named below: matrix A, B, index and scales, an address */
    USE_READ_ACCUMULATOR, /* of a matrix or dot instruction */
    USE_READ_PERMUTED,    /* the first source of a DPP instruction */
    USE_READ_DATA,        /* of a store or an atomic */
    USE_READ_SCALAR,      /* in no way named below */
    USE_READ_LANE,
    USE_READ_CARRY,     /* a carry-in, the mask of v_cndmask, the vcc of v_div_fmas */
    USE_READ_ZERO_FLAG, /* vcc or exec, through vccz or execz */
    USE_NONE,           /* in a row: the registers do not matter */
    USE_COUNT
} register_use;

typedef uint16_t use_set;
#define USE(name)         (1U << USE_##name)
#define USES_WRITE_VECTOR (USE(WRITE_VGPR) | USE(WRITE_AGPR))
#define USES_READ_VECTOR  (USE(READ_VECTOR) | USE(READ_PERMUTED) | USE(READ_ACCUMULATOR) | USE(READ_DATA))

static inline bool use_is_write(register_use use)
{
    return use < USE_READ_VECTOR;
}

/* One of a row's two instructions: it is any of `kinds` and none of `except`. */
typedef struct {
    kind_set kinds;
    use_set uses;
    kind_set except;
} hazard_side;

/* What must hold besides the overlap of the registers. */
typedef enum {
    WHEN_ALWAYS,
    WHEN_SAME_RANGE,
    WHEN_OTHER_RANGE,
    WHEN_SAME_OPCODE,
    WHEN_OTHER_OPCODE,
    WHEN_SAME_RANGE_OTHER_OPCODE,
    WHEN_SAME_HWREG,
    WHEN_DGEMM_BETWEEN,
    WHEN_ACCVGPR_BETWEEN,
} hazard_condition;

/* Who asks for a wait. The last three are pedantic. */
typedef enum {
    BY_BOTH,
    BY_LLVM_ON_GFX908,
    BY_GUIDE_NEVER_COMPILED, /* LLVM emits no such code */
    BY_HARDWARE_REPORT,
    BY_LLVM_ALONE,
    BY_GUIDE_ALONE,
    BY_CAUTION,
    EVIDENCE_COUNT
} hazard_evidence;

typedef enum {
#define HAZARD(name, ...) HAZARD_##name,
#include "isa/hazard_names.def"
#undef HAZARD
    HAZARD_COUNT
} hazard;

enum { PASS_COLUMNS = 4, LONGEST_WAIT = 20, LONGEST_NOP = 16 };

typedef struct {
    hazard rule;
    hazard_evidence evidence;
    const char *first_text, *second_text; /* for manuals */
    hazard_side first, second;
    hazard_condition when;
    /* After a first instruction of 2, 4, 8 or 16 passes. One that is no matrix instruction takes column 0. */
    uint8_t wait[PROCESSOR_COUNT][PASS_COLUMNS];
} hazard_row;

extern const hazard_row hazard_rows[];
extern const size_t hazard_row_count;

static inline bool hazard_is_pedantic(const hazard_row *row)
{
    return row->evidence >= BY_LLVM_ALONE;
}

static inline unsigned hazard_pass_column(unsigned passes)
{
    return passes ? (unsigned)__builtin_ctz(passes) - 1 : 0;
}

static inline kind_set kind_of_matrix_class(matrix_class class)
{
    return class == MATRIX_XDL ? KIND(XDL) : class == MATRIX_SGEMM ? KIND(SGEMM) : KIND(DGEMM);
}

typedef struct {
    const char *consumer; /* "VALU reads D" */
    hazard rule;
    unsigned wait;
    bool is_pedantic;
} hazard_wait;

enum { MAX_HAZARD_WAITS = 24 };

/* The waits that a matrix instruction needs before each kind of consumer; returns how many there are. A
 * consumer that is not listed needs none. */
size_t hazard_waits_after(processor cpu, matrix_class class, unsigned passes,
                          hazard_wait out[MAX_HAZARD_WAITS]);

/* "hazard-mfma-read" */
const char *hazard_id(hazard rule);

#endif
