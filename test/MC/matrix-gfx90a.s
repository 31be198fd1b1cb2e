// RUN: mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -show-encoding %s | FileCheck %s
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

v_accvgpr_mov_b32 a0, a1
// CHECK: v_accvgpr_mov_b32 a0, a1 ; encoding: [0x01,0xa5,0x00,0x7e]

v_accvgpr_read_b32 v0, a0
// CHECK: v_accvgpr_read_b32 v0, a0 ; encoding: [0x00,0x40,0xd8,0xd3,0x00,0x01,0x00,0x18]

v_accvgpr_read v0, a0
// CHECK: v_accvgpr_read_b32 v0, a0 ; encoding: [0x00,0x40,0xd8,0xd3,0x00,0x01,0x00,0x18]

v_accvgpr_write_b32 a0, v0
// CHECK: v_accvgpr_write_b32 a0, v0 ; encoding: [0x00,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]

v_accvgpr_write a0, v0
// CHECK: v_accvgpr_write_b32 a0, v0 ; encoding: [0x00,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]

v_mfma_f64_4x4x4f64 a[0:1], v[0:1], v[2:3], a[0:1]
// CHECK: v_mfma_f64_4x4x4f64 a[0:1], v[0:1], v[2:3], a[0:1] ; encoding: [0x00,0x80,0xef,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f64_16x16x4f64 a[0:7], v[0:1], v[2:3], a[0:7]
// CHECK: v_mfma_f64_16x16x4f64 a[0:7], v[0:1], v[2:3], a[0:7] ; encoding: [0x00,0x80,0xee,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xc2,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x1f32 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_16x16x1f32 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xc1,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xc5,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x1f32 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_f32_32x32x1f32 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x80,0xc0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x2f32 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_32x32x2f32 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xc4,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xca,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x4f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_16x16x4f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xc9,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xcd,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4f16 a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4f16 a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x80,0xc8,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xcc,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x2bf16 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_4x4x2bf16 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xeb,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_4x4x4bf16_1k a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_4x4x4bf16_1k a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xe5,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x2bf16 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_16x16x2bf16 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xe9,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x4bf16_1k a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_16x16x4bf16_1k a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xe4,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x8bf16 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_16x16x8bf16 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xed,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x16bf16_1k a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x16bf16_1k a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xe7,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x2bf16 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_f32_32x32x2bf16 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x80,0xe8,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x4bf16 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_32x32x4bf16 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xec,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x4bf16_1k a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4bf16_1k a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x80,0xe3,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8bf16_1k a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8bf16_1k a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xe6,0xd3,0x00,0x05,0x02,0x04]

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xd2,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_16x16x4i8 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_i32_16x16x4i8 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xd1,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_16x16x16i8 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_i32_16x16x16i8 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xd5,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_32x32x4i8 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_i32_32x32x4i8 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x80,0xd0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_32x32x8i8 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_i32_32x32x8i8 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xd4,0xd3,0x00,0x03,0x02,0x04]

v_accvgpr_mov_b32 a181, a43
// CHECK: v_accvgpr_mov_b32 a181, a43 ; encoding: [0x2b,0xa5,0x6a,0x7f]

v_mfma_f32_32x32x2f32 a[0:15], v212, v1, a[0:15]
// CHECK: v_mfma_f32_32x32x2f32 a[0:15], v212, v1, a[0:15] ; encoding: [0x00,0x80,0xc4,0xd3,0xd4,0x03,0x02,0x04]

v_mfma_i32_32x32x8i8 a[112:127], v0, v108, 0x40000000
// CHECK: v_mfma_i32_32x32x8i8 a[112:127], v0, v108, 2.0 ; encoding: [0x70,0x80,0xd4,0xd3,0x00,0xd9,0xd2,0x03]

v_mfma_f32_4x4x2bf16 a[142:145], v0, v171, a[224:227] abid:3
// CHECK: v_mfma_f32_4x4x2bf16 a[142:145], v0, v171, a[224:227] abid:3 ; encoding: [0x8e,0x98,0xeb,0xd3,0x00,0x57,0x83,0x07]

v_mfma_f32_16x16x1f32 a[62:77], a156, a156, 1.0
// CHECK: v_mfma_f32_16x16x1f32 a[62:77], a156, a156, 1.0 ; encoding: [0x3e,0x80,0xc1,0xd3,0x9c,0x39,0xcb,0x1b]

v_mfma_i32_16x16x4i8 a[38:53], v108, v89, a[196:211] cbsz:2
// CHECK: v_mfma_i32_16x16x4i8 a[38:53], v108, v89, a[196:211] cbsz:2 ; encoding: [0x26,0x82,0xd1,0xd3,0x6c,0xb3,0x12,0x07]

v_mfma_f32_32x32x4f16 a[160:191], v[114:115], v[136:137], a[0:31]
// CHECK: v_mfma_f32_32x32x4f16 a[160:191], v[114:115], v[136:137], a[0:31] ; encoding: [0xa0,0x80,0xc8,0xd3,0x72,0x11,0x03,0x04]

v_mfma_f32_16x16x8bf16 a[94:97], a0, a145, a[90:93] abid:1
// CHECK: v_mfma_f32_16x16x8bf16 a[94:97], a0, a145, a[90:93] abid:1 ; encoding: [0x5e,0x88,0xed,0xd3,0x00,0x23,0x6b,0x1d]

v_mfma_f32_16x16x4bf16_1k a[230:245], v[0:1], v[62:63], src_scc abid:2
// CHECK: v_mfma_f32_16x16x4bf16_1k a[230:245], v[0:1], v[62:63], src_scc abid:2 ; encoding: [0xe6,0x90,0xe4,0xd3,0x00,0x7d,0xf6,0x03]

v_mfma_f32_16x16x16bf16_1k a[128:131], v[16:17], v[98:99], 0
// CHECK: v_mfma_f32_16x16x16bf16_1k a[128:131], v[16:17], v[98:99], 0 ; encoding: [0x80,0x80,0xe7,0xd3,0x10,0xc5,0x02,0x02]

v_mfma_f32_16x16x1f32 a[70:85], v0, v51, a[90:105] abid:8
// CHECK: v_mfma_f32_16x16x1f32 a[70:85], v0, v51, a[90:105] abid:8 ; encoding: [0x46,0xc0,0xc1,0xd3,0x00,0x67,0x6a,0x05]

v_mfma_f32_16x16x16f16 a[172:175], v[0:1], v[170:171], a[200:203] abid:12
// CHECK: v_mfma_f32_16x16x16f16 a[172:175], v[0:1], v[170:171], a[200:203] abid:12 ; encoding: [0xac,0xe0,0xcd,0xd3,0x00,0x55,0x23,0x07]

v_accvgpr_mov_b32 a22, a22
// CHECK: v_accvgpr_mov_b32 a22, a22 ; encoding: [0x16,0xa5,0x2c,0x7e]

v_mfma_f32_4x4x4f16 a[164:167], v[246:247], v[246:247], a[68:71]
// CHECK: v_mfma_f32_4x4x4f16 a[164:167], v[246:247], v[246:247], a[68:71] ; encoding: [0xa4,0x80,0xca,0xd3,0xf6,0xed,0x13,0x05]

v_mfma_f32_16x16x16bf16_1k a[202:205], v[0:1], v[204:205], a[108:111]
// CHECK: v_mfma_f32_16x16x16bf16_1k a[202:205], v[0:1], v[204:205], a[108:111] ; encoding: [0xca,0x80,0xe7,0xd3,0x00,0x99,0xb3,0x05]

v_mfma_f32_16x16x16bf16_1k a[198:201], v[184:185], v[2:3], a[0:3] cbsz:3 blgp:4
// CHECK: v_mfma_f32_16x16x16bf16_1k a[198:201], v[184:185], v[2:3], a[0:3] cbsz:3 blgp:4 ; encoding: [0xc6,0x83,0xe7,0xd3,0xb8,0x05,0x02,0x84]

v_mfma_f32_16x16x16f16 v[0:3], v[114:115], v[206:207], v[218:221]
// CHECK: v_mfma_f32_16x16x16f16 v[0:3], v[114:115], v[206:207], v[218:221] ; encoding: [0x00,0x00,0xcd,0xd3,0x72,0x9d,0x6b,0x07]

v_mfma_f32_16x16x4f16 a[0:15], v[2:3], v[24:25], a[100:115] cbsz:3
// CHECK: v_mfma_f32_16x16x4f16 a[0:15], v[2:3], v[24:25], a[100:115] cbsz:3 ; encoding: [0x00,0x83,0xc9,0xd3,0x02,0x31,0x92,0x05]

v_mfma_f32_16x16x16f16 a[48:51], v[154:155], v[82:83], a[0:3] cbsz:1 blgp:4
// CHECK: v_mfma_f32_16x16x16f16 a[48:51], v[154:155], v[82:83], a[0:3] cbsz:1 blgp:4 ; encoding: [0x30,0x81,0xcd,0xd3,0x9a,0xa5,0x02,0x84]

v_mfma_f32_4x4x4bf16_1k a[152:155], v[60:61], v[136:137], -8 cbsz:0 blgp:6
// CHECK: v_mfma_f32_4x4x4bf16_1k a[152:155], v[60:61], v[136:137], -8 blgp:6 ; encoding: [0x98,0x80,0xe5,0xd3,0x3c,0x11,0x23,0xc3]

v_mfma_f32_16x16x16f16 a[0:3] v[62:63] v[48:49]  a[194:197]
// CHECK: v_mfma_f32_16x16x16f16 a[0:3], v[62:63], v[48:49], a[194:197] ; encoding: [0x00,0x80,0xcd,0xd3,0x3e,0x61,0x0a,0x07]

v_accvgpr_mov_b32 a0  a131
// CHECK: v_accvgpr_mov_b32 a0, a131 ; encoding: [0x83,0xa5,0x00,0x7e]

