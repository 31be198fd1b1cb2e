// Each faulty line gets one error, in llvm-mc's words and at its column.
// RUN: not mfma-mc -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

v_mov_b32 v0, v[1
// CHECK: :[[@LINE-1]]:18: error: expected a closing square bracket
v_mov_b32 v0, v[1:
// CHECK: :[[@LINE-1]]:19: error: unknown token in expression: the line ends
.set v_accum, 4
v_mov_b32 v0, v[v_acum]
// CHECK: :[[@LINE-1]]:17: error: expected absolute expression: 'v_acum' is not defined at this point; did you mean 'v_accum'?
v_mov_b32 v0, v[-1]
// CHECK: :[[@LINE-1]]:17: error: invalid register index: it comes to -1
v_mov_b32 v0, v[3:1]
// CHECK: :[[@LINE-1]]:17: error: first register index should not exceed second index
v_mov_b32 v0, [v1,v3]
// CHECK: :[[@LINE-1]]:19: error: registers in a list must have consecutive indices
v_mov_b32 v0, [v1,s2]
// CHECK: :[[@LINE-1]]:19: error: registers in a list must be of the same kind
v_mov_b32 v0, [v[1:2]]
// CHECK: :[[@LINE-1]]:16: error: expected a single 32-bit register
v_mov_b32 v0, [v1 v2]
// CHECK: :[[@LINE-1]]:19: error: expected a comma or a closing square bracket
v_mov_b32 v0, [1]
// CHECK: :[[@LINE-1]]:16: error: expected a register or a list of registers
s_mov_b64 s[0:1], [exec_lo,vcc_hi]
// CHECK: :[[@LINE-1]]:28: error: register does not fit in the list
v_add_f32 v0, neg(v1, v0
// CHECK: :[[@LINE-1]]:21: error: expected closing parentheses
v_add_f32 v0, |1+1|, v0
// CHECK: :[[@LINE-1]]:17: error: expected vertical bar
v_add_f32 v0, |x|, v0
// CHECK: :[[@LINE-1]]:16: error: expected an absolute expression
v_add_f32 v0, abs(neg(v1)), v0
// CHECK: :[[@LINE-1]]:19: error: failed parsing operand. neg cannot stand here
v_add_f32 v0, lit(v1), v0
// CHECK: :[[@LINE-1]]:19: error: expected immediate with lit modifier
v_mov_b32 v0, (1 2)
// CHECK: :[[@LINE-1]]:18: error: expected ')'
v_mov_b32 v0,, v1
// CHECK: :[[@LINE-1]]:14: error: unknown token in expression: found ','
v_mov_b32 v0, 09
// CHECK: :[[@LINE-1]]:15: error: failed parsing operand. invalid octal number
v_mov_b32 v0, 99999999999999999999
// CHECK: :[[@LINE-1]]:15: error: literal value out of range
v_mov_b32 v0, x@foo
// CHECK: :[[@LINE-1]]:17: error: invalid variant 'foo'
v_mov_b32 v0, 7b
// CHECK: :[[@LINE-1]]:15: error: directional label undefined
v_mov_b32 v0, alignto(1)
// CHECK: :[[@LINE-1]]:15: error: alignto takes 2 arguments, but has 1
v_mov_b32 v0, 1 # no comment
// CHECK: :[[@LINE-1]]:17: error: unknown token in expression: '#' starts a comment only
v_mov_b32 v0, –1
// CHECK: :[[@LINE-1]]:15: error: failed parsing operand. invalid character in input: this is a typographic dash
s_waitcnt vmcnt(0
// CHECK: :[[@LINE-1]]:18: error: expected a closing parenthesis
(a)
// CHECK: :[[@LINE-1]]:1: error: unexpected token at start of statement
v_mov_b32 v0, v1.l
// CHECK: :[[@LINE-1]]:15: error: invalid operand for instruction: CDNA has no names for the halves
