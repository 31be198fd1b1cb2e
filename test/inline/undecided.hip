// A statement that none of the targets was checked for is not passed as clean.
// RUN: mfma-lint -mcpu=gfx942 %s 2>&1 | %expect %s
void f(float x)
{
#ifdef USE_MAC
    asm("v_mac_f32 %0, %0, %0" : "+v"(x));
    // CHECK: :[[#@LINE-1]]:5: note: not checked: it is code for gfx908 and gfx90a, under a condition
#endif
    asm volatile("ds_read_b%1 %0, %0" : "+v"(x) : "n"(BITS) : "memory");
    // CHECK: :[[#@LINE-1]]:5: note: not checked: its text is put together from constants
    asm volatile(".rept %0\n s_nop 0\n .endr" ::"n"(COUNT));
    // CHECK: :[[#@LINE-1]]:5: note: not checked: a directive in it takes %0
    asm volatile("v_mov_b32 v0, 0" ::: ALL_REGISTERS);
    // CHECK: :[[#@LINE-1]]:5: note: not checked: ALL_REGISTERS in its clobbers is not defined here
    asm volatile("v_mov_b32 %0, %1" : "=v"(x) : "X"(x));
    // CHECK: :[[#@LINE-1]]:5: note: not checked: the constraint "X" of %1 is not understood
    asm volatile("v_mov_b64 [%0, %1], 0" : "=v"(x), "=v"(y));
    // CHECK: :[[#@LINE-1]]:5: note: not checked: a list in it assembles only if
    asm volatile(".macro v_clear r\n v_mov_b32 \\r, 0\n .endm");
    asm volatile("v_clear %0" : "=v"(x));
    // CHECK: :[[#@LINE-1]]:5: note: not checked: it uses v_clear, which another asm statement defines
    asm volatile("s_nop 0"
    // CHECK: :[[#@LINE-1]]:5: note: not checked: its closing parenthesis is missing
