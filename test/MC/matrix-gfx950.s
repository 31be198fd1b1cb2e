// RUN: mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -show-encoding %s | FileCheck %s
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

v_accvgpr_mov_b32 a0, a1
// CHECK: v_accvgpr_mov_b32 a0, a1 ; encoding: [0x01,0xa5,0x00,0x7e]

v_mfma_ld_scale_b32 v0, v1
// CHECK: v_mfma_ld_scale_b32 v0, v1 ; encoding: [0x00,0x40,0xac,0xd3,0x00,0x03,0x02,0x18]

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

v_mfma_f32_16x16x32_f16 a[0:3], v[0:3], v[4:7], a[0:3]
// CHECK: v_mfma_f32_16x16x32_f16 a[0:3], v[0:3], v[4:7], a[0:3] ; encoding: [0x00,0x80,0xd4,0xd3,0x00,0x09,0x02,0x04]

v_mfma_f32_16x16x32f16 a[0:3], v[0:3], v[4:7], a[0:3]
// CHECK: v_mfma_f32_16x16x32_f16 a[0:3], v[0:3], v[4:7], a[0:3] ; encoding: [0x00,0x80,0xd4,0xd3,0x00,0x09,0x02,0x04]

v_mfma_f32_32x32x4_2b_f16 a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x80,0xc8,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4f16 a[0:31], v[0:1], v[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[0:31], v[0:1], v[2:3], a[0:31] ; encoding: [0x00,0x80,0xc8,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xcc,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xcc,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x16_f16 a[0:15], v[0:3], v[4:7], a[0:15]
// CHECK: v_mfma_f32_32x32x16_f16 a[0:15], v[0:3], v[4:7], a[0:15] ; encoding: [0x00,0x80,0xd5,0xd3,0x00,0x09,0x02,0x04]

v_mfma_f32_32x32x16f16 a[0:15], v[0:3], v[4:7], a[0:15]
// CHECK: v_mfma_f32_32x32x16_f16 a[0:15], v[0:3], v[4:7], a[0:15] ; encoding: [0x00,0x80,0xd5,0xd3,0x00,0x09,0x02,0x04]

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

v_mfma_f32_16x16x32_bf16 a[0:3], v[0:3], v[4:7], a[0:3]
// CHECK: v_mfma_f32_16x16x32_bf16 a[0:3], v[0:3], v[4:7], a[0:3] ; encoding: [0x00,0x80,0xb5,0xd3,0x00,0x09,0x02,0x04]

v_mfma_f32_16x16x32bf16 a[0:3], v[0:3], v[4:7], a[0:3]
// CHECK: v_mfma_f32_16x16x32_bf16 a[0:3], v[0:3], v[4:7], a[0:3] ; encoding: [0x00,0x80,0xb5,0xd3,0x00,0x09,0x02,0x04]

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

v_mfma_f32_32x32x16_bf16 a[0:15], v[0:3], v[4:7], a[0:15]
// CHECK: v_mfma_f32_32x32x16_bf16 a[0:15], v[0:3], v[4:7], a[0:15] ; encoding: [0x00,0x80,0xb7,0xd3,0x00,0x09,0x02,0x04]

v_mfma_f32_32x32x16bf16 a[0:15], v[0:3], v[4:7], a[0:15]
// CHECK: v_mfma_f32_32x32x16_bf16 a[0:15], v[0:3], v[4:7], a[0:15] ; encoding: [0x00,0x80,0xb7,0xd3,0x00,0x09,0x02,0x04]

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

v_mfma_i32_16x16x64_i8 a[0:3], v[0:3], v[4:7], a[0:3]
// CHECK: v_mfma_i32_16x16x64_i8 a[0:3], v[0:3], v[4:7], a[0:3] ; encoding: [0x00,0x80,0xb6,0xd3,0x00,0x09,0x02,0x04]

v_mfma_i32_16x16x64i8 a[0:3], v[0:3], v[4:7], a[0:3]
// CHECK: v_mfma_i32_16x16x64_i8 a[0:3], v[0:3], v[4:7], a[0:3] ; encoding: [0x00,0x80,0xb6,0xd3,0x00,0x09,0x02,0x04]

v_mfma_i32_32x32x4_2b_i8 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x80,0xd0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_32x32x4i8 a[0:31], v0, v1, a[0:31]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[0:31], v0, v1, a[0:31] ; encoding: [0x00,0x80,0xd0,0xd3,0x00,0x03,0x02,0x04]

v_mfma_i32_32x32x16_i8 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_i32_32x32x16_i8 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xd6,0xd3,0x00,0x05,0x02,0x04]

v_mfma_i32_32x32x16i8 a[0:15], v[0:1], v[2:3], a[0:15]
// CHECK: v_mfma_i32_32x32x16_i8 a[0:15], v[0:1], v[2:3], a[0:15] ; encoding: [0x00,0x80,0xd6,0xd3,0x00,0x05,0x02,0x04]

v_mfma_i32_32x32x32_i8 a[0:15], v[0:3], v[4:7], a[0:15]
// CHECK: v_mfma_i32_32x32x32_i8 a[0:15], v[0:3], v[4:7], a[0:15] ; encoding: [0x00,0x80,0xb8,0xd3,0x00,0x09,0x02,0x04]

v_mfma_i32_32x32x32i8 a[0:15], v[0:3], v[4:7], a[0:15]
// CHECK: v_mfma_i32_32x32x32_i8 a[0:15], v[0:3], v[4:7], a[0:15] ; encoding: [0x00,0x80,0xb8,0xd3,0x00,0x09,0x02,0x04]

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

v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], a[0:3]
// CHECK: v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], a[0:3] ; encoding: [0x00,0x80,0xad,0xd3,0x00,0x11,0x02,0x04]

v_mfma_f32_32x32x64_f8f6f4 a[0:15], v[0:7], v[8:15], a[0:15]
// CHECK: v_mfma_f32_32x32x64_f8f6f4 a[0:15], v[0:7], v[8:15], a[0:15] ; encoding: [0x00,0x80,0xae,0xd3,0x00,0x11,0x02,0x04]

v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], a[0:3], v16, v17 op_sel_hi:[0,0,0]
// CHECK: v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], a[0:3], v16, v17 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0xac,0xd3,0x10,0x23,0x02,0x00,0x00,0x88,0xad,0xd3,0x00,0x11,0x02,0x04]

v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[0:7], v[8:15], a[0:15], v16, v17 op_sel_hi:[0,0,0]
// CHECK: v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[0:7], v[8:15], a[0:15], v16, v17 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0xac,0xd3,0x10,0x23,0x02,0x00,0x00,0x88,0xae,0xd3,0x00,0x11,0x02,0x04]

v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe2,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x32f16 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe2,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64_f16 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x64_f16 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xda,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x64f16 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x64_f16 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xda,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x16_f16 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x16_f16 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe4,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x16f16 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x16_f16 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe4,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32_f16 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x32_f16 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xdb,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x32f16 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x32_f16 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xdb,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x32_bf16 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x32_bf16 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe6,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x32bf16 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x32_bf16 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe6,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64_bf16 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x64_bf16 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xb9,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x64bf16 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x64_bf16 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xb9,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x16_bf16 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x16_bf16 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe8,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x16bf16 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x16_bf16 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xe8,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32_bf16 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x32_bf16 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xc6,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x32bf16 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x32_bf16 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xc6,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_i32_16x16x64_i8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_i32_16x16x64_i8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xea,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_i32_16x16x64i8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_i32_16x16x64_i8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xea,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_i32_16x16x128_i8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_i32_16x16x128_i8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xba,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_i32_16x16x128i8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_i32_16x16x128_i8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xba,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_i32_32x32x32_i8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_i32_32x32x32_i8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xec,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_i32_32x32x32i8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_i32_32x32x32_i8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xec,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_i32_32x32x64_i8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_i32_32x32x64_i8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xc7,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_i32_32x32x64i8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_i32_32x32x64_i8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xc7,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfb,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64fp8fp8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfb,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x128_fp8_fp8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x128_fp8_fp8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xc3,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x128fp8fp8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x128_fp8_fp8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xc3,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x32_fp8_fp8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xff,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32fp8fp8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xff,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x64_fp8_fp8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x64_fp8_fp8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xd3,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x64fp8fp8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x64_fp8_fp8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xd3,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfa,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64fp8bf8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfa,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x128_fp8_bf8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x128_fp8_bf8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xbd,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x128fp8bf8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x128_fp8_bf8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xbd,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x32_fp8_bf8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_bf8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfe,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32fp8bf8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_fp8_bf8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfe,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x64_fp8_bf8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x64_fp8_bf8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xcf,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x64fp8bf8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x64_fp8_bf8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xcf,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x64_bf8_fp8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xf9,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64bf8fp8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xf9,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x128_bf8_fp8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x128_bf8_fp8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xbc,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x128bf8fp8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x128_bf8_fp8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xbc,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x32_bf8_fp8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfd,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32bf8fp8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfd,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x64_bf8_fp8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x64_bf8_fp8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xce,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x64bf8fp8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x64_bf8_fp8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xce,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xf8,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x64bf8bf8 a[0:3], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xf8,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_16x16x128_bf8_bf8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x128_bf8_bf8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xbb,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_16x16x128bf8bf8 a[0:3], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_16x16x128_bf8_bf8 a[0:3], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xbb,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x32_bf8_bf8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfc,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x32bf8bf8 a[0:15], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[0:15], v[0:1], v[4:7], v8 ; encoding: [0x00,0x80,0xfc,0xd3,0x00,0x09,0x22,0x04]

