#include "tests/core/battle_sheets.h"

#include "core/base/buffer.h"

#include <string.h>

Spreadsheet spreadsheet_of(const char *csv)
{
    Spreadsheet spreadsheet;
    ck_assert_ptr_null(spreadsheet_read(arena, csv, strlen(csv), &spreadsheet));
    return spreadsheet;
}

BattleSheet sheet_of(const char *csv)
{
    Spreadsheet spreadsheet = spreadsheet_of(csv);
    BattleSheet sheet;
    const Error *error =
        battle_sheet_read(arena, &spreadsheet, &(BattleSheetOptions){.game = "Chess"}, &sheet);
    ck_assert_msg(!error, "%s", error ? error->detail : "");
    return sheet;
}

static const char *listed(const Fault *fault, const char *mark)
{
    Buffer out = {.arena = arena};
    for (; fault; fault = fault->next)
        buffer_add_text(&out, text_format(arena, "%s%s%d %s", out.length ? "; " : "", mark,
                                          fault->line, fault->detail));
    return buffer_text(&out);
}

static void add_side(Buffer *out, const Side *side)
{
    for (size_t i = 0; i < side->participants_count; i++) {
        buffer_add_text(out, i ? "+" : "");
        buffer_add_text(out, side->participants[i].player);
        if (side->participants[i].faction)
            buffer_add_text(out, text_format(arena, "(%s)", side->participants[i].faction));
    }
    if (side->score.given)
        buffer_add_text(out, text_format(arena, " %.15g", side->score.value));
    if (side->result)
        buffer_add_text(out, text_format(arena, " %s", result_names[side->result]));
}

const char *battles_with(BattleSheetOptions options, const char *csv)
{
    Spreadsheet spreadsheet = spreadsheet_of(csv);
    BattleSheet sheet;
    options.game = "Chess";
    const Error *error = battle_sheet_read(arena, &spreadsheet, &options, &sheet);
    if (error)
        return listed(error->faults, "!");
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < sheet.battles_count; i++) {
        const Report *report = &sheet.battles[i].report;
        buffer_add_text(&out, i ? "; " : "");
        if (report->played_on)
            buffer_add_text(&out, text_format(arena, "%s ", report->played_on));
        for (size_t side = 0; side < report->sides_count; side++) {
            buffer_add_text(&out, side ? " v " : "");
            add_side(&out, &report->sides[side]);
        }
    }
    return buffer_text(&out);
}

const char *battles_of(const char *csv)
{
    return battles_with((BattleSheetOptions){0}, csv);
}

const char *warnings_of(const char *csv)
{
    return listed(sheet_of(csv).warnings, "");
}

void assert_has(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "“%s” is not in “%s”", part, text);
}
