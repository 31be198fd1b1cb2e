// A loop on its own has no occupancy, so only the bound for one wave.
// RUN: mfma-info kernel -mcpu=gfx942 -defsym=WAIT=7 - < %s | FileCheck %s

// CHECK:     Code without a descriptor: .text on gfx942
// CHECK-NOT: Occupancy
// CHECK:     :[[@LINE+2]]  1  1  32  0  0  0  0  0  1  1  32  80.0%  -
again:
    v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, a[0:3]
    s_nop WAIT
    s_cbranch_scc0 again
