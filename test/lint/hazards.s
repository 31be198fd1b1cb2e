// target: gfx942
// RUN: %python %root/test/oracle/expect.py --fix %t.s %s
once_at_the_first_consumer:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  v_mov_b32 v8, v0 // expect: hazard-mfma-read
  v_mov_b32 v9, v1
  v_mov_b32 v10, v2
  s_endpgm
longer_than_one_nop:
  v_mfma_f32_32x32x4_2b_f16 a[0:31], v[4:5], v[6:7], 0
  v_accvgpr_read_b32 v8, a31 // expect: hazard-mfma-read
  s_endpgm
other_registers:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], v[0:3]
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], v[0:3]
  v_mov_b32 v4, v8
  v_accvgpr_read_b32 v8, a0
  s_endpgm
shorter_arm_of_a_join:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_cbranch_scc1 1f
  s_nop 7
1:
  v_mov_b32 v8, v0 // expect: hazard-mfma-read
  s_endpgm
both_arms_suffice:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_cbranch_scc1 1f
  s_nop 4
  s_branch 2f
1:
  s_nop 5
2:
  v_mov_b32 v8, v0
  s_endpgm
back_edge:
  v_mov_b32 v8, v0 // expect: hazard-mfma-read
  s_nop 15
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_sub_u32 s0, s0, 1
  s_cbranch_scc0 back_edge
  s_endpgm
back_edge_of_a_long_block:
  s_nop 0
  v_mov_b32 v8, v0 // expect: hazard-mfma-read
  .rept 60
  v_nop
  .endr
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_sub_u32 s0, s0, 1
  s_cbranch_scc0 back_edge_of_a_long_block
  s_endpgm
covered_by_an_mfma:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  v_mfma_f32_32x32x8_f16 a[0:15], v[4:5], v[6:7], 0
  v_mov_b32 v8, v0 // expect: hazard-mfma-read (pedantic)
  s_endpgm
not_covered_by_a_short_one:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[6:7], 0
  v_mov_b32 v8, v0 // expect: hazard-mfma-read
  s_endpgm
older_and_slower:
  v_mfma_f32_32x32x4_2b_f16 v[0:31], v[40:41], v[42:43], 0
  v_mfma_f32_4x4x4_16b_f16 v[0:3], v[40:41], v[42:43], 0
  s_nop 4
  v_pk_mov_b32 v[50:51], v[2:3], v[4:5] // expect: hazard-mfma-read
  s_endpgm
rewritten_since:
  v_readfirstlane_b32 s4, v0
  s_mov_b32 s4, 0
  buffer_load_dword v1, off, s[8:11], s4
  s_endpgm
exec_restored_since:
  v_cmpx_le_u32 vcc, 1, v8
  s_mov_b64 exec, -1
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_endpgm
pedantic_padding_hides_nothing:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_nop 3
  v_cmp_eq_u32 vcc, v8, v9
  v_cndmask_b32 v8, v9, v10, vcc // expect: hazard-sgpr-carry (pedantic)
  v_mov_b32 v11, v0 // expect: hazard-mfma-read
  s_endpgm
two_faults_and_one_fix:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_nop 3
  v_rcp_f32 v8, v9
  v_mov_b32 v9, v8 // expect: hazard-transcendental
  v_mov_b32 v10, v0 // expect: hazard-mfma-read
  v_mov_b32 v11, v1
  s_endpgm
read_and_overwritten:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], v[12:15]
  v_mov_b32 v8, v0 // expect: hazard-mfma-read
  v_mov_b32 v12, 0
  v_mov_b32 v1, 0
  s_endpgm
two_faults_of_one_mfma:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  v_mfma_f32_4x4x4_16b_f16 v[8:11], v[4:5], v[6:7], v[0:3] // expect: hazard-mfma-mixed-chain (pedantic)
  s_nop 4
  v_mov_b32 v12, v0 // expect: hazard-mfma-read (pedantic)
  s_endpgm
sparse_index_is_no_accumulator:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  s_nop 5
  v_smfmac_f32_16x16x32_f16 v[8:11], v[4:5], v[12:15], v0 // expect: hazard-mfma-read
  v_smfmac_f32_16x16x32_f16 v[8:11], v[4:5], v[12:15], v0
  s_endpgm
dot_chain:
  v_dot2c_f32_f16 v0, v1, v2
  v_dot2c_f32_f16 v0, v1, v2
  v_dot2c_f32_f16 v3, v0, v2 // expect: hazard-dot
  s_endpgm
soft_clause:
  global_load_dword v2, v[0:1], off
  global_load_dword v0, v[4:5], off // expect: hazard-soft-clause (pedantic)
  global_store_dword v[4:5], v6, off // expect: hazard-soft-clause (pedantic)
  s_endpgm
ignored:
  v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], 0
  v_mfma_f32_4x4x4_16b_f16 v[12:15], v[4:5], v[6:7], 0
  v_mov_b32 v8, v0 // mfma-lint: ignore waitcnt-read, hazard-mfma-read
  v_mov_b32 v9, v1
  v_mov_b32 v10, v12 // expect: hazard-mfma-read, despite mfma-lint: ignore hazard-mfma-rea
  s_endpgm
