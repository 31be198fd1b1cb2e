/* Times the library's calls on one kernel, as a JIT makes them: library_bench FILE. */
#include "support/file.h"

#include <mfma/mfma.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { CALLS = 2000 };

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void time_calls(str text)
{
    const mfma_assemble_options options = { .file_type = MFMA_FILE_HSACO };
    mfma_assembly *kernel = mfma_assemble("kernel.s", text.data, text.size, &options);
    if (!kernel || kernel->status != MFMA_ASSEMBLED) {
        fputs("library_bench: the file does not assemble\n", stderr);
        exit(EXIT_FAILURE);
    }
    double start = microseconds();
    for (int i = 0; i < CALLS; i++)
        mfma_assembly_free(mfma_assemble("kernel.s", text.data, text.size, &options));
    double middle = microseconds();
    for (int i = 0; i < CALLS; i++)
        mfma_disassembly_free(mfma_disassemble(kernel->output, kernel->output_size, NULL));
    printf("mfma_assemble to a checked code object: %.0f us a call; mfma_disassemble of it: %.0f us\n",
           (middle - start) / CALLS, (microseconds() - middle) / CALLS);
    mfma_assembly_free(kernel);
}

int main(int argc, char **argv)
{
    buffer text = { .memory = arena_create() };
    if (argc != 2 || !text.memory || file_read(argv[1], &text)) {
        fputs("usage: library_bench FILE\n", stderr);
        return EXIT_FAILURE;
    }
    time_calls(buffer_str(&text));
    arena_destroy(text.memory);
    return EXIT_SUCCESS;
}
