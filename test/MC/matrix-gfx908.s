// RUN: mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx908 -show-encoding %s | FileCheck %s
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

v_accvgpr_read_b32 v0, a0
// CHECK: v_accvgpr_read_b32 v0, a0 ; encoding: [0x00,0x40,0xd8,0xd3,0x00,0x01,0x00,0x18]

v_accvgpr_read v0, a0
// CHECK: v_accvgpr_read_b32 v0, a0 ; encoding: [0x00,0x40,0xd8,0xd3,0x00,0x01,0x00,0x18]

v_accvgpr_write_b32 a0, v0
// CHECK: v_accvgpr_write_b32 a0, v0 ; encoding: [0x00,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]

v_accvgpr_write a0, v0
// CHECK: v_accvgpr_write_b32 a0, v0 ; encoding: [0x00,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]

v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x00,0xc2,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x1f32 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_16x16x1f32 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x00,0xc1,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x00,0xc5,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x1f32 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_f32_32x32x1f32 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x00,0xc0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x2f32 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_32x32x2f32 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x00,0xc4,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x00,0xca,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x4f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_16x16x4f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x00,0xc9,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x00,0xcd,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4f16 a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4f16 a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x00,0xc8,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x00,0xcc,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x2bf16 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_4x4x2bf16 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x00,0xeb,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x2bf16 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_16x16x2bf16 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x00,0xe9,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x8bf16 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_16x16x8bf16 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x00,0xed,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x2bf16 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_f32_32x32x2bf16 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x00,0xe8,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x4bf16 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_32x32x4bf16 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x00,0xec,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x00,0xd2,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_16x16x4i8 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_i32_16x16x4i8 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x00,0xd1,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_16x16x16i8 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_i32_16x16x16i8 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x00,0xd5,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_32x32x4i8 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_i32_32x32x4i8 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x00,0xd0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_32x32x8i8 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_i32_32x32x8i8 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x00,0xd4,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x8f16 a[29:44], v[41:42], v[135:136], a[59:74]
// CHECK: v_mfma_f32_32x32x8f16 a[29:44], v[41:42], v[135:136], a[59:74] ; encoding: [0x1d,0x00,0xcc,0xd3,0x29,0x0f,0xef,0x04]

v_mfma_i32_16x16x16i8 a[153:156], v126, v123, a[58:61] blgp:7
// CHECK: v_mfma_i32_16x16x16i8 a[153:156], v126, v123, a[58:61] blgp:7 ; encoding: [0x99,0x00,0xd5,0xd3,0x7e,0xf7,0xea,0xe4]

v_mfma_f32_16x16x1f32 a[233:248], v228, v69, a[169:184] blgp:6
// CHECK: v_mfma_f32_16x16x1f32 a[233:248], v228, v69, a[169:184] blgp:6 ; encoding: [0xe9,0x00,0xc1,0xd3,0xe4,0x8b,0xa6,0xc6]

v_mfma_f32_32x32x1f32 a[0:31], v182, a65, a[0:31] blgp:6
// CHECK: v_mfma_f32_32x32x1f32 a[0:31], v182, a65, a[0:31] blgp:6 ; encoding: [0x00,0x00,0xc0,0xd3,0xb6,0x83,0x02,0xd4]

v_mfma_i32_4x4x4i8 a[126:129], v114, v34, a[179:182] abid:3
// CHECK: v_mfma_i32_4x4x4i8 a[126:129], v114, v34, a[179:182] abid:3 ; encoding: [0x7e,0x18,0xd2,0xd3,0x72,0x45,0xce,0x06]

v_mfma_f32_32x32x2f32 a[215:230], a47, a1, a[0:15]
// CHECK: v_mfma_f32_32x32x2f32 a[215:230], a47, a1, a[0:15] ; encoding: [0xd7,0x00,0xc4,0xd3,0x2f,0x03,0x02,0x1c]

v_mfma_i32_32x32x4i8_e64 a[0:31], v0, v1, a[41:72]
// CHECK: v_mfma_i32_32x32x4i8 a[0:31], v0, v1, a[41:72] ; encoding: [0x00,0x00,0xd0,0xd3,0x00,0x03,0xa6,0x04]

v_mfma_f32_16x16x1f32 a[101:116], v[ 0 : 0+1-1 ], a109, a[208:223]
// CHECK: v_mfma_f32_16x16x1f32 a[101:116], v0, a109, a[208:223] ; encoding: [0x65,0x00,0xc1,0xd3,0x00,0xdb,0x42,0x17]

v_mfma_f32_4x4x2bf16 a[43:46], a0, a4, a[0:3] cbsz:4
// CHECK: v_mfma_f32_4x4x2bf16 a[43:46], a0, a4, a[0:3] cbsz:4 ; encoding: [0x2b,0x04,0xeb,0xd3,0x00,0x09,0x02,0x1c]

v_accvgpr_write a21, v105
// CHECK: v_accvgpr_write_b32 a21, v105 ; encoding: [0x15,0x40,0xd9,0xd3,0x69,0x01,0x00,0x18]

v_mfma_f32_16x16x16f16 a[66:69], v[45:46], v[2:3], a[0:3] cbsz:4 abid:1
// CHECK: v_mfma_f32_16x16x16f16 a[66:69], v[45:46], v[2:3], a[0:3] cbsz:4 abid:1 ; encoding: [0x42,0x0c,0xcd,0xd3,0x2d,0x05,0x02,0x04]

v_mfma_f32_32x32x2bf16 a[78:109], v150, v120, a[0:31]
// CHECK: v_mfma_f32_32x32x2bf16 a[78:109], v150, v120, a[0:31] ; encoding: [0x4e,0x00,0xe8,0xd3,0x96,0xf1,0x02,0x04]

v_mfma_f32_32x32x1f32 a[194:225], v4, a88, a[151:182] cbsz:3
// CHECK: v_mfma_f32_32x32x1f32 a[194:225], v4, a88, a[151:182] cbsz:3 ; encoding: [0xc2,0x03,0xc0,0xd3,0x04,0xb1,0x5e,0x16]

v_mfma_f32_16x16x2bf16 a[22:37], v41, v174, a[0:15] abid:5
// CHECK: v_mfma_f32_16x16x2bf16 a[22:37], v41, v174, a[0:15] abid:5 ; encoding: [0x16,0x28,0xe9,0xd3,0x29,0x5d,0x03,0x04]

v_mfma_f32_32x32x4bf16 a[67:82], a60, a96, a[150:165]
// CHECK: v_mfma_f32_32x32x4bf16 a[67:82], a60, a96, a[150:165] ; encoding: [0x43,0x00,0xec,0xd3,0x3c,0xc1,0x5a,0x1e]

v_mfma_f32_4x4x2bf16 a[72:75], v159, v220, a[0:3] cbsz:2
// CHECK: v_mfma_f32_4x4x2bf16 a[72:75], v159, v220, a[0:3] cbsz:2 ; encoding: [0x48,0x02,0xeb,0xd3,0x9f,0xb9,0x03,0x04]