v_mfma_i32_32x32x4i8 a[136:167], v176, v230, [a216,a217,a218,a219,a220,a221,a222,a223,a224,a225,a226,a227,a228,a229,a230,a231,a232,a233,a234,a235,a236,a237,a238,a239,a240,a241,a242,a243,a244,a245,a246,a247]
// CHECK: v_mfma_i32_32x32x4i8 a[136:167], v176, v230, a[216:247] ; encoding: [0x88,0x80,0xd0,0xd3,0xb0,0xcd,0x63,0x07]

v_mfma_f32_4x4x4f16 a[192:195], v[0:1], v[24:25], a[220:223] abid:2
// CHECK: v_mfma_f32_4x4x4f16 a[192:195], v[0:1], v[24:25], a[220:223] abid:2 ; encoding: [0xc0,0x90,0xca,0xd3,0x00,0x31,0x72,0x07]

v_mfma_f32_4x4x2bf16 a[(0x9a):2*157/2], v217, v89, a[250:253]
// CHECK: v_mfma_f32_4x4x2bf16 a[154:157], v217, v89, a[250:253] ; encoding: [0x9a,0x80,0xeb,0xd3,0xd9,0xb3,0xea,0x07]

V_MFMA_F32_4X4X1F32 a[224:227], a51, v1, a[0:3] cbsz:6
// CHECK: v_mfma_f32_4x4x1f32 a[224:227], a51, v1, a[0:3] cbsz:6 ; encoding: [0xe0,0x86,0xc2,0xd3,0x33,0x03,0x02,0x0c]

v_mfma_f32_16x16x16f16 a[94:97], v[56:57], v[2:3], a[72:75] cbsz:2 abid:6
// CHECK: v_mfma_f32_16x16x16f16 a[94:97], v[56:57], v[2:3], a[72:75] cbsz:2 abid:6 ; encoding: [0x5e,0xb2,0xcd,0xd3,0x38,0x05,0x22,0x05]

v_mfma_f32_16x16x16bf16_1k a[0:3] , a[0:1] a[42:43], a[20:23]  cbsz:5
// CHECK: v_mfma_f32_16x16x16bf16_1k a[0:3], a[0:1], a[42:43], a[20:23] cbsz:5 ; encoding: [0x00,0x85,0xe7,0xd3,0x00,0x55,0x52,0x1c]

v_mfma_f32_16x16x16bf16_1k a[126:129], v[202:203], v[120:121], a[0:3]
// CHECK: v_mfma_f32_16x16x16bf16_1k a[126:129], v[202:203], v[120:121], a[0:3] ; encoding: [0x7e,0x80,0xe7,0xd3,0xca,0xf1,0x02,0x04]

v_mfma_f32_16x16x8bf16 a[204:207], v255, v186, a[0:3]
// CHECK: v_mfma_f32_16x16x8bf16 a[204:207], v255, v186, a[0:3] ; encoding: [0xcc,0x80,0xed,0xd3,0xff,0x75,0x03,0x04]

V_MFMA_F32_16X16X4BF16_1K v[112:127] v[166:167],v[2:3],v[150:165],cbsz:1 abid:5
// CHECK: v_mfma_f32_16x16x4bf16_1k v[112:127], v[166:167], v[2:3], v[150:165] cbsz:1 abid:5 ; encoding: [0x70,0x29,0xe4,0xd3,0xa6,0x05,0x5a,0x06]

v_mfma_f32_32x32x4bf16_1k a[106:137], v[ 124 : 124+2-1 ], v[2:3], 1.0
// CHECK: v_mfma_f32_32x32x4bf16_1k a[106:137], v[124:125], v[2:3], 1.0 ; encoding: [0x6a,0x80,0xe3,0xd3,0x7c,0x05,0xca,0x03]

v_accvgpr_write_b32 a116, v241
// CHECK: v_accvgpr_write_b32 a116, v241 ; encoding: [0x74,0x40,0xd9,0xd3,0xf1,0x01,0x00,0x18]

v_mfma_f32_32x32x2f32 v[26:41], v233, v249, v[0:15]
// CHECK: v_mfma_f32_32x32x2f32 v[26:41], v233, v249, v[0:15] ; encoding: [0x1a,0x00,0xc4,0xd3,0xe9,0xf3,0x03,0x04]

v_mfma_f32_32x32x2bf16 a[104:135], a48, a1,a[22:53]
// CHECK: v_mfma_f32_32x32x2bf16 a[104:135], a48, a1, a[22:53] ; encoding: [0x68,0x80,0xe8,0xd3,0x30,0x03,0x5a,0x1c]

v_mfma_f64_16x16x4f64 a[96:103], v[152:153], v[210:211], a[108:115]
// CHECK: v_mfma_f64_16x16x4f64 a[96:103], v[152:153], v[210:211], a[108:115] ; encoding: [0x60,0x80,0xee,0xd3,0x98,0xa5,0xb3,0x05]

v_mfma_f32_16x16x4bf16_1k a[22:37], v[196:197], v[2:3], a[50:65] cbsz:3
// CHECK: v_mfma_f32_16x16x4bf16_1k a[22:37], v[196:197], v[2:3], a[50:65] cbsz:3 ; encoding: [0x16,0x83,0xe4,0xd3,0xc4,0x05,0xca,0x04]

v_mfma_f32_4x4x4bf16_1k a[58:61], v[0:1], v[178:179], a[180:183]
// CHECK: v_mfma_f32_4x4x4bf16_1k a[58:61], v[0:1], v[178:179], a[180:183] ; encoding: [0x3a,0x80,0xe5,0xd3,0x00,0x65,0xd3,0x06]

v_mfma_f32_16x16x16bf16_1k a[112:115], v[0:1], v[126:127], a[156:159]
// CHECK: v_mfma_f32_16x16x16bf16_1k a[112:115], v[0:1], v[126:127], a[156:159] ; encoding: [0x70,0x80,0xe7,0xd3,0x00,0xfd,0x72,0x06]

v_mfma_f32_16x16x16bf16_1k a[0:3], v[110:111], v[92:93], a[208:211]
// CHECK: v_mfma_f32_16x16x16bf16_1k a[0:3], v[110:111], v[92:93], a[208:211] ; encoding: [0x00,0x80,0xe7,0xd3,0x6e,0xb9,0x42,0x07]

v_mfma_f32_32x32x8bf16_1k a[0:15], v[128:129], v[64:65], a[0:15] cbsz:5 blgp:5
// CHECK: v_mfma_f32_32x32x8bf16_1k a[0:15], v[128:129], v[64:65], a[0:15] cbsz:5 blgp:5 ; encoding: [0x00,0x85,0xe6,0xd3,0x80,0x81,0x02,0xa4]

v_mfma_f32_16x16x4bf16_1k a[6:21], v[ 96 : 96+2-1 ], v[80:81], a[152:167]
// CHECK: v_mfma_f32_16x16x4bf16_1k a[6:21], v[96:97], v[80:81], a[152:167] ; encoding: [0x06,0x80,0xe4,0xd3,0x60,0xa1,0x62,0x06]

v_mfma_f32_16x16x4f32 v[118:121], v113, v16, v[72:75] abid:7
// CHECK: v_mfma_f32_16x16x4f32 v[118:121], v113, v16, v[72:75] abid:7 ; encoding: [0x76,0x38,0xc5,0xd3,0x71,0x21,0x22,0x05]

v_mfma_f32_16x16x4f32 a[240:243], a0, a123, a[148:151] abid:15
// CHECK: v_mfma_f32_16x16x4f32 a[240:243], a0, a123, a[148:151] abid:15 ; encoding: [0xf0,0xf8,0xc5,0xd3,0x00,0xf7,0x52,0x1e]

V_MFMA_I32_16X16X4I8 a[0:15], a199, a194, a[210:225] cbsz:1
// CHECK: v_mfma_i32_16x16x4i8 a[0:15], a199, a194, a[210:225] cbsz:1 ; encoding: [0x00,0x81,0xd1,0xd3,0xc7,0x85,0x4b,0x1f]

v_accvgpr_write_b32 a0, v89
// CHECK: v_accvgpr_write_b32 a0, v89 ; encoding: [0x00,0x40,0xd9,0xd3,0x59,0x01,0x00,0x18]

v_mfma_f32_16x16x2bf16_e64 a[180:195], v34, v1, 3
// CHECK: v_mfma_f32_16x16x2bf16 a[180:195], v34, v1, 3 ; encoding: [0xb4,0x80,0xe9,0xd3,0x22,0x03,0x0e,0x02]

v_mfma_f32_32x32x4bf16_1k v[200:231],v[124:125] v[126:127] v[114:145],blgp:6
// CHECK: v_mfma_f32_32x32x4bf16_1k v[200:231], v[124:125], v[126:127], v[114:145] blgp:6 ; encoding: [0xc8,0x00,0xe3,0xd3,0x7c,0xfd,0xca,0xc5]

v_mfma_f32_4x4x4f16 a[232:235], v[0:1], v[2:3], a[54:57]
// CHECK: v_mfma_f32_4x4x4f16 a[232:235], v[0:1], v[2:3], a[54:57] ; encoding: [0xe8,0x80,0xca,0xd3,0x00,0x05,0xda,0x04]

v_mfma_f32_32x32x4bf16_1k a[36:67], v[208:209], a[0:1], a[0:31]
// CHECK: v_mfma_f32_32x32x4bf16_1k a[36:67], v[208:209], a[0:1], a[0:31] ; encoding: [0x24,0x80,0xe3,0xd3,0xd0,0x01,0x02,0x14]

v_mfma_i32_16x16x16i8 a[56:59], a76, a94, a[248:251]
// CHECK: v_mfma_i32_16x16x16i8 a[56:59], a76, a94, a[248:251] ; encoding: [0x38,0x80,0xd5,0xd3,0x4c,0xbd,0xe2,0x1f]

v_mfma_f32_32x32x2f32 a[152:167], v96, a54, a[8:23]
// CHECK: v_mfma_f32_32x32x2f32 a[152:167], v96, a54, a[8:23] ; encoding: [0x98,0x80,0xc4,0xd3,0x60,0x6d,0x22,0x14]

