// RUN: not mfma-lint -mcpu=gfx942 %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: not mfma-lint -mcpu=gfx942 -Wno-hazard-mfma-read %s 2>&1 | FileCheck %s --check-prefix=QUIET --implicit-check-not=hazard-mfma
// RUN: mfma-mc -mcpu=gfx942 -filetype=obj -no-lint %s -o %t.o
// RUN: not mfma-lint %t.o 2>&1 | FileCheck %s --check-prefix=OBJECT
// QUIET: [waitcnt-read]
.type k,@function
k:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  v_pk_add_f32 v[8:9], v[2:3], v[8:9]
// CHECK: :[[@LINE-1]]:3: warning: v_pk_add_f32 reads v[2:3] too soon after v_mfma_f32_16x16x16_f16: needs 7 wait states, found 0; insert s_nop 6 [hazard-mfma-read]
// CHECK: :[[@LINE-3]]:3: note: v[0:3] is written here
// OBJECT: k+0x8: warning: v_pk_add_f32 reads v[2:3]
// OBJECT-NEXT: v_pk_add_f32 v[8:9], v[2:3], v[8:9]
// OBJECT: k+0x0: note: v[0:3] is written here
  ds_read_b32 v10, v11
  ds_read_b32 v12, v11
  s_waitcnt lgkmcnt(2)
  v_mov_b32 v13, v10
// CHECK: :[[@LINE-1]]:3: warning: v_mov_b32 reads v10 before ds_read_b32 has returned: needs lgkmcnt(1), found lgkmcnt(2); use lgkmcnt(1) [waitcnt-read]
// CHECK: :[[@LINE-5]]:3: note: v10 is loaded here
  v_mov_b32 v13, v12
// CHECK: :[[@LINE-1]]:3: warning: {{.*}}; insert s_waitcnt lgkmcnt(0) [waitcnt-read]
  ds_read_b32 v10, v11
  s_waitcnt lgkmcnt(1)
  s_cbranch_scc1 1f
1:
  v_mov_b32 v13, v10
// CHECK: :[[@LINE-1]]:3: warning: {{.*}} needs lgkmcnt(0), found none that suffices; insert s_waitcnt lgkmcnt(0)

.macro scale padding
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_nop \padding
  v_mul_f32 v8, v0, v8
// CHECK: :[[@LINE-1]]:3: warning: {{.*}} found 2; insert s_nop 4
// CHECK: :[[@LINE+5]]:{{.*}} note: while in macro instantiation of scale
// CHECK: note: no automatic fix: the line is in the body of a macro
.endm
  scale 3
  scale 0 // mfma-lint: ignore hazard-mfma-read
  scale 1
  scale 2

  v_rcp_f32 v20, v21
  .long 0x7e2a0314
// CHECK: :[[@LINE-1]]:3: warning: v_mov_b32 reads v20 too soon after v_rcp_f32
// CHECK: note: no automatic fix: the instruction is given as data words

  s_cbranch_scc1 2
  v_rcp_f32 v20, v21
  v_mov_b32 v21, v20
// CHECK: :[[@LINE-1]]:3: warning:
// CHECK: note: no automatic fix: a branch by a numeric offset crosses this place

  s_getpc_b64 s[0:1]
  s_add_u32 s0, s0, 20
  s_addc_u32 s1, s1, 0
  v_rcp_f32 v20, v21
  v_mov_b32 v21, v20
// CHECK: :[[@LINE-1]]:3: warning:
// CHECK: note: no automatic fix: an offset from s_getpc_b64 crosses this place
  s_setpc_b64 s[0:1]

  v_rcp_f32 v20, v21
  v_mov_b32 v21, v20
// CHECK: :[[@LINE-1]]:3: warning:
// CHECK-NOT: no automatic fix
  s_endpgm
