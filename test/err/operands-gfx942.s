// RUN: not mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -show-encoding %s 2>%t.err
// RUN: FileCheck --check-prefix=ERR --implicit-check-not=error: %s <%t.err
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

s_sext_i32_i8 s0, null
// ERR: :[[@LINE-1]]:19: error: 'null' operand is not supported on this GPU

buffer_atomic_dec_x2 v[94:95], null, s[32:35], s47 offen offset:2028
// ERR: :[[@LINE-1]]:32: error: 'null' operand is not supported on this GPU

v_div_scale_f32 v0, s[46:47], v138, v59, neg(|v54|)
// ERR: :[[@LINE-1]]:1: error: ABS not allowed in VOP3B instructions

v_div_scale_f32 v31, s[4:5], neg(|ttmp1|), v92, v3
// ERR: :[[@LINE-1]]:1: error: ABS not allowed in VOP3B instructions

v_cvt_pk_f32_bf8 v[84:85], v0 wave_shl:1 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:31: error: DP ALU dpp only supports row_newbcast

v_trunc_f64 v[198:199], -v[2:3] row_half_mirror row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:33: error: DP ALU dpp only supports row_newbcast

s_load_dwordx16 s[24:39], ttmp[14:15], s18 offset:-1642 glc nodlc
// ERR: :[[@LINE-1]]:61: error: dlc modifier is not supported on this GPU

s_atomic_and_x2 s[54:55], s[70:71], s31 nodlc
// ERR: :[[@LINE-1]]:41: error: dlc modifier is not supported on this GPU

tbuffer_store_format_d16_x_dpp v5, off, s[16:19], nfmt:3, dfmt:6 0 /* comment */
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_cmp_gt_f64_dpp vcc, v[76:77], v[100:101]
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

flat_store_dwordx2 v[230:231], 0 offset:2043 sc1 nosc1
// ERR: :[[@LINE-1]]:50: error: duplicate cache policy modifier

flat_atomic_or v201, v[216:217], v4 sc0 sc1 nosc0
// ERR: :[[@LINE-1]]:45: error: duplicate cache policy modifier

tbuffer_store_format_xy v[48:49], v[(0xb5):2*181/2], s[16:19], nfmt:7 s3 format:119 idxen offset:2112
// ERR: :[[@LINE-1]]:74: error: duplicate format

tbuffer_load_format_x v85, v20, s[ 64 : 64+4-1 ], dfmt:4 0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_UINT] idxen sc0
// ERR: :[[@LINE-1]]:60: error: duplicate format

v_ldexp_f32_e32 v172, 65520.0, v74 op_sel:[1,1,1,1]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

tbuffer_store_format_d16_x_e64 v0 v29 s[0:3] , dfmt:11, s3, offset:148, scc  sc0
// ERR: :[[@LINE-1]]:1: error: e64 variant of this instruction is not supported

v_cmp_le_f64_e64_dpp vcc, v[152:153], v[96:97]
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_cmp_f_f16_e64_dpp s[100:101], v65, v77 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

ds_swizzle_b32 v28 v99  offset:swizzle(QUAD_PERM,1,0,0,4)
// ERR: :[[@LINE-1]]:56: error: expected a 2-bit lane id

s_cbranch_cdbguser -4.0 row_mirror
// ERR: :[[@LINE-1]]:20: error: expected a 16-bit signed jump offset

s_branch 0.15915494309189532
// ERR: :[[@LINE-1]]:10: error: expected a 16-bit signed jump offset

s_scratch_load_dwordx2 s[8:9], s[26:27], -2.0
// ERR: :[[@LINE-1]]:42: error: expected a 21-bit signed offset

scratch_load_short_d16 a27, v169, off offset:9624
// ERR: :[[@LINE-1]]:39: error: expected a 13-bit signed offset

s_buffer_atomic_inc_x2 s[26:27], s[52:55], -14
// ERR: :[[@LINE-1]]:44: error: expected a 20-bit unsigned offset

flat_atomic_dec_x2 [v96,v97], v[96:97], v[76:77] offset:6538 sc0
// ERR: :[[@LINE-1]]:50: error: expected a 12-bit unsigned offset

v_mov_b32 v139, -13 quad_perm:[-1,0,0,0] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:32: error: expected a 2-bit value

v_exp_f32_dpp v0, 5 quad_perm:[0,1,2,4] row_mask:0x0 bank_mask:0xf
// ERR: :[[@LINE-1]]:38: error: expected a 2-bit value

s_set_gpr_idx_on s[(0x9):2*9/2], gpr_idx(SRC3) src0_sel:WORD_1
// ERR: :[[@LINE-1]]:42: error: expected a VGPR index mode or a closing parenthesis

