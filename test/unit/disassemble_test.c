/* Seeded properties of the disassembler: any code comes back, and no damage to a file gets past the reader.
 */
#include "inst/inst.h"

#include <mfma/assemble.h>
#include <mfma/disassemble.h>

#include <elf.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

static const char kernel[] =
    ".globl k\n.type k,@function\nk: s_add_u32 s0, s0, table@rel32@lo+4\ns_branch k\n"
    ".data\ntable: .quad table, imported\n"
    ".rodata\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 4\n"
    ".end_amdhsa_kernel\n"
    ".amdgpu_metadata\n{amdhsa.version: [1, 2], amdhsa.kernels: []}\n.end_amdgpu_metadata\n";

static mfma_assembly *assemble(const char *cpu, const char *text, mfma_file_type type)
{
    mfma_assembly *made =
        mfma_assemble("test", text, strlen(text), &(mfma_assemble_options){ { cpu }, type, .no_lint = true });
    if (made->diagnostic_count)
        fail_msg("%s: %s", made->diagnostics->place.text, made->diagnostics->message);
    return made;
}

/* Returns how many lines of the text are `.long`. */
static size_t check_round_trip(processor cpu, const uint8_t *code, size_t size)
{
    mfma_disassembly *listing = mfma_disassemble(
        code, size, &(mfma_disassemble_options){ { processors[cpu].name }, .input = MFMA_INPUT_CODE });
    assert_true(listing->ok);
    mfma_assembly *again = assemble(processors[cpu].name, listing->text, MFMA_FILE_BIN);
    assert_int_equal(again->output_size, size);
    assert_memory_equal(again->output, code, size);
    size_t words = 0;
    for (const char *at = listing->text; *at; at++)
        words += *at == '.' && !strncmp(at, ".long", strlen(".long"));
    mfma_assembly_free(again);
    mfma_disassembly_free(listing);
    return words;
}

static void any_code_comes_back_and_sound_code_as_text(void **state)
{
    (void)state;
    unsigned seed = 1;
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        uint8_t *code = malloc(form_count(cpu) * INST_MAX_SIZE);
        size_t size = 0;
        for (size_t i = 0; i < form_count(cpu); i++) {
            inst example = inst_example(form_at(cpu, i), cpu);
            memcpy(code + size, example.bits, example.size);
            size += example.size;
        }
        /* A few forms have the same text as another. */
        assert_in_range(check_round_trip(cpu, code, size), 0, form_count(cpu) / 10);
        for (int round = 0; round < 4; round++) {
            for (size_t word = 0; word < size; word += 4)
                code[word + rand_r(&seed) % 4] ^= 1 << rand_r(&seed) % 8;
            assert_true(check_round_trip(cpu, code, size - round) > form_count(cpu) / 10);
        }
        free(code);
    }
}

/* On a copy of just that size, so that a sanitizer sees any read past it. Returns the first id, if it failed.
 */
static const char *read_copy(const uint8_t *file, size_t size, size_t damaged_at, uint8_t damage)
{
    uint8_t *copy = memcpy(malloc(size), file, size);
    copy[damaged_at] ^= damage;
    mfma_disassembly *result = mfma_disassemble(copy, size, NULL);
    const char *id = result->ok ? NULL : result->diagnostics->id;
    mfma_disassembly_free(result);
    free(copy);
    return id;
}

static void a_cut_file_is_refused_and_a_damaged_one_does_no_harm(void **state)
{
    (void)state;
    for (mfma_file_type type = MFMA_FILE_OBJ; type <= MFMA_FILE_HSACO; type++) {
        mfma_assembly *made = assemble("gfx908", kernel, type);
        const uint8_t *file = made->output;
        assert_null(read_copy(file, made->output_size, 0, 0));
        for (size_t size = SELFMAG; size < made->output_size; size++)
            assert_string_equal(read_copy(file, size, 0, 0), "bad-object");
        assert_string_equal(read_copy(file, made->output_size, offsetof(Elf64_Ehdr, e_machine), 1),
                            "unknown-target");
        assert_string_equal(read_copy(file, made->output_size, offsetof(Elf64_Ehdr, e_flags), 1),
                            "unknown-target");
        size_t refused = 0;
        for (size_t at = 0; at < made->output_size; at++)
            refused += read_copy(file, made->output_size, at, at % 2 ? 0x81 : 0x07) != NULL;
        assert_in_range(refused, 100, made->output_size / 2);
        mfma_assembly_free(made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_code_comes_back_and_sound_code_as_text),
        cmocka_unit_test(a_cut_file_is_refused_and_a_damaged_one_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
