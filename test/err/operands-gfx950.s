// RUN: not mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -show-encoding %s 2>%t.err
// RUN: FileCheck --check-prefix=ERR --implicit-check-not=error: %s <%t.err
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

s_buffer_atomic_swap_x2 a[0:1], s[24:27], null glc
// ERR: :[[@LINE-1]]:43: error: 'null' operand is not supported on this GPU

scratch_load_sshort a0, off, null sc1
// ERR: :[[@LINE-1]]:30: error: 'null' operand is not supported on this GPU

v_div_scale_f32 v139, s[2:3], v70, v146, -|v70| mul:2
// ERR: :[[@LINE-1]]:1: error: ABS not allowed in VOP3B instructions

v_trunc_f64 v[22:23], |v[248:249]| row_mirror row_mask:0xf bank_mask:0x3
// ERR: :[[@LINE-1]]:36: error: DP ALU dpp only supports row_newbcast

v_frexp_mant_f64_dpp v[0:1], v[78:79] wave_rol:1 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:39: error: DP ALU dpp only supports row_newbcast

flat_load_sbyte_d16_hi_dpp a92, v[236:237] offset:1206 nt
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_cmp_le_i32_dpp vcc, v133, 32 sc0
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

buffer_atomic_umax_x2 v[12:13], ttmp[0:3], s[32:35], s63 sc0 nosc0
// ERR: :[[@LINE-1]]:62: error: duplicate cache policy modifier

s_buffer_atomic_or_x2 s[70:71], s[92:95], 0x0 glc noglc
// ERR: :[[@LINE-1]]:51: error: duplicate cache policy modifier

tbuffer_load_format_xyz v[162:164], off, s[96:99], nfmt:1 m0 format:[BUF_NUM_FORMAT_SINT, BUF_DATA_FORMAT_16] offset:1
// ERR: :[[@LINE-1]]:62: error: duplicate format

tbuffer_load_format_d16_x a167, off, s[0:3], nfmt:1, dfmt:6 m0 format:[BUF_NUM_FORMAT_USCALED] nt sc1
// ERR: :[[@LINE-1]]:64: error: duplicate format

global_atomic_pk_add_f16_e64 abs(lit(v221)), 1.0, s[0:1] offset:3062 scc
// ERR: :[[@LINE-1]]:1: error: e64 variant of this instruction is not supported

s_buffer_atomic_inc_x2_e64 s[12:13], s[64:67], s12 offset:-0x3e168
// ERR: :[[@LINE-1]]:1: error: e64 variant of this instruction is not supported

tbuffer_load_format_d16_xyz_e64_dpp a[44:45], v253, s[52:55], format:62, 0
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

scratch_load_dwordx4_e64_dpp v[46:49], a66, off
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

ds_swizzle_b32 v0, v183 offset:0xfffffffffffffff0
// ERR: :[[@LINE-1]]:32: error: expected a 16-bit offset

s_cbranch_execz -2.0
// ERR: :[[@LINE-1]]:17: error: expected a 16-bit signed jump offset

s_cbranch_cdbgsys_or_user 0xfb03864c
// ERR: :[[@LINE-1]]:27: error: expected a 16-bit signed jump offset

s_load_dwordx4 s[72:75], s[34:35], s76 offset:-0xffffffff
// ERR: :[[@LINE-1]]:40: error: expected a 21-bit signed offset

global_atomic_xor_x2 v[152:153], v[2:3], v[4:5], off offset:-4097 sc0
// ERR: :[[@LINE-1]]:54: error: expected a 13-bit signed offset

s_buffer_load_dword s56, s[52:55], -0xdb343
// ERR: :[[@LINE-1]]:36: error: expected a 20-bit unsigned offset

s_buffer_atomic_and_x2 s[2:3], s[4:7], s74 offset:-0x9771
// ERR: :[[@LINE-1]]:44: error: expected a 20-bit unsigned offset

s_endpgm 0x3ff0000000000000, s9
// ERR: :[[@LINE-1]]:10: error: expected a 16-bit value

s_endpgm -0x4400
// ERR: :[[@LINE-1]]:10: error: expected a 16-bit value

ds_swizzle_b32 v27, v[ 103 : 103+1-1 ] offset:swizzle(BITMASK_PERM,"1100")
// ERR: :[[@LINE-1]]:68: error: expected a 5-character mask

s_set_gpr_idx_mode gpr_idx(src0) , clamp
// ERR: :[[@LINE-1]]:28: error: expected a VGPR index mode or a closing parenthesis

s_set_gpr_idx_on s15, gpr_idx(1)
// ERR: :[[@LINE-1]]:31: error: expected a VGPR index mode or a closing parenthesis