v_mfma_f32_4x4x2bf16 a[13:16], v74, v1, a[24:27] blgp:2
// CHECK: v_mfma_f32_4x4x2bf16 a[13:16], v74, v1, a[24:27] blgp:2 ; encoding: [0x0d,0x00,0xeb,0xd3,0x4a,0x03,0x62,0x44]

v_mfma_f32_32x32x1f32 a[82:113], a0, a95, a[(0xbe):2*221/2]
// CHECK: v_mfma_f32_32x32x1f32 a[82:113], a0, a95, a[190:221] ; encoding: [0x52,0x00,0xc0,0xd3,0x00,0xbf,0xfa,0x1e]

v_mfma_f32_32x32x4f16 a[0:31], v[72:73], v[235:236], a[0:31]
// CHECK: v_mfma_f32_32x32x4f16 a[0:31], v[72:73], v[235:236], a[0:31] ; encoding: [0x00,0x00,0xc8,0xd3,0x48,0xd7,0x03,0x04]

v_mfma_f32_32x32x2bf16 a[214:245], v3, v198, a[214:245] cbsz:6 blgp:3
// CHECK: v_mfma_f32_32x32x2bf16 a[214:245], v3, v198, a[214:245] cbsz:6 blgp:3 ; encoding: [0xd6,0x06,0xe8,0xd3,0x03,0x8d,0x5b,0x67]

v_mfma_f32_32x32x8f16 a[50:65], a[15:16], a[175:176], a[96:111]
// CHECK: v_mfma_f32_32x32x8f16 a[50:65], a[15:16], a[175:176], a[96:111] ; encoding: [0x32,0x00,0xcc,0xd3,0x0f,0x5f,0x83,0x1d]

v_mfma_f32_32x32x8f16 a[21:36], v[0:1], v[219:220], a[158:173]
// CHECK: v_mfma_f32_32x32x8f16 a[21:36], v[0:1], v[219:220], a[158:173] ; encoding: [0x15,0x00,0xcc,0xd3,0x00,0xb7,0x7b,0x06]

v_mfma_f32_16x16x2bf16 acc[ 129 : 129+16-1 ], v196, v105, a[205:220]
// CHECK: v_mfma_f32_16x16x2bf16 a[129:144], v196, v105, a[205:220] ; encoding: [0x81,0x00,0xe9,0xd3,0xc4,0xd3,0x36,0x07]

v_mfma_f32_4x4x4f16 a[0:3], v[26:27], v[2:3], a[148:151] cbsz:4
// CHECK: v_mfma_f32_4x4x4f16 a[0:3], v[26:27], v[2:3], a[148:151] cbsz:4 ; encoding: [0x00,0x04,0xca,0xd3,0x1a,0x05,0x52,0x06]

v_mfma_f32_16x16x16f16 a[43:46], v[ 7 : 7+2-1 ], v[127:128], a[249:252] cbsz:7
// CHECK: v_mfma_f32_16x16x16f16 a[43:46], v[7:8], v[127:128], a[249:252] cbsz:7 ; encoding: [0x2b,0x07,0xcd,0xd3,0x07,0xff,0xe6,0x07]

v_mfma_f32_32x32x8f16 a[19:34], v[112:113], v[198:199], a[0:15] abid:7
// CHECK: v_mfma_f32_32x32x8f16 a[19:34], v[112:113], v[198:199], a[0:15] abid:7 ; encoding: [0x13,0x38,0xcc,0xd3,0x70,0x8d,0x03,0x04]

v_mfma_f32_32x32x4f16 a[11:42], v[17:18], v[39:40], a[130:161]
// CHECK: v_mfma_f32_32x32x4f16 a[11:42], v[17:18], v[39:40], a[130:161] ; encoding: [0x0b,0x00,0xc8,0xd3,0x11,0x4f,0x0a,0x06]

v_mfma_i32_32x32x8i8 a[80:95], a67, a1, a[105:120] abid:1
// CHECK: v_mfma_i32_32x32x8i8 a[80:95], a67, a1, a[105:120] abid:1 ; encoding: [0x50,0x08,0xd4,0xd3,0x43,0x03,0xa6,0x1d]

v_accvgpr_write_b32 acc[204:204], v22
// CHECK: v_accvgpr_write_b32 a204, v22 ; encoding: [0xcc,0x40,0xd9,0xd3,0x16,0x01,0x00,0x18]

v_mfma_i32_16x16x16i8 a[229:232], v111, v60, a[209:212]
// CHECK: v_mfma_i32_16x16x16i8 a[229:232], v111, v60, a[209:212] ; encoding: [0xe5,0x00,0xd5,0xd3,0x6f,0x79,0x46,0x07]

v_accvgpr_read v1, a15
// CHECK: v_accvgpr_read_b32 v1, a15 ; encoding: [0x01,0x40,0xd8,0xd3,0x0f,0x01,0x00,0x18]

v_mfma_f32_32x32x4bf16 a[0:15], v0, v1, a[30:45] blgp:3
// CHECK: v_mfma_f32_32x32x4bf16 a[0:15], v0, v1, a[30:45] blgp:3 ; encoding: [0x00,0x00,0xec,0xd3,0x00,0x03,0x7a,0x64]

v_mfma_f32_32x32x1f32 a[132:163], v43, v1, a[0:31]
// CHECK: v_mfma_f32_32x32x1f32 a[132:163], v43, v1, a[0:31] ; encoding: [0x84,0x00,0xc0,0xd3,0x2b,0x03,0x02,0x04]

v_mfma_i32_32x32x4i8 a[218:249], v85, v1, a[55:86] abid:6
// CHECK: v_mfma_i32_32x32x4i8 a[218:249], v85, v1, a[55:86] abid:6 ; encoding: [0xda,0x30,0xd0,0xd3,0x55,0x03,0xde,0x04]

v_mfma_i32_32x32x8i8 a[0:15], a179, a59, a[116:131] abid:14
// CHECK: v_mfma_i32_32x32x8i8 a[0:15], a179, a59, a[116:131] abid:14 ; encoding: [0x00,0x70,0xd4,0xd3,0xb3,0x77,0xd2,0x1d]

v_mfma_f32_4x4x1f32 a[210:213], v15, v53, a[0:3] cbsz:4 blgp:2
// CHECK: v_mfma_f32_4x4x1f32 a[210:213], v15, v53, a[0:3] cbsz:4 blgp:2 ; encoding: [0xd2,0x04,0xc2,0xd3,0x0f,0x6b,0x02,0x44]

v_mfma_f32_4x4x4f16 a[0:3], v[227:228], v[192:193], a[154:157] cbsz:1
// CHECK: v_mfma_f32_4x4x4f16 a[0:3], v[227:228], v[192:193], a[154:157] cbsz:1 ; encoding: [0x00,0x01,0xca,0xd3,0xe3,0x81,0x6b,0x06]

v_mfma_f32_32x32x2f32 a[189:204], v126, v40, a[0:15] blgp:2
// CHECK: v_mfma_f32_32x32x2f32 a[189:204], v126, v40, a[0:15] blgp:2 ; encoding: [0xbd,0x00,0xc4,0xd3,0x7e,0x51,0x02,0x44]