v_mfma_f32_4x4x2bf16 a[110:113], v220, v189, a[0:3]
// CHECK: v_mfma_f32_4x4x2bf16 a[110:113], v220, v189, a[0:3] ; encoding: [0x6e,0x80,0xeb,0xd3,0xdc,0x7b,0x03,0x04]

v_mfma_f32_16x16x16bf16_1k a[0:3], a[108:109], v[118:119], a[0:3] blgp:7
// CHECK: v_mfma_f32_16x16x16bf16_1k a[0:3], a[108:109], v[118:119], a[0:3] blgp:7 ; encoding: [0x00,0x80,0xe7,0xd3,0x6c,0xed,0x02,0xec]

v_accvgpr_read_b32 v255, a35
// CHECK: v_accvgpr_read_b32 v255, a35 ; encoding: [0xff,0x40,0xd8,0xd3,0x23,0x01,0x00,0x18]

v_mfma_f32_4x4x4f16 a[0:3], a[142:143], a[2:3], -2
// CHECK: v_mfma_f32_4x4x4f16 a[0:3], a[142:143], a[2:3], -2 ; encoding: [0x00,0x80,0xca,0xd3,0x8e,0x05,0x0a,0x1b]

v_mfma_i32_32x32x4i8 a[58:89], v204, v1, -12
// CHECK: v_mfma_i32_32x32x4i8 a[58:89], v204, v1, -12 ; encoding: [0x3a,0x80,0xd0,0xd3,0xcc,0x03,0x32,0x03]

v_mfma_f32_4x4x1f32 v[246:249], v98, v187, v[150:153]
// CHECK: v_mfma_f32_4x4x1f32 v[246:249], v98, v187, v[150:153] ; encoding: [0xf6,0x00,0xc2,0xd3,0x62,0x77,0x5b,0x06]

v_mfma_f32_32x32x4bf16_1k a[0:31], v[148:149], [v218,v219], a[158:189] abid:3 blgp:3
// CHECK: v_mfma_f32_32x32x4bf16_1k a[0:31], v[148:149], v[218:219], a[158:189] abid:3 blgp:3 ; encoding: [0x00,0x98,0xe3,0xd3,0x94,0xb5,0x7b,0x66]

v_mfma_f32_4x4x4bf16_1k v[198:201], v[64:65], v[116:117], v[0:3]
// CHECK: v_mfma_f32_4x4x4bf16_1k v[198:201], v[64:65], v[116:117], v[0:3] ; encoding: [0xc6,0x00,0xe5,0xd3,0x40,0xe9,0x02,0x04]

v_mfma_f64_16x16x4f64 v[26:33], v[50:51], v[184:185], v[78:85] cbsz:3
// CHECK: v_mfma_f64_16x16x4f64 v[26:33], v[50:51], v[184:185], v[78:85] cbsz:3 ; encoding: [0x1a,0x03,0xee,0xd3,0x32,0x71,0x3b,0x05]

v_mfma_f32_16x16x1f32 a[54:69], v97, v199, -4.0
// CHECK: v_mfma_f32_16x16x1f32 a[54:69], v97, v199, -4.0 ; encoding: [0x36,0x80,0xc1,0xd3,0x61,0x8f,0xdf,0x03]

v_mfma_f32_4x4x2bf16 a[106:109], v43 , v137  -2
// CHECK: v_mfma_f32_4x4x2bf16 a[106:109], v43, v137, -2 ; encoding: [0x6a,0x80,0xeb,0xd3,0x2b,0x13,0x0b,0x03]

v_mfma_f32_4x4x4bf16_1k a[64:67], v[120:121], v[58:59], a[0:3]
// CHECK: v_mfma_f32_4x4x4bf16_1k a[64:67], v[120:121], v[58:59], a[0:3] ; encoding: [0x40,0x80,0xe5,0xd3,0x78,0x75,0x02,0x04]

v_mfma_f32_32x32x2f32 v[38:53], v161, v1, v[0:15] abid:11 blgp:3
// CHECK: v_mfma_f32_32x32x2f32 v[38:53], v161, v1, v[0:15] abid:11 blgp:3 ; encoding: [0x26,0x58,0xc4,0xd3,0xa1,0x03,0x02,0x64]

v_mfma_f32_4x4x4f16 a[208:211], v[0:1], v[(0x2):2*3/2], a[52:55]
// CHECK: v_mfma_f32_4x4x4f16 a[208:211], v[0:1], v[2:3], a[52:55] ; encoding: [0xd0,0x80,0xca,0xd3,0x00,0x05,0xd2,0x04]

v_mfma_f32_32x32x1f32 a[14:45], v129, v239, a[102:133] abid:7 blgp:2
// CHECK: v_mfma_f32_32x32x1f32 a[14:45], v129, v239, a[102:133] abid:7 blgp:2 ; encoding: [0x0e,0xb8,0xc0,0xd3,0x81,0xdf,0x9b,0x45]

v_mfma_i32_16x16x16i8 a[250:253], a146, a58, a[250:253]
// CHECK: v_mfma_i32_16x16x16i8 a[250:253], a146, a58, a[250:253] ; encoding: [0xfa,0x80,0xd5,0xd3,0x92,0x75,0xea,0x1f]

v_mfma_f32_4x4x4f16 a[0:3], v[14:15], v[64:65], a[ 170 : 170+4-1 ],
// CHECK: v_mfma_f32_4x4x4f16 a[0:3], v[14:15], v[64:65], a[170:173] ; encoding: [0x00,0x80,0xca,0xd3,0x0e,0x81,0xaa,0x06]

v_mfma_f32_32x32x4bf16_1k a[164:195], v[60:61], v[160:161], a[0:31]
// CHECK: v_mfma_f32_32x32x4bf16_1k a[164:195], v[60:61], v[160:161], a[0:31] ; encoding: [0xa4,0x80,0xe3,0xd3,0x3c,0x41,0x03,0x04]

v_mfma_f32_16x16x16bf16_1k v[98:101], v[62:63], v[244:245], v[82:85] cbsz:6
// CHECK: v_mfma_f32_16x16x16bf16_1k v[98:101], v[62:63], v[244:245], v[82:85] cbsz:6 ; encoding: [0x62,0x06,0xe7,0xd3,0x3e,0xe9,0x4b,0x05]

v_mfma_i32_16x16x16i8 a[0:3], v0, v1, 41 blgp:2
// CHECK: v_mfma_i32_16x16x16i8 a[0:3], v0, v1, 41 blgp:2 ; encoding: [0x00,0x80,0xd5,0xd3,0x00,0x03,0xa6,0x42]

v_mfma_f32_16x16x16f16 v[164:167], v[0:1], v[2:3], v[60:63]
// CHECK: v_mfma_f32_16x16x16f16 v[164:167], v[0:1], v[2:3], v[60:63] ; encoding: [0xa4,0x00,0xcd,0xd3,0x00,0x05,0xf2,0x04]

v_accvgpr_mov_b32 a219, a239
// CHECK: v_accvgpr_mov_b32 a219, a239 ; encoding: [0xef,0xa5,0xb6,0x7f]

v_mfma_f32_16x16x16f16 a[14:17], v[26:27], v[142:143], a[56:59] cbsz:2 abid:4 blgp:1
// CHECK: v_mfma_f32_16x16x16f16 a[14:17], v[26:27], v[142:143], a[56:59] cbsz:2 abid:4 blgp:1 ; encoding: [0x0e,0xa2,0xcd,0xd3,0x1a,0x1d,0xe3,0x24]

v_mfma_i32_32x32x4i8 a[6:37], v206, v1, a[136:167] abid:15
// CHECK: v_mfma_i32_32x32x4i8 a[6:37], v206, v1, a[136:167] abid:15 ; encoding: [0x06,0xf8,0xd0,0xd3,0xce,0x03,0x22,0x06]

v_mfma_f32_32x32x8f16 a[0:15], v[12:13], v[224:225], 8
// CHECK: v_mfma_f32_32x32x8f16 a[0:15], v[12:13], v[224:225], 8 ; encoding: [0x00,0x80,0xcc,0xd3,0x0c,0xc1,0x23,0x02]

v_mfma_f32_4x4x2bf16 a[0:3], v54, v[146:146], a[24:27] cbsz:1
// CHECK: v_mfma_f32_4x4x2bf16 a[0:3], v54, v146, a[24:27] cbsz:1 ; encoding: [0x00,0x81,0xeb,0xd3,0x36,0x25,0x63,0x04]

v_mfma_f32_32x32x4bf16 a[34:49], v62, v21, -13
// CHECK: v_mfma_f32_32x32x4bf16 a[34:49], v62, v21, -13 ; encoding: [0x22,0x80,0xec,0xd3,0x3e,0x2b,0x36,0x03]

v_mfma_f32_4x4x4f16 a[66:69], v[226:227], v[20:21], a[46:49]
// CHECK: v_mfma_f32_4x4x4f16 a[66:69], v[226:227], v[20:21], a[46:49] ; encoding: [0x42,0x80,0xca,0xd3,0xe2,0x29,0xba,0x04]

v_mfma_f32_16x16x4f32 a[76:79], v79, v78, a[200:203]
// CHECK: v_mfma_f32_16x16x4f32 a[76:79], v79, v78, a[200:203] ; encoding: [0x4c,0x80,0xc5,0xd3,0x4f,0x9d,0x22,0x07]

v_mfma_f32_32x32x4bf16 v[0:15], v118, v[1], v[178:193]
// CHECK: v_mfma_f32_32x32x4bf16 v[0:15], v118, v1, v[178:193] ; encoding: [0x00,0x00,0xec,0xd3,0x76,0x03,0xca,0x06]

v_mfma_i32_16x16x16i8 a[126:129], v223, v1, a[230:233]
// CHECK: v_mfma_i32_16x16x16i8 a[126:129], v223, v1, a[230:233] ; encoding: [0x7e,0x80,0xd5,0xd3,0xdf,0x03,0x9a,0x07]

