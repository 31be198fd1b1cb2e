// The descriptor's symbol takes after its kernel's, and values may be set after the block.
// RUN: %python %S/Inputs/same_as_llvm.py obj %s -mcpu=gfx90a
// RUN: mfma-mc -mcpu=gfx90a %s -o %t.s
// RUN: FileCheck %s < %t.s
// RUN: mfma-mc -mcpu=gfx90a -no-lint -filetype=obj %s -o - | llvm-readelf -x .rodata - > %t.direct
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=obj %t.s | llvm-readelf -x .rodata - | diff - %t.direct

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

// CHECK:      .amdhsa_kernel late
// CHECK:      .amdhsa_private_segment_fixed_size late.stack+16
// CHECK:      .amdhsa_next_free_vgpr max(totalnumvgprs(late.agprs, late.vgprs), 1, 0)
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
