#include "lint/patterns.h"

enum { LONGEST_LIST = 24, SMALL_CONSTANT_BITS = 6, SGPR_BITS = 7, VECTOR_BITS = 8 };

/* An operand's first register is that of `lowest` plus the bits of `mask`, which `shift` brings into place.
 */
typedef struct {
    flow_operand lowest;
    uint8_t word, shift, mask;
    uint8_t largest; /* sum that keeps the operand inside its file */
} pattern_operand;

struct pattern {
    pattern *next;
    uint64_t mask[2], bits[2];
    flow_inst head;
    uint16_t immediate_mask;
    uint8_t size;
    pattern_operand operands[];
};

static void free_bits(pattern *made, unsigned lsb, uint64_t bits)
{
    made->mask[lsb / 64] &= ~(bits << lsb % 64);
}

/* The bits that choose the file, and those that alignment keeps 0, stay fixed. So do special registers. */
static pattern_operand free_register(pattern *made, const inst *decoded, flow_operand operand, field role)
{
    const isa_slot *place = role == F_NONE ? NULL : form_slot(decoded->form, role);
    if (!place && role == F_DST)
        place = form_slot(decoded->form, F_DATA);
    bool is_vector = reg_is_vector(operand.first);
    unsigned file_size = is_vector ? VGPR_COUNT : SGPR_COUNT;
    unsigned alignment = register_alignment(decoded->cpu, operand_registers(operand));
    if (!place || place->kind != SLOT_OPERAND ||
        (unsigned)operand.first % VGPR_COUNT + operand.count > file_size)
        return (pattern_operand){ operand };
    unsigned scale = place->coding == CODING_PAIR ? 1 : place->coding == CODING_QUAD ? 2 : 0;
    unsigned mask = low_bits(MIN(place->bits.width + scale, is_vector ? VECTOR_BITS : SGPR_BITS)) &
                    -alignment & ~low_bits(scale);
    if (scale > place->bits.lsb % 64)
        return (pattern_operand){ operand };
    unsigned shift = place->bits.lsb - scale;
    free_bits(made, shift, mask);
    operand.first &= ~mask;
    return (pattern_operand){ operand, shift / 64, shift % 64, mask,
                              file_size - operand.count - operand.first % VGPR_COUNT };
}

static void free_numbers(pattern *made, const inst *decoded)
{
    const isa_slot *slots = form_slots(decoded->form);
    for (const isa_slot *place = slots; place < slots + decoded->form->slot_count; place++) {
        if (place->kind == SLOT_OPERAND) {
            if (slot_decode(place, decoded->bits) >> SMALL_CONSTANT_BITS ==
                CODE_INLINE_ZERO >> SMALL_CONSTANT_BITS)
                free_bits(made, place->bits.lsb, low_bits(SMALL_CONSTANT_BITS));
        } else if (place->field == F_OFFSET || place->field == F_OFFSET0 || place->field == F_OFFSET1) {
            free_bits(made, place->bits.lsb, low_bits(place->bits.width));
        } else if (place->field == F_IMM16 && place->kind != SLOT_HWREG) {
            free_bits(made, place->bits.lsb, made->immediate_mask = UINT16_MAX);
            made->head.immediate = 0;
        }
    }
}

static pattern *make_pattern(arena *memory, const inst *decoded, const uint64_t bits[2])
{
    inst_summary summary;
    summarise(decoded, &summary);
    pattern *made = arena_alloc(memory, sizeof *made + summary.head.operand_count * sizeof(pattern_operand));
    *made = (pattern){ .head = summary.head, .size = decoded->size };
    memset(made->mask, UINT8_MAX, decoded->form->size);
    free_numbers(made, decoded);
    /* An image's data is as wide as fits its file, and the decoder rounds a scalar tuple's number down. */
    bool is_regular = decoded->encoding != ENC_MIMG && (uint32_t)decoded->bits[0] == (uint32_t)bits[0];
    for (unsigned i = 0; i < summary.head.operand_count; i++)
        made->operands[i] =
            free_register(made, decoded, summary.operands[i], is_regular ? summary.roles[i] : F_NONE);
    made->bits[0] = bits[0] & made->mask[0];
    made->bits[1] = bits[1] & made->mask[1];
    return made;
}

/* Returns false if a register lies outside its file, so that the pattern does not apply. */
static inline bool fill_operands(const pattern *known, const uint64_t bits[2], flow_operand *out)
{
    const pattern_operand *end = known->operands + known->head.operand_count;
    for (const pattern_operand *operand = known->operands; operand < end; operand++, out++) {
        uint8_t index = bits[operand->word] >> operand->shift & operand->mask;
        if (index > operand->largest)
            return false;
        *out = operand->lowest;
        out->first += index;
    }
    return true;
}

unsigned pattern_decode(pattern_cache *cache, flow_graph *graph, uint32_t offset)
{
    const uint8_t *bytes = (const uint8_t *)graph->section->data.data + offset;
    size_t size = graph->section->data.size - offset;
    processor cpu = graph->code->gpu.cpu;
    uint64_t bits[2] = { 0 };
    if (size >= sizeof bits)
        memcpy(bits, bytes, sizeof bits);
    else
        memcpy(bits, bytes, size);
    vec_reserve(graph->memory, &graph->operands, MAX_OPERANDS);
    flow_operand *operands = graph->operands.items + graph->operands.count;

    pattern **list =
        &cache
             ->lists[(uintptr_t)decode_candidates(cpu, (uint32_t)bits[0]) / sizeof(uint16_t) % PATTERN_LISTS];
    pattern *known = *list;
    for (int length = 1; known; known = known->next, length++) {
        if ((bits[0] & known->mask[0]) == known->bits[0] && (bits[1] & known->mask[1]) == known->bits[1] &&
            known->size <= size && fill_operands(known, bits, operands))
            break;
        if (length == LONGEST_LIST)
            known->next = NULL;
    }
    if (!known) {
        inst decoded;
        if (!inst_decode(cpu, bytes, size, &decoded))
            return 0;
        known = make_pattern(graph->memory, &decoded, bits);
        graph->kinds |= known->head.kinds;
        known->next = *list;
        *list = known;
        fill_operands(known, bits, operands);
    }
    flow_inst *added = vec_push(graph->memory, &graph->insts);
    *added = known->head;
    added->offset = offset;
    added->first_operand = (uint32_t)graph->operands.count;
    added->immediate |= bits[0] & known->immediate_mask;
    graph->operands.count += known->head.operand_count;
    return known->size;
}