v_mfma_f32_16x16x8bf16 a[0:3],v0, v62 , 8,cbsz:5 abid:7
// CHECK: v_mfma_f32_16x16x8bf16 a[0:3], v0, v62, 8 cbsz:5 abid:7 ; encoding: [0x00,0xbd,0xed,0xd3,0x00,0x7d,0x22,0x02]

v_mfma_i32_4x4x4i8 a[0:3], v141, v152, a[218:221]
// CHECK: v_mfma_i32_4x4x4i8 a[0:3], v141, v152, a[218:221] ; encoding: [0x00,0x80,0xd2,0xd3,0x8d,0x31,0x6b,0x07]

v_accvgpr_mov_b32 a153, a134
// CHECK: v_accvgpr_mov_b32 a153, a134 ; encoding: [0x86,0xa5,0x32,0x7f]

v_accvgpr_mov_b32 a189, a95
// CHECK: v_accvgpr_mov_b32 a189, a95 ; encoding: [0x5f,0xa5,0x7a,0x7f]

v_mfma_i32_16x16x4i8 a[202:217], a68, a190, a[142:157]
// CHECK: v_mfma_i32_16x16x4i8 a[202:217], a68, a190, a[142:157] ; encoding: [0xca,0x80,0xd1,0xd3,0x44,0x7d,0x3b,0x1e]

v_mfma_f32_16x16x4f32 a[34:37], v210, v107, a[46:49] blgp:3
// CHECK: v_mfma_f32_16x16x4f32 a[34:37], v210, v107, a[46:49] blgp:3 ; encoding: [0x22,0x80,0xc5,0xd3,0xd2,0xd7,0xba,0x64]

V_MFMA_F32_4X4X4F16 a[148:151], v[238:239], v[ 92 : 92+2-1 ], a[110:113]
// CHECK: v_mfma_f32_4x4x4f16 a[148:151], v[238:239], v[92:93], a[110:113] ; encoding: [0x94,0x80,0xca,0xd3,0xee,0xb9,0xba,0x05]

v_mfma_f64_16x16x4f64 a[74:81], v[56:57], v[44:45], a[98:105]
// CHECK: v_mfma_f64_16x16x4f64 a[74:81], v[56:57], v[44:45], a[98:105] ; encoding: [0x4a,0x80,0xee,0xd3,0x38,0x59,0x8a,0x05]

v_mfma_i32_32x32x8i8 a[18:33], v78, v187, a[114:129] cbsz:3
// CHECK: v_mfma_i32_32x32x8i8 a[18:33], v78, v187, a[114:129] cbsz:3 ; encoding: [0x12,0x83,0xd4,0xd3,0x4e,0x77,0xcb,0x05]

v_mfma_f32_16x16x1f32 a[84:99], a2, v81, a[36:51] cbsz:5
// CHECK: v_mfma_f32_16x16x1f32 a[84:99], a2, v81, a[36:51] cbsz:5 ; encoding: [0x54,0x85,0xc1,0xd3,0x02,0xa3,0x92,0x0c]

v_mfma_f32_32x32x8bf16_1k a[182:197], v[0:1], v[240:241], a[0:15]
// CHECK: v_mfma_f32_32x32x8bf16_1k a[182:197], v[0:1], v[240:241], a[0:15] ; encoding: [0xb6,0x80,0xe6,0xd3,0x00,0xe1,0x03,0x04]

v_mfma_f32_32x32x1f32 a[112:143], v246, v128, a[220:251] blgp:5
// CHECK: v_mfma_f32_32x32x1f32 a[112:143], v246, v128, a[220:251] blgp:5 ; encoding: [0x70,0x80,0xc0,0xd3,0xf6,0x01,0x73,0xa7]

v_accvgpr_write_b32 a161, v233
// CHECK: v_accvgpr_write_b32 a161, v233 ; encoding: [0xa1,0x40,0xd9,0xd3,0xe9,0x01,0x00,0x18]

v_mfma_i32_16x16x16i8 v[204:207], v64, v140, 8
// CHECK: v_mfma_i32_16x16x16i8 v[204:207], v64, v140, 8 ; encoding: [0xcc,0x00,0xd5,0xd3,0x40,0x19,0x23,0x02]

v_mfma_f64_16x16x4f64 a[118:125], v[34:35], a[2:3], a[76:83]
// CHECK: v_mfma_f64_16x16x4f64 a[118:125], v[34:35], a[2:3], a[76:83] ; encoding: [0x76,0x80,0xee,0xd3,0x22,0x05,0x32,0x15]

v_mfma_f32_4x4x4bf16_1k a[148:151], a[0:1], a[86:87], a[200:203] cbsz:7
// CHECK: v_mfma_f32_4x4x4bf16_1k a[148:151], a[0:1], a[86:87], a[200:203] cbsz:7 ; encoding: [0x94,0x87,0xe5,0xd3,0x00,0xad,0x22,0x1f]

v_mfma_f64_16x16x4f64 a[226:233], v[150:151], v[112:113], a[12:19] blgp:4
// CHECK: v_mfma_f64_16x16x4f64 a[226:233], v[150:151], v[112:113], a[12:19] blgp:4 ; encoding: [0xe2,0x80,0xee,0xd3,0x96,0xe1,0x32,0x84]

v_mfma_f32_4x4x4f16 a[0:3], v[144:145], v[58:59], a[172:175] cbsz:5 abid:1 blgp:5
// CHECK: v_mfma_f32_4x4x4f16 a[0:3], v[144:145], v[58:59], a[172:175] cbsz:5 abid:1 blgp:5 ; encoding: [0x00,0x8d,0xca,0xd3,0x90,0x75,0xb2,0xa6]

v_mfma_f32_4x4x4f16 a[180:183], v[0:1], v[4:5], a[190:193]
// CHECK: v_mfma_f32_4x4x4f16 a[180:183], v[0:1], v[4:5], a[190:193] ; encoding: [0xb4,0x80,0xca,0xd3,0x00,0x09,0xfa,0x06]

v_mfma_f32_32x32x8bf16_1k acc[(0xc8):2*215/2], v[14:15], v[146:147], a[72:87] abid:14 blgp:3
// CHECK: v_mfma_f32_32x32x8bf16_1k a[200:215], v[14:15], v[146:147], a[72:87] abid:14 blgp:3 ; encoding: [0xc8,0xf0,0xe6,0xd3,0x0e,0x25,0x23,0x65]

v_mfma_f32_4x4x4bf16_1k a[56:59], v[200:201], v[2:3], a[4:7] abid:4
// CHECK: v_mfma_f32_4x4x4bf16_1k a[56:59], v[200:201], v[2:3], a[4:7] abid:4 ; encoding: [0x38,0xa0,0xe5,0xd3,0xc8,0x05,0x12,0x04]

v_mfma_f32_16x16x8bf16 a[44:47], v180, v18, a[42:45]
// CHECK: v_mfma_f32_16x16x8bf16 a[44:47], v180, v18, a[42:45] ; encoding: [0x2c,0x80,0xed,0xd3,0xb4,0x25,0xaa,0x04]

v_mfma_f32_16x16x4f32 a[128:131], a254, a1, -16
// CHECK: v_mfma_f32_16x16x4f32 a[128:131], a254, a1, -16 ; encoding: [0x80,0x80,0xc5,0xd3,0xfe,0x03,0x42,0x1b]

v_mfma_f32_16x16x4f16 a[146:161], v[40:41], v[146:147], a[182:197]
// CHECK: v_mfma_f32_16x16x4f16 a[146:161], v[40:41], v[146:147], a[182:197] ; encoding: [0x92,0x80,0xc9,0xd3,0x28,0x25,0xdb,0x06]

v_mfma_f32_4x4x4f16 a[148:151], v[134:135], v[94:95], a[0:3]
// CHECK: v_mfma_f32_4x4x4f16 a[148:151], v[134:135], v[94:95], a[0:3] ; encoding: [0x94,0x80,0xca,0xd3,0x86,0xbd,0x02,0x04]

v_mfma_i32_32x32x8i8 v[158:173], v173, v98, v[14:29]
// CHECK: v_mfma_i32_32x32x8i8 v[158:173], v173, v98, v[14:29] ; encoding: [0x9e,0x00,0xd4,0xd3,0xad,0xc5,0x3a,0x04]

v_mfma_i32_32x32x8i8 v[88:103], a248, v1, v[184:199]
// CHECK: v_mfma_i32_32x32x8i8 v[88:103], a248, v1, v[184:199] ; encoding: [0x58,0x00,0xd4,0xd3,0xf8,0x03,0xe2,0x0e]

v_mfma_i32_32x32x8i8 a[0:15] v27,v1 , 0 abid:6
// CHECK: v_mfma_i32_32x32x8i8 a[0:15], v27, v1, 0 abid:6 ; encoding: [0x00,0xb0,0xd4,0xd3,0x1b,0x03,0x02,0x02]

v_mfma_i32_4x4x4i8 a[130:133], v142, v19, [acc44,acc45,acc46,acc47]
// CHECK: v_mfma_i32_4x4x4i8 a[130:133], v142, v19, a[44:47] ; encoding: [0x82,0x80,0xd2,0xd3,0x8e,0x27,0xb2,0x04]

v_mfma_f32_16x16x2bf16 a[156:171], a54, acc[(0x7e):2*126/2], 6
// CHECK: v_mfma_f32_16x16x2bf16 a[156:171], a54, a126, 6 ; encoding: [0x9c,0x80,0xe9,0xd3,0x36,0xfd,0x1a,0x1a]

v_mfma_f32_32x32x8bf16_1k a[202:217], v[226:227], v[2:3], a[114:129]
// CHECK: v_mfma_f32_32x32x8bf16_1k a[202:217], v[226:227], v[2:3], a[114:129] ; encoding: [0xca,0x80,0xe6,0xd3,0xe2,0x05,0xca,0x05]

