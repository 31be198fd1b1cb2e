/* An answer as a tree, so that each fact is stated once for all formats.
 *
 * A node has a key, for JSON and CSV, and a label, for people. Where one is NULL, those formats leave the
 * node out. A list's items and a table's rows need neither. */
#ifndef EXPLAIN_DOCUMENT_H
#define EXPLAIN_DOCUMENT_H

#include "support/buffer.h"

#include <mfma/explain.h>

typedef enum {
    NODE_NOTHING,
    NODE_TEXT,
    NODE_NUMBER,
    NODE_PERCENT,
    NODE_FLAG,
    NODE_WORDS, /* a list of texts, on one line */
    NODE_RECORD,
    NODE_LIST,  /* of records */
    NODE_TABLE, /* of records with the same children */
    NODE_NOTE,  /* a paragraph */
} node_kind;

typedef struct node {
    arena *memory;
    node_kind kind;
    const char *key, *label;
    const char *text; /* of a number or of nothing: what people see in its place, if not NULL */
    int64_t number;   /* a percentage counts in tenths */
    struct node *first, *last, *next;
    const struct node *header; /* the row that names a table's columns */
} node;

node *document_create(arena *memory, const char *title);

node *add_nothing(node *parent, const char *key, const char *label, const char *shown);
/* The text is not copied. NULL adds nothing, shown as "-". */
node *add_text(node *parent, const char *key, const char *label, const char *text);
node *add_printf(node *parent, const char *key, const char *label, const char *format, ...) PRINTF_LIKE(4, 5);
node *add_number(node *parent, const char *key, const char *label, uint64_t number);
node *add_percent(node *parent, const char *key, const char *label, uint64_t part, uint64_t whole);
node *add_flag(node *parent, const char *key, const char *label, bool flag);
node *add_group(node *parent, node_kind kind, const char *key, const char *label);
node *add_row(node *table);
node *add_note(node *parent, const char *key, const char *text);

/* Swaps the rows and columns of a table that is for people only. Its first column labels its rows. */
void table_transpose(node *table);

/* Appends any format but SVG. CSV holds the first table that has a key. */
void document_render(buffer *out, const node *root, mfma_explain_format format);

#endif
