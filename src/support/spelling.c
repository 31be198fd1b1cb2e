#include "support/spelling.h"

enum { LONGEST_WORD = 80, MOST_EDITS = 3 };

unsigned edit_distance(str a, str b, unsigned limit)
{
    if (MAX(a.size, b.size) > LONGEST_WORD || MAX(a.size, b.size) - MIN(a.size, b.size) >= limit)
        return limit;
    while (a.size && b.size && a.data[0] == b.data[0]) {
        a = str_drop(a, 1);
        b = str_drop(b, 1);
    }
    unsigned rows[3][LONGEST_WORD + 2];
    for (size_t j = 0; j <= MIN(b.size, limit); j++)
        rows[0][j] = (unsigned)j;
    for (size_t i = 1; i <= a.size; i++) {
        unsigned *row = rows[i % 3];
        const unsigned *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        /* Cells further from the diagonal are at the limit or over it. */
        size_t first = i > limit ? i - limit + 1 : 1, last = MIN(b.size, i + limit - 1);
        unsigned least = row[first - 1] = (unsigned)MIN(i, limit);
        for (size_t j = first; j <= last; j++) {
            unsigned change = above[j - 1] + (ascii_lower(a.data[i - 1]) != ascii_lower(b.data[j - 1]));
            row[j] = MIN(change, MIN(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                row[j] = MIN(row[j], two_above[j - 2] + 1);
            least = MIN(least, row[j]);
        }
        row[last + 1] = limit;
        if (least >= limit)
            return limit;
    }
    return MIN(rows[a.size % 3][b.size], limit);
}

speller speller_for(str word)
{
    return (speller){ .word = word, .distance = 1 + (unsigned)MIN(MOST_EDITS, (word.size + 1) / 3) };
}

void speller_offer(speller *search, const char *candidate)
{
    unsigned distance = edit_distance(search->word, str_of(candidate), search->distance);
    if (distance < search->distance) {
        search->distance = distance;
        search->best = candidate;
    }
}
