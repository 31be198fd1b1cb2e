/* Metadata as MessagePack in an ELF note, and look-ups. */
#include "object/metadata.h"

#include <float.h>
#include <math.h>
#include <msgpack.h>

enum { NT_AMDGPU_METADATA = 32 };

typedef struct {
    Elf64_Nhdr sizes;
    char owner[8];
} note_header;

static const note_header metadata_note = { { sizeof "AMDGPU", 0, NT_AMDGPU_METADATA }, "AMDGPU" };

static int append(void *out, const char *bytes, size_t size)
{
    buffer_add_bytes(out, bytes, size);
    return 0;
}

static size_t child_count(const metadata_node *node)
{
    return node->kind == METADATA_MAP ? 2 * node->count : node->kind == METADATA_ARRAY ? node->count : 0;
}

static void pack(msgpack_packer *packer, const metadata_node *node)
{
    switch (node->kind) {
    case METADATA_INT:
        msgpack_pack_int64(packer, (int64_t)node->integer);
        break;
    case METADATA_UINT:
        msgpack_pack_uint64(packer, node->integer);
        break;
    case METADATA_NIL:
        msgpack_pack_nil(packer);
        break;
    case METADATA_BOOL:
        (node->integer ? msgpack_pack_true : msgpack_pack_false)(packer);
        break;
    case METADATA_FLOAT:
        /* LLVM goes by range, not by precision. */
        if (fabs(node->real) >= FLT_MIN && fabs(node->real) <= FLT_MAX)
            msgpack_pack_float(packer, (float)node->real);
        else
            msgpack_pack_double(packer, node->real);
        break;
    case METADATA_STRING:
        msgpack_pack_str_with_body(packer, node->text.data, node->text.size);
        break;
    case METADATA_ARRAY:
        msgpack_pack_array(packer, node->count);
        break;
    case METADATA_MAP:
        msgpack_pack_map(packer, node->count);
        break;
    }
    for (size_t i = 0, count = child_count(node); i < count; i++)
        pack(packer, &node->items[i]);
}

void metadata_add_note(buffer *out, const metadata_node *root)
{
    size_t start = out->size;
    buffer_add_bytes(out, &metadata_note, sizeof metadata_note);
    pack(&(msgpack_packer){ .data = out, .callback = append }, root);
    uint32_t size = out->size - start - sizeof metadata_note;
    memcpy(out->data + start + offsetof(Elf64_Nhdr, n_descsz), &size, sizeof size);
    buffer_fill(out, 0, -out->size % 4);
}

static bool convert(arena *memory, const msgpack_object *from, metadata_node *to);

static bool convert_children(arena *memory, const msgpack_object *from, metadata_node *to)
{
    to->items = arena_array(memory, metadata_node, child_count(to));
    for (size_t i = 0; i < to->count; i++) {
        if (to->kind == METADATA_ARRAY) {
            if (!convert(memory, &from->via.array.ptr[i], &to->items[i]))
                return false;
            continue;
        }
        metadata_node *key = &to->items[2 * i];
        if (!convert(memory, &from->via.map.ptr[i].key, key) || key->kind >= METADATA_ARRAY ||
            !convert(memory, &from->via.map.ptr[i].val, key + 1))
            return false;
    }
    return true;
}

/* Returns false for what YAML in a directive cannot say. */
static bool convert(arena *memory, const msgpack_object *from, metadata_node *to)
{
    switch (from->type) {
    case MSGPACK_OBJECT_NEGATIVE_INTEGER:
        *to = (metadata_node){ .kind = METADATA_INT, .integer = (uint64_t)from->via.i64 };
        return true;
    case MSGPACK_OBJECT_POSITIVE_INTEGER:
        *to = (metadata_node){ .kind = METADATA_UINT, .integer = from->via.u64 };
        return true;
    case MSGPACK_OBJECT_NIL:
        *to = (metadata_node){ .kind = METADATA_NIL };
        return true;
    case MSGPACK_OBJECT_BOOLEAN:
        *to = (metadata_node){ .kind = METADATA_BOOL, .integer = from->via.boolean };
        return true;
    case MSGPACK_OBJECT_FLOAT32:
    case MSGPACK_OBJECT_FLOAT64:
        *to = (metadata_node){ .kind = METADATA_FLOAT, .real = from->via.f64 };
        return true;
    case MSGPACK_OBJECT_STR:
        *to = (metadata_node){ .kind = METADATA_STRING,
                               .text = str_copy(memory, (str){ from->via.str.size ? from->via.str.ptr : "",
                                                               from->via.str.size }) };
        return true;
    case MSGPACK_OBJECT_ARRAY:
        *to = (metadata_node){ .kind = METADATA_ARRAY, .count = from->via.array.size };
        return convert_children(memory, from, to);
    case MSGPACK_OBJECT_MAP:
        *to = (metadata_node){ .kind = METADATA_MAP, .count = from->via.map.size };
        return convert_children(memory, from, to);
    default:
        return false;
    }
}

typedef struct {
    arena *memory;
    msgpack_unpacked unpacked;
    metadata_node *root;
} conversion;

static void convert_root(void *context)
{
    conversion *job = context;
    metadata_node *root = arena_new(job->memory, metadata_node);
    if (convert(job->memory, &job->unpacked.data, root) && root->kind == METADATA_MAP)
        job->root = root;
}

static metadata_node *unpack(arena *memory, str bytes)
{
    conversion job = { .memory = memory };
    msgpack_unpacked_init(&job.unpacked);
    bool had_memory =
        msgpack_unpack_next(&job.unpacked, bytes.data, bytes.size, NULL) != MSGPACK_UNPACK_SUCCESS ||
        arena_run(memory, convert_root, &job);
    msgpack_unpacked_destroy(&job.unpacked);
    if (!had_memory)
        arena_exhausted(memory);
    return job.root;
}

metadata_node *metadata_take_note(arena *memory, str *bytes)
{
    str note = *bytes;
    Elf64_Nhdr sizes = { 0 };
    if (note.size >= sizeof sizes)
        memcpy(&sizes, note.data, sizeof sizes);
    uint64_t body = sizeof sizes + align_up(sizes.n_namesz, 4), end = body + align_up(sizes.n_descsz, 4);
    *bytes = str_drop(note, end < note.size ? end : note.size);
    if (body + sizes.n_descsz > note.size || sizes.n_type != NT_AMDGPU_METADATA ||
        sizes.n_namesz != metadata_note.sizes.n_namesz ||
        memcmp(note.data + sizeof sizes, metadata_note.owner, sizes.n_namesz) != 0)
        return NULL;
    return unpack(memory, (str){ note.data + body, sizes.n_descsz });
}

const metadata_node *metadata_get(const metadata_node *dictionary, const char *key)
{
    if (!dictionary || dictionary->kind != METADATA_MAP)
        return NULL;
    str wanted = str_of(key);
    for (size_t i = 0; i < dictionary->count; i++) {
        const metadata_node *pair = &dictionary->items[2 * i];
        if (pair->kind == METADATA_STRING && str_equal(pair->text, wanted))
            return pair + 1;
    }
    return NULL;
}

bool metadata_get_integer(const metadata_node *dictionary, const char *key, uint64_t *value)
{
    const metadata_node *found = metadata_get(dictionary, key);
    if (!found || found->kind > METADATA_UINT)
        return false;
    *value = found->integer;
    return true;
}

str metadata_get_text(const metadata_node *dictionary, const char *key)
{
    const metadata_node *found = metadata_get(dictionary, key);
    return found && found->kind == METADATA_STRING ? found->text : STR("");
}
