/* One executable section as decoded instructions, basic blocks and edges. */
#ifndef LINT_FLOW_H
#define LINT_FLOW_H

#include "inst/inst.h"
#include "isa/hazards.h"
#include "object/functions.h"

#include "support/numbers.h"

#define NO_BLOCK UINT32_MAX

typedef struct {
    uint16_t first; /* a REG_ number */
    uint8_t count;
    uint8_t use; /* a register_use */
} flow_operand;

enum { FIRST_USE_BIT = 48 };
_Static_assert(KIND_COUNT - FIRST_USE_BIT <= 0 && FIRST_USE_BIT + USE_COUNT <= 64,
               "kinds and uses share a word");

/* What the analyses need of an instruction, kept small; flow_decode gives the rest. A word that is no
 * instruction has OPCODE_COUNT and UNIT_COUNT. */
typedef struct {
    kind_set kinds; /* and, from bit FIRST_USE_BIT, the use_set of its operands */
    uint32_t offset;
    uint32_t first_operand; /* in the graph's operands; SCC and the implicit read of EXEC are left out */
    uint16_t op;
    uint16_t immediate; /* of SOPP and SOPK; of a matrix instruction, 1 if a modifier is past its limit */
    uint8_t operand_count;
    uint8_t unit;
    uint8_t passes;    /* of a matrix instruction */
    uint8_t queue : 4; /* a memory_queue */
    uint8_t scc : 2;   /* READS and WRITES */
    bool writes_scalar : 1;
} flow_inst;

/* How an instruction counts, and with which others it returns in order. */
typedef enum {
    QUEUE_NONE,
    QUEUE_VMEM,
    QUEUE_TO_LDS,
    QUEUE_LDS,
    QUEUE_GDS,
    QUEUE_SMEM, /* messages too */
    QUEUE_FLAT
} memory_queue;

typedef enum {
    EXIT_FALLS,   /* into `next`; off the end of the code if that is NO_BLOCK */
    EXIT_BRANCH,  /* to its target, or else as EXIT_FALLS */
    EXIT_JUMP,    /* to one of its targets */
    EXIT_CALL,    /* to one of its targets, which returns to `next` */
    EXIT_RETURN,  /* an s_setpc to an address that this section does not compute */
    EXIT_END,     /* s_endpgm */
    EXIT_UNKNOWN, /* a word that is no instruction, or a jump of a kind that is not followed */
} block_exit;

static inline bool exit_goes_on(block_exit exit)
{
    return exit == EXIT_FALLS || exit == EXIT_BRANCH || exit == EXIT_CALL;
}

typedef struct {
    uint32_t offset;
    uint32_t first, end;                 /* instructions */
    uint32_t next;                       /* the block that follows without a jump, or NO_BLOCK */
    uint32_t first_target, target_count; /* in the graph's targets; none if they are unknown */
    uint32_t order; /* in reverse postorder from the roots; NO_BLOCK for dead code, padding and data */
    block_exit exit;
    bool loses_target; /* it can also go where the graph has no block */
} flow_block;

/* Where execution can start: a kernel, a function, or code outside them that nothing jumps to. */
typedef struct {
    uint32_t block;
    const object_function *function; /* may be NULL */
} flow_root;

/* An address that s_getpc and the additions after it compute. */
typedef struct {
    uint32_t first, last; /* instructions */
    uint16_t reg;
    bool is_known; /* it lies in this section, at `offset` */
    uint32_t offset;
} flow_address;

typedef struct {
    arena *memory;
    const object *code;
    const object_section *section;
    VEC(flow_inst) insts;
    VEC(flow_operand) operands;
    VEC(flow_block) blocks; /* by address */
    VEC(uint32_t) targets;  /* blocks */
    VEC(flow_root) roots;
    VEC(flow_address) addresses;
    VEC(object_relocation) relocations; /* the section's, by offset */
    kind_set kinds;                     /* of all its instructions */
    bool has_calls;
    bool is_lost; /* some block that can be reached goes to an unknown place */
    bool *seen;   /* scratch for each block; all false between calls */
} flow_graph;

/* An executable section with what belongs to it, so that work on each of thousands does not grow with their
 * number. */
typedef struct {
    object code; /* with the section's symbols only */
    const object_section *section;
    object_functions functions;
} flow_part;

typedef VEC(flow_part) flow_parts;

/* The sections that hold code. The parts point into `functions`, which object_list_functions gave. */
flow_parts flow_split(arena *memory, const object *code, const object_functions *functions);

/* `functions` are those of the section, and must outlive the graph. */
flow_graph *flow_build(arena *memory, const object *code, const object_section *section,
                       const object_functions *functions);

