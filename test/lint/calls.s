// target: gfx90a:xnack-
// RUN: %python %root/test/oracle/expect.py %s
.macro address pair, goal
  s_getpc_b64 s[\pair:\pair+1]
  s_add_u32 s[\pair], s[\pair], \goal@rel32@lo+4
  s_addc_u32 s[\pair+1], s[\pair+1], \goal@rel32@hi+12
.endm

each_call_returns_to_its_own_site:
  address 4, leaf
  global_load_dword v1, v0, s[0:1]
  s_swappc_b64 s[30:31], s[4:5]
  v_mov_b32 v2, v1 // expect: waitcnt-read
  global_load_dword v3, v0, s[0:1]
  s_call_b64 s[30:31], leaf
  s_waitcnt vmcnt(0)
  s_swappc_b64 s[30:31], s[4:5]
  v_mov_b32 v2, v3
  s_endpgm
leaf:
  s_setpc_b64 s[30:31]

into_and_out_of_a_callee:
  address 4, multiply
  global_load_dword v4, v0, s[0:1]
  s_swappc_b64 s[8:9], s[4:5]
  v_mov_b32 v8, v0 // expect: hazard-mfma-read
  s_endpgm
multiply:
  v_mfma_f32_16x16x16f16 v[0:3], v[4:5], v[6:7], 0 // expect: waitcnt-read
  s_setpc_b64 s[8:9]

chosen_callee:
  address 4, waits
  s_cbranch_vccz 1f
  address 4, leaf
1:
  ds_read_b32 v1, v0
  s_swappc_b64 s[30:31], s[4:5]
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
waits:
  s_waitcnt lgkmcnt(0)
  s_setpc_b64 s[30:31]

callee_jumps_where_its_caller_says:
  address 6, .Lactivation
  ds_read_b32 v1, v0
  s_call_b64 s[30:31], epilogue
  s_endpgm
epilogue:
  s_setpc_b64 s[6:7]
.Lactivation:
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_setpc_b64 s[30:31]

known_on_one_path_only:
  address 4, waits
  s_cbranch_vccz 1f
  s_mov_b64 s[4:5], s[8:9]
1:
  s_swappc_b64 s[30:31], s[4:5] // expect: flow-unfollowed
  s_endpgm

long_jump_that_tests_its_sign:
  ds_read_b32 v1, v0
  s_getpc_b64 s[4:5]
  s_add_i32 s6, .Lfar, 4
  s_cmp_ge_i32 s6, 0
  s_cbranch_scc1 1f
  s_abs_i32 s6, s6
  s_sub_u32 s4, s4, s6
  s_subb_u32 s5, s5, 0
  s_setpc_b64 s[4:5]
1:
  s_add_u32 s4, s4, s6
  s_addc_u32 s5, s5, 0
  s_setpc_b64 s[4:5]
  s_waitcnt lgkmcnt(0)
.Lfar:
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm

numeric_branch:
  ds_read_b32 v1, v0
  s_cbranch_scc1 1
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm

recursion:
  s_cbranch_scc1 1f
  s_call_b64 s[30:31], recursion // expect: flow-unfollowed
1:
  s_setpc_b64 s[30:31]

indexed_registers:
  s_set_gpr_idx_on s4, gpr_idx(SRC0) // expect: flow-unfollowed
  s_endpgm

jump_table:
  s_getpc_b64 s[0:1]
  s_add_u32 s0, s0, s4
  s_setpc_b64 s[0:1] // expect: flow-unfollowed
  s_nop 0
  ds_read_b32 v1, v0
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm

unknown_targets:
  address 4, elsewhere
  ds_read_b32 v1, v0
  s_swappc_b64 s[30:31], s[4:5] // expect: flow-unfollowed
  v_mov_b32 v2, v1
  s_cbranch_scc1 1f
  s_setpc_b64 s[10:11] // expect: flow-unfollowed
1:
  .long 0xffffffff // expect: flow-unfollowed

// A section with no other fault is cleared by the quick walk alone, so each of these has its own.
.section .text.brought_in,"ax"
  ds_read_b32 v1, v0
  s_call_b64 s[30:31], 1f
  s_endpgm
1:
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_setpc_b64 s[30:31]

.section .text.brought_back,"ax"
  s_call_b64 s[30:31], 1f
  s_waitcnt lgkmcnt(0)
  s_call_b64 s[30:31], 1f
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
1:
  ds_read_b32 v1, v0
  s_setpc_b64 s[30:31]

.section .text.carried_past,"ax"
  ds_read_b32 v1, v0
  s_call_b64 s[30:31], 1f
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
1:
  s_setpc_b64 s[30:31]
