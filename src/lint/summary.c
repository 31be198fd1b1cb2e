#include "lint/summary.h"

enum { OP_SEL_BYTE = 1 << 2, OP_SEL_RESULT = 1 << 3, SDWA_BYTE_0 = 0, SDWA_WORD_0 = 4, MODE_VSKIP_BIT = 28 };

static kind_set fp8_pack_kinds(const inst *instruction)
{
    uint32_t op_sel = inst_get(instruction, F_OP_SEL);
    bool is_high = op_sel & (OP_SEL_BYTE | OP_SEL_RESULT);
    return KIND(PACKS_FP8) | (is_high ? KIND(PACKS_FP8_HIGH) | KIND(PARTIAL_RESULT) : 0);
}

static kind_set valu_opcode_kinds(const inst *instruction)
{
    switch (instruction->op) {
    case OP_v_accvgpr_read_b32:
        return KIND(ACCVGPR_READ);
    case OP_v_accvgpr_write_b32:
        return KIND(ACCVGPR_WRITE);
    case OP_v_readlane_b32:
        return KIND(READLANE);
    case OP_v_readfirstlane_b32:
        return KIND(READFIRSTLANE);
    case OP_v_writelane_b32:
        return KIND(WRITELANE);
    case OP_v_permlane16_swap_b32:
    case OP_v_permlane32_swap_b32:
        return KIND(PERMLANE);
    case OP_v_div_fmas_f32:
    case OP_v_div_fmas_f64:
        return KIND(DIV_FMAS);
    case OP_v_fma_f64:
    case OP_v_fmac_f64:
        return KIND(FMA_F64);
    case OP_v_cvt_pk_fp8_f32:
    case OP_v_cvt_pk_bf8_f32:
    case OP_v_cvt_sr_fp8_f32:
    case OP_v_cvt_sr_bf8_f32:
        return fp8_pack_kinds(instruction);
    case OP_v_cvt_scalef32_pk_fp4_f32:
    case OP_v_cvt_scalef32_pk_fp4_f16:
    case OP_v_cvt_scalef32_pk_fp4_bf16:
    case OP_v_cvt_scalef32_sr_pk_fp4_f32:
    case OP_v_cvt_scalef32_sr_pk_fp4_f16:
    case OP_v_cvt_scalef32_sr_pk_fp4_bf16:
        return KIND(PARTIAL_RESULT);
    case OP_v_cvt_scalef32_sr_fp8_f32:
    case OP_v_cvt_scalef32_sr_fp8_f16:
    case OP_v_cvt_scalef32_sr_fp8_bf16:
    case OP_v_cvt_scalef32_sr_bf8_f32:
    case OP_v_cvt_scalef32_sr_bf8_f16:
    case OP_v_cvt_scalef32_sr_bf8_bf16:
        return inst_get(instruction, F_OP_SEL) & OP_SEL_BYTE ? KIND(PARTIAL_RESULT) : 0;
    default:
        return (instruction->traits & DOT ? KIND(DOT) : 0) |
               (instruction->traits & TRANSCENDENTAL ? KIND(TRANSCENDENTAL) : 0);
    }
}

static kind_set valu_encoding_kinds(const inst *instruction)
{
    switch (instruction->encoding) {
    case ENC_VOP2:
    case ENC_VOPC:
        return KIND(IMPLIES_VCC);
    case ENC_VOP1_DPP:
    case ENC_VOP2_DPP:
        return KIND(DPP);
    case ENC_VOP1_SDWA:
    case ENC_VOP2_SDWA: {
        uint32_t part = inst_get(instruction, F_DST_SEL);
        if (part == SDWA_DWORD)
            return 0;
        return part == SDWA_BYTE_0 || part == SDWA_WORD_0 ? KIND(PARTIAL_RESULT) : KIND(SHIFTED_RESULT);
    }
    case ENC_VOP3:
        return inst_get(instruction, F_OP_SEL) & OP_SEL_RESULT ? KIND(SHIFTED_RESULT) : 0;
    case ENC_VOP3P: {
        bool is_move = instruction->op == OP_v_accvgpr_read_b32 || instruction->op == OP_v_accvgpr_write_b32;
        return !is_move && inst_get(instruction, F_OP_SEL_HI) & 1 ? KIND(PARTIAL_RESULT) : 0;
    }
    case ENC_VINTRP:
        return KIND(TTRACE);
    default:
        return 0;
    }
}

