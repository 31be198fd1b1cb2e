// Each error starts with LLVM's words at LLVM's column, and then gives the cause. A line with no check after it is
// the one before, mended as its message says: both assemblers must take it.
// RUN: not llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx908 %s 2>&1 | FileCheck --implicit-check-not=error: %s
// RUN: not mfma-mc -mcpu=gfx908 %s 2>&1 | FileCheck --check-prefixes=CHECK,OURS --implicit-check-not=error: %s

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, 2
// CHECK: :[[@LINE-1]]:36: error: inline constants are not allowed for this operand
// OURS-SAME: C must be AGPRs{{.*}}v_accvgpr_write_b32

v_mfma_i32_4x4x4i8 v[0:3], v0, v1, v[0:3]
// CHECK: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode
// OURS-SAME: must be in AGPRs on gfx908{{.*}}from gfx90a on
v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[0:3]

v_accvgpr_write_b32 a0, s0
// CHECK: :[[@LINE-1]]:25: error: source operand must be either a VGPR or an inline constant
// OURS-SAME: from gfx90a on

global_load_dword a0, v[0:1], off
// CHECK: :[[@LINE-1]]:19: error: invalid operand for instruction
// OURS-SAME: must be a VGPR, not a0{{.*}}gfx90a, gfx942 and gfx950

buffer_load_dword v0, off, s[0:3], 0 sc0
// CHECK: :[[@LINE-1]]:38: error: invalid operand for instruction
// OURS-SAME: use glc
buffer_load_dword v0, off, s[0:3], 0 glc
