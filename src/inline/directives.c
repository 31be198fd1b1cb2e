/* Reads the files, and carries out #if, #define and #include. */
#include "inline/constant.h"
#include "inline/predefined.h"
#include "inline/preprocessor.h"
#include "support/file.h"

#include <sys/stat.h>

enum {
    INCLUDE_DEPTH_LIMIT = 64,
    WORK_LIMIT_MIB = 4, /* and WORK_PER_BYTE for each byte of the file */
    WORK_PER_BYTE = 4,
    WORK_PER_INCLUDE = 256,
};

/* The tokens after the directive's name. */
typedef struct {
    const c_token *name, *tokens;
    size_t count;
} directive_line;

typedef struct {
    c_constant truth;
    bool names_target;
} condition;

void preprocessor_stop(preprocessor *pp, span where, const char *limit_message)
{
    if (pp->limit_message)
        return;
    pp->limit_message = limit_message;
    pp->limit_place = where;
}

bool preprocessor_spend(preprocessor *pp, size_t bytes, span where)
{
    if (bytes <= pp->work_left)
        pp->work_left -= bytes;
    else if (!pp->limit_message)
        preprocessor_stop(pp, where,
                          arena_printf(pp->memory,
                                       "macros and includes make more text than the limit of %d MiB",
                                       WORK_LIMIT_MIB));
    return !pp->limit_message;
}

static void open_text(preprocessor *pp, const source *text, bool is_header)
{
    *vec_push(pp->memory, &pp->files) =
        (open_file){ c_scanner_open(pp->memory, text), text, pp->groups.count, is_header };
}

void preprocessor_start(preprocessor *pp)
{
    pp->work_left = (WORK_LIMIT_MIB << 20) + WORK_PER_BYTE * (size_t)pp->unit->file->size;
    open_text(pp, pp->unit->file, false);
    if (pp->unit->command_line)
        open_text(pp, pp->unit->command_line, true);
}

/* Conditions */

static c_token number_token(const char *digits, bool is_doubtful)
{
    return (c_token){ .text = str_of(digits), .kind = C_NUMBER, .is_doubtful = is_doubtful };
}

static bool find_predefined(preprocessor *pp, str name, predefined_macro *macro, condition *asked)
{
    /* Some projects compile their OpenCL files as HIP too. */
    if (!predefined_macro_named(name, macro) ||
        (macro->is_hip_only && str_ends_with(str_of(pp->unit->file->name), STR(".cl"))))
        return false;
    pp->depends_on_target |= macro->defined_on && macro->defined_on != ALL;
    macro->defined_on &= ON(pp->cpu);
    asked->names_target |= macro->names_target && macro->defined_on;
    return true;
}

static c_constant is_defined(preprocessor *pp, str name, condition *asked)
{
    const c_macro *macro = map_get(&pp->macros, name);
    predefined_macro predefined;
    if (macro && !macro->is_fallback)
        return (c_constant){ macro->is_defined, !macro->is_doubtful };
    if (find_predefined(pp, name, &predefined, asked))
        return (c_constant){ predefined.defined_on != 0, true };
    return (c_constant){ pp->assumed, false };
}

static c_token read_defined(preprocessor *pp, condition *asked)
{
    c_token name = preprocessor_next_unexpanded(pp);
    if (c_token_is(&name, '(')) {
        name = preprocessor_next_unexpanded(pp);
        preprocessor_next_unexpanded(pp);
    }
    c_constant truth = is_defined(pp, name.text, asked);
    return number_token(truth.value ? "1" : "0", !truth.is_known);
}

/* A name that is left after expansion becomes a number if its value is known. */
static c_token resolve_name(preprocessor *pp, c_token name, condition *asked)
{
    if (str_is(name.text, "defined"))
        return read_defined(pp, asked);
    c_constant defined = is_defined(pp, name.text, asked);
    predefined_macro predefined;
    if (defined.is_known && !defined.value)
        return number_token("0", false);
    if (find_predefined(pp, name.text, &predefined, asked) && predefined.value)
        return number_token(predefined.value, false);
    return name;
}

static condition evaluate_expression(preprocessor *pp, const directive_line *line)
{
    condition result = { 0 };
    c_token_list expanded = { 0 };
    pp->in_condition = true;
    preprocessor_enter(pp, line->tokens, line->count);
    for (c_token token; (token = preprocessor_next(pp)).kind != C_END;) {
        if (token.kind == C_NAME)
            token = resolve_name(pp, token, &result);
        *vec_push(pp->memory, &expanded) = token;
    }
    preprocessor_leave(pp);
    pp->in_condition = false;
    result.truth = c_evaluate(expanded.items, expanded.count, pp->assumed);
    arena_release(pp->memory, expanded.items);
    return result;
}

static condition evaluate(preprocessor *pp, const directive_line *line)
{
    condition result = { { true, true } };
    if (str_ends_with(line->name->text, STR("if")))
        return evaluate_expression(pp, line);
    if (str_ends_with(line->name->text, STR("def")) && line->count) {
        result.truth = is_defined(pp, line->tokens->text, &result);
        result.truth.value ^= str_ends_with(line->name->text, STR("ndef"));
    }
    return result;
}

