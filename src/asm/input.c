#include "asm/input.h"

#include "asm/conditional.h"
#include "support/file.h"

#include <unistd.h>

typedef struct {
    const source *text;
    uint32_t resume; /* the offset at which to go on when the frame above ends */
    uint64_t repeats_left;
    size_t condition_depth; /* at its start */
    bool is_expansion;
    bool lists_empty_line; /* at its end: llvm-mc reads the newline of an .include twice */
    bool is_repeated;      /* it or a frame below is an expansion, or a file that was included before */
} frame;

typedef struct {
    const char *path;
    buffer bytes;
    source *as_text; /* set by the first .include, which changes the bytes */
} input_file;

struct input_stack {
    VEC(frame) frames;
    unsigned expansion_depth;
    uint64_t diagnostic_count; /* of the repeated frames */
    size_t diagnostics_seen;
    map files[2]; /* by the name as written: for .incbin and for .include */
    map paths;
};

static void push(assembler *as, frame added)
{
    struct input_stack *stack = as->input;
    if (stack->frames.count) {
        frame *below = vec_last(&stack->frames);
        below->resume = (uint32_t)(as->in.next - as->in.text);
        added.is_repeated |= below->is_repeated;
    }
    added.condition_depth = condition_depth(as);
    *vec_push(as->memory, &stack->frames) = added;
    stack->expansion_depth += added.is_expansion;
    reader_open(&as->in, added.text, 0);
}

static void pop(assembler *as)
{
    struct input_stack *stack = as->input;
    stack->expansion_depth -= vec_last(&stack->frames)->is_expansion;
    stack->frames.count--;
    reader_open(&as->in, vec_last(&stack->frames)->text, vec_last(&stack->frames)->resume);
}

void input_begin(assembler *as, const source *file)
{
    as->input = arena_new(as->memory, struct input_stack);
    as->input->diagnostics_seen = as->sink->all.count;
    push(as, (frame){ .text = file });
}

/* Where the outermost frame that is under way was started: the line that the user can change. */
static span outermost_call(const assembler *as)
{
    const struct input_stack *stack = as->input;
    for (size_t i = 1; i < stack->frames.count; i++) {
        const frame *each = &stack->frames.items[i];
        if (each->is_repeated)
            return (span){ each->text->call_site, each->text->call_site };
    }
    return as->statement;
}

static bool count_statement(assembler *as)
{
    struct input_stack *stack = as->input;
    if (vec_last(&stack->frames)->is_repeated) {
        stack->diagnostic_count += as->sink->all.count - stack->diagnostics_seen;
        if (++as->history->expanded_statements > EXPANDED_STATEMENT_LIMIT)
            return halt(as, outermost_call(as),
                        "macros and repetitions expand to over the limit of %d statements",
                        EXPANDED_STATEMENT_LIMIT);
        if (stack->diagnostic_count > EXPANDED_DIAGNOSTIC_LIMIT)
            return halt(as, outermost_call(as), "macros and repetitions gave over the limit of %d messages",
                        EXPANDED_DIAGNOSTIC_LIMIT);
    }
    stack->diagnostics_seen = as->sink->all.count;
    return true;
}

bool input_next_statement(assembler *as)
{
    if (as->has_halted || !count_statement(as))
        return false;
    while (reader_is_exhausted(&as->in)) {
        frame *top = vec_last(&as->input->frames);
        if (top->repeats_left) {
            top->repeats_left--;
            reader_open(&as->in, top->text, 0);
        } else if (as->input->frames.count > 1) {
            if (top->lists_empty_line)
                list(as, "\n");
            pop(as);
        } else {
            return false;
        }
    }
    reader_skip_indentation(&as->in);
    reader_advance(&as->in);
    return true;
}

bool input_charge(assembler *as, uint64_t size, uint64_t times)
{
    uint64_t total;
    if (__builtin_mul_overflow(MAX(size, 1), times, &total) ||
        total > EXPANDED_TEXT_LIMIT - as->history->expanded_text)
        return halt(as, outermost_call(as),
                    "macros and repetitions expand to over the limit of %d MiB of text",
                    EXPANDED_TEXT_LIMIT >> 20);
    as->history->expanded_text += total;
    return true;
}

static bool push_text(assembler *as, source text, frame added)
{
    if (as->input->frames.count == INPUT_DEPTH_LIMIT)
        return halt(as, outermost_call(as),
                    "includes, macros and repetitions are nested over the limit of %d levels%s",
                    INPUT_DEPTH_LIMIT, added.is_expansion ? "" : ": a file includes itself");
    text.call_site = as->statement.begin;
    added.text = source_add_derived(as->sources, text);
    if (!added.text)
        return halt(as, as->statement, "the input is over the limit of 4 GiB of text");
    push(as, added);
    return true;
}