s_set_gpr_idx_on s46, gpr_idx(SRC3)
// ERR: :[[@LINE-1]]:31: error: expected a VGPR index mode or a closing parenthesis

buffer_load_ubyte v1, v[0:1, s30 idxen lds
// ERR: :[[@LINE-1]]:28: error: expected a closing square bracket

v_cmp_gt_i32 s[26:27], v93, v[0:1 /* comment */
// ERR: :[[@LINE-1]]:48: error: expected a closing square bracket

v_max3_u16 v235, v62, v238, v147 op_sel:[0 1]
// ERR: :[[@LINE-1]]:44: error: expected a comma

v_pk_min_u16 v28 v151,v89,op_sel_hi:[1,0] neg_hi:[0,1
// ERR: :[[@LINE-1]]:54: error: expected a comma

s_waitcnt lgkmcnt(0),
// ERR: :[[@LINE-1]]:22: error: expected a counter name

s_waitcnt lgkmcnt(0) &
// ERR: :[[@LINE-1]]:23: error: expected a counter name

s_getreg_b32 s25, ttmp[0:1]
// ERR: :[[@LINE-1]]:19: error: expected a hwreg macro, structured immediate or an absolute expression

s_getreg_b32 s1, a255
// ERR: :[[@LINE-1]]:18: error: expected a hwreg macro, structured immediate or an absolute expression

s_sendmsghalt sendmsg(MSG_NONE)
// ERR: :[[@LINE-1]]:23: error: expected a message name or an absolute expression

s_setreg_b32 hwreg(HW_REG_NONE, 0, 1), 0.1
// ERR: :[[@LINE-1]]:20: error: expected a register name or an absolute expression

s_getreg_b32 s0, hwreg(HW_REG_NONE,1,13)
// ERR: :[[@LINE-1]]:24: error: expected a register name or an absolute expression

v_rndne_f16 v199, [] row_newbcast:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:20: error: expected a register or a list of registers

s_atomic_umax s41, s[70:71], S[(0X4):2*4/2] offset:-0xc8570 nosc0
// ERR: :[[@LINE-1]]:32: error: expected a register or a list of registers

s_sendmsg sym@abs32@hi
// ERR: :[[@LINE-1]]:11: error: expected a sendmsg macro or an absolute expression

s_sendmsg v[0:7]
// ERR: :[[@LINE-1]]:11: error: expected a sendmsg macro or an absolute expression

scratch_load_sbyte_d16_hi v109, off, [v[0:1],v[2:3]] offset:-428
// ERR: :[[@LINE-1]]:39: error: expected a single 32-bit register

v_cmpx_le_u16_e32 vcc, [v[0:1],v[2:3]], -22426
// ERR: :[[@LINE-1]]:25: error: expected a single 32-bit register

scratch_store_short_d16_hi off, a0, s53 offset:v0
// ERR: :[[@LINE-1]]:48: error: expected absolute expression

s_atomic_umax v[sym], s[2:3], s23
// ERR: :[[@LINE-1]]:17: error: expected absolute expression

v_cmpx_u_f32 vcc, v247, neg(abs(V1))
// ERR: :[[@LINE-1]]:33: error: expected an absolute expression

s_sendmsghalt sendmsg(3, SYSMSG_OP_TTRACE_PC, 2)
// ERR: :[[@LINE-1]]:26: error: expected an operation name or an absolute expression

v_cmpx_f_f32_e64 s[12:13], abs(v179, 31
// ERR: :[[@LINE-1]]:36: error: expected closing parentheses

v_cmpx_u_f16_e64 s[44:45], abs(v166, neg(abs(v76)) /* comment */
// ERR: :[[@LINE-1]]:36: error: expected closing parentheses

v_ceil_f32 v200, neg(lit(v0)), v183 mul:4
// ERR: :[[@LINE-1]]:26: error: expected immediate with lit modifier

v_min_f32 v75, lit(v234), -4096 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:20: error: expected immediate with lit modifier

v_cmpx_nlt_f16 vcc, |v160|, -abs(|v236|) src0_sel:DWORD src1_sel:BYTE_3
// ERR: :[[@LINE-1]]:34: error: expected register or immediate

v_cmp_ngt_f32_e32 vcc, v128, -abs(|v137|)
// ERR: :[[@LINE-1]]:35: error: expected register or immediate

v_fmac_f64 v[174:175] , |v[2:3], s[40:41]  row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:32: error: expected vertical bar

v_sqrt_f64_dpp v[50:51], |7&3| row_newbcast:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:28: error: expected vertical bar

v_cvt_f64_i32 v[3:0]  v234 , glc, unknown
// ERR: :[[@LINE-1]]:17: error: first register index should not exceed second index

s_cmpk_eq_i32 s10, v[3:0]
// ERR: :[[@LINE-1]]:22: error: first register index should not exceed second index

ds_read_i8 v42, v42 offset:46546 gds
// ERR: :[[@LINE-1]]:34: error: gds modifier is not supported on this GPU

ds_pk_add_f16 v158, v108 gds
// ERR: :[[@LINE-1]]:26: error: gds modifier is not supported on this GPU

flat_atomic_add v[194:195], a108 offset:3679 sc0
// ERR: :[[@LINE-1]]:46: error: instruction must not use sc0

global_atomic_umax_x2 v18, a[170:171], s[68:69] sc0
// ERR: :[[@LINE-1]]:49: error: instruction must not use sc0

flat_atomic_min_f64 v[60:61], v[182:183], v[188:189]
// ERR: :[[@LINE-1]]:1: error: instruction must use sc0

global_atomic_add_f64 a[26:27], v11, a[134:135], s[40:41]
// ERR: :[[@LINE-1]]:1: error: instruction must use sc0

v_prng_b32 v[248:249], v2 row_newbcast:0 bank_mask:0xf bound_ctrl:2
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_permlane32_swap_b32 v222, -|v58|, -|v58| row_newbcast:0 bank_mask:0xf
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_i32_4x4x4_16b_i8 flat_scratch, 4.0, v1, a[0:3] abid:16 neg:[1-1,2-1]
// ERR: :[[@LINE-1]]:55: error: invalid abid value.

v_smfmac_f32_32x32x32_fp8_bf8 a[0:15]  a[220:221], v[112:115]  v8,abid:17
// ERR: :[[@LINE-1]]:67: error: invalid abid value.

s_setreg_b32 hwreg(21, 7, 33), hwreg(21, 7, 33)
// ERR: :[[@LINE-1]]:27: error: invalid bitfield width: only values from 1 to 32 are legal

v_cvt_norm_i16_f16 [v18], v1 quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0x3 bound_ctrl:1.0
// ERR: :[[@LINE-1]]:77: error: invalid bound_ctrl value.

v_smfmac_f32_32x32x32_fp8_fp8 a[32:47], v[214:215], v[220:223], a8 cbsz:8
// ERR: :[[@LINE-1]]:68: error: invalid cbsz value.

s_waitcnt vmcnt(16) & vscnt(64)
// ERR: :[[@LINE-1]]:23: error: invalid counter name vscnt

v_div_scale_f32 v151, s[6:7], 16, -|v158|, v135 div:0
// ERR: :[[@LINE-1]]:49: error: invalid div value.

v_cubeid_f32 v74, 0.1592, v107, v13 div:4
// ERR: :[[@LINE-1]]:37: error: invalid div value.

v_subb_co_u32 v160, -12, v241, v216, vcc dst_sel:BYTE_4 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:50: error: invalid dst_sel value

v_exp_f32 v196, v177 dst_sel:dword src0_sel:DWORD dst_sel:DWORD src0_sel:DWORD
// ERR: :[[@LINE-1]]:30: error: invalid dst_sel value

v_frexp_exp_i32_f32_sdwa v239, v1 dst_sel:DWORD dst_unused:DWORD src0_sel:DWORD
// ERR: :[[@LINE-1]]:60: error: invalid dst_unused value

v_frexp_exp_i16_f16 v162, v248 dst_sel:DWORD dst_unused: src0_sel:WORD_1
// ERR: :[[@LINE-1]]:58: error: invalid dst_unused value

s_getreg_b32 v61, hwreg(HW_REG_XNACK_MASK,21,14)
// ERR: :[[@LINE-1]]:25: error: invalid hardware register: not supported on this GPU

s_getreg_b32 s0, hwreg(HW_REG_FLAT_SCR_LO)
// ERR: :[[@LINE-1]]:24: error: invalid hardware register: not supported on this GPU

s_set_gpr_idx_on s36, 0xffff0000
// ERR: :[[@LINE-1]]:23: error: invalid immediate: only 4-bit values are legal

S_SET_GPR_IDX_MODE 64
// ERR: :[[@LINE-1]]:20: error: invalid immediate: only 4-bit values are legal

global_atomic_and_x2_e16 v[0:1], a[46:47], off offset:-2477
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_add_co_u32_e16 v51, s[42:43], v243, -2
// ERR: :[[@LINE-1]]:1: error: invalid instruction

s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_EMIT_CUT, 4) cbsz:0
// ERR: :[[@LINE-1]]:48: error: invalid message stream id

s_sendmsg sendmsg(MSG_GS_DONE, GS_OP_EMIT, 4) gds
// ERR: :[[@LINE-1]]:44: error: invalid message stream id

v_mfma_f32_16x16x1_4b_f32 a[180:195], v0, v64, a[222:237] neg:[0,1,1]
// ERR: :[[@LINE-1]]:59: error: invalid modifier: neg is not supported

v_mfma_f32_16x16x8_xf32 a[0:3], a[64:65], a[212:213], a[178:181] neg:[1,1,0]
// ERR: :[[@LINE-1]]:66: error: invalid modifier: neg is not supported

v_rcp_f16_sdwa v200, v13 mul:3 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:26: error: invalid mul value.

v_min_f64 v[234:235] v[90]  v[114:115] clamp mul:3
// ERR: :[[@LINE-1]]:46: error: invalid mul value.

v_pk_sub_u16 v123, v123, v238 neg_hi:[2,0]
// ERR: :[[@LINE-1]]:39: error: invalid neg_hi value.

ds_write2st64_b64 v29, v[90:91], v[4:5] offset1:-1
// ERR: :[[@LINE-1]]:41: error: invalid offset1 value.

ds_read2_b64 v[120:123], sym-other offset1:0x100000001 da
// ERR: :[[@LINE-1]]:36: error: invalid offset1 value.

V_DOT2_U32_U16 v134,v7 , v2,v3 op_sel_hi:[0,1,1]
// ERR: :[[@LINE-1]]:1: error: invalid op_sel operand

v_dot2_f32_f16 v240, v78, v134, v121 op_sel_hi:[1,0,0]
// ERR: :[[@LINE-1]]:1: error: invalid op_sel operand

v_dot2_u32_u16 v0, v204, v137, v157 op_sel:[2,0] neg_hi:[0,1,1]
// ERR: :[[@LINE-1]]:45: error: invalid op_sel value.

v_cndmask_b32 v67, v73, s94, vcc
// ERR: :[[@LINE-1]]:30: error: invalid operand (violates constant bus restrictions)

v_writelane_b32 v25, s96, s29
// ERR: :[[@LINE-1]]:27: error: invalid operand (violates constant bus restrictions)

v_writelane_b32 v24, s71, -2389
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

ds_swizzle_b32 a148, a7 offset:swizzle(BITMASK_PERM,"p0p10")
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

s_cmpk_lt_i32 s50, -1.0
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_fma_mixlo_f16 v78, 0x3ff0000000000001, v71, -v3 clamp
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_cmpx_f_f64 vcc, lds_direct, v[2:3]
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

scratch_load_ubyte_d16 v74, v154, 0xffffffffffffffef
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

s_dcache_inv_vol high
// ERR: :[[@LINE-1]]:18: error: invalid operand for instruction

buffer_store_format_xyz v[142:144], v[4:5], scc, s98 offen noslc
// ERR: :[[@LINE-1]]:45: error: invalid operand for instruction

global_atomic_cmpswap v31, v241, v[2:3] offset:-2276 sc0
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

global_load_short_d16_hi v110, v[140:141], v111
// ERR: :[[@LINE-1]]:44: error: invalid operand for instruction

buffer_atomic_cmpswap_x2 a[178:181], v206, a[178:181], s4 idxen offset:9 sc1
// ERR: :[[@LINE-1]]:44: error: invalid operand for instruction

v_exp_f16_dpp -1, v78 row_newbcast:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:15: error: invalid operand for instruction

v_pk_fmac_f16_dpp v26, 4.0, v20 row_newbcast:0 row_mask:0x5 bank_mask:0xf
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

buffer_store_dwordx4 a[144:147], off, s[0:3], s73 offen scc
// ERR: :[[@LINE-1]]:51: error: invalid operand for instruction

V_CMP_NGE_F16_E32 vcc, 0x3f800000, v33
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

v_cmpx_nge_f16_e32 vcc, v245, neg(abs(1.0e-40))
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

v_cmp_eq_i16_e32 vcc, sext(v124), v158
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

s_cmpk_lg_u32 s87, 0xca1bfd40
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

s_buffer_atomic_umin ~0, s[0:3], 0x3f8000003f800000
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

s_atomic_umin s25, s[70:71] s4, sc0
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

v_cmp_ge_f16_sdwa 8191, 8191, v50 src0_sel:WORD_0 src1_sel:DWORD
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

buffer_atomic_umin_x2 a[66:67], a59, s[0:3], s33 idxen
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

buffer_load_dword v218, v104, s[96:99], a[124] idxen nt
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

s_setpc_b64 slc
// ERR: :[[@LINE-1]]:13: error: invalid operand for instruction

s_absdiff_i32 s2 s39, ttmp9, vcc_hi
// ERR: :[[@LINE-1]]:30: error: invalid operand for instruction

buffer_load_sbyte_d16_hi a143, off, s[0:2], s77 offset:1236
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

v_add_u32_dpp v51, v26, -0x80000001 quad_perm:[3,1,0,0] row_mask:0x1 bank_mask:0xf
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_ffbl_b32_dpp v245, 53 quad_perm:[1,0,1,3] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_add_f16_e32 v191, 4.0, 127
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

tbuffer_load_format_xy v[54:55], v[226:227], s[16:19], dfmt:1, 0 offen offset:1012 sc0
// ERR: :[[@LINE-1]]:66: error: invalid operand for instruction

v_cmp_f_i16_e64 s[20], v0, v211
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction

scratch_load_dword v9, 3.1415926, off sc1
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

s_scratch_store_dwordx2 s[82:83], 0x0, 0x0
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_cmp_nlg_f32_e32 vcc, v245, v162 unknown
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_addc_co_u32_e64 v148, s[24:25], v106, v77, s[2:3] vm
// ERR: :[[@LINE-1]]:53: error: invalid operand for instruction

v_smfmac_f32_16x16x32_bf16 a[100:103], v[0:1], v[54:57], 0
// ERR: :[[@LINE-1]]:58: error: invalid operand for instruction

scratch_store_dwordx2 a165 , a[242:243], s61
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_smfmac_i32_16x16x64_i8 a[134:137], v[134:135], v[4:7], a145
// ERR: :[[@LINE-1]]:58: error: invalid operand for instruction

v_cmp_t_u32 vcc, v106, 0x8000000000000000 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

v_floor_f32 v209, 0x3fe0000000000000
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

tbuffer_store_format_xyz v[6:8], v14, s[0:3], nfmt:6, dfmt:9 m0 offset:1129 sc0,
// ERR: :[[@LINE-1]]:65: error: invalid operand for instruction

global_atomic_cmpswap_x2 v[0:1], v249, v[60:63], s[0:1] scc sc0
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

s_dcache_discard s[42:43], s25 offset:0x0 sc0
// ERR: :[[@LINE-1]]:43: error: invalid operand for instruction

v_cmpx_ge_u64_e32 vcc, 14, 1.0e10
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

flat_atomic_swap a[3:10] v94 offset:6824
// ERR: :[[@LINE-1]]:18: error: invalid operand for instruction

s_cmpk_le_u32 s82, 1.0
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_min_u32_sdwa v6, v182, ttmp[0:3] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_sub_f32_e64 0xc0800000, v28, v139 unorm
// ERR: :[[@LINE-1]]:15: error: invalid operand for instruction

global_atomic_umin_x2 v[152:153], a[170:171], off, s9
// ERR: :[[@LINE-1]]:52: error: invalid operand for instruction

buffer_store_format_d16_xyz a[106:107], v157, s[0:3], s20 idxen offset:6 nodone
// ERR: :[[@LINE-1]]:74: error: invalid operand for instruction

v_cmpx_lt_u32_e32 vcc, v38, 0.15915494309189532
// ERR: :[[@LINE-1]]:29: error: invalid operand for instruction

v_cmp_lt_u64_e32 vcc, v[122:123], -1>>60
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

ds_and_rtn_b64 v[146:147], v252, v[0:31] offset:22784
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_cmp_o_f16_e32 vcc, v4, [m0]
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_subrev_f16_dpp v73, v208, -31926 quad_perm:[3,0,3,1] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:29: error: invalid operand for instruction

ds_gws_sema_v offset:7805 gds row_half_mirror
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

flat_atomic_cmpswap_x2 v[0:1], v[42:43], ttmp[0:3] sc0
// ERR: :[[@LINE-1]]:42: error: invalid operand for instruction

buffer_store_format_d16_hi_x a246, v180, s[0], s82 idxen sc0
// ERR: :[[@LINE-1]]:42: error: invalid operand for instruction

global_store_short v[18:19], a93, a93 offset:0x100000000
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

s_dcache_discard s[36:37], s49 nosc0
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_and_b32_e32 v17, v34, ttmp[0:5]
// ERR: :[[@LINE-1]]:25: error: invalid or unsupported register size

v_cmpx_gt_i32 vcc, ttmp[0:2], v111
// ERR: :[[@LINE-1]]:20: error: invalid or unsupported register size

s_buffer_atomic_and s80, s[ 77 : 77+4-1 ], s85 offset:0x0
// ERR: :[[@LINE-1]]:26: error: invalid register alignment

S_NAND_B64 s[8:9], s[9:10], s[4:5]
// ERR: :[[@LINE-1]]:20: error: invalid register alignment

v_cmpx_tru_f16_e32 vcc, v[-1], v30
// ERR: :[[@LINE-1]]:27: error: invalid register index

s_atomic_umin_x2 s[48:49], s[30:31], v[1.0]
// ERR: :[[@LINE-1]]:40: error: invalid register index

v_cvt_f16_f32 v32, |v15| row_newbcast:1.0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:39: error: invalid row_newbcast value

v_cvt_pk_f32_fp8 v[162:163], 5 row_newbcast:16 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:45: error: invalid row_newbcast value

v_fract_f64_e32 7, abs(7) row_ror:16
// ERR: :[[@LINE-1]]:35: error: invalid row_ror value

v_cvt_f64_u32 -2, a43 row_shl:16 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:31: error: invalid row_shl value

v_subb_co_u32_dpp v196, vcc, v1, v195, vcc row_shr:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:52: error: invalid row_shr value

v_cmp_t_i16_sdwa s[28:29], v76, [flat_scratch_lo,flat_scratch_hi] src0_sel:DWORD src1_sel:UNUSED_PAD
// ERR: :[[@LINE-1]]:91: error: invalid src1_sel value

v_cmpx_u_f32_sdwa vcc, -v159, v1 src0_sel:BYTE_4 src1_sel:DWORD
// ERR: :[[@LINE-1]]:43: error: invalid src0_sel value

v_cmp_nge_f16_e64 s[0:1], v246, --v1
// ERR: :[[@LINE-1]]:33: error: invalid syntax, expected 'neg' modifier

v_cmpx_eq_f32 vcc, --v187, v52 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:20: error: invalid syntax, expected 'neg' modifier

v_rcp_f16_dpp v208, v208 wave_rol:2 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:35: error: invalid wave_rol value

v_rsq_f64_e32 v[100:101] v[2:3],wave_rol:2
// ERR: :[[@LINE-1]]:42: error: invalid wave_rol value

v_cvt_flr_i32_f32_dpp v245, v77 wave_ror:2 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:42: error: invalid wave_ror value

v_ashrrev_i16 v41, v139, v62 wave_ror:2 row_mask:0xf bank_mask:0xb
// ERR: :[[@LINE-1]]:39: error: invalid wave_ror value

v_or_b32 v0, v1, v75 wave_shr:2
// ERR: :[[@LINE-1]]:31: error: invalid wave_shr value

v_sqrt_f16_e64 v213,src_lds_direct
// ERR: :[[@LINE-1]]:21: error: lds_direct is not supported on this GPU

v_cmp_tru_f16 s[0:1], lds_direct, s4
// ERR: :[[@LINE-1]]:23: error: lds_direct is not supported on this GPU

v_max3_f16 v206, v28, v15, -18.740
// ERR: :[[@LINE-1]]:28: error: literal operands are not supported

v_cmpx_nle_f64 vcc, v[76:77], 8192
// ERR: :[[@LINE-1]]:31: error: literal operands are not supported

s_sendmsghalt sendmsg(MSG_STALL_WAVE_GEN, 4)
// ERR: :[[@LINE-1]]:43: error: message does not support operations

s_sendmsghalt sendmsg(MSG_GS_ALLOC_REQ, GS_OP_CUT)
// ERR: :[[@LINE-1]]:41: error: message does not support operations

v_cvt_norm_i16_f16_e64 v232, v211 op_sel:[1,1]
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

ds_wrxchg_rtn_b32 v48, neg(v63), v196 offset:24026
// ERR: :[[@LINE-1]]:24: error: not a valid operand.

S_SET_GPR_IDX_OFF offset1:165
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

v_rsq_f64_dpp v[0:1], row_newbcast:0, row_mask:0x5, bank_mask:0xf
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

scratch_store_dwordx3 v0, -|v[236:238]|, off offset:-3750
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

v_subrev_co_u32_e64 v188 0.0 , [vcc] v213 div:1
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

v_cvt_f32_fp8 [vcc], 0xfff0 row_mask:10
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

global_atomic_add_f64 v[224:225], sext(a[86:87]), v[172:173], lit64(off) offset:2017 sc0 quad_perm:[1,0,1,0]
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

tbuffer_store_format_xyz v[140:142], v46, s[0:3], s41 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SSCALED] idxen offset:3034 row_shl:9
// ERR: :[[@LINE-1]]:133: error: not a valid operand.

v_cmpx_t_u16_e32 vcc, neg(abs(-16)), v253
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

s_cbranch_cdbguser -abs(-3.0)
// ERR: :[[@LINE-1]]:20: error: not a valid operand.

buffer_store_format_d16_x v221,v74,s[0:3], neg(|a[0:3]|), offen
// ERR: :[[@LINE-1]]:44: error: not a valid operand.

v_sat_pk_u8_i16_sdwa v[(0xb1):2*177/2], abs(v151) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// ERR: :[[@LINE-1]]:41: error: not a valid operand.

v_ashrrev_i16_dpp v145, v1 row_newbcast:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

buffer_store_short v184, off, s[16:19], s41 offset:197 row_share:5
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

s_atomic_smin sext(s20), s[66:67], s51 glc sc0
// ERR: :[[@LINE-1]]:15: error: not a valid operand.

v_cmpx_nle_f32_e32 vcc, 2.0, v1 row_bcast:16
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

v_cmp_le_i64_e64 s[0:1], v[108:109], v[2:3], 4.0 row_bcast:31
// ERR: :[[@LINE-1]]:50: error: not a valid operand.

v_subbrev_co_u32 v48, vcc, -abs(a0), v166, vcc neg_lo:[1,1,0,1] row_newbcast:0 row_mask:0xf bank_mask:0xe
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_min_u32_e64 v186, v188, v56 row_newbcast:0 bank_mask:0x4 row_mask:0xf
// ERR: :[[@LINE-1]]:60: error: not a valid operand.

v_cvt_u16_f16_dpp v181, v43 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_cmpx_nge_f32_e32 vcc, v234, sext(v9)
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_dot4c_i32_i8 v129, v200, neg(abs(|v195|)) quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

global_load_dwordx4 a[4:7], v[4:5], a5 unorm offset:-2530
// ERR: :[[@LINE-1]]:46: error: not a valid operand.

v_rndne_f32 |v32|, v165 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD,
// ERR: :[[@LINE-1]]:13: error: not a valid operand.

V_CMP_LT_U16_SDWA s[46:47], -|0x1.8p1|, sext(v149) src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_smfmac_f32_32x32x32_bf8_bf8 a[0:15] v[126:127] v[186:189]  1.5, neg:[0,1,0]
// ERR: :[[@LINE-1]]:67: error: not a valid operand.

tbuffer_store_format_x v127, v1, dfmt:3, nfmt:3, s3 idxen offset:1428
// ERR: :[[@LINE-1]]:34: error: not a valid operand.

v_cvt_i32_f64_dpp v37, v[210:211] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_mad_i32_i24 v111  v1, v2, 2.0, bitop3:0x75
// ERR: :[[@LINE-1]]:34: error: not a valid operand.

v_cvt_f32_f16_e64 v129, sext(v200), v200
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_max_i16_sdwa v62, v3, v[119:119] neg_lo:[0,0] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:36: error: not a valid operand.

v_dot4_i32_i8 v239, v138, -abs(-1), v143 neg_lo:[1,1,1]
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

buffer_atomic_cmpswap_x2 v[194:197], v81, s[96:99], s101 offen offset:1854 fi:1
// ERR: :[[@LINE-1]]:76: error: not a valid operand.

v_sub_co_u32_sdwa sext(a148), vcc, v215, v130 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

flat_atomic_smin a65 offset:5583
// ERR: :[[@LINE-1]]:22: error: not a valid operand.

v_sat_pk_u8_i16_dpp v47, v81 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_sin_f16_e64 v121, v89 op_sel:[0,1] clamp
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_cmpx_lt_i32_e32 vcc, v111, v1 row_share:0
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

s_atc_probe 43, ttmp[4], v255 nosc0 glc:1
// ERR: :[[@LINE-1]]:37: error: not a valid operand.

v_subrev_u32 v120, v1 row_mask:0x2 bank_mask:0xf
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

v_cmp_nge_f16_e64 s[4:5], v206, v218 div:2
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

s_cmp_lt_i32 s51, s59 row_ror:14
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

v_cmpx_le_u16_e64 s[12:13], v70, neg(|v54|)
// ERR: :[[@LINE-1]]:34: error: not a valid operand.

v_cmp_ngt_f32_e32 vcc, src_shared_base, 1.0 neg_lo:[0,0,0,1]
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

ds_and_rtn_b64 v[150:151], v6, v[224:225] offset:326 offset0:171
// ERR: :[[@LINE-1]]:54: error: not a valid operand.

v_sub_co_u32 v68, s[32:33], v48, v78 mul:1
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

scratch_load_ushort a108, -s24, s74 offset:732
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

v_cmpx_le_f16 s[100:101], v6 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_add_u16 v109, v8, v63, vcc quad_perm:[0,0,0,1] row_mask:0xf bank_mask:0xd
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_cmp_eq_u16_sdwa s[0:1], v59, v165, v135 src0_sel:DWORD
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

v_cvt_flr_i32_f32 v0, v2 wave_shl:1 row_newbcast:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:37: error: not a valid operand.

v_cmp_lt_i64_e64 s[68:69], -3, v[26:27] op_sel:[1,1]
// ERR: :[[@LINE-1]]:41: error: not a valid operand.

s_cmp_lg_i32 0xffffffff, s[0:1] mul:1
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

v_add_u16 v54, v13, v236 mul:4
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_cmp_gt_u32_e32 vcc, v179, v1 compr fi:0
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

v_addc_co_u32 v234, s[14:15], v234, abs(v129), s[2:3] mul:2
// ERR: :[[@LINE-1]]:37: error: not a valid operand.

s_ff0_i32_b32 s[0:0], -|0x4008000000000000|
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

v_cmp_lg_f64_e64 s[94:95], -127.77, v[108:109] op_sel:[2,0]
// ERR: :[[@LINE-1]]:48: error: not a valid operand.

v_cvt_rpi_i32_f32 v15, v216 clamp div:1 dst_sel:BYTE_1 src0_sel:DWORD
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_fmaak_f32 v224, -23 v42 0xb29361bd
// ERR: :[[@LINE-1]]:27: error: only one unique literal operand is allowed

v_cmpx_u_f64_e64 s[36:37], v[8:9], [vcc_hi,vcc_lo]
// ERR: :[[@LINE-1]]:44: error: register does not fit in the list

scratch_load_dwordx2 v[254:255], [vcc_hi,vcc_lo], off
// ERR: :[[@LINE-1]]:42: error: register does not fit in the list

v_cmpx_lg_f32_sdwa s[22:23], 0x3f8000003f800000, -|v257| src0_sel:BYTE_2 src1_sel:DWORD
// ERR: :[[@LINE-1]]:52: error: register index is out of range

v_min_u16 v233, sext(v214), v256 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:29: error: register index is out of range

v_mul_lo_u16_sdwa v220, [v0,a1], neg(abs(v150)) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:29: error: registers in a list must be of the same kind

v_sub_u32_sdwa [v0,a1], 0, v2 mul:4 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:20: error: registers in a list must be of the same kind

v_sub_co_u32_e32 v149, vcc, lit([v0,v2]), v200
// ERR: :[[@LINE-1]]:37: error: registers in a list must have consecutive indices

s_bcnt0_i32_b32 s50, [v1,v0]
// ERR: :[[@LINE-1]]:26: error: registers in a list must have consecutive indices

s_set_gpr_idx_on s103, execz
// ERR: :[[@LINE-1]]:18: error: s103 register not available on this GPU

v_pk_ashrrev_i16 v182, s102, v151
// ERR: :[[@LINE-1]]:24: error: s102 register not available on this GPU

s_buffer_atomic_or s77, s[100:103], flat_scratch_lo
// ERR: :[[@LINE-1]]:25: error: s[100:103] register not available on this GPU

s_buffer_load_dwordx16 s[88:103], s[56:59], 0x0
// ERR: :[[@LINE-1]]:24: error: s[88:103] register not available on this GPU

s_buffer_load_dwordx4_sdwa ttmp[0:3] ttmp[4:7]  0x8000000000000000
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mad_i64_i32_sdwa v[0:1], s[96:97], v13, v86, v[58:59]
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x8f16 a[0:15], v[200:201], v[46:47], a[2:17]
// ERR: :[[@LINE-1]]:54: error: source 2 operand must not partially overlap with dst

v_mfma_f32_16x16x4_4b_bf16 a[120:135], v[134:135], v[74:75], a[118:133] cbsz:7
// ERR: :[[@LINE-1]]:62: error: source 2 operand must not partially overlap with dst

S_SENDMSG sendmsg(MSG_SYSMSG, SYSMSG_OP_HOST_TRAP_ACK)
// ERR: :[[@LINE-1]]:31: error: specified operation id is not supported on this GPU

scratch_load_lds_sbyte v0, tba
// ERR: :[[@LINE-1]]:28: error: tba register not available on this GPU

ds_gws_init tba offset:35765 gds
// ERR: :[[@LINE-1]]:13: error: tba register not available on this GPU

global_atomic_inc_x2 tma_lo, v[188:189], 3.1415926 offset:982 sc1 nont
// ERR: :[[@LINE-1]]:22: error: tma_lo register not available on this GPU

buffer_atomic_dec v55, v237, s[80:83], tma_lo idxen offset:543 lds
// ERR: :[[@LINE-1]]:40: error: tma_lo register not available on this GPU

s_set_gpr_idx_on s0
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

S_LSHL2_ADD_U32 s[ 0 : 0+1-1 ], 0
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

s_waitcnt vmcnt(1.0) & lgkmcnt(7)
// ERR: :[[@LINE-1]]:17: error: too large value for vmcnt

v_cmpx_lt_f16 s[32:33], v224, |v93| src0_sel:DWORD src1_sel:
// ERR: :[[@LINE-1]]:61: error: unknown token in expression

v_cmpx_lt_i64_e64 s[24:25], v[0:], v[162:163]
// ERR: :[[@LINE-1]]:33: error: unknown token in expression

ds_gws_init a239 offset:29338 gds
// ERR: :[[@LINE-1]]:13: error: vgpr must be even aligned

ds_gws_barrier v[(0xf):2*15/2], gds
// ERR: :[[@LINE-1]]:16: error: vgpr must be even aligned
