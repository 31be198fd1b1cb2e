#include "isa/generate/rows.h"

const row rows[] = {
#define ROW(name, family, code, processors, result, sources, flags)                                          \
    { #name, OP_##name, family_##family, code, processors, result, sources, flags },
#define ALSO ROW
#include "isa/opcodes/all.def"
#undef ROW
};

const size_t row_count = COUNT_OF(rows);
