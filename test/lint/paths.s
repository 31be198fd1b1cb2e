// target: gfx90a:xnack-
// RUN: %python %root/test/oracle/expect.py --fix %t.s %s

// The load is skipped if `first` is true, and its wait if `second` is.
.macro guarded_load first:vararg
  \first
  s_cbranch_scc1 1f
  global_load_dword v1, v0, s[0:1]
1:
.endm
.macro guarded_wait second:vararg
  \second
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
.endm

same_test:
  guarded_load s_cmp_eq_u32 s4, 0
  guarded_wait s_cmp_eq_u32 s4, 0
  v_mov_b32 v2, v1
  s_endpgm
other_register:
  guarded_load s_cmp_eq_u32 s4, 0
  guarded_wait s_cmp_eq_u32 s5, 0
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
rewritten_between:
  guarded_load s_cmp_eq_u32 s4, 0
  v_readfirstlane_b32 s4, v0
  guarded_wait s_cmp_eq_u32 s4, 0
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
implied_test:
  guarded_load s_cmp_le_i32 s4, 2
  guarded_wait s_cmpk_lt_i32 s4, 3
  v_mov_b32 v2, v1
  s_endpgm
not_quite_implied:
  guarded_load s_cmp_le_i32 s4, 2
  guarded_wait s_cmpk_lt_i32 s4, 4
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
signedness_matters:
  guarded_load s_cmp_lt_u32 s4, 3
  guarded_wait s_cmp_lt_i32 s4, 3
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
stepped_counter:
  guarded_load s_cmp_eq_u32 s4, 1
  s_sub_u32 s4, s4, 1
  guarded_wait s_cmp_eq_u32 0, s4
  v_mov_b32 v2, v1
  s_endpgm
stepped_too_far:
  guarded_load s_cmp_eq_u32 s4, 1
  s_sub_u32 s4, s4, 2
  guarded_wait s_cmp_eq_u32 s4, 0
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
two_registers:
  guarded_load s_cmp_ge_u32 s4, s5
  guarded_wait s_cmp_lt_u32 s5, s4
  v_mov_b32 v2, v1
  s_endpgm
two_registers_reversed:
  guarded_load s_cmp_ge_u32 s4, s5
  guarded_wait s_cmp_lt_u32 s4, s5
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
bit_test:
  guarded_load s_bitcmp1_b32 s4, 3
  guarded_wait s_and_b32 s5, s4, 8
  v_mov_b32 v2, v1
  s_endpgm
other_bit:
  guarded_load s_bitcmp1_b32 s4, 3
  guarded_wait s_and_b32 s5, s4, 4
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
null_pointer:
  guarded_load s_cmp_eq_u64 s[4:5], 0
  guarded_wait s_cmp_eq_u64 s[4:5], 0
  v_mov_b32 v2, v1
  s_endpgm
scc_is_kept:
  guarded_load s_add_u32 s4, s5, s6
  guarded_wait s_mov_b32 s4, 0
  v_mov_b32 v2, v1
  s_endpgm
constant:
  s_movk_i32 s4, 0x100
  s_lshr_b32 s4, s4, 6
  global_load_dword v1, v0, s[0:1]
  guarded_wait s_cmp_lg_u32 s4, 4
  v_mov_b32 v2, v1
  s_endpgm
relocation_is_no_constant:
  s_mov_b32 s4, elsewhere@abs32@lo
  global_load_dword v1, v0, s[0:1]
  guarded_wait s_cmp_lg_u32 s4, 0
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
saved_condition:
  s_cmp_lt_i32 s4, 1
  s_cselect_b64 s[6:7], -1, 0
  s_cbranch_scc1 1f
  global_load_dword v1, v0, s[0:1]
1:
  s_and_b64 vcc, exec, s[6:7]
  s_cbranch_vccnz 1f
  s_waitcnt vmcnt(0)
1:
  v_mov_b32 v2, v1
  s_endpgm
counter_leaves_its_first_value:
  s_mov_b32 s4, 0
2:
  global_load_dword v1, v0, s[0:1]
  guarded_wait s_cmp_eq_u32 s4, 1000
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_add_u32 s4, s4, 1
  s_branch 2b
last_round_loads_nothing:
  s_waitcnt vmcnt(0)
  v_mov_b32 v2, v1
  guarded_load s_cmp_eq_u32 s4, 1
  s_sub_u32 s4, s4, 1
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc0 last_round_loads_nothing
  v_mov_b32 v1, 0
  s_endpgm
last_round_looks_ahead:
  s_waitcnt vmcnt(0)
  s_add_u32 s5, s4, 1
  guarded_load s_cmp_ge_u32 s5, s6
  s_add_u32 s4, s4, 1
  s_cmp_lt_u32 s4, s6
  s_cbranch_scc1 last_round_looks_ahead
  v_mov_b32 v1, 0
  s_endpgm
copy_made_before:
  s_mov_b32 s5, s4
  guarded_load s_cmp_eq_u32 s4, 0
  guarded_wait s_cmp_eq_u32 s5, 0
  v_mov_b32 v2, v1
  s_endpgm
.macro computed_twice between:vararg
  s_and_b32 s5, s4, 3
  guarded_load s_cmp_eq_u32 s5, 1
  \between
  s_and_b32 s6, s4, 3
  guarded_wait s_cmp_eq_u32 s6, 1
.endm
computed_again:
  computed_twice s_lshl_b32 s5, s7, 2
  v_mov_b32 v2, v1
  s_endpgm
computed_from_another_value:
  computed_twice s_lshl_b32 s4, s7, 2
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
two_pointers:
  guarded_load s_cmp_eq_u64 s[4:5], s[6:7]
  guarded_wait s_cmp_eq_u64 s[6:7], s[4:5]
  v_mov_b32 v2, v1
  s_endpgm
chosen_bit:
  guarded_load s_bitcmp1_b32 s4, s5
  guarded_wait s_bitcmp1_b32 s4, s5
  v_mov_b32 v2, v1
  s_endpgm
borrow:
  guarded_load s_cmp_eq_u32 s4, 0
  guarded_wait s_sub_u32 s4, s4, 1
  v_mov_b32 v2, v1
  s_endpgm
hazard_on_no_path:
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc1 1f
  v_mfma_f32_16x16x16f16 v[0:3], v[4:5], v[6:7], 0
1:
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc0 1f
  v_mov_b32 v8, v0
1:
  s_endpgm
dead_code:
  s_branch 1f
  v_mfma_f32_16x16x16f16 v[0:3], v[4:5], v[6:7], 0
  v_mov_b32 v8, v0
1:
  s_endpgm
ends_in_a_loop:
  s_branch ends_in_a_loop
.globl exported
exported:
  v_mfma_f32_16x16x16f16 v[0:3], v[4:5], v[6:7], 0
  v_mov_b32 v8, v0 // expect: hazard-mfma-read
  s_endpgm
