// target: gfx942:xnack-
// RUN: %python %root/test/oracle/expect.py --fix %t.s %s
in_order_with_stores:
  global_load_dword v1, v0, s[0:1]
  global_store_dword v0, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
  s_waitcnt vmcnt(2)
  v_mov_b32 v3, v1
  s_waitcnt vmcnt(1)
  v_mov_b32 v3, v2 // expect: waitcnt-read
  v_mov_b32 v4, v2
  s_endpgm
wrong_counter:
  ds_read_b32 v1, v0
  s_waitcnt vmcnt(0)
  v_mov_b32 v1, 0 // expect: waitcnt-write
  s_endpgm
scalar_loads_in_any_order:
  s_load_dword s2, s[0:1], 0
  s_load_dword s3, s[0:1], 4
  s_waitcnt lgkmcnt(1)
  s_mov_b32 s4, s2 // expect: waitcnt-read
  s_load_dword s5, s[0:1], 0
  s_load_dword s5, s[0:1], 4 // expect: waitcnt-write
  s_endpgm
a_scalar_load_may_overtake:
  ds_read_b32 v1, v0
  s_load_dword s2, s[0:1], 0
  s_waitcnt lgkmcnt(1)
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
lds_keeps_its_order_beside_it:
  s_load_dword s2, s[0:1], 0
  ds_read_b32 v1, v0
  ds_write_b32 v0, v0
  s_waitcnt lgkmcnt(1)
  v_mov_b32 v2, v1 // expect: waitcnt-read (pedantic)
  s_endpgm
vector_memory_keeps_its_order_beside_flat:
  flat_store_dword v[4:5], v0
  global_load_dword v1, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
  s_waitcnt vmcnt(1)
  v_mov_b32 v3, v1 // expect: waitcnt-read (pedantic)
  s_endpgm
flat_needs_both:
  flat_load_dword v2, v[0:1]
  s_waitcnt vmcnt(0)
  v_mov_b32 v3, v2 // expect: waitcnt-read
  flat_load_dword v2, v[0:1]
  s_waitcnt vmcnt(0) lgkmcnt(0)
  v_mov_b32 v3, v2
  s_endpgm
load_over_load:
  global_load_short_d16 v1, v0, s[0:1]
  global_load_short_d16_hi v1, v0, s[0:1]
  ds_read_b32 v2, v0
  ds_read_b32 v2, v0 // expect: waitcnt-write (pedantic)
  ds_read_b32 v1, v0 // expect: waitcnt-write
  s_endpgm
load_over_a_flat_load:
  flat_load_dword v2, v[0:1]
  s_waitcnt lgkmcnt(0)
  global_load_dword v2, v0, s[0:1] // expect: waitcnt-write (pedantic)
  s_endpgm
sources_are_free_at_once:
  global_store_dword v0, v1, s[0:1]
  ds_read_b32 v2, v0
  v_mov_b32 v0, 0
  v_mov_b32 v1, 0
  s_endpgm
returning_atomic:
  buffer_atomic_add v1, off, s[0:3], 0
  v_mov_b32 v2, v1
  buffer_atomic_add v1, off, s[0:3], 0 sc0
  v_mov_b32 v2, v1 // expect: waitcnt-read
  s_endpgm
load_to_lds_is_not_on_lgkmcnt:
  ds_read_b32 v1, v0
  global_load_lds_dword v0, s[0:1]
  s_waitcnt lgkmcnt(1)
  v_mov_b32 v2, v1 // expect: waitcnt-read
  ds_read_b32 v1, v0 // expect: waitcnt-lds-transfer (pedantic)
  s_endpgm
counter_is_full:
  ds_read_b32 v1, v0
  ds_read_b32 v2, v0
  .rept 14
  ds_write_b32 v0, v0
  .endr
  s_waitcnt lgkmcnt(15)
  v_mov_b32 v3, v1
  v_mov_b32 v3, v2 // expect: waitcnt-read
  s_endpgm
prefetch_loop:
  global_load_dword v1, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
1:
  s_waitcnt vmcnt(1)
  v_add_u32 v3, v3, v1
  global_load_dword v1, v0, s[0:1]
  s_waitcnt vmcnt(1)
  v_add_u32 v3, v3, v2
  global_load_dword v2, v0, s[0:1]
  s_sub_u32 s2, s2, 1
  s_cbranch_scc0 1b
  s_endpgm
across_the_back_edge:
  v_add_u32 v3, v3, v1 // expect: waitcnt-read
  global_load_dword v1, v0, s[0:1]
  s_sub_u32 s2, s2, 1
  s_cbranch_scc0 across_the_back_edge
  s_endpgm
one_arm_issues_less:
  global_load_dword v1, v0, s[0:1]
  s_cbranch_scc1 1f
  global_load_dword v2, v0, s[0:1]
1:
  s_waitcnt vmcnt(1)
  v_mov_b32 v3, v1 // expect: waitcnt-read
  s_endpgm
with_a_hazard_too:
  v_mfma_f32_16x16x16_f16 v[4:7], v[8:9], v[8:9], 0
  ds_read_b32 v1, v0
  v_add_f32 v2, v1, v4 // expect: waitcnt-read, expect: hazard-mfma-read
  s_endpgm
ignored:
  ds_read_b32 v1, v0
  v_mov_b32 v2, v1 // mfma-lint: ignore waitcnt
  v_mov_b32 v3, v1
  s_endpgm
