// llvm-mc lets a value that is set after the block run over into the next field.
// RUN: not mfma-mc -mcpu=gfx908 -filetype=obj %s -o %t 2>&1 | FileCheck %s
// RUN: %python %S/Inputs/same_as_llvm.py obj %s -mcpu=gfx908 -- -Wno-strict

k: s_endpgm
.rodata
.amdhsa_kernel k
// CHECK: :[[@LINE+1]]:28: error: value out of range: .amdhsa_next_free_vgpr comes to 300, {{.*}} [strict-descriptor-value]
    .amdhsa_next_free_vgpr vgprs
    .amdhsa_next_free_sgpr 8
// CHECK: :[[@LINE+1]]:24: error: value out of range: .amdhsa_dx10_clamp comes to 2,
    .amdhsa_dx10_clamp two
.end_amdhsa_kernel
.set vgprs, 300
.set two, 2
