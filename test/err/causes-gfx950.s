// Each error starts with LLVM's words at LLVM's column, and then gives the cause. A line with no check after it is
// the one before, mended as its message says: both assemblers must take it.
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 %s 2>&1 | FileCheck --implicit-check-not=error: %s
// RUN: not mfma-mc -mcpu=gfx950 %s 2>&1 | FileCheck --check-prefixes=CHECK,OURS --implicit-check-not=error: %s

v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], 0 cbsz:4
// CHECK: :[[@LINE-1]]:37: error: wrong register tuple size for cbsz value 4
// OURS-SAME: A needs 4 registers{{.*}}use v[0:3]
v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:3], v[8:15], 0 cbsz:4

v_mfma_f32_16x16x8_xf32 a[0:3], v[0:1], v[2:3], 0
// CHECK: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// OURS-SAME: only on gfx942

v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], 0, s0, v1
// CHECK: :[[@LINE-1]]:63: error: invalid operand for instruction
// OURS-SAME: the scale of A must be a VGPR, not s0
