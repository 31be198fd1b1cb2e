/* Any bytes, as code: their disassembly must assemble back to them. The same bytes are also read as a byte
 * list. */
#include "isa/target.h"

#include <mfma/assemble.h>
#include <mfma/disassemble.h>

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    mfma_target gpu = { processors[data[0] % PROCESSOR_COUNT].name };
    mfma_disassemble_options options = { gpu, .input = data[0] & 0x80 ? MFMA_INPUT_HEX : MFMA_INPUT_FILE,
                                         .show_encoding = data[0] & 0x40 };
    data++;
    size--;
    mfma_disassembly_free(mfma_disassemble(data, size, &options));

    options.input = MFMA_INPUT_CODE;
    mfma_disassembly *listing = mfma_disassemble(data, size, &options);
    mfma_assembly *again = mfma_assemble("code", listing->text, listing->text_size,
                                         &(mfma_assemble_options){ gpu, MFMA_FILE_BIN, .no_lint = true });
    if (again->output_size != size || memcmp(again->output, data, size) != 0)
        abort();
    mfma_assembly_free(again);
    mfma_disassembly_free(listing);
    return 0;
}
