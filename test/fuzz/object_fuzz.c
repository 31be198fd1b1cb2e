/* The code-object reader, and all that the disassembler does with what it read. */
#include <mfma/disassemble.h>

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* msgpack-c asks for as much memory as an array's header claims. It copes with a refusal, and touches only
 * what the file really holds, so the limit that matters is the one on resident memory. */
const char *__asan_default_options(void); /* NOLINT(bugprone-reserved-identifier) */
const char *__asan_default_options(void)  /* NOLINT(bugprone-reserved-identifier) */
{
    return "allocator_may_return_null=1:max_allocation_size_mb=64";
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mfma_disassembly *result = mfma_disassemble(data, size, NULL);
    if (!result || (!result->ok && !result->diagnostic_count) || result->text[result->text_size])
        abort();
    mfma_disassembly_free(result);
    return 0;
}
