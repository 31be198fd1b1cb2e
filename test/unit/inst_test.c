/* What instructions read, write and count on. The bytes are llvm-mc 22's for the text beside them. */
#include "inst/effects.h"

#include <stdarg.h>

#include <cmocka.h>

typedef struct {
    processor cpu;
    unit runs_on;
    unsigned counters;
    uint8_t bytes[INST_MAX_SIZE];
    const char *text, *accesses;
} expectation;

enum { VM = 1 << COUNTER_VM, EXP = 1 << COUNTER_EXP, LGKM = 1 << COUNTER_LGKM };

// clang-format off
static const expectation expectations[] = {
    { GFX942, UNIT_SALU, 0, { 0x01, 0x85, 0x00, 0x82 },
      "s_addc_u32 s0, s1, 5",
      "w:s0 r:s1 rw:src_scc" },
    { GFX942, UNIT_SALU, 0, { 0x6a, 0x20, 0x80, 0xbe },
      "s_and_saveexec_b64 s[0:1], vcc",
      "w:s[0:1] r:vcc w:src_scc rw:exec" },
    { GFX942, UNIT_SALU, 0, { 0x10, 0x00, 0x03, 0xb7 },
      "s_addk_i32 s3, 0x10",
      "rw:s3 w:src_scc" },
    { GFX942, UNIT_BRANCH, 0, { 0x03, 0x00, 0x87, 0xbf },
      "s_cbranch_vccnz 3",
      "r:vcc" },
    { GFX942, UNIT_CONTROL, LGKM, { 0x01, 0x00, 0x90, 0xbf },
      "s_sendmsg sendmsg(MSG_INTERRUPT)",
      "r:m0" },
    { GFX942, UNIT_SMEM, LGKM, { 0x00, 0x01, 0x08, 0xc0, 0x02, 0x00, 0x00, 0x00 },
      "s_load_dwordx4 s[4:7], s[0:1], s2",
      "w:s[4:7] r:s[0:1] r:s2" },
    { GFX942, UNIT_VALU, 0, { 0x00, 0x02, 0xa2, 0x7c },
      "v_cmpx_lt_f32_e32 vcc, s0, v1",
      "w:vcc r:s0 r:v1 rw:exec" },
    { GFX942, UNIT_VALU, 0, { 0x80, 0x02, 0x00, 0x38 },
      "v_addc_co_u32_e32 v0, vcc, 0, v1, vcc",
      "w:v0 w:vcc r:v1 r:vcc r:exec" },
    { GFX942, UNIT_VALU, 0, { 0x02, 0x09, 0x00, 0x08 },
      "v_fmac_f64_e32 v[0:1], v[2:3], v[4:5]",
      "rw:v[0:1] r:v[2:3] r:v[4:5] r:exec" },
    { GFX942, UNIT_VALU, 0, { 0x00, 0x00, 0xe2, 0xd1, 0x01, 0x05, 0x0e, 0x04 },
      "v_div_fmas_f32 v0, v1, v2, v3",
      "w:v0 r:v1 r:v2 r:v3 r:vcc r:exec" },
    { GFX942, UNIT_VALU, 0, { 0x00, 0x00, 0x89, 0xd2, 0x01, 0x05, 0x00, 0x00 },
      "v_readlane_b32 s0, v1, s2",
      "w:s0 r:v1 r:s2" },
    { GFX950, UNIT_VALU, 0, { 0x01, 0xb5, 0x00, 0x7e },
      "v_permlane32_swap_b32_e32 v0, v1",
      "rw:v0 rw:v1 r:exec" },
    { GFX908, UNIT_MATRIX, 0, { 0x00, 0x00, 0xc2, 0xd3, 0x00, 0x13, 0x06, 0x14 },
      "v_mfma_f32_4x4x1f32 a[0:3], v0, a9, a[1:4]",
      "w:a[0:3] r:v0 r:a9 r:a[1:4] r:exec" },
    { GFX942, UNIT_MATRIX, 0, { 0x00, 0x00, 0xe2, 0xd3, 0x00, 0x09, 0x26, 0x0c },
      "v_smfmac_f32_16x16x32_f16 v[0:3], a[0:1], v[4:7], v9",
      "rw:v[0:3] r:a[0:1] r:v[4:7] r:v9 r:exec" },
    { GFX950, UNIT_MATRIX, 0, { 0x00, 0x82, 0xad, 0xd3, 0x00, 0x11, 0x02, 0x82 },
      "v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:5], v[8:11], 0 cbsz:2 blgp:4",
      "w:a[0:3] r:v[0:5] r:v[8:11] r:exec" },
    { GFX90A, UNIT_LDS, LGKM, { 0x00, 0x01, 0xee, 0xda, 0x01, 0x00, 0x00, 0x00 },
      "ds_read2_b64 a[0:3], v1 offset1:1",
      "w:a[0:3] r:v1 r:exec" },
    { GFX908, UNIT_LDS, LGKM | EXP, { 0x00, 0x00, 0x01, 0xd8, 0x00, 0x01, 0x00, 0x00 },
      "ds_add_u32 v0, v1 gds",
      "r:v0 r:v1 r:exec r:m0" },
    { GFX942, UNIT_FLAT, VM | LGKM, { 0x00, 0x00, 0x50, 0xdc, 0x02, 0x00, 0x00, 0x00 },
      "flat_load_dword v0, v[2:3]",
      "w:v0 r:v[2:3] r:exec r:flat_scratch" },
    { GFX942, UNIT_VMEM, VM, { 0x00, 0x80, 0xa8, 0xdc, 0x01, 0x00, 0x02, 0x00 },
      "global_load_lds_dword v1, s[2:3]",
      "r:v1 r:s[2:3] r:exec r:m0" },
    { GFX942, UNIT_VMEM, VM, { 0x00, 0x40, 0x04, 0xe1, 0x00, 0x00, 0x01, 0x80 },
      "buffer_atomic_cmpswap v[0:1], off, s[4:7], 0 sc0",
      "r:v[0:1] r:s[4:7] w:v0 r:exec" },
    { GFX942, UNIT_VMEM, VM, { 0x00, 0x10, 0x08, 0xe1, 0x01, 0x00, 0x01, 0x08 },
      "buffer_atomic_add v0, v1, s[4:7], s8 offen",
      "r:v0 r:v1 r:s[4:7] r:s8 r:exec" },
    { GFX908, UNIT_VMEM, VM, { 0x00, 0x0b, 0x00, 0xf0, 0x04, 0x00, 0x02, 0x00 },
      "image_load v[0:2], v4, s[8:15] dmask:0xb",
      "w:v[0:2] r:v4 r:s[8:15] r:exec" },
    { GFX908, UNIT_EXPORT, EXP, { 0x05, 0x00, 0x00, 0xc4, 0x01, 0x00, 0x02, 0x00 },
      "exp mrt0 v1, off, v2, off",
      "r:v1 r:v2 r:exec" },
};
// clang-format on

