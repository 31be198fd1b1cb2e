// Each of these references stops ld.lld too.
// RUN: rm -f %t
// RUN: not mfma-mc -mcpu=gfx942 -filetype=hsaco -no-lint %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not ls %t
// RUN: not mfma-mc -triple=amdgcn -mcpu=gfx942 -filetype=hsaco -no-lint %s -o %t 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: error: the runtime loads only HSA code objects
// RUN: echo .comm huge, 0x7fffffffffffffff | not mfma-mc -mcpu=gfx942 -filetype=hsaco -o %t 2>&1 | FileCheck %s --check-prefix=HUGE
// HUGE: error: the sections are larger than the limit of 2 GiB

    .globl replaceable, missing, missing_hidden
    .hidden missing_hidden
replaceable:
// CHECK: :[[@LINE+1]]:{{.*}} error: cannot link R_AMDGPU_REL32_LO to 'replaceable': {{.*}} declare it .protected or .hidden
    s_add_u32 s0, s0, replaceable@rel32@lo+4
// CHECK: :[[@LINE+1]]:{{.*}} error: cannot link R_AMDGPU_REL32_LO to 'missing': it is not defined
    s_add_u32 s0, s0, missing@rel32@lo+4
// CHECK: :[[@LINE+1]]:{{.*}} error: cannot link R_AMDGPU_GOTPCREL32_LO to 'missing_hidden': it is not defined, and the loader
    s_add_u32 s0, s0, missing_hidden@gotpcrel32@lo+4
// CHECK: :[[@LINE+1]]:{{.*}} error: cannot link R_AMDGPU_ABS32_LO to 'table': {{.*}} use @rel32@lo
    s_mov_b32 s0, table@abs32@lo

    .rodata
// CHECK: :[[@LINE+1]]:{{.*}} error: cannot link R_AMDGPU_ABS64 to 'table': {{.*}} writable section
table: .quad table
