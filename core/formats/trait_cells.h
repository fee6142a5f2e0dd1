/* A unit's numbers, between its profile and the cells of a spreadsheet. */
#pragma once

#include "core/army/list_form.h"
#include "core/formats/csv_writer.h"
#include "core/formats/spreadsheet.h"

/* The field behind a trait, or NULL if this kind of piece has no such trait. */
const Field *trait_field(const PieceForm *form, const char *name);

/* Writes one cell, which is empty if the profile does not set the trait. */
void trait_write(CsvWriter *csv, const char *name, json_t *profile);

/* Puts a cell that is not empty into `profile`. Returns NULL, or why it cannot be read. */
const char *trait_read(Arena *arena, const Field *field, Cell cell, json_t *profile);
