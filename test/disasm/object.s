// RUN: %python %S/../object/Inputs/round_trip.py %s -mcpu=gfx90a -mattr=-xnack
// RUN: mfma-mc -no-lint -filetype=obj %s -o - | mfma-mc -disassemble | FileCheck %s --check-prefixes=CHECK,OBJ
// RUN: mfma-mc -no-lint -filetype=hsaco %s -o %t
// RUN: mfma-mc -disassemble %t | FileCheck %s --check-prefixes=CHECK,LINKED
// RUN: not mfma-mc -disassemble -mcpu=gfx942 %t 2>&1 | FileCheck %s --check-prefix=OTHER
// OTHER: error: the code is for gfx90a:xnack-; leave out -mcpu

// CHECK: .amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
// CHECK: .amdhsa_code_object_version 5
    .amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
    .amdhsa_code_object_version 5

// CHECK:      .globl kernel
// CHECK-NEXT: .type kernel,@function
// CHECK-NEXT: .size kernel, [[END:.L[0-9a-f]+]]-kernel
// CHECK-NEXT: kernel:
    .globl kernel
    .type kernel,@function
    .p2align 8
kernel:

// CHECK-NEXT: named:
// CHECK-NEXT: s_cbranch_scc0 [[AHEAD:.L[0-9a-f]+]]
// CHECK-NEXT: s_cbranch_scc1 named
// CHECK-NEXT: [[AHEAD]]:
// CHECK-NEXT: s_branch 1
// CHECK-NEXT: s_mov_b32 s0, 0xbf810000
// CHECK-NEXT: s_branch 30000
named:
    s_cbranch_scc0 .Lahead
    s_cbranch_scc1 named
.Lahead:
    s_branch 1 // into the literal
    s_mov_b32 s0, 0xbf810000
    s_branch 30000

// A pair that starts on an odd register, and a word that is no instruction.
// CHECK-NEXT: .long 0xbe810102 ; s_mov_b64 s[0:1], s[2:3]
// CHECK-NEXT: .long 0xffffffff
    .long 0xbe810102
    .long 0xffffffff

// CHECK-NEXT: s_getpc_b64 s[0:1]
// CHECK-NEXT: [[PC:.L[0-9a-f]+]]:
// CHECK-NEXT: s_add_u32 s0, s0, [[FAR:.L[0-9a-f]+]]-[[PC]]
    s_getpc_b64 s[0:1]
.Lpc:
    s_add_u32 s0, s0, .Lfar-.Lpc
    s_addc_u32 s1, s1, 0

// OBJ:         s_add_u32 s0, s0, table@rel32@lo+4
// OBJ-NEXT:    s_addc_u32 s1, s1, table@rel32@hi+12
// LINKED:      .reloc .+4, R_AMDGPU_REL32_LO, table+4
// LINKED-NEXT: s_add_u32 s0, s0, 0x
// LINKED-NEXT: .reloc .+4, R_AMDGPU_REL32_HI, table+12
    s_getpc_b64 s[0:1]
    s_add_u32 s0, s0, table@rel32@lo+4
    s_addc_u32 s1, s1, table@rel32@hi+12

// OBJ:    s_add_u32 s0, s0, imported@gotpcrel32@lo+4
// LINKED: .reloc .+4, R_AMDGPU_GOTPCREL32_LO, imported+4
    s_getpc_b64 s[0:1]
    s_add_u32 s0, s0, imported@gotpcrel32@lo+4
    s_addc_u32 s1, s1, imported@gotpcrel32@hi+12

// A name that an operand cannot have is not used as one.
// CHECK:      .rept 20
// CHECK-NEXT: s_nop 0
// CHECK-NEXT: .endr
// CHECK-NEXT: [[FAR]]:
// CHECK-DAG:  v0:
// CHECK-DAG:  "a blank":
// CHECK:      s_branch [[FAR]]
// CHECK-NEXT: [[END]]:
    .fill 20, 4, 0xbf800000
.Lfar:
v0:
"a blank":
    s_branch .Lfar
    .size kernel, .-kernel

    .rodata
    .p2align 6
// CHECK:      .amdhsa_kernel kernel
// CHECK:      .amdhsa_next_free_vgpr 16
// CHECK-NEXT: .amdhsa_next_free_sgpr 102
// CHECK-NEXT: .amdhsa_accum_offset 8
// CHECK:      .end_amdhsa_kernel
    .amdhsa_kernel kernel
        .amdhsa_next_free_vgpr 9
        .amdhsa_next_free_sgpr 102
        .amdhsa_accum_offset 8
    .end_amdhsa_kernel

// No key sets these bits, so this descriptor stays data.
// CHECK: odd.kd:
// CHECK: .reloc ., R_AMDGPU_REL64, named+16
odd.kd:
    .long 0, 0, 0, 0xdead
    .quad named@rel64 - odd.kd
    .zero 40

// CHECK:      table:
// CHECK-NEXT: .long 0x00000001, 0x00000002
// CHECK-NEXT: .byte 0x03
table: .long 1, 2
    .byte 3

// CHECK:      .quad table
// CHECK-NEXT: .quad imported+8
    .data
    .quad table, imported + 8
    .comm common, 16, 3

    .amdgpu_metadata
    {amdhsa.version: [1, 2], amdhsa.kernels: [], amdhsa.printf: ["a; b", "it's // so", !str 1], more: [[], 0.1]}
    .end_amdgpu_metadata
// RUN: mfma-mc -disassemble %t | FileCheck %s --check-prefix=NOTE
// NOTE: .amdgpu_metadata
// NOTE: - "a; b"
