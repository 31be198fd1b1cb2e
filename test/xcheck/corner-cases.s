// Lines on which llvm-mc does something that no rule of the ISA guides predicts. Each must get its verdict, bytes
// and listing on every target.
// RUN: mfma-xcheck -mcpu=gfx908,gfx90a,gfx942,gfx950 %s | FileCheck %s
// CHECK: disagreements: 0

// Constants of 16 bits
v_add_u16 v0, -17, v0
v_add_u16 v0, 0xffff, v0
v_add_u16 v0, 1.5, v0
v_add_f16 v0, -17, v0
v_add_f16 v0, abs(-1), v0
v_cmp_le_u16_sdwa vcc, 0.15915494, v1
v_min_u16_sdwa v45, v95, 0xfff0
v_cmp_gt_u16_sdwa s[56:57], v196, 1.0001
v_cmp_class_f16_sdwa vcc, v244, 0xffffffffbf800000
v_ldexp_f16_sdwa v0, v156, 0.15915494
v_cvt_f32_bf16 v61, |-5196|
v_cvt_f32_bf16_sdwa v88, 0xbc00
v_dot2_f32_bf16 v2, v1, 0.15915494, v2
v_pk_fmac_f16 v214, neg(2), v92
v_pk_fmac_f16_sdwa v219, v147, 0x3f800000

// Constants of 64 bits
v_ceil_f64 v[0:1], 0x3ff00000
v_ceil_f64 v[0:1], neg(1)
s_mov_b64 s[0:1], 0xffffffff
v_pk_mov_b32 v[0:1], 0x3ff0000000000000, v[134:135]

// Literals
v_add_f32 v0, lit(-1), v0
v_add_f32_e64 v0, lit(1), v0
v_add_u32 v0, sext(100), v0
v_madak_f16 v4, lit(0x7e8), v8, lit(0x7e8)
s_add_u32 s0, -100, 0xffffff9c
s_cmp_ge_i32 --11, s80
v_add_f32 v0, --1, v0

// Words that look like registers or flags
image_load v0, v1, s[0:7] a16
global_load_dword v0, v[0:1], (off)
s_load_dword s0, s[0:1], scc
scratch_load_dword v0, off, exec_hi

// Modifiers that are read and dropped
global_atomic_add_f32 v[0:1], v2, off scc
global_atomic_max_f64 a[2:3], v225, a[120:121], s[38:39] sc0 sc1
buffer_wbl2 nt
v_ldexp_f16_dpp v108, v186, sext(v56) row_ror:5
v_pk_fmac_f16_sdwa v12, sext(v167), -v58
v_div_scale_f32 v0, vcc, v0, |v0|, v0
v_bitop3_b32 v18, v69, v133, v47 bitop3:256

// Registers
global_atomic_add_f32 a0, v[2:3], a4, off sc0
ds_read_b96_tr_b6 v[1:3], v3
v_sqrt_f64_dpp v[164:165], v3 row_newbcast:0
v_sqrt_f32_dpp v108, -v[0:1] wave_rol:1
v_writelane_b32 v1, s13, m0

// Immediates
s_getreg_b32 s0, {id:1, offset:2, size:3}
s_sendmsg sendmsg(7, GS_OP_CUT, 2)
s_cbranch_vccz -0.0
s_atc_probe -4, s[92:93], s2
ds_read_b32 v0, v1 offset:[4]
v_interp_p2_f32 v23, v1, attr01.x
exp mrt0 v1, off, v2, off done compr vm

// Constants that are checked by another type than they are encoded by
v_pk_add_f32 v[0:1], 1.4e-45, v[2:3]
v_pk_mul_f32 v[0:1], 0x3fe0000000000000, v[2:3]
v_dot2c_f32_f16_e64 v1, 5.97e-8, v2
v_dot2c_f32_bf16_e32 v0, 3.4028235e38, v2
v_cvt_scalef32_sr_fp8_f16 v1, 0x00403c00, v2, v3
v_cvt_scalef32_sr_pk_fp4_f32 v100, src_scc, v162, v118

// Forced literals
s_mov_b64 s[0:1], lit(0.0)
v_ceil_f64 v[0:1], lit(0x3ff0000000000000)
v_add_f64 v[0:1], lit(1.0), v[2:3]
s_cmp_lg_u32 lit(1), lit(2)
v_madak_f16 v179, -17, v88, -17
v_madak_f16 v179, 0xffef, v88, -17
v_madmk_f16 v179, -17, 0xffef, v88
v_fmaak_f32 v0, lit(1), v1, 0x1234
v_fmamk_f32 v92, v169, lit64(0x70ace24f), v16

// What an operand means depends on its position
v_cmp_lg_f32 neg(1), v1
v_cmp_lg_f32 --3, v1
buffer_load_dword v1, off, s[0:3], scc
buffer_store_dword v1, off, s[0:3], scc
buffer_load_dword v[1:2], off, s[0:3], 0 notfe
v_mfma_f64_16x16x4f64 a[0:7], v[0:1], v[2:3], a[0:7] neg :[1,0,1]
buffer_load_ubyte off, s[80:83], scc lds
v_cvt_i32_f32_e64 v32, |--0.0|
v_pk_fmac_f16 v109, sext(-18175), v192
v_pk_fmac_f16_e64 v8, v52, sext(v0) op_sel:[1,1]
s_branch v1.h
v_add_f32 v0, -v1.l, v2
s_endpgm -0.0
