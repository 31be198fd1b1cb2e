// One wave multiplies a 16x4 matrix of ones by its transpose, REPEATS times, and stores the sum.
.include "registers.inc"

.text
.globl square
.type square,@function
.p2align 8
square:
    s_load_dwordx2 s[2:3], s[0:1], 0
    v_mov_b32 v[ones], 1.0
    v_lshlrev_b32 v[address], 4, v0
    s_nop 0
    v_mfma_f32_16x16x4_f32 v[sum:sum+3], v[ones], v[ones], 0
.rept REPEATS - 1
    v_mfma_f32_16x16x4_f32 v[sum:sum+3], v[ones], v[ones], v[sum:sum+3]
.endr
    s_waitcnt lgkmcnt(0)
    s_nop 8
    global_store_dwordx4 v[address], v[sum:sum+3], s[2:3]
    s_endpgm

.rodata
.p2align 6
.amdhsa_kernel square
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_kernarg_size 8
    .amdhsa_next_free_vgpr sum + 4
    .amdhsa_next_free_sgpr 4
    .amdhsa_accum_offset sum + 4
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: square
    .symbol: square.kd
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .max_flat_workgroup_size: 64
    .sgpr_count: 10
    .vgpr_count: 8
    .args:
      - { .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
.end_amdgpu_metadata