v_smfmac_f32_32x32x64_bf8_bf8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x64_bf8_bf8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xcb,0xd3,0x00,0x09,0x32,0x04]

v_smfmac_f32_32x32x64bf8bf8 a[0:15], v[0:3], v[4:11], v12
// CHECK: v_smfmac_f32_32x32x64_bf8_bf8 a[0:15], v[0:3], v[4:11], v12 ; encoding: [0x00,0x80,0xcb,0xd3,0x00,0x09,0x32,0x04]

v_mfma_f32_4x4x4_16b_f16 a[6:9], v[84:85], v[158:159], a[144:147]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[6:9], v[84:85], v[158:159], a[144:147] ; encoding: [0x06,0x80,0xca,0xd3,0x54,0x3d,0x43,0x06]

v_mfma_f32_32x32x16_f16 a[124:139], v[108:111], v[70:73], a[0:15]
// CHECK: v_mfma_f32_32x32x16_f16 a[124:139], v[108:111], v[70:73], a[0:15] ; encoding: [0x7c,0x80,0xd5,0xd3,0x6c,0x8d,0x02,0x04]

v_mfma_f32_16x16x32_bf8_fp8 a[192:195], v[158:159], v[2:3], a[192:195]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[192:195], v[158:159], v[2:3], a[192:195] ; encoding: [0xc0,0x80,0xf1,0xd3,0x9e,0x05,0x02,0x07]

v_mfma_ld_scale_b32 v44, v50
// CHECK: v_mfma_ld_scale_b32 v44, v50 ; encoding: [0x00,0x40,0xac,0xd3,0x2c,0x65,0x02,0x18]

v_mfma_f32_32x32x8_f16 a[118:133], a[80:81], a[148:149], a[10:25]
// CHECK: v_mfma_f32_32x32x8_f16 a[118:133], a[80:81], a[148:149], a[10:25] ; encoding: [0x76,0x80,0xcc,0xd3,0x50,0x29,0x2b,0x1c]

v_mfma_f32_16x16x128_f8f6f4 a[ 142 : 142+4-1 ], v[196:203], v[148:155], a[232:235]
// CHECK: v_mfma_f32_16x16x128_f8f6f4 a[142:145], v[196:203], v[148:155], a[232:235] ; encoding: [0x8e,0x80,0xad,0xd3,0xc4,0x29,0xa3,0x07]

v_mfma_f32_16x16x16_bf16 a[152:155], a[0:1], a[22:23], -13 abid:4
// CHECK: v_mfma_f32_16x16x16_bf16 a[152:155], a[0:1], a[22:23], -13 abid:4 ; encoding: [0x98,0xa0,0xe1,0xd3,0x00,0x2d,0x36,0x1b]

v_mfma_f32_32x32x8_f16 a[32:47], v[200:201], v[224:225], a[198:213]
// CHECK: v_mfma_f32_32x32x8_f16 a[32:47], v[200:201], v[224:225], a[198:213] ; encoding: [0x20,0x80,0xcc,0xd3,0xc8,0xc1,0x1b,0x07]

v_accvgpr_write_b32 a224, v[ 33 : 33+1-1 ]
// CHECK: v_accvgpr_write_b32 a224, v33 ; encoding: [0xe0,0x40,0xd9,0xd3,0x21,0x01,0x00,0x18]

v_mfma_f32_16x16x4_4b_bf16 a[154:169], v[0:1], v[2:3], 34 blgp:0
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[154:169], v[0:1], v[2:3], 34 ; encoding: [0x9a,0x80,0xde,0xd3,0x00,0x05,0x8a,0x02]

v_mfma_f32_16x16x4_4b_f16 a[0:15], v[44:45], v[210:211], a[106:121] cbsz:2 blgp:1
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[0:15], v[44:45], v[210:211], a[106:121] cbsz:2 blgp:1 ; encoding: [0x00,0x82,0xc9,0xd3,0x2c,0xa5,0xab,0x25]

v_mfma_f32_32x32x4f16 a[192:223], v[0:1], v[160:161], -4.0
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[192:223], v[0:1], v[160:161], -4.0 ; encoding: [0xc0,0x80,0xc8,0xd3,0x00,0x41,0xdf,0x03]

v_smfmac_f32_32x32x64_bf8_bf8 a[230:245], v[216:219], v[134:141], v12
// CHECK: v_smfmac_f32_32x32x64_bf8_bf8 a[230:245], v[216:219], v[134:141], v12 ; encoding: [0xe6,0x80,0xcb,0xd3,0xd8,0x0d,0x33,0x04]

v_smfmac_i32_16x16x64_i8 a[42:45], v[0:1], a[62:65], v132
// CHECK: v_smfmac_i32_16x16x64_i8 a[42:45], v[0:1], a[62:65], v132 ; encoding: [0x2a,0x80,0xea,0xd3,0x00,0x7d,0x12,0x16]

v_mfma_i32_32x32x32_i8 a[230:245], v[126:129], v[52:55], -8 cbsz:4
// CHECK: v_mfma_i32_32x32x32_i8 a[230:245], v[126:129], v[52:55], -8 cbsz:4 ; encoding: [0xe6,0x84,0xb8,0xd3,0x7e,0x69,0x22,0x03]

v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[48:55], v[60:67], a[12:15], v192, v17 op_sel_hi:[0,0,0] /* comment */
// CHECK: v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[48:55], v[60:67], a[12:15], v192, v17 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0xac,0xd3,0xc0,0x23,0x02,0x00,0x00,0x88,0xad,0xd3,0x30,0x79,0x32,0x04]

v_mfma_f32_16x16x32_bf8_bf8 a[140:143], v[0:1], v[68:69], a[46:49]
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 a[140:143], v[0:1], v[68:69], a[46:49] ; encoding: [0x8c,0x80,0xf0,0xd3,0x00,0x89,0xba,0x04]

v_mfma_f32_16x16x32_bf8_fp8 a[228:231], v[14:15], v[2:3], a[182:185] cbsz:6
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[228:231], v[14:15], v[2:3], a[182:185] cbsz:6 ; encoding: [0xe4,0x86,0xf1,0xd3,0x0e,0x05,0xda,0x06]

v_mfma_f32_32x32x64_f8f6f4 a[238:253], a[124:131], a[8:15], a[174:189]
// CHECK: v_mfma_f32_32x32x64_f8f6f4 a[238:253], a[124:131], a[8:15], a[174:189] ; encoding: [0xee,0x80,0xae,0xd3,0x7c,0x11,0xba,0x1e]

v_mfma_f32_4x4x4f16 a[0:3], v[164:165]  v[126:127],a[70:73],cbsz:4
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[0:3], v[164:165], v[126:127], a[70:73] cbsz:4 ; encoding: [0x00,0x84,0xca,0xd3,0xa4,0xfd,0x1a,0x05]

v_smfmac_f32_32x32x16_bf16 v[0:15] , v[208:209], v[226:229]  v130
// CHECK: v_smfmac_f32_32x32x16_bf16 v[0:15], v[208:209], v[226:229], v130 ; encoding: [0x00,0x00,0xe8,0xd3,0xd0,0xc5,0x0b,0x06]

v_mfma_f64_4x4x4f64 v[186:187], a[0:1], a[38:39], v[222:223]
// CHECK: v_mfma_f64_4x4x4_4b_f64 v[186:187], a[0:1], a[38:39], v[222:223] ; encoding: [0xba,0x00,0xef,0xd3,0x00,0x4d,0x7a,0x1f]

v_mfma_f32_32x32x64_f8f6f4 a[82:97], v[230:237], v[8:15], a[204:219]
// CHECK: v_mfma_f32_32x32x64_f8f6f4 a[82:97], v[230:237], v[8:15], a[204:219] ; encoding: [0x52,0x80,0xae,0xd3,0xe6,0x11,0x32,0x07]

V_MFMA_SCALE_F32_16X16X128_F8F6F4 a[146:149], a[248:255], a[146:153], a[190:193], v237, v173 op_sel_hi:[0,0,0]
// CHECK: v_mfma_scale_f32_16x16x128_f8f6f4 a[146:149], a[248:255], a[146:153], a[190:193], v237, v173 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0xac,0xd3,0xed,0x5b,0x03,0x00,0x92,0x88,0xad,0xd3,0xf8,0x25,0xfb,0x1e]

v_smfmac_f32_16x16x64_bf8_bf8 a[34:37], v[0:1], [v26,v27,v28,v29], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[34:37], v[0:1], v[26:29], v8 ; encoding: [0x22,0x80,0xf8,0xd3,0x00,0x35,0x22,0x04]

