// An instruction that a comment swallows.
// RUN: not mfma-lint -mcpu=gfx942 %s 2>&1 | %expect %s
void f(int x)
{
    asm volatile("s_waitcnt vmcnt(0); s_barrier");
    // CHECK: :[[#@LINE-1]]:39: warning: s_barrier is never assembled, as the semicolon before it starts a comment; put \n between them [inline-comment]
    asm volatile("v_mov_b32 %0, 0 ; "
                 "v_not_b32 %0, %0 ; " : "=v"(x));
    // CHECK: :[[#@LINE-1]]:19: warning: v_not_b32 is never assembled
    asm volatile("// first wait \
                  s_waitcnt vmcnt(0)");
    // CHECK: :[[#@LINE-1]]:19: warning: s_waitcnt is never assembled, as the // before

#define OFF "; "
    asm volatile("s_nop 0;\n"
                 "s_nop 1 ; s_nop 2 was too long\n"
                 "; s_barrier\n"
                 "s_nop 0; before the s_barrier\n" OFF
                 "s_barrier");
}
