// RUN: not mfma-lint -mcpu=gfx942 %s 2>&1 | %expect %s
void f(int x, float y, long z)
{
    asm("tanh.approx.f32 %0, %1;" : "=f"(y) : "f"(y));
    asm volatile("{\n .reg .pred p;\n setp.ne.b32 p, %0, 0;\n }" ::"r"(x));
    asm volatile("cp.async.wait_group %0;" ::"n"(1));
    asm volatile("mov.u32 %0, %%laneid;" : "=r"(x));
    asm volatile("rdtsc" : "=a"(x), "=d"(z));
    asm("vaddps %1, %0, %0" : "+v"(y) : "v"(y));
    asm volatile("mrs %0, cntvct_el0" : "=r"(z));
    asm volatile("s_wait_dscnt 0\n s_barrier_signal -1");
    asm("v_wmma_f32_16x16x16_f16 %0, %1, %1, %0" : "+v"(y) : "v"(y));
    asm("v_mov_b32_dpp %0, %0 dpp8:[0,0,0,0,0,0,0,0]" : "+v"(y));
    asm volatile("global_load_dword %0, %1, off dlc" : "=v"(x) : "v"(z));

    // These are meant for CDNA, and wrong.
    asm("mov_b32 %0, 0" : "=v"(x));
    // CHECK: :[[#@LINE-1]]:10: error:
    asm volatile("waitcnt vmcnt(0)");
    // CHECK: :[[#@LINE-1]]:19: error:
    asm("v_lshl_b32 %0, %0, 1" : "+v"(x));
    // CHECK: :[[#@LINE-1]]:10: error:
    asm("v_mov_b32 %[dlc], %[dlc], 1" : [dlc] "+v"(x));
    // CHECK: :[[#@LINE-1]]:{{.*}} error:
#ifdef __gfx942__
    asm volatile("s_wait_dscnt 0");
    // CHECK: :[[#@LINE-1]]:19: error: instruction not supported on this GPU
#endif
}
#if 0
int lane() __asm("llvm.amdgcn.mbcnt.lo");
#endif
// CHECK: 5 asm statements
// CHECK: {{[^0-9]}}11 asm statements
