// llvm-mc takes these lines, and encodes something other than what they say. With -Wno-strict we do the same.
// RUN: not mfma-mc -mcpu=gfx942 %s 2>&1 | FileCheck --check-prefix=STRICT --implicit-check-not=error: %s
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -show-encoding %s | FileCheck %s
// RUN: mfma-mc -mcpu=gfx942 -show-encoding -Wno-strict %s | FileCheck %s

buffer_load_dword v0, off, s[0:3], 0 offset:4100
// STRICT: :[[@LINE-1]]:{{[0-9]+}}: error: {{.*}}cut to 4{{.*}} [strict-
// CHECK: encoding: [0x04,0x00,0x50,0xe0,0x00,0x00,0x00,0x80]

s_nop 65537
// STRICT: :[[@LINE-1]]:{{[0-9]+}}: error: {{.*}}cut to 1{{.*}} [strict-
// CHECK: encoding: [0x01,0x00,0x80,0xbf]

s_waitcnt 65536
// STRICT: :[[@LINE-1]]:{{[0-9]+}}: error: {{.*}}cut to 0{{.*}} [strict-
// CHECK: encoding: [0x00,0x00,0x8c,0xbf]

s_atc_probe 300, s[0:1], 0
// STRICT: :[[@LINE-1]]:{{[0-9]+}}: error: {{.*}}cut to 44{{.*}} [strict-
// CHECK: encoding: [0x00,0x0b,0x9a,0xc0,0x00,0x00,0x00,0x00]

s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0x100000001
// STRICT: :[[@LINE-1]]:{{[0-9]+}}: error: {{.*}}cut to 1{{.*}} [strict-
// CHECK: encoding: [0x01,0xf8,0x00,0xba,0x01,0x00,0x00,0x00]

v_mov_b32_dpp v0, v1 row_shl:1 row_mask:0x1f
// STRICT: :[[@LINE-1]]:{{[0-9]+}}: error: {{.*}}cut to 15{{.*}} [strict-
// CHECK: encoding: [0xfa,0x02,0x00,0x7e,0x01,0x01,0x01,0xff]