v_mfma_f32_16x16x2bf16 v[80:95], v112, v156, v[0:15]
// CHECK: v_mfma_f32_16x16x2bf16 v[80:95], v112, v156, v[0:15] ; encoding: [0x50,0x00,0xe9,0xd3,0x70,0x39,0x03,0x04]

v_mfma_f64_4x4x4f64 v[102:103], a[202:203], a[2:3], v[176:177] abid:11
// CHECK: v_mfma_f64_4x4x4f64 v[102:103], a[202:203], a[2:3], v[176:177] abid:11 ; encoding: [0x66,0x58,0xef,0xd3,0xca,0x05,0xc2,0x1e]

v_mfma_f64_16x16x4f64 a[166:173], v[0:1], v[2:3], a[0:7] cbsz:2
// CHECK: v_mfma_f64_16x16x4f64 a[166:173], v[0:1], v[2:3], a[0:7] cbsz:2 ; encoding: [0xa6,0x82,0xee,0xd3,0x00,0x05,0x02,0x04]

V_MFMA_F32_16X16X16BF16_1K a[12:15], v[0:1], v[20:21], a[86:89] abid:8
// CHECK: v_mfma_f32_16x16x16bf16_1k a[12:15], v[0:1], v[20:21], a[86:89] abid:8 ; encoding: [0x0c,0xc0,0xe7,0xd3,0x00,0x29,0x5a,0x05]

v_mfma_f32_4x4x1f32 a[188:191], v116, v126, a[244:247]
// CHECK: v_mfma_f32_4x4x1f32 a[188:191], v116, v126, a[244:247] ; encoding: [0xbc,0x80,0xc2,0xd3,0x74,0xfd,0xd2,0x07]

v_mfma_f32_16x16x16bf16_1k a[22:25], [v174,v175], v[112:113], a[94:97] blgp:2
// CHECK: v_mfma_f32_16x16x16bf16_1k a[22:25], v[174:175], v[112:113], a[94:97] blgp:2 ; encoding: [0x16,0x80,0xe7,0xd3,0xae,0xe1,0x7a,0x45]

v_mfma_f32_16x16x4f16 a[194:209], v[0:1], v[212:213], a[0:15]
// CHECK: v_mfma_f32_16x16x4f16 a[194:209], v[0:1], v[212:213], a[0:15] ; encoding: [0xc2,0x80,0xc9,0xd3,0x00,0xa9,0x03,0x04]

v_mfma_i32_32x32x4i8 a[214:245], v0, v98, a[52:83] cbsz:6 blgp:7
// CHECK: v_mfma_i32_32x32x4i8 a[214:245], v0, v98, a[52:83] cbsz:6 blgp:7 ; encoding: [0xd6,0x86,0xd0,0xd3,0x00,0xc5,0xd2,0xe4]

v_accvgpr_mov_b32 a19, a74
// CHECK: v_accvgpr_mov_b32 a19, a74 ; encoding: [0x4a,0xa5,0x26,0x7e]

v_mfma_f32_16x16x4f16 a[234:249], v[84:85], v[134:135], a[210:225]
// CHECK: v_mfma_f32_16x16x4f16 a[234:249], v[84:85], v[134:135], a[210:225] ; encoding: [0xea,0x80,0xc9,0xd3,0x54,0x0d,0x4b,0x07]

v_mfma_f32_32x32x8f16 a[12:27], v[56:57], v[2:3], a[12:27] blgp:2
// CHECK: v_mfma_f32_32x32x8f16 a[12:27], v[56:57], v[2:3], a[12:27] blgp:2 ; encoding: [0x0c,0x80,0xcc,0xd3,0x38,0x05,0x32,0x44]

v_mfma_f32_16x16x16bf16_1k v[14:17], a[240:241], a[202:203], src_shared_limit abid:7
// CHECK: v_mfma_f32_16x16x16bf16_1k v[14:17], a[240:241], a[202:203], src_shared_limit abid:7 ; encoding: [0x0e,0x38,0xe7,0xd3,0xf0,0x95,0xb3,0x1b]

v_mfma_i32_32x32x8i8 a[116:131], v165, v106, a[0:15]
// CHECK: v_mfma_i32_32x32x8i8 a[116:131], v165, v106, a[0:15] ; encoding: [0x74,0x80,0xd4,0xd3,0xa5,0xd5,0x02,0x04]

v_mfma_f32_32x32x2f32 a[16:31], v228, v232, a[58:73]
// CHECK: v_mfma_f32_32x32x2f32 a[16:31], v228, v232, a[58:73] ; encoding: [0x10,0x80,0xc4,0xd3,0xe4,0xd1,0xeb,0x04]

v_mfma_f32_4x4x1f32 a[232:235], acc[ 3 : 3+1-1 ], v164, a[66:69] blgp:0
// CHECK: v_mfma_f32_4x4x1f32 a[232:235], a3, v164, a[66:69] ; encoding: [0xe8,0x80,0xc2,0xd3,0x03,0x49,0x0b,0x0d]

v_mfma_f32_32x32x8bf16_1k a[114:129], v[118:119], v[238:239], a[0:15] abid:14 blgp:1
// CHECK: v_mfma_f32_32x32x8bf16_1k a[114:129], v[118:119], v[238:239], a[0:15] abid:14 blgp:1 ; encoding: [0x72,0xf0,0xe6,0xd3,0x76,0xdd,0x03,0x24]

v_mfma_f32_4x4x4f16 a[58:61], v[182:183], v[234:235], a[208:211]
// CHECK: v_mfma_f32_4x4x4f16 a[58:61], v[182:183], v[234:235], a[208:211] ; encoding: [0x3a,0x80,0xca,0xd3,0xb6,0xd5,0x43,0x07]

v_mfma_f32_16x16x1f32 a[34:49], v212, v186, a[0:15]
// CHECK: v_mfma_f32_16x16x1f32 a[34:49], v212, v186, a[0:15] ; encoding: [0x22,0x80,0xc1,0xd3,0xd4,0x75,0x03,0x04]

v_mfma_f32_16x16x16bf16_1k a[206:209], v[10:11], v[22:23], a[72:75]
// CHECK: v_mfma_f32_16x16x16bf16_1k a[206:209], v[10:11], v[22:23], a[72:75] ; encoding: [0xce,0x80,0xe7,0xd3,0x0a,0x2d,0x22,0x05]

v_mfma_f32_32x32x4bf16_1k a[214:245], v[48:49] , v[ 36 : 36+2-1 ] a[134:165] , cbsz:5 , abid:6,
// CHECK: v_mfma_f32_32x32x4bf16_1k a[214:245], v[48:49], v[36:37], a[134:165] cbsz:5 abid:6 ; encoding: [0xd6,0xb5,0xe3,0xd3,0x30,0x49,0x1a,0x06]

v_mfma_i32_16x16x4i8 a[0:15], v50, v118, a[68:83]
// CHECK: v_mfma_i32_16x16x4i8 a[0:15], v50, v118, a[68:83] ; encoding: [0x00,0x80,0xd1,0xd3,0x32,0xed,0x12,0x05]

v_mfma_i32_16x16x4i8 v[236:251], v195, v[18], 47
// CHECK: v_mfma_i32_16x16x4i8 v[236:251], v195, v18, 47 ; encoding: [0xec,0x00,0xd1,0xd3,0xc3,0x25,0xbe,0x02]

v_mfma_f32_32x32x4bf16_1k a[58:89], v[202:203], v[210:211], a[0:31]
// CHECK: v_mfma_f32_32x32x4bf16_1k a[58:89], v[202:203], v[210:211], a[0:31] ; encoding: [0x3a,0x80,0xe3,0xd3,0xca,0xa5,0x03,0x04]

V_MFMA_F32_32X32X4BF16 a[216:231], v207, v254, a[236:251]
// CHECK: v_mfma_f32_32x32x4bf16 a[216:231], v207, v254, a[236:251] ; encoding: [0xd8,0x80,0xec,0xd3,0xcf,0xfd,0xb3,0x07]

v_mfma_f32_16x16x4f32 a[178:181], a28, a229, a[0:3]
// CHECK: v_mfma_f32_16x16x4f32 a[178:181], a28, a229, a[0:3] ; encoding: [0xb2,0x80,0xc5,0xd3,0x1c,0xcb,0x03,0x1c]

v_mfma_f32_16x16x16bf16_1k a[0:3], a[28:29], a[252:253], a[0:3]
// CHECK: v_mfma_f32_16x16x16bf16_1k a[0:3], a[28:29], a[252:253], a[0:3] ; encoding: [0x00,0x80,0xe7,0xd3,0x1c,0xf9,0x03,0x1c]

v_mfma_f32_4x4x4f16 a[206:209], v[168:169], v[40:41], a[0:3]
// CHECK: v_mfma_f32_4x4x4f16 a[206:209], v[168:169], v[40:41], a[0:3] ; encoding: [0xce,0x80,0xca,0xd3,0xa8,0x51,0x02,0x04]

v_mfma_f32_16x16x16bf16_1k a[134:137], a[172:173], a[46:47], a[66:69] blgp:4
// CHECK: v_mfma_f32_16x16x16bf16_1k a[134:137], a[172:173], a[46:47], a[66:69] blgp:4 ; encoding: [0x86,0x80,0xe7,0xd3,0xac,0x5d,0x0a,0x9d]

v_mfma_i32_4x4x4i8 a[236:239], v0, v25, a[158:161] abid:3
// CHECK: v_mfma_i32_4x4x4i8 a[236:239], v0, v25, a[158:161] abid:3 ; encoding: [0xec,0x98,0xd2,0xd3,0x00,0x33,0x7a,0x06]

v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[154:155], a[158:161] cbsz:5
// CHECK: v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[154:155], a[158:161] cbsz:5 ; encoding: [0x00,0x85,0xcd,0xd3,0x00,0x35,0x7b,0x06]

