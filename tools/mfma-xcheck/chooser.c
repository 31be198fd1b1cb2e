#include "chooser.h"

#include <assert.h>

/* SplitMix64. */
uint64_t random_bits(chooser *choices)
{
    assert(choices->is_random);
    uint64_t bits = choices->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

chooser chooser_random(uint64_t seed, uint64_t stream)
{
    chooser choices = { .is_random = true, .state = seed };
    choices.state = random_bits(&choices) ^ stream;
    choices.state = random_bits(&choices);
    return choices;
}

uint32_t choose(chooser *choices, uint32_t count)
{
    if (choices->is_random)
        return (uint32_t)((random_bits(choices) >> 32) * count >> 32);
    assert(choices->made < CHOICE_LIMIT);
    choices->trail[choices->made].count = count;
    return choices->trail[choices->made++].taken;
}

bool chance(chooser *choices, unsigned percent)
{
    return random_bits(choices) % 100 < percent;
}

/* Counts like an odometer whose last wheel is the last choice made. */
bool chooser_advance(chooser *choices)
{
    size_t wheel = choices->made;
    choices->made = 0;
    while (wheel-- > 0) {
        if (++choices->trail[wheel].taken < choices->trail[wheel].count)
            return true;
        choices->trail[wheel].taken = 0;
    }
    return false;
}
