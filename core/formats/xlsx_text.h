/* A string of an XLSX file, which comes in runs if parts of it have their own font. */
#pragma once

#include "core/base/buffer.h"

typedef struct {
    Buffer runs;
    bool in_reading_aid; /* Japanese text has its pronunciation among the runs */
} XlsxText;

/* To be told of each tag inside the string. */
void xlsx_text_open(XlsxText *text, const char *tag);
void xlsx_text_close(XlsxText *text, const char *tag, const char *content);

/* Adds content with its escapes, such as _x000D_, undone. */
void xlsx_text_add(XlsxText *text, const char *content);

/* The whole string, trimmed. `text` is then ready for the next. */
const char *xlsx_text_take(XlsxText *text);