v_mfma_i32_32x32x8i8 a[134:149], v225, v5, a[52:67]
// CHECK: v_mfma_i32_32x32x8i8 a[134:149], v225, v5, a[52:67] ; encoding: [0x86,0x00,0xd4,0xd3,0xe1,0x0b,0xd2,0x04]

v_mfma_i32_16x16x16i8 a[82:85], v20, v143, a[160:163]
// CHECK: v_mfma_i32_16x16x16i8 a[82:85], v20, v143, a[160:163] ; encoding: [0x52,0x00,0xd5,0xd3,0x14,0x1f,0x83,0x06]

v_mfma_f32_16x16x4f32 a[152:155], v139, v250, a[124:127]
// CHECK: v_mfma_f32_16x16x4f32 a[152:155], v139, v250, a[124:127] ; encoding: [0x98,0x00,0xc5,0xd3,0x8b,0xf5,0xf3,0x05]

v_mfma_i32_4x4x4i8 a[88:91], a[ 232 : 232+1-1 ], a232, a[208:211]
// CHECK: v_mfma_i32_4x4x4i8 a[88:91], a232, a232, a[208:211] ; encoding: [0x58,0x00,0xd2,0xd3,0xe8,0xd1,0x43,0x1f]

v_accvgpr_write_b32 a50, v0
// CHECK: v_accvgpr_write_b32 a50, v0 ; encoding: [0x32,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]

v_accvgpr_read_b32 v128, a115
// CHECK: v_accvgpr_read_b32 v128, a115 ; encoding: [0x80,0x40,0xd8,0xd3,0x73,0x01,0x00,0x18]

v_mfma_f32_4x4x2bf16 a[222:225], v0, v120, a[5:8] abid:15
// CHECK: v_mfma_f32_4x4x2bf16 a[222:225], v0, v120, a[5:8] abid:15 ; encoding: [0xde,0x78,0xeb,0xd3,0x00,0xf1,0x16,0x04]

V_MFMA_I32_16X16X4I8 a[217:232], v42, v195, a[147:162]
// CHECK: v_mfma_i32_16x16x4i8 a[217:232], v42, v195, a[147:162] ; encoding: [0xd9,0x00,0xd1,0xd3,0x2a,0x87,0x4f,0x06]

v_mfma_f32_16x16x16f16 a[142:145], v[162:163], v[31:32], a[34:37] cbsz:6
// CHECK: v_mfma_f32_16x16x16f16 a[142:145], v[162:163], v[31:32], a[34:37] cbsz:6 ; encoding: [0x8e,0x06,0xcd,0xd3,0xa2,0x3f,0x8a,0x04]

v_mfma_f32_16x16x2bf16 a[51:66], v1, v178, a[0:15]
// CHECK: v_mfma_f32_16x16x2bf16 a[51:66], v1, v178, a[0:15] ; encoding: [0x33,0x00,0xe9,0xd3,0x01,0x65,0x03,0x04]

v_mfma_f32_32x32x4f16 a[19:50], v[73:74], v[189:190], a[148:179]
// CHECK: v_mfma_f32_32x32x4f16 a[19:50], v[73:74], v[189:190], a[148:179] ; encoding: [0x13,0x00,0xc8,0xd3,0x49,0x7b,0x53,0x06]

v_mfma_f32_16x16x16f16 a[132:135], a[247:248], a[204:205], a[77:80]
// CHECK: v_mfma_f32_16x16x16f16 a[132:135], a[247:248], a[204:205], a[77:80] ; encoding: [0x84,0x00,0xcd,0xd3,0xf7,0x99,0x37,0x1d]

v_accvgpr_write_b32 a187, v0
// CHECK: v_accvgpr_write_b32 a187, v0 ; encoding: [0xbb,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]

v_mfma_f32_32x32x2f32 a[34:49], v0, v62, a[234:249]
// CHECK: v_mfma_f32_32x32x2f32 a[34:49], v0, v62, a[234:249] ; encoding: [0x22,0x00,0xc4,0xd3,0x00,0x7d,0xaa,0x07]

v_mfma_f32_4x4x1f32 a[0:3], a114, a1, a[0:3] cbsz:2
// CHECK: v_mfma_f32_4x4x1f32 a[0:3], a114, a1, a[0:3] cbsz:2 ; encoding: [0x00,0x02,0xc2,0xd3,0x72,0x03,0x02,0x1c]

V_MFMA_F32_32X32X8F16 a[197:212] , v[0:1],v[2:3], acc[ 0 : 0+16-1 ]
// CHECK: v_mfma_f32_32x32x8f16 a[197:212], v[0:1], v[2:3], a[0:15] ; encoding: [0xc5,0x00,0xcc,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x4f16 a[1:4], v[196:197], a[232:233], a[148:151]
// CHECK: v_mfma_f32_4x4x4f16 a[1:4], v[196:197], a[232:233], a[148:151] ; encoding: [0x01,0x00,0xca,0xd3,0xc4,0xd1,0x53,0x16]

v_mfma_f32_4x4x2bf16 a[241:244], v14, v[(0x1):2*1/2], a[0:3]
// CHECK: v_mfma_f32_4x4x2bf16 a[241:244], v14, v1, a[0:3] ; encoding: [0xf1,0x00,0xeb,0xd3,0x0e,0x03,0x02,0x04]

v_mfma_f32_16x16x8bf16 a[0:3], a75, a113, a[16:19]
// CHECK: v_mfma_f32_16x16x8bf16 a[0:3], a75, a113, a[16:19] ; encoding: [0x00,0x00,0xed,0xd3,0x4b,0xe3,0x42,0x1c]

v_mfma_i32_4x4x4i8 a[90:93], v3, v71, a[114:117]
// CHECK: v_mfma_i32_4x4x4i8 a[90:93], v3, v71, a[114:117] ; encoding: [0x5a,0x00,0xd2,0xd3,0x03,0x8f,0xca,0x05]

v_mfma_f32_16x16x1f32 a[116:131], a97, v175, a[62:77] abid:11 blgp:1
// CHECK: v_mfma_f32_16x16x1f32 a[116:131], a97, v175, a[62:77] abid:11 blgp:1 ; encoding: [0x74,0x58,0xc1,0xd3,0x61,0x5f,0xfb,0x2c]

v_mfma_f32_16x16x16f16 a[146:149], v[26:27], v[42:43], a[0:3]
// CHECK: v_mfma_f32_16x16x16f16 a[146:149], v[26:27], v[42:43], a[0:3] ; encoding: [0x92,0x00,0xcd,0xd3,0x1a,0x55,0x02,0x04]

v_mfma_i32_16x16x4i8 a[235:250], acc[9:9], a179, a[58:73] blgp:2
// CHECK: v_mfma_i32_16x16x4i8 a[235:250], a9, a179, a[58:73] blgp:2 ; encoding: [0xeb,0x00,0xd1,0xd3,0x09,0x67,0xeb,0x5c]

