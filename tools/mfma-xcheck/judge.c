#include "judge.h"

#include "process.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { BOARD_TEXT_SIZE = 512 << 20, SECONDS_ALLOWED = 120 };

/* Mapped before the fork, so pointers into it are good in both processes. */
struct answer_board {
    size_t count;
    char *free_text, *end;
    answer answers[];
};

_Noreturn void judge_give_up(void)
{
    _exit(EXIT_FAILURE);
}

static str post_text(answer_board *board, str text)
{
    if (text.size > (size_t)(board->end - board->free_text))
        judge_give_up();
    char *copy = board->free_text;
    board->free_text += text.size;
    return (str){ text.size ? memcpy(copy, text.data, text.size) : copy, text.size };
}

void board_post(answer_board *board, answer given)
{
    given.text = post_text(board, given.text);
    given.encoding = post_text(board, given.encoding);
    board->answers[board->count] = given;
    board->count++;
}

void board_post_all(answer_board *board, const answer *given, size_t count)
{
    for (size_t i = 0; i < count; i++)
        board_post(board, given[i]);
}

static _Noreturn void decide_quietly(const judge *asked_of, const batch *asked, answer_board *board)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    alarm(SECONDS_ALLOWED);
    arena *memory = arena_create();
    if (memory)
        asked_of->decide(asked_of, memory, asked, board);
    _exit(EXIT_SUCCESS);
}

/* Returns how many answers came before the judge ended. */
static size_t ask_once(const judge *asked_of, arena *memory, const batch *asked, answer *answers)
{
    size_t size = sizeof(answer_board) + asked->count * sizeof(answer) + BOARD_TEXT_SIZE;
    answer_board *board = shared_memory_create(size);
    board->free_text = (char *)(board->answers + asked->count);
    board->end = (char *)board + size;

    pid_t child = process_fork();
    if (!child)
        decide_quietly(asked_of, asked, board);
    process_wait(child);

    size_t count = board->count;
    for (size_t i = 0; i < count; i++) {
        answers[i] = board->answers[i];
        answers[i].text = str_copy(memory, answers[i].text);
        answers[i].encoding = str_copy(memory, answers[i].encoding);
    }
    shared_memory_destroy(board, size);
    return count;
}

answer *judge_ask(const judge *asked_of, arena *memory, const batch *asked)
{
    answer *answers = arena_array(memory, answer, asked->count);
    size_t at = 0, step = asked->count;
    while (at < asked->count) {
        batch part = *asked;
        part.questions += at;
        part.count = MIN(step, asked->count - at);
        size_t answered = ask_once(asked_of, memory, &part, answers + at);
        at += answered;
        if (answered == part.count) {
            step *= 2;
        } else if (part.count == 1 || asked->in_context) {
            for (size_t i = answered; i < part.count; i++)
                answers[at++] = (answer){ .outcome = CRASHED };
            step = asked->count;
        } else {
            /* A judge that answers as it goes stopped at the culprit; for another, halve the batch. */
            step = answered ? 1 : part.count / 2;
        }
    }
    return answers;
}
