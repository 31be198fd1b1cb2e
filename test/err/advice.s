// Where a line mixes two forms of its instruction, the error says how to write it.
// RUN: not mfma-mc -mcpu=gfx942 %s 2>&1 | FileCheck %s --implicit-check-not=error:

buffer_load_dword v0, v1, s[0:3], 0 offen lds
// CHECK: :[[@LINE-1]]:43: error: invalid operand for instruction: lds goes with other operands, as in: buffer_load_dword v0, s[0:3], s4 offen lds [modifier-operands]

buffer_load_dword v0, off, s[0:3], 0 offen
// CHECK: :[[@LINE-1]]:38: error: invalid operand for instruction: offen goes with other operands, as in: buffer_load_dword v0, v1, s[0:3], s4 offen [

buffer_load_dwordx4 v0, s[8:11], s1 offen lds
// CHECK: :[[@LINE-1]]:37: error: invalid operand for instruction: only gfx950 can load more than a dword a lane into LDS

global_load_dword v0, v0, off
// CHECK: :[[@LINE-1]]:27: error: {{.*}} must be 2 SGPRs, not off; off needs an address of 2 VGPRs

v_add_co_u32 v0, s0, v1, v2
// CHECK: :[[@LINE-1]]:18: error: {{.*}} the scalar result needs 2 registers, but s0 has 1; use s[0:1]

v_add_f32 v0, v1, 3.5
// CHECK: :[[@LINE-1]]:19: error: literal operands are not supported: {{.*}} or in src0 of the _e32 form

v_pk_add_f16 v0, -v1, v2
// CHECK: :[[@LINE-1]]:18: error: not a valid operand. {{.*}} use neg_lo:[...] and neg_hi:[...]

v_lshrrev_b32 v75, v1, 5 row_shl:1
// CHECK: :[[@LINE-1]]:24: error: {{.*}} src1 must be a VGPR, not 5

v_add_nc_u32 v0, v1, v2
// CHECK: :[[@LINE-1]]:1: error: instruction not supported on this GPU: v_add_nc_u32 belongs to other AMD GPUs

buffer_load_dword v1, v[42:45], 0 offen lds
// CHECK: :[[@LINE-1]]:23: error: invalid operand for instruction: the resource must be 4 SGPRs

v_add_u32 v3, vcc, v3, v3
// CHECK: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode: v_add_u32 has no carry on gfx942; use v_add_co_u32

v_add_u32 v3 vcc v3 v3 row_shr:1
// CHECK: :[[@LINE-1]]:24: error: not a valid operand. row_shr comes after the operands, but vcc is not one