static kind_set scalar_opcode_kinds(const flow_inst *summary)
{
    switch (summary->op) {
    case OP_s_sendmsg:
    case OP_s_sendmsghalt:
    case OP_s_movrels_b32:
    case OP_s_movrels_b64:
    case OP_s_movreld_b32:
    case OP_s_movreld_b64:
        return KIND(NEEDS_M0);
    case OP_s_ttracedata:
        return KIND(TTRACE);
    case OP_s_setvskip:
        return KIND(SETVSKIP);
    case OP_s_rfe_b64:
    case OP_s_rfe_restore_b64:
        return KIND(RFE);
    case OP_s_getreg_b32:
        return KIND(GETREG) | (hwreg_unpack(summary->immediate).id == HWREG_MODE ? KIND(GETS_MODE) : 0);
    case OP_s_setreg_b32:
    case OP_s_setreg_imm32_b32: {
        hwreg set = hwreg_unpack(summary->immediate);
        bool sets_vskip =
            set.id == HWREG_MODE && set.offset <= MODE_VSKIP_BIT && MODE_VSKIP_BIT < set.offset + set.width;
        return KIND(SETREG) | (set.id == HWREG_TRAPSTS ? KIND(SETS_TRAPSTS) : 0) |
               (sets_vskip ? KIND(SETS_MODE_VSKIP) : 0);
    }
    default:
        return 0;
    }
}

static void describe_vector_memory(const inst *instruction, flow_inst *summary)
{
    summary->kinds = KIND(VMEM);
    summary->queue = instruction->unit == UNIT_FLAT ? QUEUE_FLAT : QUEUE_VMEM;
    if (inst_moves_lds(instruction)) {
        bool is_load = instruction->op != OP_buffer_store_lds_dword;
        summary->kinds |=
            is_load && instruction->encoding == ENC_MUBUF ? KIND(BUFFER_LOAD_LDS) : KIND(NEEDS_M0);
        summary->queue = is_load ? QUEUE_TO_LDS : QUEUE_VMEM;
    } else if (instruction->traits & STORES && instruction->encoding != ENC_MIMG &&
               inst_registers(instruction, F_DATA).count > 2) {
        bool is_buffer = instruction->encoding == ENC_MUBUF || instruction->encoding == ENC_MTBUF;
        bool has_offset = is_buffer && inst_registers(instruction, F_SOFFSET).count;
        summary->kinds |= has_offset ? KIND(WIDE_STORE_OFFSET) : KIND(WIDE_STORE);
    }
}

static void describe_lds(const inst *instruction, flow_inst *summary)
{
    bool is_gds = instruction->traits & GWS || inst_get(instruction, F_GDS);
    bool adds_tid = instruction->op == OP_ds_read_addtid_b32 || instruction->op == OP_ds_write_addtid_b32;
    summary->kinds = KIND(DS) | (is_gds ? KIND(GDS) : 0) | (adds_tid ? KIND(NEEDS_M0) : 0);
    summary->queue = is_gds ? QUEUE_GDS : QUEUE_LDS;
}

static bool has_wrong_modifier(const inst *instruction, const matrix_shape *shape)
{
    for (field modifier = F_CBSZ; modifier <= F_BLGP; modifier++)
        if (inst_get(instruction, modifier) >
            matrix_modifier_limit(instruction->cpu, shape, modifier, inst_get(instruction, F_CBSZ)))
            return true;
    return false;
}

static void describe(const inst *instruction, flow_inst *summary)
{
    switch (instruction->unit) {
    case UNIT_VALU:
        summary->kinds = KIND(VALU) | valu_opcode_kinds(instruction) | valu_encoding_kinds(instruction);
        break;
    case UNIT_MATRIX: {
        const matrix_shape *shape = matrix_shape_of(instruction->op);
        uint32_t cbsz = inst_get(instruction, F_CBSZ), blgp = inst_get(instruction, F_BLGP);
        summary->kinds = kind_of_matrix_class(matrix_class_of(instruction->cpu, shape));
        summary->passes = matrix_passes(instruction->cpu, shape, cbsz, blgp);
        summary->immediate = has_wrong_modifier(instruction, shape);
        break;
    }
    case UNIT_VMEM:
    case UNIT_FLAT:
        describe_vector_memory(instruction, summary);
        break;
    case UNIT_LDS:
        describe_lds(instruction, summary);
        break;
    case UNIT_SMEM:
        summary->queue = QUEUE_SMEM;
        break;
    case UNIT_EXPORT:
        break;
    default:
        if (instruction->encoding == ENC_SOPP || instruction->encoding == ENC_SOPK)
            summary->immediate = inst_get(instruction, F_IMM16);
        summary->queue = inst_counters(instruction) ? QUEUE_SMEM : QUEUE_NONE;
        summary->kinds = (instruction->unit == UNIT_SALU ? KIND(SALU) : 0) | scalar_opcode_kinds(summary);
    }
}

