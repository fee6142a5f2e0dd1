#include "core/map/intelligence.h"

#include "core/rulesets/tcs/movement.h"
#include "core/rulesets/tcs/numbering.h"

#include <stdlib.h>
#include <string.h>

/* By side and number, and then the latest first. */
static int compare_sightings(const void *a, const void *b)
{
    const MapSighting *left = a;
    const MapSighting *right = b;
    int order = strcmp(left->side, right->side);
    order = order ? order : left->number - right->number;
    return order ? order : right->turn - left->turn;
}

static void keep_latest_sightings(MapPicture *picture)
{
    if (!picture->sightings_count)
        return;
    MapSighting *sightings = picture->sightings;
    qsort(sightings, picture->sightings_count, sizeof *sightings, compare_sightings);
    size_t kept = 1;
    for (size_t i = 1; i < picture->sightings_count; i++)
        if (sightings[i].number != sightings[kept - 1].number ||
            !text_equal(sightings[i].side, sightings[kept - 1].side))
            sightings[kept++] = sightings[i];
    picture->sightings_count = kept;
}

/* Whether the ground alone stopped the unit, which still stands where that happened. */
static bool met_impassable_ground(const TcsBoard *ground, const MapPicture *picture,
                                  const TcsReport *blocked)
{
    return tcs_is_blocked(ground, map_unit_numbered(picture, blocked->unit)->unit.at, blocked->at);
}

void map_digest_reports(Arena *arena, const TcsBoard *board, MapPicture *picture, int turn)
{
    TcsBoard ground = *board;
    ground.obstructions = tcs_table_new(arena, 0);
    for (size_t i = 0; i < picture->reports_count; i++) {
        const TcsReport *report = &picture->reports[i];
        if (report->kind == TCS_REPORT_CONTACT)
            ARENA_APPEND(
                arena, picture->sightings,
                (MapSighting){report->side, report->number, report->type, report->at, turn});
        else if (report->kind == TCS_REPORT_MINE)
            map_note_work(arena, picture, (MapWork){WORK_MINE, report->at});
        else if (report->kind == TCS_REPORT_BLOCKED &&
                 !met_impassable_ground(&ground, picture, report))
            map_note_work(arena, picture, (MapWork){WORK_OBSTRUCTION, report->at});
    }
    keep_latest_sightings(picture);
}

void map_note_fate(Arena *arena, MapPicture *picture, MapSighting fate)
{
    picture->changed = true;
    for (size_t i = 0; i < picture->sightings_count; i++) {
        MapSighting *known = &picture->sightings[i];
        if (known->number == fate.number && text_equal(known->side, fate.side)) {
            known->destroyed = fate.destroyed;
            return;
        }
    }
    ARENA_APPEND(arena, picture->sightings, fate);
    keep_latest_sightings(picture);
}

/* Brigades have up to two digits, battalions three, and companies more. A number of five is a
 * company of a brigade that has three. */
enum { LEAST_BATTALION = 100, LEAST_COMPANY = 1000, LAST_DIGIT = 9 };

/* A sighting, under the brigade, battalion and company that its number names. */
typedef struct {
    const MapSighting *sighting;
    int chain[ECHELON_COMPANY + 1]; /* TCS_NO_NUMBER below its own echelon */
} Lineage;

static Lineage lineage_of(const MapSighting *sighting)
{
    Lineage lineage = {sighting, {TCS_NO_NUMBER, TCS_NO_NUMBER, TCS_NO_NUMBER}};
    int number = sighting->number;
    for (int echelon = (number >= LEAST_BATTALION) + (number >= LEAST_COMPANY); echelon >= 0;
         echelon--, number /= TCS_DIGITS)
        lineage.chain[echelon] = number;
    return lineage;
}

static int compare_lineages(const void *a, const void *b)
{
    const Lineage *left = a;
    const Lineage *right = b;
    int order = strcmp(left->sighting->side, right->sighting->side);
    for (size_t i = 0; !order && i < COUNT_OF(left->chain); i++)
        order = left->chain[i] - right->chain[i];
    return order;
}

static const char *role_of(MapEchelon echelon, int number)
{
    int digit = number % TCS_DIGITS;
    if (echelon == ECHELON_BATTALION)
        return digit == 0 ? "Brigade support" : digit == LAST_DIGIT ? "Special units" : NULL;
    int battalion = number / TCS_DIGITS % TCS_DIGITS;
    if (echelon == ECHELON_BRIGADE || battalion == 0 || battalion == LAST_DIGIT)
        return NULL;
    return digit == 0 ? "Transport or fuel" : digit == 1 ? "Has the battalion's HQ" : NULL;
}

MapEnemy *map_order_of_battle(Arena *arena, const MapPicture *picture, size_t *count)
{
    Lineage *lineages = ARENA_NEW(arena, Lineage, picture->sightings_count);
    for (size_t i = 0; i < picture->sightings_count; i++)
        lineages[i] = lineage_of(&picture->sightings[i]);
    qsort(lineages, picture->sightings_count, sizeof *lineages, compare_lineages);

    MapEnemy *tree = ARENA_NEW(arena, MapEnemy, (ECHELON_COMPANY + 1) * picture->sightings_count);
    *count = 0;
    for (size_t i = 0; i < picture->sightings_count; i++) {
        const Lineage *lineage = &lineages[i];
        const char *side = lineage->sighting->side;
        bool shared = i && text_equal(lineages[i - 1].sighting->side, side);
        for (MapEchelon echelon = 0; echelon <= ECHELON_COMPANY; echelon++) {
            int number = lineage->chain[echelon];
            shared = shared && lineages[i - 1].chain[echelon] == number;
            if (!shared && number != TCS_NO_NUMBER)
                tree[(*count)++] =
                    (MapEnemy){side, number, echelon, role_of(echelon, number),
                               number == lineage->sighting->number ? lineage->sighting : NULL};
        }
    }
    return tree;
}
