/* Any text gives either output or an error. Its size picks the target and the kind of output. */
#include <mfma/assemble.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const cpus[] = { "gfx908", "gfx90a", "gfx942", "gfx950", "gfx942", "gfx942", NULL };
    static const mfma_file_type types[] = { MFMA_FILE_ASM, MFMA_FILE_OBJ, MFMA_FILE_HSACO, MFMA_FILE_BIN };
    if (size && memmem(data, size, "/dev", strlen("/dev"))) /* an .include of a terminal would wait */
        return -1;
    mfma_assemble_options options = { .target = { cpus[size % 7], size % 11 ? NULL : "amdgcn" },
                                      .file_type = types[size % 4],
                                      .show_encoding = true,
                                      .no_strict = size % 3 == 0,
                                      .pedantic = true };
    mfma_assembly *result = mfma_assemble("fuzz.s", (const char *)data, size, &options);
    bool has_error = false;
    for (size_t i = 0; i < result->diagnostic_count; i++)
        has_error |= result->diagnostics[i].severity == MFMA_ERROR;
    if (has_error == (result->status == MFMA_ASSEMBLED))
        abort();
    mfma_assembly_free(result);
    return 0;
}