v_mfma_f32_32x32x8bf16_1k a[0:15], v[112:113] v[102:103], a[0:15]
// CHECK: v_mfma_f32_32x32x8bf16_1k a[0:15], v[112:113], v[102:103], a[0:15] ; encoding: [0x00,0x80,0xe6,0xd3,0x70,0xcd,0x02,0x04]

v_mfma_f32_32x32x4bf16_1k a[34:65], v[128:129], v[134:135], a[152:183]
// CHECK: v_mfma_f32_32x32x4bf16_1k a[34:65], v[128:129], v[134:135], a[152:183] ; encoding: [0x22,0x80,0xe3,0xd3,0x80,0x0d,0x63,0x06]

v_mfma_f32_4x4x1f32 a[36:39], v0, v1, a[142:145] cbsz:6
// CHECK: v_mfma_f32_4x4x1f32 a[36:39], v0, v1, a[142:145] cbsz:6 ; encoding: [0x24,0x86,0xc2,0xd3,0x00,0x03,0x3a,0x06]

v_mfma_f32_32x32x8bf16_1k a[102:117], v[156:157], v[176:177], [a188,a189,a190,a191,a192,a193,a194,a195,a196,a197,a198,a199,a200,a201,a202,a203]
// CHECK: v_mfma_f32_32x32x8bf16_1k a[102:117], v[156:157], v[176:177], a[188:203] ; encoding: [0x66,0x80,0xe6,0xd3,0x9c,0x61,0xf3,0x06]

v_mfma_i32_16x16x16i8 a[0:3], a83, a69, a[56:59]
// CHECK: v_mfma_i32_16x16x16i8 a[0:3], a83, a69, a[56:59] ; encoding: [0x00,0x80,0xd5,0xd3,0x53,0x8b,0xe2,0x1c]

v_mfma_i32_16x16x4i8 a[198:213], v58, v58, a[42:57]
// CHECK: v_mfma_i32_16x16x4i8 a[198:213], v58, v58, a[42:57] ; encoding: [0xc6,0x80,0xd1,0xd3,0x3a,0x75,0xaa,0x04]

v_mfma_f64_16x16x4f64 a[176:183], v[202:203], v[246:247], a[70:77]
// CHECK: v_mfma_f64_16x16x4f64 a[176:183], v[202:203], v[246:247], a[70:77] ; encoding: [0xb0,0x80,0xee,0xd3,0xca,0xed,0x1b,0x05]

v_mfma_f32_32x32x1f32 a[0:31], v17, v184, a[152:183]
// CHECK: v_mfma_f32_32x32x1f32 a[0:31], v17, v184, a[152:183] ; encoding: [0x00,0x80,0xc0,0xd3,0x11,0x71,0x63,0x06]

v_mfma_f32_16x16x4bf16_1k v[96:111], v[98:99], v[2:3], v[66:81]
// CHECK: v_mfma_f32_16x16x4bf16_1k v[96:111], v[98:99], v[2:3], v[66:81] ; encoding: [0x60,0x00,0xe4,0xd3,0x62,0x05,0x0a,0x05]

v_mfma_f32_32x32x1f32 a[176:207], v145, v47, a[2:33]
// CHECK: v_mfma_f32_32x32x1f32 a[176:207], v145, v47, a[2:33] ; encoding: [0xb0,0x80,0xc0,0xd3,0x91,0x5f,0x0a,0x04]

v_mfma_f32_16x16x1f32 v[56:71], [a62], v179, v[90:105] cbsz:5 blgp:3
// CHECK: v_mfma_f32_16x16x1f32 v[56:71], a62, v179, v[90:105] cbsz:5 blgp:3 ; encoding: [0x38,0x05,0xc1,0xd3,0x3e,0x67,0x6b,0x6d]

v_mfma_f32_16x16x2bf16 a[28:43], v229, v241, a[122:137] cbsz:1
// CHECK: v_mfma_f32_16x16x2bf16 a[28:43], v229, v241, a[122:137] cbsz:1 ; encoding: [0x1c,0x81,0xe9,0xd3,0xe5,0xe3,0xeb,0x05]

v_mfma_f32_32x32x2f32 a[78:93], v43, v204, a[188:203] blgp:7
// CHECK: v_mfma_f32_32x32x2f32 a[78:93], v43, v204, a[188:203] blgp:7 ; encoding: [0x4e,0x80,0xc4,0xd3,0x2b,0x99,0xf3,0xe6]

v_mfma_f32_32x32x4f16 a[26:57], v[0:1], v[2:3], a[172:203]
// CHECK: v_mfma_f32_32x32x4f16 a[26:57], v[0:1], v[2:3], a[172:203] ; encoding: [0x1a,0x80,0xc8,0xd3,0x00,0x05,0xb2,0x06]

v_mfma_f32_16x16x1f32 a[218:233], v93, v31, a[102:117]
// CHECK: v_mfma_f32_16x16x1f32 a[218:233], v93, v31, a[102:117] ; encoding: [0xda,0x80,0xc1,0xd3,0x5d,0x3f,0x9a,0x05]

v_mfma_i32_16x16x4i8 v[0:15], v0, v223, v[110:125]
// CHECK: v_mfma_i32_16x16x4i8 v[0:15], v0, v223, v[110:125] ; encoding: [0x00,0x00,0xd1,0xd3,0x00,0xbf,0xbb,0x05]

v_mfma_f32_16x16x16f16 a[ 98 : 98+4-1 ], v[66:67], v[172:173], a[102:105]
// CHECK: v_mfma_f32_16x16x16f16 a[98:101], v[66:67], v[172:173], a[102:105] ; encoding: [0x62,0x80,0xcd,0xd3,0x42,0x59,0x9b,0x05]

v_mfma_f32_32x32x4f16 a[142:173], v[0:1], v[68:69], a[0:31] abid:1
// CHECK: v_mfma_f32_32x32x4f16 a[142:173], v[0:1], v[68:69], a[0:31] abid:1 ; encoding: [0x8e,0x88,0xc8,0xd3,0x00,0x89,0x02,0x04]

v_accvgpr_read_b32 v0, a0
// CHECK: v_accvgpr_read_b32 v0, a0 ; encoding: [0x00,0x40,0xd8,0xd3,0x00,0x01,0x00,0x18]

v_mfma_f64_4x4x4f64 a[164:165], v[30:31], v[128:129], a[182:183]
// CHECK: v_mfma_f64_4x4x4f64 a[164:165], v[30:31], v[128:129], a[182:183] ; encoding: [0xa4,0x80,0xef,0xd3,0x1e,0x01,0xdb,0x06]

v_mfma_f32_16x16x1f32 a[100:115], v21, v6, a[156:171]
// CHECK: v_mfma_f32_16x16x1f32 a[100:115], v21, v6, a[156:171] ; encoding: [0x64,0x80,0xc1,0xd3,0x15,0x0d,0x72,0x06]

v_mfma_i32_16x16x16i8 a[70:73], v[(0x5c):2*92/2], v126, a[242:245] blgp:6
// CHECK: v_mfma_i32_16x16x16i8 a[70:73], v92, v126, a[242:245] blgp:6 ; encoding: [0x46,0x80,0xd5,0xd3,0x5c,0xfd,0xca,0xc7]

v_mfma_f32_16x16x4f16 a[216:231], v[0:1], v[20:21], a[2:17] cbsz:0
// CHECK: v_mfma_f32_16x16x4f16 a[216:231], v[0:1], v[20:21], a[2:17] ; encoding: [0xd8,0x80,0xc9,0xd3,0x00,0x29,0x0a,0x04]

v_accvgpr_mov_b32 a157, a103
// CHECK: v_accvgpr_mov_b32 a157, a103 ; encoding: [0x67,0xa5,0x3a,0x7f]

v_mfma_i32_32x32x8i8 a[156:171], v172, v169, a[136:151]
// CHECK: v_mfma_i32_32x32x8i8 a[156:171], v172, v169, a[136:151] ; encoding: [0x9c,0x80,0xd4,0xd3,0xac,0x53,0x23,0x06]

V_MFMA_F32_16X16X1F32 a[28:43], a210, a66, a[0:15]
// CHECK: v_mfma_f32_16x16x1f32 a[28:43], a210, a66, a[0:15] ; encoding: [0x1c,0x80,0xc1,0xd3,0xd2,0x85,0x02,0x1c]

v_mfma_f32_16x16x2bf16 a[94:109], v42, v153, -14
// CHECK: v_mfma_f32_16x16x2bf16 a[94:109], v42, v153, -14 ; encoding: [0x5e,0x80,0xe9,0xd3,0x2a,0x33,0x3b,0x03]

v_mfma_f32_32x32x2f32 a[0:15], v106, v[26], a[198:213] abid:1
// CHECK: v_mfma_f32_32x32x2f32 a[0:15], v106, v26, a[198:213] abid:1 ; encoding: [0x00,0x88,0xc4,0xd3,0x6a,0x35,0x1a,0x07]

v_mfma_f32_16x16x1f32 a[154:169] , v46  a1 a[6:21]
// CHECK: v_mfma_f32_16x16x1f32 a[154:169], v46, a1, a[6:21] ; encoding: [0x9a,0x80,0xc1,0xd3,0x2e,0x03,0x1a,0x14]

v_mfma_i32_32x32x8i8 a[80:95], v21, v32, a[200:215] cbsz:6 blgp:7
// CHECK: v_mfma_i32_32x32x8i8 a[80:95], v21, v32, a[200:215] cbsz:6 blgp:7 ; encoding: [0x50,0x86,0xd4,0xd3,0x15,0x41,0x22,0xe7]

v_mfma_i32_32x32x8i8 a[38:53], v0, v234, a[110:125]
// CHECK: v_mfma_i32_32x32x8i8 a[38:53], v0, v234, a[110:125] ; encoding: [0x26,0x80,0xd4,0xd3,0x00,0xd5,0xbb,0x05]

v_mfma_i32_16x16x4i8 a[0:15], v219, v88, acc[ 116 : 116+16-1 ]
// CHECK: v_mfma_i32_16x16x4i8 a[0:15], v219, v88, a[116:131] ; encoding: [0x00,0x80,0xd1,0xd3,0xdb,0xb1,0xd2,0x05]

