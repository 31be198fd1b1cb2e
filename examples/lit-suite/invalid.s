// RUN: not mfma-mc -mcpu=gfx90a %s 2>&1 | FileCheck --implicit-check-not=error: %s

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[1:4]
// CHECK: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned
