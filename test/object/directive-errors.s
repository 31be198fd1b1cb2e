// RUN: not mfma-mc -mcpu=gfx90a %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=error:
// RUN: echo .amdhsa_code_object_version 5 | not mfma-mc -triple=amdgcn -mcpu=gfx90a 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: error: unknown directive: it needs -triple=amdgcn-amd-amdhsa

// CHECK: :[[@LINE+1]]:16: error: .amdgcn_target directive's target id amdgcn-amd-amdhsa--gfx90a:xnack- does not match the specified target id amdgcn-amd-amdhsa--gfx90a; change the directive, or use -mcpu=gfx90a:xnack-
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
// CHECK: :[[@LINE+1]]:29: error: Unsupported AMDHSA Code Object Version 3; use 4 to 6
.amdhsa_code_object_version 3

// CHECK: :[[@LINE+1]]:16: error: size is too large: gfx90a has 65536 bytes of LDS
.amdgpu_lds a, 65537
// CHECK: :[[@LINE+1]]:16: error: size must be non-negative
.amdgpu_lds a, -1
// CHECK: :[[@LINE+1]]:19: error: alignment must be a power of two
.amdgpu_lds a, 4, 3
label:
// CHECK: :[[@LINE+1]]:13: error: invalid symbol redefinition
.amdgpu_lds label, 4

// CHECK: :[[@LINE+1]]:1: error: unknown directive: .hsa_code_object_isa belongs to code object v2; use .amdgcn_target
.hsa_code_object_isa 9, 0, 8, "AMD", "AMDGPU"
// CHECK: :[[@LINE+1]]:1: error: unknown directive: .amdgpu_hsa_kernel belongs to code object v2; use '.type NAME,@function'
.amdgpu_hsa_kernel k
// CHECK: :[[@LINE+1]]:1: error: unknown directive: .amd_kernel_code_t belongs to code object v2; use an .amdhsa_kernel block
.amd_kernel_code_t
    is_ptr64 = 1
    not a statement
.end_amd_kernel_code_t