/* What an unassumed branch defined stays only where nothing else defines the name. */
static void end_branch(preprocessor *pp, const condition_group *group)
{
    if (pp->guard.is_unassumed && !group->outside.is_unassumed) {
        while (pp->replaced.count > group->first_replaced) {
            replaced_macro old = pp->replaced.items[--pp->replaced.count];
            c_macro **current = (c_macro **)map_slot(pp->memory, &pp->macros, old.name);
            if (old.macro && old.macro->is_defined) {
                *current = old.macro;
                old.macro->is_doubtful = true;
            } else {
                (*current)->is_fallback = true;
            }
        }
    }
    pp->guard = group->outside;
}

static void begin_branch(preprocessor *pp, const directive_line *line)
{
    condition_group *group = vec_last(&pp->groups);
    guard_state *guard = &pp->guard;
    if (guard->is_skipped)
        return;
    condition branch = group->is_settled ? (condition){ { false, true } } : evaluate(pp, line);
    if (branch.truth.is_known && !branch.truth.value) {
        guard->is_skipped = true;
        return;
    }
    bool is_doubtful = group->may_be_settled || !branch.truth.is_known;
    bool is_assumed = branch.truth.value && !group->is_settled_by_assumption;
    group->is_settled = branch.truth.is_known;
    group->may_be_settled = true;
    group->is_settled_by_assumption |= is_assumed;
    if (pp->in_statement) {
        pp->choice_count += is_doubtful;
        guard->is_skipped = guard->is_passed_over = !is_assumed || group->was_read;
    }
    group->was_read |= !guard->is_skipped;
    guard->is_doubtful |= is_doubtful;
    guard->is_unassumed |= !is_assumed;
    guard->names_target |= branch.names_target && branch.truth.is_known;
}

static void begin_group(preprocessor *pp, const directive_line *line)
{
    condition_group group = { .outside = pp->guard,
                              .opens_file = !vec_last(&pp->files)->had_directive,
                              .first_replaced = pp->replaced.count };
    bool is_not_defined = line->count == 5 && c_token_is(line->tokens, '!');
    if (line->count && (is_not_defined || str_is(line->name->text, "ifndef")))
        group.guard_name = line->tokens[is_not_defined ? 3 : 0].text;
    *vec_push(pp->memory, &pp->groups) = group;
    begin_branch(pp, line);
}

/* Definitions */

/* Text under an include guard is compiled, though the guard's name is unknown. */
static void notice_include_guard(preprocessor *pp, str name, const c_macro *macro)
{
    condition_group *group = pp->groups.count ? vec_last(&pp->groups) : NULL;
    if (!group || !str_equal(group->guard_name, name) || macro->is_function)
        return;
    if (!macro->body.count ||
        (group->opens_file && (str_ends_with(name, STR("_H")) || str_ends_with(name, STR("_HPP")))))
        pp->guard = group->outside;
}

static void set_macro(preprocessor *pp, str name, c_macro *macro)
{
    macro->is_doubtful = pp->guard.is_doubtful;
    void **slot = map_slot(pp->memory, &pp->macros, name);
    if (pp->guard.is_unassumed)
        *vec_push(pp->memory, &pp->replaced) = (replaced_macro){ name, *slot };
    *slot = macro;
}

static void define(preprocessor *pp, const directive_line *line)
{
    c_macro *macro = macro_parse(pp->memory, line->tokens + 1, line->count - 1);
    if (!macro)
        return;
    notice_include_guard(pp, line->tokens->text, macro);
    set_macro(pp, line->tokens->text, macro);
    for (size_t i = 0; i < macro->body.count; i++) {
        if (macro->body.items[i].kind == C_ASM) {
            macro->was_expanded = vec_last(&pp->files)->is_header; /* checked with its own file */
            *vec_push(pp->memory, &pp->asm_macros) = macro;
            pp->reads_all = true;
            return;
        }
    }
}

/* Includes */

