/* What a row says of its battle and its players, in either layout. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* Fills in the date, game, title and so on. Where an earlier row has, this one must agree. */
void row_read_details(SheetReader *reader, const Row *row, SheetBattle *battle);

/* The players in the columns of this side, one to a line. None if they are empty or at fault. */
Side row_read_players(SheetReader *reader, const Row *row, int side);

/* Gives `*kept` the text, which may be NULL, unless it has another, which is a fault. */
void detail_agree(SheetReader *reader, const char **kept, const char *text, const char *what);