/* Returns false for a word that is no instruction. */
bool flow_decode(const flow_graph *graph, uint32_t index, inst *out);
/* The instruction that holds the byte at `offset`. The graph must have one. */
uint32_t flow_inst_at(const flow_graph *graph, uint64_t offset);
uint32_t flow_block_of(const flow_graph *graph, uint32_t index);
/* The block that starts at `offset`, or NO_BLOCK. */
uint32_t flow_block_at(const flow_graph *graph, uint64_t offset);

/* The statement that made an instruction; NULL in a code object. */
const object_origin *flow_origin(const flow_graph *graph, uint32_t index);

static inline span flow_source(const flow_graph *graph, uint32_t index)
{
    const object_origin *origin = flow_origin(graph, index);
    return origin ? origin->where : NO_SPAN;
}

/* The relocation of the bytes at `offset`, or NULL. */
const object_relocation *flow_relocation_at(const flow_graph *graph, uint64_t offset);
/* True if the instruction holds the distance to its target. */
bool flow_is_direct_branch(const flow_graph *graph, const flow_inst *instruction);
/* Where a direct branch goes. Returns false for any other instruction, and for a place outside the section.
 */
bool flow_branch_target(const flow_graph *graph, uint32_t index, uint32_t *offset);

static inline const flow_operand *flow_operands(const flow_graph *graph, const flow_inst *instruction)
{
    return graph->operands.items + instruction->first_operand;
}

/* The operands of a block's instructions lie together, up to this one. */
static inline const flow_operand *flow_operands_end(const flow_graph *graph, const flow_block *block)
{
    const flow_inst *last = &graph->insts.items[block->end - 1];
    return flow_operands(graph, last) + last->operand_count;
}

static inline register_range operand_registers(flow_operand operand)
{
    return (register_range){ operand.first, operand.count };
}

/* A bit for each register of `operand`, from its first, that `other` has too. */
static inline uint32_t operand_overlap(flow_operand operand, flow_operand other)
{
    int first = MAX(operand.first, other.first),
        end = MIN(operand.first + operand.count, other.first + other.count);
    return first < end ? (uint32_t)(((UINT64_C(1) << (end - first)) - 1) << (first - operand.first)) : 0;
}

static inline uint32_t operand_all(flow_operand operand)
{
    return (uint32_t)((UINT64_C(1) << operand.count) - 1);
}

static inline unsigned flow_wait_states(const flow_inst *instruction)
{
    return instruction->op == OP_s_nop ? instruction->immediate % LONGEST_NOP + 1 : 1;
}

/* A block's edges: its targets, callees included, and then `next` if it has one. */
static inline uint32_t flow_edge_count(const flow_block *block)
{
    return block->target_count + (block->next != NO_BLOCK);
}

static inline uint32_t flow_edge(const flow_graph *graph, const flow_block *block, uint32_t edge)
{
    return edge < block->target_count ? graph->targets.items[block->first_target + edge] : block->next;
}

/* The first of the registers that a block's s_setpc or s_swappc jumps to; REG_LIMIT if it names none. */
static inline unsigned flow_jump_register(const flow_graph *graph, const flow_block *block)
{
    const flow_inst *jump = &graph->insts.items[block->end - 1];
    return jump->operand_count ? flow_operands(graph, jump)[jump->operand_count - 1].first : REG_LIMIT;
}

/* True if the block ends as compiled functions do, with a jump to s[30:31]. */
static inline bool flow_returns_to_caller(const flow_graph *graph, const flow_block *block)
{
    enum { RETURN_ADDRESS = REG_SGPR0 + 30 };
    return block->exit == EXIT_RETURN && flow_jump_register(graph, block) == RETURN_ADDRESS;
}

/* True if the block can go on where the code ends, or where the next kernel starts. */
static inline bool flow_runs_out(const flow_block *block)
{
    bool branches = block->exit == EXIT_BRANCH || block->exit == EXIT_JUMP;
    return (exit_goes_on(block->exit) && block->next == NO_BLOCK) ||
           (branches && !block->target_count && !block->loses_target);
}

typedef VEC(uint32_t) block_list;

/* For each block, the live blocks with an edge to it. The lists cannot grow. */
const block_list *flow_sources(const flow_graph *graph);
/* The blocks that `entry` reaches, those of its callees too, by address. */
block_list flow_reached(const flow_graph *graph, uint32_t entry);

/* The first block whose order is lowest in a cycle, and all the blocks of its cycles. Callees are not in it.
 */
typedef struct {
    uint32_t header;
    uint32_t depth;    /* 1 for an outermost loop */
    block_list blocks; /* by address; those of inner loops too */
} flow_loop;

typedef VEC(flow_loop) flow_loops;

/* Each loop goes over the blocks of those inside it, so this keeps the time linear. */
enum { FLOW_DEEPEST_LOOP = 64 };

/* The loops among `blocks`, which flow_reached gave, by the address of their headers. The list ends early,
 * with a loop deeper than FLOW_DEEPEST_LOOP in it, if there is one. */
flow_loops flow_find_loops(const flow_graph *graph, const block_list *blocks);

#endif