v_mfma_f32_16x16x16_bf16_e64 a[158:161], v[0:1, v[50:51], a[136:139]
// ERR: :[[@LINE-1]]:47: error: expected a closing square bracket

v_cvt_f32_ubyte1_dpp v227, v[0:1 quad_perm:[2,3,1,3] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:34: error: expected a closing square bracket

ds_swizzle_b32 v143,v[99:99],offset:swizzle(SWAP)
// ERR: :[[@LINE-1]]:49: error: expected a comma

v_pk_mul_f16 v167,v156, v2  op_sel_hi:[0 1],clamp
// ERR: :[[@LINE-1]]:42: error: expected a comma

s_waitcnt lgkmcnt_sat(86) 1
// ERR: :[[@LINE-1]]:27: error: expected a counter name

s_waitcnt vmcnt(39) &
// ERR: :[[@LINE-1]]:22: error: expected a counter name

s_getreg_b32 s0, s0
// ERR: :[[@LINE-1]]:18: error: expected a hwreg macro, structured immediate or an absolute expression

s_setreg_b32 ttmp0, s89
// ERR: :[[@LINE-1]]:14: error: expected a hwreg macro, structured immediate or an absolute expression

v_cvt_scalef32_pk_bf8_f16 v131, v227, v2 op_sel:1
// ERR: :[[@LINE-1]]:49: error: expected a left square bracket

v_mfma_f32_32x32x4f16 a[62:93], v[246:247], v[100:101], a[160:191] neg:1
// ERR: :[[@LINE-1]]:72: error: expected a left square bracket

ds_inc_rtn_u64 V[8:9], v2, v[ 224 : 224+2-1 ] offset:13
// ERR: :[[@LINE-1]]:18: error: expected a register or a list of registers

v_cmp_le_u32 S[0:1], v73, v130 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:16: error: expected a register or a list of registers

s_sendmsghalt a1
// ERR: :[[@LINE-1]]:15: error: expected a sendmsg macro or an absolute expression

s_sendmsg s48
// ERR: :[[@LINE-1]]:11: error: expected a sendmsg macro or an absolute expression

buffer_atomic_pk_add_f16 a21, [v[0:1],v[2:3]], s[64:67], s42 offen offset:1492
// ERR: :[[@LINE-1]]:32: error: expected a single 32-bit register

v_mfma_scale_f32_16x16x128_f8f6f4 a[114:117] v[0:5] v[10:17],a[78:81] [v[0:1],v[2:3]] v1,op_sel_hi:[0,0,0], cbsz:3 blgp:5
// ERR: :[[@LINE-1]]:72: error: expected a single 32-bit register

s_endpgm vcc 13030
// ERR: :[[@LINE-1]]:10: error: expected absolute expression

s_waitcnt exec_hi row_shl:5 index_key:1
// ERR: :[[@LINE-1]]:11: error: expected absolute expression

v_cvt_i32_f32 v27, -abs(sym@rel32@lo+4) row_newbcast:0 row_mask:0xf bank_mask:0xf bound_ctrl:1
// ERR: :[[@LINE-1]]:25: error: expected an absolute expression

v_min_f32 v37, |V229|, |v110| quad_perm:[2,2,2,2] row_mask:0xd bank_mask:0xf bound_ctrl:1
// ERR: :[[@LINE-1]]:17: error: expected an absolute expression

s_cbranch_execz sym+4
// ERR: :[[@LINE-1]]:17: error: expected an absolute expression or a label

s_sendmsghalt sendmsg(MSG_GS, SYSMSG_OP_HOST_TRAP_ACK)
// ERR: :[[@LINE-1]]:31: error: expected an operation name or an absolute expression

s_sendmsghalt sendmsg(0, SYSMSG_OP_REG_RD, 2)
// ERR: :[[@LINE-1]]:26: error: expected an operation name or an absolute expression

v_cvt_rpi_i32_f32 v0, abs(v163 clamp dst_sel:DWORD src0_sel:DWORD
// ERR: :[[@LINE-1]]:32: error: expected closing parentheses

v_cmpx_neq_f64_e64 s[82:83], v[218:219], abs(v5
// ERR: :[[@LINE-1]]:48: error: expected closing parentheses

v_cmp_lg_f32_e64 s[52:53], v0, abs(lit(v200))
// ERR: :[[@LINE-1]]:40: error: expected immediate with lit modifier

v_cvt_f32_f16_e32 v169, neg(lit(v127))
// ERR: :[[@LINE-1]]:33: error: expected immediate with lit modifier

v_mul_legacy_f32 v90, -abs(|v1|), v157 mul:
// ERR: :[[@LINE-1]]:28: error: expected register or immediate

v_mac_f16_dpp v0, |v21|, abs(|v193|) row_bcast:31 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:30: error: expected register or immediate

v_cmpx_nle_f32_sdwa s[0:1], neg(|64+1|), v199 src0_sel:DWORD src1_sel:BYTE_1
// ERR: :[[@LINE-1]]:36: error: expected vertical bar

v_cmp_t_i16_e64 s[74:75], v[3:0], v34 bitop3:174
// ERR: :[[@LINE-1]]:29: error: first register index should not exceed second index

buffer_atomic_smax v0, v37, s[0:3], v[3:0] offen offset:3528
// ERR: :[[@LINE-1]]:39: error: first register index should not exceed second index

ds_write2st64_b64 v0, v[2:3], v[58:59] offset1:210 gds
// ERR: :[[@LINE-1]]:52: error: gds modifier is not supported on this GPU

ds_and_b32 v136, v[ 94 : 94+1-1 ] offset:5906 gds
// ERR: :[[@LINE-1]]:47: error: gds modifier is not supported on this GPU

ds_swizzle_b32 v0, v245 offset:swizzle(REVERSE, 0)
// ERR: :[[@LINE-1]]:49: error: group size must be in the interval [2,32]

flat_atomic_or_x2 v[0:1], v[56:57] offset:3675 sc0
// ERR: :[[@LINE-1]]:48: error: instruction must not use sc0

global_atomic_smin_x2 v0, v[152:153], s[8:9] sc0
// ERR: :[[@LINE-1]]:46: error: instruction must not use sc0

global_atomic_max_f64 a[254:255], v13, a[148:149], s[76:77] offset:44
// ERR: :[[@LINE-1]]:1: error: instruction must use sc0

global_atomic_or_x2 v[16:17], v2, v[4:5], s[88:89]
// ERR: :[[@LINE-1]]:1: error: instruction must use sc0

v_madmk_f32 v215, s[16:17], v1, 'a'
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_madak_f32 v192, s[0:1], a119, v2
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_4x4x4f16 a[144:147], a[138:139], a[138:139] a[68:71], abid:32
// ERR: :[[@LINE-1]]:66: error: invalid abid value.

v_mfma_i32_32x32x32_i8 a[190:205], v[172:175], v[4:7], a[180:195] abid:32
// ERR: :[[@LINE-1]]:67: error: invalid abid value.

s_getreg_b32 s74, hwreg(26, 32, 14)
// ERR: :[[@LINE-1]]:29: error: invalid bit offset: only 5-bit values are legal

s_getreg_b32 [s0], hwreg(HW_REG_TBA_LO, 0, -1) bank_mask:16
// ERR: :[[@LINE-1]]:44: error: invalid bitfield width: only values from 1 to 32 are legal

s_setreg_imm32_b32 hwreg(HW_REG_TMA_HI, 28, 33), lit(ttmp2)
// ERR: :[[@LINE-1]]:45: error: invalid bitfield width: only values from 1 to 32 are legal

v_min_f16_dpp v101, v210, v211 row_newbcast:0 row_mask:0xf bank_mask:0xf bound_ctrl:1.0
// ERR: :[[@LINE-1]]:74: error: invalid bound_ctrl value.

v_min_f16 v93, -|s72|, v56 row_newbcast:10 row_mask:0xf bank_mask:0xf bound_ctrl:2
// ERR: :[[@LINE-1]]:71: error: invalid bound_ctrl value.

v_smfmac_i32_16x16x128_i8 a[204:207], v[0:3], v[212:219], v134 cbsz:9 abid:7
// ERR: :[[@LINE-1]]:64: error: invalid cbsz value.

v_mfma_f32_16x16x32_bf8_fp8 a[94:97], a[190:191], a[2:3], 0x3800 cbsz:0x100000001
// ERR: :[[@LINE-1]]:66: error: invalid cbsz value.

S_WAITCNT VMCNT(13) EXPCNT(1) LGKMCNT(0)
// ERR: :[[@LINE-1]]:11: error: invalid counter name VMCNT

s_waitcnt vscnt(1.0)&lgkmcnt(1.0) && expcnt(4)
// ERR: :[[@LINE-1]]:11: error: invalid counter name vscnt

v_max_f16_e64 v[ 127 : 127+1-1 ] v1 s43 div:4
// ERR: :[[@LINE-1]]:41: error: invalid div value.

v_cvt_off_f32_i4_sdwa v0, 0.15915494 div:65536 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// ERR: :[[@LINE-1]]:38: error: invalid div value.

v_rsq_f32 v241, v148 dst_sel:BYTE_4 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// ERR: :[[@LINE-1]]:30: error: invalid dst_sel value

v_cvt_f32_i32_sdwa v175, s12 mul:2 dst_sel:dword dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:44: error: invalid dst_sel value

v_rcp_f32_sdwa v79, v86 div:2 dst_unused:DWORD src0_sel:BYTE_3
// ERR: :[[@LINE-1]]:42: error: invalid dst_unused value

s_getreg_b32 s0, hwreg(HW_REG_HW_ID1,3,12)
// ERR: :[[@LINE-1]]:24: error: invalid hardware register: not supported on this GPU

s_setreg_b32 hwreg(HW_REG_HW_ID1, 12, 12)  [s55]
// ERR: :[[@LINE-1]]:20: error: invalid hardware register: not supported on this GPU

s_setreg_b32 hwreg(64, 17, 29), s0
// ERR: :[[@LINE-1]]:20: error: invalid hardware register: only 6-bit values are legal

s_set_gpr_idx_on s1, 5.97e-8
// ERR: :[[@LINE-1]]:22: error: invalid immediate: only 4-bit values are legal

s_sendmsghalt -9
// ERR: :[[@LINE-1]]:15: error: invalid immediate: only 16-bit values are legal

v_rsq_f64_e16 v[116:117], v[12:13]
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_max_f32_e16 v84, v123, -2.0
// ERR: :[[@LINE-1]]:1: error: invalid instruction

ds_swizzle_b32 v223, v223 offset:swizzle(BITMASK_PERM,"iippx")
// ERR: :[[@LINE-1]]:55: error: invalid mask

s_sendmsghalt sendmsg(3, 6, 4)
// ERR: :[[@LINE-1]]:29: error: invalid message stream id

v_mfma_f32_32x32x4_2b_f16 v[40:71], v[0:1], v[194:195], v[160:191] neg:[1,0,0]
// ERR: :[[@LINE-1]]:68: error: invalid modifier: neg is not supported

v_mfma_f32_16x16x16_f16 a[54:57], v[116:117], v[236:237], a[128:131] neg:[0,0,0]
// ERR: :[[@LINE-1]]:70: error: invalid modifier: neg is not supported

v_div_scale_f32 v251, s[4:5], v1, v203, v171 clamp mul:65536
// ERR: :[[@LINE-1]]:52: error: invalid mul value.

v_min_f16 v24, 0x3c00, v231 clamp mul:65536 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD,
// ERR: :[[@LINE-1]]:35: error: invalid mul value.

v_pk_add_i16 v39, -2338, v89 neg_hi:[0,-1,0]
// ERR: :[[@LINE-1]]:40: error: invalid neg_hi value.

v_dot2_u32_u16 v33, v18, v105, v223 op_sel_hi:[0,0,1]
// ERR: :[[@LINE-1]]:1: error: invalid op_sel operand

v_dot2_i32_i16 v224, v16, v26, v16 op_sel_hi:[1,1,0]
// ERR: :[[@LINE-1]]:1: error: invalid op_sel operand

v_cmpx_nlt_f16 s[92:93], flat_scratch_lo, s45
// ERR: :[[@LINE-1]]:43: error: invalid operand (violates constant bus restrictions)

v_div_fmas_f64 v[0:1], s[74:75], v[4:5], v[170:171]
// ERR: :[[@LINE-1]]:24: error: invalid operand (violates constant bus restrictions)

s_atc_probe 1, s[52:53], flat_scratch
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

s_lshl3_add_u32 s59, s92, s2 vm
// ERR: :[[@LINE-1]]:30: error: invalid operand for instruction

buffer_atomic_and a[196], v1, a[0:15], s23 offen
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

flat_store_dword [v180,v181], 017
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

global_load_dwordx3 0xffff0000, v136, s[0:1] offset:-2647 /* comment */
// ERR: :[[@LINE-1]]:21: error: invalid operand for instruction

v_cmpx_f_u16_sdwa 0x3118, 0x3118, v1 src0_sel:WORD_1 src1_sel:DWORD
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

s_lshl1_add_u32 s94, -7, s94 da
// ERR: :[[@LINE-1]]:30: error: invalid operand for instruction

v_bitop3_b32 v116, ttmp[0:1], v40, 0x3c00 bitop3:36
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

global_load_lds_ubyte v[0:1], off slc sc1
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

buffer_atomic_add_x2 a[82:83], 0x3e23, s[80:83], s74 idxen offen
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_mul_f32_e32 v28, v203, neg(7)
// ERR: :[[@LINE-1]]:30: error: invalid operand for instruction

scratch_store_dwordx2 s84, a[176:177], s84 offset:388
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_pk_min_u16 v0, v105, v2, v98
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

v_permlane32_swap_b32_e64 v188, 17
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

s_atomic_smax s54, 56, ttmp7
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_max_u32_sdwa v41, v119, -3592 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

s_mulk_i32 hwreg(HW_REG_TMA_LO), -7
// ERR: :[[@LINE-1]]:12: error: invalid operand for instruction

buffer_atomic_add_x2 v[102:103], v[232:233], s[ 80 : 80+4-1 ], v[0:31] idxen offen
// ERR: :[[@LINE-1]]:64: error: invalid operand for instruction

buffer_atomic_umax v15, v83, v[14:17], s87 offen
// ERR: :[[@LINE-1]]:30: error: invalid operand for instruction

v_readfirstlane_b32 xnack_mask, v98
// ERR: :[[@LINE-1]]:21: error: invalid operand for instruction

s_load_dword s46, 27851, 139
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

global_store_dword [flat_scratch_lo,flat_scratch_hi], a211, a211 offset:-3741
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

GLOBAL_STORE_DWORDX4 v[0:1], (sym)
// ERR: :[[@LINE-1]]:30: error: invalid operand for instruction

buffer_store_dwordx4 v[130:133], v[108:109], ttmp[4:7], s34 idxen offset:2858
// ERR: :[[@LINE-1]]:67: error: invalid operand for instruction

v_mul_lo_u16_sdwa v134, s[4:5], ttmp15, v238 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

s_scratch_store_dwordx4 s[28:31], 0x0, 0x0 glc
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

s_buffer_atomic_smax_x2_e32 s[64:65], s[64:67], s8 offset:0x0 glc sc0
// ERR: :[[@LINE-1]]:67: error: invalid operand for instruction

scratch_store_dword a230, a66, v154
// ERR: :[[@LINE-1]]:21: error: invalid operand for instruction

s_atomic_cmpswap s[4:5], s[2:3], s84 offset:0x0 nosc1
// ERR: :[[@LINE-1]]:49: error: invalid operand for instruction

v_smfmac_f32_16x16x128_bf8_fp8 a[28:31], v[210:213], 0xc400, v152
// ERR: :[[@LINE-1]]:54: error: invalid operand for instruction

V_CVT_F32_BF8 v[98:99], v72
// ERR: :[[@LINE-1]]:15: error: invalid operand for instruction

v_cmp_ne_i32 vcc, vcc, v229 src0_sel:DWORD src1_sel:BYTE_3
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

buffer_atomic_inc_x2 v[20:21], 8191, ttmp[4:7], s45 offen idxen offset:2817
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

global_load_dwordx3 v[6:8], v79, s[90:91] offset:988 glc
// ERR: :[[@LINE-1]]:54: error: invalid operand for instruction

v_cvt_f32_ubyte1_sdwa v75, a85 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

v_cmp_nlt_f16_sdwa vcc, vcc, s5 src0_sel:DWORD src1_sel:BYTE_3
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_rsq_f16_e64 v154, a[0:15]
// ERR: :[[@LINE-1]]:21: error: invalid operand for instruction

v_ceil_f32_e32 xnack_mask_hi, v1
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

buffer_store_format_d16_x v8 , a45, s[64:67],s32,offen , offset:3387
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_not_b32_sdwa v1, v[(0x1):2*1/2] quad_perm:[1,1,3,1] row_mask:0xf bank_mask:0xf bound_ctrl:1
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_cvt_pk_f32_bf8_e32 0xfff0, v2
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

s_cmpk_eq_u32 s74, [vcc_lo,vcc_hi]
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

global_atomic_dec -0.5, v[222:223], v77, off
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

global_atomic_xor_x2 v[0:2], v[138:139], v[52:53], off offset:-3130 sc0
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_cmp_le_i64_e64 s[66:67], V1, v[202:203]
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

s_cmpk_gt_u32 s44, -1
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_cmpx_lt_f32 0x3c003c00, v69, 0x3c003c00
// ERR: :[[@LINE-1]]:15: error: invalid operand for instruction

buffer_atomic_smax a14, v0, s[96:99], s0 offset:422
// ERR: :[[@LINE-1]]:42: error: invalid operand for instruction

s_bfm_b32 s79, a2, s52
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

v_cmpx_t_i16_e32 vcc, v19, 15
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

v_cmp_gt_i16_e32 vcc v20, s17
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

buffer_load_ushort a43, v195, s[96:99], s78 offen lds
// ERR: :[[@LINE-1]]:51: error: invalid operand for instruction

buffer_load_sshort a108, off, a[104:107], s97 offset:3549 sc1
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

v_mfma_f32_16x16x128_f8f6f4 v[46:49], v[44:51], v[48:55], -17
// ERR: :[[@LINE-1]]:59: error: invalid operand for instruction

v_sat_pk_u8_i16_dpp v0, s11 row_newbcast:0 row_mask:0x6 bank_mask:0x1
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

flat_atomic_inc a[204:205], v244 offset:1725
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction

global_atomic_add_f64 v133, v[136:137], ttmp[0:7]
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

v_cndmask_b32 v86, v86, a2, vcc clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

ds_dec_rtn_u64 233.565, v47, v[126:127] offset:52646
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

flat_atomic_add_x2 v[224:225], v[110:111] sc1 r128
// ERR: :[[@LINE-1]]:47: error: invalid operand for instruction

flat_store_byte s[0:31], v2 glc
// ERR: :[[@LINE-1]]:17: error: invalid or unsupported register size

s_andn2_wrexec_b64 s[78:79], ttmp[0:5]
// ERR: :[[@LINE-1]]:30: error: invalid or unsupported register size

buffer_store_format_xy v[0:1], off, ttmp[13:16], s29 offset:1
// ERR: :[[@LINE-1]]:37: error: invalid register alignment

tbuffer_load_format_d16_xyzw v188, ttmp[1:2], s[96:99], nfmt:4, s3 idxen offen offset:678
// ERR: :[[@LINE-1]]:36: error: invalid register alignment

v_mfma_f32_4x4x4_16b_bf16 a[0:3], v[(0x44):2*69/2], v[136:137], a[3:6]
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_cmpx_nlt_f64 vcc, v[1:2], v[190:191]
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_frexp_exp_i16_f16_sdwa vcc, v[1.0] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:33: error: invalid register index

flat_load_sbyte_d16_hi v[1.0], v[50:51] offset:7856
// ERR: :[[@LINE-1]]:26: error: invalid register index

v_cndmask_b32_dpp v0, neg(abs(v108)), v7, vcc row_bcast:(1+1) row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:57: error: invalid row_bcast value

v_ldexp_f16 v23, v13, v2 row_bcast:0x100000001 bank_mask:0xc
// ERR: :[[@LINE-1]]:36: error: invalid row_bcast value

v_lshlrev_b16_e32 v0, v20, v2 row_newbcast:16
// ERR: :[[@LINE-1]]:44: error: invalid row_newbcast value

v_cvt_f32_u32 v0, s90 row_newbcast:16 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:36: error: invalid row_newbcast value

v_rsq_f16_dpp v212, -v235 row_ror:-1 row_mask:0x1 bank_mask:0xf
// ERR: :[[@LINE-1]]:35: error: invalid row_ror value

v_mul_i32_i24_dpp v176 , v147  v133, row_ror:16, row_mask:0xf bank_mask:0x7
// ERR: :[[@LINE-1]]:46: error: invalid row_ror value

v_sub_f32_dpp v194, v235, v194 row_shl:16, row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:40: error: invalid row_shl value

v_subrev_u16 v254, v1, 0.5 row_shl:1.0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:36: error: invalid row_shl value

v_cvt_off_f32_i4_dpp v208, [v37] row_shr:256 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:42: error: invalid row_shr value

v_not_b32 v22, v4 row_shr:-1
// ERR: :[[@LINE-1]]:27: error: invalid row_shr value

v_cmp_nlg_f32 s[0:1], 65504.0, v138 src0_sel:DWORD src1_sel:WORD_2
// ERR: :[[@LINE-1]]:61: error: invalid src1_sel value

v_cmp_f_u16_sdwa vcc, 1.4e-45, sext(v92) src1_sel:WORD_2
// ERR: :[[@LINE-1]]:51: error: invalid src1_sel value

v_cmpx_nlt_f64_e64 s[70:71], v[234:235], --(3) mul:1
// ERR: :[[@LINE-1]]:42: error: invalid syntax, expected 'neg' modifier

v_cvt_flr_i32_f32 v54, --v100
// ERR: :[[@LINE-1]]:24: error: invalid syntax, expected 'neg' modifier

v_mul_hi_i32_i24_dpp v84, v8, v150 wave_rol:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:45: error: invalid wave_rol value

v_trunc_f32_dpp v212, -2.0 wave_ror:2 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:37: error: invalid wave_ror value

v_mul_hi_i32_i24_dpp v79, v140, v99 wave_ror:0 bank_mask:0xf bound_ctrl:1
// ERR: :[[@LINE-1]]:46: error: invalid wave_ror value

v_subrev_f16_dpp v0, 7&3, v58 wave_shl:2 bank_mask:0xd quad_perm:[2,1,1,2] bound_ctrl:0
// ERR: :[[@LINE-1]]:40: error: invalid wave_shl value

V_RCP_F64_E32 v[222:223], 0.5 wave_shl:2
// ERR: :[[@LINE-1]]:40: error: invalid wave_shl value

v_ashrrev_i32_e32 v0, v221, v139 wave_shr:0
// ERR: :[[@LINE-1]]:43: error: invalid wave_shr value

v_frexp_mant_f16_dpp v7, 0xffffffffffffffff wave_shr:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:54: error: invalid wave_shr value

ds_swizzle_b32 v17, v1 offset:swizzle(BROADCAST,16,17)
// ERR: :[[@LINE-1]]:52: error: lane id must be in the interval [0,group size - 1]

v_cmpx_le_f32_sdwa s[0:1], lds_direct, v48 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:28: error: lds_direct is not supported on this GPU

v_mul_lo_u32 v102,src_lds_direct, v16
// ERR: :[[@LINE-1]]:19: error: lds_direct is not supported on this GPU

v_cmpx_tru_f64 vcc, v[108:109], 0xffffffef
// ERR: :[[@LINE-1]]:33: error: literal operands are not supported

v_lshrrev_b16_e64 v218, 0xffff, v4
// ERR: :[[@LINE-1]]:25: error: literal operands are not supported

s_sendmsghalt sendmsg(MSG_GS_DONE, GS_OP_NOP, 3)
// ERR: :[[@LINE-1]]:47: error: message operation does not support streams

s_sendmsghalt sendmsg(MSG_GS_DONE, GS_OP_NOP, 2)
// ERR: :[[@LINE-1]]:47: error: message operation does not support streams

s_sendmsghalt sendmsg(MSG_SYSMSG)
// ERR: :[[@LINE-1]]:23: error: missing message operation

v_addc_co_u32 v78, vcc, v90, v2, -abs(vcc) row_newbcast:0 row_mask:0x1 bank_mask:0xf
// ERR: :[[@LINE-1]]:34: error: not a valid operand.

ds_cmpst_rtn_b32 v67 v1 v77, v3 offset:46346 offset1:100
// ERR: :[[@LINE-1]]:46: error: not a valid operand.

v_cmpx_lt_i16 s[98:99], v91, v195 op_sel:[0,0,0]
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

s_sext_i32_i8 |s0|, s1
// ERR: :[[@LINE-1]]:15: error: not a valid operand.

s_cmp_eq_u32 s97, sext(s79) dim:SQ_RSRC_IMG_1D
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

v_cmpx_eq_i16_e32 abs(vcc), v65, +1
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

v_sin_f32_e32 v162, v216 offset0:0x100000001
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_dot8_u32_u4 v225, v165, s24, -0x80000001 offset0:138
// ERR: :[[@LINE-1]]:44: error: not a valid operand.

v_cmpx_le_f16 s[94:95], 1e0, v151 op_sel:[1,0,1,0]
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_smfmac_f32_16x16x64_f16 v[108:111], v[0:7], v[68:75], v[134:137], v83, v151 OP_SEL_HI:[0,0,0]
// ERR: :[[@LINE-1]]:79: error: not a valid operand.

v_cvt_off_f32_i4_e64 v230, s49 bitop3:75 clamp
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_bfe_i32 v93  v46 , v2  v232  div:2
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_sat_pk_u8_i16_dpp v123, v187 row_mask:0x2 bank_mask:0xf
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_cvt_f64_u32 v[36:37], neg(|v38|) bound_ctrl:1 row_newbcast:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

tbuffer_store_format_d16_xyz v[80:81], v69, -abs(s[16:19]), dfmt:6, 0 idxen offset:2268 sc0
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

global_atomic_max_f64 a[32:33], v153, abs(a[2:3]), 0x3fe0000000000000 offset:115 sc0 nt
// ERR: :[[@LINE-1]]:39: error: not a valid operand.

v_cmp_f_i64_e32 vcc, v[0:1], v[224:225] offset0:146
// ERR: :[[@LINE-1]]:41: error: not a valid operand.

s_icache_inv wave_rol:1
// ERR: :[[@LINE-1]]:14: error: not a valid operand.

v_cmpx_ne_i64_e32 vcc, v[0:1], sext(-8448)
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_cmpx_lg_f32_sdwa s[6:7], |v191| src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_cmpx_f_f16_sdwa vcc, sext(v43), v34 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:24: error: not a valid operand.

ds_min_u32 v0, v198, off offset:14
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_cmp_lt_i16_sdwa vcc, v61, v227, src1_sel:DWORD src0_sel:DWORD vcc
// ERR: :[[@LINE-1]]:50: error: not a valid operand.

v_lshlrev_b16 v64, 0x4000, v253 div:1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_3
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

s_buffer_atomic_or s84, abs(|s[4:7]|), s16
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_cmp_ge_i16_e64 s[72:73], v223, 0x7fffffff bitop3:28
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

v_rsq_f32 v46, v50 op_sel:[1,1] clamp:1
// ERR: :[[@LINE-1]]:20: error: not a valid operand.

v_cmpx_f_f16 s[66:67], |v207|, 0x3c000000 bitop3:218
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

ds_write2st64_b32 v188, a61, neg(a61) offset0:7 offset1:221
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

s_dcache_wb offset:1771
// ERR: :[[@LINE-1]]:13: error: not a valid operand.

v_cmpx_lt_f32_sdwa v[0:1], s78 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_frexp_mant_f16_dpp v206, -2.0, -11 row_newbcast:0 row_mask:0xf
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

v_mfma_f32_32x32x4bf16_1k v[102:133], v[0:1], |0b101|, v[0:31] cbsz:4 /* comment */
// ERR: :[[@LINE-1]]:47: error: not a valid operand.

v_mad_i64_i32 v[12:13], s[16:17], v24, v238, v[4:5] mul:2
// ERR: :[[@LINE-1]]:53: error: not a valid operand.

v_cmpx_f_f64_e64 s[30:31], |v[186:187]|, |v[186:187]| mul:4
// ERR: :[[@LINE-1]]:55: error: not a valid operand.

v_max_u16_sdwa neg(|v89|), v96, abs(v225) dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_1
// ERR: :[[@LINE-1]]:16: error: not a valid operand.

ds_xor_rtn_b64 v[42:43], 0xbf80, v[252:253] OFFSET:25960
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

v_cmpx_t_u32_e64 s[62:63], 0.0, v[127:127] op_sel:[1,0,0]
// ERR: :[[@LINE-1]]:44: error: not a valid operand.

v_mul_i32_i24_e32 v35, v219, v226 div:2
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_subrev_u16_e64 v111, v1, neg(|v1|)
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_addc_co_u32_e64 v49, s[54:55], v113, v68, s[54:55] div:1
// ERR: :[[@LINE-1]]:54: error: not a valid operand.

v_cvt_f32_ubyte1 v208, (1) offset1:180
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_log_f32_e64 v181, -4.0 bitop3:(1+1)
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_subbrev_co_u32_e32 v145, s[2:3], neg(|0xffffffef|), v154, s[0:1]
// ERR: :[[@LINE-1]]:36: error: not a valid operand.

v_cmp_gt_i32 s[0:1], v251, v84, off src0_sel:WORD_0 src1_sel:WORD_2
// ERR: :[[@LINE-1]]:37: error: not a valid operand.

v_rcp_iflag_f32_sdwa -v2, -v111 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:22: error: not a valid operand.

v_cmp_nle_f32_e32 neg(vcc), -8, v[(0x62):2*98/2]
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

v_cvt_f64_f32 v210, v113 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_fmac_f64_dpp v[98:99], v[234:235], v[4:5] op_sel:[1,0] clamp
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

v_min_i16_dpp v43, v163, v224 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

ds_add_rtn_u64 v[0:1], v24, v[18:19] offset1:23
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

v_add_u32_dpp v56, v1, s39 wave_ror:1 quad_perm:[3,1,2,1] row_mask:0x1 bank_mask:0xf
// ERR: :[[@LINE-1]]:39: error: not a valid operand.

v_cmp_le_u64_e32 vcc, ttmp[12:13], v[104:105] op_sel:[0,-1,0]
// ERR: :[[@LINE-1]]:47: error: not a valid operand.

flat_store_dwordx2 a[0:1], a[220:221], offset:2256 byte_sel:0
// ERR: :[[@LINE-1]]:52: error: not a valid operand.

v_cmpx_f_i16_sdwa s[0:1], s23, sext(v109) src0_sel:DWORD src1_sel:DWORD src0_sel:WORD_1
// ERR: :[[@LINE-1]]:73: error: not a valid operand.

scratch_load_dword -v243, v59, off offset:-1249
// ERR: :[[@LINE-1]]:20: error: not a valid operand.

v_exp_f16 -abs(a147), v145
// ERR: :[[@LINE-1]]:11: error: not a valid operand.

v_accvgpr_write a36, v94 op_sel:[0,1,1]
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

scratch_load_sbyte_d16 v203, v98, s60, v[2:3] offset:-3510
// ERR: :[[@LINE-1]]:47: error: not a valid operand.

s_cmpk_gt_u32 ttmp3, 6 quad_perm:[1,2,2,3]
// ERR: :[[@LINE-1]]:24: error: not a valid operand.

s_bfe_u64 s[78:79], 8192, -152.241
// ERR: :[[@LINE-1]]:27: error: only one unique literal operand is allowed

v_cmpx_le_f64_e64 s[6:7], s[8:9], [vcc_hi,vcc_lo] mul:4
// ERR: :[[@LINE-1]]:43: error: register does not fit in the list

v_rndne_f16_sdwa [vcc_hi,vcc_lo], 0xfffffffffffffff0 dst_sel:BYTE_2 src0_sel:DWORD
// ERR: :[[@LINE-1]]:26: error: register does not fit in the list

v_max_u32 v0, v251, ttmp16 row_mirror:0 row_mask:0xf bank_mask:0x4 /* comment */
// ERR: :[[@LINE-1]]:21: error: register index is out of range

ds_write_b64 v[ 0 : 0+1-1 ], v[256:257] offset:15932 offset0:187
// ERR: :[[@LINE-1]]:30: error: register index is out of range

global_atomic_min_f64 v[48:49], [v0,a1], v[156:157], off sc0
// ERR: :[[@LINE-1]]:37: error: registers in a list must be of the same kind

s_setreg_imm32_b32 hwreg(6), [v0,a1]
// ERR: :[[@LINE-1]]:34: error: registers in a list must be of the same kind

ds_write_b32 v1, [v1,v0] offset:21564 gds
// ERR: :[[@LINE-1]]:22: error: registers in a list must have consecutive indices

v_max_f64 v[108:109], v[70:71], [v0,v2]
// ERR: :[[@LINE-1]]:37: error: registers in a list must have consecutive indices

s_orn2_b32 s60, s94, s102
// ERR: :[[@LINE-1]]:22: error: s102 register not available on this GPU

v_cmp_tru_f16 s[0:1], s102, v8
// ERR: :[[@LINE-1]]:23: error: s102 register not available on this GPU

s_buffer_load_dwordx8 s[96:103], s[8:11], 3608 offset:0xffff
// ERR: :[[@LINE-1]]:23: error: s[96:103] register not available on this GPU

s_buffer_atomic_sub s76,s[100:103], s8,offset:0x0
// ERR: :[[@LINE-1]]:25: error: s[100:103] register not available on this GPU

v_perm_b32_sdwa v2, 2*32, v10 v109
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mad_i64_i32_sdwa v[108:109], s[96:97], v2, a101, v[148:149]
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x1f32 a[134:165], a147, a253, a[142:173] cbsz:3
// ERR: :[[@LINE-1]]:47: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x1_2b_f32 a[116:147]  v151, v239, a[126:157] blgp:7
// ERR: :[[@LINE-1]]:51: error: source 2 operand must not partially overlap with dst

s_sendmsg sendmsg(MSG_DEALLOC_VGPRS, 3)
// ERR: :[[@LINE-1]]:19: error: specified message id is not supported on this GPU

s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_HOST_TRAP_ACK)
// ERR: :[[@LINE-1]]:31: error: specified operation id is not supported on this GPU

s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_HOST_TRAP_ACK)
// ERR: :[[@LINE-1]]:31: error: specified operation id is not supported on this GPU

v_cmp_lg_f16_e32 vcc, src_flat_scratch_base_hi, v99
// ERR: :[[@LINE-1]]:23: error: src_flat_scratch_base_hi register not available on this GPU

s_max_u32 s1, s60, src_flat_scratch_base_hi
// ERR: :[[@LINE-1]]:20: error: src_flat_scratch_base_hi register not available on this GPU

v_sub_co_u32_e64 v218, s[0:1], v152, src_flat_scratch_base_lo
// ERR: :[[@LINE-1]]:38: error: src_flat_scratch_base_lo register not available on this GPU

scratch_store_byte_d16_hi off, tba, off, off offset:-67
// ERR: :[[@LINE-1]]:32: error: tba register not available on this GPU

v_sub_f16_e64 v237, v24, tba
// ERR: :[[@LINE-1]]:26: error: tba register not available on this GPU

s_atomic_inc s101, s[2:3], tma_lo offset:5925
// ERR: :[[@LINE-1]]:28: error: tma_lo register not available on this GPU

v_cmp_eq_i32 vcc, v47, tma_lo
// ERR: :[[@LINE-1]]:24: error: tma_lo register not available on this GPU

s_set_gpr_idx_on s50
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

s_cmp_lt_u32 255
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

S_BITSET0_B32 s82, s43 a16:1
// ERR: :[[@LINE-1]]:27: error: unknown token in expression

v_frexp_exp_i16_f16_dpp v96, v[] row_ror:7 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:32: error: unknown token in expression

ds_gws_barrier v235 offset:50440 gds
// ERR: :[[@LINE-1]]:16: error: vgpr must be even aligned

ds_gws_sema_br v163 offset:7577 gds
// ERR: :[[@LINE-1]]:16: error: vgpr must be even aligned

v_mfma_scale_f32_16x16x128_f8f6f4 a[46:49], v[34:41], v[8:15], a[108:111], v157, v145 op_sel_hi:[0,0,0] cbsz:7 neg:[0,1,0]
// ERR: :[[@LINE-1]]:55: error: wrong register tuple size for blgp value 2

v_mfma_scale_f32_16x16x128_f8f6f4 a[164:167], v[100:107], v[46:51], a[0:3], v16, v99 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:59: error: wrong register tuple size for blgp value 0

v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], a[0:3], v[136:143], a[186:189], v213, v151 cbsz:6
// ERR: :[[@LINE-1]]:43: error: wrong register tuple size for cbsz value 6

v_mfma_f32_32x32x64_f8f6f4 a[ 0 : 0+16-1 ], v[154:161], v[8:15], a[188:203] cbsz:2
// ERR: :[[@LINE-1]]:45: error: wrong register tuple size for cbsz value 2
