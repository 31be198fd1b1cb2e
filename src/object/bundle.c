/* After the magic comes the number of members, then for each its offset, its size, the size of its id and the
 * id. The numbers are 64 bits wide and little-endian. */
#include "object/bundle.h"

#include "object/elf.h"

#include <endian.h>
#include <gelf.h>
#include <sys/param.h>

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

/* Leaves in `end` the offset just past the bundle. */
static const char *read_members(arena *memory, str bytes, bundle_members *members, size_t *end)
{
    const char *damaged = "the offload bundle is cut short or damaged";
    if (!bundle_has_magic(bytes))
        return damaged;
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
            size > bytes.size - total)
            return damaged;
        total += size; /* Members that overlap could multiply the work. */
        rest = str_drop(rest, id_size);
        *end = MAX(*end, offset + size);
        if (size)
            *vec_push(memory, members) = (str){ bytes.data + offset, size };
    }
    *end = MAX(*end, bytes.size - rest.size);
    return NULL;
}

/* A linker puts the bundles of all its inputs in one section, with zeros between them. */
static const char *read_bundles(arena *memory, str bytes, bundle_members *members)
{
    do {
        size_t end = 0;
        const char *problem = read_members(memory, bytes, members, &end);
        if (problem)
            return problem;
        while (end < bytes.size && !bytes.data[end])
            end++;
        bytes = str_drop(bytes, end);
    } while (bytes.size);
    return members->count ? NULL : "the offload bundle is empty";
}

/* The bundles in a host's object, library or program; none if it is not one. */
static str embedded_bundles(str bytes)
{
    elf_version(EV_CURRENT);
    Elf *file = elf_has_magic(bytes) ? elf_memory((char *)bytes.data, bytes.size) : NULL;
    str found = STR("");
    size_t names;
    if (file && elf_getshdrstrndx(file, &names) == 0) {
        GElf_Shdr header;
        for (Elf_Scn *section = NULL;
             (section = elf_nextscn(file, section)) && gelf_getshdr(section, &header);) {
            const char *name = elf_strptr(file, names, header.sh_name);
            if (name && strcmp(name, ".hip_fatbin") == 0 && header.sh_type == SHT_PROGBITS &&
                header.sh_offset <= bytes.size)
                found = (str){ bytes.data + header.sh_offset,
                               MIN(header.sh_size, bytes.size - header.sh_offset) };
        }
    }
    elf_end(file);
    return found;
}

bundle_members bundle_unpack(arena *memory, const char *path, str bytes, diag_sink *sink)
{
    bundle_members members = { 0 };
    const char *problem = NULL;
    str bundles = bundle_has_magic(bytes) ? bytes : embedded_bundles(bytes);
    if (bundles.size)
        problem = read_bundles(memory, bundles, &members);
    else
        *vec_push(memory, &members) = bytes;
    if (problem) {
        diag_error(sink, "bad-object", NO_SPAN, "%s", problem)->place.file = path;
        members.count = 0;
    }
    return members;
}
