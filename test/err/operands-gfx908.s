// RUN: not mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx908 -show-encoding %s 2>%t.err
// RUN: FileCheck --check-prefix=ERR --implicit-check-not=error: %s <%t.err
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

v_cmp_ne_i16_sdwa s[76:77], v134, null src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:35: error: 'null' operand is not supported on this GPU

s_pack_lh_b32_b16 s25, null, s90 addr64
// ERR: :[[@LINE-1]]:24: error: 'null' operand is not supported on this GPU

v_div_scale_f32 v0, s[2:3], v255, v159, neg(|v246|) div:1
// ERR: :[[@LINE-1]]:1: error: ABS not allowed in VOP3B instructions

buffer_store_byte_d16_hi v[112:113], v[191:192], s[16:19], s93 idxen offen slc tfe
// ERR: :[[@LINE-1]]:80: error: TFE modifier has no meaning for store instructions

buffer_store_dwordx4 v[26:30], off, s[0:3], s67 offset:3543 tfe
// ERR: :[[@LINE-1]]:61: error: TFE modifier has no meaning for store instructions

ds_swizzle_b32 v254, v106 offset:swizzle(ROTATE,2,28) offset1:12
// ERR: :[[@LINE-1]]:49: error: direction must be 0 (left) or 1 (right)

TBUFFER_LOAD_FORMAT_D16_X v204, off, -0xffffffff, dfmt:3, nfmt:0, 0 dlc
// ERR: :[[@LINE-1]]:69: error: dlc modifier is not supported on this GPU

flat_atomic_smin s[34:35], s36 nodlc
// ERR: :[[@LINE-1]]:32: error: dlc modifier is not supported on this GPU

tbuffer_load_format_d16_xyz_dpp v[0:1], v247, s[16:19] dfmt:9, 0,idxen offset:1471 , slc
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

flat_atomic_smin_x2_dpp v[0:1], v[2:3]
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

flat_atomic_dec_x2 v[144:145], v[70:71], v[129:130] glc noglc
// ERR: :[[@LINE-1]]:57: error: duplicate cache policy modifier

GLOBAL_ATOMIC_AND v231, v1, v227, s[2:3] glc glc
// ERR: :[[@LINE-1]]:46: error: duplicate cache policy modifier

tbuffer_load_format_xyz v[233:235], off, s[32:35], nfmt:5, 0 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_SINT] offset:2071
// ERR: :[[@LINE-1]]:62: error: duplicate format

tbuffer_load_format_d16_xy v211, v1, s[48:51], dfmt:12 s3 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_SSCALED] offen offset:56 noglc
// ERR: :[[@LINE-1]]:59: error: duplicate format

ds_wrxchg2_rtn_b32_e64 v[51:52], v2, v52, 0x7fffffffffffffff offset0:246 offset1:217
// ERR: :[[@LINE-1]]:1: error: e64 variant of this instruction is not supported

s_buffer_atomic_inc_x2_e64 s[6:7], [s8,s9,s10,s11], -0x788ac
// ERR: :[[@LINE-1]]:1: error: e64 variant of this instruction is not supported

v_cmpx_le_i32_e64_dpp vcc, s32, v1
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_ldexp_f16_e64_dpp v222, v208, -6
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

exp prim v79, v18, v81, v81 vm
// ERR: :[[@LINE-1]]:5: error: exp target is not supported on this GPU

exp prim v29, v1, v214, v91
// ERR: :[[@LINE-1]]:5: error: exp target is not supported on this GPU

s_cbranch_cdbguser 2.0
// ERR: :[[@LINE-1]]:20: error: expected a 16-bit signed jump offset

s_call_b64 s[90:91], 1.0e-50
// ERR: :[[@LINE-1]]:22: error: expected a 16-bit signed jump offset

s_atomic_swap s40, s[2:3], 0xc0800000
// ERR: :[[@LINE-1]]:28: error: expected a 21-bit signed offset

s_atc_probe 35, s[0:1], 4.0
// ERR: :[[@LINE-1]]:25: error: expected a 21-bit signed offset

flat_store_dwordx2 v[97:98], v[124:125] offset:4188
// ERR: :[[@LINE-1]]:41: error: expected a 12-bit unsigned offset

s_buffer_atomic_or s84, s[36:39],-0x6a95d
// ERR: :[[@LINE-1]]:34: error: expected a 20-bit unsigned offset

s_endpgm -186.570
// ERR: :[[@LINE-1]]:10: error: expected a 16-bit value

s_endpgm -0.5
// ERR: :[[@LINE-1]]:10: error: expected a 16-bit value

s_set_gpr_idx_on s79, gpr_idx(SRC3)
// ERR: :[[@LINE-1]]:31: error: expected a VGPR index mode or a closing parenthesis

s_set_gpr_idx_on s1, gpr_idx(1)
// ERR: :[[@LINE-1]]:30: error: expected a VGPR index mode or a closing parenthesis

v_mfma_f32_16x16x4f32 a[0:3] v124,v118,a[60:63] vcc, neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:66: error: expected a closing square bracket