bool input_push_expansion(assembler *as, source text, uint64_t times)
{
    return !text.size || !times ||
           push_text(as, text,
                     (frame){ .repeats_left = times - 1, .is_expansion = true, .is_repeated = true });
}

unsigned input_expansion_depth(const assembler *as)
{
    return as->input->expansion_depth;
}

void input_exit_expansion(assembler *as)
{
    while (!vec_last(&as->input->frames)->is_expansion)
        pop(as);
    condition_unwind(as, vec_last(&as->input->frames)->condition_depth);
    pop(as);
}

/* As in llvm-mc, a name is tried in the working directory and then in each -I directory. */
static const char *find_file(assembler *as, str name)
{
    const char *path = str_is(name, "-") ? "./-" : str_copy(as->memory, name).data;
    for (size_t i = 0; access(path, F_OK) != 0; i++) {
        if (i == as->options->include_dir_count)
            return NULL;
        str folder = str_of(as->options->include_dirs[i]);
        path = arena_printf(as->memory, "%s%s%.*s", folder.data,
                            !folder.size || str_ends_with(folder, STR("/")) ? "" : "/", STR_ARG(name));
    }
    return path;
}

static const char *search_advice(assembler *as, str name)
{
    const char *includer = source_at(as->sources, source_origin(as->sources, as->statement.begin))->name;
    const char *slash = strrchr(includer, '/');
    str folder = str_between(includer, slash ? slash : includer);
    if (slash && access(arena_printf(as->in.scratch, "%.*s/%.*s", STR_ARG(folder), STR_ARG(name)), F_OK) == 0)
        return arena_printf(as->in.scratch,
                            "it lies beside this file, where includes are not looked for; add -I %.*s",
                            STR_ARG(folder));
    return "it is not in the working directory or in any -I directory";
}

static void note_dependency(assembler *as, const char *path)
{
    void **seen = map_slot(as->memory, &as->input->paths, str_of(path));
    if (!*seen && as->options->dependencies)
        *vec_push(as->memory, as->options->dependencies) = path;
    *seen = as;
}

static input_file *read_named_file(assembler *as, bool is_text)
{
    const char *kind = is_text ? "include" : "incbin";
    span where = token_span(as);
    str name;
    if (!at_string(as)) {
        fail(as, "directive-syntax", where, "expected string in '.%s' directive", kind);
        return NULL;
    }
    if (!read_string(as, &name))
        return NULL;
    map *files = &as->input->files[is_text];
    input_file *file = map_get(files, name);
    if (file)
        return file;
    file = arena_new(as->sources->memory, input_file);
    file->bytes.memory = as->sources->memory;
    const char *path = find_file(as, name);
    const char *problem = path ? file_read(path, &file->bytes) : search_advice(as, name);
    if (problem) {
        arena_release(file->bytes.memory, file->bytes.data);
        as->has_halted = file->bytes.size > EXPANDED_TEXT_LIMIT; /* such as /dev/zero */
        fail(as, "missing-file", where, "Could not find %s file '%.*s': %s", kind, STR_ARG(name), problem);
        return NULL;
    }
    file->path = str_copy(as->sources->memory, str_of(path)).data;
    note_dependency(as, file->path);
    *map_slot(as->memory, files, str_copy(as->memory, name)) = file;
    return file;
}

bool input_read_binary(assembler *as, str *bytes)
{
    const input_file *file = read_named_file(as, false);
    if (file)
        *bytes = buffer_str(&file->bytes);
    return file;
}

static bool include(assembler *as, int variant)
{
    (void)variant;
    span where = token_span(as);
    input_file *file = read_named_file(as, true);
    if (!file || !(at_end(as) || fail_at_token(as, "unexpected token in '.include' directive")))
        return false;
    frame added = { .lists_empty_line = list_empty_line(as), .is_repeated = file->as_text };
    if (file->as_text)
        return input_charge(as, file->as_text->size, 1) && push_text(as, *file->as_text, added);
    const char *problem;
    file->as_text = source_add_file(as->sources, file->path, file->bytes.data, file->bytes.size, &problem);
    if (!file->as_text)
        return fail(as, "unreadable-file", where, "cannot read '%s': %s", file->path, problem);
    file->as_text->call_site = as->statement.begin;
    added.text = file->as_text;
    push(as, added);
    return true;
}

static bool end(assembler *as, int variant)
{
    (void)variant;
    return as->has_halted = expect_end(as);
}

const directive input_directives[] = { { ".include", include }, { ".end", end }, { NULL } };
