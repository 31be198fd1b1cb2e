// What is known of the operands is checked, and nothing is invented about the rest.
// RUN: not mfma-lint -mcpu=gfx950 %s 2>&1 | %expect %s --implicit-check-not=flow-unfollowed
template <int A, int B, int N> void unknown(int x, int y, int z)
{
    // Widths follow from the instruction and its modifiers.
    asm volatile("buffer_load_dwordx3 %0, %1, %2, %3 idxen offen offset:%4\n"
                 "s_waitcnt vmcnt(%5)\n"
                 "global_store_dwordx3 %1, %0, off"
                 : "=&v"(x) : "v"(y), "s"(z), "s"(z), "n"(N * 4), "n"(N) : "memory");
    asm volatile("global_atomic_add_x2 %0, %1, %0, %2 sc0" : "+v"(x) : "v"(y), "s"(z) : "memory");
    asm("v_mfma_f32_32x32x64_f8f6f4 %0, %1, %2, %0 cbsz:4 blgp:2" : "+a"(x) : "v"(y), "v"(z));
    asm("v_mfma_f32_4x4x1_16b_f32 %0, %1, %1, %0 cbsz:%2 abid:3" : "+a"(x) : "v"(y), "n"(N));
    asm("v_mov_b32_dpp %0, %1 row_bcast:%2 row_mask:%3 bound_ctrl:%4" : "=v"(x) : "v"(y), "n"(A), "n"(B), "i"(N));
    asm("v_pk_mov_b32 %0, %1, %1 op_sel:[%2,%3]" : "=v"(x) : "v"(y), "n"(A), "n"(B));
    asm("v_dot2_f32_f16 %0, %1, %1, 0\n s_nop %2\n v_mov_b32 %0, %0" : "=&v"(x) : "v"(y), "n"(N));
    asm("v_mfma_f32_16x16x32_bf16 a[%0:%1], v[%2:%3], v[%2:%3], 0" ::"n"(A), "n"(B), "n"(N), "n"(N + 3));
    asm("v_mov_b32 v%0, v[%c1 + 1]" ::"n"(A), "n"(B));

    // Ties, hidden inputs, pinned registers, labels.
    asm("v_fmac_f32 %0, %1, %2" : "=v"(x) : "v"(y), "0"(x));
    asm("v_fmac_f32 %0, %1, %[in]" : [out] "=v"(x) : "v"(y), [in] "[out]"(x));
    asm("v_add_u32 %0, %2, %1" : "+v"(x) : "v"(y));
    asm("v_add_u32 v4, %1, v7" : "={v4}"(x) : "{v7}"(y));
    asm volatile(".Lagain%=: s_sub_u32 %0, %0, 7 %% 2\n s_cbranch_scc0 .Lagain%=" : "+s"(x)::"scc");
    asm goto("s_cmp_eq_u32 %0, 0\n s_cbranch_scc1 %l[done]\n s_cbranch_execz %l2" ::"s"(x) : "scc" : done, idle);
    asm("v_mov_b32 %0, %n1" : "=v"(x) : "n"(N));

    // A stand-in never meets a register that a later line names.
    asm("v_dot2_f32_f16 %0, 0, 0, 0\n v_mov_b32 v255, 0" : "=v"(x)::"v255");

    asm("v_mov_b32 %0, %2" : "=v"(x) : "v"(y));
    // CHECK: :[[#@LINE-1]]:24: error: %2 names no operand; the statement has only %0 to %1 [constraint-operand-number]
    asm("s_nop 7 %2\n s_nop %0");
    // CHECK: :[[#@LINE-1]]:29: error: %0 names no operand; the statement has no operands
    asm("v_mov_b32 %[reslut], 0" : [result] "=v"(x));
    // CHECK: :[[#@LINE-1]]:20: error: %[reslut] names no operand; did you mean %[result]?
    asm("v_mfma_f32_16x16x4_f32 %0, %[a], %2, %0" : "+a"(x) : [a] "s"(y), "v"(z));
    // CHECK: :[[#@LINE-1]]:37: error: %[a] has the constraint "s", but v_mfma_f32_16x16x4_f32 needs "v" or "a" here [constraint-operand-kind]
    asm("v_readfirstlane_b32 %0, %1" : "=v"(x) : "v"(y));
    // CHECK: :[[#@LINE-1]]:30: error: %0 has the constraint "=v", but v_readfirstlane_b32 needs "s" here
    asm volatile("ds_write_b32 %0, %0 offset:%1" ::"v"(x), "s"(y) : "memory");
    // CHECK: :[[#@LINE-1]]:46: error: %1 has the constraint "s", but only a constant can stand here; use "n" [constraint-operand-kind]
    asm("v_mov_b64 %0, 0\n v_mov_b32 %0, 0" : "=v"(x));
    // CHECK: :[[#@LINE-1]]:38: error: %0 must have 32 bits here, but 64 where it is first used [constraint-operand-width]
    asm volatile("ds_write_b32 %0, %1 offset:%2" ::"v"(x), "v"(y), "n"(1 << 16) : "memory");
    // CHECK: :[[#@LINE-1]]:{{.*}} error: {{.*}}offset
    asm volatile("ds_write_b32 %0, %1 offset:%2 glc" ::"v"(x), "v"(y), "n"(N) : "memory");
    // CHECK: :[[#@LINE-1]]:49: error:
    asm("v_mov_b32_dpp %0, %0 row_shr:%1 row_mask:16" : "+v"(x) : "n"(N));
    // CHECK: :[[#@LINE-1]]:{{.*}} error: {{.*}}row_mask
    asm volatile("ds_read_b128 v[%0:%1], %2" ::"n"(A), "n"(A + 2), "v"(x) : "memory");
    // CHECK: :[[#@LINE-1]]:{{.*}} error: {{.*}}[operand-width]
    asm volatile("ds_read_b64 v[%0:%1], %2" ::"n"(3), "n"(4), "v"(x) : "memory", "v3", "v4");
    // CHECK: :[[#@LINE-1]]:{{.*}} error: {{.*}}[operand-alignment]

    // Hazards and counters speak of operands.
    asm volatile("ds_read_b32 %[t], %1\n"
                 "v_add_f32 %[t], %[t], %[t]" : [t] "=&v"(x) : "v"(y) : "memory");
    // CHECK: :[[#@LINE-1]]:19: warning: {{.*}}%[t]{{.*}}[waitcnt-read]
    asm("v_mfma_f32_16x16x4_f32 v[%0:%0+3], %1, %1, 0\n"
        "v_mov_b32 v[%0+4], v[%2]\n"
        "v_mov_b32 v[%0+5], v[%0+2]" ::"n"(A), "v"(x), "n"(B));
    // CHECK: :[[#@LINE-1]]:10: warning: {{.*}}v[%0+2]{{.*}}[hazard-
}
