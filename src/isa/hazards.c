/* Sources: the wait-state tables of AMD's ISA guides for CDNA 1 to 4, and what llc 22 inserts. Where the two
 * differ, the lower number is a row BY_BOTH and the higher one a pedantic row. */
#include "isa/hazards.h"

// clang-format off
#define VALU          KIND(VALU)
#define MATRIX        KINDS_MATRIX
#define MEMORY        KINDS_MEMORY
#define ANY_VALU      (VALU | MATRIX)
#define S_OR_DGEMM    (KIND(SGEMM) | KIND(DGEMM))
#define LANE_ACCESS   (KIND(READLANE) | KIND(READFIRSTLANE) | KIND(WRITELANE))
#define WRITE         USES_WRITE_VECTOR
#define READ          USES_READ_VECTOR
#define WRITE_SCALAR  (USE(WRITE_SGPR) | USE(WRITE_VCC) | USE(WRITE_EXEC) | USE(WRITE_M0))
#define READ_AB       USE(READ_VECTOR)
#define READ_C        USE(READ_ACCUMULATOR)
#define ANYTHING      USE(NONE)

/* Waits that do not depend on passes, for gfx908, gfx90a, gfx942 and gfx950. */
#define WAIT(a, b, c, d) { { a }, { b }, { c }, { d } }

#define XDL_RESULT      { [GFX90A] = { 5, 0, 11, 19 }, [GFX942] = { 5, 7, 11, 19 }, [GFX950] = { 5, 8, 12, 20 } }
#define SGEMM_RESULT    { [GFX942] = { 4, 0, 10, 18 }, [GFX950] = { 4, 0, 10, 18 } }
#define DGEMM_RESULT    { [GFX90A] = { 0, 6, 11 }, [GFX942] = { 0, 6, 11 }, [GFX950] = { 0, 6, 0, 19 } }
#define DGEMM_OVERWRITE { [GFX90A] = { 0, 6, 11 }, [GFX942] = { 0, 6, 11 }, [GFX950] = { 0, 6, 0, 11 } }
#define XDL_C_IN_USE    { [GFX90A] = { 1, 0, 7, 15 }, [GFX942] = { 1, 3, 7, 15 }, [GFX950] = { 1, 3, 7, 15 } }
#define XDL_OVERLAP     [GFX942] = { 3, 5, 9, 17 }, [GFX950] = { 4, 6, 10, 18 }

