asm volatile("ds_read_b64 %0, %1 offset:%2; s_nop 0\n"
             "v_mov_b64 v[2:3], %0" : "=v"(x) : "v"(static_cast<int>(a)), "n"(N + 1) : "memory", "v2"); // a
asm volatile("" :: "v"(a));
asm goto(R"(v_mfma_f32_16x16x4f32 a[%1:%1+3], %[y], %[y], 0
  s_cbranch_scc1 %l[done])" : [y] "+{v4}"(y) : "n"(A) : "scc" : done);
