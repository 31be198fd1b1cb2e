// RUN: mfma-mc -mcpu=gfx908 -show-encoding %s | FileCheck %s

v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[1:4]
// CHECK: v_mfma_i32_4x4x4i8 a[0:3], v0, v1, a[1:4] ; encoding: [0x00,0x00,0xd2,0xd3,0x00,0x03,0x06,0x04]