v_mfma_f32_4x4x4f16 v[4:7], v[2:3], v[88:89], v[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_f16 v[4:7], v[2:3], v[88:89], v[0:3] ; encoding: [0x04,0x00,0xca,0xd3,0x02,0xb1,0x02,0x04]

v_smfmac_f32_32x32x32_bf8_fp8 a[52:67], v[124:125], a[120:123], v229 cbsz:4 abid:13
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[52:67], v[124:125], a[120:123], v229 cbsz:4 abid:13 ; encoding: [0x34,0xec,0xfd,0xd3,0x7c,0xf1,0x96,0x17]

v_smfmac_f32_16x16x64bf8bf8 v[128:131], v[4:5], v[4:7], v4
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 v[128:131], v[4:5], v[4:7], v4 ; encoding: [0x80,0x00,0xf8,0xd3,0x04,0x09,0x12,0x04]

v_smfmac_f32_32x32x32f16 a[184:199], a[0:3], v[212:219], v77
// CHECK: v_smfmac_f32_32x32x32_f16 a[184:199], a[0:3], v[212:219], v77 ; encoding: [0xb8,0x80,0xdb,0xd3,0x00,0xa9,0x37,0x0d]

v_mfma_f32_32x32x16_bf8_fp8 a[158:173] v[238:239] , v[126:127] a[138:153]  abid:3 blgp:6
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[158:173], v[238:239], v[126:127], a[138:153] abid:3 blgp:6 ; encoding: [0x9e,0x98,0xf5,0xd3,0xee,0xfd,0x2a,0xc6]

v_mfma_f32_16x16x16_f16 a[192:195], v[144:145], v[188:189], a[2:5] cbsz:3 abid:12 blgp:1
// CHECK: v_mfma_f32_16x16x16_f16 a[192:195], v[144:145], v[188:189], a[2:5] cbsz:3 abid:12 blgp:1 ; encoding: [0xc0,0xe3,0xcd,0xd3,0x90,0x79,0x0b,0x24]

v_mfma_f32_32x32x4f16 a[0:31], v[24:25], v[14:15], a[72:103] abid:7
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[0:31], v[24:25], v[14:15], a[72:103] abid:7 ; encoding: [0x00,0xb8,0xc8,0xd3,0x18,0x1d,0x22,0x05]

v_smfmac_f32_32x32x32bf8fp8 a[92:107], v[0:1], v[36:39], v98
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[92:107], v[0:1], v[36:39], v98 ; encoding: [0x5c,0x80,0xfd,0xd3,0x00,0x49,0x8a,0x05]

v_smfmac_f32_16x16x128_fp8_fp8 a[24:27], v[68:71], v[(0xd2):2*217/2], v1
// CHECK: v_smfmac_f32_16x16x128_fp8_fp8 a[24:27], v[68:71], v[210:217], v1 ; encoding: [0x18,0x80,0xc3,0xd3,0x44,0xa5,0x07,0x04]

v_mfma_f64_4x4x4_4b_f64 a[160:161], v[166:167], v[42:43], -1
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[160:161], v[166:167], v[42:43], -1 ; encoding: [0xa0,0x80,0xef,0xd3,0xa6,0x55,0x06,0x03]

v_mfma_f32_32x32x4_2b_bf16 a[98:129], v[0:1], v[230:231], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[98:129], v[0:1], v[230:231], a[0:31] ; encoding: [0x62,0x80,0xdd,0xd3,0x00,0xcd,0x03,0x04]

v_smfmac_i32_32x32x32_i8 a[138:153], v[124:125], v[4:7], v8 cbsz:4
// CHECK: v_smfmac_i32_32x32x32_i8 a[138:153], v[124:125], v[4:7], v8 cbsz:4 ; encoding: [0x8a,0x84,0xec,0xd3,0x7c,0x09,0x22,0x04]

v_mfma_f32_32x32x16_fp8_bf8 v[226:241], v[84:85], v[234:235], v[102:117]
// CHECK: v_mfma_f32_32x32x16_fp8_bf8 v[226:241], v[84:85], v[234:235], v[102:117] ; encoding: [0xe2,0x00,0xf6,0xd3,0x54,0xd5,0x9b,0x05]

v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[210:211], v[2:3], a[190:205]
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[210:211], v[2:3], a[190:205] ; encoding: [0x00,0x80,0xf5,0xd3,0xd2,0x05,0xfa,0x06]

v_mfma_f32_16x16x16f16 a[4:7], v[162:163], v[232:233], a[0:3]
// CHECK: v_mfma_f32_16x16x16_f16 a[4:7], v[162:163], v[232:233], a[0:3] ; encoding: [0x04,0x80,0xcd,0xd3,0xa2,0xd1,0x03,0x04]

v_smfmac_f32_16x16x32_bf16 a[0:3], v[68:69], v[4:7], v119
// CHECK: v_smfmac_f32_16x16x32_bf16 a[0:3], v[68:69], v[4:7], v119 ; encoding: [0x00,0x80,0xe6,0xd3,0x44,0x09,0xde,0x05]

v_smfmac_f32_16x16x128_bf8_fp8 a[188:191], v[98:101], v[102:109], v12
// CHECK: v_smfmac_f32_16x16x128_bf8_fp8 a[188:191], v[98:101], v[102:109], v12 ; encoding: [0xbc,0x80,0xbc,0xd3,0x62,0xcd,0x32,0x04]

v_smfmac_f32_32x32x32_bf8_fp8 a[38:53], a[(0x74):2*117/2], v[108:111], v237
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[38:53], a[116:117], v[108:111], v237 ; encoding: [0x26,0x80,0xfd,0xd3,0x74,0xd9,0xb6,0x0f]

v_smfmac_f32_32x32x32bf8bf8 a[234:249], v[0:1], a[52:55], v8 abid:5
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[234:249], v[0:1], a[52:55], v8 abid:5 ; encoding: [0xea,0xa8,0xfc,0xd3,0x00,0x69,0x22,0x14]

v_smfmac_f32_16x16x128_bf8_bf8 a[52:55], v[82:85], v[88:95], v12 abid:3
// CHECK: v_smfmac_f32_16x16x128_bf8_bf8 a[52:55], v[82:85], v[88:95], v12 abid:3 ; encoding: [0x34,0x98,0xbb,0xd3,0x52,0xb1,0x32,0x04]

v_smfmac_f32_32x32x32f16 a[74:89], v[138:141], a[4:11], v249 abid:1
// CHECK: v_smfmac_f32_32x32x32_f16 a[74:89], v[138:141], a[4:11], v249 abid:1 ; encoding: [0x4a,0x88,0xdb,0xd3,0x8a,0x09,0xe6,0x17]

v_mfma_ld_scale_b32 v240, v[240:240]
// CHECK: v_mfma_ld_scale_b32 v240, v240 ; encoding: [0x00,0x40,0xac,0xd3,0xf0,0xe1,0x03,0x18]

v_smfmac_f32_16x16x128_bf8_bf8 a[74:77], a[74:77], v[206:213] , v12  abid:11
// CHECK: v_smfmac_f32_16x16x128_bf8_bf8 a[74:77], a[74:77], v[206:213], v12 abid:11 ; encoding: [0x4a,0xd8,0xbb,0xd3,0x4a,0x9d,0x33,0x0c]

v_smfmac_f32_16x16x64_fp8_bf8 v[242:245], v[8:9], v[242:245], v8 abid:13
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 v[242:245], v[8:9], v[242:245], v8 abid:13 ; encoding: [0xf2,0x68,0xfa,0xd3,0x08,0xe5,0x23,0x04]

v_mfma_f32_4x4x1_16b_f32 a[10:13], v7, v7, a[156:159] cbsz:5
// CHECK: v_mfma_f32_4x4x1_16b_f32 a[10:13], v7, v7, a[156:159] cbsz:5 ; encoding: [0x0a,0x85,0xc2,0xd3,0x07,0x0f,0x72,0x06]

v_mfma_i32_32x32x4_2b_i8 a[0:31], v0, v187, a[0:31]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[0:31], v0, v187, a[0:31] ; encoding: [0x00,0x80,0xd0,0xd3,0x00,0x77,0x03,0x04]

v_smfmac_f32_32x32x16_f16 a[92:107], v[224:225], v[48:51], v254
// CHECK: v_smfmac_f32_32x32x16_f16 a[92:107], v[224:225], v[48:51], v254 ; encoding: [0x5c,0x80,0xe4,0xd3,0xe0,0x61,0xfa,0x07]

v_mfma_f32_16x16x32_fp8_bf8 a[16:19], v[182:183], v[196:197], a[6:9]
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[16:19], v[182:183], v[196:197], a[6:9] ; encoding: [0x10,0x80,0xf2,0xd3,0xb6,0x89,0x1b,0x04]

v_mfma_f64_16x16x4f64 a[200:207], v[0:1], a[(0xdc):2*221/2], a[240:247] abid:1
// CHECK: v_mfma_f64_16x16x4_f64 a[200:207], v[0:1], a[220:221], a[240:247] abid:1 ; encoding: [0xc8,0x88,0xee,0xd3,0x00,0xb9,0xc3,0x17]

v_mfma_f32_32x32x8_f16 v[64:79], a[32:33], v[20:21], v[200:215]
// CHECK: v_mfma_f32_32x32x8_f16 v[64:79], a[32:33], v[20:21], v[200:215] ; encoding: [0x40,0x00,0xcc,0xd3,0x20,0x29,0x22,0x0f]

v_mfma_i32_32x32x4_2b_i8 a[116:147], v47, v[(0x67):2*103/2], a[0:31] abid:10
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[116:147], v47, v103, a[0:31] abid:10 ; encoding: [0x74,0xd0,0xd0,0xd3,0x2f,0xcf,0x02,0x04]

v_smfmac_i32_16x16x64_i8 a[150:153], v[92:93], v[154:157], v146
// CHECK: v_smfmac_i32_16x16x64_i8 a[150:153], v[92:93], v[154:157], v146 ; encoding: [0x96,0x80,0xea,0xd3,0x5c,0x35,0x4b,0x06]

v_smfmac_f32_32x32x64_bf8_fp8 a[0:15], v[134:137], a[68:75], v46 abid:3
// CHECK: v_smfmac_f32_32x32x64_bf8_fp8 a[0:15], v[134:137], a[68:75], v46 abid:3 ; encoding: [0x00,0x98,0xce,0xd3,0x86,0x89,0xba,0x14]

v_mfma_ld_scale_b32 v0, v0
// CHECK: v_mfma_ld_scale_b32 v0, v0 ; encoding: [0x00,0x40,0xac,0xd3,0x00,0x01,0x02,0x18]

v_mfma_ld_scale_b32 v23, v52
// CHECK: v_mfma_ld_scale_b32 v23, v52 ; encoding: [0x00,0x40,0xac,0xd3,0x17,0x69,0x02,0x18]

v_smfmac_i32_32x32x32_i8 a[48:63], v[222:223], v[56:59], v82
// CHECK: v_smfmac_i32_32x32x32_i8 a[48:63], v[222:223], v[56:59], v82 ; encoding: [0x30,0x80,0xec,0xd3,0xde,0x71,0x4a,0x05]

v_mfma_f32_32x32x1_2b_f32 a[18:49], v211, v[(0xb2):2*178/2], a[218:249] abid:1 blgp:1
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[18:49], v211, v178, a[218:249] abid:1 blgp:1 ; encoding: [0x12,0x88,0xc0,0xd3,0xd3,0x65,0x6b,0x27]

v_mfma_f64_4x4x4_4b_f64 a[10:11], v[ 160 : 160+2-1 ], v[98:99], a[84:85] cbsz:5
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[10:11], v[160:161], v[98:99], a[84:85] cbsz:5 ; encoding: [0x0a,0x85,0xef,0xd3,0xa0,0xc5,0x52,0x05]

V_MFMA_SCALE_F32_16X16X128_F8F6F4 a[234:237], v[170:175], v[232:237], a[104:107], v16, v45 op_sel_hi:[0,0,0] cbsz:3 blgp:3
// CHECK: v_mfma_scale_f32_16x16x128_f8f6f4 a[234:237], v[170:175], v[232:237], a[104:107], v16, v45 op_sel_hi:[0,0,0] cbsz:3 blgp:3 ; encoding: [0x00,0x00,0xac,0xd3,0x10,0x5b,0x02,0x00,0xea,0x8b,0xad,0xd3,0xaa,0xd1,0xa3,0x65]

v_mfma_f32_16x16x32_fp8_bf8 a[200:203], a[0:1], v[190:191], a[196:199]
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[200:203], a[0:1], v[190:191], a[196:199] ; encoding: [0xc8,0x80,0xf2,0xd3,0x00,0x7d,0x13,0x0f]

v_mfma_f32_32x32x4_2b_bf16 v[208:239], v[56:57], v[2:3], v[44:75] cbsz:5
// CHECK: v_mfma_f32_32x32x4_2b_bf16 v[208:239], v[56:57], v[2:3], v[44:75] cbsz:5 ; encoding: [0xd0,0x05,0xdd,0xd3,0x38,0x05,0xb2,0x04]

v_mfma_f64_4x4x4_4b_f64 a[0:1], v[16:17], v[238:239], a[252:253] abid:15
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[0:1], v[16:17], v[238:239], a[252:253] abid:15 ; encoding: [0x00,0xf8,0xef,0xd3,0x10,0xdd,0xf3,0x07]

v_mfma_f32_16x16x16_f16 a[242:245], v[196:197], v[20:21], a[56:59]
// CHECK: v_mfma_f32_16x16x16_f16 a[242:245], v[196:197], v[20:21], a[56:59] ; encoding: [0xf2,0x80,0xcd,0xd3,0xc4,0x29,0xe2,0x04]

v_mfma_f32_32x32x1_2b_f32 a[120:151] a0,a31, -4.0
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[120:151], a0, a31, -4.0 ; encoding: [0x78,0x80,0xc0,0xd3,0x00,0x3f,0xde,0x1b]

V_MFMA_F32_16X16X32_F16 a[0:3], v[150:153], v[14:17], a[28:31] cbsz:1
// CHECK: v_mfma_f32_16x16x32_f16 a[0:3], v[150:153], v[14:17], a[28:31] cbsz:1 ; encoding: [0x00,0x81,0xd4,0xd3,0x96,0x1d,0x72,0x04]

v_mfma_f32_16x16x32_bf8_fp8 v[238:241], a[100:101], a[230:231], v[236:239]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 v[238:241], a[100:101], a[230:231], v[236:239] ; encoding: [0xee,0x00,0xf1,0xd3,0x64,0xcd,0xb3,0x1f]

v_mfma_i32_16x16x32i8 v[238:241], a[130:131], a[2:3], v[156:159]
// CHECK: v_mfma_i32_16x16x32_i8 v[238:241], a[130:131], a[2:3], v[156:159] ; encoding: [0xee,0x00,0xd7,0xd3,0x82,0x05,0x72,0x1e]

v_mfma_f32_32x32x16_bf8_fp8 a[58:73], v[118:119], v[140:141], a[36:51]
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[58:73], v[118:119], v[140:141], a[36:51] ; encoding: [0x3a,0x80,0xf5,0xd3,0x76,0x19,0x93,0x04]

v_mfma_f32_4x4x4_16b_bf16 a[114:117], acc[ 0 : 0+2-1 ], v[220:221], a[40:43] cbsz:7
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[114:117], a[0:1], v[220:221], a[40:43] cbsz:7 ; encoding: [0x72,0x87,0xdf,0xd3,0x00,0xb9,0xa3,0x0c]

v_mfma_f64_16x16x4_f64 a[48:55], v[128:129], v[10:11], a[38:45]
// CHECK: v_mfma_f64_16x16x4_f64 a[48:55], v[128:129], v[10:11], a[38:45] ; encoding: [0x30,0x80,0xee,0xd3,0x80,0x15,0x9a,0x04]

v_mfma_f32_16x16x4f32 a[80:83], v0, v214, a[0:3]
// CHECK: v_mfma_f32_16x16x4_f32 a[80:83], v0, v214, a[0:3] ; encoding: [0x50,0x80,0xc5,0xd3,0x00,0xad,0x03,0x04]

v_mfma_f32_16x16x32_bf8_bf8 v[0:3], v[252:253], v[152:153], v[116:119]
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 v[0:3], v[252:253], v[152:153], v[116:119] ; encoding: [0x00,0x00,0xf0,0xd3,0xfc,0x31,0xd3,0x05]

v_smfmac_f32_16x16x64fp8bf8 a[116:119], v[38:39], v[198:201], v19
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 a[116:119], v[38:39], v[198:201], v19 ; encoding: [0x74,0x80,0xfa,0xd3,0x26,0x8d,0x4f,0x04]

v_mfma_f32_16x16x32_bf16 a[252:255], v[158:161], a[62:65], a[62:65] abid:7
// CHECK: v_mfma_f32_16x16x32_bf16 a[252:255], v[158:161], a[62:65], a[62:65] abid:7 ; encoding: [0xfc,0xb8,0xb5,0xd3,0x9e,0x7d,0xfa,0x14]

v_mfma_f32_16x16x128_f8f6f4 a[192:195], v[16:23], v[192:199], a[0:3] cbsz:1
// CHECK: v_mfma_f32_16x16x128_f8f6f4 a[192:195], v[16:23], v[192:199], a[0:3] cbsz:1 ; encoding: [0xc0,0x81,0xad,0xd3,0x10,0x81,0x03,0x04]

v_mfma_f32_32x32x16_fp8_bf8 v[130:145], v[0:1], v[214:215], v[0:15] abid:14
// CHECK: v_mfma_f32_32x32x16_fp8_bf8 v[130:145], v[0:1], v[214:215], v[0:15] abid:14 ; encoding: [0x82,0x70,0xf6,0xd3,0x00,0xad,0x03,0x04]

v_mfma_f32_32x32x8f16 v[174:189]  v[174:175] v[2:3] v[84:99]
// CHECK: v_mfma_f32_32x32x8_f16 v[174:189], v[174:175], v[2:3], v[84:99] ; encoding: [0xae,0x00,0xcc,0xd3,0xae,0x05,0x52,0x05]

v_mfma_f32_16x16x32_fp8_fp8 a[180:183], v[44:45], v[210:211], a[188:191]
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 a[180:183], v[44:45], v[210:211], a[188:191] ; encoding: [0xb4,0x80,0xf3,0xd3,0x2c,0xa5,0xf3,0x06]

v_smfmac_f32_32x32x32_bf8_fp8 a[220:235], v[106:107], v[22:25], v45
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[220:235], v[106:107], v[22:25], v45 ; encoding: [0xdc,0x80,0xfd,0xd3,0x6a,0x2d,0xb6,0x04]

V_MFMA_F32_32X32X16BF16 a[20:35], v[176:179], v[190:193], a[178:193] blgp:1
// CHECK: v_mfma_f32_32x32x16_bf16 a[20:35], v[176:179], v[190:193], a[178:193] blgp:1 ; encoding: [0x14,0x80,0xb7,0xd3,0xb0,0x7d,0xcb,0x26]

v_mfma_f32_4x4x4_16b_f16 a[166:169], v[170:171], v[154:155], a[236:239]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[166:169], v[170:171], v[154:155], a[236:239] ; encoding: [0xa6,0x80,0xca,0xd3,0xaa,0x35,0xb3,0x07]

v_mfma_f32_16x16x32_bf8_fp8 a[0:3], a[0:1], v[172:173], a[132:135]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[0:3], a[0:1], v[172:173], a[132:135] ; encoding: [0x00,0x80,0xf1,0xd3,0x00,0x59,0x13,0x0e]

v_mfma_f32_16x16x32_bf16 a[0:3], v[0:3], v[50:53], a[68:71]
// CHECK: v_mfma_f32_16x16x32_bf16 a[0:3], v[0:3], v[50:53], a[68:71] ; encoding: [0x00,0x80,0xb5,0xd3,0x00,0x65,0x12,0x05]

v_accvgpr_mov_b32 a0, a1
// CHECK: v_accvgpr_mov_b32 a0, a1 ; encoding: [0x01,0xa5,0x00,0x7e]

v_smfmac_f32_16x16x64bf8fp8 a[214:217], v[0:1], v[122:125], v231
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 a[214:217], v[0:1], v[122:125], v231 ; encoding: [0xd6,0x80,0xf9,0xd3,0x00,0xf5,0x9e,0x07]

v_smfmac_i32_32x32x32_i8 a[198:213], a[56:57], v[186:189], v252
// CHECK: v_smfmac_i32_32x32x32_i8 a[198:213], a[56:57], v[186:189], v252 ; encoding: [0xc6,0x80,0xec,0xd3,0x38,0x75,0xf3,0x0f]

v_mfma_f32_32x32x8_bf16 a[118:133], v[198:199], v[120:121], a[146:161] abid:1
// CHECK: v_mfma_f32_32x32x8_bf16 a[118:133], v[198:199], v[120:121], a[146:161] abid:1 ; encoding: [0x76,0x88,0xe0,0xd3,0xc6,0xf1,0x4a,0x06]

v_accvgpr_mov_b32 a164 , a164
// CHECK: v_accvgpr_mov_b32 a164, a164 ; encoding: [0xa4,0xa5,0x48,0x7f]

v_smfmac_f32_32x32x64_fp8_fp8 a[0:15], v[0:3], v[30:37], v35
// CHECK: v_smfmac_f32_32x32x64_fp8_fp8 a[0:15], v[0:3], v[30:37], v35 ; encoding: [0x00,0x80,0xd3,0xd3,0x00,0x3d,0x8e,0x04]

v_smfmac_f32_16x16x128_bf8_fp8 a[0:3], v[206:209], v[174:181], v12
// CHECK: v_smfmac_f32_16x16x128_bf8_fp8 a[0:3], v[206:209], v[174:181], v12 ; encoding: [0x00,0x80,0xbc,0xd3,0xce,0x5d,0x33,0x04]

v_smfmac_f32_16x16x128_fp8_fp8 a[244:247], v[0:3], v[106:113], v127
// CHECK: v_smfmac_f32_16x16x128_fp8_fp8 a[244:247], v[0:3], v[106:113], v127 ; encoding: [0xf4,0x80,0xc3,0xd3,0x00,0xd5,0xfe,0x05]

v_smfmac_f32_32x32x32bf8fp8 a[4:19] v[0:1],v[64:67], v27
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[4:19], v[0:1], v[64:67], v27 ; encoding: [0x04,0x80,0xfd,0xd3,0x00,0x81,0x6e,0x04]

v_smfmac_f32_32x32x32bf8bf8 a[38:53], v[204:205], v[94:97], v210
// CHECK: v_smfmac_f32_32x32x32_bf8_bf8 a[38:53], v[204:205], v[94:97], v210 ; encoding: [0x26,0x80,0xfc,0xd3,0xcc,0xbd,0x4a,0x07]

v_mfma_i32_32x32x16_i8 a[0:15], v[184:185], v[10:11], -0.5
// CHECK: v_mfma_i32_32x32x16_i8 a[0:15], v[184:185], v[10:11], -0.5 ; encoding: [0x00,0x80,0xd6,0xd3,0xb8,0x15,0xc6,0x03]

v_mfma_f32_16x16x16_f16 a[108:111], v[106:107], v[196:197], a[0:3]
// CHECK: v_mfma_f32_16x16x16_f16 a[108:111], v[106:107], v[196:197], a[0:3] ; encoding: [0x6c,0x80,0xcd,0xd3,0x6a,0x89,0x03,0x04]

v_mfma_f32_16x16x32_fp8_bf8 a[78:81], v[252:253], v[102:103], a[164:167] cbsz:3
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[78:81], v[252:253], v[102:103], a[164:167] cbsz:3 ; encoding: [0x4e,0x83,0xf2,0xd3,0xfc,0xcd,0x92,0x06]

v_mfma_scale_f32_32x32x64_f8f6f4 a[78:93], v[36:43], v[40:45], a[0:15], v92, v17 op_sel_hi:[0,1,0] blgp:2
// CHECK: v_mfma_scale_f32_32x32x64_f8f6f4 a[78:93], v[36:43], v[40:45], a[0:15], v92, v17 op_sel_hi:[0,1,0] blgp:2 ; encoding: [0x00,0x00,0xac,0xd3,0x5c,0x23,0x02,0x10,0x4e,0x88,0xae,0xd3,0x24,0x51,0x02,0x44]

v_smfmac_i32_16x16x64i8 a[46:49], v[8:9], a[222:225], v132
// CHECK: v_smfmac_i32_16x16x64_i8 a[46:49], v[8:9], a[222:225], v132 ; encoding: [0x2e,0x80,0xea,0xd3,0x08,0xbd,0x13,0x16]

v_smfmac_f32_32x32x32_f16 a[0:15], a[200:203], v[146:153], v237 abid:3
// CHECK: v_smfmac_f32_32x32x32_f16 a[0:15], a[200:203], v[146:153], v237 abid:3 ; encoding: [0x00,0x98,0xdb,0xd3,0xc8,0x25,0xb7,0x0f]

v_mfma_i32_16x16x32_i8 a[116:119], v[146:147], v[76:77], a[44:47]
// CHECK: v_mfma_i32_16x16x32_i8 a[116:119], v[146:147], v[76:77], a[44:47] ; encoding: [0x74,0x80,0xd7,0xd3,0x92,0x99,0xb2,0x04]

v_smfmac_i32_16x16x128_i8 a[250:253], v[164:167], a[248:255], v[12]
// CHECK: v_smfmac_i32_16x16x128_i8 a[250:253], v[164:167], a[248:255], v12 ; encoding: [0xfa,0x80,0xba,0xd3,0xa4,0xf1,0x33,0x14]

v_mfma_f32_16x16x4_4b_f16 a[100:115], v[176:177], v[222:223], a[212:227] cbsz:2
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[100:115], v[176:177], v[222:223], a[212:227] cbsz:2 ; encoding: [0x64,0x82,0xc9,0xd3,0xb0,0xbd,0x53,0x07]

v_mfma_f32_16x16x4_f32 a[250:253], v0, v49, a[228:231]
// CHECK: v_mfma_f32_16x16x4_f32 a[250:253], v0, v49, a[228:231] ; encoding: [0xfa,0x80,0xc5,0xd3,0x00,0x63,0x92,0x07]

v_mfma_f32_32x32x16_bf8_fp8 v[218:233], v[216:217], v[54:55], v[(0):2*15/2] blgp:1
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 v[218:233], v[216:217], v[54:55], v[0:15] blgp:1 ; encoding: [0xda,0x00,0xf5,0xd3,0xd8,0x6d,0x02,0x24]

v_mfma_f32_4x4x1f32 v[86:89], v0, v109, 2.0 cbsz:6
// CHECK: v_mfma_f32_4x4x1_16b_f32 v[86:89], v0, v109, 2.0 cbsz:6 ; encoding: [0x56,0x06,0xc2,0xd3,0x00,0xdb,0xd2,0x03]

v_mfma_f32_4x4x4_16b_bf16 a[248:251], a[4:5], a[128:129], a[138:141] abid:4
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[248:251], a[4:5], a[128:129], a[138:141] abid:4 ; encoding: [0xf8,0xa0,0xdf,0xd3,0x04,0x01,0x2b,0x1e]

v_smfmac_f32_32x32x32_fp8_fp8 a[2:17], v[176:177], v[120:123], v68
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 a[2:17], v[176:177], v[120:123], v68 ; encoding: [0x02,0x80,0xff,0xd3,0xb0,0xf1,0x12,0x05]

v_mfma_i32_32x32x32_i8 a[18:33], a[98:101], a[4:7], a[128:143] blgp:6
// CHECK: v_mfma_i32_32x32x32_i8 a[18:33], a[98:101], a[4:7], a[128:143] blgp:6 ; encoding: [0x12,0x80,0xb8,0xd3,0x62,0x09,0x02,0xde]

v_mfma_f32_32x32x16_bf8_fp8 a[112:127], v[0:1], v[20:21], a[224:239] cbsz:6
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[112:127], v[0:1], v[20:21], a[224:239] cbsz:6 ; encoding: [0x70,0x86,0xf5,0xd3,0x00,0x29,0x82,0x07]

v_mfma_f32_16x16x1_4b_f32 a[48:63], v43, v5, a[0:15]
// CHECK: v_mfma_f32_16x16x1_4b_f32 a[48:63], v43, v5, a[0:15] ; encoding: [0x30,0x80,0xc1,0xd3,0x2b,0x0b,0x02,0x04]

v_mfma_i32_16x16x32i8 a[126:129], a[230:231], a[22:23], a[84:87]
// CHECK: v_mfma_i32_16x16x32_i8 a[126:129], a[230:231], a[22:23], a[84:87] ; encoding: [0x7e,0x80,0xd7,0xd3,0xe6,0x2d,0x52,0x1d]

v_smfmac_f32_16x16x64_fp8_bf8 v[128:131], v[0:1], v[238:241], v41 cbsz:6
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 v[128:131], v[0:1], v[238:241], v41 cbsz:6 ; encoding: [0x80,0x06,0xfa,0xd3,0x00,0xdd,0xa7,0x04]

v_mfma_f32_16x16x4f32 a[208:211], v180, v24, a[66:69] cbsz:2 abid:3
// CHECK: v_mfma_f32_16x16x4_f32 a[208:211], v180, v24, a[66:69] cbsz:2 abid:3 ; encoding: [0xd0,0x9a,0xc5,0xd3,0xb4,0x31,0x0a,0x05]

v_mfma_f32_32x32x8_bf16 a[152:167], v[180:181], v[2:3], a[0:15]
// CHECK: v_mfma_f32_32x32x8_bf16 a[152:167], v[180:181], v[2:3], a[0:15] ; encoding: [0x98,0x80,0xe0,0xd3,0xb4,0x05,0x02,0x04]

v_accvgpr_read_b32 v137, a55
// CHECK: v_accvgpr_read_b32 v137, a55 ; encoding: [0x89,0x40,0xd8,0xd3,0x37,0x01,0x00,0x18]

v_smfmac_f32_16x16x128_bf8_bf8 a[58:61], a[240:243], v[4:11], v113 abid:12
// CHECK: v_smfmac_f32_16x16x128_bf8_bf8 a[58:61], a[240:243], v[4:11], v113 abid:12 ; encoding: [0x3a,0xe0,0xbb,0xd3,0xf0,0x09,0xc6,0x0d]

v_mfma_f32_16x16x32_bf16 a[230:233], v[0:3], v[214:217], 0.15915494
// CHECK: v_mfma_f32_16x16x32_bf16 a[230:233], v[0:3], v[214:217], 0.15915494 ; encoding: [0xe6,0x80,0xb5,0xd3,0x00,0xad,0xe3,0x03]

v_accvgpr_mov_b32 a71, a1
// CHECK: v_accvgpr_mov_b32 a71, a1 ; encoding: [0x01,0xa5,0x8e,0x7e]

v_mfma_f32_4x4x4_16b_bf16 a[0:3] v[16:17], v[2:3] a[158:161]
// CHECK: v_mfma_f32_4x4x4_16b_bf16 a[0:3], v[16:17], v[2:3], a[158:161] ; encoding: [0x00,0x80,0xdf,0xd3,0x10,0x05,0x7a,0x06]

v_mfma_f32_16x16x32_fp8_fp8 v[32:35], v[4:5], v[2:3], v[242:245] blgp:2
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 v[32:35], v[4:5], v[2:3], v[242:245] blgp:2 ; encoding: [0x20,0x00,0xf3,0xd3,0x04,0x05,0xca,0x47]

v_smfmac_f32_16x16x64bf8bf8 a[166:169], v[62:63], v[4:7], v10
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 a[166:169], v[62:63], v[4:7], v10 ; encoding: [0xa6,0x80,0xf8,0xd3,0x3e,0x09,0x2a,0x04]

v_mfma_f32_16x16x32_bf8_bf8 a[0:3], v[218:219], v[178:179], a[110:113] cbsz:2
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 a[0:3], v[218:219], v[178:179], a[110:113] cbsz:2 ; encoding: [0x00,0x82,0xf0,0xd3,0xda,0x65,0xbb,0x05]

v_smfmac_f32_32x32x32_bf16 a[0:15], v[0:3], v[220:227], v212 cbsz:4
// CHECK: v_smfmac_f32_32x32x32_bf16 a[0:15], v[0:3], v[220:227], v212 cbsz:4 ; encoding: [0x00,0x84,0xc6,0xd3,0x00,0xb9,0x53,0x07]

v_smfmac_f32_32x32x64_fp8_fp8 a[172:187], v[70:73], v[120:127], v132
// CHECK: v_smfmac_f32_32x32x64_fp8_fp8 a[172:187], v[70:73], v[120:127], v132 ; encoding: [0xac,0x80,0xd3,0xd3,0x46,0xf1,0x12,0x06]

v_mfma_f32_32x32x4_2b_bf16 v[2:33], v[192:193], v[178:179], v[2:33]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 v[2:33], v[192:193], v[178:179], v[2:33] ; encoding: [0x02,0x00,0xdd,0xd3,0xc0,0x65,0x0b,0x04]

v_smfmac_f32_32x32x64_fp8_bf8 v[192:207], v[214:217], v[194:201], v12
// CHECK: v_smfmac_f32_32x32x64_fp8_bf8 v[192:207], v[214:217], v[194:201], v12 ; encoding: [0xc0,0x00,0xcf,0xd3,0xd6,0x85,0x33,0x04]

v_smfmac_f32_32x32x64_bf8_fp8 a[170:185], v[0:3], v[4:11], v77
// CHECK: v_smfmac_f32_32x32x64_bf8_fp8 a[170:185], v[0:3], v[4:11], v77 ; encoding: [0xaa,0x80,0xce,0xd3,0x00,0x09,0x36,0x05]

v_mfma_f32_16x16x4f32 a[224:227], v77, v8, a[114:117] blgp:2
// CHECK: v_mfma_f32_16x16x4_f32 a[224:227], v77, v8, a[114:117] blgp:2 ; encoding: [0xe0,0x80,0xc5,0xd3,0x4d,0x11,0xca,0x45]

v_smfmac_f32_32x32x32f16 a[82:97], v[196:199], v[4:11], v150 cbsz:4
// CHECK: v_smfmac_f32_32x32x32_f16 a[82:97], v[196:199], v[4:11], v150 cbsz:4 ; encoding: [0x52,0x84,0xdb,0xd3,0xc4,0x09,0x5a,0x06]

v_mfma_f32_16x16x32_bf8_fp8 v[206:209], v[140:141], v[2:3], v[104:107]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 v[206:209], v[140:141], v[2:3], v[104:107] ; encoding: [0xce,0x00,0xf1,0xd3,0x8c,0x05,0xa2,0x05]

v_accvgpr_mov_b32 a0, a211
// CHECK: v_accvgpr_mov_b32 a0, a211 ; encoding: [0xd3,0xa5,0x00,0x7e]

v_mfma_i32_16x16x4_4b_i8 a[36:51], v131, v86, a[0:15]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[36:51], v131, v86, a[0:15] ; encoding: [0x24,0x80,0xd1,0xd3,0x83,0xad,0x02,0x04]

v_mfma_f32_32x32x64_f8f6f4 v[152:167], v[120:127], v[186:193], v[186:201]
// CHECK: v_mfma_f32_32x32x64_f8f6f4 v[152:167], v[120:127], v[186:193], v[186:201] ; encoding: [0x98,0x00,0xae,0xd3,0x78,0x75,0xeb,0x06]

v_smfmac_f32_32x32x64_fp8_fp8 a[206:221], v[72:75], v[76:83], v223
// CHECK: v_smfmac_f32_32x32x64_fp8_fp8 a[206:221], v[72:75], v[76:83], v223 ; encoding: [0xce,0x80,0xd3,0xd3,0x48,0x99,0x7e,0x07]

v_mfma_i32_16x16x4_4b_i8 a[144:159], a0, a196, a[144:159]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[144:159], a0, a196, a[144:159] ; encoding: [0x90,0x80,0xd1,0xd3,0x00,0x89,0x43,0x1e]

v_smfmac_f32_32x32x32_bf8_fp8 a[114:129],a[160:161],v[16:19] v8, abid:7
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 a[114:129], a[160:161], v[16:19], v8 abid:7 ; encoding: [0x72,0xb8,0xfd,0xd3,0xa0,0x21,0x22,0x0c]

v_mfma_f32_16x16x32_bf16 a[162:165], v[80:83], v[4:7], a[58:61] blgp:4
// CHECK: v_mfma_f32_16x16x32_bf16 a[162:165], v[80:83], v[4:7], a[58:61] blgp:4 ; encoding: [0xa2,0x80,0xb5,0xd3,0x50,0x09,0xea,0x84]

v_mfma_f32_32x32x4f16 a[42:73], v[190:191], a[2:3], a[0:31]
// CHECK: v_mfma_f32_32x32x4_2b_f16 a[42:73], v[190:191], a[2:3], a[0:31] ; encoding: [0x2a,0x80,0xc8,0xd3,0xbe,0x05,0x02,0x14]

v_mfma_f32_16x16x32_bf16 v[32:35], a[170:173], a[180:183], v[140:143]
// CHECK: v_mfma_f32_16x16x32_bf16 v[32:35], a[170:173], a[180:183], v[140:143] ; encoding: [0x20,0x00,0xb5,0xd3,0xaa,0x69,0x33,0x1e]

v_mfma_f64_16x16x4f64 a[146:153], v[138:139], v[204:205], a[30:37] cbsz:1 neg:[0,1,0]
// CHECK: v_mfma_f64_16x16x4_f64 a[146:153], v[138:139], v[204:205], a[30:37] cbsz:1 neg:[0,1,0] ; encoding: [0x92,0x81,0xee,0xd3,0x8a,0x99,0x7b,0x44]

v_mfma_f32_16x16x16_f16 v[82:85], v[150:151], v[54:55], v[86:89]
// CHECK: v_mfma_f32_16x16x16_f16 v[82:85], v[150:151], v[54:55], v[86:89] ; encoding: [0x52,0x00,0xcd,0xd3,0x96,0x6d,0x5a,0x05]

v_smfmac_f32_16x16x64_bf16 v[244:247] a[50:53], v[4:11] v141  cbsz:3
// CHECK: v_smfmac_f32_16x16x64_bf16 v[244:247], a[50:53], v[4:11], v141 cbsz:3 ; encoding: [0xf4,0x03,0xb9,0xd3,0x32,0x09,0x36,0x0e]

v_mfma_i32_16x16x4i8 a[0:15], a196, a30, a[56:71]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[0:15], a196, a30, a[56:71] ; encoding: [0x00,0x80,0xd1,0xd3,0xc4,0x3d,0xe2,0x1c]

v_mfma_f32_16x16x16_f16 a[0:3], v[180:181], v[250:251], a[120:123] abid:1
// CHECK: v_mfma_f32_16x16x16_f16 a[0:3], v[180:181], v[250:251], a[120:123] abid:1 ; encoding: [0x00,0x88,0xcd,0xd3,0xb4,0xf5,0xe3,0x05]

V_SMFMAC_F32_32X32X32_FP8_BF8 a[40:55], v[32:33], v[56:59], v135
// CHECK: v_smfmac_f32_32x32x32_fp8_bf8 a[40:55], v[32:33], v[56:59], v135 ; encoding: [0x28,0x80,0xfe,0xd3,0x20,0x71,0x1e,0x06]

v_mfma_i32_32x32x4_2b_i8 a[0:31], v78, v27, a[0:31]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[0:31], v78, v27, a[0:31] ; encoding: [0x00,0x80,0xd0,0xd3,0x4e,0x37,0x02,0x04]

v_smfmac_f32_32x32x32_bf8_fp8 v[214:229], v[44:45], v[26:29], v76
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 v[214:229], v[44:45], v[26:29], v76 ; encoding: [0xd6,0x00,0xfd,0xd3,0x2c,0x35,0x32,0x05]

v_mfma_f32_16x16x16f16 a[70:73], a[52:53], a[10:11], a[0:3] abid:12
// CHECK: v_mfma_f32_16x16x16_f16 a[70:73], a[52:53], a[10:11], a[0:3] abid:12 ; encoding: [0x46,0xe0,0xcd,0xd3,0x34,0x15,0x02,0x1c]

v_mfma_i32_4x4x4_16b_i8 a[0:3], a111, a136, a[160:163]
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[0:3], a111, a136, a[160:163] ; encoding: [0x00,0x80,0xd2,0xd3,0x6f,0x11,0x83,0x1e]

v_smfmac_i32_16x16x128_i8 a[192:195], v[196:199], a[228:235], v109 abid:2
// CHECK: v_smfmac_i32_16x16x128_i8 a[192:195], v[196:199], a[228:235], v109 abid:2 ; encoding: [0xc0,0x90,0xba,0xd3,0xc4,0xc9,0xb7,0x15]

v_mfma_i32_16x16x32_i8 a[222:225], v[112:113], v[182:183], a[0:3] blgp:3
// CHECK: v_mfma_i32_16x16x32_i8 a[222:225], v[112:113], v[182:183], a[0:3] blgp:3 ; encoding: [0xde,0x80,0xd7,0xd3,0x70,0x6d,0x03,0x64]

v_mfma_f32_32x32x16f16 a[110:125], v[158:161], a[182:185], a[88:103] cbsz:6
// CHECK: v_mfma_f32_32x32x16_f16 a[110:125], v[158:161], a[182:185], a[88:103] cbsz:6 ; encoding: [0x6e,0x86,0xd5,0xd3,0x9e,0x6d,0x63,0x15]

v_mfma_f32_4x4x4_16b_f16 a[0:3], a[0:1], a[132:133], [a174,a175,a176,a177]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[0:3], a[0:1], a[132:133], a[174:177] ; encoding: [0x00,0x80,0xca,0xd3,0x00,0x09,0xbb,0x1e]

v_mfma_f32_4x4x4_16b_f16 a[64:67], v[176:177], v[94:95] a[0:3]
// CHECK: v_mfma_f32_4x4x4_16b_f16 a[64:67], v[176:177], v[94:95], a[0:3] ; encoding: [0x40,0x80,0xca,0xd3,0xb0,0xbd,0x02,0x04]

v_mfma_f32_32x32x1_2b_f32 a[58:89], v198, v1, a[18:49]
// CHECK: v_mfma_f32_32x32x1_2b_f32 a[58:89], v198, v1, a[18:49] ; encoding: [0x3a,0x80,0xc0,0xd3,0xc6,0x03,0x4a,0x04]

v_mfma_f32_16x16x32_fp8_bf8 a[18:21], a[0:1], a[194:195], a[58:61] cbsz:2
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[18:21], a[0:1], a[194:195], a[58:61] cbsz:2 ; encoding: [0x12,0x82,0xf2,0xd3,0x00,0x85,0xeb,0x1c]

v_mfma_i32_32x32x16_i8 a[162:177] v[82:83]  v[186:187],a[196:211] abid:8
// CHECK: v_mfma_i32_32x32x16_i8 a[162:177], v[82:83], v[186:187], a[196:211] abid:8 ; encoding: [0xa2,0xc0,0xd6,0xd3,0x52,0x75,0x13,0x07]

v_mfma_i32_4x4x4i8 a[126:129], v67, v192, a[154:157]
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[126:129], v67, v192, a[154:157] ; encoding: [0x7e,0x80,0xd2,0xd3,0x43,0x81,0x6b,0x06]

v_mfma_i32_16x16x4_4b_i8 a[138:153]  v0 v196 , a[0:15]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[138:153], v0, v196, a[0:15] ; encoding: [0x8a,0x80,0xd1,0xd3,0x00,0x89,0x03,0x04]

v_mfma_f32_32x32x16_bf8_fp8 a[66:81], [v240,v241], v[112:113], a[86:101]
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[66:81], v[240:241], v[112:113], a[86:101] ; encoding: [0x42,0x80,0xf5,0xd3,0xf0,0xe1,0x5a,0x05]

V_MFMA_F32_32X32X16_FP8_FP8 a[0:15], v[0:1], v[156:157], a[64:79]
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[0:1], v[156:157], a[64:79] ; encoding: [0x00,0x80,0xf7,0xd3,0x00,0x39,0x03,0x05]

v_mfma_f32_16x16x32_fp8_fp8 a[12:15], a[0:1], a[250:251], a[46:49] abid:10
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 a[12:15], a[0:1], a[250:251], a[46:49] abid:10 ; encoding: [0x0c,0xd0,0xf3,0xd3,0x00,0xf5,0xbb,0x1c]

v_smfmac_f32_16x16x64_f16 a[0:3], v[164:167], v[4:11], v20 cbsz:4
// CHECK: v_smfmac_f32_16x16x64_f16 a[0:3], v[164:167], v[4:11], v20 cbsz:4 ; encoding: [0x00,0x84,0xda,0xd3,0xa4,0x09,0x52,0x04]

v_smfmac_f32_32x32x16_bf16 a[178:193], v[0:1], v[ 106 : 106+4-1 ], v17
// CHECK: v_smfmac_f32_32x32x16_bf16 a[178:193], v[0:1], v[106:109], v17 ; encoding: [0xb2,0x80,0xe8,0xd3,0x00,0xd5,0x46,0x04]

v_mfma_f32_32x32x16_f16 a[44:59], a[212:215], a[232:235], a[198:213]
// CHECK: v_mfma_f32_32x32x16_f16 a[44:59], a[212:215], a[232:235], a[198:213] ; encoding: [0x2c,0x80,0xd5,0xd3,0xd4,0xd1,0x1b,0x1f]

v_mfma_f32_32x32x64_f8f6f4 a[158:173], v[166:173], v[8:15], a[80:95] blgp:6
// CHECK: v_mfma_f32_32x32x64_f8f6f4 a[158:173], v[166:173], v[8:15], a[80:95] blgp:6 ; encoding: [0x9e,0x80,0xae,0xd3,0xa6,0x11,0x42,0xc5]

v_mfma_i32_4x4x4i8 v[20:23], v165, v111, v[0:3] blgp:4
// CHECK: v_mfma_i32_4x4x4_16b_i8 v[20:23], v165, v111, v[0:3] blgp:4 ; encoding: [0x14,0x00,0xd2,0xd3,0xa5,0xdf,0x02,0x84]

v_mfma_f32_32x32x4_2b_bf16_e64 a[0:31], v[174:175], v[224:225], a[192:223]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[0:31], v[174:175], v[224:225], a[192:223] ; encoding: [0x00,0x80,0xdd,0xd3,0xae,0xc1,0x03,0x07]

v_smfmac_f32_16x16x64_bf8_fp8 a[94:97], v[0:1], v[4:7], v8
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 a[94:97], v[0:1], v[4:7], v8 ; encoding: [0x5e,0x80,0xf9,0xd3,0x00,0x09,0x22,0x04]

v_mfma_i32_16x16x4_4b_i8 a[76:91], v15, v180, a[14:29] blgp:7
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[76:91], v15, v180, a[14:29] blgp:7 ; encoding: [0x4c,0x80,0xd1,0xd3,0x0f,0x69,0x3b,0xe4]

v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[0:1], v[2:3], a[116:131]
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[0:1], v[2:3], a[116:131] ; encoding: [0x00,0x80,0xf7,0xd3,0x00,0x05,0xd2,0x05]

v_smfmac_f32_32x32x32fp8fp8 a[170:185], v[54:55], v[84:87], v255
// CHECK: v_smfmac_f32_32x32x32_fp8_fp8 a[170:185], v[54:55], v[84:87], v255 ; encoding: [0xaa,0x80,0xff,0xd3,0x36,0xa9,0xfe,0x07]

v_mfma_f32_32x32x2_f32 a[32:47], a0, v213, a[210:225]
// CHECK: v_mfma_f32_32x32x2_f32 a[32:47], a0, v213, a[210:225] ; encoding: [0x20,0x80,0xc4,0xd3,0x00,0xab,0x4b,0x0f]

v_smfmac_f32_16x16x128_bf8_fp8 a[14:17], v[180:183], v[122:129], v36 abid:1
// CHECK: v_smfmac_f32_16x16x128_bf8_fp8 a[14:17], v[180:183], v[122:129], v36 abid:1 ; encoding: [0x0e,0x88,0xbc,0xd3,0xb4,0xf5,0x92,0x04]

v_mfma_f64_4x4x4_4b_f64 a[42:43], v[222:223], v[2:3], a[218:219]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[42:43], v[222:223], v[2:3], a[218:219] ; encoding: [0x2a,0x80,0xef,0xd3,0xde,0x05,0x6a,0x07]

v_mfma_f32_32x32x4_2b_bf16 a[104:135], v[116:117], v[130:131], acc[ 30 : 30+32-1 ] blgp:6
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[104:135], v[116:117], v[130:131], a[30:61] blgp:6 ; encoding: [0x68,0x80,0xdd,0xd3,0x74,0x05,0x7b,0xc4]

v_mfma_i32_32x32x16_i8 a[150:165], v[80:81], v[2:3], a[0:15]
// CHECK: v_mfma_i32_32x32x16_i8 a[150:165], v[80:81], v[2:3], a[0:15] ; encoding: [0x96,0x80,0xd6,0xd3,0x50,0x05,0x02,0x04]

v_mfma_f32_16x16x32_bf8_bf8 v[6:9], v[192:193], v[138:139], v[0:3] abid:4
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 v[6:9], v[192:193], v[138:139], v[0:3] abid:4 ; encoding: [0x06,0x20,0xf0,0xd3,0xc0,0x15,0x03,0x04]

v_mfma_i32_16x16x4_4b_i8 a[206:221], v93, v1, a[50:65]
// CHECK: v_mfma_i32_16x16x4_4b_i8 a[206:221], v93, v1, a[50:65] ; encoding: [0xce,0x80,0xd1,0xd3,0x5d,0x03,0xca,0x04]

v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[0:1], v[106:107], a[140:155]
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[0:1], v[106:107], a[140:155] ; encoding: [0x00,0x80,0xf7,0xd3,0x00,0xd5,0x32,0x06]

v_mfma_f32_16x16x32_fp8_fp8 a[98:101], v[0:1], v[152:153], a[(0x30):2*51/2]
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 a[98:101], v[0:1], v[152:153], a[48:51] ; encoding: [0x62,0x80,0xf3,0xd3,0x00,0x31,0xc3,0x04]

v_mfma_f32_16x16x128_f8f6f4 a[50:53], a[192:199], a[150:157], 63
// CHECK: v_mfma_f32_16x16x128_f8f6f4 a[50:53], a[192:199], a[150:157], 63 ; encoding: [0x32,0x80,0xad,0xd3,0xc0,0x2d,0xff,0x1a]

v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[230:231], v[168:169], a[114:129]
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[230:231], v[168:169], a[114:129] ; encoding: [0x00,0x80,0xf7,0xd3,0xe6,0x51,0xcb,0x05]

v_mfma_f32_16x16x32_fp8_bf8_e64 a[140:143], v[248:249], v[4:5], a[0:3]
// CHECK: v_mfma_f32_16x16x32_fp8_bf8 a[140:143], v[248:249], v[4:5], a[0:3] ; encoding: [0x8c,0x80,0xf2,0xd3,0xf8,0x09,0x02,0x04]

v_mfma_f32_16x16x16_bf16 a[16:19] v[248:249],v[52:53], a[0:3]
// CHECK: v_mfma_f32_16x16x16_bf16 a[16:19], v[248:249], v[52:53], a[0:3] ; encoding: [0x10,0x80,0xe1,0xd3,0xf8,0x69,0x02,0x04]

v_mfma_f32_32x32x4_2b_bf16 a[130:161], v[0:1], v[254:255], 61 abid:1
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[130:161], v[0:1], v[254:255], 61 abid:1 ; encoding: [0x82,0x88,0xdd,0xd3,0x00,0xfd,0xf7,0x02]

v_mfma_f64_4x4x4_4b_f64 a[0:1], v[196:197], a[18:19], a[18:19]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[0:1], v[196:197], a[18:19], a[18:19] ; encoding: [0x00,0x80,0xef,0xd3,0xc4,0x25,0x4a,0x14]

v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[104:105], v[176:177], a[92:107] abid:7
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[104:105], v[176:177], a[92:107] abid:7 ; encoding: [0x00,0xb8,0xf5,0xd3,0x68,0x61,0x73,0x05]

v_mfma_f32_16x16x4bf16 a[108:123], v[4:5], v[160:161], a[0:15]
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[108:123], v[4:5], v[160:161], a[0:15] ; encoding: [0x6c,0x80,0xde,0xd3,0x04,0x41,0x03,0x04]

v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], v[250:251], v[4:7], v56 abid:1
// CHECK: v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], v[250:251], v[4:7], v56 abid:1 ; encoding: [0x00,0x88,0xfa,0xd3,0xfa,0x09,0xe2,0x04]

