// Without this s_nop, only a v_accvgpr instruction would lie between the other two.
// RUN: mfma-lint -mcpu=gfx908 -Wpedantic -Wredundant %s
  v_lshlrev_b32 v0, 4, v0
  v_accvgpr_read_b32 v8, a0
  s_nop 0
  ds_read_b32 v1, v0
  s_endpgm
