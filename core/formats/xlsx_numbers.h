/* XLSX keeps dates and percentages as plain numbers. Only a cell's format tells them apart. */
#pragma once

#include "core/formats/spreadsheet.h"

typedef enum { SHOWN_PLAIN, SHOWN_AS_PERCENT, SHOWN_AS_DATE } NumberStyle;

/* For a format that the standard numbers, and for one spelled out, such as dd/mm/yy. */
NumberStyle xlsx_built_in_style(long format_id);
NumberStyle xlsx_custom_style(const char *format_code);

/* `stored` is the cell's value in the file. One that is no number comes back as text. */
Cell xlsx_number_cell(Arena *arena, const char *stored, NumberStyle style, bool from_1904);
