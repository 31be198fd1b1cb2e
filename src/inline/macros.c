/* Macro expansion. Each expansion is a frame on a stack, and a macro is not expanded inside its own frame. */
#include "inline/preprocessor.h"

enum { NESTING_LIMIT = 256 };

/* The arguments of one call, end to end. */
typedef struct {
    c_token_list tokens;
    VEC(size_t) ends;
} argument_list;

typedef struct {
    const c_token *tokens;
    size_t count;
} token_range;

typedef struct {
    preprocessor *pp;
    const c_macro *macro;
    const c_token *name;
    argument_list arguments;
    c_token_list result;
} expansion;

static bool is_operator(const c_token *token, str text)
{
    return token->kind == C_OTHER && str_equal(token->text, text);
}

c_macro *macro_parse(arena *memory, const c_token *tokens, size_t count)
{
    c_macro *macro = arena_new(memory, c_macro);
    macro->is_defined = true;
    macro->is_function = count && c_token_is(tokens, '(') && !tokens->follows_space;
    size_t at = 0;
    if (macro->is_function) {
        for (at = 1; at < count && !c_token_is(&tokens[at], ')'); at++) {
            c_token parameter = tokens[at];
            if (is_operator(&parameter, STR("..."))) {
                macro->is_variadic = true;
                if (c_token_is_word(&tokens[at - 1]))
                    continue;
                parameter.text = STR("__VA_ARGS__");
            }
            if (!c_token_is(&parameter, ','))
                *vec_push(memory, &macro->parameters) = parameter;
        }
        if (at++ == count)
            return NULL;
    }
    macro->body.count = count - at;
    macro->body.items = arena_alloc(memory, macro->body.count * sizeof(c_token));
    memcpy(macro->body.items, tokens + at, macro->body.count * sizeof(c_token));
    return macro;
}

static void push_frame(preprocessor *pp, const c_token *tokens, size_t count, token_frame frame)
{
    frame.next = tokens;
    frame.end = count ? tokens + count : tokens;
    *vec_push(pp->memory, &pp->frames) = frame;
    if (frame.macro)
        frame.macro->is_active = true;
    if (pp->frames.count > NESTING_LIMIT && count)
        preprocessor_stop(pp, tokens->where,
                          arena_printf(pp->memory, "macros nest deeper than the limit of %d", NESTING_LIMIT));
}

static void pop_frame(preprocessor *pp)
{
    token_frame *frame = &pp->frames.items[--pp->frames.count];
    if (frame->macro)
        frame->macro->is_active = false;
    arena_release(pp->memory, frame->storage);
}

void preprocessor_enter(preprocessor *pp, const c_token *tokens, size_t count)
{
    push_frame(pp, tokens, count, (token_frame){ .is_closed = true });
}

void preprocessor_leave(preprocessor *pp)
{
    while (!vec_last(&pp->frames)->is_closed)
        pop_frame(pp);
    pop_frame(pp);
}

void preprocessor_put_back(preprocessor *pp, c_token token)
{
    if (token.kind == C_END)
        return;
    c_token *copy = arena_resize(pp->memory, NULL, sizeof token);
    *copy = token;
    push_frame(pp, copy, 1, (token_frame){ .storage = copy });
}

c_token preprocessor_next_unexpanded(preprocessor *pp)
{
    for (; pp->frames.count && !pp->limit_message; pop_frame(pp)) {
        token_frame *frame = vec_last(&pp->frames);
        if (frame->next != frame->end)
            return *frame->next++;
        if (frame->is_closed)
            return (c_token){ .text = STR("") };
    }
    return preprocessor_read_file(pp);
}

void preprocessor_expand(preprocessor *pp, const c_token *tokens, size_t count, c_token_list *out)
{
    preprocessor_enter(pp, tokens, count);
    for (c_token token; (token = preprocessor_next(pp)).kind != C_END;)
        if (preprocessor_spend(pp, 1 + token.text.size, token.where))
            *vec_push(pp->memory, out) = token;
    preprocessor_leave(pp);
}