static void check_effects(void *memory)
{
    for (const expectation *each = expectations; each < expectations + COUNT_OF(expectations); each++) {
        inst decoded;
        assert_true(inst_decode(each->cpu, each->bytes, sizeof each->bytes, &decoded));
        buffer text = { .memory = memory }, listed = { .memory = memory };
        inst_print(&text, &decoded, STR(""));
        assert_string_equal(buffer_terminate(&text), each->text);

        register_access accesses[MAX_ACCESSES];
        for (size_t i = 0, count = inst_accesses(&decoded, accesses); i < count; i++)
            buffer_printf(&listed, "%s%s%s:%s", i ? " " : "", accesses[i].mode & READS ? "r" : "",
                          accesses[i].mode & WRITES ? "w" : "",
                          registers_text(memory, accesses[i].registers));
        assert_string_equal(buffer_terminate(&listed), each->accesses);
        assert_int_equal(decoded.unit, each->runs_on);
        assert_int_equal(inst_counters(&decoded), each->counters);
    }
}

static void effects_are_explicit_then_implicit(void **state)
{
    (void)state;
    arena *memory = arena_create();
    assert_true(arena_run(memory, check_effects, memory));
    arena_destroy(memory);
}

static void every_form_decodes_to_its_opcode(void **state)
{
    (void)state;
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        for (size_t i = 0; i < form_count(cpu); i++) {
            inst example = inst_example(form_at(cpu, i), cpu), decoded;
            assert_true(inst_decode(cpu, (const uint8_t *)example.bits, example.size, &decoded));
            assert_int_equal(decoded.size, example.size);
            assert_memory_equal(decoded.bits, example.bits, example.size);
            /* The one opcode with two mnemonics. */
            assert_int_equal(decoded.op, example.op == OP_v_mul_lo_i32 ? OP_v_mul_lo_u32 : example.op);
        }
    }
}

static void a_cut_instruction_does_not_decode(void **state)
{
    (void)state;
    static const uint8_t with_literal[] = { 0xff, 0x02, 0x00, 0x7e, 0x78, 0x56, 0x34, 0x12 };
    inst decoded;
    for (size_t size = 0; size <= sizeof with_literal; size++)
        assert_int_equal(inst_decode(GFX942, with_literal, size, &decoded), size == sizeof with_literal);
    int64_t value;
    assert_true(inst_constant(&decoded, F_SRC0, &value));
    assert_int_equal(value, 0x12345678);
}

static void floats_round_to_nearest_even(void **state)
{
    (void)state;
    static const struct {
        double value;
        float_format format;
        bool fits;
        uint64_t bits;
    } cases[] = {
        { 1.5, FLOAT_HALF, true, 0x3e00 },         { 2049.0, FLOAT_HALF, true, 0x6800 },
        { 2051.0, FLOAT_HALF, true, 0x6802 },      { 65519.0, FLOAT_HALF, true, 0x7bff },
        { 65520.0, FLOAT_HALF, false, 0x7c00 },    { 0x1p-24, FLOAT_HALF, true, 0x0001 },
        { 0x1.8p-24, FLOAT_HALF, false, 0x0002 },  { -0.0, FLOAT_HALF, true, 0x8000 },
        { 3.0, FLOAT_BRAIN, true, 0x4040 },        { 0.1, FLOAT_SINGLE, true, 0x3dcccccd },
        { 1e39, FLOAT_SINGLE, false, 0x7f800000 }, { 1e-50, FLOAT_SINGLE, false, 0 },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint64_t bits;
        assert_int_equal(float_convert(cases[i].value, cases[i].format, &bits), cases[i].fits);
        assert_int_equal(bits, cases[i].bits);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_are_explicit_then_implicit),
        cmocka_unit_test(every_form_decodes_to_its_opcode),
        cmocka_unit_test(a_cut_instruction_does_not_decode),
        cmocka_unit_test(floats_round_to_nearest_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
