// RUN: not mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -show-encoding %s 2>%t.err
// RUN: FileCheck --check-prefix=ERR --implicit-check-not=error: %s <%t.err
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

v_mac_f32_dpp null, v4, v254 quad_perm:[1,1,0,3] row_mask:0xa bank_mask:0xf
// ERR: :[[@LINE-1]]:15: error: 'null' operand is not supported on this GPU

s_store_dword null, s[54:55], s14
// ERR: :[[@LINE-1]]:15: error: 'null' operand is not supported on this GPU

v_cvt_u32_f64 v169 , v[246:247]  row_half_mirror,row_mask:0xf bound_ctrl:1
// ERR: :[[@LINE-1]]:34: error: DP ALU dpp only supports row_newbcast

v_rcp_f64 v[0:1], v[202:203] wave_shr:1 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:30: error: DP ALU dpp only supports row_newbcast

buffer_atomic_dec_x2 a[136:137], v143, ttmp[4:7], s[(0xf):2*15/2] offen offset:3127 dlc
// ERR: :[[@LINE-1]]:85: error: dlc modifier is not supported on this GPU

s_buffer_load_dwordx8 s[8:15], s[4:7], m0 offset:2573 nodlc
// ERR: :[[@LINE-1]]:55: error: dlc modifier is not supported on this GPU

v_cubema_f32_dpp v[(0x11):2*17/2], v116, v131, v177 mul:2
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

flat_atomic_add_x2_dpp v[0:1], v[0:1], v[4:5] offset:53 glc
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

s_set_gpr_idx_on ttmp7, gpr_idx(SRC0, SRC1, SRC0)
// ERR: :[[@LINE-1]]:45: error: duplicate VGPR index mode

s_set_gpr_idx_mode gpr_idx(SRC2,SRC2)
// ERR: :[[@LINE-1]]:33: error: duplicate VGPR index mode

image_get_resinfo v253, v[ 153 : 153+1-1 ], s[64:71] dmask:0x1 scc scc
// ERR: :[[@LINE-1]]:68: error: duplicate cache policy modifier

s_buffer_load_dwordx16 s[44:59], s[80:83], 0xa87e8 glc glc
// ERR: :[[@LINE-1]]:56: error: duplicate cache policy modifier

tbuffer_load_format_xyzw v[244:247], off, s[32:35], dfmt:12 0 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_USCALED] offset:2970
// ERR: :[[@LINE-1]]:63: error: duplicate format

tbuffer_store_format_d16_xyz v[60:61]  v116  s[32:35] , nfmt:2, dfmt:14, 0  format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SNORM],idxen offset:6
// ERR: :[[@LINE-1]]:77: error: duplicate format

s_not_b32_e64 s1, s1
// ERR: :[[@LINE-1]]:1: error: e64 variant of this instruction is not supported

v_mfma_f32_32x32x4f16_e32 a[202:233], a[0:1], a[2:3], a[0:31]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

global_load_sbyte_e64_dpp a0, off, off offset:3222
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_cvt_f32_f64_e64_dpp v129, v[30:31] row_newbcast:0 row_mask:0xf bank_mask:0x8
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

s_cbranch_execz -4.0
// ERR: :[[@LINE-1]]:17: error: expected a 16-bit signed jump offset

s_branch 2.0
// ERR: :[[@LINE-1]]:10: error: expected a 16-bit signed jump offset

scratch_load_sbyte_d16_hi a0, v223, off offset:1.0
// ERR: :[[@LINE-1]]:41: error: expected a 13-bit signed offset

s_load_dwordx2 s[28:29], s[22:23], -1.0
// ERR: :[[@LINE-1]]:36: error: expected a 21-bit signed offset

flat_atomic_and_x2 v[154:155], v[2:3] offset:4419
// ERR: :[[@LINE-1]]:39: error: expected a 12-bit unsigned offset

flat_atomic_max_f64 v[18:19], v[242:243], v[172:173] offset:-2196 glc
// ERR: :[[@LINE-1]]:54: error: expected a 12-bit unsigned offset

s_endpgm -1.0,bank_mask:0xe
// ERR: :[[@LINE-1]]:10: error: expected a 16-bit value

s_endpgm 0x3fc45f306dc9c882
// ERR: :[[@LINE-1]]:10: error: expected a 16-bit value

ds_swizzle_b32 v45, v135 offset:swizzle(BITMASK_PERM,"0p0i")
// ERR: :[[@LINE-1]]:54: error: expected a 5-character mask

s_set_gpr_idx_on s46, gpr_idx(1)
// ERR: :[[@LINE-1]]:31: error: expected a VGPR index mode or a closing parenthesis

s_set_gpr_idx_mode gpr_idx(src0)
// ERR: :[[@LINE-1]]:28: error: expected a VGPR index mode or a closing parenthesis

