// RUN: not mfma-lint -mcpu=gfx942 %s 2>&1 | %expect %s

#define TEXT(...)                #__VA_ARGS__
#define EXPANDED(x)              TEXT(x)
#define JOIN(a, b)               a##b
#define VOLATILE                 volatile
#define MOVE_b32                 "v_mov_b32"
#define COUNT                    16
#define SELF                     SELF
#define WITH(text, ...)          asm volatile(text __VA_OPT__(::) __VA_ARGS__)
#define CLOBBERS(first, rest...) first, ##rest
#define DOT                      "v_dot2_f32_f16"
#define ASM                      asm volatile

// A faulty line of a macro is reported once, however often it is called.
#define WAIT(n) asm volatile("s_wiatcnt vmcnt(" #n ")")
// CHECK: :[[#@LINE-1]]:31: error: invalid instruction, did you mean: s_waitcnt?
// CHECK: :[[#@LINE+4]]:5: note: in the macro that is called here

void f(int x, int y)
{
    WAIT(0);
    WAIT(1);

    asm VOLATILE(JOIN(MOVE_, b32) " %0, " EXPANDED(COUNT) : "=v"(SELF));
    asm VOLATILE(JOIN(, MOVE_b32) " v1, 0" ::: CLOBBERS("v1"));
    asm VOLATILE(TEXT(s_add_u32 s1, 1, 2) ::: CLOBBERS("s1", "scc"));
    WITH("s_nop 0");
    WITH("s_nop %0", "n"(1));

    ASM(TEXT(s_nop 0\n v_stringized));
    // CHECK: :[[#@LINE-1]]:24: error: {{.*}}v_stringized
    asm volatile("s_waitcnt lgkmcnt(%0)" ::"n"(COUNT));
    // CHECK: :[[#@LINE-1]]:{{.*}} error: too large value for lgkmcnt

    // An instruction that only starts in a macro is placed at the call.
    asm("v_dot4_i32_i8 %0, %1, %1, 0\n"
        DOT " %0, %0, %0, 0" : "=&v"(x) : "v"(y));
    // CHECK: :[[#@LINE-1]]:9: warning: {{.*}}[hazard-

#undef DOT
    asm volatile(DOT " %0, %0, %0, 0" : "+v"(x));
    // CHECK-DAG: :[[#@LINE-1]]:5: note: not checked: DOT in its text is not defined here
}

// Macros that this file does not call are checked as far as they can be.
#define SET_PRIORITY(n) asm volatile("s_setprio " #n)
#define INCREMENT(x)    asm("s_add_u32 %0, %0, 1" : "+s"(x))
// CHECK-DAG: :[[#@LINE-1]]:30: warning: {{.*}}[clobber-scc]
#define LOAD(bits)      asm volatile("ds_read_b" #bits " v0, v0")
// CHECK-DAG: :[[#@LINE-1]]:25: note: not checked: it is in a macro that this file does not call, and its text needs
#define MARK(text)      asm volatile("; " text)
// CHECK-DAG: :[[#@LINE-1]]:25: note: not checked: {{.*}} does not call, and text in its text is not known
// An argument may number registers, also by way of another macro.
#define ZERO(n)         asm volatile("v_mov_b32 v" EXPANDED(n) ", 0" ::: "v" EXPANDED(n))
#define EARLY(n)        asm volatile("v_mfma_f32_4x4x4_16b_f16 v[" #n ":" #n "+3], %0, %0, 0\n" \
                                     "v_mov_b32 v[" #n "+4], v[" #n "+2]" ::"v"(x))
// CHECK-DAG: :[[#@LINE-1]]:39: warning: v_mov_b32 reads v[n+2] too soon

// Once, too, where the line ends in an argument.
#define SET(value) asm volatile("s_mov_b32 s4, " #value)
// CHECK-DAG: :[[#@LINE-1]]:34: warning: {{.*}}[clobber-register]
void g() { SET(1); SET(2); }
