// RUN: %same-as-llvm

// The precedence is GNU as's.
.quad 1+2<<3, 2|1+1, 1+2&2, 1==1, 2<1, 1<>2, -1>>60, 1<<64, 5%-3, -7/2, 1&&2, 0||0, !5, ~5, 1!2, 1+[2*3]
.quad 010, 0b101, 0xAb, 1U, 2ull, 'a', '\n', '\'', 1.5, 0xffffffffffffffff
.long max(1, -4, 3), or(1, 6), alignto(5, 4), alignto(7, 3), totalnumvgprs(3, 5), totalnumvgprs(0, 5)
.long extrasgprs(1, 0, 0), occupancy(8, 8, 512, 8, 8, 90, 130), occupancy(10, 4, 256, 8, 10, 101, 3)

// These are listed as trees, and get their values at the end.
.long late+2*3, (late+1)*(late-2)-(-3), -late+-4, ~(late+1), late<<2|1, max(late, 1+1), late-(late-1)
.set late, 7

// A use takes the value of its moment; a use before the first .set takes the first value.
.long counter
.set counter, 1
.long counter
counter = counter + 1
.long counter

// A name is a register or a modifier only where an operand starts.
.set v1, 2
.set offset, 4
.set vmcnt, 1
.set clamp, 5
v_mov_b32 v0, v1
v_mov_b32 v[v1], 0+v1
v_mov_b32 v [ v1 + 1 : v1 + 1 ], (v1)
v_mov_b32 v0, clamp
ds_read_b32 v0, v1 offset : offset*2
s_waitcnt vmcnt(vmcnt) & lgkmcnt (vmcnt+1)

// Commas are optional. An expression is greedy; a register or a real ends its operand.
v_fma_f32 v0 clamp (2) v1
v_fma_f32 v0 v1 -v2 -1.0
s_mov_b32 s0 1 -2,
v_add_f32 v0, neg(abs(v1)), -|v2|
v_add_f32 v0, |-1.0|, v1
v_add_f32 v0, lit(1.0), v1
v_add_f32 v0, .5, v010
v_add_f32 v0, 0x1p3, v[010]
s_cmp_ge_i32 --11, s8
s_mov_b64 [s0, s1], [exec_lo, exec_hi]
v_accvgpr_mov_b32 acc1, [a[2]]