v_cvt_pknorm_u16_f16 v160, s73, v[0:1
// ERR: :[[@LINE-1]]:38: error: expected a closing square bracket

v_mfma_f32_32x32x2f32 a[116:131], v139, v224, a[0:15] abid:1 neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:74: error: expected a closing square bracket

s_getreg_b32 vcc_lo, hwreg(46, 1)
// ERR: :[[@LINE-1]]:33: error: expected a comma

v_mfma_i32_4x4x4i8 a[10:25], src_pops_exiting_wave_id, v26, a[18:33] blgp:5 neg:[0 1]
// ERR: :[[@LINE-1]]:84: error: expected a comma

s_waitcnt lgkmcnt(0),
// ERR: :[[@LINE-1]]:22: error: expected a counter name

s_setreg_imm32_b32 a1, tma_lo
// ERR: :[[@LINE-1]]:20: error: expected a hwreg macro, structured immediate or an absolute expression

s_getreg_b32 s78, a36
// ERR: :[[@LINE-1]]:19: error: expected a hwreg macro, structured immediate or an absolute expression

v_dot2_f32_f16 v11, v111, v189, v49 op_sel:[1,0,1] op_sel_hi:1
// ERR: :[[@LINE-1]]:62: error: expected a left square bracket

tbuffer_load_format_xyzw V[228:231], a0, v125, s[64:67], nfmt:3, 0 offset:1272 scc
// ERR: :[[@LINE-1]]:28: error: expected a register or a list of registers

s_atomic_umin_x2 S[74:75], s[78:79], 0x0
// ERR: :[[@LINE-1]]:20: error: expected a register or a list of registers

s_sendmsg s101
// ERR: :[[@LINE-1]]:11: error: expected a sendmsg macro or an absolute expression

s_sendmsg s18
// ERR: :[[@LINE-1]]:11: error: expected a sendmsg macro or an absolute expression

buffer_load_ushort v8, v172, ttmp[4:7], [v[0:1],v[2:3]] offen offset:3520 nosc0
// ERR: :[[@LINE-1]]:42: error: expected a single 32-bit register

global_atomic_umax v145, [v[0:1],v[2:3]], v209, s[4:5] offset:-3725 glc
// ERR: :[[@LINE-1]]:27: error: expected a single 32-bit register

ds_swizzle_b32 v23, v174 offset:swizzle(1)
// ERR: :[[@LINE-1]]:41: error: expected a swizzle mode

ds_swizzle_b32 v0, v91 offset:swizzle(SHUFFLE,1)
// ERR: :[[@LINE-1]]:39: error: expected a swizzle mode

s_set_gpr_idx_on s54 s79, 13 offen:1
// ERR: :[[@LINE-1]]:22: error: expected absolute expression

v_cvt_norm_u16_f16_e64 v158, v87 mul:sym
// ERR: :[[@LINE-1]]:38: error: expected absolute expression

v_exp_f32 v0, |off| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:16: error: expected an absolute expression

s_cbranch_cdbguser sym-other
// ERR: :[[@LINE-1]]:20: error: expected an absolute expression or a label

s_sendmsg sendmsg(14, SYSMSG_OP_REG_RD)
// ERR: :[[@LINE-1]]:23: error: expected an operation name or an absolute expression

s_sendmsg sendmsg(MSG_INTERRUPT, SYSMSG_OP_REG_RD, 2)
// ERR: :[[@LINE-1]]:34: error: expected an operation name or an absolute expression

v_cmp_nlt_f16_sdwa s[36:37], v131, abs(v166, src0_sel:DWORD src1_sel:WORD_0
// ERR: :[[@LINE-1]]:44: error: expected closing parentheses

v_rsq_f64_dpp v[196:197], abs(s[32:33] row_newbcast:0 row_mask:0xf bank_mask:0xf bound_ctrl:1
// ERR: :[[@LINE-1]]:40: error: expected closing parentheses

v_cmp_o_f16_e64 -1.0, neg(lit([flat_scratch_lo,flat_scratch_hi])), v80
// ERR: :[[@LINE-1]]:31: error: expected immediate with lit modifier

v_cmp_lt_f32_e32 vcc, lit(v67), v118
// ERR: :[[@LINE-1]]:27: error: expected immediate with lit modifier

v_cmp_lg_f16 s[0:1], neg(abs(|v207|)), v204
// ERR: :[[@LINE-1]]:30: error: expected register or immediate

v_trunc_f16_sdwa v0, abs(|v140|) mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:26: error: expected register or immediate

v_cvt_f32_f16_sdwa v177, |v1, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// ERR: :[[@LINE-1]]:29: error: expected vertical bar

v_fmac_f64 v[196:197], s[0:1], |a[1:2]
// ERR: :[[@LINE-1]]:39: error: expected vertical bar

s_min_i32 v[3:0], s49, s45
// ERR: :[[@LINE-1]]:13: error: first register index should not exceed second index

ds_max_rtn_f64 v[0:1], v16, v[3:0] offset:42694,
// ERR: :[[@LINE-1]]:31: error: first register index should not exceed second index

ds_add_u64 v53, v[68:69] offset:161 gds
// ERR: :[[@LINE-1]]:37: error: gds modifier is not supported on this GPU

ds_consume v48 offset:56 gds
// ERR: :[[@LINE-1]]:26: error: gds modifier is not supported on this GPU

ds_swizzle_b32 v0, v1 offset:swizzle(SWAP,0)
// ERR: :[[@LINE-1]]:43: error: group size must be in the interval [1,16]

global_atomic_smin v7, v39, s[72:73] glc
// ERR: :[[@LINE-1]]:38: error: instruction must not use glc

flat_atomic_smax_x2 v[252:253], v[80:81] glc
// ERR: :[[@LINE-1]]:42: error: instruction must not use glc

global_atomic_cmpswap_x2 v[126:127], v[210:211], v[92:95], off
// ERR: :[[@LINE-1]]:1: error: instruction must use glc

global_atomic_add_f64 v[0:1], v222, v[174:175], s[0:1]
// ERR: :[[@LINE-1]]:1: error: instruction must use glc

v_fmaak_f32 v152, s[98:99], v84, s76
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

flat_atomic_add_f32 v[0:1], a228 offset:4602
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_i32_32x32x4i8 a[158:189], v20, [acc162], a[124:155] abid:16
// ERR: :[[@LINE-1]]:60: error: invalid abid value.

image_atomic_add a110, v90, s[44:51] dmask:0x2
// ERR: :[[@LINE-1]]:38: error: invalid atomic image dmask

image_atomic_umin a214, v5, s[16:23]
// ERR: :[[@LINE-1]]:1: error: invalid atomic image dmask

s_setreg_imm32_b32 hwreg(HW_REG_TMA_HI, 24, 0), 0
// ERR: :[[@LINE-1]]:45: error: invalid bitfield width: only values from 1 to 32 are legal

v_mul_f32_dpp v251, v1, 0xe69ab61e row_newbcast:0 row_mask:0xf bound_ctrl:2
// ERR: :[[@LINE-1]]:64: error: invalid bound_ctrl value.

v_min_f32_dpp v12, v255, v53 quad_perm:[1,2,2,3] row_mask:0xf bank_mask:0xf bound_ctrl:2
// ERR: :[[@LINE-1]]:77: error: invalid bound_ctrl value.

v_mfma_f32_16x16x1f32 a[48:63], v0, v112, a[44:59] cbsz:8 neg:[1,0,0]
// ERR: :[[@LINE-1]]:52: error: invalid cbsz value.

v_mfma_i32_32x32x8i8 a[192:207], v0, v97, a[110:125] cbsz:16
// ERR: :[[@LINE-1]]:54: error: invalid cbsz value.

s_waitcnt vscnt(1.0) & lgkmcnt(0)
// ERR: :[[@LINE-1]]:11: error: invalid counter name vscnt

v_subrev_f16_e64 v237, v196, v9 div:0
// ERR: :[[@LINE-1]]:33: error: invalid div value.

v_cvt_f32_f16_sdwa v84, |v99| div:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:31: error: invalid div value.

v_cvt_off_f32_i4 v58, v119 dst_sel:BYTE_4 src0_sel:DWORD
// ERR: :[[@LINE-1]]:36: error: invalid dst_sel value

v_subrev_co_u32_sdwa v0, vcc, flat_scratch_lo, v212 clamp dst_sel:WORD_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0
// ERR: :[[@LINE-1]]:67: error: invalid dst_sel value

v_mul_f16 v70, v1, v2 dst_sel:DWORD dst_unused:DWORD src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:48: error: invalid dst_unused value

v_log_legacy_f32 v[(0):2*0/2], v31 div:1 dst_sel:DWORD dst_unused:DWORD src0_sel:BYTE_0
// ERR: :[[@LINE-1]]:67: error: invalid dst_unused value

s_setreg_imm32_b32 hwreg(HW_REG_FLAT_SCR_LO, 27, 26), 0 row_shl:14
// ERR: :[[@LINE-1]]:26: error: invalid hardware register: not supported on this GPU

s_setreg_b32 hwreg(HW_REG_SQ_PERF_SNAPSHOT_DATA), abs(neg(s77))
// ERR: :[[@LINE-1]]:20: error: invalid hardware register: not supported on this GPU

s_set_gpr_idx_mode -0x3e23
// ERR: :[[@LINE-1]]:20: error: invalid immediate: only 4-bit values are legal

s_set_gpr_idx_on s55, -0x80000001
// ERR: :[[@LINE-1]]:23: error: invalid immediate: only 4-bit values are legal

s_cbranch_scc1x 34
// ERR: :[[@LINE-1]]:1: error: invalid instruction

s_wqm_b64_e16 s[42:43], v105
// ERR: :[[@LINE-1]]:1: error: invalid instruction

ds_swizzle_b32 v0, v63 offset:swizzle(BITMASK_PERM,"p010x")
// ERR: :[[@LINE-1]]:52: error: invalid mask

v_mfma_f32_16x16x16f16 a[140:143], v[0:1], v[2:3], a[0:3] neg:[1,0,0]
// ERR: :[[@LINE-1]]:59: error: invalid modifier: neg is not supported

v_mfma_f32_4x4x2bf16 a[226:229], v87, v39, a[216:219] cbsz:1 neg:[1,1,1]
// ERR: :[[@LINE-1]]:62: error: invalid modifier: neg is not supported

v_rcp_f32_sdwa v203, v178 mul:8 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:27: error: invalid mul value.

v_div_fixup_f32 v43, -v135, v226, s11 mul:8
// ERR: :[[@LINE-1]]:39: error: invalid mul value.

v_cmp_le_f16 s[0:1], src_execz, ttmp2 src0_sel:DWORD
// ERR: :[[@LINE-1]]:33: error: invalid operand (violates constant bus restrictions)

v_cmpx_lg_f32 vcc, s1, s25
// ERR: :[[@LINE-1]]:24: error: invalid operand (violates constant bus restrictions)

v_frexp_exp_i32_f64_e32 v[94:95]
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_cmp_nlt_f64_e32 vcc, s[82:83], neg(|-691|)
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

buffer_load_format_d16_xyzw a[164:165], a123, s[32:35], s4 idxen offset:2116
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

v_cmpx_ngt_f64_e32 vcc, v, v[2:3]
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

scratch_load_ubyte v0, flat_scratch_hi scc lds
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

v_div_fixup_f32 v121, ttmp[0:1], v247, s66 clamp
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_frexp_mant_f64_dpp v[126:127], -4.0 row_newbcast:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_div_scale_f64 v[184:185], s[70:71], v[2:3], v[56:57], v[242:243], vcc
// ERR: :[[@LINE-1]]:69: error: invalid operand for instruction

s_orn2_b32 s0, lds_direct, s77
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

scratch_load_dwordx3 v[222:224], s16, s16 offset:8
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

buffer_load_format_d16_xyzw v[80:81], s73, s[96:99], s73 offset:117
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

v_pk_add_f32 a[188:189], v[188:189], v[144:145] op_sel:[1,1,1] op_sel_hi:[0,0]
// ERR: :[[@LINE-1]]:14: error: invalid operand for instruction

s_buffer_atomic_smax s4, s8, [s68,s69,s70,s71], 0x3dd glc
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_cmpx_gt_i32_e64 s[50:51], v41, v144 clamp
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

s_load_dword s76, s[2:3], ttmp[0:7] sc0
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

scratch_store_dwordx2 a0, off, off
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_cmpx_tru_f64 s[0:1], a[1:2], v[190:191]
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

v_rcp_f32 v98, a183 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

v_cmp_u_f16_sdwa s[78:79], a59, v92 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

v_cmpx_nlt_f64_e32 sym+4, v[188:189], v[222:223]
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_subrev_co_u32_e32 src_lds_direct, vcc, v1, 152.186
// ERR: :[[@LINE-1]]:21: error: invalid operand for instruction

v_cmp_ge_i16_sdwa vcc, 0x4400, 0x4400 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

s_nand_saveexec_b64 a[228:229], s[42:43]
// ERR: :[[@LINE-1]]:21: error: invalid operand for instruction

v_cmp_eq_u16_e32 vcc, 41, v126, v161
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

v_frexp_exp_i32_f32_sdwa v73, -3775 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

v_cvt_f16_u16 a[0:1], 45 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:15: error: invalid operand for instruction

v_cmp_nlt_f16_sdwa vcc, v103, exec src0_sel:WORD_1 src1_sel:DWORD
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

global_atomic_umax v67, src_scc,v35, s7,offset:2246
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_min_f32_e64 v162, |v121|, v165 row_newbcast:0 row_mask:0x6 bank_mask:0xf
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

s_atomic_umax_x2 s[0:1], 8, 1.5
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

ds_wrxchg2_rtn_b32 v[236:237], v38, src_scc, v10 offset1:89
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

global_atomic_umin_x2 v135 v[46:47], a[42:43], off
// ERR: :[[@LINE-1]]:38: error: invalid operand for instruction

v_cvt_i32_f32_dpp -sym, v0 quad_perm:[2,2,1,1] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

ds_max_f32 -sym, 0xfff0 offset: 1 gds
// ERR: :[[@LINE-1]]:12: error: invalid operand for instruction

v_sqrt_f64 ttmp[0:1], v[110:111]
// ERR: :[[@LINE-1]]:12: error: invalid operand for instruction

v_cmpx_ge_f64_e64 s[76:77], |v[90:91]|, |v[242:243]| nt
// ERR: :[[@LINE-1]]:54: error: invalid operand for instruction

v_cmpx_gt_f16 a[0:5], s[0:15]
// ERR: :[[@LINE-1]]:15: error: invalid operand for instruction

s_andn2_wrexec_b64 v70  s[90:91] , src_private_limit
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_cmpx_class_f16 65520.0, v210, 0x3ff00000 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:18: error: invalid operand for instruction

v_subbrev_co_u32_dpp v96, s[52:53], v23, v23, vcc row_newbcast:0 row_mask:0xf bank_mask:0x4
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

ds_write_b64 v51 v[49:50], offset:2
// ERR: :[[@LINE-1]]:18: error: invalid operand for instruction

buffer_atomic_and_x2 v[84:85], off, s[48:51], s74 lds
// ERR: :[[@LINE-1]]:51: error: invalid operand for instruction

global_atomic_add_x2 v[70:71], v228, v[92:93], v[70:71]
// ERR: :[[@LINE-1]]:48: error: invalid operand for instruction

v_cmpx_ne_i32_e32 vcc, s10, -0.5
// ERR: :[[@LINE-1]]:29: error: invalid operand for instruction

tbuffer_store_format_d16_xy v0, a[100:101], s[ 64 : 64+4-1 ], s4 idxen offen
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

v_cmpx_o_f16_e64 s[62:63], 0xffffffff, a193
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

v_add_u16_sdwa v169, v144, ttmp[0:1] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

global_atomic_xor_x2 v[64:65], v82, exec_lo, s[80:81] offset:-664 glc
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

v_accvgpr_mov_b32 a246, 2
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

scratch_load_sbyte v28, off, s3 offset:1383 sc1
// ERR: :[[@LINE-1]]:45: error: invalid operand for instruction

tbuffer_store_format_xyzw v[148:151], v170, vcc, dfmt:1, s3 offen offset:51
// ERR: :[[@LINE-1]]:45: error: invalid operand for instruction

buffer_load_short_d16_hi v39, v[52:53], s[32:35], s4 offen nont /* comment */
// ERR: :[[@LINE-1]]:54: error: invalid operand for instruction

global_atomic_umin a169, v[2:3], v187, off glc
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

ds_xor_b32 exec, v248 offset:1982
// ERR: :[[@LINE-1]]:12: error: invalid operand for instruction

v_add_co_u32_e32 v15, vcc, v188, v167 nv
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

v_mfma_i32_16x16x4i8 v[20:35], a0, v1, 1.0e400
// ERR: :[[@LINE-1]]:40: error: invalid operand for instruction

buffer_atomic_xor v48, v121, s[0:3], s[(0x21):2*33/2] idxen sc0
// ERR: :[[@LINE-1]]:61: error: invalid operand for instruction

buffer_atomic_add_x2 v[210:211], v147, v[236:239], s90 offset:285
// ERR: :[[@LINE-1]]:40: error: invalid operand for instruction

s_cmpk_gt_u32 s70, -0.5
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

buffer_atomic_smax a222, off, a[204:207], s100
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

s_atomic_inc_x2 ttmp[0:2], s[52:53]
// ERR: :[[@LINE-1]]:17: error: invalid or unsupported register size

v_rcp_f32_dpp s[0:31], v193 row_newbcast:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:15: error: invalid or unsupported register size

image_atomic_cmpswap v[252:253], v212, ttmp[3:10]
// ERR: :[[@LINE-1]]:40: error: invalid register alignment

s_buffer_atomic_dec s1, s[2:5], [s8], v[2:3]
// ERR: :[[@LINE-1]]:25: error: invalid register alignment

v_frexp_exp_i32_f64 v233, v[231:232]
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

image_atomic_or v111, v10, v[1.0] dmask:0x1
// ERR: :[[@LINE-1]]:30: error: invalid register index

s_atomic_umax_x2 v[1.0], s[50:51], s89 offset:-2116
// ERR: :[[@LINE-1]]:20: error: invalid register index

v_cvt_i16_f16_dpp v105, v[0:5] row_newbcast:16 row_mask:0x2 bank_mask:0xf
// ERR: :[[@LINE-1]]:45: error: invalid row_newbcast value

v_mul_f32_dpp v23, v7, 0xffffffff00000000 row_ror:16 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:51: error: invalid row_ror value

v_cvt_f32_f64 v211 v[12:13] row_shl:-1  row_mask:0xa, bank_mask:0xf
// ERR: :[[@LINE-1]]:37: error: invalid row_shl value

v_rcp_f32 v0, v138 row_shr:16
// ERR: :[[@LINE-1]]:28: error: invalid row_shr value

v_max_i16_dpp v176, v160, v13 row_shr:16 row_mask:0xa bank_mask:0xf
// ERR: :[[@LINE-1]]:39: error: invalid row_shr value

v_min_f32 v62, 27, v135 dst_sel:DWORD src0_sel:BYTE_2 src1_sel:dword
// ERR: :[[@LINE-1]]:64: error: invalid src1_sel value

v_cvt_f32_ubyte1_e32 v0, +1 src0_sel:WORD_2
// ERR: :[[@LINE-1]]:38: error: invalid src0_sel value

V_CVT_I32_F32_E64 1+sym, --13
// ERR: :[[@LINE-1]]:26: error: invalid syntax, expected 'neg' modifier

v_trig_preop_f64 v[16:17], --a[0:7], v162 mul:2
// ERR: :[[@LINE-1]]:28: error: invalid syntax, expected 'neg' modifier

v_cvt_f64_i32 v[140:141], v184 wave_ror:2 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:41: error: invalid wave_ror value

v_rcp_f16_dpp v157, v237 wave_ror:2 row_mask:0x1 bank_mask:0xf
// ERR: :[[@LINE-1]]:35: error: invalid wave_ror value

v_cvt_norm_u16_f16 v228, v162 wave_shl:2 row_mask:0xf bank_mask:0xf bound_ctrl:0
// ERR: :[[@LINE-1]]:40: error: invalid wave_shl value

v_rsq_f64 0x8000000000000000, v[12:13] wave_shl:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:49: error: invalid wave_shl value

v_rsq_f16 v194, src_lds_direct clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:17: error: lds_direct is not supported on this GPU

v_max_f32_sdwa v108, src_lds_direct, v179 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:22: error: lds_direct is not supported on this GPU

v_fract_f16_dpp v221, lit64(4.0) row_newbcast:0 row_mask:3 bank_mask:0xa
// ERR: :[[@LINE-1]]:23: error: lit64 is not supported on this GPU

v_med3_f16 v136,65519.0 , v101 v101
// ERR: :[[@LINE-1]]:17: error: literal operands are not supported

v_cmp_ge_i32 vcc, v26, 0xffffffef
// ERR: :[[@LINE-1]]:24: error: literal operands are not supported

s_sendmsghalt sendmsg(MSG_SAVEWAVE, 3)
// ERR: :[[@LINE-1]]:37: error: message does not support operations

s_sendmsghalt sendmsg(MSG_HALT_WAVES, GS_OP_NOP)
// ERR: :[[@LINE-1]]:39: error: message does not support operations

s_sendmsghalt sendmsg(MSG_GS_DONE, GS_OP_NOP, 4)
// ERR: :[[@LINE-1]]:47: error: message operation does not support streams

v_mul_u32_u24_sdwa v0, v91, v132 sc0 clamp:0 div:2 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_2
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

ds_min_u64 v217, abs(v[2:3]) offset:44028
// ERR: :[[@LINE-1]]:18: error: not a valid operand.

ds_read2_b32 v[174:175], v178 offset:sym offset0:10 offset1:15
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

ds_and_rtn_b64 v[104:105], v2, neg(v[158:159]) offset:29374
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

s_cbranch_g_fork s[4:5], s[2:3] fi:0
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

v_cmpx_lt_f16 s[68:69], -11, v21 dpp8:[0,1,2,3,4,5,6,7]
// ERR: :[[@LINE-1]]:34: error: not a valid operand.

s_min_i32 v[0:2], neg(|s86|), 0xb118
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

v_cmp_tru_f64_e64 s[0:1], v[112:113] op_sel:[1,1,0]
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

global_load_sshort a75, -execz offset:-1169
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_subb_co_u32_sdwa v0, vcc, v239, v11, -abs(vcc) dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:40: error: not a valid operand.

s_setreg_b32 hwreg(HW_REG_STATUS), s19 op_sel:[0,1]
// ERR: :[[@LINE-1]]:40: error: not a valid operand.

v_subbrev_co_u32_e64 v222, s[78:79], v117, v88, s[2:3] mul:1
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

tbuffer_store_format_d16_xyz v[0:1], v35, dfmt:1 0
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

v_cvt_u32_f32_e64 v102, |v190| op_sel:[0,1]
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_cmp_nlt_f16 vcc, v[ 156 : 156+1-1 ], v89 wave_shr:1
// ERR: :[[@LINE-1]]:44: error: not a valid operand.

s_bfe_i64 s[74:75], s[2:3], s21 blgp:6
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

v_cmpx_lt_i64_e32 vcc, 5, v[192:193] offset1:0x100000000
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

global_atomic_inc_x2 v[142:143], a[96:97], a[4:5], off offset:3317 glc sc0:1
// ERR: :[[@LINE-1]]:72: error: not a valid operand.

s_bitcmp0_b64 s[82:83], s2 row_newbcast:13
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_and_b32_dpp v114, v201, v193, v2 row_newbcast:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:36: error: not a valid operand.

v_mad_i32_i24 v214, v166, v68, sext(v3)
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_sub_u32_sdwa v159, v249 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_1
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

tbuffer_store_format_xyzw [acc76,acc77,acc78,acc79], v[4:5], s[48:51], dfmt:12, nfmt:1, m0 offen offset:3441 sc0:1
// ERR: :[[@LINE-1]]:110: error: not a valid operand.

v_cvt_f32_ubyte1_sdwa v0, abs(v223) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

s_atomic_xor s87, s[34:35], sext(s5)
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_cmp_gt_u64_e64 s[12:13], v[132:133], 24 op_sel:[1-1,2-1]
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

v_cmpx_lt_i16 vcc, v51, v96 fi:0
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

s_cmp_lg_i32 s62, s[7] index_key:1
// ERR: :[[@LINE-1]]:24: error: not a valid operand.

v_mul_lo_u16 v75, v36 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

v_cmp_gt_u32 vcc, v97, neg(v3)
// ERR: :[[@LINE-1]]:24: error: not a valid operand.

s_atomic_umin s25, s[98:99] offset:0x3c7e2 sc0
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

ds_min_f32 a146, a220 offset:22 offset0:112 gds:1
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

v_cmpx_lt_u32_e32 vcc, -abs(v175), v14
// ERR: :[[@LINE-1]]:24: error: not a valid operand.

tbuffer_load_format_d16_x a248, v1, s[16:19], sext(src_pops_exiting_wave_id) idxen slc
// ERR: :[[@LINE-1]]:47: error: not a valid operand.

s_or_b32 s0, s11, s68 div:4
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

s_cmpk_le_u32 s0, 0x4080 neg_lo:[0,1]
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_max_i16_e32 v143, v1, -v2 r128
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_fract_f64 sext(-1), v[4:5]
// ERR: :[[@LINE-1]]:13: error: not a valid operand.

ds_sub_u64 v203, v[246:247] offset:6517 offset:-554
// ERR: :[[@LINE-1]]:41: error: not a valid operand.

v_ldexp_f16_sdwa v238, v202, abs(4.9e-324) mul:2 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

s_brev_b64 s[32:33], neg(|2|)
// ERR: :[[@LINE-1]]:22: error: not a valid operand.

v_not_b32_e64 neg(abs(flat_scratch)), v41 div:2
// ERR: :[[@LINE-1]]:15: error: not a valid operand.

v_cmpx_t_i64 vcc, v[160:161], v[206:207] bank_mask:0x1f
// ERR: :[[@LINE-1]]:42: error: not a valid operand.

v_min_u32 v16, v1, v2 row_mask:0x3 quad_perm:[0,3,3,3] bank_mask:0x7
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

ds_mskor_b64 v13 -|0x3e22|,v[6:7]
// ERR: :[[@LINE-1]]:18: error: not a valid operand.

v_cmp_lt_i16_sdwa s[40:41], v27, v[228] src0_sel:DWORD SRC1_SEL:DWORD src0_sel:DWORD
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

v_mqsad_pk_u16_u8 v[126:127], v[194:195], v190, v[76:77] bitop3:0x3d
// ERR: :[[@LINE-1]]:58: error: not a valid operand.

s_buffer_atomic_and s6, s[80:83] offset:0x0 glc
// ERR: :[[@LINE-1]]:34: error: not a valid operand.

v_sat_pk_u8_i16_sdwa v0, v225 div:1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

global_load_ubyte_d16_hi neg(|a162|), v248, s[(0x32):2*51/2] scc
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_cmp_tru_f32_sdwa vcc,v69, v224 , high, src0_sel:WORD_1 , src1_sel:BYTE_1
// ERR: :[[@LINE-1]]:42: error: not a valid operand.

v_sqrt_f32_dpp v208, s94 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

s_addk_i32 s2, 0xcf7a row_shr:11
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

v_cmp_le_i16_e64 s[94:95], abs(ttmp16), -abs(a145)
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

global_atomic_or neg(|v166|), v[126:127], v39, off offset:99 glc
// ERR: :[[@LINE-1]]:18: error: not a valid operand.

s_buffer_atomic_sub s4, execz, s79, s[4:5] offset:0x4b
// ERR: :[[@LINE-1]]:44: error: not a valid operand.

tbuffer_store_format_xy v[58:59], abs(v[128:129]), s[0:3], s6 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_SNORM] idxen offen offset:21
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

tbuffer_store_format_x acc[188:188], off, neg(-5.97e-8), s98 format:[BUF_DATA_FORMAT_32_32]
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

v_cmpx_lt_f64_e64 s[94:95], v[130:131], v[88:89] op_sel:[0,0,0]
// ERR: :[[@LINE-1]]:50: error: not a valid operand.

s_buffer_atomic_umin s15, -abs([exec_lo, exec_hi]), s83 offset:0x0
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

s_cmp_ge_i32 0x3ff00000, 0x10000
// ERR: :[[@LINE-1]]:26: error: only one unique literal operand is allowed

v_madak_f32 v51, 0x7b3b6904, v100, 0x41f75826
// ERR: :[[@LINE-1]]:36: error: only one unique literal operand is allowed

scratch_load_ubyte v0, v[0:0], s75 offset:3872
// ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

scratch_store_short_d16_hi v74, a11, xnack_mask_lo
// ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

s_mov_b64 s[64:65], [vcc_hi,vcc_lo]
// ERR: :[[@LINE-1]]:29: error: register does not fit in the list

image_atomic_or v73, ttmp4, [vcc_hi,vcc_lo] dmask:0x1 da
// ERR: :[[@LINE-1]]:37: error: register does not fit in the list

v_xor_b32_e64 v58, s23, a256 clamp dst_sel:DWORD
// ERR: :[[@LINE-1]]:25: error: register index is out of range

v_not_b32 v256, v138 row_shr:7 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:11: error: register index is out of range

ds_read2_b64 v[4:7], [v0,a1] offset0:86 offset1:244
// ERR: :[[@LINE-1]]:26: error: registers in a list must be of the same kind

global_atomic_cmpswap_x2 [v0,a1], v122, v[4:7], s[34:35] glc
// ERR: :[[@LINE-1]]:30: error: registers in a list must be of the same kind

v_cmp_lg_f16 [v0,v2], v176
// ERR: :[[@LINE-1]]:18: error: registers in a list must have consecutive indices

v_ceil_f16_e32 v247, neg(|[v1,v0]|),
// ERR: :[[@LINE-1]]:31: error: registers in a list must have consecutive indices

S_CBRANCH_SCC0 s103
// ERR: :[[@LINE-1]]:16: error: s103 register not available on this GPU

v_subbrev_co_u32_sdwa v52, s104, v177, v42, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:BYTE_0
// ERR: :[[@LINE-1]]:28: error: s104 register not available on this GPU

s_buffer_atomic_cmpswap s[84:85], s[100:103], s67
// ERR: :[[@LINE-1]]:35: error: s[100:103] register not available on this GPU

buffer_load_ubyte v242, v186, s[100:103], s4 idxen offset:309 scc
// ERR: :[[@LINE-1]]:31: error: s[100:103] register not available on this GPU

buffer_load_dword_sdwa v173,v157 , s[16:19] s97 glc
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

s_lshl_b32_sdwa s0, 0.0, s81
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x4bf16_1k a[32:63], v[248:249], v[226:227], a[28:59] cbsz:7
// ERR: :[[@LINE-1]]:61: error: source 2 operand must not partially overlap with dst

v_mfma_f32_16x16x1f32 a[0:15], v147, v65, a[10:25] neg:[0,1,0]
// ERR: :[[@LINE-1]]:43: error: source 2 operand must not partially overlap with dst

s_sendmsg sendmsg(MSG_GET_DDID)
// ERR: :[[@LINE-1]]:19: error: specified message id is not supported on this GPU

flat_atomic_max_f64 tba, v[164:165]
// ERR: :[[@LINE-1]]:21: error: tba register not available on this GPU

global_atomic_add_x2 v[106:107], tba, v[4:5], s[52:53] glc
// ERR: :[[@LINE-1]]:34: error: tba register not available on this GPU

ds_add_rtn_u64 a[160:161], v75, tma_lo offset:10496 gds
// ERR: :[[@LINE-1]]:33: error: tma_lo register not available on this GPU

s_atomic_swap s76, tma_lo, s4 offset:0xe5fc9 sc0
// ERR: :[[@LINE-1]]:20: error: tma_lo register not available on this GPU

v_bfe_i32 v210, v1, v216
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_cvt_norm_u16_f16_dpp v167, v167
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

s_waitcnt expcnt(1.0) lgkmcnt(0)&expcnt_sat(34)
// ERR: :[[@LINE-1]]:18: error: too large value for expcnt

s_atomic_umin_x2 v[0:], s[34:35], s74
// ERR: :[[@LINE-1]]:22: error: unknown token in expression

flat_load_dwordx3 v[0:2], (|v[102:103]|) nt offset:1098 slc
// ERR: :[[@LINE-1]]:28: error: unknown token in expression

ds_gws_sema_br v49 offset:64899 gds
// ERR: :[[@LINE-1]]:16: error: vgpr must be even aligned

ds_gws_init v59 offset:82 gds
// ERR: :[[@LINE-1]]:13: error: vgpr must be even aligned
