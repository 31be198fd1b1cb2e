// The error stands where llvm-mc puts it, and its note at the cause.
// RUN: not mfma-mc -mcpu=gfx942 %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+5]]:21: error: invalid HSA metadata: amdhsa.version must have 2 entries, but this has 1
// CHECK: :[[@LINE+3]]:17: note: the fault is here
.amdgpu_metadata
note: "é" # columns count bytes
amdhsa.version: [1]
.end_amdgpu_metadata

// CHECK: error: invalid HSA metadata: amdhsa.kernels is required; is 'amdhsa.kernel' meant for it?
// CHECK: :[[@LINE+3]]:1: note:
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernel: []
.end_amdgpu_metadata

.macro kernel name, argument:vararg
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels: [{.name: \name, .symbol: k.kd, .args: [{\argument}]}]
.end_amdgpu_metadata
.endm

// CHECK: error: invalid HSA metadata: .name must be a string, but this is an integer; quotes do not
kernel 12
// CHECK: error: invalid HSA metadata: .size is required in each entry of .args
kernel k
// CHECK: error: invalid HSA metadata: .size must be an integer, but this is a string; symbols and expressions
kernel k, .size: 2*4
// CHECK: error: invalid HSA metadata: unknown .value_kind 'GlobalBuffer'; did you mean 'global_buffer'?
kernel k, .size: 8, .offset: 0, .value_kind: GlobalBuffer
// CHECK: error: invalid HSA metadata: .kernarg_segment_size is required in each entry of amdhsa.kernels
kernel k, .size: 8, .offset: 0, .value_kind: by_value
// CHECK: error: invalid HSA metadata: duplicated mapping key
kernel k, .size: 8, .size: 8
// CHECK: error: invalid HSA metadata: 'x' is not a !int
kernel k, .size: !int x
// CHECK: error: invalid HSA metadata: YAML aliases are not supported
kernel k, .size: &eight 8, .offset: *eight
// CHECK: error: invalid HSA metadata: did not find expected ',' or ']'
kernel k, .size: [8
// CHECK: error: invalid HSA metadata: lists and maps nest deeper than the limit of 31
kernel k, .size: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]

// CHECK: error: invalid HSA metadata: YAML cannot be indented with tabs
.amdgpu_metadata
amdhsa.version:
	- 1
	- 2
.end_amdgpu_metadata

// CHECK: error: invalid HSA metadata: the block is empty
.amdgpu_metadata
.end_amdgpu_metadata

// CHECK: :[[@LINE+4]]:1: warning: only the first YAML document of a block is used
.amdgpu_metadata
{amdhsa.version: [1, 2], amdhsa.kernels: []}
---
amdhsa.version: [1, 2]
.end_amdgpu_metadata

// CHECK: error: expected directive .end_amdgpu_metadata not found
// CHECK: :[[@LINE+1]]:1: note: the block starts here
.amdgpu_metadata
