// -Wno-strict gives llvm-mc's object for what is otherwise refused.
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.llvm.o
// RUN: mfma-mc -mcpu=gfx942 -filetype=obj -no-lint -Wno-strict %s -o %t.o
// RUN: cmp %t.llvm.o %t.o

start:
s_mov_b32 s0, LATE
v_mov_b32 v0, V1
.set distance, . - start
s_mov_b32 s0, distance
.byte LARGE
.set LATE, 3
.set LARGE, 257
