// RUN: mfma-info kernel %s | FileCheck %s
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o
// RUN: mfma-info kernel %t.o -kernel=loops -format=json | %python -m json.tool --compact | FileCheck %s -check-prefix=OBJECT
// RUN: mfma-info kernel %s -kernel=loops -workgroup-size=256 -dynamic-lds=40000 | FileCheck %s -check-prefix=LAUNCH
// RUN: mfma-info kernel %s -workgroup-size=128 -dynamic-lds=17700 | FileCheck %s -check-prefix=ROUNDED
// RUN: mfma-info kernel %s -workgroup-size=1024 | FileCheck %s -check-prefix=TOO-LARGE
// RUN: clang-offload-bundler -type=o -targets=host-x86_64-unknown-linux-gnu,hipv4-amdgcn-amd-amdhsa--gfx942 \
// RUN:   -input=/dev/null -input=%t.o -output=%t.bundle
// RUN: mfma-info kernel %t.bundle -format=json | %python -m json.tool --compact | FileCheck %s -check-prefix=OBJECT
// RUN: not mfma-info kernel %t.o -mcpu=gfx950 2>&1 | FileCheck %s -check-prefix=OTHER
// RUN: not mfma-info kernel %s -kernel=loop 2>&1 | FileCheck %s -check-prefix=NAME

// CHECK:      Kernel loops on gfx942 (CDNA3)
// CHECK-NEXT:   VGPRs 128
// CHECK-NEXT:   AGPRs 72
// CHECK-NEXT:   SGPRs 22
// CHECK-NEXT:   LDS bytes 4096
// CHECK:        Occupancy 2 of 8 waves per SIMD
// CHECK-NEXT:   Limited by vector registers
// CHECK:        Loop at  Depth  MFMAs  Cycles  VALU  SALU  LDS  VMEM  SMEM  Branch  Other  s_nop cycles  One wave  Bound

// OBJECT: "name":"loops","target":"gfx942","vgprs":128,"agprs":72,{{.*}}"occupancy":2,"limited_by":["vector registers"]
// OBJECT-SAME: "loops":[{"offset":0,"file":null,"line":null,"depth":1,"mfma_count":2,"mfma_cycles":64,
// LAUNCH:      Occupancy 1 of 8
// LAUNCH-NEXT: Limited by LDS
// ROUNDED: Occupancy 2 of 8
// ROUNDED: But only 1 with LDS in whole blocks of 512 bytes
// TOO-LARGE:      Occupancy 0 of 8 waves per SIMD: it cannot start
// TOO-LARGE-NEXT: Limited by workgroup size
// OTHER: is for gfx942, not for gfx950
// NAME:  did you mean loops?

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.macro multiply first
    v_mfma_f32_32x32x8_f16 a[\first:\first+15], v[0:1], v[2:3], a[\first:\first+15]
.endm
.macro repeat label
    s_cmp_eq_u32 s0, s1
    s_cbranch_scc0 \label
.endm

.text
.globl loops
.p2align 8
.type loops, @function
loops:
// Each MFMA hides what follows it.
// CHECK-NEXT: kernel.s:[[@LINE+2]]  1  2  64  1  1  1  1  0  1  0  0  100.0%  100.0%
1:
    v_mov_b32 v9, 0
    multiply 0
    ds_read_b32 v4, v5
    multiply 16
    global_load_dword v6, v7, s[2:3]
    repeat 1b

// The second MFMA is followed by 80 cycles of issue: 64 of 32 + 80. Another wave fills the gap.
// CHECK-NEXT: kernel.s:[[@LINE+2]]  1  2  64  1  1  0  0  0  1  1  64  57.1%  100.0%
2:
    v_mov_b32 v9, 0
    multiply 0
    multiply 16
    s_nop 15
    repeat 2b

// The vector port takes 4 + 15 * 4 cycles, however many waves share it.
// CHECK-NEXT: kernel.s:[[@LINE+2]]  1  1  32  15  1  0  0  0  1  0  0  44.4%  50.0%
3:
    v_mov_b32 v9, 0
    multiply 0
    .rept 14
    v_mov_b32 v9, 0
    .endr
    repeat 3b

// What a round can skip is counted, but does not lower the bound.
// CHECK-NEXT: kernel.s:[[@LINE+2]]  1  1  32  0  1  0  0  0  2  1  64  100.0%  100.0%
4:
    s_cbranch_vccz 5f
    s_nop 15
5:
    multiply 0
    repeat 4b

// The outer loop's share depends on how often the inner one runs.
// CHECK-NEXT: kernel.s:[[@LINE+3]]  1  1  32  0  2  0  0  1  2  1  0  -       -
// CHECK-NEXT: kernel.s:[[@LINE+4]]  2  1  32  0  1  0  0  0  1  1  0  100.0%  100.0%
6:
    s_load_dword s1, s[4:5], 0
7:
    s_waitcnt lgkmcnt(0)
    multiply 0
    repeat 7b
    repeat 6b
    s_endpgm

.rodata
.p2align 6
.amdhsa_kernel loops
    .amdhsa_next_free_vgpr 200
    .amdhsa_accum_offset 128
    .amdhsa_next_free_sgpr 16
    .amdhsa_group_segment_fixed_size 4096
.end_amdhsa_kernel

// CHECK: It leaves out memory and LDS
