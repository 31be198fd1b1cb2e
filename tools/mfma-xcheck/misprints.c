#include "misprints.h"

#include "input.h"

#include <limits.h>

bool is_marked_invalid(const answer *printed)
{
    return printed->outcome == ACCEPTED &&
           (find_text(printed->text, "/*") || find_text(printed->text, " invalid_target_") ||
            find_text(printed->text, " invalid_param_"));
}

bool refuses_part(task job, const answer *subject, const answer *reference)
{
    return subject->outcome == REFUSED ||
           (job == DISASSEMBLE && subject->outcome == ACCEPTED && subject->encoding.size &&
            subject->encoding.size < reference->encoding.size);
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

/* LLVM misprints legal words of these, so its text proves nothing about an illegal one, which no assembler
 * can be asked about: it reads a small K as an inline constant's code, and drops source modifiers. */
static bool is_often_misprinted(str text)
{
    static const char *const mnemonics[] = { "v_madak_", "v_madmk_", "v_fmaak_", "v_fmamk_",
                                             "v_pk_fmac_f16_sdwa" };
    for (size_t i = 0; i < COUNT_OF(mnemonics); i++)
        if (str_starts_with(text, str_of(mnemonics[i])))
            return true;
    return false;
}

const bool *find_misprints(const judge *reference, arena *memory, const batch *asked, answer_pair answers)
{
    VEC(size_t) suspects = { 0 };
    question_list texts = { 0 };
    for (size_t i = 0; i < asked->count; i++) {
        const answer *ours = &answers.subject[i], *theirs = &answers.reference[i];
        if (theirs->outcome == CRASHED || ours->outcome == CRASHED || is_marked_invalid(theirs) ||
            (ours->outcome == REFUSED && theirs->outcome == REFUSED) || str_equal(ours->text, theirs->text))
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
        unsigned ours = refuses_part(DISASSEMBLE, &answers.subject[at], &answers.reference[at])
                            ? 0
                            : distance(memory, &answers.subject[at], &assembled[2 * i + 1], word);
        unsigned theirs = distance(memory, &answers.reference[at], &assembled[2 * i], word);
        if (refuses_part(DISASSEMBLE, &answers.reference[at], &answers.subject[at]))
            misprinted[at] = !ours;
        else
            misprinted[at] =
                ours < theirs || (theirs == UINT_MAX && is_often_misprinted(answers.reference[at].text));
    }
    return misprinted;
}