v_mfma_f32_16x16x32_bf8_fp8 v[182:185], a[142:143], a[2:3], v[230:233] blgp:1
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 v[182:185], a[142:143], a[2:3], v[230:233] blgp:1 ; encoding: [0xb6,0x00,0xf1,0xd3,0x8e,0x05,0x9a,0x3f]

v_mfma_f32_32x32x16_bf8_fp8 v[64:79], v[146:147], v[112:113], -2.0
// CHECK: v_mfma_f32_32x32x16_bf8_fp8 v[64:79], v[146:147], v[112:113], -2.0 ; encoding: [0x40,0x00,0xf5,0xd3,0x92,0xe1,0xd6,0x03]

v_accvgpr_read_b32 v0, a124
// CHECK: v_accvgpr_read_b32 v0, a124 ; encoding: [0x00,0x40,0xd8,0xd3,0x7c,0x01,0x00,0x18]

v_smfmac_f32_32x32x32_bf8_fp8 v[148:163], v[66:67], v[178:181], v2
// CHECK: v_smfmac_f32_32x32x32_bf8_fp8 v[148:163], v[66:67], v[178:181], v2 ; encoding: [0x94,0x00,0xfd,0xd3,0x42,0x65,0x0b,0x04]

v_mfma_i32_32x32x4_2b_i8 a[176:207], v197, v1, a[0:31]
// CHECK: v_mfma_i32_32x32x4_2b_i8 a[176:207], v197, v1, a[0:31] ; encoding: [0xb0,0x80,0xd0,0xd3,0xc5,0x03,0x02,0x04]

