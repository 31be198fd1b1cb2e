// Statements are found wherever a compiler finds them, and a finding points into the string.
// RUN: not mfma-lint -mcpu=gfx942 %s 2>&1 | %expect %s
// RUN: %python -c "import sys; sys.stdout.buffer.write(b'\xef\xbb\xbf' + open(sys.argv[1], 'rb').read().replace(b'\n', b'\r\n'))" %s > %t.hip
// RUN: not mfma-lint -mcpu=gfx942 %t.hip 2>&1 | %expect %s

// asm("v_in_a_comment"); \
   asm("v_in_a_continued_comment");
/* asm("v_in_a_block_comment");
   asm("v_in_a_block_comment"); */
const char *text = "asm(\"v_in_a_string\");", *raw = R"x(asm("v_in_a_raw_string"); )" )x";
int wasm(const char *), asm_call(const char *), thousand = 1'000, quote = '"';
int a = wasm("v_argument") + asm_call("v_argument");

// Assembler names are no statements.
int load(int) __asm("llvm.amdgcn.raw.buffer.load.i32");

void f(int x)
{
    asm("s_nop 0\n\tv_after_escapes");
    // CHECK: :[[#@LINE-1]]:21: error: {{.*}}[unknown-instruction]
    __asm__ __volatile__("s_nop 0\012\x76_numeric_escapes");
    // CHECK: :[[#@LINE-1]]:38: error: {{.*}}v_numeric_escapes
    __asm volatile inline("s_nop 0\n" /* between */ "s_nop 0\n" // the pieces
                          "  v_second" "_line");
    // CHECK: :[[#@LINE-1]]:30: error: {{.*}}v_second_line
    asm volatile("\
        s_nop 0 \n \
        v_spl\
iced");
    // CHECK: :[[#@LINE-2]]:9: error: {{.*}}v_spliced
    asm volatile(R"tag(
        s_nop 0 ; no escape: \n v_comment )"
        v_raw %0
    )tag" : "=v"(x));
    // CHECK: :[[#@LINE-2]]:9: error: {{.*}}v_raw
    if (x)
        asm("s_barier");
    // CHECK: :[[#@LINE-1]]:14: error: invalid instruction, did you mean: s_barrier?
    asm volatile("v_mov_b32 %[result], %[a] glc" : [result] "=v"(x) : [a] "v"(x ? (1, ')') : ::a));
    // CHECK: :[[#@LINE-1]]:45: error:
}
// CHECK: 7 asm statements