v_mfma_f32_32x32x2bf16 acc[ 18 : 18+32-1 ], v0, v177 , a[103:134], cbsz:6
// CHECK: v_mfma_f32_32x32x2bf16 a[18:49], v0, v177, a[103:134] cbsz:6 ; encoding: [0x12,0x06,0xe8,0xd3,0x00,0x63,0x9f,0x05]

v_mfma_f32_16x16x4f16 a[53:68], v[238:239], v[208:209], a[222:237]
// CHECK: v_mfma_f32_16x16x4f16 a[53:68], v[238:239], v[208:209], a[222:237] ; encoding: [0x35,0x00,0xc9,0xd3,0xee,0xa1,0x7b,0x07]

v_mfma_i32_4x4x4i8 a[125:128], a3, a249, a[64:67] abid:5
// CHECK: v_mfma_i32_4x4x4i8 a[125:128], a3, a249, a[64:67] abid:5 ; encoding: [0x7d,0x28,0xd2,0xd3,0x03,0xf3,0x03,0x1d]

v_mfma_f32_16x16x4f32 a[62:65], v195, v66, a[78:81]
// CHECK: v_mfma_f32_16x16x4f32 a[62:65], v195, v66, a[78:81] ; encoding: [0x3e,0x00,0xc5,0xd3,0xc3,0x85,0x3a,0x05]

v_mfma_f32_32x32x2f32 a[13:28], v150, v57, a[153:168]
// CHECK: v_mfma_f32_32x32x2f32 a[13:28], v150, v57, a[153:168] ; encoding: [0x0d,0x00,0xc4,0xd3,0x96,0x73,0x66,0x06]

v_accvgpr_write_b32 a110, v119
// CHECK: v_accvgpr_write_b32 a110, v119 ; encoding: [0x6e,0x40,0xd9,0xd3,0x77,0x01,0x00,0x18]

v_mfma_f32_32x32x2f32 a[220:235], v48, v187, a[63:78]
// CHECK: v_mfma_f32_32x32x2f32 a[220:235], v48, v187, a[63:78] ; encoding: [0xdc,0x00,0xc4,0xd3,0x30,0x77,0xff,0x04]

v_mfma_f32_16x16x1f32 a[0:15], v154, v168, a[18:33] abid:2
// CHECK: v_mfma_f32_16x16x1f32 a[0:15], v154, v168, a[18:33] abid:2 ; encoding: [0x00,0x10,0xc1,0xd3,0x9a,0x51,0x4b,0x04]

v_mfma_f32_16x16x1f32 a[118:133] v153, v1, a[55:70]
// CHECK: v_mfma_f32_16x16x1f32 a[118:133], v153, v1, a[55:70] ; encoding: [0x76,0x00,0xc1,0xd3,0x99,0x03,0xde,0x04]

v_mfma_f32_16x16x16f16 a[245:248], v[45:46], v[39:40], a[248:251]
// CHECK: v_mfma_f32_16x16x16f16 a[245:248], v[45:46], v[39:40], a[248:251] ; encoding: [0xf5,0x00,0xcd,0xd3,0x2d,0x4f,0xe2,0x07]

v_mfma_i32_16x16x16i8 a[4:7], a234, a114, a[222:225] abid:1
// CHECK: v_mfma_i32_16x16x16i8 a[4:7], a234, a114, a[222:225] abid:1 ; encoding: [0x04,0x08,0xd5,0xd3,0xea,0xe5,0x7a,0x1f]

v_mfma_i32_4x4x4i8 a[142:145], v36, v253, a[234:237] cbsz:7
// CHECK: v_mfma_i32_4x4x4i8 a[142:145], v36, v253, a[234:237] cbsz:7 ; encoding: [0x8e,0x07,0xd2,0xd3,0x24,0xfb,0xab,0x07]

v_mfma_i32_16x16x16i8 a[88:91], a11, a1, acc[ 55 : 55+4-1 ]
// CHECK: v_mfma_i32_16x16x16i8 a[88:91], a11, a1, a[55:58] ; encoding: [0x58,0x00,0xd5,0xd3,0x0b,0x03,0xde,0x1c]

v_mfma_f32_32x32x4f16 a[140:171], a[6:7], v[ 224 : 224+2-1 ], a[54:85]
// CHECK: v_mfma_f32_32x32x4f16 a[140:171], a[6:7], v[224:225], a[54:85] ; encoding: [0x8c,0x00,0xc8,0xd3,0x06,0xc1,0xdb,0x0c]

v_mfma_f32_16x16x8bf16 a[151:154], a255, a1, a[145:148] blgp:1
// CHECK: v_mfma_f32_16x16x8bf16 a[151:154], a255, a1, a[145:148] blgp:1 ; encoding: [0x97,0x00,0xed,0xd3,0xff,0x03,0x46,0x3e]

v_mfma_f32_32x32x4f16 a[0:31], v[243:244], v[229:230], a[76:107]
// CHECK: v_mfma_f32_32x32x4f16 a[0:31], v[243:244], v[229:230], a[76:107] ; encoding: [0x00,0x00,0xc8,0xd3,0xf3,0xcb,0x33,0x05]

v_mfma_i32_16x16x4i8 a[0:15], a162, a198, a[0:15]
// CHECK: v_mfma_i32_16x16x4i8 a[0:15], a162, a198, a[0:15] ; encoding: [0x00,0x00,0xd1,0xd3,0xa2,0x8d,0x03,0x1c]

v_mfma_i32_16x16x16i8 a[164:167], v0, v26, a[45:48]
// CHECK: v_mfma_i32_16x16x16i8 a[164:167], v0, v26, a[45:48] ; encoding: [0xa4,0x00,0xd5,0xd3,0x00,0x35,0xb6,0x04]

v_mfma_f32_4x4x2bf16 a[206:209], v6, v139, a[89:92]
// CHECK: v_mfma_f32_4x4x2bf16 a[206:209], v6, v139, a[89:92] ; encoding: [0xce,0x00,0xeb,0xd3,0x06,0x17,0x67,0x05]

v_mfma_f32_32x32x2f32 a[ 179 : 179+16-1 ], v219, v1, a[179:194] cbsz:1
// CHECK: v_mfma_f32_32x32x2f32 a[179:194], v219, v1, a[179:194] cbsz:1 ; encoding: [0xb3,0x01,0xc4,0xd3,0xdb,0x03,0xce,0x06]

v_mfma_f32_16x16x8bf16 a[0:3], v0, v191, a[211:214] cbsz:2 blgp:6
// CHECK: v_mfma_f32_16x16x8bf16 a[0:3], v0, v191, a[211:214] cbsz:2 blgp:6 ; encoding: [0x00,0x02,0xed,0xd3,0x00,0x7f,0x4f,0xc7]

v_mfma_i32_16x16x16i8 a[0:3], v171, v16, a[131:134]
// CHECK: v_mfma_i32_16x16x16i8 a[0:3], v171, v16, a[131:134] ; encoding: [0x00,0x00,0xd5,0xd3,0xab,0x21,0x0e,0x06]

