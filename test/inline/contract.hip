// The constraint- and clobber- rules, each beside what it must let pass.
// RUN: not mfma-lint -mcpu=gfx942 %s 2>&1 | %expect %s
// RUN: not mfma-lint -mcpu=gfx942 -Wpedantic -Wno-hazard -Wno-waitcnt %s 2>&1 | %expect %s --check-prefixes=CHECK,PEDANTIC
void f(int x, int y, int z, long mask)
{
    asm volatile("ds_read_b32 %0, %2\n ds_read_b32 %1, %2 offset:4" : "=v"(x), "=v"(y) : "v"(z) : "memory");
    // CHECK: :[[#@LINE-1]]:19: warning: %0 is written before %2 is read, and the two may share a register; use "=&v" [constraint-early-clobber]
    // CHECK: :[[#@LINE-2]]:40: note: %2 is read here
    asm volatile("1: v_add_u32 %0, %2, %2\n s_sub_u32 %1, %1, 1\n s_cbranch_scc0 1b" : "=v"(x), "+s"(y) : "v"(mask) : "scc");
    // CHECK: :[[#@LINE-1]]:22: warning: %0 is written before %2 is read
    asm("v_mov_b32 %0, 1\n v_add_u32 %0, %0, %1" : "+v"(x) : "v"(y));
    // PEDANTIC: :[[#@LINE-1]]:10: warning: {{.*}} if it is uninitialised or has the same value; use "+&v"
    asm("v_add_u32 %0, %0, %1\n v_add_u32 %0, %0, %1" : "+v"(x) : "v"(y));
    asm("v_mov_b32 %0, 1\n v_add_u32 %0, %1, %0" : "=v"(x) : "s"(y));
    asm("v_mov_b32 %0, 1\n v_add_u32 %1, %2, %0" : "=v"(x), "=v"(y) : "1"(y));
    asm("s_cbranch_execz 1f\n v_mov_b32 %0, 0\n s_branch 2f\n 1: v_mov_b32 %0, %1\n 2:" : "=v"(x) : "v"(y));
    asm("v_mov_b32 %0, 1\n v_add_u32 %0, %0, %1" : "={v4}"(x) : "v"(y));
    // CHECK: :[[#@LINE-1]]:10: warning: %0 is written before %1 is read, {{.*}} use "=&{v4}"
    asm("v_mov_b32 %0, 1\n v_add_u32 %0, %0, v4" : "=v"(x) : "{v4}"(y));
    // CHECK: :[[#@LINE-1]]:10: warning: %0 is written before v4 is read
    asm("v_mov_b32 %0, 1\n v_add_u32 %0, %0, %1" : "={v4}"(x) : "{v5}"(y));

    // An input that the next statement needs keeps a register of its own, unless it gets a new value first.
    asm volatile("v_mov_b32 %0, 2\n v_add_u32 %0, %0, %1" : "=v"(x) : "v"(static_cast<int>(y))); /* ; */ // y
    asm volatile("" ::"v"(y));
    asm volatile("v_mov_b32 %0, 2\n v_add_u32 %0, %0, %1" : "=v"(x) : "v"(y));
    // CHECK: :[[#@LINE-1]]:19: warning: %0 is written before %1 is read
    y++;
    asm volatile("v_mov_b32 %0, 2\n v_add_u32 %0, %0, %1" : "=v"(y) : "v"(y));
    // CHECK: :[[#@LINE-1]]:19: warning: %0 is written before %1 is read
    asm volatile("" ::"v"(y));

    asm volatile("v_add_u32 %1, 1, %1\n v_mov_b32 %0, %1" : "=v"(x) : "v"(y));
    // CHECK: :[[#@LINE-1]]:19: warning: %1 is written, but it is only an input; make it an output with "+v" [constraint-input-written]

    asm("v_fmac_f32 %0, %1, %1" : "=v"(x) : "v"(y));
    // CHECK: :[[#@LINE-1]]:10: warning: %0 is read before it is written, but "=v" hands over no value; use "+v" [constraint-undeclared-read]
    asm("v_xor_b32 %0, %0, %0" : "=v"(x));
    asm("v_cndmask_b32 %0, v8, v9, vcc\n s_cselect_b32 %1, 0, 1" : "=v"(x), "=s"(y)::"v8");
    // CHECK: :[[#@LINE-1]]:10: warning: the statement reads vcc, scc and v[8:9], which it has not written {{.*}}[constraint-undeclared-read]
    asm("v_cndmask_b32 %0, 0, %0, vcc" : "+v"(x) : "{vcc}"(mask));

    asm volatile("s_add_u32 m0, %0, m0" ::"s"(x) : "cc");
    // CHECK: :[[#@LINE-1]]:19: warning: the statement writes scc, {{.*}} add "scc" to its clobbers [clobber-scc]
    asm volatile("s_add_u32 m0, %0, m0\n s_mov_b64 exec, -1" ::"s"(x) : "scc");
    asm("v_add_co_u32 %0, vcc, %0, %0" : "+v"(x));
    // CHECK: :[[#@LINE-1]]:10: warning: {{.*}}[clobber-vcc]
    asm("v_add_co_u32 %0, vcc, %0, %0" : "+v"(x)::"vcc");
    asm volatile("v_mov_b64 v[2:3], 0\n s_mov_b32 s9, 0\n v_accvgpr_write_b32 a[%0], 0" ::"n"(2 + 3) : "v2");
    // CHECK: :[[#@LINE-1]]:19: warning: the statement writes s9, v3 and a5, {{.*}}[clobber-register]
    asm volatile("v_mov_b64 v[2:3], 0" ::: "v[2:3]");
    asm volatile("v_mov_b64 v[2:3], 0" ::: "%v2", "{v3}");
    asm("s_mov_b64 %1, vcc\n v_add_co_u32 %0, vcc, %0, %0\n s_mov_b64 vcc, %1" : "+v"(x), "=s"(mask));
    asm("s_cselect_b32 %1, 1, 0\n s_add_u32 %0, %0, 1\n s_cmp_lg_u32 %1, 0" : "+s"(x), "=s"(y));

    asm("s_load_dword %0, %1, 0\n s_waitcnt lgkmcnt(0)" : "=s"(x) : "s"(mask));
    // CHECK: :[[#@LINE-1]]:10: warning: the statement reads memory, but the compiler may drop it {{.*}}[clobber-memory]
    asm("ds_write_b32 %0, %1" ::"v"(x), "v"(y));
    // PEDANTIC: :[[#@LINE-1]]:10: warning: the statement writes memory, {{.*}}[clobber-memory]
    asm("ds_bpermute_b32 %0, %1, %0\n s_waitcnt lgkmcnt(0)" : "+v"(x) : "v"(y));

    asm volatile("s_nop 0\n"
                 "s_add_u32 m0, 1, m0"); // mfma-lint: ignore clobber-scc
    asm volatile( // mfma-lint: ignore clobber
        "s_add_u32 m0, 1, m0");
    asm volatile("s_add_u32 m0, 1, m0"); // mfma-lint: ignore clobber-vcc
    // CHECK: :[[#@LINE-1]]:19: warning: {{.*}}[clobber-scc]
}

void register_variables(float x)
{
    {
        register float sum asm("v64") = x, term asm("v65") = x;
        asm("v_add_f32 v64, v65, %0" : "+v"(sum) : "v"(term));
    }
    float sum;
    asm("v_mov_b32 v64, 0" : "=v"(sum));
    // CHECK: :[[#@LINE-1]]:10: warning: the statement writes v64,
}

// A whole function owes nothing to a register allocator.
asm(".globl twice\n twice: v_add_u32 v0, v0, v0\n s_setpc_b64 s[30:31]");
