// RUN: mfma-lint -mcpu=gfx942 %s 2>&1 | FileCheck %s --implicit-check-not=note:
  s_swappc_b64 s[30:31], s[4:5]
  s_swappc_b64 s[30:31], s[4:5]
// CHECK-COUNT-2: note: cannot follow this call, {{.*}} pending [flow-unfollowed]
  s_swappc_b64 s[30:31], s[4:5]
// CHECK: :[[@LINE-1]]:3: note: cannot follow this call, {{.*}} (and so at 2 more in this file) [flow-unfollowed]
  s_swappc_b64 s[30:31], s[4:5]
  s_swappc_b64 s[30:31], s[4:5]
  s_setpc_b64 s[4:5]
// CHECK: :[[@LINE-1]]:3: note: cannot follow this jump
