// target: gfx950
// RUN: %python %root/test/oracle/expect.py %s
v_mfma_f32_16x16x4_4b_f16 a[0:15], v[0:1], v[2:3], 0 cbsz:2 abid:3 blgp:7
v_mfma_f32_16x16x4_4b_f16 a[0:15], v[0:1], v[2:3], 0 cbsz:3 // expect: modifier-cbsz
v_mfma_f32_16x16x4_4b_f16 a[0:15], v[0:1], v[2:3], 0 cbsz:1 abid:2 // expect: modifier-abid
v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], 0 cbsz:1 // expect: modifier-cbsz
v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], 0 blgp:1 // expect: modifier-blgp
v_mfma_f64_4x4x4_4b_f64 a[0:1], v[0:1], v[2:3], 0 neg:[1,1,1]
v_smfmac_f32_16x16x32_f16 a[16:19], v[0:1], v[4:7], v8 abid:3
v_smfmac_f32_16x16x32_f16 a[16:19], v[0:1], v[4:7], v8 abid:4 // expect: modifier-abid
v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:3], v[8:11], 0 cbsz:4 blgp:4
v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], 0 cbsz:5 // expect: modifier-format
v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], 0, v16, v17
v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], 0, v16, v17 blgp:7 // expect: modifier-format
v_mfma_f32_32x32x64_f8f6f4 a[32:47], v[0:7], v[8:15], a[34:49] // expect: modifier-overlap
v_mfma_f32_16x16x16_f16 a[64:67], v[0:1], v[2:3], a[66:69]
s_nop 15
s_nop 16 // expect: modifier-nop
v_rcp_f32 v0, v1
s_nop 0
v_readfirstlane_b32 s0, v0
s_nop 16 // expect: modifier-nop
buffer_load_dword v1, off, s[0:3], 0 // expect: hazard-sgpr-vmem
