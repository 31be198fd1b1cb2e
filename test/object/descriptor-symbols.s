// The descriptor's symbol takes after its kernel's, and values may be set after the block.
// RUN: %python %S/Inputs/same_as_llvm.py asm,obj %s -mcpu=gfx90a

.macro describe name
    .amdhsa_kernel \name
        .amdhsa_next_free_vgpr 4
        .amdhsa_next_free_sgpr 4
        .amdhsa_accum_offset 4
    .end_amdhsa_kernel
.endm

    .globl global, hidden
    .weak weak
    .hidden hidden
    .irp name, local, global, hidden, weak
\name: s_endpgm
    .endr

    .rodata
    .irp name, local, global, hidden, weak, later, elsewhere
    describe \name
    .endr

    .amdhsa_kernel late
        .amdhsa_uses_dynamic_stack late.dynamic|late.recursive
        .amdhsa_private_segment_fixed_size late.stack+16
        .amdhsa_group_segment_fixed_size set_by_the_linker
        .amdhsa_next_free_vgpr max(totalnumvgprs(late.agprs, late.vgprs), 1, 0)
        .amdhsa_next_free_sgpr late.sgprs
        .amdhsa_accum_offset alignto(late.vgprs, 4)
        .amdhsa_reserve_vcc late.vcc
        .amdhsa_ieee_mode late.ieee
        .amdhsa_user_sgpr_kernarg_preload_length 9
    .end_amdhsa_kernel

// So many keys in one word that the listing stops simplifying it, and values of which some bits are known.
    .amdhsa_kernel deep
        .amdhsa_float_round_mode_32 late.ieee & 1
        .amdhsa_float_round_mode_16_64 0
        .amdhsa_float_denorm_mode_32 (late.vcc & 1) * 2
        .amdhsa_float_denorm_mode_16_64 2
        .amdhsa_dx10_clamp 0
        .amdhsa_ieee_mode ~late.vcc & 1
        .amdhsa_fp16_overflow 1
        .amdhsa_next_free_vgpr 8
        .amdhsa_next_free_sgpr 8
        .amdhsa_accum_offset ((late.vcc & 7) + 1) * 4
    .end_amdhsa_kernel

    .text
later: s_endpgm
late: s_endpgm
    .set late.stack, 32
    .set late.vgprs, 37
    .set late.agprs, 20
    .set late.sgprs, 3
    .set late.vcc, 1
    .set late.ieee, 0
    .set late.dynamic, 0
    .set late.recursive, 1
