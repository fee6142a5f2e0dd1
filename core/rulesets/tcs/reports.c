#include "core/rulesets/tcs/reports.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The thing that a report is on, packed into the key under which it is kept. */
typedef union {
    uint64_t key;
    struct {
        uint8_t reader;
        uint8_t kind;
        uint16_t counter;
        uint32_t where; /* a zone's index or a cell's key */
    };
} Topic;

static_assert(sizeof(Topic) == sizeof(uint64_t), "a topic has no padding");
static_assert(TCS_MOST_UNITS <= UINT16_MAX, "a topic can name any counter");

static const bool one_for_each_cell[] = {
    [TCS_REPORT_SPOTTER] = true, [TCS_REPORT_SHELLED] = true, [TCS_REPORT_MINE] = true,
    [TCS_REPORT_BLOCKED] = true, [TCS_REPORT_AIR] = false,
};

void tcs_report(TcsBoard *board, TcsSides readers, TcsReportKind kind, TcsSubject subject,
                TcsCell at)
{
    /* The greatest value is the latest impulse, and within it the least cell. */
    uint64_t sighting = (uint64_t)board->impulse << 32 | (uint32_t)~tcs_cell_key(at);
    for (unsigned reader = 0; reader < board->sides_count; reader++) {
        if (!(readers & tcs_only(reader)) || tcs_too_many_reports(board))
            continue;
        Topic topic = {
            .reader = (uint8_t)reader,
            .kind = (uint8_t)kind,
            .counter = subject.counter ? (uint16_t)(subject.counter - board->counters) : 0,
            .where = one_for_each_cell[kind] ? tcs_cell_key(at) : (uint32_t)subject.watch,
        };
        uint64_t *kept = tcs_table_at(&board->reports, topic.key);
        if (sighting > *kept)
            *kept = sighting;
    }
}

static TcsReport write_report(const TcsBoard *board, Topic topic, uint64_t sighting)
{
    TcsReport report = {.kind = topic.kind,
                        .at = tcs_key_cell(~(uint32_t)sighting),
                        .at_given = topic.kind != TCS_REPORT_ZONE_LOST};
    const TcsUnit *unit = &board->counters[topic.counter].unit;
    TcsWatch *const *watches = board->sides[topic.reader].watches;
    switch (report.kind) {
    case TCS_REPORT_CONTACT:
        report.side = unit->side;
        report.number = unit->number;
        report.number_given = true;
        report.type = unit->type;
        break;
    case TCS_REPORT_ZONE:
        report.zone = watches[topic.where]->zone.name;
        report.type = unit->type;
        break;
    case TCS_REPORT_ZONE_LOST:
        report.zone = watches[topic.where]->zone.name;
        break;
    case TCS_REPORT_SHELLED:
    case TCS_REPORT_MINE:
    case TCS_REPORT_BLOCKED:
        report.unit = unit->number;
        report.unit_given = true;
        break;
    case TCS_REPORT_SPOTTER:
    case TCS_REPORT_AIR:
        break;
    }
    return report;
}

/* Two reports of one kind have the same members, so either both texts are NULL or neither is. */
static int compare_texts(const char *a, const char *b)
{
    return a == b ? 0 : strcmp(a, b);
}

/* T21. Only what the reader is told decides the order. */
static int compare_reports(const void *a, const void *b)
{
    const TcsReport *left = a;
    const TcsReport *right = b;
    int order = (int)left->kind - (int)right->kind;
    order = order ? order : compare_texts(left->zone, right->zone);
    order = order ? order : compare_texts(left->side, right->side);
    order = order ? order : left->number - right->number;
    order = order ? order : left->unit - right->unit;
    order = order ? order : tcs_compare_cells(&left->at, &right->at);
    return order ? order : compare_texts(left->type, right->type);
}

void tcs_write_dispatches(const TcsBoard *board, TcsDispatch *dispatches)
{
    Topic topic;
    uint64_t sighting;
    size_t counts[TCS_MOST_SIDES] = {0};
    for (size_t cursor = 0; tcs_table_next(&board->reports, &cursor, &topic.key, &sighting);)
        counts[topic.reader]++;
    for (unsigned side = 0; side < board->sides_count; side++)
        dispatches[side] = (TcsDispatch){board->sides[side].name,
                                         ARENA_NEW(board->arena, TcsReport, counts[side])};

    for (size_t cursor = 0; tcs_table_next(&board->reports, &cursor, &topic.key, &sighting);) {
        TcsDispatch *dispatch = &dispatches[topic.reader];
        dispatch->reports[dispatch->count++] = write_report(board, topic, sighting);
    }
    for (unsigned side = 0; side < board->sides_count; side++)
        qsort(dispatches[side].reports, counts[side], sizeof(TcsReport), compare_reports);
}
