#include "core/map/fit.h"

static const MapAllegiance *allegiance_of(MapAllegiances allegiances,
                                          const Participant *participant)
{
    for (size_t i = 0; i < allegiances.count; i++)
        if (text_equal(allegiances.items[i].player, participant_entrant(participant)))
            return &allegiances.items[i];
    return NULL;
}

/* Puts each fighting side's side of the table in `seated`. Returns false if a player is of a side
 * that does not fight, or one side is on two. */
static bool seat_side(const MapSides *fighting, const Side *side, MapAllegiances allegiances,
                      const Side **seated, bool *anyone)
{
    for (size_t place = 0; place < side->participants_count; place++) {
        const MapAllegiance *allegiance = allegiance_of(allegiances, &side->participants[place]);
        if (!allegiance)
            continue;
        size_t i = 0;
        while (i < fighting->count && !text_equal(fighting->names[i], allegiance->side))
            i++;
        if (i == fighting->count || (seated[i] && seated[i] != side))
            return false;
        seated[i] = side;
        *anyone = true;
    }
    return true;
}

bool map_report_fits(const MapEngagement *engagement, const Report *report,
                     MapAllegiances allegiances, bool lenient, MapSides *kept)
{
    MapSides fighting = map_engaged_sides(engagement, false);
    const Side *seated[TCS_MOST_SIDES] = {0};
    const Side *strangers = NULL;
    for (const Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        bool anyone = false;
        if (!seat_side(&fighting, side, allegiances, seated, &anyone) ||
            (!anyone && (strangers || !lenient)))
            return false;
        strangers = anyone ? strangers : side;
    }

    MapResult results[TCS_MOST_SIDES];
    for (size_t i = 0; i < fighting.count; i++) {
        const Side *side = seated[i] ? seated[i] : strangers;
        if (!side)
            return false;
        strangers = seated[i] ? strangers : NULL;
        results[i] = (MapResult){fighting.names[i], side->result, side->voluntary_retreat};
    }
    *kept = map_verdict(engagement, results, fighting.count);
    return !strangers;
}

static bool has_command(const MapEngagement *engagement, const char *command)
{
    for (size_t i = 0; i < engagement->combatants_count; i++)
        if (text_equal(engagement->combatants[i].counter.command, command))
            return true;
    return false;
}

static int count_commands(const MapEngagement *engagement, const Report *report,
                          MapAllegiances allegiances)
{
    int count = 0;
    for (size_t i = 0; i < allegiances.count; i++)
        count += report_side_for(report, allegiances.items[i].player) &&
                 has_command(engagement, allegiances.items[i].command);
    return count;
}

const MapEngagement *map_engagement_reported(const MapEngagement *engagements, size_t count,
                                             const Report *report, MapAllegiances allegiances)
{
    const MapEngagement *best = NULL;
    int most = -1;
    for (size_t i = 0; i < count; i++) {
        const MapEngagement *engagement = &engagements[i];
        MapSides kept;
        if (engagement->status != ENGAGEMENT_WAITING || engagement->battle ||
            !map_report_fits(engagement, report, allegiances, false, &kept))
            continue;
        int commands = count_commands(engagement, report, allegiances);
        if (commands > most) {
            best = engagement;
            most = commands;
        }
    }
    return best;
}
