// target: gfx90a
// RUN: %python %root/test/oracle/expect.py %s
// RUN: mfma-mc -mcpu=gfx90a -filetype=obj -no-lint %s -o %t.o
// RUN: not mfma-lint %t.o 2>&1 | FileCheck %s
.macro kernel name
.text
.p2align 8
.type \name,@function
\name:
.endm
.macro describe name, vgprs=16, split=8, sgprs=10, lds=0
.rodata
.p2align 6
.amdhsa_kernel \name
  .amdhsa_next_free_vgpr \vgprs
  .amdhsa_accum_offset \split
  .amdhsa_next_free_sgpr \sgprs
  .amdhsa_group_segment_fixed_size \lds
.end_amdhsa_kernel
.endm

kernel at_the_limits
  v_mov_b32 v7, s9
  v_accvgpr_write_b32 a7, 0
  s_mov_b64 vcc, exec
  s_endpgm
describe at_the_limits, lds=65536

kernel past_the_limits
  v_mov_b32 v8, 0 // expect: descriptor-vgpr
  v_mov_b32 v20, 0
  v_accvgpr_write_b32 a8, 0 // expect: descriptor-agpr
  s_call_b64 s[0:1], callee
  s_endpgm
callee:
  s_mov_b32 s40, 0 // expect: descriptor-sgpr
  s_setpc_b64 s[0:1]
describe past_the_limits
// CHECK: past_the_limits+0x0: warning: v8 is beyond the 8 VGPRs that kernel past_the_limits has (.amdhsa_accum_offset is 8)
// CHECK: [descriptor-agpr]
// CHECK: [descriptor-sgpr]

kernel accumulators_by_their_vgpr_names
  v_mfma_f32_16x16x16f16 v[8:11], v[0:1], v[2:3], 0 // expect: descriptor-vgpr (pedantic)
  v_mfma_f32_16x16x16f16 v[12:15], v[0:1], v[2:3], 0
  s_endpgm
describe accumulators_by_their_vgpr_names

kernel no_end
  s_cbranch_scc1 1f
  s_endpgm
1:
  v_mov_b32 v0, 0 // expect: descriptor-no-end
describe no_end
// CHECK: no_end+0x8: warning: kernel no_end can run off the end of its code

kernel ends_on_every_real_path
  s_cmp_eq_u32 0, 0
  s_cbranch_scc0 1f
  s_endpgm
1:
describe ends_on_every_real_path

kernel into_a_function
  v_mov_b32 v0, 0 // expect: descriptor-no-end
.type helper,@function
helper:
  s_setpc_b64 s[0:1] // expect: flow-unfollowed
describe into_a_function

kernel stale_offsets
  s_cbranch_scc0 1 // expect: modifier-branch
  v_mov_b32 v0, 0x12345
  s_cbranch_execz 0x7000 // expect: modifier-branch
  s_cbranch_vccz unaligned // expect: flow-unfollowed
  s_endpgm
describe stale_offsets

kernel before
  s_endpgm
.type misaligned,@function
misaligned:
  s_endpgm
describe before
.amdhsa_kernel misaligned // expect: descriptor-entry
  .amdhsa_next_free_vgpr 8
  .amdhsa_accum_offset 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_kernarg_size 16
  .amdhsa_group_segment_fixed_size 65540 // expect: descriptor-lds
.end_amdhsa_kernel
// CHECK: misaligned does not start on a 256-byte boundary
// CHECK: [descriptor-lds]
// CHECK: says .group_segment_fixed_size: 1024, but its descriptor has .amdhsa_group_segment_fixed_size 65540

.section .text.unaligned,"ax",@progbits
unaligned:
  s_endpgm
.rodata
.amdhsa_kernel unaligned // expect: descriptor-entry
  .amdhsa_next_free_vgpr 8
  .amdhsa_accum_offset 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: misaligned
    .symbol: misaligned.kd
    .kernarg_segment_size: 8 # expect: descriptor-metadata
    .group_segment_fixed_size: 1024 # expect: descriptor-metadata
    .private_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .wavefront_size: 32 # expect: descriptor-metadata
    .sgpr_count: 14
    .vgpr_count: 9 # expect: descriptor-metadata
    .agpr_count: 16 # expect: descriptor-metadata
    .max_flat_workgroup_size: 256
    .args:
      - { .offset: 0, .size: 8, .value_kind: by_value }
      - { .offset: 8, .size: 4, .value_kind: by_value } # expect: descriptor-metadata
  - .name: before
    .symbol: befor.kd # expect: descriptor-metadata
    .kernarg_segment_size: 0
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .wavefront_size: 64
    .sgpr_count: 14
    .vgpr_count: 16
    .max_flat_workgroup_size: 256
...
.end_amdgpu_metadata
