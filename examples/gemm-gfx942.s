// A matrix multiplication for gfx942 (MI300 series), written to be read.
//
//     C[m][n] = sum over k of A[m][k] * B[n][k]        A, B: f16; C: f32; all dense and row-major
//
// Launch N/32 by M/32 workgroups of 64 threads; each computes one 32x32 tile of C. M, N and K are positive
// multiples of 32, and each matrix is smaller than 4 GiB.
//
//     mfma-mc -filetype=hsaco gemm-gfx942.s -o gemm.hsaco
//
// The tests assemble and lint this kernel. It has never been run on a GPU.

        .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
        .amdhsa_code_object_version 5

// Scalar registers. The first four are filled at launch, as the descriptor below asks.
.set s_arguments, 0                     // a pair
.set s_tile_n,    2                     // workgroup id x
.set s_tile_m,    3                     // workgroup id y
.set s_a,         4                     // three pointers, N and K, in the order of the arguments
.set s_b,         6
.set s_c,         8
.set s_n,         10
.set s_k,         11

// Vector registers.
.set v_lane,      0                     // filled at launch
.set v_row,       1
.set v_half,      2
.set v_a_offset,  3                     // in bytes
.set v_b_offset,  4
.set v_c_offset,  5
.set v_a,         8                     // eight registers: 16 values
.set v_b,         16
.set v_sum,       24                    // sixteen; a range must start on an even register

// One MFMA takes 8 values of k for 32 rows of each matrix: lane L gives four values of row L % 32. Lanes 0-31
// give one half of the eight and lanes 32-63 the other. Any eight will do, if A and B agree on them.
//
// B is the first operand, so that the four results in neighbouring registers are neighbours in a row of C.
.macro multiply_add at
        v_mfma_f32_32x32x8_f16 v[v_sum:v_sum+15], v[v_b+\at:v_b+\at+1], v[v_a+\at:v_a+\at+1], v[v_sum:v_sum+15]
.endm

        .text
        .globl gemm
        .type gemm,@function
        .p2align 8
gemm:
        s_load_dwordx8 s[s_a:s_k], s[s_arguments:s_arguments+1], 0

        // While the arguments load: find this lane's rows, and clear the sums.
        v_and_b32       v[v_row], 31, v[v_lane]
        v_lshrrev_b32   v[v_half], 5, v[v_lane]
        v_lshlrev_b32   v[v_half], 4, v[v_half]                         // lanes 32-63 work 16 bytes further on
        v_lshl_add_u32  v[v_b_offset], s[s_tile_n], 5, v[v_row]         // n
        v_lshl_add_u32  v[v_row], s[s_tile_m], 5, v[v_row]              // m
        .irp i, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        v_mov_b32       v[v_sum+\i], 0
        .endr
        s_waitcnt lgkmcnt(0)

        v_mul_lo_u32    v[v_a_offset], v[v_row], s[s_k]
        v_lshl_add_u32  v[v_a_offset], v[v_a_offset], 1, v[v_half]      // 2 * m * K + half
        v_mul_lo_u32    v[v_b_offset], v[v_b_offset], s[s_k]
        v_lshl_add_u32  v[v_b_offset], v[v_b_offset], 1, v[v_half]      // 2 * n * K + half
        v_mul_lo_u32    v[v_c_offset], v[v_row], s[s_n]
        v_lshl_add_u32  v[v_c_offset], s[s_tile_n], 5, v[v_c_offset]
        v_lshl_add_u32  v[v_c_offset], v[v_c_offset], 2, v[v_half]      // 4 * (m * N + 32 * tile_n) + half

.Lnext_32_of_k:
        global_load_dwordx4 v[v_a:v_a+3],   v[v_a_offset], s[s_a:s_a+1]
        global_load_dwordx4 v[v_b:v_b+3],   v[v_b_offset], s[s_b:s_b+1]
        global_load_dwordx4 v[v_a+4:v_a+7], v[v_a_offset], s[s_a:s_a+1] offset:32
        global_load_dwordx4 v[v_b+4:v_b+7], v[v_b_offset], s[s_b:s_b+1] offset:32
        v_add_u32       v[v_a_offset], 64, v[v_a_offset]
        v_add_u32       v[v_b_offset], 64, v[v_b_offset]
        s_sub_u32       s[s_k], s[s_k], 32
        s_cmp_lg_u32    s[s_k], 0

        // Loads return in order, so the first two have arrived once only two are left. MFMAs of one kind that
        // add to the very same registers need no waits between them.
        s_waitcnt vmcnt(2)
        multiply_add 0
        multiply_add 2
        s_waitcnt vmcnt(0)
        multiply_add 4
        multiply_add 6
        s_cbranch_scc1 .Lnext_32_of_k

        // The hardware does not wait for an MFMA's result. This one takes 8 passes, and a store of its result
        // must come 11 wait states after it: the branch and 10.
        s_nop 9

        // Each four registers hold four neighbours in row m of C. The other half of the lanes has the next four.
        .irp i, 0, 4, 8, 12
        global_store_dwordx4 v[v_c_offset], v[v_sum+\i:v_sum+\i+3], s[s_c:s_c+1] offset:8*\i
        .endr
        s_endpgm
.Lgemm_end:
        .size gemm, .Lgemm_end - gemm

        .rodata
        .p2align 6
        .amdhsa_kernel gemm
            .amdhsa_kernarg_size 32
            .amdhsa_user_sgpr_kernarg_segment_ptr 1
            .amdhsa_system_sgpr_workgroup_id_x 1
            .amdhsa_system_sgpr_workgroup_id_y 1
            .amdhsa_next_free_sgpr 12
            .amdhsa_accum_offset 40             // VGPRs and AGPRs share one file; this kernel needs no AGPRs
            .amdhsa_next_free_vgpr 40
        .end_amdhsa_kernel

        .amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx942
amdhsa.kernels:
  - .name: gemm
    .symbol: gemm.kd
    .args:
      - { .name: A, .offset: 0,  .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: B, .offset: 8,  .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: C, .offset: 16, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: N, .offset: 24, .size: 4, .value_kind: by_value }
      - { .name: K, .offset: 28, .size: 4, .value_kind: by_value }
    .kernarg_segment_size: 32
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .max_flat_workgroup_size: 64
    .reqd_workgroup_size: [64, 1, 1]
    .sgpr_count: 18
    .vgpr_count: 40
    .agpr_count: 0
...
        .end_amdgpu_metadata
