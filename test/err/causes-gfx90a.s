// Each error starts with LLVM's words at LLVM's column, and then gives the cause. A line with no check after it is
// the one before, mended as its message says: both assemblers must take it.
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a %s 2>&1 | FileCheck --implicit-check-not=error: %s
// RUN: not mfma-mc -mcpu=gfx90a %s 2>&1 | FileCheck --check-prefixes=CHECK,OURS --implicit-check-not=error: %s

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[1:4]
// CHECK: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned
// OURS-SAME: C must start on an even register on gfx90a; use a[2:5] [operand-alignment]
v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[2:5]

v_mfma_i32_4x4x4i8 a[1:4], v0, v1, a[0:3]
// CHECK: :[[@LINE-1]]:20: error: invalid operand for instruction
// OURS-SAME: D must start on an even register on gfx90a; use a[2:5]
v_mfma_i32_4x4x4i8 a[2:5], v0, v1, a[0:3]

v_mfma_f32_32x32x8f16 a[0:7], v[0:1], v[2:3], a[0:15]
// CHECK: :[[@LINE-1]]:23: error: invalid operand for instruction
// OURS-SAME: D needs 16 registers, but a[0:7] has 8; use a[0:15] [operand-width]
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]

v_mfma_f32_32x32x8f16 a[0:15], v0, v[2:3], a[0:15]
// CHECK: :[[@LINE-1]]:32: error: invalid operand for instruction
// OURS-SAME: A needs 2 registers{{.*}}use v[0:1]

v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], v[0:15]
// CHECK: :[[@LINE-1]]:48: error: invalid operand for instruction
// OURS-SAME: C must be in AGPRs, as D is

v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[8:23]
// CHECK: :[[@LINE-1]]:48: error: source 2 operand must not partially overlap with dst
// OURS-SAME: use a[0:15] [operand-overlap]

v_mfma_i32_4x4x4i8 a[0:3], s0, v1, a[0:3]
// CHECK: :[[@LINE-1]]:28: error: invalid operand for instruction
// OURS-SAME: A must be a VGPR or an AGPR, not s0

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, 65
// CHECK: :[[@LINE-1]]:36: error: invalid operand for instruction
// OURS-SAME: 65 is no inline constant (-16 to 64
v_mfma_i32_4x4x4i8 a[0:3], v0, v1, 64

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, 0 cbsz:8
// CHECK: :[[@LINE-1]]:38: error: invalid cbsz value.
// OURS-SAME: 0 to 7

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, 0 blgp:8
// CHECK: :[[@LINE-1]]:38: error: invalid operand for instruction
// OURS-SAME: blgp goes from 0 to 7

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, 0 abid:1 cbsz:1
// CHECK: :[[@LINE-1]]:45: error: not a valid operand.
// OURS-SAME: in this order: cbsz, abid, blgp
v_mfma_i32_4x4x4i8 a[0:3], v0, v1, 0 cbsz:1 abid:1

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, 0 cbzs:1
// CHECK: :[[@LINE-1]]:38: error: not a valid operand.
// OURS-SAME: did you mean cbsz?

v_mfma_i32_4x4x4i8 a[0:3], v0, v1
// CHECK: :[[@LINE-1]]:1: error: too few operands for instruction
// OURS-SAME: C is missing

v_mfma_i32_4x4x4i8 a[254:257], v0, v1, 0
// CHECK: :[[@LINE-1]]:20: error: register index is out of range
// OURS-SAME: the last AGPR is a255

v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], 0
// CHECK: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// OURS-SAME: only on gfx942 and gfx950; on gfx90a use v_mfma_f32_32x32x8f16
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], 0

v_mfma_f32_32x23x8f16 a[0:15], v[0:1], v[2:3], 0
// CHECK: :[[@LINE-1]]:1: error: invalid instruction
// OURS-SAME: did you mean: v_mfma_f32_32x32x8f16

v_mfma_f64_4x4x4f64 a[0:1], v[0:1], v[2:3], 0 neg:[1,0,0]
// CHECK: :[[@LINE-1]]:47: error: invalid modifier: neg is not supported
// OURS-SAME: from gfx942 on
