// RUN: mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -show-encoding %s | FileCheck %s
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

v_mfma_f64_4x4x4_4b_f64 a[0:1], v[0:1], v[2:3], a[0:1]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[0:1], v[0:1], v[2:3], a[0:1] ; encoding: [0x00,0x80,0xef,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f64_4x4x4f64 a[0:1], v[0:1], v[2:3], a[0:1]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[0:1], v[0:1], v[2:3], a[0:1] ; encoding: [0x00,0x80,0xef,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f64_16x16x4_f64 a[0:7], v[0:1], v[2:3], a[0:7]
// CHECK: v_mfma_f64_16x16x4_f64 a[0:7], v[0:1], v[2:3], a[0:7] ; encoding: [0x00,0x80,0xee,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f64_16x16x4f64 a[0:7], v[0:1], v[2:3], a[0:7]
// CHECK: v_mfma_f64_16x16x4_f64 a[0:7], v[0:1], v[2:3], a[0:7] ; encoding: [0x00,0x80,0xee,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xc2,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xc2,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x1_4b_f32 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_16x16x1_4b_f32 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xc1,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x1f32 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_16x16x1_4b_f32 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xc1,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xc5,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xc5,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x1_2b_f32 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x80,0xc0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x1f32 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x80,0xc0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x2_f32 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_32x32x2_f32 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xc4,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_32x32x2f32 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_f32_32x32x2_f32 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xc4,0xd3,0x00,0x03,0x02,0x04]

v_mfma_f32_16x16x8_xf32 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x8_xf32 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xbe,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x8xf32 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x8_xf32 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xbe,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4_xf32 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x4_xf32 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xbf,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4xf32 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x4_xf32 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xbf,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x4_16b_f16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xca,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xca,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x4_4b_f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xc9,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x4f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xc9,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xcd,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xcd,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4_2b_f16 a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x80,0xc8,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4f16 a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x80,0xc8,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xcc,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xcc,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x4_16b_bf16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xdf,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x4bf16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xdf,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_4x4x4bf16_1k a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xdf,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x4_4b_bf16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xde,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x4bf16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xde,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x4bf16_1k a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xde,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x16_bf16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x16_bf16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xe1,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x16bf16 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x16_bf16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xe1,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x16bf16_1k a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x16_bf16 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xe1,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x80,0xdd,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4bf16 a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x80,0xdd,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4bf16_1k a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x80,0xdd,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8_bf16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8_bf16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xe0,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8bf16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8_bf16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xe0,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8bf16_1k a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8_bf16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xe0,0xd3,0x00,0x05,0x02,0x04]

v_mfma_i32_4x4x4_16b_i8 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xd2,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[0:3]
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[0:3], v0, v1, a[0:3] ; encoding: [0x00,0x80,0xd2,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_16x16x4_4b_i8 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xd1,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_16x16x4i8 a[0:15], v0, v1, a[0:15]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[0:15], v0, v1, a[0:15] ; encoding: [0x00,0x80,0xd1,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_16x16x32_i8 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_i32_16x16x32_i8 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xd7,0xd3,0x00,0x05,0x02,0x04]

v_mfma_i32_16x16x32i8 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_i32_16x16x32_i8 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xd7,0xd3,0x00,0x05,0x02,0x04]

v_mfma_i32_32x32x4_2b_i8 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x80,0xd0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_32x32x4i8 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x80,0xd0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_32x32x16_i8 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_i32_32x32x16_i8 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xd6,0xd3,0x00,0x05,0x02,0x04]

v_mfma_i32_32x32x16i8 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_i32_32x32x16_i8 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xd6,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xf3,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xf7,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x32_fp8_bf8 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xf2,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x16_fp8_bf8 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x16_fp8_bf8 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xf6,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x32_bf8_fp8 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xf1,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xf5,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_16x16x32_bf8_bf8 a[0:3], v[0:1], v[2:3], a[0:3]
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 a[0:3], v[0:1], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xf0,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x16_bf8_bf8 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x16_bf8_bf8 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xf4,0xd3,0x00,0x05,0x02,0x04]

v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe2,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x32f16 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe2,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x16_f16 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x16_f16 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe4,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x16f16 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x16_f16 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe4,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x32_bf16 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x32_bf16 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe6,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x32bf16 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x32_bf16 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe6,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x16_bf16 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x16_bf16 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe8,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x16bf16 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x16_bf16 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe8,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_i32_16x16x64_i8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_i32_16x16x64_i8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xea,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_i32_16x16x64i8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_i32_16x16x64_i8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xea,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_i32_32x32x32_i8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_i32_32x32x32_i8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xec,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_i32_32x32x32i8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_i32_32x32x32_i8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xec,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfb,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64fp8fp8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfb,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32_fp8_fp8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xff,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32fp8fp8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xff,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfa,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64fp8bf8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfa,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32_fp8_bf8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_bf8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfe,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32fp8bf8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_bf8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfe,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64_bf8_fp8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xf9,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64bf8fp8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xf9,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32_bf8_fp8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfd,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32bf8fp8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfd,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xf8,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64bf8bf8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xf8,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32_bf8_bf8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfc,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32bf8bf8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfc,0xd3,0x00,0x09,0x22,0x04]

v_accvgpr_read_b32 v184, a0
// CHECK: v_accvgpr_read_b32 v184, a0 ; encoding: [0xb8,0x40,0xd8,0xd3,0x00,0x01,0x00,0x18]

v_mfma_f32_32x32x4_2b_bf16 a[110:141], v[112:113], v[174:175], a[194:225]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[110:141], v[112:113], v[174:175], a[194:225] ; encoding: [0x6e,0x80,0xdd,0xd3,0x70,0x5d,0x0b,0x07]

v_smfmac_f32_16x16x64_bf8_bf8 v[198:201], v[0:1], a[104:107], v195
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 v[198:201], v[0:1], a[104:107], v195 ; encoding: [0xc6,0x00,0xf8,0xd3,0x00,0xd1,0x0e,0x17]

