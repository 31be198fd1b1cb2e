// Each error starts with LLVM's words at LLVM's column, and then gives the cause. A line with no check after it is
// the one before, mended as its message says: both assemblers must take it.
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 %s 2>&1 | FileCheck --implicit-check-not=error: %s
// RUN: not mfma-mc -mcpu=gfx942 %s 2>&1 | FileCheck --check-prefixes=CHECK,OURS --implicit-check-not=error: %s

v_mfma_f64_4x4x4_4b_f64 a[0:1], v[0:1], v[2:3], 0 blgp:1
// CHECK: :[[@LINE-1]]:51: error: invalid modifier: blgp is not supported
// OURS-SAME: neg:[A,B,C]
v_mfma_f64_4x4x4_4b_f64 a[0:1], v[0:1], v[2:3], 0 neg:[1,0,0]

v_mfma_i32_16x16x16i8 a[0:3], v0, v1, 0
// CHECK: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// OURS-SAME: only on gfx908 and gfx90a{{.*}}v_mfma_i32_16x16x32_i8

v_wmma_f32_16x16x16_f16 v[0:7], v[0:7], v[0:7], v[0:7]
// CHECK: :[[@LINE-1]]:1: error: instruction not supported on this GPU
// OURS-SAME: no CDNA target has it

global_load_dword v0, v[0:1], off glc
// CHECK: :[[@LINE-1]]:35: error: invalid operand for instruction
// OURS-SAME: use sc0
global_load_dword v0, v[0:1], off sc0

global_load_dwordx2 v[1:2], v[4:5], off
// CHECK: :[[@LINE-1]]:21: error: invalid operand for instruction
// OURS-SAME: must start on an even register on gfx942; use v[2:3]
global_load_dwordx2 v[2:3], v[4:5], off

s_load_dwordx4 s[2:5], s[0:1], 0
// CHECK: :[[@LINE-1]]:16: error: invalid register alignment
// OURS-SAME: multiple of 4; use s[4:7]
s_load_dwordx4 s[4:7], s[0:1], 0

v_add_f32_e64 v0, s0, s1
// CHECK: :[[@LINE-1]]:23: error: invalid operand (violates constant bus restrictions)
// OURS-SAME: reads s0 already{{.*}}move one to a VGPR
v_add_f32_e64 v0, s0, v1

v_fma_f32 v0, v1, v2, 3.0
// CHECK: :[[@LINE-1]]:23: error: literal operands are not supported
// OURS-SAME: put 3.0 in a register

global_load_dword v0, v[0:1], off offset:4096
// CHECK: :[[@LINE-1]]:35: error: expected a 13-bit signed offset
// OURS-SAME: -4096 to 4095
global_load_dword v0, v[0:1], off offset:4095

s_waitcnt vmcnt(64)
// CHECK: :[[@LINE-1]]:17: error: too large value for vmcnt
// OURS-SAME: 0 to 63
s_waitcnt vmcnt(63)

s_mov_b32 s102, 0
// CHECK: :[[@LINE-1]]:11: error: s102 register not available on this GPU
// OURS-SAME: the last SGPR is s101
s_mov_b32 s101, 0

v_add_f32_e32 v0, v1, s2
// CHECK: :[[@LINE-1]]:23: error: invalid operand for instruction
// OURS-SAME: must be a VGPR, not s2

ds_read_b64 v0, v1
// CHECK: :[[@LINE-1]]:13: error: invalid operand for instruction
// OURS-SAME: needs 2 registers{{.*}}use v[0:1]
ds_read_b64 v[0:1], v1
