// One wait is missing: the store reads v[4:7] before the MFMA has written them.
        .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
        .text
        .globl square
        .type square,@function
        .p2align 8
square:
        s_load_dwordx4 s[4:7], s[0:1], 0
        v_lshlrev_b32 v1, 3, v0
        v_lshlrev_b32 v0, 4, v0
        s_waitcnt lgkmcnt(0)
        global_load_dwordx2 v[2:3], v1, s[4:5]
        s_waitcnt vmcnt(0)
        v_mfma_f32_16x16x16_f16 v[4:7], v[2:3], v[2:3], 0
        global_store_dwordx4 v0, v[4:7], s[6:7]
        s_endpgm

        .rodata
        .p2align 6
        .amdhsa_kernel square
            .amdhsa_kernarg_size 16
            .amdhsa_user_sgpr_kernarg_segment_ptr 1
            .amdhsa_next_free_sgpr 8
            .amdhsa_next_free_vgpr 8
            .amdhsa_accum_offset 8
        .end_amdhsa_kernel