static const source *load(translation_unit *unit, const char *path)
{
    struct stat status;
    if (stat(path, &status) || !S_ISREG(status.st_mode))
        return NULL;
    const char *identity =
        arena_printf(unit->memory, "%jx:%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    void **known = map_slot(unit->memory, &unit->included, str_of(identity));
    arena *lasting = unit->sources->memory;
    buffer bytes = { .memory = lasting };
    const char *problem;
    if (!*known && !file_read(path, &bytes))
        *known = source_add_file(unit->sources, str_copy(lasting, str_of(path)).data, bytes.data, bytes.size,
                                 &problem);
    return *known;
}

static const source *find_included(preprocessor *pp, str name, bool is_quoted)
{
    const char *includer = vec_last(&pp->files)->text->name, *slash = strrchr(includer, '/');
    bool is_absolute = str_starts_with(name, STR("/"));
    int folder_size = slash && !is_absolute ? (int)(slash + 1 - includer) : 0;
    const source *found = NULL;
    if (is_quoted || is_absolute)
        found = load(pp->unit, arena_printf(pp->memory, "%.*s%.*s", folder_size, includer, STR_ARG(name)));
    const inline_options *options = pp->unit->options;
    for (size_t i = 0; !found && i < options->include_directory_count; i++)
        found = load(pp->unit,
                     arena_printf(pp->memory, "%s/%.*s", options->include_directories[i], STR_ARG(name)));
    return found;
}

/* With its quotes or angle brackets. */
static str included_name(preprocessor *pp, const directive_line *line)
{
    c_token_list tokens = { (c_token *)line->tokens, line->count };
    if (line->tokens->kind == C_NAME) {
        tokens = (c_token_list){ 0 };
        preprocessor_expand(pp, line->tokens, line->count, &tokens);
    }
    buffer name = { .memory = pp->memory };
    vec_for_each (token, &tokens)
        buffer_add(&name, token->text);
    buffer_terminate(&name);
    return buffer_str(&name);
}

static void include(preprocessor *pp, const directive_line *line)
{
    bool is_header = !pp->in_statement;
    pp->has_headers |= is_header;
    if (is_header && !pp->reads_headers)
        return;
    str name = included_name(pp, line);
    const source *text = NULL;
    if (name.size > 2)
        text = find_included(pp, (str){ name.data + 1, name.size - 2 }, name.data[0] == '"');
    if (!text) {
        pp->missing_file = name.data;
        return;
    }
    if (is_header) {
        void **was_read = map_slot(pp->memory, &pp->headers_read, str_of(text->name));
        if (*was_read)
            return;
        *was_read = pp;
    } else if (pp->files.count == INCLUDE_DEPTH_LIMIT) {
        preprocessor_stop(
            pp, line->tokens->where,
            arena_printf(pp->memory, "includes nest deeper than the limit of %d", INCLUDE_DEPTH_LIMIT));
    }
    if (preprocessor_spend(pp, is_header ? 0 : WORK_PER_INCLUDE + text->size, line->tokens->where))
        open_text(pp, text, is_header);
}

static void notice_skipped(preprocessor *pp, const c_token *token)
{
    /* __asm("llvm.amdgcn.ballot") names a function, and is no statement. */
    const char *after = token->text.data + token->text.size;
    if (token->kind == C_ASM && !vec_last(&pp->files)->is_header &&
        strncmp(after, "(\"llvm.", strlen("(\"llvm.")) != 0)
        *vec_push(pp->memory, &pp->skipped) = (skipped_statement){ token->where, pp->guard.is_passed_over };
}

static void run_directive(preprocessor *pp, const directive_line *line)
{
    str name = line->name->text;
    bool in_group = pp->groups.count > vec_last(&pp->files)->group_count;
    if (str_is(name, "if") || str_is(name, "ifdef") || str_is(name, "ifndef")) {
        begin_group(pp, line);
    } else if (in_group && (str_is(name, "else") || str_starts_with(name, STR("elif")))) {
        end_branch(pp, vec_last(&pp->groups));
        begin_branch(pp, line);
    } else if (in_group && str_is(name, "endif")) {
        end_branch(pp, &pp->groups.items[--pp->groups.count]);
    } else if (pp->guard.is_skipped || !line->count) {
        /* A statement in a macro that no target compiles still counts. */
        for (size_t i = 0; i < line->count; i++)
            notice_skipped(pp, &line->tokens[i]);
    } else if (str_is(name, "define")) {
        define(pp, line);
    } else if (str_is(name, "undef")) {
        set_macro(pp, line->tokens->text, arena_new(pp->memory, c_macro));
    } else if (str_is(name, "include")) {
        include(pp, line);
    }
}

static void read_directive(preprocessor *pp)
{
    size_t file = pp->files.count - 1;
    c_token_list *tokens = &pp->directive;
    tokens->count = 0;
    for (c_token token; (token = c_scan(pp->files.items[file].scanner)).kind > C_NEWLINE;)
        *vec_push(pp->memory, tokens) = token;
    if (tokens->count)
        run_directive(pp, &(directive_line){ tokens->items, tokens->items + 1, tokens->count - 1 });
    pp->files.items[file].had_directive = true;
}

c_token preprocessor_read_file(preprocessor *pp)
{
    while (pp->files.count && !pp->limit_message) {
        const open_file *file = vec_last(&pp->files);
        bool is_ignored = pp->guard.is_skipped || file->is_header;
        bool skims = is_ignored || !(pp->in_statement || pp->reads_all);
        c_token token = skims ? c_skim(file->scanner) : c_scan(file->scanner);
        if (token.kind == C_END) {
            while (pp->groups.count > file->group_count)
                end_branch(pp, &pp->groups.items[--pp->groups.count]);
            pp->files.count--;
        } else if (token.kind == C_DIRECTIVE) {
            read_directive(pp);
        } else if (is_ignored) {
            notice_skipped(pp, &token);
        } else if (token.kind != C_NEWLINE) {
            return token;
        }
    }
    return (c_token){ .text = STR("") };
}
