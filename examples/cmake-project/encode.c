/* Prints the encoding of the gfx942 instruction in its argument. */
#include <mfma/mfma.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: encode INSTRUCTION\n", stderr);
        return 2;
    }
    mfma_assemble_options options = { .target = { .cpu = "gfx942" }, .show_encoding = true };
    mfma_assembly *result = mfma_assemble("argument", argv[1], strlen(argv[1]), &options);
    if (!result)
        return 2;
    for (size_t i = 0; i < result->diagnostic_count; i++)
        fprintf(stderr, "%s\n", result->diagnostics[i].message);
    int failed = result->status != MFMA_ASSEMBLED;
    if (!failed)
        fwrite(result->output, 1, result->output_size, stdout);
    mfma_assembly_free(result);
    return failed;
}
