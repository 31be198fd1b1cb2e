// Each key alone at its largest value, and register counts around each granule.
// RUN: %python %S/Inputs/same_as_llvm.py asm,obj %s -mcpu=gfx908 -mattr=-xnack
// RUN: %python %S/Inputs/same_as_llvm.py asm,obj %s -mcpu=gfx90a -mattr=+tgsplit,-sramecc -amdhsa-code-object-version=4
// RUN: %python %S/Inputs/same_as_llvm.py asm,obj,hsaco %s -mcpu=gfx942 -mattr=+xnack -amdhsa-code-object-version=5
// RUN: %python %S/Inputs/same_as_llvm.py obj %s -mcpu=gfx950 -triple=amdgcn--amdhsa

.set UNIFIED, .amdgcn.gfx_generation_minor > 0 || .amdgcn.gfx_generation_stepping == 10
.set ARCHITECTED, .amdgcn.gfx_generation_minor > 0

.macro kernel key, value, vgprs=8, sgprs=8
    .text
    .globl k\@
k\@: s_endpgm
    .rodata
    .if UNIFIED
    .amdhsa_kernel k\@
        .amdhsa_\key \value
        .amdhsa_accum_offset 4 ; a comment

        .amdhsa_next_free_vgpr \vgprs .amdhsa_next_free_sgpr \sgprs
    .end_amdhsa_kernel
    .else
    .amdhsa_kernel k\@
        .amdhsa_\key \value
        .amdhsa_next_free_vgpr \vgprs
        .amdhsa_next_free_sgpr \sgprs
    .end_amdhsa_kernel // a comment
    .endif
.endm

.irp key, group_segment_fixed_size, private_segment_fixed_size, kernarg_size
    kernel \key, 0xffffffff
.endr
.irp key, dispatch_ptr, queue_ptr, kernarg_segment_ptr, dispatch_id, private_segment_size
    kernel user_sgpr_\key, 1
.endr
.irp key, uses_dynamic_stack, system_sgpr_workgroup_id_y, system_sgpr_workgroup_id_z, system_sgpr_workgroup_info, fp16_overflow
    kernel \key, 1
.endr
.irp key, fp_ieee_invalid_op, fp_denorm_src, fp_ieee_div_zero, fp_ieee_overflow, fp_ieee_underflow, fp_ieee_inexact, int_div_zero
    kernel exception_\key, 1
.endr
.irp key, system_sgpr_workgroup_id_x, float_denorm_mode_16_64, dx10_clamp, ieee_mode
    kernel \key, 0
.endr
.irp key, system_vgpr_workitem_id, float_round_mode_32, float_round_mode_16_64, float_denorm_mode_32
    kernel \key, 3
.endr
kernel user_sgpr_count, 31

.irp count, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 98, 99, 102
    kernel reserve_vcc, 0, \count, \count
    .if !ARCHITECTED
    kernel reserve_flat_scratch, 0, \count, \count
    .endif
.endr
kernel reserve_vcc, 1, 256

.if UNIFIED
    kernel tg_split, 1, 512
    kernel user_sgpr_kernarg_preload_length, 16
    kernel user_sgpr_kernarg_preload_offset, 511
.endif
.if ARCHITECTED
    kernel enable_private_segment, 1
.else
    kernel system_sgpr_private_segment_wavefront_offset, 1
    kernel user_sgpr_private_segment_buffer, 1
    kernel user_sgpr_flat_scratch_init, 1
.endif
