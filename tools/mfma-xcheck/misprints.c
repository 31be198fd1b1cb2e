#include "misprints.h"

#include "input.h"

#include <limits.h>

bool is_marked_invalid(const answer *printed)
{
    return printed->outcome == ACCEPTED &&
           (find_text(printed->text, "/*") || find_text(printed->text, " invalid_target_") ||
            find_text(printed->text, " invalid_param_"));
}

/* The number of bits in which the assembled bytes differ from the start of `word`. A text that assembles to
 * another length than was read for it is as far off as can be. */
static unsigned distance(arena *memory, const answer *disassembled, const answer *assembled, str word)
{
    buffer bytes = { .memory = memory };
    if (assembled->outcome != ACCEPTED || !read_byte_list(&bytes, assembled->encoding) || !bytes.size ||
        bytes.size > word.size ||
        (disassembled->encoding.size && disassembled->encoding.size != assembled->encoding.size))
        return UINT_MAX;
    unsigned bits = 0;
    for (size_t i = 0; i < bytes.size; i++)
        bits += (unsigned)__builtin_popcount((uint8_t)(bytes.data[i] ^ word.data[i]));
    return bits;
}

const bool *find_misprints(const judge *reference, arena *memory, const batch *asked, answer_pair answers)
{
    VEC(size_t) suspects = { 0 };
    question_list texts = { 0 };
    for (size_t i = 0; i < asked->count; i++) {
        const answer *ours = &answers.subject[i], *theirs = &answers.reference[i];
        if (theirs->outcome != ACCEPTED || ours->outcome == CRASHED || is_marked_invalid(theirs) ||
            str_equal(ours->text, theirs->text))
            continue;
        *vec_push(memory, &suspects) = i;
        *vec_push(memory, &texts) = (question){ theirs->text };
        *vec_push(memory, &texts) = (question){ ours->text };
    }
    batch back = batch_with(asked, texts);
    back.job = ASSEMBLE;
    const answer *assembled = judge_ask(reference, memory, &back);

    bool *misprinted = arena_array(memory, bool, asked->count);
    for (size_t i = 0; i < suspects.count; i++) {
        size_t at = suspects.items[i];
        str word = asked->questions[at].input;
        unsigned ours = answers.subject[at].outcome == REFUSED
                            ? 0
                            : distance(memory, &answers.subject[at], &assembled[2 * i + 1], word);
        misprinted[at] = ours < distance(memory, &answers.reference[at], &assembled[2 * i], word);
    }
    return misprinted;
}