static register_use write_use(unsigned reg)
{
    if (reg_is_vector(reg))
        return reg_is_agpr(reg) ? USE_WRITE_AGPR : USE_WRITE_VGPR;
    if (reg >= REG_EXEC)
        return USE_WRITE_EXEC;
    return reg == REG_M0 ? USE_WRITE_M0 : reg / 2 == REG_VCC / 2 ? USE_WRITE_VCC : USE_WRITE_SGPR;
}

static register_use vector_read_use(const flow_inst *summary, field role)
{
    if (role == F_DATA)
        return USE_READ_DATA;
    if (role == F_SRC0 && summary->kinds & KIND(DPP))
        return USE_READ_PERMUTED;
    if (!(summary->kinds & (KINDS_MATRIX | KIND(DOT))) || (role != F_SRC2 && role != F_DST))
        return USE_READ_VECTOR;
    bool is_index =
        role == F_SRC2 && summary->unit == UNIT_MATRIX && matrix_shape_of(summary->op)->kind == MATRIX_SPARSE;
    return is_index ? USE_READ_VECTOR : USE_READ_ACCUMULATOR;
}

static register_use scalar_read_use(const flow_inst *summary, field role)
{
    if (summary->kinds & (KIND(READLANE) | KIND(WRITELANE)) && role == F_SRC1)
        return USE_READ_LANE;
    switch (summary->op) {
    case OP_v_cndmask_b32:
    case OP_v_addc_co_u32:
    case OP_v_subb_co_u32:
    case OP_v_subbrev_co_u32:
        return role == F_SRC2 ? USE_READ_CARRY : USE_READ_SCALAR;
    default:
        return role == F_NONE && summary->kinds & KIND(DIV_FMAS) ? USE_READ_CARRY : USE_READ_SCALAR;
    }
}

static void add_operand(inst_summary *out, register_range registers, register_use use, field role)
{
    out->head.writes_scalar |= use_is_write(use) && reg_is_scalar(registers.first);
    out->head.kinds |= (kind_set)1 << (FIRST_USE_BIT + use);
    out->roles[out->head.operand_count] = role;
    out->operands[out->head.operand_count++] = (flow_operand){ registers.first, registers.count, use };
}

void summarise(const inst *instruction, inst_summary *out)
{
    out->head = (flow_inst){ .op = instruction->op, .unit = instruction->unit };
    describe(instruction, &out->head);

    register_access accesses[MAX_ACCESSES];
    size_t count = inst_accesses(instruction, accesses);
    for (const register_access *access = accesses; access < accesses + count; access++) {
        unsigned reg = access->registers.first;
        field role = access->role;
        if (reg == REG_VCCZ || reg == REG_EXECZ) {
            add_operand(out, (register_range){ reg == REG_VCCZ ? REG_VCC : REG_EXEC, 2 }, USE_READ_ZERO_FLAG,
                        F_NONE);
        } else if (reg == REG_SCC) {
            out->head.scc |= access->mode;
        } else if (reg == REG_LDS_DIRECT) {
            out->head.kinds |= KIND(TTRACE);
        } else if (reg_is_vector(reg) || reg_is_scalar(reg)) {
            if (access->mode & WRITES)
                add_operand(out, access->registers, write_use(reg), role);
            if (access->mode & READS && reg_is_vector(reg))
                add_operand(out, access->registers, vector_read_use(&out->head, role), role);
            else if (access->mode & READS && (reg != REG_EXEC || role != F_NONE))
                add_operand(out, access->registers, scalar_read_use(&out->head, role), role);
        }
    }
}
