/* The assembler as the rest of the library calls it: text to an object in memory. */
#ifndef ASM_ASSEMBLE_H
#define ASM_ASSEMBLE_H

#include "match/match.h"
#include "object/object.h"

#include <mfma/assemble.h>

typedef VEC(const char *) path_list;

typedef struct {
    /* If its cpu is PROCESSOR_COUNT, the input's .amdgcn_target line supplies it; without one that is an
     * error with the id "missing-target". */
    target gpu;
    const char *const *include_dirs;
    size_t include_dir_count;
    const char *const *defsyms; /* each is "NAME=VALUE"; a bad one is an error with the id "bad-option" */
    size_t defsym_count;
    unsigned code_object_version; /* 0 for the default */
    unsigned macro_depth_limit;   /* 0 for the default */
    bool no_strict;
    /* The text is one asm statement, so a symbol or branch target may be defined elsewhere. */
    bool is_fragment;
    /* The object will be written: warn of what it lacks. */
    bool for_output;

    /* Each of these may be NULL. The first two start empty. */
    buffer *printed;         /* gets the lines of .print */
    path_list *dependencies; /* gets the files that were read; grows in the object's arena */
    buffer *listing;         /* with one, the object gets its sizes but not its bytes */
    bool show_encoding;
    buffer_consumer *flush_listing; /* empties `listing` when full */
    void *listing_context;
    /* Called in place of match_instruction. */
    bool (*match)(void *context, const match_options *, const written_instruction *, matched_instruction *);
    void *match_context;
} asm_options;

/* Assembles `input`, which is in `sources`, as its includes and macro expansions will be. The text must end
 * in a newline and two NULs. The object is in `memory`, which may be a child arena that is reset between
 * calls. It is never NULL: after errors, which `sink` counts, it holds the sound statements. */
object *assemble_source(arena *memory, source_set *sources, const source *input, const asm_options *options,
                        diag_sink *sink);

#endif