/* Reads up to the closing parenthesis. */
static void read_arguments(expansion *call)
{
    preprocessor *pp = call->pp;
    argument_list *list = &call->arguments;
    size_t depth = 0;
    for (c_token token;
         (token = preprocessor_next_unexpanded(pp)).kind != C_END && (depth || !c_token_is(&token, ')'));) {
        depth = depth + c_token_is(&token, '(') - c_token_is(&token, ')');
        bool takes_rest = call->macro->is_variadic && list->ends.count + 1 >= call->macro->parameters.count;
        if (!depth && !takes_rest && c_token_is(&token, ','))
            *vec_push(pp->memory, &list->ends) = list->tokens.count;
        else if (preprocessor_spend(pp, 1, call->name->where))
            *vec_push(pp->memory, &list->tokens) = token;
    }
    *vec_push(pp->memory, &list->ends) = list->tokens.count;
}

static token_range argument_at(const expansion *call, size_t index)
{
    const argument_list *list = &call->arguments;
    if (index >= list->ends.count || !list->tokens.count)
        return (token_range){ 0 };
    size_t begin = index ? list->ends.items[index - 1] : 0;
    return (token_range){ list->tokens.items + begin, list->ends.items[index] - begin };
}

/* Returns false if `name` is no parameter. */
static bool find_argument(const expansion *call, const c_token *name, token_range *argument)
{
    const c_token_list *parameters = &call->macro->parameters;
    if (!c_token_is_word(name) || !preprocessor_spend(call->pp, parameters->count / 16, call->name->where))
        return false;
    for (size_t i = 0; i < parameters->count; i++) {
        if (str_equal(parameters->items[i].text, name->text)) {
            *argument = argument_at(call, i);
            return true;
        }
    }
    return false;
}

static bool has_variable_arguments(const expansion *call)
{
    return call->macro->is_variadic && argument_at(call, call->macro->parameters.count - 1).count;
}

static void add(expansion *call, c_token token)
{
    if (preprocessor_spend(call->pp, 1 + token.text.size, call->name->where))
        *vec_push(call->pp->memory, &call->result) = token;
}

/* A token of the macro's body, as this call yields it. */
static c_token from_body(const expansion *call, c_token token)
{
    const source *command_line = call->pp->unit->command_line;
    token.is_doubtful = call->macro->is_doubtful || call->name->is_doubtful;
    token.call_site = call->name->call_site ? call->name->call_site : call->name->where.begin;
    if (command_line && token.where.begin - command_line->base < command_line->size) {
        token.where = call->name->where;
        token.call_site = call->name->call_site;
    }
    return token;
}

static c_token stringize(const expansion *call, const c_token *hash, token_range argument)
{
    buffer text = { .memory = call->pp->memory };
    c_token made = from_body(call, *hash);
    buffer_add_char(&text, '"');
    for (size_t i = 0; i < argument.count; i++) {
        const c_token *token = &argument.tokens[i];
        if (!i) {
            made.where = token->where;
            made.call_site = token->call_site;
        } else if (token->where.begin - made.where.end <= 1) {
            made.where.end = token->where.end;
        }
        if (i && token->follows_space)
            buffer_add_char(&text, ' ');
        for (const char *c = token->text.data; c < token->text.data + token->text.size; c++) {
            if (*c == '"' || (*c == '\\' && token->text.size > 1))
                buffer_add_char(&text, '\\');
            buffer_add_char(&text, *c);
        }
    }
    buffer_add_char(&text, '"');
    made.text = buffer_str(&text);
    made.kind = C_STRING;
    made.is_made = true;
    return made;
}

static void paste(expansion *call, const c_token *right)
{
    c_token *left = vec_last(&call->result);
    if (!preprocessor_spend(call->pp, left->text.size + right->text.size, call->name->where))
        return;
    left->text =
        str_of(arena_printf(call->pp->memory, "%.*s%.*s", STR_ARG(left->text), STR_ARG(right->text)));
    left->is_final = false;
    if (left->kind != C_NUMBER)
        left->kind = c_token_is_word(left) && !c_token_is_string(right) ? C_NAME : C_OTHER;
}