v_mfma_i32_4x4x4i8 a[124:127], v173, v171, a[0:3]
// CHECK: v_mfma_i32_4x4x4i8 a[124:127], v173, v171, a[0:3] ; encoding: [0x7c,0x00,0xd2,0xd3,0xad,0x57,0x03,0x04]

v_mfma_f32_4x4x2bf16 a[0:3], a149, v241, a[237:240]
// CHECK: v_mfma_f32_4x4x2bf16 a[0:3], a149, v241, a[237:240] ; encoding: [0x00,0x00,0xeb,0xd3,0x95,0xe3,0xb7,0x0f]

v_mfma_f32_16x16x4f16 a[102:117], v[0:1], v[41:42], a[0:15] abid:3
// CHECK: v_mfma_f32_16x16x4f16 a[102:117], v[0:1], v[41:42], a[0:15] abid:3 ; encoding: [0x66,0x18,0xc9,0xd3,0x00,0x53,0x02,0x04]

v_mfma_f32_32x32x4bf16 a[0:15], v34, v1, a[231:246] abid:7
// CHECK: v_mfma_f32_32x32x4bf16 a[0:15], v34, v1, a[231:246] abid:7 ; encoding: [0x00,0x38,0xec,0xd3,0x22,0x03,0x9e,0x07]

v_mfma_i32_16x16x4i8 a[223:238], v0, v180, a[0:15]
// CHECK: v_mfma_i32_16x16x4i8 a[223:238], v0, v180, a[0:15] ; encoding: [0xdf,0x00,0xd1,0xd3,0x00,0x69,0x03,0x04]

v_mfma_f32_32x32x4bf16 a[226:241], v139, v177, a[0:15]
// CHECK: v_mfma_f32_32x32x4bf16 a[226:241], v139, v177, a[0:15] ; encoding: [0xe2,0x00,0xec,0xd3,0x8b,0x63,0x03,0x04]

v_mfma_f32_16x16x8bf16 a[86:89], v200, v105, a[195:198]
// CHECK: v_mfma_f32_16x16x8bf16 a[86:89], v200, v105, a[195:198] ; encoding: [0x56,0x00,0xed,0xd3,0xc8,0xd3,0x0e,0x07]

v_accvgpr_read_b32 v77, a79
// CHECK: v_accvgpr_read_b32 v77, a79 ; encoding: [0x4d,0x40,0xd8,0xd3,0x4f,0x01,0x00,0x18]

v_mfma_i32_16x16x4i8 a[109:124], v234, v218, a[7:22]
// CHECK: v_mfma_i32_16x16x4i8 a[109:124], v234, v218, a[7:22] ; encoding: [0x6d,0x00,0xd1,0xd3,0xea,0xb5,0x1f,0x04]

v_mfma_f32_32x32x2f32 a[170:185], v69, v252, a[87:102] cbsz:1
// CHECK: v_mfma_f32_32x32x2f32 a[170:185], v69, v252, a[87:102] cbsz:1 ; encoding: [0xaa,0x01,0xc4,0xd3,0x45,0xf9,0x5f,0x05]

v_mfma_f32_16x16x4f32 a[159:162], v248, v164, a[198:201] abid:3
// CHECK: v_mfma_f32_16x16x4f32 a[159:162], v248, v164, a[198:201] abid:3 ; encoding: [0x9f,0x18,0xc5,0xd3,0xf8,0x49,0x1b,0x07]

v_mfma_f32_16x16x4f32 a[104:107], v156, v20, a[51:54]
// CHECK: v_mfma_f32_16x16x4f32 a[104:107], v156, v20, a[51:54] ; encoding: [0x68,0x00,0xc5,0xd3,0x9c,0x29,0xce,0x04]

v_mfma_i32_16x16x16i8 a[30:33], v180, v243, a[104:107] abid:1
// CHECK: v_mfma_i32_16x16x16i8 a[30:33], v180, v243, a[104:107] abid:1 ; encoding: [0x1e,0x08,0xd5,0xd3,0xb4,0xe7,0xa3,0x05]

v_mfma_f32_32x32x4bf16 a[184:199], a3, a1, a[127:142] cbsz:3
// CHECK: v_mfma_f32_32x32x4bf16 a[184:199], a3, a1, a[127:142] cbsz:3 ; encoding: [0xb8,0x03,0xec,0xd3,0x03,0x03,0xfe,0x1d]

v_mfma_f32_16x16x4f32 a[185:188], v70, v224, a[19:22] abid:15
// CHECK: v_mfma_f32_16x16x4f32 a[185:188], v70, v224, a[19:22] abid:15 ; encoding: [0xb9,0x78,0xc5,0xd3,0x46,0xc1,0x4f,0x04]

v_mfma_i32_4x4x4i8 a[63:66], a21, a21, a[10:13] blgp:5
// CHECK: v_mfma_i32_4x4x4i8 a[63:66], a21, a21, a[10:13] blgp:5 ; encoding: [0x3f,0x00,0xd2,0xd3,0x15,0x2b,0x2a,0xbc]

v_mfma_f32_4x4x4f16 a[198:201], a[157:158], a[2:3], a[82:85]
// CHECK: v_mfma_f32_4x4x4f16 a[198:201], a[157:158], a[2:3], a[82:85] ; encoding: [0xc6,0x00,0xca,0xd3,0x9d,0x05,0x4a,0x1d]

v_mfma_i32_16x16x16i8 a[34:37], v252, a1, a[91:94]
// CHECK: v_mfma_i32_16x16x16i8 a[34:37], v252, a1, a[91:94] ; encoding: [0x22,0x00,0xd5,0xd3,0xfc,0x03,0x6e,0x15]

v_mfma_f32_16x16x1f32 a[196:211], v232, a67, a[12:27]
// CHECK: v_mfma_f32_16x16x1f32 a[196:211], v232, a67, a[12:27] ; encoding: [0xc4,0x00,0xc1,0xd3,0xe8,0x87,0x32,0x14]

v_mfma_i32_32x32x8i8 a[225:240], v173, v253, a[1:16] abid:4 blgp:1
// CHECK: v_mfma_i32_32x32x8i8 a[225:240], v173, v253, a[1:16] abid:4 blgp:1 ; encoding: [0xe1,0x20,0xd4,0xd3,0xad,0xfb,0x07,0x24]

v_mfma_f32_32x32x2bf16 a[175:206], a184, v17, a[0:31] cbsz:3 abid:1
// CHECK: v_mfma_f32_32x32x2bf16 a[175:206], a184, v17, a[0:31] cbsz:3 abid:1 ; encoding: [0xaf,0x0b,0xe8,0xd3,0xb8,0x23,0x02,0x0c]

v_mfma_i32_16x16x4i8 a[196:211], v132, v200, a[196:211] abid:5
// CHECK: v_mfma_i32_16x16x4i8 a[196:211], v132, v200, a[196:211] abid:5 ; encoding: [0xc4,0x28,0xd1,0xd3,0x84,0x91,0x13,0x07]

