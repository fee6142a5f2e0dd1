#include "core/rulesets/tcs/numbering.h"

enum { SUPPORT_DIGIT = 0, LAST_LINE_DIGIT = 8, SPECIAL_DIGIT = 9, LAST_DIGIT = 9 };

int tcs_number_battalion(TcsNumbering *numbering, TcsDuty duty)
{
    int first = numbering->brigade * TCS_DIGITS;
    if (duty != TCS_IN_LINE)
        return first + (duty == TCS_IN_SUPPORT ? SUPPORT_DIGIT : SPECIAL_DIGIT);
    if (numbering->line_battalions == LAST_LINE_DIGIT)
        return TCS_NO_NUMBER;
    return first + ++numbering->line_battalions;
}

int tcs_number_company(TcsNumbering *numbering, int battalion, const TcsType *type)
{
    if (battalion == TCS_NO_NUMBER)
        return TCS_NO_NUMBER;
    int digit = battalion % TCS_DIGITS;
    bool in_line = digit != SUPPORT_DIGIT && digit != SPECIAL_DIGIT;
    bool supplies = type && (type->fuel || type->lift != TCS_NO_LIFT);
    bool full = numbering->companies[digit] == LAST_DIGIT;

    /* A line battalion keeps its 0 for transport or fuel. Elsewhere it goes to the tenth unit. */
    if (!numbering->has_nought[digit] && (in_line ? supplies : full)) {
        numbering->has_nought[digit] = true;
        return battalion * TCS_DIGITS;
    }
    return full ? TCS_NO_NUMBER : battalion * TCS_DIGITS + ++numbering->companies[digit];
}