const hazard_row hazard_rows[] = {
    /* After a matrix instruction on gfx908, where C and D are AGPRs that no memory instruction can reach. */
    { HAZARD_MFMA_READ, BY_BOTH, "MFMA", "v_accvgpr_read reads D",
      { KIND(XDL), WRITE }, { KIND(ACCVGPR_READ), READ }, WHEN_ALWAYS, { [GFX908] = { 4, 0, 10, 18 } } },
    { HAZARD_MFMA_READ, BY_BOTH, "MFMA", "MFMA reads D as A or B",
      { KIND(XDL), WRITE }, { MATRIX, READ_AB }, WHEN_ALWAYS, { [GFX908] = { 4, 0, 4, 4 } } },
    { HAZARD_MFMA_WRITE, BY_BOTH, "MFMA", "v_accvgpr_write writes D",
      { KIND(XDL), WRITE }, { KIND(ACCVGPR_WRITE), WRITE }, WHEN_ALWAYS, { [GFX908] = { 1, 0, 7, 15 } } },
    { HAZARD_MFMA_C_OVERWRITE, BY_BOTH, "MFMA", "v_accvgpr_write writes C",
      { KIND(XDL), READ_C }, { KIND(ACCVGPR_WRITE), WRITE }, WHEN_ALWAYS, { [GFX908] = { 0, 0, 5, 13 } } },

    /* After XDL. */
    { HAZARD_MFMA_READ, BY_BOTH, "XDL", "VALU or memory reads D",
      { KIND(XDL), WRITE }, { VALU | MEMORY, READ }, WHEN_ALWAYS, XDL_RESULT },
    { HAZARD_MFMA_READ, BY_BOTH, "XDL", "MFMA reads D as A, B, index or scale",
      { KIND(XDL), WRITE }, { MATRIX, READ_AB }, WHEN_ALWAYS, XDL_RESULT },
    { HAZARD_MFMA_WRITE, BY_BOTH, "XDL", "VALU writes D",
      { KIND(XDL), WRITE }, { VALU, WRITE }, WHEN_ALWAYS, XDL_RESULT },
    { HAZARD_MFMA_WRITE, BY_LLVM_ALONE, "XDL", "a load writes D",
      { KIND(XDL), WRITE }, { MEMORY, WRITE }, WHEN_ALWAYS, XDL_RESULT },
    { HAZARD_MFMA_ACCUMULATE, BY_BOTH, "XDL", "MFMA takes exactly D as C",
      { KIND(XDL), WRITE }, { MATRIX, READ_C }, WHEN_SAME_RANGE, { [GFX942] = { 2 }, [GFX950] = { 2 } } },
    { HAZARD_MFMA_ACCUMULATE, BY_BOTH, "XDL", "XDL takes a C that overlaps D",
      { KIND(XDL), WRITE }, { KIND(XDL), READ_C }, WHEN_OTHER_RANGE,
      { [GFX908] = { 2, 0, 2, 2 }, [GFX90A] = { 2, 0, 8, 16 }, XDL_OVERLAP } },
    { HAZARD_MFMA_ACCUMULATE, BY_BOTH, "XDL", "SGEMM or DGEMM takes a C that overlaps D",
      { KIND(XDL), WRITE }, { S_OR_DGEMM, READ_C }, WHEN_OTHER_RANGE,
      { [GFX90A] = { 3, 0, 9, 17 }, [GFX942] = { 3, 5, 9, 17 }, [GFX950] = { 3, 6, 10, 18 } } },
    { HAZARD_MFMA_MIXED_CHAIN, BY_CAUTION, "XDL", "another opcode takes exactly D as C",
      { KIND(XDL), WRITE }, { MATRIX, READ_C }, WHEN_SAME_RANGE_OTHER_OPCODE, { XDL_OVERLAP } },
    { HAZARD_MFMA_C_OVERWRITE, BY_BOTH, "XDL", "VALU writes C",
      { KIND(XDL), READ_C }, { VALU, WRITE }, WHEN_ALWAYS, XDL_C_IN_USE },
    { HAZARD_MFMA_C_OVERWRITE, BY_GUIDE_ALONE, "XDL", "VALU writes C",
      { KIND(XDL), READ_C }, { VALU, WRITE }, WHEN_ALWAYS, { [GFX90A] = { 0, 0, 11, 19 } } },
    { HAZARD_MFMA_C_OVERWRITE, BY_LLVM_ALONE, "XDL", "a load writes C",
      { KIND(XDL), READ_C }, { MEMORY, WRITE }, WHEN_ALWAYS, XDL_C_IN_USE },

    /* After SGEMM. */
    { HAZARD_MFMA_READ, BY_BOTH, "SGEMM", "VALU or memory reads D",
      { KIND(SGEMM), WRITE }, { VALU | MEMORY, READ }, WHEN_ALWAYS, SGEMM_RESULT },
    { HAZARD_MFMA_READ, BY_BOTH, "SGEMM", "MFMA reads D as A, B, index or scale",
      { KIND(SGEMM), WRITE }, { MATRIX, READ_AB }, WHEN_ALWAYS, SGEMM_RESULT },
    { HAZARD_MFMA_WRITE, BY_BOTH, "SGEMM", "VALU writes D",
      { KIND(SGEMM), WRITE }, { VALU, WRITE }, WHEN_ALWAYS, SGEMM_RESULT },
    { HAZARD_MFMA_WRITE, BY_LLVM_ALONE, "SGEMM", "a load writes D",
      { KIND(SGEMM), WRITE }, { MEMORY, WRITE }, WHEN_ALWAYS, SGEMM_RESULT },
    { HAZARD_MFMA_ACCUMULATE, BY_BOTH, "SGEMM", "MFMA takes exactly D as C",
      { KIND(SGEMM), WRITE }, { MATRIX, READ_C }, WHEN_SAME_RANGE, { [GFX950] = { 2 } } },
    { HAZARD_MFMA_ACCUMULATE, BY_BOTH, "SGEMM", "SGEMM takes exactly D as C",
      { KIND(SGEMM), WRITE }, { KIND(SGEMM), READ_C }, WHEN_SAME_RANGE, { [GFX942] = { 2 } } },
    { HAZARD_MFMA_ACCUMULATE, BY_LLVM_ALONE, "SGEMM", "XDL takes exactly D as C",
      { KIND(SGEMM), WRITE }, { KIND(XDL), READ_C }, WHEN_SAME_RANGE, { [GFX942] = { 2 } } },
    { HAZARD_MFMA_ACCUMULATE, BY_BOTH, "SGEMM", "SGEMM or DGEMM takes a C that overlaps D",
      { KIND(SGEMM), WRITE }, { S_OR_DGEMM, READ_C }, WHEN_OTHER_RANGE,
      { [GFX942] = { 2, 0, 8, 16 }, [GFX950] = { 2, 0, 8, 16 } } },
    { HAZARD_MFMA_ACCUMULATE, BY_GUIDE_ALONE, "SGEMM", "XDL takes a C that overlaps D",
      { KIND(SGEMM), WRITE }, { KIND(XDL), READ_C }, WHEN_OTHER_RANGE, { [GFX942] = { 2, 0, 8, 16 } } },
    { HAZARD_MFMA_MIXED_CHAIN, BY_CAUTION, "SGEMM", "another SGEMM opcode takes exactly D as C",
      { KIND(SGEMM), WRITE }, { KIND(SGEMM), READ_C }, WHEN_SAME_RANGE_OTHER_OPCODE,
      { [GFX942] = { 0, 0, 8, 16 }, [GFX950] = { 0, 0, 8, 16 } } },

    /* After DGEMM. */
    { HAZARD_MFMA_READ, BY_BOTH, "DGEMM", "VALU reads D",
      { KIND(DGEMM), WRITE }, { VALU, READ }, WHEN_ALWAYS, DGEMM_RESULT },
    { HAZARD_MFMA_READ, BY_BOTH, "DGEMM", "memory reads D",
      { KIND(DGEMM), WRITE }, { MEMORY, READ }, WHEN_ALWAYS,
      { [GFX90A] = { 0, 9, 18 }, [GFX942] = { 0, 9, 18 }, [GFX950] = { 0, 9, 0, 18 } } },
    { HAZARD_MFMA_READ, BY_BOTH, "DGEMM", "MFMA reads D as A, B, index or scale",
      { KIND(DGEMM), WRITE }, { MATRIX, READ_AB }, WHEN_ALWAYS, DGEMM_RESULT },
    { HAZARD_MFMA_WRITE, BY_BOTH, "DGEMM", "VALU writes D",
      { KIND(DGEMM), WRITE }, { VALU, WRITE }, WHEN_ALWAYS, DGEMM_OVERWRITE },
    { HAZARD_MFMA_WRITE, BY_GUIDE_ALONE, "DGEMM", "VALU writes D",
      { KIND(DGEMM), WRITE }, { VALU, WRITE }, WHEN_ALWAYS, { [GFX950] = { 0, 0, 0, 19 } } },
    { HAZARD_MFMA_WRITE, BY_LLVM_ALONE, "DGEMM", "a load writes D",
      { KIND(DGEMM), WRITE }, { MEMORY, WRITE }, WHEN_ALWAYS, DGEMM_OVERWRITE },
    { HAZARD_MFMA_ACCUMULATE, BY_BOTH, "DGEMM", "DGEMM takes exactly D as C",
      { KIND(DGEMM), WRITE }, { KIND(DGEMM), READ_C }, WHEN_SAME_RANGE,
      { [GFX90A] = { 0, 4 }, [GFX942] = { 0, 4 }, [GFX950] = { 0, 4 } } },
    { HAZARD_MFMA_ACCUMULATE, BY_BOTH, "DGEMM", "SGEMM or DGEMM takes a C that overlaps D",
      { KIND(DGEMM), WRITE }, { S_OR_DGEMM, READ_C }, WHEN_OTHER_RANGE,
      { [GFX90A] = { 0, 4, 9 }, [GFX942] = { 0, 4, 9 }, [GFX950] = { 0, 4, 0, 17 } } },
    { HAZARD_DGEMM_FMA, BY_LLVM_ALONE, "DGEMM", "v_fma_f64 or v_fmac_f64, on any registers",
      { KIND(DGEMM), ANYTHING }, { KIND(FMA_F64), ANYTHING }, WHEN_ALWAYS,
      { [GFX90A] = { 0, 2, 2 }, [GFX942] = { 0, 2, 2 }, [GFX950] = { 0, 2, 0, 2 } } },

    /* Before a matrix or v_accvgpr instruction. */
    { HAZARD_VALU_MFMA, BY_BOTH, "VALU writes a VGPR", "MFMA or v_accvgpr_write reads it",
      { VALU, USE(WRITE_VGPR) }, { MATRIX | KIND(ACCVGPR_WRITE), READ }, WHEN_ALWAYS, WAIT(2, 0, 0, 0) },
    { HAZARD_VALU_MFMA, BY_BOTH, "VALU (not v_dot) writes a register", "MFMA reads it",
      { VALU, WRITE, KIND(DOT) }, { MATRIX, READ }, WHEN_ALWAYS, WAIT(0, 2, 2, 2) },
    { HAZARD_EXEC_MFMA, BY_BOTH, "VALU writes exec", "MFMA",
      { VALU, USE(WRITE_EXEC) }, { MATRIX, ANYTHING }, WHEN_ALWAYS, WAIT(4, 4, 4, 4) },
    { HAZARD_EXEC_MFMA, BY_BOTH, "VALU writes exec", "v_accvgpr_write",
      { VALU, USE(WRITE_EXEC) }, { KIND(ACCVGPR_WRITE), ANYTHING }, WHEN_ALWAYS, WAIT(4, 0, 0, 0) },
    { HAZARD_ACCVGPR_WRITE, BY_BOTH, "v_accvgpr_write", "MFMA reads it as C",
      { KIND(ACCVGPR_WRITE), WRITE }, { MATRIX, READ_C }, WHEN_ALWAYS, WAIT(1, 0, 0, 0) },
    { HAZARD_ACCVGPR_WRITE, BY_BOTH, "v_accvgpr_write", "MFMA reads it as A or B, or v_accvgpr_read reads it",
      { KIND(ACCVGPR_WRITE), WRITE }, { MATRIX | KIND(ACCVGPR_READ), READ_AB }, WHEN_ALWAYS, WAIT(3, 0, 0, 0) },
    { HAZARD_ACCVGPR_WRITE, BY_LLVM_ON_GFX908, "v_accvgpr_write", "v_accvgpr_write writes it",
      { KIND(ACCVGPR_WRITE), WRITE }, { KIND(ACCVGPR_WRITE), WRITE }, WHEN_ALWAYS, WAIT(3, 0, 0, 0) },
    { HAZARD_ACCVGPR_MEMORY, BY_LLVM_ON_GFX908, "v_accvgpr_read writes a VGPR", "memory reads it",
      { KIND(ACCVGPR_READ), WRITE }, { MEMORY, READ }, WHEN_ALWAYS, WAIT(2, 0, 0, 0) },
    { HAZARD_ACCVGPR_MEMORY, BY_LLVM_ON_GFX908, "VALU writes a VGPR", "memory reads it, with only a v_accvgpr between",
      { VALU, USE(WRITE_VGPR) }, { MEMORY, READ }, WHEN_ACCVGPR_BETWEEN, WAIT(2, 0, 0, 0) },
    { HAZARD_DGEMM_MEMORY, BY_LLVM_ALONE, "VALU writes a register", "memory reads it, with only a DGEMM between",
      { VALU, WRITE }, { MEMORY, READ }, WHEN_DGEMM_BETWEEN, WAIT(0, 2, 0, 0) },

    /* After a dot product. */
    { HAZARD_DOT, BY_BOTH, "v_dot", "the same opcode reads the result as A or B",
      { KIND(DOT), WRITE }, { KIND(DOT), READ_AB | USE(READ_PERMUTED) }, WHEN_SAME_OPCODE, WAIT(0, 3, 3, 3) },
    { HAZARD_DOT, BY_BOTH, "v_dot", "another VALU or memory reads or writes the result",
      { KIND(DOT), WRITE }, { VALU | MEMORY, READ | WRITE }, WHEN_OTHER_OPCODE, WAIT(0, 3, 3, 3) },
    { HAZARD_DOT, BY_GUIDE_ALONE, "v_dot", "MFMA reads the result",
      { KIND(DOT), WRITE }, { MATRIX, READ }, WHEN_ALWAYS, WAIT(0, 3, 3, 3) },

    /* After a VALU that writes a scalar register. */
    { HAZARD_SGPR_VMEM, BY_BOTH, "VALU writes an SGPR or vcc", "VMEM or FLAT reads it",
      { VALU, WRITE_SCALAR }, { KIND(VMEM), USE(READ_SCALAR) }, WHEN_ALWAYS, WAIT(5, 5, 5, 5) },
    { HAZARD_EXEC_VMEM, BY_LLVM_ALONE, "VALU writes exec", "VMEM or FLAT",
      { VALU, USE(WRITE_EXEC) }, { KIND(VMEM), ANYTHING }, WHEN_ALWAYS, WAIT(5, 5, 5, 5) },
    { HAZARD_SGPR_LANE, BY_BOTH, "VALU writes an SGPR or vcc", "v_readlane or v_writelane takes it as the lane",
      { VALU, WRITE_SCALAR }, { LANE_ACCESS, USE(READ_LANE) }, WHEN_ALWAYS, WAIT(4, 4, 4, 4) },
    { HAZARD_SGPR_VALU, BY_BOTH, "VALU writes an SGPR, vcc or exec", "VALU reads it as a source",
      { VALU, WRITE_SCALAR }, { VALU, USE(READ_SCALAR) }, WHEN_ALWAYS, WAIT(0, 0, 2, 2) },
    { HAZARD_SGPR_VALU, BY_GUIDE_ALONE, "a 32-bit VALU encoding writes vcc", "VALU reads it as a source",
      { KIND(IMPLIES_VCC), USE(WRITE_VCC) }, { VALU, USE(READ_SCALAR) }, WHEN_ALWAYS, WAIT(1, 1, 0, 0) },
    { HAZARD_SGPR_CARRY, BY_LLVM_ALONE, "VALU writes an SGPR or vcc", "VALU takes it as carry or mask",
      { VALU, WRITE_SCALAR }, { VALU, USE(READ_CARRY) }, WHEN_ALWAYS, WAIT(0, 0, 2, 2) },
    { HAZARD_VCC_DIV_FMAS, BY_BOTH, "VALU writes vcc", "v_div_fmas",
      { VALU, USE(WRITE_VCC) }, { KIND(DIV_FMAS), USE(READ_CARRY) }, WHEN_ALWAYS, WAIT(4, 4, 4, 4) },
    { HAZARD_ZERO_FLAG, BY_GUIDE_NEVER_COMPILED, "VALU writes vcc or exec", "VALU reads vccz or execz as data",
      { VALU, WRITE_SCALAR }, { ANY_VALU, USE(READ_ZERO_FLAG) }, WHEN_ALWAYS, WAIT(5, 5, 5, 5) },
    { HAZARD_EXEC_LANE, BY_BOTH, "VALU writes exec", "v_readlane, v_readfirstlane, v_writelane or v_permlane",
      { VALU, USE(WRITE_EXEC) }, { LANE_ACCESS | KIND(PERMLANE), ANYTHING }, WHEN_ALWAYS, WAIT(0, 0, 4, 4) },
    { HAZARD_EXEC_DPP, BY_BOTH, "VALU writes exec", "DPP",
      { VALU, USE(WRITE_EXEC) }, { KIND(DPP), ANYTHING }, WHEN_ALWAYS, WAIT(5, 5, 5, 5) },

    /* After a VALU that writes a vector register. */
    { HAZARD_VGPR_LANE, BY_BOTH, "VALU writes a VGPR", "v_readlane reads it",
      { VALU, WRITE }, { KIND(READLANE), READ }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },
    { HAZARD_VGPR_LANE, BY_LLVM_ALONE, "VALU writes a VGPR", "v_readfirstlane reads it",
      { VALU, WRITE }, { KIND(READFIRSTLANE), READ }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },
    { HAZARD_VGPR_LANE, BY_BOTH, "VALU writes a VGPR", "v_permlane has it as either operand",
      { VALU, WRITE }, { KIND(PERMLANE), READ }, WHEN_ALWAYS, WAIT(0, 0, 0, 2) },
    { HAZARD_VGPR_DPP, BY_BOTH, "VALU writes a VGPR", "DPP permutes it",
      { VALU, WRITE }, { KIND(DPP), USE(READ_PERMUTED) }, WHEN_ALWAYS, WAIT(2, 2, 2, 2) },
    /* AMD's article "GCN assembly: cross-lane operations" confines the guides' rule to the permuted source. */
    { HAZARD_DPP_OPERAND, BY_LLVM_ALONE, "VALU writes a VGPR", "DPP reads it as another source",
      { VALU, WRITE }, { KIND(DPP), READ_AB | READ_C }, WHEN_ALWAYS, WAIT(2, 2, 2, 2) },
    { HAZARD_DPP_OPERAND, BY_LLVM_ALONE, "VALU writes a VGPR", "DPP writes it",
      { VALU, WRITE }, { KIND(DPP), WRITE }, WHEN_ALWAYS, WAIT(2, 2, 2, 2) },
    { HAZARD_DPP_OPERAND, BY_LLVM_ALONE, "a load writes a VGPR", "DPP reads or writes it",
      { MEMORY, WRITE }, { KIND(DPP), READ | WRITE }, WHEN_ALWAYS, WAIT(2, 2, 2, 2) },
    { HAZARD_TRANSCENDENTAL, BY_BOTH, "a transcendental VALU", "any other VALU reads the result",
      { KIND(TRANSCENDENTAL), WRITE }, { VALU, READ, KIND(TRANSCENDENTAL) }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },
    { HAZARD_PARTIAL_RESULT, BY_BOTH, "dst_sel or op_sel shifts a result", "VALU reads it",
      { KIND(SHIFTED_RESULT), WRITE }, { VALU, READ }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },
    { HAZARD_PARTIAL_RESULT, BY_LLVM_ALONE, "dst_sel or op_sel shifts a result", "VALU writes it",
      { KIND(SHIFTED_RESULT), WRITE }, { ANY_VALU, WRITE }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },
    { HAZARD_PARTIAL_RESULT, BY_LLVM_ALONE, "a packed result, or a part that is not shifted", "VALU reads or writes it",
      { KIND(PARTIAL_RESULT), WRITE }, { ANY_VALU, READ | WRITE }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },
    { HAZARD_PARTIAL_RESULT, BY_BOTH, "an fp8 conversion writes a high part", "another writes the same register",
      { KIND(PACKS_FP8_HIGH), WRITE }, { KIND(PACKS_FP8), WRITE }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },
    { HAZARD_PARTIAL_RESULT, BY_GUIDE_ALONE, "an fp8 conversion writes the low part", "another writes the same register",
      { KIND(PACKS_FP8), WRITE, KIND(PACKS_FP8_HIGH) }, { KIND(PACKS_FP8), WRITE }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },

    /* After a store. LLVM pull request 197267 reports the corruption on gfx950. */
    { HAZARD_STORE_DATA, BY_BOTH, "a wide store or cmpswap", "VALU or MFMA overwrites the data",
      { KIND(WIDE_STORE), USE(READ_DATA) }, { ANY_VALU, WRITE }, WHEN_ALWAYS, WAIT(1, 1, 2, 2) },
    { HAZARD_STORE_DATA, BY_HARDWARE_REPORT, "a wide buffer store with an SGPR soffset", "VALU or MFMA overwrites the data",
      { KIND(WIDE_STORE_OFFSET), USE(READ_DATA) }, { ANY_VALU, WRITE }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },
    { HAZARD_STORE_DATA, BY_GUIDE_ALONE, "a wide store or cmpswap", "a load overwrites the data",
      { KIND(WIDE_STORE), USE(READ_DATA) }, { MEMORY, WRITE }, WHEN_ALWAYS, WAIT(1, 1, 1, 1) },

    /* After a scalar instruction. */
    { HAZARD_M0, BY_BOTH, "SALU writes m0", "s_sendmsg, s_movrel, ds_*_addtid, a global or scratch load to LDS, or buffer_store_lds",
      { KIND(SALU), USE(WRITE_M0) }, { KIND(NEEDS_M0), ANYTHING }, WHEN_ALWAYS, WAIT(1, 1, 1, 1) },
    { HAZARD_M0, BY_LLVM_ALONE, "SALU writes m0", "a buffer load to LDS",
      { KIND(SALU), USE(WRITE_M0) }, { KIND(BUFFER_LOAD_LDS), ANYTHING }, WHEN_ALWAYS, WAIT(1, 1, 1, 1) },
    { HAZARD_M0, BY_BOTH, "SALU writes m0", "GDS or GWS",
      { KIND(SALU), USE(WRITE_M0) }, { KIND(GDS), ANYTHING }, WHEN_ALWAYS, WAIT(1, 1, 0, 0) },
    { HAZARD_M0, BY_LLVM_ALONE, "SALU writes m0", "GWS",
      { KIND(SALU), USE(WRITE_M0) }, { KIND(GDS), ANYTHING }, WHEN_ALWAYS, WAIT(0, 0, 1, 1) },
    { HAZARD_M0, BY_BOTH, "SALU writes m0", "s_ttracedata, v_interp or lds_direct",
      { KIND(SALU), USE(WRITE_M0) }, { KIND(TTRACE), ANYTHING }, WHEN_ALWAYS, WAIT(1, 0, 0, 0) },
    { HAZARD_M0, BY_LLVM_ALONE, "SALU writes m0", "s_ttracedata",
      { KIND(SALU), USE(WRITE_M0) }, { KIND(TTRACE), ANYTHING }, WHEN_ALWAYS, WAIT(0, 1, 1, 1) },
    { HAZARD_SETREG, BY_BOTH, "s_setreg", "s_getreg or s_setreg of the same register",
      { KIND(SETREG), ANYTHING }, { KIND(SETREG) | KIND(GETREG), ANYTHING }, WHEN_SAME_HWREG, WAIT(2, 2, 2, 2) },
    { HAZARD_SETREG, BY_BOTH, "s_setreg of TRAPSTS", "s_rfe",
      { KIND(SETS_TRAPSTS), ANYTHING }, { KIND(RFE), ANYTHING }, WHEN_ALWAYS, WAIT(1, 1, 1, 1) },
    { HAZARD_VSKIP, BY_GUIDE_NEVER_COMPILED, "s_setvskip", "s_getreg of MODE",
      { KIND(SETVSKIP), ANYTHING }, { KIND(GETS_MODE), ANYTHING }, WHEN_ALWAYS, WAIT(2, 2, 2, 2) },
    { HAZARD_VSKIP, BY_GUIDE_NEVER_COMPILED, "s_setreg of MODE.vskip", "any vector instruction",
      { KIND(SETS_MODE_VSKIP), ANYTHING }, { ANY_VALU | MEMORY, ANYTHING }, WHEN_ALWAYS, WAIT(2, 2, 2, 2) },
};
// clang-format on

const size_t hazard_row_count = COUNT_OF(hazard_rows);

size_t hazard_waits_after(processor cpu, matrix_class class, unsigned passes,
                          hazard_wait out[MAX_HAZARD_WAITS])
{
    size_t count = 0;
    for (const hazard_row *row = hazard_rows; row < hazard_rows + hazard_row_count; row++) {
        unsigned wait = row->wait[cpu][hazard_pass_column(passes)];
        if (wait && row->first.kinds & kind_of_matrix_class(class))
            out[count++] = (hazard_wait){ row->second_text, row->rule, wait, hazard_is_pedantic(row) };
    }
    return count;
}

const char *hazard_id(hazard rule)
{
    static const char *const ids[] = {
#define HAZARD(name, id, summary) id,
#include "isa/hazard_names.def"
#undef HAZARD
    };
    return ids[rule];
}
