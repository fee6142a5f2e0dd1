/* An army as plain text or Markdown, to paste into a chat. */
#pragma once

#include "core/army/judged_army.h"

void army_write_text(Buffer *out, const JudgedArmy *judged);
void army_write_markdown(Buffer *out, const JudgedArmy *judged);
