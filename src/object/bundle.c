/* After the magic comes the number of members, then for each its offset, its size, the size of its id and the
 * id. The numbers are 64 bits wide and little-endian. */
#include "object/bundle.h"

#include <endian.h>

#define MAGIC            STR("__CLANG_OFFLOAD_BUNDLE__")
#define COMPRESSED_MAGIC STR("CCOB")

bool bundle_has_magic(str bytes)
{
    return str_starts_with(bytes, MAGIC) ||
           (str_starts_with(bytes, COMPRESSED_MAGIC) && bytes.size > 5 && !bytes.data[5]);
}

static bool take_number(str *rest, uint64_t *number)
{
    if (rest->size < sizeof *number)
        return false;
    memcpy(number, rest->data, sizeof *number);
    *number = le64toh(*number);
    *rest = str_drop(*rest, sizeof *number);
    return true;
}

static const char *read_members(arena *memory, str bytes, bundle_members *members)
{
    const char *damaged = "the offload bundle is cut short or damaged";
    if (!str_starts_with(bytes, MAGIC))
        return "the offload bundle is compressed; build it with --no-offload-compress, or unpack it with "
               "clang-offload-bundler";
    str rest = str_drop(bytes, MAGIC.size);
    uint64_t count, total = 0;
    if (!take_number(&rest, &count))
        return damaged;
    while (count--) {
        uint64_t offset, size, id_size;
        if (!take_number(&rest, &offset) || !take_number(&rest, &size) || !take_number(&rest, &id_size) ||
            id_size > rest.size || offset > bytes.size || size > bytes.size - offset ||
            (total += size) > bytes.size)
            return damaged;
        rest = str_drop(rest, id_size);
        if (size)
            *vec_push(memory, members) = (str){ bytes.data + offset, size };
    }
    return members->count ? NULL : "the offload bundle is empty";
}

bundle_members bundle_unpack(arena *memory, const char *path, str bytes, diag_sink *sink)
{
    bundle_members members = { 0 };
    const char *problem = NULL;
    if (bundle_has_magic(bytes))
        problem = read_members(memory, bytes, &members);
    else
        *vec_push(memory, &members) = bytes;
    if (problem) {
        diag_error(sink, "bad-object", NO_SPAN, "%s", problem)->place.file = path;
        members.count = 0;
    }
    return members;
}