v_mfma_f32_4x4x4_16b_f16 a[156:159] , v[36:37], [v124,v125], a[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[156:159], v[36:37], v[124:125], a[0:3] ; encoding: [0x9c,0x80,0xca,0xd3,0x24,0xf9,0x02,0x04]

v_accvgpr_mov_b32 a249, a1
// CHECK: v_accvgpr_mov_b32 a249, a1 ; encoding: [0x01,0xa5,0xf2,0x7f]

v_smfmac_i32_32x32x32i8 a[166:181], v[48:49], v[228:231], v[(0x15):2*21/2] cbsz:2
// CHECK: v_smfmac_i32_32x32x32_i8 a[166:181], v[48:49], v[228:231], v21 cbsz:2 ; encoding: [0xa6,0x82,0xec,0xd3,0x30,0xc9,0x57,0x04]

v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[238:239], v[40:43], v182
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[238:239], v[40:43], v182 ; encoding: [0x00,0x80,0xfb,0xd3,0xee,0x51,0xda,0x06]

v_mfma_f32_16x16x16_f16 a[50:53], v[0:1], v[166:167], -0.5 cbsz:2 abid:0
// CHECK: v_mfma_f32_16x16x16_f16 a[50:53], v[0:1], v[166:167], -0.5 cbsz:2 ; encoding: [0x32,0x82,0xcd,0xd3,0x00,0x4d,0xc7,0x03]

v_mfma_f32_16x16x4f16 a[144:159] , a[218:219], a[228:229] -11
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[144:159], a[218:219], a[228:229], -11 ; encoding: [0x90,0x80,0xc9,0xd3,0xda,0xc9,0x2f,0x1b]

v_smfmac_i32_32x32x32i8 a[8:23], v[0:1], v[4:7], v91
// CHECK: v_smfmac_i32_32x32x32_i8 a[8:23], v[0:1], v[4:7], v91 ; encoding: [0x08,0x80,0xec,0xd3,0x00,0x09,0x6e,0x05]

v_mfma_i32_32x32x16_i8 a[28:43], v[158:159], v[184:185], a[52:67] cbsz:1
// CHECK: v_mfma_i32_32x32x16_i8 a[28:43], v[158:159], v[184:185], a[52:67] cbsz:1 ; encoding: [0x1c,0x81,0xd6,0xd3,0x9e,0x71,0xd3,0x04]

v_mfma_f32_32x32x16_fp8_bf8 a[102:117], v[0:1], v[2:3], a[194:209] cbsz:[1]
// CHECK: v_mfma_f32_32x32x16_fp8_bf8 a[102:117], v[0:1], v[2:3], a[194:209] cbsz:1 ; encoding: [0x66,0x81,0xf6,0xd3,0x00,0x05,0x0a,0x07]

v_mfma_f32_4x4x1_16b_f32 a[226:229], v135, v154, a[228:231]
// CHECK: v_mfma_f32_4x4x1_16b_f32 a[226:229], v135, v154, a[228:231] ; encoding: [0xe2,0x80,0xc2,0xd3,0x87,0x35,0x93,0x07]

v_mfma_i32_32x32x4i8 a[44:75], v160, v78, -8 cbsz:7 abid:3 blgp:3
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[44:75], v160, v78, -8 cbsz:7 abid:3 blgp:3 ; encoding: [0x2c,0x9f,0xd0,0xd3,0xa0,0x9d,0x22,0x63]

v_mfma_i32_16x16x4i8 a[162:177], v210, v188, a[82:97] blgp:2
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[162:177], v210, v188, a[82:97] blgp:2 ; encoding: [0xa2,0x80,0xd1,0xd3,0xd2,0x79,0x4b,0x45]

v_mfma_f32_16x16x8xf32 a[142:145], v[56:57], v[150:151], a[0:3] blgp:4
// CHECK: v_mfma_f32_16x16x8_xf32 a[142:145], v[56:57], v[150:151], a[0:3] blgp:4 ; encoding: [0x8e,0x80,0xbe,0xd3,0x38,0x2d,0x03,0x84]

v_accvgpr_mov_b32 a177, a31
// CHECK: v_accvgpr_mov_b32 a177, a31 ; encoding: [0x1f,0xa5,0x62,0x7f]

v_smfmac_i32_32x32x32i8 a[0:15], v[32:33], v[4:7], v134 cbsz:5
// CHECK: v_smfmac_i32_32x32x32_i8 a[0:15], v[32:33], v[4:7], v134 cbsz:5 ; encoding: [0x00,0x85,0xec,0xd3,0x20,0x09,0x1a,0x06]

v_mfma_f32_16x16x32_fp8_bf8 a[208:211], v[86:87], v[78:79], a[0:3]
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[208:211], v[86:87], v[78:79], a[0:3] ; encoding: [0xd0,0x80,0xf2,0xd3,0x56,0x9d,0x02,0x04]

v_smfmac_f32_16x16x64_fp8_fp8 v[0:3], v[0:1], a[86:89], v219
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 v[0:3], v[0:1], a[86:89], v219 ; encoding: [0x00,0x00,0xfb,0xd3,0x00,0xad,0x6e,0x17]

v_mfma_i32_16x16x32_i8 a[0:3], v[0:1], v[248:249], a[156:159] cbsz:5
// CHECK: v_mfma_i32_16x16x32_i8 a[0:3], v[0:1], v[248:249], a[156:159] cbsz:5 ; encoding: [0x00,0x85,0xd7,0xd3,0x00,0xf1,0x73,0x06]

v_mfma_f32_16x16x4_4b_f16 a[0:15], v[188:189], v[60:61], 8
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[0:15], v[188:189], v[60:61], 8 ; encoding: [0x00,0x80,0xc9,0xd3,0xbc,0x79,0x22,0x02]

v_mfma_f32_32x32x8_f16 v[164:179], v[72:73], v[144:145], v[20:35] blgp:4
// CHECK: v_mfma_f32_32x32x8_f16 v[164:179], v[72:73], v[144:145], v[20:35] blgp:4 ; encoding: [0xa4,0x00,0xcc,0xd3,0x48,0x21,0x53,0x84]

v_smfmac_f32_32x32x16bf16 a[178:193], v[0:1], v[124:127], v97
// CHECK: v_smfmac_f32_32x32x16_bf16 a[178:193], v[0:1], v[124:127], v97 ; encoding: [0xb2,0x80,0xe8,0xd3,0x00,0xf9,0x86,0x05]

v_mfma_f32_4x4x4_16b_f16 a[150:153], v[44:45], v[158:159], a[100:103]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[150:153], v[44:45], v[158:159], a[100:103] ; encoding: [0x96,0x80,0xca,0xd3,0x2c,0x3d,0x93,0x05]

v_mfma_f32_32x32x1_2b_f32 a[54:85], v198, v87, a[200:231] abid:2
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[54:85], v198, v87, a[200:231] abid:2 ; encoding: [0x36,0x90,0xc0,0xd3,0xc6,0xaf,0x22,0x07]

v_mfma_f64_4x4x4_4b_f64 a[52:53], v[218:219], v[2:3], a[0:1]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[52:53], v[218:219], v[2:3], a[0:1] ; encoding: [0x34,0x80,0xef,0xd3,0xda,0x05,0x02,0x04]

v_mfma_f32_32x32x8f16 a[114:129], v[94:95], v[2:3], a[22:37] blgp:2
// CHECK: v_mfma_f32_32x32x8_f16 a[114:129], v[94:95], v[2:3], a[22:37] blgp:2 ; encoding: [0x72,0x80,0xcc,0xd3,0x5e,0x05,0x5a,0x44]

v_mfma_f64_4x4x4f64 a[0:1], v[180:181], v[2:3], a[178:179]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[0:1], v[180:181], v[2:3], a[178:179] ; encoding: [0x00,0x80,0xef,0xd3,0xb4,0x05,0xca,0x06]

v_mfma_f32_16x16x32_fp8_bf8 a[162:165], a[152:153], v[152:153], a[220:223] blgp:5
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[162:165], a[152:153], v[152:153], a[220:223] blgp:5 ; encoding: [0xa2,0x80,0xf2,0xd3,0x98,0x31,0x73,0xaf]

v_mfma_f32_32x32x4_2b_f16 a[38:69], a[252:253], a[92:93], a[152:183] cbsz: 1 blgp:3
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[38:69], a[252:253], a[92:93], a[152:183] cbsz:1 blgp:3 ; encoding: [0x26,0x81,0xc8,0xd3,0xfc,0xb9,0x62,0x7e]

v_mfma_f32_16x16x4_4b_f16 a[0:15], a[236:237], a[84:85], a[140:155] cbsz:3
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[0:15], a[236:237], a[84:85], a[140:155] cbsz:3 ; encoding: [0x00,0x83,0xc9,0xd3,0xec,0xa9,0x32,0x1e]

v_mfma_f32_16x16x4_4b_f16 a[220:235], v[180:181], v[250:251], a[138:153]
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[220:235], v[180:181], v[250:251], a[138:153] ; encoding: [0xdc,0x80,0xc9,0xd3,0xb4,0xf5,0x2b,0x06]

v_mfma_f32_16x16x16_f16 a[0:3], v[244:245], v[2:3], a[230:233]
// CHECK: v_mfma_f32_16x16x16_f16 a[0:3], v[244:245], v[2:3], a[230:233] ; encoding: [0x00,0x80,0xcd,0xd3,0xf4,0x05,0x9a,0x07]

v_mfma_i32_32x32x16_i8 a[60:75], v[118:119], v[190:191], 52
// CHECK: v_mfma_i32_32x32x16_i8 a[60:75], v[118:119], v[190:191], 52 ; encoding: [0x3c,0x80,0xd6,0xd3,0x76,0x7d,0xd3,0x02]

v_mfma_i32_32x32x4_2b_i8 a[0:31], v93, v61, a[0:31] cbsz:6
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[0:31], v93, v61, a[0:31] cbsz:6 ; encoding: [0x00,0x86,0xd0,0xd3,0x5d,0x7b,0x02,0x04]

v_mfma_f32_16x16x32_bf8_bf8 a[70:73], a[90:91], a[2:3], a[184:187] blgp:3
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 a[70:73], a[90:91], a[2:3], a[184:187] blgp:3 ; encoding: [0x46,0x80,0xf0,0xd3,0x5a,0x05,0xe2,0x7e]

v_mfma_f32_16x16x32_bf8_fp8_e64 a[126:129], v[230:231], v[18:19], -1.0 cbsz:0
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[126:129], v[230:231], v[18:19], -1.0 ; encoding: [0x7e,0x80,0xf1,0xd3,0xe6,0x25,0xce,0x03]

v_mfma_f32_16x16x4_4b_bf16 a[234:249], v[54:55], v[2:3], a[8:23]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[234:249], v[54:55], v[2:3], a[8:23] ; encoding: [0xea,0x80,0xde,0xd3,0x36,0x05,0x22,0x04]

v_smfmac_f32_32x32x32fp8fp8 a[230:245], v[0:1], v[4:7], v24 cbsz:5
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 a[230:245], v[0:1], v[4:7], v24 cbsz:5 ; encoding: [0xe6,0x85,0xff,0xd3,0x00,0x09,0x62,0x04]

v_mfma_i32_32x32x4_2b_i8_e64 a[12:43], a252, a1, acc[140:171]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[12:43], a252, a1, a[140:171] ; encoding: [0x0c,0x80,0xd0,0xd3,0xfc,0x03,0x32,0x1e]

v_mfma_f32_16x16x32_fp8_fp8 a[92:95], v[0:1], v[84:85], a[134:137]
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 a[92:95], v[0:1], v[84:85], a[134:137] ; encoding: [0x5c,0x80,0xf3,0xd3,0x00,0xa9,0x1a,0x06]

v_mfma_i32_16x16x4_4b_i8 a[174:189], v176, v1, 36
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[174:189], v176, v1, 36 ; encoding: [0xae,0x80,0xd1,0xd3,0xb0,0x03,0x92,0x02]

v_mfma_f32_32x32x16_fp8_fp8 a[136:151], v[242:243], v[6:7], a[26:41]
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 a[136:151], v[242:243], v[6:7], a[26:41] ; encoding: [0x88,0x80,0xf7,0xd3,0xf2,0x0d,0x6a,0x04]

v_mfma_f32_4x4x1_16b_f32 v[12:15], v46, v193, -1>>60
// CHECK: v_mfma_f32_4x4x1_16b_f32 v[12:15], v46, v193, 15 ; encoding: [0x0c,0x00,0xc2,0xd3,0x2e,0x83,0x3f,0x02]

v_mfma_f32_16x16x4_4b_bf16 v[0:15], v[128:129], v[134:135], v[210:225]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 v[0:15], v[128:129], v[134:135], v[210:225] ; encoding: [0x00,0x00,0xde,0xd3,0x80,0x0d,0x4b,0x07]

v_mfma_f32_32x32x16_bf8_bf8 a[12:27], v[34:35], v[144:145], a[56:71]
// CHECK: v_mfma_f32_32x32x16_bf8_bf8 a[12:27], v[34:35], v[144:145], a[56:71] ; encoding: [0x0c,0x80,0xf4,0xd3,0x22,0x21,0xe3,0x04]

v_mfma_f32_32x32x4_xf32 a[118:133], v[14:15], v[70:71], a[212:227]
// CHECK: v_mfma_f32_32x32x4_xf32 a[118:133], v[14:15], v[70:71], a[212:227] ; encoding: [0x76,0x80,0xbf,0xd3,0x0e,0x8d,0x52,0x07]

V_MFMA_F32_4X4X1_16B_F32 a[112:115], v119, v1, a[56:59]
// CHECK: v_mfma_f32_4x4x1_16b_f32 a[112:115], v119, v1, a[56:59] ; encoding: [0x70,0x80,0xc2,0xd3,0x77,0x03,0xe2,0x04]

v_smfmac_i32_32x32x32i8 a[138:153],v[88:89] v[0:3] v246
// CHECK: v_smfmac_i32_32x32x32_i8 a[138:153], v[88:89], v[0:3], v246 ; encoding: [0x8a,0x80,0xec,0xd3,0x58,0x01,0xda,0x07]

v_smfmac_f32_32x32x16_bf16 a[116:131], v[172:173], v[218:221], v52 abid:6
// CHECK: v_smfmac_f32_32x32x16_bf16 a[116:131], v[172:173], v[218:221], v52 abid:6 ; encoding: [0x74,0xb0,0xe8,0xd3,0xac,0xb5,0xd3,0x04]

v_smfmac_f32_32x32x16bf16 a[156:171]  v[0:1], v[4:7]  v150
// CHECK: v_smfmac_f32_32x32x16_bf16 a[156:171], v[0:1], v[4:7], v150 ; encoding: [0x9c,0x80,0xe8,0xd3,0x00,0x09,0x5a,0x06]

v_mfma_f32_32x32x4_xf32 a[104:119], v[220:221], v[72:73], a[136:151]
// CHECK: v_mfma_f32_32x32x4_xf32 a[104:119], v[220:221], v[72:73], a[136:151] ; encoding: [0x68,0x80,0xbf,0xd3,0xdc,0x91,0x22,0x06]

v_mfma_f32_32x32x2_f32 a[0:15], v245, v29, a[66:81]
// CHECK: v_mfma_f32_32x32x2_f32 a[0:15], v245, v29, a[66:81] ; encoding: [0x00,0x80,0xc4,0xd3,0xf5,0x3b,0x0a,0x05]

v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[24:25], v[90:93], v102
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[24:25], v[90:93], v102 ; encoding: [0x00,0x80,0xfb,0xd3,0x18,0xb5,0x9a,0x05]

v_smfmac_f32_32x32x16bf16 v[100:115], v[84:85], v[6:9], v62
// CHECK: v_smfmac_f32_32x32x16_bf16 v[100:115], v[84:85], v[6:9], v62 ; encoding: [0x64,0x00,0xe8,0xd3,0x54,0x0d,0xfa,0x04]

v_mfma_f32_16x16x16_bf16 v[54:57], v[176:177], v[2:3], v[0:3] abid:13 blgp:6
// CHECK: v_mfma_f32_16x16x16_bf16 v[54:57], v[176:177], v[2:3], v[0:3] abid:13 blgp:6 ; encoding: [0x36,0x68,0xe1,0xd3,0xb0,0x05,0x02,0xc4]

v_mfma_f64_4x4x4f64 a[214:215], v[216:217], v[136:137], a[78:79]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[214:215], v[216:217], v[136:137], a[78:79] ; encoding: [0xd6,0x80,0xef,0xd3,0xd8,0x11,0x3b,0x05]

V_MFMA_F32_16X16X32_FP8_FP8 v[250:253], v[0:1], v[218:219], v[202:205]
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 v[250:253], v[0:1], v[218:219], v[202:205] ; encoding: [0xfa,0x00,0xf3,0xd3,0x00,0xb5,0x2b,0x07]

v_mfma_f32_32x32x8_f16 a[218:233], v[54:55], v[2:3], a[10:25] cbsz:4
// CHECK: v_mfma_f32_32x32x8_f16 a[218:233], v[54:55], v[2:3], a[10:25] cbsz:4 ; encoding: [0xda,0x84,0xcc,0xd3,0x36,0x05,0x2a,0x04]

v_mfma_f32_32x32x1_2b_f32 a[64:95], v0, v113, a[0:31] blgp:2
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[64:95], v0, v113, a[0:31] blgp:2 ; encoding: [0x40,0x80,0xc0,0xd3,0x00,0xe3,0x02,0x44]

v_mfma_f32_32x32x8_bf16 a[190:205], v[252:253], v[2:3], a[170:185] abid:1
// CHECK: v_mfma_f32_32x32x8_bf16 a[190:205], v[252:253], v[2:3], a[170:185] abid:1 ; encoding: [0xbe,0x88,0xe0,0xd3,0xfc,0x05,0xaa,0x06]

v_smfmac_i32_32x32x32_i8 a[46:61], v[114:115], v[24:27], v97
// CHECK: v_smfmac_i32_32x32x32_i8 a[46:61], v[114:115], v[24:27], v97 ; encoding: [0x2e,0x80,0xec,0xd3,0x72,0x31,0x86,0x05]

v_smfmac_f32_32x32x16bf16 a[170:185], v[70:71], v[4:7], v225
// CHECK: v_smfmac_f32_32x32x16_bf16 a[170:185], v[70:71], v[4:7], v225 ; encoding: [0xaa,0x80,0xe8,0xd3,0x46,0x09,0x86,0x07]

v_smfmac_f32_16x16x64fp8fp8 v[196:199], v[216:217], a[4:7], v209
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 v[196:199], v[216:217], a[4:7], v209 ; encoding: [0xc4,0x00,0xfb,0xd3,0xd8,0x09,0x46,0x17]

v_mfma_i32_32x32x16_i8 a[100:115], v[132:133],v[196:197], a[52:67] cbsz:5
// CHECK: v_mfma_i32_32x32x16_i8 a[100:115], v[132:133], v[196:197], a[52:67] cbsz:5 ; encoding: [0x64,0x85,0xd6,0xd3,0x84,0x89,0xd3,0x04]

v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[0:1], v[74:77], v84
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[0:1], v[74:77], v84 ; encoding: [0x00,0x80,0xf8,0xd3,0x00,0x95,0x52,0x05]

v_smfmac_f32_32x32x32_bf8_bf8 a[92:107], v[112:113], v[112:115], v77
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[92:107], v[112:113], v[112:115], v77 ; encoding: [0x5c,0x80,0xfc,0xd3,0x70,0xe1,0x36,0x05]

v_accvgpr_write a19, v0
// CHECK: v_accvgpr_write_b32 a19, v0 ; encoding: [0x13,0x40,0xd9,0xd3,0x00,0x01,0x00,0x18]

v_smfmac_f32_32x32x32bf8bf8 a[6:21], v[236:237], v[24:27], v122
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[6:21], v[236:237], v[24:27], v122 ; encoding: [0x06,0x80,0xfc,0xd3,0xec,0x31,0xea,0x05]

v_smfmac_f32_32x32x32_fp8_fp8 v[0:15], v[44:45], v[70:73], v175
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 v[0:15], v[44:45], v[70:73], v175 ; encoding: [0x00,0x00,0xff,0xd3,0x2c,0x8d,0xbe,0x06]

v_smfmac_f32_16x16x64_bf8_fp8 a[52:55], v[138:139], v[250:253], v140
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 a[52:55], v[138:139], v[250:253], v140 ; encoding: [0x34,0x80,0xf9,0xd3,0x8a,0xf5,0x33,0x06]

v_mfma_f32_16x16x4_4b_f16 a[22:37], v[170:171], v[196:197], a[60:75]
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[22:37], v[170:171], v[196:197], a[60:75] ; encoding: [0x16,0x80,0xc9,0xd3,0xaa,0x89,0xf3,0x04]

v_mfma_i32_16x16x4_4b_i8 a[0:15], v243, v115, a[232:247]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[0:15], v243, v115, a[232:247] ; encoding: [0x00,0x80,0xd1,0xd3,0xf3,0xe7,0xa2,0x07]

v_smfmac_f32_16x16x64fp8bf8 a[6:9], v[0:1], v[196:199], v159 cbsz:4
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 a[6:9], v[0:1], v[196:199], v159 cbsz:4 ; encoding: [0x06,0x84,0xfa,0xd3,0x00,0x89,0x7f,0x06]

v_smfmac_f32_16x16x32_f16 a[0:3], v[24:25], v[4:7], v206 cbsz:7 abid:13
// CHECK: v_smfmac_f32_16x16x32_f16 a[0:3], v[24:25], v[4:7], v206 cbsz:7 abid:13 ; encoding: [0x00,0xef,0xe2,0xd3,0x18,0x09,0x3a,0x07]

v_mfma_f32_4x4x4_16b_f16 a[0:3], v[122:123], v[102:103], a[130:133] abid:14
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[0:3], v[122:123], v[102:103], a[130:133] abid:14 ; encoding: [0x00,0xf0,0xca,0xd3,0x7a,0xcd,0x0a,0x06]

v_mfma_f32_32x32x8f16 v[70:85], v[166:167], v[170:171], v[16:31]
// CHECK: v_mfma_f32_32x32x8_f16 v[70:85], v[166:167], v[170:171], v[16:31] ; encoding: [0x46,0x00,0xcc,0xd3,0xa6,0x55,0x43,0x04]

v_smfmac_f32_16x16x64_fp8_bf8 v[0:3], v[92:93], v[0:3], v14
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 v[0:3], v[92:93], v[0:3], v14 ; encoding: [0x00,0x00,0xfa,0xd3,0x5c,0x01,0x3a,0x04]

v_mfma_f32_16x16x32_fp8_fp8 a[250:253], v[0:1], v[252:253], a[0:3] cbsz:0 abid:15
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 a[250:253], v[0:1], v[252:253], a[0:3] abid:15 ; encoding: [0xfa,0xf8,0xf3,0xd3,0x00,0xf9,0x03,0x04]

v_smfmac_f32_32x32x16_bf16 a[230:245], v[48:49], v[106:109], v64 abid:8
// CHECK: v_smfmac_f32_32x32x16_bf16 a[230:245], v[48:49], v[106:109], v64 abid:8 ; encoding: [0xe6,0xc0,0xe8,0xd3,0x30,0xd5,0x02,0x05]

v_mfma_f32_16x16x32_bf8_bf8 a[220:223] v[64:65] , v[2:3] , a[10:13] cbsz:6
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 a[220:223], v[64:65], v[2:3], a[10:13] cbsz:6 ; encoding: [0xdc,0x86,0xf0,0xd3,0x40,0x05,0x2a,0x04]

V_MFMA_F64_16X16X4_F64 a[50:57], v[104:105], v[2:3], a[0:7]
// CHECK: v_mfma_f64_16x16x4_f64 a[50:57], v[104:105], v[2:3], a[0:7] ; encoding: [0x32,0x80,0xee,0xd3,0x68,0x05,0x02,0x04]

v_mfma_f64_4x4x4_4b_f64 v[0:1], v[220:221], v[0:1], v[162:163]
// CHECK: v_mfma_f64_4x4x4_4b_f64 v[0:1], v[220:221], v[0:1], v[162:163] ; encoding: [0x00,0x00,0xef,0xd3,0xdc,0x01,0x8a,0x06]

v_mfma_f32_4x4x4f16 a[0:3], v[128:129], v[2:3], a[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[0:3], v[128:129], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xca,0xd3,0x80,0x05,0x02,0x04]

v_mfma_f32_4x4x4_16b_bf16 a[0:3], a[186:187], a[38:39], -4.0 cbsz:4
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[0:3], a[186:187], a[38:39], -4.0 cbsz:4 ; encoding: [0x00,0x84,0xdf,0xd3,0xba,0x4d,0xde,0x1b]

v_smfmac_f32_16x16x64_fp8_fp8 a[92:95], v[46:47], v[4:7], v249
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[92:95], v[46:47], v[4:7], v249 ; encoding: [0x5c,0x80,0xfb,0xd3,0x2e,0x09,0xe6,0x07]

v_mfma_i32_32x32x4_2b_i8 a[0:31], v4, v35, a[176:207]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[0:31], v4, v35, a[176:207] ; encoding: [0x00,0x80,0xd0,0xd3,0x04,0x47,0xc2,0x06]

v_mfma_f32_32x32x4f16 a[102:133], v[142:143], v[22:23], -4.0
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[102:133], v[142:143], v[22:23], -4.0 ; encoding: [0x66,0x80,0xc8,0xd3,0x8e,0x2d,0xde,0x03]

v_mfma_i32_4x4x4i8 a[136:139], v203, v1, a[152:155]
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[136:139], v203, v1, a[152:155] ; encoding: [0x88,0x80,0xd2,0xd3,0xcb,0x03,0x62,0x06]

v_smfmac_f32_16x16x64_bf8_bf8 a[96:99], v[98:99], v[104:107], v185
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[96:99], v[98:99], v[104:107], v185 ; encoding: [0x60,0x80,0xf8,0xd3,0x62,0xd1,0xe6,0x06]

v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[60:61], v[2:3], a[164:179] blgp:6
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[60:61], v[2:3], a[164:179] blgp:6 ; encoding: [0x00,0x80,0xf5,0xd3,0x3c,0x05,0x92,0xc6]

v_mfma_f32_32x32x1f32 a[38:69], v47, v173, a[194:225] abid:7
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[38:69], v47, v173, a[194:225] abid:7 ; encoding: [0x26,0xb8,0xc0,0xd3,0x2f,0x5b,0x0b,0x07]

v_accvgpr_mov_b32 a252, a1
// CHECK: v_accvgpr_mov_b32 a252, a1 ; encoding: [0x01,0xa5,0xf8,0x7f]

v_mfma_f32_32x32x4_2b_bf16 a[116:147], v[240:241], v[172:173], a[162:193] cbsz:7
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[116:147], v[240:241], v[172:173], a[162:193] cbsz:7 ; encoding: [0x74,0x87,0xdd,0xd3,0xf0,0x59,0x8b,0x06]

v_mfma_f32_32x32x8_bf16 a[140:155], v[0:1], v[2:3], a[0:15] abid:14 blgp:6
// CHECK: v_mfma_f32_32x32x8_bf16 a[140:155], v[0:1], v[2:3], a[0:15] abid:14 blgp:6 ; encoding: [0x8c,0xf0,0xe0,0xd3,0x00,0x05,0x02,0xc4]

v_mfma_f32_4x4x4bf16_1k a[196:199], v[82:83], v[46:47], a[54:57] cbsz:3 abid:3
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[196:199], v[82:83], v[46:47], a[54:57] cbsz:3 abid:3 ; encoding: [0xc4,0x9b,0xdf,0xd3,0x52,0x5d,0xda,0x04]

v_mfma_f32_32x32x16_fp8_fp8 a[138:153], v[56:57], v[212:213], a[2:17]
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 a[138:153], v[56:57], v[212:213], a[2:17] ; encoding: [0x8a,0x80,0xf7,0xd3,0x38,0xa9,0x0b,0x04]

v_mfma_f32_4x4x4_16b_bf16 a[120:123], v[22:23], v[192:193], a[40:43] cbsz:2 blgp:0
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[120:123], v[22:23], v[192:193], a[40:43] cbsz:2 ; encoding: [0x78,0x82,0xdf,0xd3,0x16,0x81,0xa3,0x04]

v_mfma_f32_32x32x16_bf8_fp8 a[76:91], a[96:97], a[2:3], a[2:17]
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[76:91], a[96:97], a[2:3], a[2:17] ; encoding: [0x4c,0x80,0xf5,0xd3,0x60,0x05,0x0a,0x1c]

v_mfma_f32_4x4x4bf16_1k a[2:5], v[0:1], v[98:99], a[112:115]
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[2:5], v[0:1], v[98:99], a[112:115] ; encoding: [0x02,0x80,0xdf,0xd3,0x00,0xc5,0xc2,0x05]

v_mfma_f32_4x4x4f16 a[0:3] , v[226:227], v[2:3]  a[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[0:3], v[226:227], v[2:3], a[0:3] ; encoding: [0x00,0x80,0xca,0xd3,0xe2,0x05,0x02,0x04]

v_mfma_f32_16x16x8xf32 a[200:203], v[64:65], v[32:33], a[0:3]
// CHECK: v_mfma_f32_16x16x8_xf32 a[200:203], v[64:65], v[32:33], a[0:3] ; encoding: [0xc8,0x80,0xbe,0xd3,0x40,0x41,0x02,0x04]

v_smfmac_f32_16x16x64fp8bf8 a[238:241], v[236:237], v[110:113], v227
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 a[238:241], v[236:237], v[110:113], v227 ; encoding: [0xee,0x80,0xfa,0xd3,0xec,0xdd,0x8e,0x07]

v_mfma_i32_32x32x4i8 a[12:43], v0, v1, a[130:161]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[12:43], v0, v1, a[130:161] ; encoding: [0x0c,0x80,0xd0,0xd3,0x00,0x03,0x0a,0x06]

v_mfma_f32_16x16x16_bf16 a[112:115], v[0:1], v[22:23], a[244:247]
// CHECK: v_mfma_f32_16x16x16_bf16 a[112:115], v[0:1], v[22:23], a[244:247] ; encoding: [0x70,0x80,0xe1,0xd3,0x00,0x2d,0xd2,0x07]

v_smfmac_f32_16x16x64bf8bf8 a[108:111], v[140:141], v[142:145], v144
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[108:111], v[140:141], v[142:145], v144 ; encoding: [0x6c,0x80,0xf8,0xd3,0x8c,0x1d,0x43,0x06]

v_mfma_f32_4x4x4_16b_bf16 a[122:125], v[186:187], v[2:3], a[26:29] blgp:5
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[122:125], v[186:187], v[2:3], a[26:29] blgp:5 ; encoding: [0x7a,0x80,0xdf,0xd3,0xba,0x05,0x6a,0xa4]

v_mfma_f32_16x16x4bf16_1k a[210:225], v[0:1], v[220:221], a[28:43]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[210:225], v[0:1], v[220:221], a[28:43] ; encoding: [0xd2,0x80,0xde,0xd3,0x00,0xb9,0x73,0x04]

v_mfma_f32_16x16x16_bf16 a[0:3], v[90:91], v[80:81], a[188:191] blgp:6
// CHECK: v_mfma_f32_16x16x16_bf16 a[0:3], v[90:91], v[80:81], a[188:191] blgp:6 ; encoding: [0x00,0x80,0xe1,0xd3,0x5a,0xa1,0xf2,0xc6]

v_mfma_f32_16x16x8xf32 a[194:197], v[140:141], v[222:223], a[84:87] cbsz:3
// CHECK: v_mfma_f32_16x16x8_xf32 a[194:197], v[140:141], v[222:223], a[84:87] cbsz:3 ; encoding: [0xc2,0x83,0xbe,0xd3,0x8c,0xbd,0x53,0x05]

v_mfma_f32_32x32x8f16 a[22:37], v[0:1], v[198:199], a[132:147] abid:3 blgp:2
// CHECK: v_mfma_f32_32x32x8_f16 a[22:37], v[0:1], v[198:199], a[132:147] abid:3 blgp:2 ; encoding: [0x16,0x98,0xcc,0xd3,0x00,0x8d,0x13,0x46]

v_mfma_f32_16x16x4bf16 a[70:85], a[160:161], a[2:3], a[52:67] blgp:1
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[70:85], a[160:161], a[2:3], a[52:67] blgp:1 ; encoding: [0x46,0x80,0xde,0xd3,0xa0,0x05,0xd2,0x3c]

v_mfma_f32_4x4x4_16b_bf16 a[0:3], v[192:193], v[38:39], a[0:3] cbsz:3
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[0:3], v[192:193], v[38:39], a[0:3] cbsz:3 ; encoding: [0x00,0x83,0xdf,0xd3,0xc0,0x4d,0x02,0x04]

v_mfma_f64_4x4x4f64 a[0:1], v[66:67], v[66:67], a[0:1]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[0:1], v[66:67], v[66:67], a[0:1] ; encoding: [0x00,0x80,0xef,0xd3,0x42,0x85,0x02,0x04]

v_mfma_f32_32x32x8f16 a[10:25], v[170:171], v[74:75] , a[76:91]
// CHECK: v_mfma_f32_32x32x8_f16 a[10:25], v[170:171], v[74:75], a[76:91] ; encoding: [0x0a,0x80,0xcc,0xd3,0xaa,0x95,0x32,0x05]

v_mfma_f32_16x16x32_bf8_bf8 a[90:93], a[122:123], a[176:177], 5 abid:4
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 a[90:93], a[122:123], a[176:177], 5 abid:4 ; encoding: [0x5a,0xa0,0xf0,0xd3,0x7a,0x61,0x17,0x1a]

v_mfma_f32_16x16x4_4b_bf16 a[130:145], v[94:95], v[74:75], a[0:15]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[130:145], v[94:95], v[74:75], a[0:15] ; encoding: [0x82,0x80,0xde,0xd3,0x5e,0x95,0x02,0x04]

v_smfmac_f32_16x16x64_bf8_fp8 a[146:149], v[140:141], v[52:55], v185 cbsz:6 abid:3
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 a[146:149], v[140:141], v[52:55], v185 cbsz:6 abid:3 ; encoding: [0x92,0x9e,0xf9,0xd3,0x8c,0x69,0xe6,0x06]

v_smfmac_i32_32x32x32_i8 v[170:185], v[112:113], v[72:75], v174
// CHECK: v_smfmac_i32_32x32x32_i8 v[170:185], v[112:113], v[72:75], v174 ; encoding: [0xaa,0x00,0xec,0xd3,0x70,0x91,0xba,0x06]

v_mfma_f32_16x16x32_fp8_bf8 a[152:155], v[150:151], v[48:49], a[0:3] blgp:2
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[152:155], v[150:151], v[48:49], a[0:3] blgp:2 ; encoding: [0x98,0x80,0xf2,0xd3,0x96,0x61,0x02,0x44]

v_mfma_f32_16x16x4_4b_f16 a[176:191], v[92:93], v[180:181], -8
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[176:191], v[92:93], v[180:181], -8 ; encoding: [0xb0,0x80,0xc9,0xd3,0x5c,0x69,0x23,0x03]

v_accvgpr_read_b32 v41, a0
// CHECK: v_accvgpr_read_b32 v41, a0 ; encoding: [0x29,0x40,0xd8,0xd3,0x00,0x01,0x00,0x18]

v_mfma_i32_16x16x32i8 a[48:51], v[124:125], v[2:3], a[52:55]
// CHECK: v_mfma_i32_16x16x32_i8 a[48:51], v[124:125], v[2:3], a[52:55] ; encoding: [0x30,0x80,0xd7,0xd3,0x7c,0x05,0xd2,0x04]

v_mfma_f32_16x16x1_4b_f32 a[232:247], a168, a250, a[152:167]
// CHECK: v_mfma_f32_16x16x1_4b_f32 a[232:247], a168, a250, a[152:167] ; encoding: [0xe8,0x80,0xc1,0xd3,0xa8,0xf5,0x63,0x1e]

v_mfma_f32_16x16x32_bf8_fp8 a[54:57], a[156:157], a[46:47], a[64:67]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[54:57], a[156:157], a[46:47], a[64:67] ; encoding: [0x36,0x80,0xf1,0xd3,0x9c,0x5d,0x02,0x1d]

v_smfmac_f32_32x32x32bf8bf8 a[126:141] v[20:21] , v[8:11] v30
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[126:141], v[20:21], v[8:11], v30 ; encoding: [0x7e,0x80,0xfc,0xd3,0x14,0x11,0x7a,0x04]

v_mfma_f32_32x32x4bf16 a[90:121], v[242:243], v[200:201], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[90:121], v[242:243], v[200:201], a[0:31] ; encoding: [0x5a,0x80,0xdd,0xd3,0xf2,0x91,0x03,0x04]

v_mfma_f32_32x32x2_f32 a[162:177], a46, a46, a[190:205]
// CHECK: v_mfma_f32_32x32x2_f32 a[162:177], a46, a46, a[190:205] ; encoding: [0xa2,0x80,0xc4,0xd3,0x2e,0x5d,0xfa,0x1e]

v_mfma_f32_4x4x1_16b_f32 a[0:3], v114, v232, a[28:31] abid:2
// CHECK: v_mfma_f32_4x4x1_16b_f32 a[0:3], v114, v232, a[28:31] abid:2 ; encoding: [0x00,0x90,0xc2,0xd3,0x72,0xd1,0x73,0x04]

v_mfma_f32_32x32x4xf32 a[(0x8e):2*157/2], a[52:53], a[2:3], a[0:15] abid:1
// CHECK: v_mfma_f32_32x32x4_xf32 a[142:157], a[52:53], a[2:3], a[0:15] abid:1 ; encoding: [0x8e,0x88,0xbf,0xd3,0x34,0x05,0x02,0x1c]

v_mfma_f32_32x32x16_bf8_bf8 a[220:235], v[202:203], v[172:173], a[160:175] cbsz:7 blgp:1
// CHECK: v_mfma_f32_32x32x16_bf8_bf8 a[220:235], v[202:203], v[172:173], a[160:175] cbsz:7 blgp:1 ; encoding: [0xdc,0x87,0xf4,0xd3,0xca,0x59,0x83,0x26]

v_smfmac_f32_32x32x32bf8bf8 a[202:217], v[98:99], v[234:237], v127
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[202:217], v[98:99], v[234:237], v127 ; encoding: [0xca,0x80,0xfc,0xd3,0x62,0xd5,0xff,0x05]

v_mfma_f64_4x4x4_4b_f64 a[182:183], v[18:19], v[56:57], a[138:139] neg:[0,0,1]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[182:183], v[18:19], v[56:57], a[138:139] neg:[0,0,1] ; encoding: [0xb6,0x80,0xef,0xd3,0x12,0x71,0x2a,0x86]

v_mfma_f32_16x16x4f32 a[0:3], a195, a135, a[0:3] cbsz:4
// CHECK: v_mfma_f32_16x16x4_f32 a[0:3], a195, a135, a[0:3] cbsz:4 ; encoding: [0x00,0x84,0xc5,0xd3,0xc3,0x0f,0x03,0x1c]

v_mfma_f32_16x16x4_4b_bf16 v[0:15], v[0:1], v[34:35], v[0:15]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 v[0:15], v[0:1], v[34:35], v[0:15] ; encoding: [0x00,0x00,0xde,0xd3,0x00,0x45,0x02,0x04]

v_mfma_f32_16x16x4_4b_bf16 a[82:97], a[144:145], a[2:3], a[116:131] cbsz:7
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[82:97], a[144:145], a[2:3], a[116:131] cbsz:7 ; encoding: [0x52,0x87,0xde,0xd3,0x90,0x05,0xd2,0x1d]

v_smfmac_f32_16x16x32_f16 a[0:3], a[52:53], v[136:139], v166 cbsz:5
// CHECK: v_smfmac_f32_16x16x32_f16 a[0:3], a[52:53], v[136:139], v166 cbsz:5 ; encoding: [0x00,0x85,0xe2,0xd3,0x34,0x11,0x9b,0x0e]

v_smfmac_f32_32x32x32bf8fp8 a[0:15], v[122:123], v[0:3], v8
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[0:15], v[122:123], v[0:3], v8 ; encoding: [0x00,0x80,0xfd,0xd3,0x7a,0x01,0x22,0x04]

v_mfma_f32_16x16x8_xf32 a[12:15], v[118:119], v[146:147], a[0:3]
// CHECK: v_mfma_f32_16x16x8_xf32 a[12:15], v[118:119], v[146:147], a[0:3] ; encoding: [0x0c,0x80,0xbe,0xd3,0x76,0x25,0x03,0x04]

v_smfmac_f32_16x16x32_bf16 a[70:73], v[0:1], v[4:7], v62
// CHECK: v_smfmac_f32_16x16x32_bf16 a[70:73], v[0:1], v[4:7], v62 ; encoding: [0x46,0x80,0xe6,0xd3,0x00,0x09,0xfa,0x04]

v_smfmac_f32_32x32x32_bf8_bf8 a[176:191], v[0:1], v[4:7], v215
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[176:191], v[0:1], v[4:7], v215 ; encoding: [0xb0,0x80,0xfc,0xd3,0x00,0x09,0x5e,0x07]

v_mfma_f32_32x32x4_2b_bf16 a[216:247], a[0:1], a[140:141], a[178:209]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[216:247], a[0:1], a[140:141], a[178:209] ; encoding: [0xd8,0x80,0xdd,0xd3,0x00,0x19,0xcb,0x1e]

v_mfma_f32_4x4x1f32 a[158:161], v198, v232, a[144:147]
// CHECK: v_mfma_f32_4x4x1_16b_f32 a[158:161], v198, v232, a[144:147] ; encoding: [0x9e,0x80,0xc2,0xd3,0xc6,0xd1,0x43,0x06]

v_smfmac_f32_16x16x64_fp8_fp8 a[60:63], v[104:105], v[56:59], v8
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[60:63], v[104:105], v[56:59], v8 ; encoding: [0x3c,0x80,0xfb,0xd3,0x68,0x71,0x22,0x04]

v_accvgpr_mov_b32 a147, a96
// CHECK: v_accvgpr_mov_b32 a147, a96 ; encoding: [0x60,0xa5,0x26,0x7f]

v_mfma_f32_32x32x4xf32 a[0:15], v[228:229], a[2:3], a[48:63] blgp:7
// CHECK: v_mfma_f32_32x32x4_xf32 a[0:15], v[228:229], a[2:3], a[48:63] blgp:7 ; encoding: [0x00,0x80,0xbf,0xd3,0xe4,0x05,0xc2,0xf4]

v_accvgpr_read v54, [acc109]
// CHECK: v_accvgpr_read_b32 v54, a109 ; encoding: [0x36,0x40,0xd8,0xd3,0x6d,0x01,0x00,0x18]

v_mfma_i32_4x4x4_16b_i8 a[86:89], v69, v1, a[0:3]
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[86:89], v69, v1, a[0:3] ; encoding: [0x56,0x80,0xd2,0xd3,0x45,0x03,0x02,0x04]

v_smfmac_f32_32x32x32_bf8_bf8 a[100:115], v[112:113], v[14:17], v210
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[100:115], v[112:113], v[14:17], v210 ; encoding: [0x64,0x80,0xfc,0xd3,0x70,0x1d,0x4a,0x07]

v_mfma_f32_32x32x16_bf8_bf8 a[8:23], v[222:223], v[222:223], a[50:65]
// CHECK: v_mfma_f32_32x32x16_bf8_bf8 a[8:23], v[222:223], v[222:223], a[50:65] ; encoding: [0x08,0x80,0xf4,0xd3,0xde,0xbd,0xcb,0x04]

v_smfmac_i32_16x16x64_i8 a[10:13], v[202:203], v[236:239], v52
// CHECK: v_smfmac_i32_16x16x64_i8 a[10:13], v[202:203], v[236:239], v52 ; encoding: [0x0a,0x80,0xea,0xd3,0xca,0xd9,0xd3,0x04]

v_smfmac_f32_16x16x32_f16 a[46:49], a[0:1], v[154:157], v73
// CHECK: v_smfmac_f32_16x16x32_f16 a[46:49], a[0:1], v[154:157], v73 ; encoding: [0x2e,0x80,0xe2,0xd3,0x00,0x35,0x27,0x0d]

v_mfma_i32_4x4x4_16b_i8 a[214:217], v0, v174, a[156:159]
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[214:217], v0, v174, a[156:159] ; encoding: [0xd6,0x80,0xd2,0xd3,0x00,0x5d,0x73,0x06]

v_mfma_f32_32x32x4f16 a[70:101], v[250:251], v[2:3], 61 cbsz:5 abid:3
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[70:101], v[250:251], v[2:3], 61 cbsz:5 abid:3 ; encoding: [0x46,0x9d,0xc8,0xd3,0xfa,0x05,0xf6,0x02]

v_mfma_f32_16x16x1f32 a[22:37], a0, v53, a[94:109]
// CHECK: v_mfma_f32_16x16x1_4b_f32 a[22:37], a0, v53, a[94:109] ; encoding: [0x16,0x80,0xc1,0xd3,0x00,0x6b,0x7a,0x0d]

v_mfma_f32_16x16x4bf16_1k a[86:101], a[38:39], a[78:79], a[182:197]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[86:101], a[38:39], a[78:79], a[182:197] ; encoding: [0x56,0x80,0xde,0xd3,0x26,0x9d,0xda,0x1e]

v_mfma_f32_16x16x16_f16 acc[ 152 : 152+4-1 ], v[136:137], v[32:33], 6
// CHECK: v_mfma_f32_16x16x16_f16 a[152:155], v[136:137], v[32:33], 6 ; encoding: [0x98,0x80,0xcd,0xd3,0x88,0x41,0x1a,0x02]

v_mfma_f64_4x4x4_4b_f64 a[242:243], v[56:57],a[228:229], a[228:229] abid:12
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[242:243], v[56:57], a[228:229], a[228:229] abid:12 ; encoding: [0xf2,0xe0,0xef,0xd3,0x38,0xc9,0x93,0x17]

v_smfmac_f32_32x32x32_fp8_fp8 a[150:165], a[142:143], v[72:75], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 a[150:165], a[142:143], v[72:75], v8 ; encoding: [0x96,0x80,0xff,0xd3,0x8e,0x91,0x22,0x0c]

v_mfma_f32_16x16x4f32 a[94:97], a0, a1 a[10:13], cbsz:1
// CHECK: v_mfma_f32_16x16x4_f32 a[94:97], a0, a1, a[10:13] cbsz:1 ; encoding: [0x5e,0x81,0xc5,0xd3,0x00,0x03,0x2a,0x1c]

v_mfma_f32_16x16x16_bf16 v[6:9], v[34:35], v[152:153], v[110:113]
// CHECK: v_mfma_f32_16x16x16_bf16 v[6:9], v[34:35], v[152:153], v[110:113] ; encoding: [0x06,0x00,0xe1,0xd3,0x22,0x31,0xbb,0x05]

v_smfmac_f32_16x16x32_f16 a[202:205], v[54:55], v[56:59], v8
// CHECK: v_smfmac_f32_16x16x32_f16 a[202:205], v[54:55], v[56:59], v8 ; encoding: [0xca,0x80,0xe2,0xd3,0x36,0x71,0x22,0x04]

v_mfma_f32_16x16x4_4b_f16 a[232:247], v[114:115], v[ 98 : 98+2-1 ], a[232:247] cbsz:4
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[232:247], v[114:115], v[98:99], a[232:247] cbsz:4 ; encoding: [0xe8,0x84,0xc9,0xd3,0x72,0xc5,0xa2,0x07]

v_smfmac_f32_32x32x32fp8bf8 a[0:15]  v[68:69], v[182:185]  [v43] , abid:2
// CHECK: v_smfmac_f32_32x32x32_fp8_bf8 a[0:15], v[68:69], v[182:185], v43 abid:2 ; encoding: [0x00,0x90,0xfe,0xd3,0x44,0x6d,0xaf,0x04]

v_mfma_f32_16x16x32_fp8_bf8 a[190:193], v[56:57], v[120:121], a[0:3]
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[190:193], v[56:57], v[120:121], a[0:3] ; encoding: [0xbe,0x80,0xf2,0xd3,0x38,0xf1,0x02,0x04]

v_mfma_i32_16x16x4_4b_i8 a[0:15], a0, a1, a[46:61]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[0:15], a0, a1, a[46:61] ; encoding: [0x00,0x80,0xd1,0xd3,0x00,0x03,0xba,0x1c]

v_smfmac_i32_32x32x32_i8 a[232:247], v[42:43], v[124:127], v215 cbsz:6
// CHECK: v_smfmac_i32_32x32x32_i8 a[232:247], v[42:43], v[124:127], v215 cbsz:6 ; encoding: [0xe8,0x86,0xec,0xd3,0x2a,0xf9,0x5e,0x07]

v_mfma_f32_16x16x4_4b_bf16 v[208:223], v[152:153], v[16:17], v[48:63]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 v[208:223], v[152:153], v[16:17], v[48:63] ; encoding: [0xd0,0x00,0xde,0xd3,0x98,0x21,0xc2,0x04]

v_smfmac_i32_16x16x64_i8 a[90:93], v[146:147], v[120:123], v236 cbsz:2
// CHECK: v_smfmac_i32_16x16x64_i8 a[90:93], v[146:147], v[120:123], v236 cbsz:2 ; encoding: [0x5a,0x82,0xea,0xd3,0x92,0xf1,0xb2,0x07]

v_mfma_f32_32x32x2_f32 a[114:129], v0, v236, a[208:223]
// CHECK: v_mfma_f32_32x32x2_f32 a[114:129], v0, v236, a[208:223] ; encoding: [0x72,0x80,0xc4,0xd3,0x00,0xd9,0x43,0x07]

v_mfma_f32_32x32x16_fp8_fp8 v[72:87] v[62:63] , v[110:111], v[42:57], abid:15
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 v[72:87], v[62:63], v[110:111], v[42:57] abid:15 ; encoding: [0x48,0x78,0xf7,0xd3,0x3e,0xdd,0xaa,0x04]

v_mfma_i32_16x16x32i8 a[250:253], v[0:1], v[224:225], a[0:3] cbsz:1
// CHECK: v_mfma_i32_16x16x32_i8 a[250:253], v[0:1], v[224:225], a[0:3] cbsz:1 ; encoding: [0xfa,0x81,0xd7,0xd3,0x00,0xc1,0x03,0x04]

v_mfma_f32_32x32x16_bf8_bf8 a[0:15], v[154:155], v[206:207], 2.0
// CHECK: v_mfma_f32_32x32x16_bf8_bf8 a[0:15], v[154:155], v[206:207], 2.0 ; encoding: [0x00,0x80,0xf4,0xd3,0x9a,0x9d,0xd3,0x03]

v_mfma_f32_32x32x1_2b_f32 a[0:31], v0, v78, a[66:97]
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[0:31], v0, v78, a[66:97] ; encoding: [0x00,0x80,0xc0,0xd3,0x00,0x9d,0x0a,0x05]

v_mfma_i32_32x32x16_i8 a[28:43], v[0:1], v[230:231], a[134:149] cbsz:4
// CHECK: v_mfma_i32_32x32x16_i8 a[28:43], v[0:1], v[230:231], a[134:149] cbsz:4 ; encoding: [0x1c,0x84,0xd6,0xd3,0x00,0xcd,0x1b,0x06]

v_accvgpr_read_b32 v117, a237
// CHECK: v_accvgpr_read_b32 v117, a237 ; encoding: [0x75,0x40,0xd8,0xd3,0xed,0x01,0x00,0x18]

v_mfma_f32_16x16x16_f16 a[0:3] [v0,v1] , v[2:3]  +1 cbsz:7
// CHECK: v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], 1 cbsz:7 ; encoding: [0x00,0x87,0xcd,0xd3,0x00,0x05,0x06,0x02]

v_smfmac_f32_32x32x16_bf16 a[132:147], v[212:213], a[168:171], v64
// CHECK: v_smfmac_f32_32x32x16_bf16 a[132:147], v[212:213], a[168:171], v64 ; encoding: [0x84,0x80,0xe8,0xd3,0xd4,0x51,0x03,0x15]

v_smfmac_f32_32x32x16_bf16 v[64:79], v[160:161], v[38:41], v8
// CHECK: v_smfmac_f32_32x32x16_bf16 v[64:79], v[160:161], v[38:41], v8 ; encoding: [0x40,0x00,0xe8,0xd3,0xa0,0x4d,0x22,0x04]

v_smfmac_i32_16x16x64_i8 a[84:87], [v20,v21], v[8:11], v0,
// CHECK: v_smfmac_i32_16x16x64_i8 a[84:87], v[20:21], v[8:11], v0 ; encoding: [0x54,0x80,0xea,0xd3,0x14,0x11,0x02,0x04]

v_mfma_f32_16x16x4_f32 a[108:111], v252, v226, a[64:67]
// CHECK: v_mfma_f32_16x16x4_f32 a[108:111], v252, v226, a[64:67] ; encoding: [0x6c,0x80,0xc5,0xd3,0xfc,0xc5,0x03,0x05]

v_mfma_f32_16x16x4_4b_bf16 a[126:141], v[230:231], v[18:19], a[170:185] abid:7 blgp:7
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[126:141], v[230:231], v[18:19], a[170:185] abid:7 blgp:7 ; encoding: [0x7e,0xb8,0xde,0xd3,0xe6,0x25,0xaa,0xe6]

v_accvgpr_mov_b32 a0, a139
// CHECK: v_accvgpr_mov_b32 a0, a139 ; encoding: [0x8b,0xa5,0x00,0x7e]

v_mfma_f32_16x16x4_4b_bf16 a[18:33], v[92:93], v[226:227], a[156:171]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[18:33], v[92:93], v[226:227], a[156:171] ; encoding: [0x12,0x80,0xde,0xd3,0x5c,0xc5,0x73,0x06]

v_mfma_i32_16x16x4i8 a[84:99], v0, v1, a[0:15] abid:2 blgp:1
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[84:99], v0, v1, a[0:15] abid:2 blgp:1 ; encoding: [0x54,0x90,0xd1,0xd3,0x00,0x03,0x02,0x24]

v_mfma_f32_32x32x16_fp8_bf8 a[162:177], v[28:29], v[176:177], -5
// CHECK: v_mfma_f32_32x32x16_fp8_bf8 a[162:177], v[28:29], v[176:177], -5 ; encoding: [0xa2,0x80,0xf6,0xd3,0x1c,0x61,0x17,0x03]

v_mfma_f32_32x32x1_2b_f32 a[210:241], v0, v200, -12 cbsz:5
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[210:241], v0, v200, -12 cbsz:5 ; encoding: [0xd2,0x85,0xc0,0xd3,0x00,0x91,0x33,0x03]

v_mfma_f64_4x4x4_4b_f64 v[150:151], a[130:131], v[186:187], 8 abid:15 neg:[0,1,0]
// CHECK: v_mfma_f64_4x4x4_4b_f64 v[150:151], a[130:131], v[186:187], 8 abid:15 neg:[0,1,0] ; encoding: [0x96,0x78,0xef,0xd3,0x82,0x75,0x23,0x4a]

v_smfmac_f32_16x16x64_bf8_bf8 a[16:19], v[116:117], v[60:63], v8 abid:14
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[16:19], v[116:117], v[60:63], v8 abid:14 ; encoding: [0x10,0xf0,0xf8,0xd3,0x74,0x79,0x22,0x04]

v_mfma_f32_16x16x32_bf8_fp8 v[168:171], v[168:169], v[194:195], v[138:141]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 v[168:171], v[168:169], v[194:195], v[138:141] ; encoding: [0xa8,0x00,0xf1,0xd3,0xa8,0x85,0x2b,0x06]

v_smfmac_i32_32x32x32_i8 a[140:155], v[0:1], v[4:7], v193
// CHECK: v_smfmac_i32_32x32x32_i8 a[140:155], v[0:1], v[4:7], v193 ; encoding: [0x8c,0x80,0xec,0xd3,0x00,0x09,0x06,0x07]

v_mfma_i32_16x16x32_i8 a[0:3], v[0:1], v[204:205], 3 cbsz:2 abid:1
// CHECK: v_mfma_i32_16x16x32_i8 a[0:3], v[0:1], v[204:205], 3 cbsz:2 abid:1 ; encoding: [0x00,0x8a,0xd7,0xd3,0x00,0x99,0x0f,0x02]

v_mfma_f32_32x32x16_fp8_bf8 a[0:15],v[0:1] v[136:137]  a[190:205], cbsz:3
// CHECK: v_mfma_f32_32x32x16_fp8_bf8 a[0:15], v[0:1], v[136:137], a[190:205] cbsz:3 ; encoding: [0x00,0x83,0xf6,0xd3,0x00,0x11,0xfb,0x06]

v_smfmac_f32_32x32x32bf8bf8 a[14:29], v[62:63], v[70:73], v160 abid:1
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[14:29], v[62:63], v[70:73], v160 abid:1 ; encoding: [0x0e,0x88,0xfc,0xd3,0x3e,0x8d,0x82,0x06]

v_mfma_f32_4x4x4_16b_bf16 a[60:63], v[0:1], v[108:109], -7 abid:14
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[60:63], v[0:1], v[108:109], -7 abid:14 ; encoding: [0x3c,0xf0,0xdf,0xd3,0x00,0xd9,0x1e,0x03]

v_mfma_f32_16x16x8_xf32 a[18:21], a[0:1], a[208:209], a[134:137]
// CHECK: v_mfma_f32_16x16x8_xf32 a[18:21], a[0:1], a[208:209], a[134:137] ; encoding: [0x12,0x80,0xbe,0xd3,0x00,0xa1,0x1b,0x1e]

v_mfma_f32_16x16x16bf16 a[28:31], v[0:1], v[2:3], a[62:65]
// CHECK: v_mfma_f32_16x16x16_bf16 a[28:31], v[0:1], v[2:3], a[62:65] ; encoding: [0x1c,0x80,0xe1,0xd3,0x00,0x05,0xfa,0x04]

v_smfmac_f32_32x32x32fp8fp8 a[0:15], v[72:73], v[38:41], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 a[0:15], v[72:73], v[38:41], v8 ; encoding: [0x00,0x80,0xff,0xd3,0x48,0x4d,0x22,0x04]

v_accvgpr_mov_b32 a12, a140
// CHECK: v_accvgpr_mov_b32 a12, a140 ; encoding: [0x8c,0xa5,0x18,0x7e]

v_smfmac_f32_16x16x64_bf8_bf8 a[136:139], a[44:45], v[54:57], v178
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[136:139], a[44:45], v[54:57], v178 ; encoding: [0x88,0x80,0xf8,0xd3,0x2c,0x6d,0xca,0x0e]

v_smfmac_f32_16x16x64_fp8_fp8 a[216:219], v[64:65], v[100:103], v8 cbsz:7
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[216:219], v[64:65], v[100:103], v8 cbsz:7 ; encoding: [0xd8,0x87,0xfb,0xd3,0x40,0xc9,0x22,0x04]

v_mfma_f32_32x32x16_bf8_fp8 a[172:187], v[112:113], v[252:253], a[172:187] cbsz:7
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[172:187], v[112:113], v[252:253], a[172:187] cbsz:7 ; encoding: [0xac,0x87,0xf5,0xd3,0x70,0xf9,0xb3,0x06]

v_smfmac_f32_32x32x16_f16 a[152:167], v[244:245], v[110:113], v124 cbsz:4
// CHECK: v_smfmac_f32_32x32x16_f16 a[152:167], v[244:245], v[110:113], v124 cbsz:4 ; encoding: [0x98,0x84,0xe4,0xd3,0xf4,0xdd,0xf2,0x05]

v_mfma_f32_32x32x16_bf8_bf8 a[0:15], v[14:15], v[2:3], a[100:115] abid:15
// CHECK: v_mfma_f32_32x32x16_bf8_bf8 a[0:15], v[14:15], v[2:3], a[100:115] abid:15 ; encoding: [0x00,0xf8,0xf4,0xd3,0x0e,0x05,0x92,0x05]

v_mfma_f32_32x32x16_fp8_fp8 a[192:207], v[156:157], v[164:165], [acc0,acc1,acc2,acc3,acc4,acc5,acc6,acc7,acc8,acc9,acc10,acc11,acc12,acc13,acc14,acc15] abid:1
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 a[192:207], v[156:157], v[164:165], a[0:15] abid:1 ; encoding: [0xc0,0x88,0xf7,0xd3,0x9c,0x49,0x03,0x04]

v_mfma_i32_32x32x16_i8 a[158:173], [acc50,acc51], a[172:173], a[158:173]
// CHECK: v_mfma_i32_32x32x16_i8 a[158:173], a[50:51], a[172:173], a[158:173] ; encoding: [0x9e,0x80,0xd6,0xd3,0x32,0x59,0x7b,0x1e]

v_mfma_f32_32x32x1_2b_f32 v[108:139], v89, v176, v[0:31] blgp:1
// CHECK: v_mfma_f32_32x32x1_2b_f32 v[108:139], v89, v176, v[0:31] blgp:1 ; encoding: [0x6c,0x00,0xc0,0xd3,0x59,0x61,0x03,0x24]

v_mfma_f32_16x16x4_f32 a[214:217], v[172:172], v172, a[114:117] cbsz:1
// CHECK: v_mfma_f32_16x16x4_f32 a[214:217], v172, v172, a[114:117] cbsz:1 ; encoding: [0xd6,0x81,0xc5,0xd3,0xac,0x59,0xcb,0x05]

v_mfma_f32_16x16x32_fp8_fp8 acc[0:3], v[34:35], v[72:73], 15
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[34:35], v[72:73], 15 ; encoding: [0x00,0x80,0xf3,0xd3,0x22,0x91,0x3e,0x02]

v_mfma_f32_32x32x1_2b_f32 a[138:169], v0, v66, a[102:133]
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[138:169], v0, v66, a[102:133] ; encoding: [0x8a,0x80,0xc0,0xd3,0x00,0x85,0x9a,0x05]

v_mfma_f32_16x16x32_bf8_fp8 a[0:3], v[24:25], v[186:187], a[88:91] blgp:2
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[0:3], v[24:25], v[186:187], a[88:91] blgp:2 ; encoding: [0x00,0x80,0xf1,0xd3,0x18,0x75,0x63,0x45]

v_accvgpr_write_b32 a188, v152
// CHECK: v_accvgpr_write_b32 a188, v152 ; encoding: [0xbc,0x40,0xd9,0xd3,0x98,0x01,0x00,0x18]

v_smfmac_f32_16x16x64_fp8_fp8 a[192:195], v[248:249], v[176:179], v95
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[192:195], v[248:249], v[176:179], v95 ; encoding: [0xc0,0x80,0xfb,0xd3,0xf8,0x61,0x7f,0x05]

v_mfma_f32_16x16x16_bf16 a[214:217], v[0:1], v[236:237], a[0:3] cbsz:4 abid:5
// CHECK: v_mfma_f32_16x16x16_bf16 a[214:217], v[0:1], v[236:237], a[0:3] cbsz:4 abid:5 ; encoding: [0xd6,0xac,0xe1,0xd3,0x00,0xd9,0x03,0x04]

v_mfma_i32_16x16x4i8 a[106:121], v0, v58, a[0:15]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[106:121], v0, v58, a[0:15] ; encoding: [0x6a,0x80,0xd1,0xd3,0x00,0x75,0x02,0x04]

v_mfma_f32_16x16x32_fp8_bf8 a[8:11], v[144:145], a[8:9], a[0:3]
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[8:11], v[144:145], a[8:9], a[0:3] ; encoding: [0x08,0x80,0xf2,0xd3,0x90,0x11,0x02,0x14]

v_mfma_i32_4x4x4i8 v[172:175], v69, v1, v[60:63]
// CHECK: v_mfma_i32_4x4x4_16b_i8 v[172:175], v69, v1, v[60:63] ; encoding: [0xac,0x00,0xd2,0xd3,0x45,0x03,0xf2,0x04]

v_mfma_f32_32x32x4bf16 a[0:31], a[146:147], a[20:21], -15
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[0:31], a[146:147], a[20:21], -15 ; encoding: [0x00,0x80,0xdd,0xd3,0x92,0x29,0x3e,0x1b]

v_smfmac_f32_16x16x64fp8fp8 a[26:29], v[48:49], v[4:7], v8 cbsz:4
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[26:29], v[48:49], v[4:7], v8 cbsz:4 ; encoding: [0x1a,0x84,0xfb,0xd3,0x30,0x09,0x22,0x04]

v_mfma_f32_16x16x32_bf8_bf8 a[118:121], v[48:49], v[ 48 : 48+2-1 ], a[36:39] cbsz:3
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 a[118:121], v[48:49], v[48:49], a[36:39] cbsz:3 ; encoding: [0x76,0x83,0xf0,0xd3,0x30,0x61,0x92,0x04]

v_mfma_f32_16x16x4_f32 a[218:221], a75, a235, a[216:219] cbsz:6
// CHECK: v_mfma_f32_16x16x4_f32 a[218:221], a75, a235, a[216:219] cbsz:6 ; encoding: [0xda,0x86,0xc5,0xd3,0x4b,0xd7,0x63,0x1f]