v_subrev_u16_dpp v203, v207, v[0:1 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xf
// ERR: :[[@LINE-1]]:36: error: expected a closing square bracket

v_pk_sub_u16 v54, v190, v190 op_sel:[0 1] neg_hi:[0,0]
// ERR: :[[@LINE-1]]:40: error: expected a comma

v_rcp_f16_dpp v110, -v141 quad_perm:[0,1,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
// ERR: :[[@LINE-1]]:43: error: expected a comma

s_waitcnt lgkmcnt(0) &
// ERR: :[[@LINE-1]]:23: error: expected a counter name

s_waitcnt vmcnt(28) 1
// ERR: :[[@LINE-1]]:21: error: expected a counter name

s_getreg_b32 s79, ttmp0
// ERR: :[[@LINE-1]]:19: error: expected a hwreg macro, structured immediate or an absolute expression

s_setreg_b32 execz, s0
// ERR: :[[@LINE-1]]:14: error: expected a hwreg macro, structured immediate or an absolute expression

v_dot2_f32_f16 v123, v1, v95, s77 neg_lo:[1,1,1] neg_hi:1
// ERR: :[[@LINE-1]]:57: error: expected a left square bracket

v_pk_add_i16 v0, -12, v46 op_sel:[1,0] neg_hi:1
// ERR: :[[@LINE-1]]:47: error: expected a left square bracket

s_atomic_umin_x2 s[70:71]  [],s40
// ERR: :[[@LINE-1]]:29: error: expected a register or a list of registers

v_cmpx_eq_u32_e32 xnack_mask_hi, v144, [s0,1]
// ERR: :[[@LINE-1]]:44: error: expected a register or a list of registers

s_sendmsg a[0:1]
// ERR: :[[@LINE-1]]:11: error: expected a sendmsg macro or an absolute expression

s_sendmsg v4294967296
// ERR: :[[@LINE-1]]:11: error: expected a sendmsg macro or an absolute expression

s_buffer_load_dwordx16 s[32:47],s[56:59]  [v[0:1],v[2:3]]
// ERR: :[[@LINE-1]]:44: error: expected a single 32-bit register

V_SQRT_F64_E32 [v[0:1],v[2:3]], v[67:68]
// ERR: :[[@LINE-1]]:17: error: expected a single 32-bit register

ds_swizzle_b32 v40, v94 offset:swizzle(SHUFFLE,1)
// ERR: :[[@LINE-1]]:40: error: expected a swizzle mode

s_load_dwordx2 v[sym], ttmp[0:1], -8
// ERR: :[[@LINE-1]]:18: error: expected absolute expression

v_and_b32 v[sym], v67, v2
// ERR: :[[@LINE-1]]:13: error: expected absolute expression

v_sub_f16 v77, |v187|, -|V1|
// ERR: :[[@LINE-1]]:26: error: expected an absolute expression

s_sendmsghalt sendmsg(7, SYSMSG_OP_HOST_TRAP_ACK, 0)
// ERR: :[[@LINE-1]]:26: error: expected an operation name or an absolute expression

v_interp_p2_f32 v79, abs(s92, v79 clamp
// ERR: :[[@LINE-1]]:29: error: expected closing parentheses

V_EXP_F32 v229, lit(v94) quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x6 bound_ctrl:1
// ERR: :[[@LINE-1]]:21: error: expected immediate with lit modifier

v_cmp_class_f64_e64 src_private_base, lit(v[214:215]), v2 clamp
// ERR: :[[@LINE-1]]:43: error: expected immediate with lit modifier

v_rcp_iflag_f32_dpp v13, -abs(|v29|) quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x1
// ERR: :[[@LINE-1]]:31: error: expected register or immediate

v_add_f16 v111, v110, -abs(|v86|) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:28: error: expected register or immediate

v_min3_f32 v84, v86, -|v84|, |-sym+4|
// ERR: :[[@LINE-1]]:35: error: expected vertical bar

v_cvt_i32_f32_sdwa v206, v[3:0] clamp div:65536 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:28: error: first register index should not exceed second index

v_log_f32_e32 v0, v[3:0]
// ERR: :[[@LINE-1]]:21: error: first register index should not exceed second index

image_atomic_dec v[1:2], v28, s[32:39]
// ERR: :[[@LINE-1]]:1: error: image data size does not match dmask and tfe

image_load_pck v206, v238, s[48:55] tfe
// ERR: :[[@LINE-1]]:1: error: image data size does not match dmask and tfe

image_sample_c_d_cl v136, v[141:143], s[16:23], s[28:31] dmask:0x1 tfe da
// ERR: :[[@LINE-1]]:1: error: image data size does not match dmask, d16 and tfe

image_gather4_c v[219:222], v[29:30], s[80:87], s[8:11] dmask:0x1 tfe
// ERR: :[[@LINE-1]]:1: error: image data size does not match dmask, d16 and tfe

v_mfma_f32_16x16x4f16 a[187:202], v[86:87], v[106:107], 57
// ERR: :[[@LINE-1]]:57: error: inline constants are not allowed for this operand

v_mfma_f32_16x16x16f16 a[180:183], v[214:215], a[8:9], 33 neg:[1,0,0]
// ERR: :[[@LINE-1]]:56: error: inline constants are not allowed for this operand

global_atomic_smin v[143:144], v150, off offset:2 glc
// ERR: :[[@LINE-1]]:51: error: instruction must not use glc

flat_atomic_smax v[165:166], v2 glc
// ERR: :[[@LINE-1]]:33: error: instruction must not use glc

global_atomic_or v148, v227, v89, s[44:45] slc
// ERR: :[[@LINE-1]]:1: error: instruction must use glc

global_atomic_sub_x2 v[65:66], v[212:213], v[(0x97):2*152/2], off
// ERR: :[[@LINE-1]]:1: error: instruction must use glc

buffer_atomic_add_f64 v78, v223, ttmp[4:7], s72 offen
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

ds_add_f64 v0, a1 gds
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

image_atomic_sub v155, v20, s[8:15] dmask:0x4 slc a16
// ERR: :[[@LINE-1]]:37: error: invalid atomic image dmask

image_atomic_smax v235, v137, s[80:87]
// ERR: :[[@LINE-1]]:1: error: invalid atomic image dmask

s_getreg_b32 s15, hwreg(56, 0, -1)
// ERR: :[[@LINE-1]]:32: error: invalid bitfield width: only values from 1 to 32 are legal

v_frexp_exp_i32_f32 v[62:62], v83 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:2
// ERR: :[[@LINE-1]]:82: error: invalid bound_ctrl value.

v_rsq_f16_dpp v219, v65 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xf bound_ctrl:0x100000000
// ERR: :[[@LINE-1]]:72: error: invalid bound_ctrl value.

v_mfma_f32_32x32x4f16 a[40:71], v[0:1], v[184:185], a[83:114] cbsz:16
// ERR: :[[@LINE-1]]:63: error: invalid cbsz value.

v_mad_f32 v105, v66, v91, v195 clamp div:0x100000000
// ERR: :[[@LINE-1]]:38: error: invalid div value.

v_div_scale_f64 v[37:38], s[32:33], v[2:3], v[132:133], v[188:189] div:4
// ERR: :[[@LINE-1]]:68: error: invalid div value.

v_fract_f16_sdwa v60, -2891 dst_sel:WORD_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// ERR: :[[@LINE-1]]:37: error: invalid dst_sel value

v_not_b32 v240, -200.157 dst_sel:dword
// ERR: :[[@LINE-1]]:34: error: invalid dst_sel value

v_exp_f16_sdwa v0, v131 dst_sel:DWORD dst_unused:DWORD src0_sel:DWORD
// ERR: :[[@LINE-1]]:50: error: invalid dst_unused value

v_ashrrev_i16 v208, v172, v79 dst_sel:DWORD dst_unused: src1_sel:BYTE_3
// ERR: :[[@LINE-1]]:57: error: invalid dst_unused value

exp invalid_target_10 v170,v179 v247 v3
// ERR: :[[@LINE-1]]:5: error: invalid exp target

exp mrt01 , v209 v[(0x3e):2*62/2],v143, v181  vm
// ERR: :[[@LINE-1]]:5: error: invalid exp target

s_setreg_b32 hwreg(HW_REG_XNACK_MASK, 22, 21), s0
// ERR: :[[@LINE-1]]:20: error: invalid hardware register: not supported on this GPU

s_getreg_b32 s100, hwreg(HW_REG_HW_ID1, 0, 3)
// ERR: :[[@LINE-1]]:26: error: invalid hardware register: not supported on this GPU

image_gather4_c_b v[145:148], v[14:16], s[80:87], s[8:11]
// ERR: :[[@LINE-1]]:1: error: invalid image_gather dmask: only one bit must be set

image_gather4_c_lz v[0:3], v[26:27], ttmp[4:11], s[32:35]
// ERR: :[[@LINE-1]]:1: error: invalid image_gather dmask: only one bit must be set

s_set_gpr_idx_on s21, 5.97e-8
// ERR: :[[@LINE-1]]:23: error: invalid immediate: only 4-bit values are legal

s_setreg_imm32_b32 -32768, a20
// ERR: :[[@LINE-1]]:20: error: invalid immediate: only 16-bit values are legal

v_cmp_f_f64x vcc, -abs(-11), 0xffff8000 neg:[0,0,1]
// ERR: :[[@LINE-1]]:1: error: invalid instruction

s_atomic_umaxx s7, s[0:1], 0x0 offset:255
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_interp_p1ll_f16 v205, v16, V1
// ERR: :[[@LINE-1]]:30: error: invalid interpolation attribute

v_interp_mov_f32 v198, p10, p10
// ERR: :[[@LINE-1]]:29: error: invalid interpolation attribute

v_interp_mov_f32_e32 v184, attr0.q
// ERR: :[[@LINE-1]]:28: error: invalid interpolation slot

v_interp_mov_f32 v91, p30, neg(attr62.x), s[4:5] vm
// ERR: :[[@LINE-1]]:23: error: invalid interpolation slot

ds_swizzle_b32 v44, v140 offset:swizzle(BITMASK_PERM,"1111x")
// ERR: :[[@LINE-1]]:54: error: invalid mask

v_mfma_f32_16x16x4f16 a[76:91], v[89:90], v[2:3], a[178:193] neg:[1,1,1]
// ERR: :[[@LINE-1]]:62: error: invalid modifier: neg is not supported

v_mfma_f32_16x16x16f16 a[91:94], v[53:54], v[53:54], a[67:70] neg:[0,0,0]
// ERR: :[[@LINE-1]]:63: error: invalid modifier: neg is not supported

v_ceil_f32_e64 v31, -|s0| mul:8
// ERR: :[[@LINE-1]]:27: error: invalid mul value.

v_div_scale_f32 v0, s[34:35], v32, v110, v20 mul:3
// ERR: :[[@LINE-1]]:46: error: invalid mul value.

v_pk_mad_u16 v69, v1, v69, v70 op_sel_hi:[0,-1,0] neg_lo:[1,1,0] neg_hi:[0,1,1]
// ERR: :[[@LINE-1]]:45: error: invalid op_sel_hi value.

v_pk_max_u16 v25, v166, v171 op_sel:[1,0] op_sel_hi:[2,0]
// ERR: :[[@LINE-1]]:54: error: invalid op_sel_hi value.

v_pk_fma_f16 v30, s56, s84, v3 neg_lo:[1,1,1,1]
// ERR: :[[@LINE-1]]:24: error: invalid operand (violates constant bus restrictions)

v_cmpx_lt_i32_e64 s[14:15], src_shared_base, s90
// ERR: :[[@LINE-1]]:46: error: invalid operand (violates constant bus restrictions)

v_cmp_eq_i32_e32 vcc, v86, pops_exiting_wave_id
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

v_cmp_f_f32_e32 vcc, v141, 1.4e-45
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

v_cmp_ne_u16_sdwa s[64:65], v[(0xfa):2*250/2], [vcc] src0_sel:DWORD src1_sel:BYTE_0
// ERR: :[[@LINE-1]]:48: error: invalid operand for instruction

global_load_ushort v76, 2, v[6:7] offset:2993 glc slc
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_subrev_u16_e32 v0, s17, vccz
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

buffer_load_format_xyzw v[203:207], 17703, s[0:3], s92 glc tfe
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

s_buffer_atomic_smin s12, 0xffff0000, s8
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

s_buffer_atomic_sub s3, s[72:75], 0x89, s[4:5] notfe
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

buffer_store_dwordx4 v19, v[67:68], s[24:27], s42 idxen offen offset:961 tfe
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

s_buffer_atomic_xor s68, 17, s8
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

buffer_atomic_umax_x2 v[232:233], v76, lds_direct, s36 offen offset:466
// ERR: :[[@LINE-1]]:40: error: invalid operand for instruction

v_floor_f32_e32 exec_hi, v1
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction

buffer_load_short_d16 v[160:161], a126, ttmp[4:7], s4 idxen glc tfe
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

flat_atomic_swap v110, v[2:3],v167  glc  sc0
// ERR: :[[@LINE-1]]:42: error: invalid operand for instruction

buffer_atomic_and_x2 v[99:100], m0, s[0:3], s53 idxen glc
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

s_scratch_load_dword ttmp[ 9 : 9+1-1 ] s[58:59], 0xbb5c, sc0
// ERR: :[[@LINE-1]]:58: error: invalid operand for instruction

s_buffer_atomic_and s12, s[56:59], lds_direct,
// ERR: :[[@LINE-1]]:36: error: invalid operand for instruction

ds_max_i64 v202, lds_direct
// ERR: :[[@LINE-1]]:18: error: invalid operand for instruction

v_interp_mov_f32_e32 v74, p10, 8
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

s_buffer_load_dwordx8 s[92:99], s[8:11], 462 offset:128
// ERR: :[[@LINE-1]]:46: error: invalid operand for instruction

v_cmpx_ngt_f16_e32 vcc v0, v1 vcc
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

global_store_short_d16_hi v[126:127], v5, off offset:190 unknown
// ERR: :[[@LINE-1]]:58: error: invalid operand for instruction

buffer_store_short v[79:80], off, s[48:51], s4 idxen offset:1361
// ERR: :[[@LINE-1]]:48: error: invalid operand for instruction

v_min_f32_dpp v0, v0, 127 quad_perm:[0,0,0,0] row_mask:0xf
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

buffer_load_short_d16_hi v[187:188], v52, s[48:51], s24 idxen tfe glc /* comment */
// ERR: :[[@LINE-1]]:67: error: invalid operand for instruction

exp mrt4 V1, v141, v159, v148
// ERR: :[[@LINE-1]]:10: error: invalid operand for instruction

v_cvt_f64_f32_dpp v[131:132], ttmp[0:7] row_mirror row_mask:0x0  bank_mask:0xf , bound_ctrl:1
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

v_cmpx_ngt_f16_e32 vcc, v53, 1.0e-40
// ERR: :[[@LINE-1]]:30: error: invalid operand for instruction

s_setvskip s0, v199, s4
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

buffer_atomic_or v218, off s[28:31] , s4 offen
// ERR: :[[@LINE-1]]:42: error: invalid operand for instruction

buffer_atomic_xor_x2 v[248:249], 1.0, s[64:67], s23 idxen offen nt
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_cmp_nle_f64_e32 vcc, v[201:202], 0.15915494
// ERR: :[[@LINE-1]]:36: error: invalid operand for instruction

tbuffer_load_format_d16_xyz v236, v1, s[28:31], s34 offen offset:(1+1) glc sc0
// ERR: :[[@LINE-1]]:29: error: invalid operand for instruction

v_cmp_neq_f32_e32 s[4:5] vcc, 0X1F, v103
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

v_sub_f16_sdwa v86, -|v62|, v[0:1] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:29: error: invalid operand for instruction

v_min_i32 v219, v35, v[0:1]
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

global_load_sshort v118 , v25, private_base, offset:617 , slc
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_sub_f32_e32 v0, s58, acc[ 78 : 78+1-1 ]
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

buffer_load_short_d16_hi v[84:85], v160, ttmp[4:7], src_scc slc tfe
// ERR: :[[@LINE-1]]:61: error: invalid operand for instruction

s_setreg_b32 hwreg(HW_REG_IB_STS, 6, 32), S5
// ERR: :[[@LINE-1]]:43: error: invalid operand for instruction

tbuffer_load_format_d16_xyz v[49:50], v0, s[48:51], nfmt:6, m0 slc
// ERR: :[[@LINE-1]]:64: error: invalid operand for instruction

v_add_f16 v64, v[0:0] clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

buffer_load_dword v1, v1, ttmp[4:7], s32 idxen offen
// ERR: :[[@LINE-1]]:48: error: invalid operand for instruction

ds_gws_sema_br 3 offset:33784 gds,
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

v_cmp_ngt_f64_e32 vcc, v[247:248], 5
// ERR: :[[@LINE-1]]:36: error: invalid operand for instruction

image_sample_c_cd_cl v[6:7], v[116], ttmp[4:11], s[80:83] dmask:0x1 unorm glc tfe
// ERR: :[[@LINE-1]]:30: error: invalid operand for instruction

global_atomic_umin_x2 0x3f800000, v[173:174], off offset:-2681 slc
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

s_cbranch_join v2
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

s_atomic_and s94, xnack_mask_hi, 64322
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

buffer_load_sshort a[198:199], a[198:199], s[0:3], s78 idxen offen offset:1301 glc tfe
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

IMAGE_GATHER4_C_L v[191:194], v[39:40], 8, s[0:5] dmask:0xa unorm da
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

s_cmp_lt_i32 s34, s51 tfe
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

image_gather4_c_o v[205] v[4:6]  -0x1p-1, s[92:95] dmask:0x1  unorm, sc0 tfe
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

s_store_dwordx4 sym+4, s[4:5], s16
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction

v_ceil_f32_dpp v31, abs(s34) quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

scratch_load_dword v0, ttmp[0:1] offset:2107 nont lds
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

v_cmp_ge_i32_sdwa s[98], v0, v228 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

buffer_load_format_d16_xyzw v[80:82], v[186:187], s[0:3], s63 idxen tfe
// ERR: :[[@LINE-1]]:69: error: invalid operand for instruction

s_scratch_load_dwordx2 s[64:65], s[82:83], 4095 offset:554
// ERR: :[[@LINE-1]]:49: error: invalid operand for instruction

s_scratch_load_dwordx2 (1), 31, 2709
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

v_interp_p2_f32_e32 v55,v1 , attr0.q
// ERR: :[[@LINE-1]]:30: error: invalid or missing interpolation attribute channel

v_interp_p1_f32_e64 v97, v175, attr0
// ERR: :[[@LINE-1]]:32: error: invalid or missing interpolation attribute channel

v_interp_p1_f32_e64 v52 v59, attr.x  op_sel:[0,-1,0]
// ERR: :[[@LINE-1]]:30: error: invalid or missing interpolation attribute number

v_interp_p1_f32_e32 v63, v63, attr.x
// ERR: :[[@LINE-1]]:31: error: invalid or missing interpolation attribute number

v_mul_lo_u16_e64 ttmp[0:2], s1, v95
// ERR: :[[@LINE-1]]:18: error: invalid or unsupported register size

ds_add_rtn_u64 v[ 198 : 198+2-1 ], v2, ttmp[0:31] offset:61186
// ERR: :[[@LINE-1]]:40: error: invalid or unsupported register size

s_and_b64 s[1:2], s[40:41], v[99:100], off
// ERR: :[[@LINE-1]]:11: error: invalid register alignment

s_buffer_atomic_xor_x2 s[52:53], ttmp[3:6], s62 offset:0xf3735
// ERR: :[[@LINE-1]]:34: error: invalid register alignment

ds_gws_barrier a133 offset:227 gds
// ERR: :[[@LINE-1]]:1: error: invalid register class: agpr loads and stores not supported on this GPU

ds_gws_barrier a67 offset:20736 gds
// ERR: :[[@LINE-1]]:1: error: invalid register class: agpr loads and stores not supported on this GPU

v_cmpx_ge_u16 s[96:97], v[1.0] src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:27: error: invalid register index

v_cmp_gt_f16 vcc, neg(v[1.0]) neg:[1,0,0]
// ERR: :[[@LINE-1]]:25: error: invalid register index

v_add_f32_dpp v88, v2, v112 row_bcast:16 row_mask:0x4 bank_mask:0xd
// ERR: :[[@LINE-1]]:39: error: invalid row_bcast value

v_sub_u32_dpp a4, v[ 1 : 1+1-1 ], 1.18e-38 row_bcast:1.0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:54: error: invalid row_bcast value

v_xor_b32_dpp [v165], v231, 0x10000 row_ror:0
// ERR: :[[@LINE-1]]:45: error: invalid row_ror value

v_ceil_f16 v249, v1 row_ror:16
// ERR: :[[@LINE-1]]:29: error: invalid row_ror value

v_dot8c_i32_i4_dpp v126, v73, v2 row_shl:0 row_mask:0x3 bank_mask:0xf
// ERR: :[[@LINE-1]]:42: error: invalid row_shl value

v_sqrt_f32_e32 4.0 v85  row_shl:256
// ERR: :[[@LINE-1]]:33: error: invalid row_shl value

v_cmp_t_u32_sdwa s[50:51], [v118], v79 src0_sel:DWORD src1_sel:dword
// ERR: :[[@LINE-1]]:64: error: invalid src1_sel value

v_cvt_i16_f16_sdwa v128, ~0 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_4
// ERR: :[[@LINE-1]]:80: error: invalid src0_sel value

v_min3_f16 v80, --v235, v[ 38 : 38+1-1 ], s38 mul:1
// ERR: :[[@LINE-1]]:17: error: invalid syntax, expected 'neg' modifier

v_cvt_norm_i16_f16 v[(0x5c):2*92/2], --|v149|
// ERR: :[[@LINE-1]]:38: error: invalid syntax, expected 'neg' modifier

v_cvt_i32_f32_e32 v93, v110 wave_rol:2
// ERR: :[[@LINE-1]]:38: error: invalid wave_rol value

v_floor_f32_dpp v209, v227 wave_shl:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:37: error: invalid wave_shl value

v_add_f16 v173, v177, v69 wave_shl:0 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:36: error: invalid wave_shl value

V_SUB_F16 v63, v[251], v147 wave_shr:0 bank_mask:0xf
// ERR: :[[@LINE-1]]:38: error: invalid wave_shr value

v_exp_f32_dpp v130, v13 wave_shr:2 row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:34: error: invalid wave_shr value

v_pk_lshrrev_b16 v137, v37, src_lds_direct op_sel_hi:[0,1]
// ERR: :[[@LINE-1]]:29: error: lds_direct cannot be used with this instruction

v_mul_f16 v25, v102, src_lds_direct mul:1 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:BYTE_1
// ERR: :[[@LINE-1]]:22: error: lds_direct cannot be used with this instruction

v_mul_u32_u24_e64 v76, v0, lds_direct
// ERR: :[[@LINE-1]]:28: error: lds_direct may be used as src0 only

v_div_fixup_legacy_f16 v150, s78, 4, -|lds_direct|
// ERR: :[[@LINE-1]]:40: error: lds_direct may be used as src0 only

v_cmp_lt_i16_e64 s[44:45], 0xbc00, v1
// ERR: :[[@LINE-1]]:28: error: literal operands are not supported

v_pk_ashrrev_i16 v111, 63749, v2
// ERR: :[[@LINE-1]]:24: error: literal operands are not supported

s_sendmsghalt sendmsg(MSG_ORDERED_PS_DONE, GS_OP_CUT)
// ERR: :[[@LINE-1]]:44: error: message does not support operations

s_sendmsg sendmsg(MSG_GS) row_mirror
// ERR: :[[@LINE-1]]:19: error: missing message operation

ds_wrxchg2_rtn_b32 v[216], v2, v218, v4 offset1:184 offset0:11 offset1:58
// ERR: :[[@LINE-1]]:53: error: not a valid operand.

v_sin_f16_dpp v253, v7 quad_perm:[1,2,0,1] bank_mask:0xf row_mask:0xf
// ERR: :[[@LINE-1]]:58: error: not a valid operand.

v_cvt_u16_f16_sdwa v112, dst_sel:DWORD dst_unused:UNUSED_PRESERVE, src0_sel:DWORD
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_rndne_f16_e64 [v216] div:2, v25
// ERR: :[[@LINE-1]]:24: error: not a valid operand.

v_lshlrev_b32_sdwa v171, v120, v171 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD row_xmask:6
// ERR: :[[@LINE-1]]:103: error: not a valid operand.

v_max_u16 v2, v1, src_pops_exiting_wave_id div:0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD
// ERR: :[[@LINE-1]]:44: error: not a valid operand.

v_pk_max_f16 v224, neg(17), v120
// ERR: :[[@LINE-1]]:20: error: not a valid operand.

tbuffer_load_format_d16_xy abs(v54), v215, s[0:3], dfmt:2, s3
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_mul_hi_i32_i24 v73, v1, -3.0 offset0:sym
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_ffbh_u32 v112, neg(v112) offset0:232
// ERR: :[[@LINE-1]]:18: error: not a valid operand.

global_atomic_dec v243, -abs(v252), s[4:5]
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_mfma_i32_16x16x4i8 a[0:15], v65, v125 abid:1
// ERR: :[[@LINE-1]]:41: error: not a valid operand.

v_cmp_ge_u32_e32 vcc, v14, neg(abs(v192))
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_mul_lo_i32 v0, v[1], v2 mul:1
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

s_load_dwordx4 s[28:31], s[50:51], 2922 offset:0xffff0000 offset:0x80000000
// ERR: :[[@LINE-1]]:59: error: not a valid operand.

s_scratch_store_dwordx2 s[96:97], s[54:55], s47 offset:0x0 glc sc0:1
// ERR: :[[@LINE-1]]:64: error: not a valid operand.

ds_cmpst_rtn_f64 v[161:162], v129, v[125:126], v[215:216] offset1:193
// ERR: :[[@LINE-1]]:59: error: not a valid operand.

v_xor_b32_e32 v0, v165, -v116
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_subrev_co_u32_e64 v96, s[64:65], v207, v194 mul:2
// ERR: :[[@LINE-1]]:47: error: not a valid operand.

v_cvt_pk_u8_f32 v129, v123, v150, v124 div:4
// ERR: :[[@LINE-1]]:40: error: not a valid operand.

v_cmpx_lt_u32_sdwa vcc, neg(abs(v122)), v177 src0_sel:BYTE_2 src1_sel:DWORD
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_rndne_f16 s60, v33 row_mask:0x1 bank_mask:0xf
// ERR: :[[@LINE-1]]:22: error: not a valid operand.

v_screen_partition_4se_b32 v45, neg(abs(a4))
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

buffer_load_sbyte_d16_hi v[167:167], v63, s[48:51], neg(0x1b97fed7) idxen
// ERR: :[[@LINE-1]]:53: error: not a valid operand.

v_interp_mov_f32_e32 neg(0xffffffffffffffef), p0, attr0.x
// ERR: :[[@LINE-1]]:22: error: not a valid operand.

v_lshl_or_b32 v235 ttmp2 v97 , v199,mul:0
// ERR: :[[@LINE-1]]:37: error: not a valid operand.

v_pk_fmac_f16_dpp v[ 0 : 0+1-1 ], v243, v2, a0 quad_perm:[2,0,0,0] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:48: error: not a valid operand.

s_cmov_b32 s75, s1 row_shl:1
// ERR: :[[@LINE-1]]:20: error: not a valid operand.

v_cvt_u32_f32 vcc v227, v163 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// ERR: :[[@LINE-1]]:36: error: not a valid operand.

v_cmpx_neq_f32 ttmp[2:3], -v0, v13 row_ror:7
// ERR: :[[@LINE-1]]:36: error: not a valid operand.

v_cmpx_f_i32 vcc, -v0, v81
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

v_cmpx_le_i32 s[52:53], sext(v79), v124, 2 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:44: error: not a valid operand.

v_floor_f16_e64 v0, v251 clamp op_sel:[0,1,1,0]
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_div_scale_f32_e64 sext(v164), 0x3c000000, v152, v164, v131
// ERR: :[[@LINE-1]]:21: error: not a valid operand.

v_ffbl_b32 v63, v22 row_mask:0xd bank_mask:0xf
// ERR: :[[@LINE-1]]:21: error: not a valid operand.

s_bitcmp1_b32 s19, s19 neg_lo:[0,1,1]
// ERR: :[[@LINE-1]]:24: error: not a valid operand.

v_lshrrev_b16_dpp v254, src_shared_limit, v1, v68 quad_perm:[2,0,0,0] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:51: error: not a valid operand.

ds_bpermute_b32 v176, v103, v204 gds offset:43639
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

s_bitcmp1_b64 neg(abs(s[40:41])) s49
// ERR: :[[@LINE-1]]:15: error: not a valid operand.

v_rndne_f32_dpp v166, v149 bank_mask:0xf row_mask:0xf quad_perm:[0,0,0,0]
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_sub_u16_dpp v0, s2, v241 sc1 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_ffbh_u32 v32, neg(s56) quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0xf
// ERR: :[[@LINE-1]]:17: error: not a valid operand.

image_atomic_and v115, s[0:7] dmask:0x1
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_xor_b32_e32 ttmp5, neg(1.00000001), v66
// ERR: :[[@LINE-1]]:22: error: not a valid operand.

s_store_dwordx4 s[48:55], 1.5, neg(abs(s98))
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

buffer_store_format_xy v[96:98], off, ttmp[4:7], s4 offset:3536 offset1:31 tfe
// ERR: :[[@LINE-1]]:65: error: not a valid operand.

v_xnor_b32 v82, v103, v103 div:1 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_3
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_readlane_b32 sext(s31)  0x3ff00000, s29
// ERR: :[[@LINE-1]]:16: error: not a valid operand.

global_store_byte v69 , v203 -s[62:63] glc , slc
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_med3_u32 v19, v178, neg(|v223|), v216 high
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

V_INTERP_MOV_F32 v131, p10, attr01.x dst_unused:UNUSED_PAD
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

v_cmp_ngt_f32_e32 vcc, neg(|v0|), v95 neg_hi:[0,1,1]
// ERR: :[[@LINE-1]]:39: error: not a valid operand.

s_buffer_atomic_and_x2 s[80:81], a[4:7], flat_scratch_hi dmask:0x1
// ERR: :[[@LINE-1]]:58: error: not a valid operand.

image_atomic_xor v207, v173, 9 dmask:0x1 d16:1
// ERR: :[[@LINE-1]]:42: error: not a valid operand.

v_ashrrev_i16_sdwa v53, v128 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

s_buffer_load_dwordx4 s[64:67] neg(|a256|), 3588 offset:31
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_trunc_f32 v219, v243 wave_rol:1 row_mask:0xf bank_mask:0x3 row_bcast:15
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_mac_f16 -14, v99, 0.5 op_sel:[1,1,0]
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_pk_lshrrev_b16 v149 , v1 neg(|1.18e-38|)
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_max_i16 v207, v64, v84 mul:4
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_madmk_f16 v207, 3.1415926, 0x0, v[2]
// ERR: :[[@LINE-1]]:30: error: only one unique literal operand is allowed

scratch_load_short_d16 v114, v4, s0 offset:556
// ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

v_mfma_f32_4x4x1f32 v[0:3], v0, v230 0.15915494
// ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

v_interp_p1_f32_e32 v99, v241, attr63.x
// ERR: :[[@LINE-1]]:32: error: out of bounds interpolation attribute number

v_interp_p2_f32_e32 v52, v52, attr54.x
// ERR: :[[@LINE-1]]:31: error: out of bounds interpolation attribute number

v_mad_u64_u32 v[184:185], [vcc_hi,vcc_lo], v238, v192 div:[1]
// ERR: :[[@LINE-1]]:35: error: register does not fit in the list

v_rcp_f64 [vcc_hi,vcc_lo], v[204:205], v231
// ERR: :[[@LINE-1]]:19: error: register does not fit in the list

buffer_load_sshort v[179:180], v42, s[16:19], v256 idxen offset:1554 tfe
// ERR: :[[@LINE-1]]:47: error: register index is out of range

v_cmp_u_f32 a[256:257], s70, v58 src0_sel:DWORD src1_sel:DWORD
// ERR: :[[@LINE-1]]:13: error: register index is out of range

s_andn2_b32 [v0,a1], s19, s61
// ERR: :[[@LINE-1]]:17: error: registers in a list must be of the same kind

s_set_gpr_idx_idx v[2:3] [v0,a1]
// ERR: :[[@LINE-1]]:30: error: registers in a list must be of the same kind

v_fma_f32 v200, [v0,v2], v72, v3 high:1 div:2
// ERR: :[[@LINE-1]]:21: error: registers in a list must have consecutive indices

v_cmp_tru_f32_e32 vcc, [v1,v0], v5
// ERR: :[[@LINE-1]]:28: error: registers in a list must have consecutive indices

v_rsq_f32_dpp s102, v5 quad_perm:[2,3,0,0] row_mask:0x4 bank_mask:0xf
// ERR: :[[@LINE-1]]:15: error: s102 register not available on this GPU

v_add3_u32 s102, v86, v51, 0x100000000
// ERR: :[[@LINE-1]]:12: error: s102 register not available on this GPU

image_atomic_sub v242, s[96:103] dmask:0x1
// ERR: :[[@LINE-1]]:24: error: s[96:103] register not available on this GPU

image_gather4_b_o v[186:189], v[4:6], s[96:103], s[44:47] dmask:0x1 unorm glc
// ERR: :[[@LINE-1]]:39: error: s[96:103] register not available on this GPU

s_buffer_atomic_add s68, s[4:7], s38 glc noscc sc0:0
// ERR: :[[@LINE-1]]:42: error: scc modifier is not supported on this GPU

s_buffer_atomic_or s17, ttmp[4:7], scc offset:0x0
// ERR: :[[@LINE-1]]:36: error: scc modifier is not supported on this GPU

s_atomic_inc_sdwa s40, vcc, a4 offset:-0x842eb th:TH_LOAD_NT
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

s_ff0_i32_b64_sdwa s94, s[88:89]
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x4bf16 a[80:95], v26, v113 a[91:106] , cbsz:4
// ERR: :[[@LINE-1]]:44: error: source 2 operand must not partially overlap with dst

V_MFMA_I32_16X16X4I8 a[40:55], v0, v1, a[52:67] blgp:4
// ERR: :[[@LINE-1]]:40: error: source 2 operand must not partially overlap with dst

s_sendmsg sendmsg(MSG_GET_DDID, 1)
// ERR: :[[@LINE-1]]:19: error: specified message id is not supported on this GPU

v_cmp_eq_f16_e64 s[52:53] |src_flat_scratch_base_hi|, v0
// ERR: :[[@LINE-1]]:28: error: src_flat_scratch_base_hi register not available on this GPU

s_cmp_ge_i32 src_flat_scratch_base_hi, xnack_mask_hi
// ERR: :[[@LINE-1]]:14: error: src_flat_scratch_base_hi register not available on this GPU

v_cmp_le_u32 vcc, v77, tba
// ERR: :[[@LINE-1]]:24: error: tba register not available on this GPU

scratch_store_dwordx4 off, v[209:212], tba,offset:-285
// ERR: :[[@LINE-1]]:40: error: tba register not available on this GPU

v_interp_p2_f32_e32 tma_lo, v228, attr51.x
// ERR: :[[@LINE-1]]:21: error: tma_lo register not available on this GPU

v_cmp_lt_f32_e32 vcc, v64, tma_lo idxen
// ERR: :[[@LINE-1]]:28: error: tma_lo register not available on this GPU

buffer_store_format_xyzw v[249:252], v[94:95], s[16:19], s82 idxen
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

s_cbranch_execnz
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

s_waitcnt lgkmcnt(0)&vmcnt(-1) & lgkmcnt_sat(45)
// ERR: :[[@LINE-1]]:28: error: too large value for vmcnt

v_fma_mix_f32 v165, v1, v2, v3 op_sel:[]
// ERR: :[[@LINE-1]]:40: error: unknown token in expression

s_movrels_b32 v[], s1
// ERR: :[[@LINE-1]]:17: error: unknown token in expression
