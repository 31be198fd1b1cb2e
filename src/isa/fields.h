/* The fields of an instruction word. A name means the same in every encoding that has it. */
#ifndef ISA_FIELDS_H
#define ISA_FIELDS_H

#include "isa/target.h"

typedef enum {
    ENC_SOP1,
    ENC_SOP2,
    ENC_SOPC,
    ENC_SOPK,
    ENC_SOPP,
    ENC_SMEM,
    ENC_VOP1,
    ENC_VOP2,
    ENC_VOPC,
    ENC_VOP1_DPP,
    ENC_VOP2_DPP,
    ENC_VOP1_SDWA,
    ENC_VOP2_SDWA,
    ENC_VOPC_SDWA,
    ENC_VOP3,
    ENC_VOP3B,
    ENC_VOP3P,
    ENC_MAI,
    ENC_MAI_SCALED, /* the second is a v_mfma_ld_scale_b32 word and an MFMA word */
    ENC_VINTRP,
    ENC_DS,
    ENC_FLAT,
    ENC_GLOBAL,
    ENC_SCRATCH,
    ENC_MUBUF,
    ENC_MTBUF,
    ENC_MIMG,
    ENC_EXP,
    ENCODING_COUNT
} encoding;

typedef enum {
    F_NONE, /* as the role of a register: it is implicit */

    /* Fields that name a register or a constant. */
    F_DST,  /* the result: matrix D, what a load or a returning atomic writes, the SDST of SOPK */
    F_SDST, /* a VALU's scalar result: compare mask or carry-out, also when it is an implied vcc */
    F_SRC0, /* matrix A */
    F_SRC1, /* matrix B; the lane of v_readlane and v_writelane */
    F_SRC2, /* matrix C or the sparse index; a carry-in or v_cndmask's mask, also when it is an implied vcc */
    F_SRC3,
    F_SCALE_A,
    F_SCALE_B,
    F_ADDR,  /* the VGPR address */
    F_DATA,  /* what a store or an atomic sends */
    F_DATA1, /* DS only */
    F_BASE,  /* the SGPR base address, or the buffer or image resource */
    F_SAMPLER,
    F_SOFFSET,

    F_OPCODE,
    F_IMM16, /* SOPK and SOPP */
    F_LITERAL,
    F_OFFSET,
    F_OFFSET0,
    F_OFFSET1,
    F_HAS_OFFSET,
    F_HAS_SOFFSET,
    F_HAS_ADDR,
    F_SEGMENT,
    F_GLC,
    F_SLC,
    F_SCC, /* sc0, nt and sc1 from gfx942 on */
    F_LDS,
    F_GDS,
    F_OFFEN,
    F_IDXEN,
    F_TFE,
    F_FORMAT,
    F_DMASK,
    F_UNORM,
    F_A16,
    F_LWE,
    F_DA,
    F_D16,
    F_NEG,
    F_ABS,
    F_SEXT,
    F_NEG_HI,
    F_OP_SEL,
    F_OP_SEL_HI, /* one bit a source; op_sel's bit 3 is the result's */
    F_CLAMP,
    F_OMOD,
    F_CBSZ,
    F_ABID,
    F_BLGP,
    F_DPP_CTRL,
    F_ROW_MASK,
    F_BANK_MASK,
    F_BOUND_CTRL,
    F_DST_SEL,
    F_DST_UNUSED,
    F_SRC0_SEL,
    F_SRC1_SEL,
    F_ATTR,
    F_ATTR_CHANNEL,
    F_HIGH,
    F_EXP_TARGET,
    F_EXP_ENABLE,
    F_COMPR,
    F_DONE,
    F_VM,
    FIELD_COUNT
} field;

/* The value of F_DST_SEL and F_SRCn_SEL that takes the whole register. */
enum { SDWA_DWORD = 6 };

/* A field has `width` bits from `lsb`, and may go on with `high_width` bits from `high_lsb`. */
typedef struct {
    uint8_t lsb, width, high_lsb, high_width;
} field_bits;

/* Made from layouts.def at build time. */
extern const field_bits field_layouts[PROCESSOR_COUNT][ENCODING_COUNT][FIELD_COUNT];

/* Both widths are 0 if the encoding has no such field. */
static inline field_bits field_layout(processor cpu, encoding kind, field which)
{
    return field_layouts[cpu][kind][which];
}

static inline uint32_t field_max(field_bits at)
{
    return (uint32_t)low_bits(at.width + at.high_width);
}

/* No part of a field crosses from the first 64 bits into the second. */
static inline uint32_t field_get(const uint64_t bits[2], field_bits at)
{
    uint64_t low = bits[at.lsb / 64] >> at.lsb % 64 & low_bits(at.width);
    if (!at.high_width)
        return (uint32_t)low;
    uint64_t high = bits[at.high_lsb / 64] >> at.high_lsb % 64 & low_bits(at.high_width);
    return (uint32_t)(low | high << at.width);
}

/* Sets those bits of the field that are set in `value`. What does not fit is dropped. */
static inline void field_or(uint64_t bits[2], field_bits at, uint64_t value)
{
    bits[at.lsb / 64] |= (value & low_bits(at.width)) << at.lsb % 64;
    if (value >> at.width)
        bits[at.high_lsb / 64] |= (value >> at.width & low_bits(at.high_width)) << at.high_lsb % 64;
}

static inline void field_put(uint64_t bits[2], field_bits at, uint64_t value)
{
    bits[at.lsb / 64] &= ~(low_bits(at.width) << at.lsb % 64);
    if (at.high_width)
        bits[at.high_lsb / 64] &= ~(low_bits(at.high_width) << at.high_lsb % 64);
    field_or(bits, at, value);
}

/* In lower case, as the ISA guides name it. */
const char *field_name(field which);
const char *encoding_name(encoding kind);

#endif
