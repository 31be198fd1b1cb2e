// RUN: mfma-lint -mcpu=gfx942 -Wpedantic %s
// RUN: not mfma-lint -mcpu=gfx942 -Wredundant %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: cp %s %t.s && mfma-lint -mcpu=gfx942 -Wredundant -fix %t.s
// RUN: mfma-lint -mcpu=gfx942 -Wpedantic -Wredundant %t.s
.macro read_after_mfma
  s_nop 6
  v_mov_b32 v8, v0
.endm
k:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_nop 7
// CHECK: :[[@LINE-1]]:3: warning: s_nop gives 8 wait states where the rules need 7; use s_nop 6 [hazard-redundant-nop]
  v_mov_b32 v8, v0
  s_nop 0
// CHECK: :[[@LINE-1]]:3: warning: s_nop gives 1 wait state where the rules need 0; remove it
  v_mov_b32 v9, v0

// Two share the slack.
  s_mov_b32 s9, 0
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_nop 4
// CHECK: :[[@LINE-1]]:3: warning: {{.*}} use s_nop 1
  s_nop 4
  v_mov_b32 v8, v0

// One expansion needs it all.
  read_after_mfma
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  read_after_mfma

// A pedantic rule, a soft clause, and a consumer across a branch need these.
  v_cmp_eq_u32 vcc, v8, v9
  s_nop 1
  v_cndmask_b32 v8, v9, v10, vcc
  global_load_dword v12, v[10:11], off
  s_nop 0
  global_load_dword v10, v[14:15], off
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_nop 5
  s_cbranch_scc1 1f
  s_endpgm
1:
  v_mov_b32 v8, v0
  .p2align 6
  s_nop 3 // mfma-lint: ignore hazard-redundant-nop
  s_endpgm

// The caller may read the result at once.
.type function,@function
function:
  s_nop 15
  s_nop 2
  v_mov_b32 v4, v9
  s_nop 1
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_nop 5
  s_setpc_b64 s[30:31]