v_mfma_f32_4x4x1_16b_f32 a[152:155], v16, v93, a[84:87] abid:11
// CHECK: v_mfma_f32_4x4x1_16b_f32 a[152:155], v16, v93, a[84:87] abid:11 ; encoding: [0x98,0xd8,0xc2,0xd3,0x10,0xbb,0x52,0x05]

v_mfma_f32_16x16x4f16 a[118:133], v[124:125], v[76:77], a[206:221]
// CHECK: v_mfma_f32_16x16x4_4b_f16 a[118:133], v[124:125], v[76:77], a[206:221] ; encoding: [0x76,0x80,0xc9,0xd3,0x7c,0x99,0x3a,0x07]

v_mfma_f32_4x4x4_16b_bf16 v[130:133], v[4:5], v[158:159], 4 abid:5
// CHECK: v_mfma_f32_4x4x4_16b_bf16 v[130:133], v[4:5], v[158:159], 4 abid:5 ; encoding: [0x82,0x28,0xdf,0xd3,0x04,0x3d,0x13,0x02]

v_mfma_f32_16x16x32_bf8_bf8 a[150:153], v[138:139], v[226:227], a[22:25] abid:7 blgp:5
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 a[150:153], v[138:139], v[226:227], a[22:25] abid:7 blgp:5 ; encoding: [0x96,0xb8,0xf0,0xd3,0x8a,0xc5,0x5b,0xa4]

