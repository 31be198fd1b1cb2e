#include "asm/emit.h"

#include "asm/symbols.h"

#define S_NOP_0 UINT32_C(0xbf800000)

void mark_origin_at(assembler *as, object_section *section, size_t offset, span where)
{
    if (!as->listing)
        *vec_push(as->memory, &section->origins) = (object_origin){ (uint32_t)offset, where };
}

void mark_origin(assembler *as, span where)
{
    mark_origin_at(as, as->section, as->section->data.size, where);
}

static bool charge(assembler *as, uint64_t size, uint64_t count)
{
    uint64_t total;
    if (__builtin_mul_overflow(size, count, &total) || total > OUTPUT_LIMIT - as->history->emitted_bytes)
        return halt(as, as->statement, "the output is over the limit of %d MiB", OUTPUT_LIMIT >> 20);
    as->history->emitted_bytes += total;
    return true;
}

static bool reserve(assembler *as, bool is_zero, uint64_t size, uint64_t count)
{
    const uint64_t limit = UINT64_C(1) << 40;
    object_section *section = as->section;
    if (!is_zero)
        return fail(as, "directive-value", as->statement, "BSS section '%.*s' cannot have non-zero bytes",
                    STR_ARG(section->name));
    if (count > limit || size * count > limit - section->reserved_size)
        return halt(as, as->statement, "section '%.*s' is over the limit of 1 TiB", STR_ARG(section->name));
    section->reserved_size += size * count;
    return true;
}

bool emit_bytes(assembler *as, const void *bytes, size_t size)
{
    if (as->section->type == SHT_NOBITS) {
        const char *first = bytes;
        return reserve(as, !size || (!*first && memcmp(first, first + 1, size - 1) == 0), 1, size);
    }
    if (!charge(as, size, 1))
        return false;
    if (as->listing) { /* It needs only the size, and pages that are never touched cost no memory. */
        buffer_reserve(&as->section->data, size);
        as->section->data.size += size;
    } else if (size == sizeof(uint32_t)) { /* The usual sizes need no call to memcpy. */
        buffer_add_bytes(&as->section->data, bytes, sizeof(uint32_t));
    } else if (size == sizeof(uint64_t)) {
        buffer_add_bytes(&as->section->data, bytes, sizeof(uint64_t));
    } else {
        buffer_add_bytes(&as->section->data, bytes, size);
    }
    return true;
}

bool emit_repeated(assembler *as, uint64_t value, unsigned size, uint64_t count)
{
    buffer *data = &as->section->data;
    if (as->section->type == SHT_NOBITS)
        return reserve(as, !value, size, count);
    if (!charge(as, size, count))
        return false;
    if (size == 1 || !value) {
        buffer_fill(data, (char)value, size * count);
        return true;
    }
    buffer_reserve(data, size * count);
    for (; count && size; count--)
        buffer_add_integer(data, value, size);
    return true;
}

bool emit_code_padding(assembler *as, uint64_t size)
{
    return emit_repeated(as, 0, 1, size % 4) && emit_repeated(as, S_NOP_0, 4, size / 4);
}

bool emit_alignment(assembler *as, uint64_t alignment)
{
    as->section->alignment = MAX(as->section->alignment, alignment);
    return emit_repeated(as, 0, 1, -object_section_size(as->section) & (alignment - 1));
}

bool emit_value(assembler *as, const expr *value, unsigned size, span where)
{
    int64_t number = 0;
    register_symbols_in(as, value);
    if (expr_absolute(&as->symbols, value, &number)) {
        if (!fits_either_way(number, 8 * size))
            return fail(as, "directive-value", where,
                        value->is_constant
                            ? "out of range literal value: %lld does not fit in %u bits"
                            : "value evaluated as %lld is out of range. It must fit in %u bits",
                        (long long)number, 8 * size);
    } else if (as->section->type == SHT_NOBITS) {
        return fail(as, "directive-value", where, "BSS section '%.*s' cannot have fixups",
                    STR_ARG(as->section->name));
    } else {
        add_fixup(as, (fixup){ .value = value,
                               .where = where,
                               .offset = (uint32_t)as->section->data.size,
                               .size = (uint8_t)size,
                               .kind = FIXUP_DATA });
    }
    return emit_bytes(as, &number, size);
}