v_mfma_f32_32x32x4bf16 a[0:15], v101, v29, a[151:166]
// CHECK: v_mfma_f32_32x32x4bf16 a[0:15], v101, v29, a[151:166] ; encoding: [0x00,0x00,0xec,0xd3,0x65,0x3b,0x5e,0x06]

v_mfma_f32_32x32x4bf16 a[62:77], v232, v78, a[156:171] abid:8
// CHECK: v_mfma_f32_32x32x4bf16 a[62:77], v232, v78, a[156:171] abid:8 ; encoding: [0x3e,0x40,0xec,0xd3,0xe8,0x9d,0x72,0x06]

v_mfma_i32_32x32x8i8 a[0:15], v63, v247, a[62:77] cbsz:7 abid:3
// CHECK: v_mfma_i32_32x32x8i8 a[0:15], v63, v247, a[62:77] cbsz:7 abid:3 ; encoding: [0x00,0x1f,0xd4,0xd3,0x3f,0xef,0xfb,0x04]

v_mfma_f32_32x32x4bf16 a[194:209], v0, v207, a[12:27]
// CHECK: v_mfma_f32_32x32x4bf16 a[194:209], v0, v207, a[12:27] ; encoding: [0xc2,0x00,0xec,0xd3,0x00,0x9f,0x33,0x04]

v_mfma_i32_32x32x4i8 a[46:77], v65, v236, a[204:235] abid:1 blgp:2
// CHECK: v_mfma_i32_32x32x4i8 a[46:77], v65, v236, a[204:235] abid:1 blgp:2 ; encoding: [0x2e,0x08,0xd0,0xd3,0x41,0xd9,0x33,0x47]

v_mfma_f32_16x16x4f16 a[191:206], v[0:1], a[70:71], a[37:52] cbsz:2 abid:15
// CHECK: v_mfma_f32_16x16x4f16 a[191:206], v[0:1], a[70:71], a[37:52] cbsz:2 abid:15 ; encoding: [0xbf,0x7a,0xc9,0xd3,0x00,0x8d,0x96,0x14]

v_mfma_f32_32x32x4f16 a[216:247], v[0:1], v[135:136], a[7:38] cbsz:7 abid:12
// CHECK: v_mfma_f32_32x32x4f16 a[216:247], v[0:1], v[135:136], a[7:38] cbsz:7 abid:12 ; encoding: [0xd8,0x67,0xc8,0xd3,0x00,0x0f,0x1f,0x04]

v_mfma_f32_16x16x8bf16 acc[(0x79):2*124/2], v0, v182, a[205:208]
// CHECK: v_mfma_f32_16x16x8bf16 a[121:124], v0, v182, a[205:208] ; encoding: [0x79,0x00,0xed,0xd3,0x00,0x6d,0x37,0x07]

v_mfma_f32_16x16x2bf16 a[55:70], a236 a216, a[185:200]  abid:6
// CHECK: v_mfma_f32_16x16x2bf16 a[55:70], a236, a216, a[185:200] abid:6 ; encoding: [0x37,0x30,0xe9,0xd3,0xec,0xb1,0xe7,0x1e]

v_mfma_f32_32x32x2f32 a[12:27] , a180  a209 , a[225:240],cbsz:7
// CHECK: v_mfma_f32_32x32x2f32 a[12:27], a180, a209, a[225:240] cbsz:7 ; encoding: [0x0c,0x07,0xc4,0xd3,0xb4,0xa3,0x87,0x1f]

v_mfma_f32_32x32x1f32 a[3:34], v0, v34, a[111:142] abid:2
// CHECK: v_mfma_f32_32x32x1f32 a[3:34], v0, v34, a[111:142] abid:2 ; encoding: [0x03,0x10,0xc0,0xd3,0x00,0x45,0xbe,0x05]

v_mfma_f32_16x16x2bf16 a[196:211], v48, v17, a[64:79] cbsz:1
// CHECK: v_mfma_f32_16x16x2bf16 a[196:211], v48, v17, a[64:79] cbsz:1 ; encoding: [0xc4,0x01,0xe9,0xd3,0x30,0x23,0x02,0x05]

v_mfma_f32_16x16x4f16 a[169:184], v[73:74], v[177:178], a[131:146]
// CHECK: v_mfma_f32_16x16x4f16 a[169:184], v[73:74], v[177:178], a[131:146] ; encoding: [0xa9,0x00,0xc9,0xd3,0x49,0x63,0x0f,0x06]

v_mfma_f32_4x4x1f32 a[9:12], v131, v1, a[124:127] blgp:3
// CHECK: v_mfma_f32_4x4x1f32 a[9:12], v131, v1, a[124:127] blgp:3 ; encoding: [0x09,0x00,0xc2,0xd3,0x83,0x03,0xf2,0x65]

v_mfma_f32_16x16x4f32 a[122:125], v0, v245, a[111:114]
// CHECK: v_mfma_f32_16x16x4f32 a[122:125], v0, v245, a[111:114] ; encoding: [0x7a,0x00,0xc5,0xd3,0x00,0xeb,0xbf,0x05]

v_mfma_f32_16x16x4f16 a[146:161], v[43:44], v[134:135], a[116:131]
// CHECK: v_mfma_f32_16x16x4f16 a[146:161], v[43:44], v[134:135], a[116:131] ; encoding: [0x92,0x00,0xc9,0xd3,0x2b,0x0d,0xd3,0x05]

v_mfma_f32_16x16x4f32 a[85:88], v0, v216, a[225:228]
// CHECK: v_mfma_f32_16x16x4f32 a[85:88], v0, v216, a[225:228] ; encoding: [0x55,0x00,0xc5,0xd3,0x00,0xb1,0x87,0x07]

v_mfma_f32_16x16x16f16 a[148:151], a[159:160], a[202:203], a[95:98]
// CHECK: v_mfma_f32_16x16x16f16 a[148:151], a[159:160], a[202:203], a[95:98] ; encoding: [0x94,0x00,0xcd,0xd3,0x9f,0x95,0x7f,0x1d]

v_mfma_f32_4x4x2bf16 a[218:221], v128, v1, a[0:3]
// CHECK: v_mfma_f32_4x4x2bf16 a[218:221], v128, v1, a[0:3] ; encoding: [0xda,0x00,0xeb,0xd3,0x80,0x03,0x02,0x04]

v_mfma_f32_4x4x1f32 a[74:77], v0, a54, a[100:103]
// CHECK: v_mfma_f32_4x4x1f32 a[74:77], v0, a54, a[100:103] ; encoding: [0x4a,0x00,0xc2,0xd3,0x00,0x6d,0x92,0x15]

v_mfma_f32_16x16x4f32 a[0:3], v185, v10, a[153:156]
// CHECK: v_mfma_f32_16x16x4f32 a[0:3], v185, v10, a[153:156] ; encoding: [0x00,0x00,0xc5,0xd3,0xb9,0x15,0x66,0x06]

