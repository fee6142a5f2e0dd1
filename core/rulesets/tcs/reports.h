/* T19 and T21. What each side has learnt so far, and its reports at the end of the turn. */
#pragma once

#include "core/rulesets/tcs/board.h"
#include "core/rulesets/tcs/turn.h"

/* What a report is about. A kind leaves out the member that it has no use for. */
typedef struct {
    const TcsCounter *counter;
    size_t watch; /* the index of one of the reader's zones */
} TcsSubject;

/* Tells each of `readers`. This replaces a report on the same thing from an earlier impulse, or
 * one from this impulse at a greater cell. */
void tcs_report(TcsBoard *board, TcsSides readers, TcsReportKind kind, TcsSubject subject,
                TcsCell at);

static inline bool tcs_too_many_reports(const TcsBoard *board)
{
    return board->reports.count > TCS_MOST_REPORTS;
}

/* Fills a dispatch for each side, in the board's order. */
void tcs_write_dispatches(const TcsBoard *board, TcsDispatch *dispatches);