v_mfma_i32_32x32x4i8 a[118:149], a178, a115, a[0:31] cbsz:2
// CHECK: v_mfma_i32_32x32x4i8 a[118:149], a178, a115, a[0:31] cbsz:2 ; encoding: [0x76,0x82,0xd0,0xd3,0xb2,0xe7,0x02,0x1c]

v_mfma_f32_32x32x8bf16_1k a[0:15], a[0:1], a[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8bf16_1k a[0:15], a[0:1], a[2:3], a[0:15] ; encoding: [0x00,0x80,0xe6,0xd3,0x00,0x05,0x02,0x1c]

v_mfma_f32_32x32x2f32 v[0:15], v254, v175, v[0:15]
// CHECK: v_mfma_f32_32x32x2f32 v[0:15], v254, v175, v[0:15] ; encoding: [0x00,0x00,0xc4,0xd3,0xfe,0x5f,0x03,0x04]

v_mfma_f32_4x4x4bf16_1k a[164:167], v[184:185], v[0:1], a[244:247]
// CHECK: v_mfma_f32_4x4x4bf16_1k a[164:167], v[184:185], v[0:1], a[244:247] ; encoding: [0xa4,0x80,0xe5,0xd3,0xb8,0x01,0xd2,0x07]

v_mfma_f32_16x16x16bf16_1k a[48:51], v[58:59], v[194:195], a[0:3]
// CHECK: v_mfma_f32_16x16x16bf16_1k a[48:51], v[58:59], v[194:195], a[0:3] ; encoding: [0x30,0x80,0xe7,0xd3,0x3a,0x85,0x03,0x04]

v_mfma_f32_16x16x2bf16_e64 a[62:77], v[(0):2*0/2], v104, a[178:193]
// CHECK: v_mfma_f32_16x16x2bf16 a[62:77], v0, v104, a[178:193] ; encoding: [0x3e,0x80,0xe9,0xd3,0x00,0xd1,0xca,0x06]

v_mfma_i32_4x4x4i8 v[2:5], v96, v247, v[188:191] abid:8
// CHECK: v_mfma_i32_4x4x4i8 v[2:5], v96, v247, v[188:191] abid:8 ; encoding: [0x02,0x40,0xd2,0xd3,0x60,0xef,0xf3,0x06]

v_mfma_f32_16x16x1f32 a[24:39], v0, v156, a[0:15]
// CHECK: v_mfma_f32_16x16x1f32 a[24:39], v0, v156, a[0:15] ; encoding: [0x18,0x80,0xc1,0xd3,0x00,0x39,0x03,0x04]

v_mfma_f32_32x32x2f32 a[214:229], v0, v86, a[162:177]
// CHECK: v_mfma_f32_32x32x2f32 a[214:229], v0, v86, a[162:177] ; encoding: [0xd6,0x80,0xc4,0xd3,0x00,0xad,0x8a,0x06]

v_mfma_f32_4x4x1f32 a[4:7] v121 v158 1
// CHECK: v_mfma_f32_4x4x1f32 a[4:7], v121, v158, 1 ; encoding: [0x04,0x80,0xc2,0xd3,0x79,0x3d,0x07,0x02]

v_mfma_f32_16x16x4f16 v[140:155], v[196:197], v[24:25], v[0:15]
// CHECK: v_mfma_f32_16x16x4f16 v[140:155], v[196:197], v[24:25], v[0:15] ; encoding: [0x8c,0x00,0xc9,0xd3,0xc4,0x31,0x02,0x04]

v_mfma_f32_32x32x4bf16_1k v[156:187] , v[100:101]  v[44:45] 5  cbsz:6
// CHECK: v_mfma_f32_32x32x4bf16_1k v[156:187], v[100:101], v[44:45], 5 cbsz:6 ; encoding: [0x9c,0x06,0xe3,0xd3,0x64,0x59,0x16,0x02]

v_mfma_f32_32x32x4f16 a[106:137], v[112:113], v[2:3], a[162:193] abid:1 blgp:2
// CHECK: v_mfma_f32_32x32x4f16 a[106:137], v[112:113], v[2:3], a[162:193] abid:1 blgp:2 ; encoding: [0x6a,0x88,0xc8,0xd3,0x70,0x05,0x8a,0x46]

v_mfma_f32_4x4x1f32 a[84:87], v147, v175, a[220:223] cbsz:7
// CHECK: v_mfma_f32_4x4x1f32 a[84:87], v147, v175, a[220:223] cbsz:7 ; encoding: [0x54,0x87,0xc2,0xd3,0x93,0x5f,0x73,0x07]

v_mfma_f32_32x32x4f16 a[184:215], v[82:83], v[182:183], a[50:81]
// CHECK: v_mfma_f32_32x32x4f16 a[184:215], v[82:83], v[182:183], a[50:81] ; encoding: [0xb8,0x80,0xc8,0xd3,0x52,0x6d,0xcb,0x04]

v_mfma_f32_16x16x16f16 a[0:3], a[0:1], v[2:3], a[118:121]
// CHECK: v_mfma_f32_16x16x16f16 a[0:3], a[0:1], v[2:3], a[118:121] ; encoding: [0x00,0x80,0xcd,0xd3,0x00,0x05,0xda,0x0d]

v_mfma_i32_16x16x4i8 a[0:15], v178, v1, a[228:243]
// CHECK: v_mfma_i32_16x16x4i8 a[0:15], v178, v1, a[228:243] ; encoding: [0x00,0x80,0xd1,0xd3,0xb2,0x03,0x92,0x07]

v_mfma_f32_16x16x8bf16 v[118:121], v71, v[214:214], v[214:217] abid:8
// CHECK: v_mfma_f32_16x16x8bf16 v[118:121], v71, v214, v[214:217] abid:8 ; encoding: [0x76,0x40,0xed,0xd3,0x47,0xad,0x5b,0x07]

v_mfma_f32_4x4x2bf16 a[162:165], v52, v1, -2 abid:8
// CHECK: v_mfma_f32_4x4x2bf16 a[162:165], v52, v1, -2 abid:8 ; encoding: [0xa2,0xc0,0xeb,0xd3,0x34,0x03,0x0a,0x03]

v_mfma_f64_4x4x4f64 v[52:53], a[26:27], a[2:3], 13
// CHECK: v_mfma_f64_4x4x4f64 v[52:53], a[26:27], a[2:3], 13 ; encoding: [0x34,0x00,0xef,0xd3,0x1a,0x05,0x36,0x1a]

v_mfma_f32_32x32x4bf16 a[226:241], a46, a207, a[110:125] abid:6
// CHECK: v_mfma_f32_32x32x4bf16 a[226:241], a46, a207, a[110:125] abid:6 ; encoding: [0xe2,0xb0,0xec,0xd3,0x2e,0x9f,0xbb,0x1d]

v_mfma_f32_32x32x2bf16 a[176:207], v104, v1, a[88:119] abid:4
// CHECK: v_mfma_f32_32x32x2bf16 a[176:207], v104, v1, a[88:119] abid:4 ; encoding: [0xb0,0xa0,0xe8,0xd3,0x68,0x03,0x62,0x05]

v_mfma_i32_16x16x4i8 a[72:87], v0, v1, a[160:175]
// CHECK: v_mfma_i32_16x16x4i8 a[72:87], v0, v1, a[160:175] ; encoding: [0x48,0x80,0xd1,0xd3,0x00,0x03,0x82,0x06]

v_mfma_f32_32x32x4bf16 a[236:251], v[85], v1, a[0:15] abid:7 blgp:5
// CHECK: v_mfma_f32_32x32x4bf16 a[236:251], v85, v1, a[0:15] abid:7 blgp:5 ; encoding: [0xec,0xb8,0xec,0xd3,0x55,0x03,0x02,0xa4]

v_mfma_f32_16x16x4f32 v[0:3], v20, v214, v[106:109] abid:1
// CHECK: v_mfma_f32_16x16x4f32 v[0:3], v20, v214, v[106:109] abid:1 ; encoding: [0x00,0x08,0xc5,0xd3,0x14,0xad,0xab,0x05]

v_mfma_f32_16x16x2bf16 v[218:233], v110, v1, v[112:127] cbsz:2 abid:8
// CHECK: v_mfma_f32_16x16x2bf16 v[218:233], v110, v1, v[112:127] cbsz:2 abid:8 ; encoding: [0xda,0x42,0xe9,0xd3,0x6e,0x03,0xc2,0x05]

v_mfma_f32_32x32x8bf16_1k_e64 a[0:15], a[98:99], a[20:21], acc[ 188 : 188+16-1 ]
// CHECK: v_mfma_f32_32x32x8bf16_1k a[0:15], a[98:99], a[20:21], a[188:203] ; encoding: [0x00,0x80,0xe6,0xd3,0x62,0x29,0xf2,0x1e]

v_mfma_f32_16x16x16f16 a[40:43], v[50:51], v[20:21], 1.0 cbsz:3 abid:4 blgp:1
// CHECK: v_mfma_f32_16x16x16f16 a[40:43], v[50:51], v[20:21], 1.0 cbsz:3 abid:4 blgp:1 ; encoding: [0x28,0xa3,0xcd,0xd3,0x32,0x29,0xca,0x23]

v_mfma_f32_16x16x16bf16_1k a[152:155], v[240:241], v[242:243], a[234:237] blgp:1
// CHECK: v_mfma_f32_16x16x16bf16_1k a[152:155], v[240:241], v[242:243], a[234:237] blgp:1 ; encoding: [0x98,0x80,0xe7,0xd3,0xf0,0xe5,0xab,0x27]

v_mfma_f64_4x4x4f64 a[234:235], v[92:93], v[204:205], -4.0 abid:8
// CHECK: v_mfma_f64_4x4x4f64 a[234:235], v[92:93], v[204:205], -4.0 abid:8 ; encoding: [0xea,0xc0,0xef,0xd3,0x5c,0x99,0xdf,0x03]

v_mfma_f32_32x32x2bf16 a[202:233], a225, a222, a[0:31] cbsz:1
// CHECK: v_mfma_f32_32x32x2bf16 a[202:233], a225, a222, a[0:31] cbsz:1 ; encoding: [0xca,0x81,0xe8,0xd3,0xe1,0xbd,0x03,0x1c]

v_accvgpr_read_b32 v245, [a0]
// CHECK: v_accvgpr_read_b32 v245, a0 ; encoding: [0xf5,0x40,0xd8,0xd3,0x00,0x01,0x00,0x18]

v_mfma_f32_16x16x2bf16 a[208:223], v198, v93, -6 blgp:1
// CHECK: v_mfma_f32_16x16x2bf16 a[208:223], v198, v93, -6 blgp:1 ; encoding: [0xd0,0x80,0xe9,0xd3,0xc6,0xbb,0x1a,0x23]

v_mfma_f64_16x16x4f64 a[74:81], v[96:97], v[2:3], a[182:189]
// CHECK: v_mfma_f64_16x16x4f64 a[74:81], v[96:97], v[2:3], a[182:189] ; encoding: [0x4a,0x80,0xee,0xd3,0x60,0x05,0xda,0x06]

v_mfma_i32_4x4x4i8 a[224:227], a53, a130, a[68:71]
// CHECK: v_mfma_i32_4x4x4i8 a[224:227], a53, a130, a[68:71] ; encoding: [0xe0,0x80,0xd2,0xd3,0x35,0x05,0x13,0x1d]

v_mfma_f32_16x16x8bf16 a[144:147], v62, v1, a[242:245] abid:12
// CHECK: v_mfma_f32_16x16x8bf16 a[144:147], v62, v1, a[242:245] abid:12 ; encoding: [0x90,0xe0,0xed,0xd3,0x3e,0x03,0xca,0x07]

v_mfma_i32_32x32x8i8 a[124:139], v225, v162, -4.0
// CHECK: v_mfma_i32_32x32x8i8 a[124:139], v225, v162, -4.0 ; encoding: [0x7c,0x80,0xd4,0xd3,0xe1,0x45,0xdf,0x03]

v_mfma_i32_4x4x4i8 a[130:133], v237, v1, a[22:25]
// CHECK: v_mfma_i32_4x4x4i8 a[130:133], v237, v1, a[22:25] ; encoding: [0x82,0x80,0xd2,0xd3,0xed,0x03,0x5a,0x04]

v_mfma_f32_32x32x2f32 a[188:203], v105, v12, 0.15915494
// CHECK: v_mfma_f32_32x32x2f32 a[188:203], v105, v12, 0.15915494 ; encoding: [0xbc,0x80,0xc4,0xd3,0x69,0x19,0xe2,0x03]

v_mfma_i32_32x32x8i8 v[102:117], v38, v118, v[226:241]
// CHECK: v_mfma_i32_32x32x8i8 v[102:117], v38, v118, v[226:241] ; encoding: [0x66,0x00,0xd4,0xd3,0x26,0xed,0x8a,0x07]

v_mfma_f32_32x32x4f16 a[110:141], v[0:1], v[128:129], a[154:185] blgp:0x1
// CHECK: v_mfma_f32_32x32x4f16 a[110:141], v[0:1], v[128:129], a[154:185] blgp:1 ; encoding: [0x6e,0x80,0xc8,0xd3,0x00,0x01,0x6b,0x26]

v_mfma_i32_32x32x8i8 a[110:125], v174, v1, a[152:167] cbsz:5 blgp:4
// CHECK: v_mfma_i32_32x32x8i8 a[110:125], v174, v1, a[152:167] cbsz:5 blgp:4 ; encoding: [0x6e,0x85,0xd4,0xd3,0xae,0x03,0x62,0x86]

v_mfma_f32_32x32x2f32 a[142:157], v209, v209, a[164:179]
// CHECK: v_mfma_f32_32x32x2f32 a[142:157], v209, v209, a[164:179] ; encoding: [0x8e,0x80,0xc4,0xd3,0xd1,0xa3,0x93,0x06]

v_mfma_f32_16x16x4bf16_1k a[0:15], v[0:1], v[104:105], a[40:55]
// CHECK: v_mfma_f32_16x16x4bf16_1k a[0:15], v[0:1], v[104:105], a[40:55] ; encoding: [0x00,0x80,0xe4,0xd3,0x00,0xd1,0xa2,0x04]

v_mfma_f32_32x32x2bf16 a[150:181] , v154 , v89 , a[0:31]
// CHECK: v_mfma_f32_32x32x2bf16 a[150:181], v154, v89, a[0:31] ; encoding: [0x96,0x80,0xe8,0xd3,0x9a,0xb3,0x02,0x04]

v_mfma_f32_16x16x2bf16 a[20:35], v0, v248, a[44:59] cbsz:7 abid:12
// CHECK: v_mfma_f32_16x16x2bf16 a[20:35], v0, v248, a[44:59] cbsz:7 abid:12 ; encoding: [0x14,0xe7,0xe9,0xd3,0x00,0xf1,0xb3,0x04]

v_mfma_i32_16x16x16i8 a[0:3], v229, v31, a[12:15]
// CHECK: v_mfma_i32_16x16x16i8 a[0:3], v229, v31, a[12:15] ; encoding: [0x00,0x80,0xd5,0xd3,0xe5,0x3f,0x32,0x04]

v_mfma_f32_16x16x4bf16_1k a[0:15], v[222:223], v[2:3], a[232:247] cbsz:2
// CHECK: v_mfma_f32_16x16x4bf16_1k a[0:15], v[222:223], v[2:3], a[232:247] cbsz:2 ; encoding: [0x00,0x82,0xe4,0xd3,0xde,0x05,0xa2,0x07]

v_mfma_f32_4x4x4f16 a[128:131], v[0:1], v[2:3], a[214:217] cbsz:7
// CHECK: v_mfma_f32_4x4x4f16 a[128:131], v[0:1], v[2:3], a[214:217] cbsz:7 ; encoding: [0x80,0x87,0xca,0xd3,0x00,0x05,0x5a,0x07]

v_mfma_f32_4x4x1f32 a[30:33], v195, v[1:1], a[0:3] abid:1
// CHECK: v_mfma_f32_4x4x1f32 a[30:33], v195, v1, a[0:3] abid:1 ; encoding: [0x1e,0x88,0xc2,0xd3,0xc3,0x03,0x02,0x04]

v_mfma_f32_16x16x1f32 v[4:19], v96, v248, v[144:159] cbsz:1
// CHECK: v_mfma_f32_16x16x1f32 v[4:19], v96, v248, v[144:159] cbsz:1 ; encoding: [0x04,0x01,0xc1,0xd3,0x60,0xf1,0x43,0x06]

v_mfma_f32_16x16x16f16 a[ 102 : 102+4-1 ], v[220:221], v[16:17], a[14:17] abid:2
// CHECK: v_mfma_f32_16x16x16f16 a[102:105], v[220:221], v[16:17], a[14:17] abid:2 ; encoding: [0x66,0x90,0xcd,0xd3,0xdc,0x21,0x3a,0x04]

v_mfma_f32_32x32x2f32 v[16:31], v[ 50 : 50+1-1 ], v108, v[200:215] abid:1
// CHECK: v_mfma_f32_32x32x2f32 v[16:31], v50, v108, v[200:215] abid:1 ; encoding: [0x10,0x08,0xc4,0xd3,0x32,0xd9,0x22,0x07]

v_accvgpr_mov_b32 a0, a140
// CHECK: v_accvgpr_mov_b32 a0, a140 ; encoding: [0x8c,0xa5,0x00,0x7e]

v_mfma_f32_4x4x1f32 a[182:185], a0, v108, 8 cbsz:0 abid:12
// CHECK: v_mfma_f32_4x4x1f32 a[182:185], a0, v108, 8 abid:12 ; encoding: [0xb6,0xe0,0xc2,0xd3,0x00,0xd9,0x22,0x0a]

v_mfma_f32_16x16x16f16 a[0:3], v[22:23], v[220:221], a[108:111]
// CHECK: v_mfma_f32_16x16x16f16 a[0:3], v[22:23], v[220:221], a[108:111] ; encoding: [0x00,0x80,0xcd,0xd3,0x16,0xb9,0xb3,0x05]

v_mfma_i32_16x16x4i8 a[0:15], a159, [v211], a[220:235] cbsz:5
// CHECK: v_mfma_i32_16x16x4i8 a[0:15], a159, v211, a[220:235] cbsz:5 ; encoding: [0x00,0x85,0xd1,0xd3,0x9f,0xa7,0x73,0x0f]

v_mfma_f32_16x16x4f16 a[240:255], v[106:107], v[170:171], a[196:211] cbsz:5
// CHECK: v_mfma_f32_16x16x4f16 a[240:255], v[106:107], v[170:171], a[196:211] cbsz:5 ; encoding: [0xf0,0x85,0xc9,0xd3,0x6a,0x55,0x13,0x07]

v_mfma_i32_4x4x4i8 a[104:107], v154, a24, a[150:153]
// CHECK: v_mfma_i32_4x4x4i8 a[104:107], v154, a24, a[150:153] ; encoding: [0x68,0x80,0xd2,0xd3,0x9a,0x31,0x5a,0x16]

v_mfma_f64_4x4x4f64 a[0:1], v[218:219], v[120:121], -4.0
// CHECK: v_mfma_f64_4x4x4f64 a[0:1], v[218:219], v[120:121], -4.0 ; encoding: [0x00,0x80,0xef,0xd3,0xda,0xf1,0xde,0x03]

v_mfma_f32_32x32x4bf16 a[0:15], v244  v1  0.15915494
// CHECK: v_mfma_f32_32x32x4bf16 a[0:15], v244, v1, 0.15915494 ; encoding: [0x00,0x80,0xec,0xd3,0xf4,0x03,0xe2,0x03]
