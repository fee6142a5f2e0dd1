#include "core/formats/battle_sheet/result_codes.h"

#include "core/formats/battle_sheet/outcomes.h"

struct ResultCode {
    const char *marks[RESULT_LOSS + 1];
    bool names_sides; /* and so is not one side's own result */
};

/* Of two that fit, the later is used, so V and D alone are a victory and a defeat. */
static const struct ResultCode codes[] = {
    {{[RESULT_WIN] = "3", [RESULT_DRAW] = "1", [RESULT_LOSS] = "0"}},
    {{[RESULT_WIN] = "V|v", [RESULT_DRAW] = "D|d", [RESULT_LOSS] = "L|l"}},
    {{[RESULT_WIN] = "V|v", [RESULT_DRAW] = "N|n|E|e", [RESULT_LOSS] = "D|d"}},
    {{[RESULT_WIN] = "H|h", [RESULT_DRAW] = "D|d|X|x", [RESULT_LOSS] = "A|a"}, true},
};

static Result result_in(const struct ResultCode *code, const char *text)
{
    for (Result result = RESULT_WIN; result <= RESULT_LOSS; result++)
        if (phrase_among(text, code->marks[result]))
            return result;
    return RESULT_NONE;
}

/* Every cell must be in the code. Its mark for a win gives it away, as do N and D together. */
static bool is_used(const SheetReader *reader, const struct ResultCode *code)
{
    bool won = false;
    bool has_n = false;
    bool has_d = false;
    for (size_t i = 0; i < reader->rows_count; i++) {
        for (int side = 0; side <= reader->layout.sides; side++) {
            const char *text =
                layout_cell(&reader->layout, reader->rows[i], HOLDS_RESULT, side).text;
            if (says_nothing(reader->spellings, text))
                continue;
            Result result = result_in(code, text);
            if (!result || (side && code->names_sides))
                return false;
            won |= result == RESULT_WIN;
            has_n |= phrase_among(text, "N|n");
            has_d |= phrase_among(text, "D|d");
        }
    }
    return won || (has_n && has_d);
}

void result_codes_survey(SheetReader *reader)
{
    const ResultsLayout *layout = &reader->layout;
    /* Among three sides, a 3 may name the winner. */
    if (layout->sides > 2 && layout->by_role[0][HOLDS_RESULT])
        return;
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        bool has_home = layout->rows_are == ROWS_ARE_BATTLES && layout->naming != NAMING_OPPONENT;
        if ((has_home || !codes[i].names_sides) && is_used(reader, &codes[i]))
            reader->result_code = &codes[i];
    }
}

Result result_decoded(const SheetReader *reader, const char *text)
{
    return reader->result_code ? result_in(reader->result_code, text)
                               : result_written(reader->spellings, text);
}
