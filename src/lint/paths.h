/* Carries what is in flight (open hazards, pending loads) along every path of a graph, until nothing changes.
 *
 * The quick way takes every edge, and so can only prove that there is no fault. The exact way also carries
 * scalar facts and takes only the edges that they allow. It keeps paths apart where they have different
 * things in flight, and merges their facts where they have the same (Das, Lerner and Seigle, "ESP:
 * path-sensitive program verification in polynomial time"). It follows a callee once for each call. Both do a
 * bounded amount of work for each instruction. */
#ifndef LINT_PATHS_H
#define LINT_PATHS_H

#include "lint/slice.h"

enum { AGE_COUNT = 3 };

/* Where paths meet, items with the same key become one, with the lower ages and the registers of both. */
typedef struct {
    uint64_t key;
    uint32_t producer; /* an instruction; of merged items, the one with the lowest first age */
    uint32_t intact;   /* a bit for each of its registers that still matters */
    uint8_t ages[AGE_COUNT];
} in_flight;

typedef VEC(in_flight) flight_list;

/* Replaces what is in flight before a block by what is after it, in any order. Returns false to end the walk.
 */
typedef bool block_runner(void *context, uint32_t block, flight_list *items, arena *memory);

typedef struct {
    const scalar_slice *slice; /* for the exact way; NULL for the quick one */
    block_runner *run_block;   /* may be NULL */
    void *context;
    uint8_t *outcomes; /* gets the PATH_ bits of each block */
} path_walk;

enum {
    PATH_REACHES = 1,
    PATH_FALLS_OUT = 2, /* it goes on, but there is no block to go on with */
    PATH_RETURNS_UNCALLED = 4,
    PATH_SKIPS_CALL = 8, /* recursion, or too many calls */
    PATH_GOES_ON = 16,   /* into the next block */
};

/* Returns false if run_block ended the walk, or if the quick way gave up. */
bool paths_walk(const flow_graph *graph, const path_walk *walk);

static inline uint64_t flight_key(uint32_t group, flow_operand operand)
{
    return (uint64_t)group << 32 | (uint32_t)operand.first << 16 | operand.count << 8 | operand.use;
}

static inline flow_operand flight_operand(uint64_t key)
{
    return (flow_operand){ (uint16_t)(key >> 16), (uint8_t)(key >> 8), (uint8_t)key };
}

#endif
