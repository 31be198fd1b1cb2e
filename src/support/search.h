/* Binary search over any sorted array. */
#ifndef SUPPORT_SEARCH_H
#define SUPPORT_SEARCH_H

#include <stddef.h>

/* Sets `index` to the last of `count` items whose rising `key` is at most `value`. */
#define FIND_LAST_AT_MOST(index, count, key, value)                                                          \
    do {                                                                                                     \
        size_t low = 0, high = (count);                                                                      \
        while (high - low > 1) {                                                                             \
            (index) = low + (high - low) / 2;                                                                \
            *((key) <= (value) ? &low : &high) = (index);                                                    \
        }                                                                                                    \
        (index) = low;                                                                                       \
    } while (0)

#endif