v_mfma_f32_32x32x4bf16 a[0:15], a98, a1, a[240:255]
// CHECK: v_mfma_f32_32x32x4bf16 a[0:15], a98, a1, a[240:255] ; encoding: [0x00,0x00,0xec,0xd3,0x62,0x03,0xc2,0x1f]

v_mfma_i32_4x4x4i8 a[11:14], v0, v131, a[24:27]
// CHECK: v_mfma_i32_4x4x4i8 a[11:14], v0, v131, a[24:27] ; encoding: [0x0b,0x00,0xd2,0xd3,0x00,0x07,0x63,0x04]

v_mfma_f32_32x32x4bf16 a[13:28], v9, v198, a[171:186]
// CHECK: v_mfma_f32_32x32x4bf16 a[13:28], v9, v198, a[171:186] ; encoding: [0x0d,0x00,0xec,0xd3,0x09,0x8d,0xaf,0x06]

v_mfma_f32_32x32x4f16 a[122:153], v[86:87], v[240:241], a[27:58]
// CHECK: v_mfma_f32_32x32x4f16 a[122:153], v[86:87], v[240:241], a[27:58] ; encoding: [0x7a,0x00,0xc8,0xd3,0x56,0xe1,0x6f,0x04]

v_mfma_i32_32x32x4i8 a[147:178], v180, v1, a[40:71]
// CHECK: v_mfma_i32_32x32x4i8 a[147:178], v180, v1, a[40:71] ; encoding: [0x93,0x00,0xd0,0xd3,0xb4,0x03,0xa2,0x04]

v_mfma_i32_32x32x8i8 a[0:15], v67, v25, a[51:66]
// CHECK: v_mfma_i32_32x32x8i8 a[0:15], v67, v25, a[51:66] ; encoding: [0x00,0x00,0xd4,0xd3,0x43,0x33,0xce,0x04]

v_mfma_f32_16x16x2bf16 a[0:15], v0, v115, a[17:32]
// CHECK: v_mfma_f32_16x16x2bf16 a[0:15], v0, v115, a[17:32] ; encoding: [0x00,0x00,0xe9,0xd3,0x00,0xe7,0x46,0x04]

v_mfma_f32_16x16x2bf16 a[92:107], v127, v81, a[165:180]
// CHECK: v_mfma_f32_16x16x2bf16 a[92:107], v127, v81, a[165:180] ; encoding: [0x5c,0x00,0xe9,0xd3,0x7f,0xa3,0x96,0x06]

v_mfma_f32_32x32x4f16 a[1:32], v[0:1], v[111:112], a[199:230]
// CHECK: v_mfma_f32_32x32x4f16 a[1:32], v[0:1], v[111:112], a[199:230] ; encoding: [0x01,0x00,0xc8,0xd3,0x00,0xdf,0x1e,0x07]

v_mfma_i32_16x16x16i8 a[0:3], v98, v1, a[ 212 : 212+4-1 ]
// CHECK: v_mfma_i32_16x16x16i8 a[0:3], v98, v1, a[212:215] ; encoding: [0x00,0x00,0xd5,0xd3,0x62,0x03,0x52,0x07]

v_mfma_f32_32x32x4f16 a[11:42] , v[89:90],v[40:41]  a[109:140], blgp:3
// CHECK: v_mfma_f32_32x32x4f16 a[11:42], v[89:90], v[40:41], a[109:140] blgp:3 ; encoding: [0x0b,0x00,0xc8,0xd3,0x59,0x51,0xb6,0x65]

v_mfma_f32_16x16x2bf16 a[100:115], a0, v1, a[76:91]
// CHECK: v_mfma_f32_16x16x2bf16 a[100:115], a0, v1, a[76:91] ; encoding: [0x64,0x00,0xe9,0xd3,0x00,0x03,0x32,0x0d]

v_mfma_f32_16x16x8bf16 a[3:6], a213, acc[55:55], a[193:196]
// CHECK: v_mfma_f32_16x16x8bf16 a[3:6], a213, a55, a[193:196] ; encoding: [0x03,0x00,0xed,0xd3,0xd5,0x6f,0x06,0x1f]

v_mfma_f32_4x4x2bf16 a[36:39], v181 , v80 , a[107:110], blgp:1
// CHECK: v_mfma_f32_4x4x2bf16 a[36:39], v181, v80, a[107:110] blgp:1 ; encoding: [0x24,0x00,0xeb,0xd3,0xb5,0xa1,0xae,0x25]

v_accvgpr_write_b32 a126, -4.0
// CHECK: v_accvgpr_write_b32 a126, -4.0 ; encoding: [0x7e,0x40,0xd9,0xd3,0xf7,0x00,0x00,0x18]

v_mfma_i32_16x16x16i8 a[143:146], v128, a194, a[252:255] cbsz:2
// CHECK: v_mfma_i32_16x16x16i8 a[143:146], v128, a194, a[252:255] cbsz:2 ; encoding: [0x8f,0x02,0xd5,0xd3,0x80,0x85,0xf3,0x17]

v_mfma_f32_16x16x8bf16 a[160:163],v86 v203 a[136:139]
// CHECK: v_mfma_f32_16x16x8bf16 a[160:163], v86, v203, a[136:139] ; encoding: [0xa0,0x00,0xed,0xd3,0x56,0x97,0x23,0x06]

v_mfma_f32_4x4x1f32 a[161:164], v220, a143, a[159:162]
// CHECK: v_mfma_f32_4x4x1f32 a[161:164], v220, a143, a[159:162] ; encoding: [0xa1,0x00,0xc2,0xd3,0xdc,0x1f,0x7f,0x16]

v_mfma_f32_16x16x2bf16 a[95:110], v[ 4 : 4+1-1 ], v196, a[173:188] blgp:4
// CHECK: v_mfma_f32_16x16x2bf16 a[95:110], v4, v196, a[173:188] blgp:4 ; encoding: [0x5f,0x00,0xe9,0xd3,0x04,0x89,0xb7,0x86]

v_accvgpr_write_b32_e64 a85, v197
// CHECK: v_accvgpr_write_b32 a85, v197 ; encoding: [0x55,0x40,0xd9,0xd3,0xc5,0x01,0x00,0x18]

v_mfma_f32_4x4x2bf16 a[32:35], v0, v12, a[48:51]
// CHECK: v_mfma_f32_4x4x2bf16 a[32:35], v0, v12, a[48:51] ; encoding: [0x20,0x00,0xeb,0xd3,0x00,0x19,0xc2,0x04]

v_accvgpr_write_b32 a84, v0
// CHECK: v_accvgpr_write_b32 a84, v0 ; encoding: [0x54,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]

v_mfma_i32_32x32x8i8 a[18:33], a148, v1, a[64:79] abid:10
// CHECK: v_mfma_i32_32x32x8i8 a[18:33], a148, v1, a[64:79] abid:10 ; encoding: [0x12,0x50,0xd4,0xd3,0x94,0x03,0x02,0x0d]

v_mfma_f32_16x16x1f32 a[21:36], v116, v13, a[185:200] abid:7
// CHECK: v_mfma_f32_16x16x1f32 a[21:36], v116, v13, a[185:200] abid:7 ; encoding: [0x15,0x38,0xc1,0xd3,0x74,0x1b,0xe6,0x06]

