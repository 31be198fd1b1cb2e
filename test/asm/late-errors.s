// What shows only after the last line: symbols first, then the values that wait for them.
// RUN: not mfma-mc -mcpu=gfx942 -filetype=obj -o %t.o %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

.set ring, ring + 1
// CHECK: :[[@LINE-1]]:12: error: cyclic dependency detected for symbol 'ring'
.set ratio, 1 / 0
// CHECK: :[[@LINE-1]]:13: error: expression could not be evaluated: division by zero
s_branch 3f
// CHECK: :[[@LINE-1]]:10: error: directional label undefined
.fill nowhere
// CHECK: :[[@LINE-1]]:7: error: expected assembly-time absolute expression: 'nowhere' is not defined
s_mov_b32 s0, LATE
// CHECK: :[[@LINE-1]]:15: error: 'LATE' is used before it has a value{{.*}}[strict-forward-constant]
.set LATE, 3
// CHECK: :[[@LINE-1]]:12: note: it gets its value here
v_mov_b32 v0, V1
// CHECK: :[[@LINE-1]]:15: error: 'V1' is an undefined symbol, not a register{{.*}}write v1 [strict-register-case]
s_mov_b32 s0, VCC_LO
// CHECK: :[[@LINE-1]]:15: error: {{.*}}write vcc_lo [strict-register-case]
.set stride, 4
s_mov_b32 s0, strdie
// CHECK: :[[@LINE-1]]:15: warning: 'strdie' is neither defined nor declared{{.*}}did you mean 'stride'? [undefined-symbol]
.globl declared
.extern imported
s_mov_b32 s0, declared
s_mov_b32 s0, imported
s_mov_b32 s0, other@abs32@lo
loop_start:
s_branch loop_strat
// CHECK: :[[@LINE-1]]:10: error: undefined label 'loop_strat'; did you mean 'loop_start'?
s_branch far
// CHECK: :[[@LINE-1]]:10: error: branch size exceeds simm16
.zero 200000
far:
s_branch odd
// CHECK: :[[@LINE-1]]:10: error: {{.*}}[strict-branch-alignment]
.byte 0
odd:
.byte LARGE
// CHECK: :[[@LINE-1]]:7: error: the value 256 would be cut to 8 bits [strict-value-range]
.set LARGE, 256
.long .Lnone
// CHECK: :[[@LINE-1]]:7: error: Undefined temporary symbol .Lnone
.long far * 2
// CHECK: :[[@LINE-1]]:7: error: expected relocatable expression: an address allows only
.short far
// CHECK: :[[@LINE-1]]:8: error: an address needs 4 or 8 bytes
.long far - elsewhere
// CHECK: :[[@LINE-1]]:7: error: Cannot represent a difference across sections
.data
elsewhere:
