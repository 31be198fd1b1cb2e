// RUN: llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=obj %s -o %t.llvm.o
// RUN: mfma-mc -triple=amdgcn -mcpu=gfx90a -filetype=obj -no-lint %s -o %t.o
// RUN: cmp %t.llvm.o %t.o

.long .option.machine_version_major, .option.machine_version_minor, .option.machine_version_stepping
.irp kernel, one, two
.amdgpu_hsa_kernel \kernel
\kernel:
.long .kernel.vgpr_count
v_mov_b32 v4, s9
v_accvgpr_write_b32 a2, v0
.long .kernel.sgpr_count, .kernel.vgpr_count, .kernel.agpr_count
.endr
