// RUN: not mfma-mc -mcpu=gfx942 -filetype=obj %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error:

.amdhsa_kernel each_line_is_reported
// CHECK: :[[@LINE+1]]:5: error: unknown .amdhsa_kernel directive; did you mean '.amdhsa_next_free_vgpr'?
    .amdhsa_next_free_vgrp 8
// CHECK: :[[@LINE+1]]:23: error: value out of range: .amdhsa_ieee_mode takes 0 to 1, not 2
    .amdhsa_ieee_mode 2
// CHECK: :[[@LINE+1]]:23: error: .amdhsa_ directives cannot be repeated
    .amdhsa_ieee_mode 1
// CHECK: :[[@LINE+1]]:26: error: value out of range: .amdhsa_kernarg_size takes 0 to 4294967295, not -1
    .amdhsa_kernarg_size -1
// CHECK: :[[@LINE+1]]:5: error: directive requires gfx10+; remove it for gfx942
    .amdhsa_wavefront_size32 0
// CHECK: :[[@LINE+1]]:5: error: directive is not supported with architected flat scratch; on gfx942, use .amdhsa_enable_private_segment
    .amdhsa_system_sgpr_private_segment_wavefront_offset 1
// CHECK: :[[@LINE+1]]:5: error: directive should have resolvable expression
    .amdhsa_user_sgpr_dispatch_ptr not_yet
// CHECK: :[[@LINE+1]]:5: error: .amdhsa_reserve_xnack_mask does not match target id: it must be 1 unless
    .amdhsa_reserve_xnack_mask 0
.end_amdhsa_kernel

.amdhsa_kernel empty
// CHECK: :[[@LINE+1]]:19: error: .amdhsa_next_free_vgpr directive is required
.end_amdhsa_kernel

.macro kernel vgprs, sgprs, offset, more:vararg
.amdhsa_kernel k\@
    .amdhsa_next_free_vgpr \vgprs
    .amdhsa_next_free_sgpr \sgprs
    .amdhsa_accum_offset \offset
    \more
.end_amdhsa_kernel
.endm

// CHECK: error: value out of range: .amdhsa_next_free_vgpr takes 0 to 512, not 513
kernel 513, 8, 4
// CHECK: error: value out of range: .amdhsa_next_free_sgpr takes 0 to 102, not 103
kernel 8, 103, 4
// CHECK: error: accum_offset should be in range [4..256] in increments of 4
// CHECK: note: .amdhsa_accum_offset is set here
kernel 8, 8, 6
// CHECK: error: accum_offset exceeds total VGPR allocation: {{.*}} allows 8
kernel 5, 8, 12
// CHECK: error: too many user SGPRs enabled: 32
kernel 8, 8, 4, .amdhsa_user_sgpr_count 32
// CHECK: error: amdgpu_user_sgpr_count smaller than than implied by enabled user SGPRs: they take 2
kernel 8, 8, 4, .amdhsa_user_sgpr_count 1 .amdhsa_user_sgpr_queue_ptr 1
// CHECK: error: Kernarg preload length + offset is larger than the kernarg segment size: they reach byte 12 of 8
kernel 8, 8, 4, .amdhsa_user_sgpr_kernarg_preload_length 3 .amdhsa_kernarg_size 8

// CHECK: error: expected .amdhsa_ directive or .end_amdhsa_kernel
.amdhsa_kernel unfinished