/* Of "__VA_OPT__ ( ... )" at `token`, the closing parenthesis; NULL if something else is there. */
static const c_token *optional_part_end(const c_token *token, const c_token *end)
{
    if (token->kind != C_NAME || !str_is(token->text, "__VA_OPT__"))
        return NULL;
    long depth = 0;
    for (token++; token < end; token++) {
        depth += c_token_is(token, '(') - c_token_is(token, ')');
        if (depth <= 0)
            return token;
    }
    return NULL;
}

static void substitute(expansion *call)
{
    c_token_list *result = &call->result;
    const c_token *end = call->macro->body.items + call->macro->body.count, *optional_end = NULL;
    bool pastes = false;
    size_t operand_start = 0; /* where the left operand of ## begins */
    for (const c_token *token = call->macro->body.items; token < end && !call->pp->limit_message; token++) {
        if (token == optional_end) {
            optional_end = NULL;
            continue;
        }
        if (!optional_end && optional_part_end(token, end)) {
            optional_end = optional_part_end(token, end);
            token = has_variable_arguments(call) && token + 1 < optional_end ? token + 1 : optional_end - 1;
            continue;
        }
        if (is_operator(token, STR("##"))) {
            pastes = true;
            continue;
        }

        c_token single = from_body(call, *token);
        token_range piece = { &single, 1 }, argument;
        bool is_argument = find_argument(call, token, &piece);
        if (c_token_is(token, '#') && token + 1 < end && find_argument(call, token + 1, &argument))
            single = stringize(call, token++, argument);

        size_t start = result->count, taken = 0;
        if (!pastes)
            operand_start = start;
        if (pastes && start > operand_start && is_argument && c_token_is(vec_last(result), ','))
            result->count -= !piece.count; /* GNU C's ", ## __VA_ARGS__" */
        else if (pastes && start > operand_start && piece.count)
            paste(call, &piece.tokens[taken++]);
        if (is_argument && !pastes && !(token + 1 < end && is_operator(token + 1, STR("##"))))
            preprocessor_expand(call->pp, piece.tokens, piece.count, result);
        else
            while (taken < piece.count)
                add(call, piece.tokens[taken++]);
        if (result->count > start && !pastes)
            result->items[start].follows_space = single.follows_space;
        pastes = false;
    }
}

/* Returns false if the name stands for itself. */
static bool expand(preprocessor *pp, c_token *name)
{
    c_macro *macro = name->is_final ? NULL : map_get(&pp->macros, name->text);
    if (!macro || !macro->is_defined || (macro->is_fallback && pp->in_condition))
        return false;
    if (macro->is_active) {
        name->is_final = true;
        return false;
    }
    expansion call = { pp, macro, name };
    if (macro->is_function) {
        c_token next = preprocessor_next_unexpanded(pp);
        if (!c_token_is(&next, '(')) {
            preprocessor_put_back(pp, next);
            return false;
        }
        read_arguments(&call);
    }
    macro->was_expanded = true;
    pp->choice_count += pp->in_statement && macro->is_doubtful;
    if (preprocessor_spend(pp, macro->body.count, name->where))
        substitute(&call);
    arena_release(pp->memory, call.arguments.tokens.items);
    arena_release(pp->memory, call.arguments.ends.items);
    if (call.result.count)
        call.result.items->follows_space = name->follows_space;
    push_frame(pp, call.result.items, call.result.count,
               (token_frame){ .storage = call.result.items, .macro = macro });
    return true;
}

void preprocessor_enter_macro(preprocessor *pp, const c_macro *macro, const char *prefix)
{
    expansion call = { pp, macro, macro->body.items };
    vec_for_each (parameter, &macro->parameters) {
        c_token *argument = vec_push(pp->memory, &call.arguments.tokens);
        *argument = *parameter;
        argument->text = str_of(arena_printf(pp->memory, "%s%.*s", prefix, STR_ARG(parameter->text)));
        *vec_push(pp->memory, &call.arguments.ends) = call.arguments.tokens.count;
    }
    substitute(&call);
    vec_for_each (token, &call.result)
        token->call_site = NO_LOCATION;
    preprocessor_enter(pp, call.result.items, call.result.count);
}

c_token preprocessor_next(preprocessor *pp)
{
    for (;;) {
        c_token token = preprocessor_next_unexpanded(pp);
        if (token.kind != C_NAME || !expand(pp, &token))
            return token;
    }
}