V_MFMA_F32_32X32X16_BF8_BF8 a[0:15], v[50:51], v[50:51], a[230:245]
// CHECK: v_mfma_f32_32x32x16_bf8_bf8 a[0:15], v[50:51], v[50:51], a[230:245] ; encoding: [0x00,0x80,0xf4,0xd3,0x32,0x65,0x9a,0x07]

v_accvgpr_read v8, a65
// CHECK: v_accvgpr_read_b32 v8, a65 ; encoding: [0x08,0x40,0xd8,0xd3,0x41,0x01,0x00,0x18]

v_mfma_f32_32x32x4_2b_bf16 a[222:253], a[234:235], a[68:69], a[150:181]
// CHECK: v_mfma_f32_32x32x4_2b_bf16 a[222:253], a[234:235], a[68:69], a[150:181] ; encoding: [0xde,0x80,0xdd,0xd3,0xea,0x89,0x5a,0x1e]

v_smfmac_f32_16x16x128_bf8_bf8 v[84:87], v[250:253], v[0:7], v254 abid:3
// CHECK: v_smfmac_f32_16x16x128_bf8_bf8 v[84:87], v[250:253], v[0:7], v254 abid:3 ; encoding: [0x54,0x18,0xbb,0xd3,0xfa,0x01,0xfa,0x07]

v_mfma_f32_32x32x16bf16 a[0:15], v[218:221], v[8:11], a[0:15] blgp:3
// CHECK: v_mfma_f32_32x32x16_bf16 a[0:15], v[218:221], v[8:11], a[0:15] blgp:3 ; encoding: [0x00,0x80,0xb7,0xd3,0xda,0x11,0x02,0x64]

v_mfma_f32_16x16x32bf16 a[174:177] v[244:247] v[6:9] a[204:207]  abid:5
// CHECK: v_mfma_f32_16x16x32_bf16 a[174:177], v[244:247], v[6:9], a[204:207] abid:5 ; encoding: [0xae,0xa8,0xb5,0xd3,0xf4,0x0d,0x32,0x07]