v_accvgpr_read_b32 v111, a181
// CHECK: v_accvgpr_read_b32 v111, a181 ; encoding: [0x6f,0x40,0xd8,0xd3,0xb5,0x01,0x00,0x18]

v_mfma_f32_16x16x2bf16 a[153:168], a116, a1, a[204:219] cbsz:2
// CHECK: v_mfma_f32_16x16x2bf16 a[153:168], a116, a1, a[204:219] cbsz:2 ; encoding: [0x99,0x02,0xe9,0xd3,0x74,0x03,0x32,0x1f]

v_mfma_f32_16x16x4f32 a[37:40], a162, a99, a[166:169] blgp:3
// CHECK: v_mfma_f32_16x16x4f32 a[37:40], a162, a99, a[166:169] blgp:3 ; encoding: [0x25,0x00,0xc5,0xd3,0xa2,0xc7,0x9a,0x7e]

v_mfma_i32_16x16x16i8 a[0:3], v3, a128, a[0:3] cbsz:5 blgp:7
// CHECK: v_mfma_i32_16x16x16i8 a[0:3], v3, a128, a[0:3] cbsz:5 blgp:7 ; encoding: [0x00,0x05,0xd5,0xd3,0x03,0x01,0x03,0xf4]

v_mfma_i32_16x16x4i8 acc[239:254], v63, v231, a[219:234] abid:4 blgp:5
// CHECK: v_mfma_i32_16x16x4i8 a[239:254], v63, v231, a[219:234] abid:4 blgp:5 ; encoding: [0xef,0x20,0xd1,0xd3,0x3f,0xcf,0x6f,0xa7]

v_mfma_f32_32x32x8f16 a[47:62], v[110:111], v[164:165], a[0:15] blgp:4
// CHECK: v_mfma_f32_32x32x8f16 a[47:62], v[110:111], v[164:165], a[0:15] blgp:4 ; encoding: [0x2f,0x00,0xcc,0xd3,0x6e,0x49,0x03,0x84]

v_mfma_f32_16x16x4f32 a[44:47], v47, v214, a[0:3],
// CHECK: v_mfma_f32_16x16x4f32 a[44:47], v47, v214, a[0:3] ; encoding: [0x2c,0x00,0xc5,0xd3,0x2f,0xad,0x03,0x04]

v_mfma_i32_32x32x8i8 a[0:15], a0, a1, a[230:245]
// CHECK: v_mfma_i32_32x32x8i8 a[0:15], a0, a1, a[230:245] ; encoding: [0x00,0x00,0xd4,0xd3,0x00,0x03,0x9a,0x1f]

v_mfma_f32_16x16x16f16 a[182:185], v[0:1], v[184:185], a[0:3]
// CHECK: v_mfma_f32_16x16x16f16 a[182:185], v[0:1], v[184:185], a[0:3] ; encoding: [0xb6,0x00,0xcd,0xd3,0x00,0x71,0x03,0x04]

v_mfma_i32_4x4x4i8 a[237:240], v63, v17, a[237:240] abid:5
// CHECK: v_mfma_i32_4x4x4i8 a[237:240], v63, v17, a[237:240] abid:5 ; encoding: [0xed,0x28,0xd2,0xd3,0x3f,0x23,0xb6,0x07]

v_accvgpr_write_b32 a233, v[ 0 : 0+1-1 ]
// CHECK: v_accvgpr_write_b32 a233, v0 ; encoding: [0xe9,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]

v_mfma_f32_16x16x4f32 a[124:127], v202, v227, a[246:249]
// CHECK: v_mfma_f32_16x16x4f32 a[124:127], v202, v227, a[246:249] ; encoding: [0x7c,0x00,0xc5,0xd3,0xca,0xc7,0xdb,0x07]

v_mfma_f32_32x32x8f16 acc[ 216 : 216+16-1 ], v[29:30], v[250:251], a[172:187]
// CHECK: v_mfma_f32_32x32x8f16 a[216:231], v[29:30], v[250:251], a[172:187] ; encoding: [0xd8,0x00,0xcc,0xd3,0x1d,0xf5,0xb3,0x06]

v_mfma_f32_32x32x1f32 a[188:219], v175, v241, a[40:71] abid:3
// CHECK: v_mfma_f32_32x32x1f32 a[188:219], v175, v241, a[40:71] abid:3 ; encoding: [0xbc,0x18,0xc0,0xd3,0xaf,0xe3,0xa3,0x04]

v_accvgpr_read_b32 v0, a128
// CHECK: v_accvgpr_read_b32 v0, a128 ; encoding: [0x00,0x40,0xd8,0xd3,0x80,0x01,0x00,0x18]

v_mfma_f32_16x16x16f16 a[62:65], v[113:114], v[2:3], a[192:195]
// CHECK: v_mfma_f32_16x16x16f16 a[62:65], v[113:114], v[2:3], a[192:195] ; encoding: [0x3e,0x00,0xcd,0xd3,0x71,0x05,0x02,0x07]

v_accvgpr_write_b32 a157, -15
// CHECK: v_accvgpr_write_b32 a157, -15 ; encoding: [0x9d,0x40,0xd9,0xd3,0xcf,0x00,0x00,0x18]

v_mfma_f32_32x32x2bf16 a[181:212], v55, v1, a[145:176]
// CHECK: v_mfma_f32_32x32x2bf16 a[181:212], v55, v1, a[145:176] ; encoding: [0xb5,0x00,0xe8,0xd3,0x37,0x03,0x46,0x06]

v_mfma_i32_16x16x4i8 a[172:187], a150, a44, a[137:152] abid:9
// CHECK: v_mfma_i32_16x16x4i8 a[172:187], a150, a44, a[137:152] abid:9 ; encoding: [0xac,0x48,0xd1,0xd3,0x96,0x59,0x26,0x1e]

v_mfma_f32_16x16x2bf16 [acc163,acc164,acc165,acc166,acc167,acc168,acc169,acc170,acc171,acc172,acc173,acc174,acc175,acc176,acc177,acc178], v155, v161, a[181:196]
// CHECK: v_mfma_f32_16x16x2bf16 a[163:178], v155, v161, a[181:196] ; encoding: [0xa3,0x00,0xe9,0xd3,0x9b,0x43,0xd7,0x06]

v_mfma_f32_32x32x4bf16 a[143:158], v24, v43, a[0:15] abid:13
// CHECK: v_mfma_f32_32x32x4bf16 a[143:158], v24, v43, a[0:15] abid:13 ; encoding: [0x8f,0x68,0xec,0xd3,0x18,0x57,0x02,0x04]

v_mfma_f32_32x32x8f16 a[120:135], v[0:1], a[208:209], a[27:42] cbsz:0
// CHECK: v_mfma_f32_32x32x8f16 a[120:135], v[0:1], a[208:209], a[27:42] ; encoding: [0x78,0x00,0xcc,0xd3,0x00,0xa1,0x6f,0x14]
