#include "api/demo/refereed.h"

#include "core/base/json_reader.h"
#include "core/referee/ending.h"
#include "core/referee/legal.h"
#include "core/referee/log.h"
#include "db/armies.h"
#include "db/battle_logs.h"
#include "db/battles.h"
#include "db/clubs.h"

#include <string.h>

enum { SIDES = 2, TURN_OF_CONTACT = 3 };

typedef struct {
    Db *db;
    Arena *arena;
    const char *battle;
    Participant players[SIDES];
    Contingent armies[SIDES];
    Seat seats[SIDES];
    Ledger ledger;
    Game game;
    uint64_t dice;
    int group; /* that was last activated */
} Match;

/* Knuth's MMIX generator, so that every sample club has the same battle. */
static int seeded_roll(void *context, int sides)
{
    uint64_t *state = context;
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return 1 + (int)((*state >> 33) % (uint64_t)sides);
}

static const Contingent *armies_of(void *context, size_t *count)
{
    *count = SIDES;
    return ((const Match *)context)->armies;
}

static void make(Match *match, int side, NewEvent sent)
{
    sent.after = match->game.seq;
    Event event;
    const Error *error = log_append(match->arena, &match->game, &match->seats[side], &match->ledger,
                                    &sent, &(Roller){seeded_roll, &match->dice}, &event);
    if (error)
        sample_is_wrong("its refereed battle", error->detail);
    battle_log_append(match->db, match->battle, match->players[side].player, &event, &match->game);
}

/* The enemy that stands across the table from the unit, or the next that is still fighting. */
static int unit_opposite(const Tabletop *table, int unit)
{
    for (size_t i = 0; i < table->units_count; i++) {
        size_t across = ((size_t)unit + table->units_count / 2 + i) % table->units_count;
        if (table->units[across].side != table->units[unit].side &&
            table->units[across].fate == UNIT_FIGHTING)
            return (int)across;
    }
    return NOBODY;
}

static int number_at(json_t *details, const char *key)
{
    return (int)json_number_value(json_object_get(details, key));
}

/* Takes an offer as it stands, except for what the players would see on the table. */
static void take(Match *match, const Offer *offer)
{
    static const char *const distances[TURN_OF_CONTACT] = {"over_12", "over_8", "within_8"};
    const Tabletop *table = &match->game.table;
    json_t *details = NULL;
    if (offer->details)
        json_read(match->arena, offer->details, strlen(offer->details), &details);
    if (text_equal(offer->type, "activate")) {
        match->group = number_at(details, "group");
        json_t *units = json_object_get(details, "units");
        for (size_t i = 0; table->turn <= TURN_OF_CONTACT && i < json_array_size(units); i++)
            json_put_text(match->arena, json_array_get(units, i), "enemy",
                          distances[table->turn - 1]);
    } else if (text_equal(offer->type, "attack")) {
        json_put_number(match->arena, details, "target",
                        unit_opposite(table, number_at(details, "unit")));
    }
    make(match, offer->side, (NewEvent){.type = offer->type, .details = details});
}

/* The first main offer that belongs to `unit`, which may be NOBODY, and if `type` is given, is of
 * that type. */
static const Offer *find_offer(Match *match, int unit, const char *type)
{
    for (int side = 0; side < SIDES && !match->game.table.decided; side++) {
        Offers offers =
            legal_events(match->arena, &match->game, &match->seats[side], &match->ledger);
        for (const Offer *offer = offers.first; offer; offer = offer->next)
            if (offer->prominence == OFFER_MAIN && offer->unit == unit &&
                (!type || text_equal(offer->type, type)))
                return offer;
    }
    return NULL;
}

/* After a group's orders its units fight, if the lines have met. Guns begin a turn sooner. */
static void attack(Match *match, int turn)
{
    const Tabletop *table = &match->game.table;
    for (int unit = 0; (size_t)unit < table->units_count; unit++) {
        bool is_gun = table->units[unit].began == 1;
        bool fights = table->units[unit].group == match->group && turn + is_gun >= TURN_OF_CONTACT;
        const Offer *offer = fights ? find_offer(match, unit, "attack") : NULL;
        if (offer)
            take(match, offer);
    }
}

static void play(Match *match, const SampleRefereed *sample)
{
    make(match, 0, (NewEvent){.type = "start"});
    make(match, 1, (NewEvent){.type = "agree"});
    const SampleNote *note = sample->notes;
    for (const Offer *next; (next = find_offer(match, NOBODY, NULL));) {
        int turn = match->game.table.turn;
        take(match, next);
        if (!text_equal(next->type, "orders"))
            continue;
        attack(match, turn);
        if (note < sample->notes + sample->notes_count && note->turn <= turn) {
            make(match, note->side, (NewEvent){.type = "note", .text = note->text});
            note++;
        }
    }
    make(match, 0, (NewEvent){.type = "end"});
}

static void sit_down(Match *match)
{
    StoredLog log = battle_log_load(match->db, match->battle);
    for (int side = 0; side < SIDES; side++) {
        const Participant *player = &match->players[side];
        const SavedArmy *army = army_load(match->db, player->army, player->army_revision);
        match->armies[side] = (Contingent){side, .army = &army->judged.army};
        match->seats[side] = seat_at(&log.report, log.status, log.names, (Actor){player->player});
    }
    match->ledger = (Ledger){armies_of, .context = match};
    match->game = game_open(match->arena, log.saved);
}

void refereed_fight(Db *db, const char *club, const SampleRefereed *sample,
                    const Participant *players)
{
    Match match = {db, db_arena(db),
                   .players = {players[sample->players.first], players[sample->players.second]},
                   .dice = (uint64_t)sample->seed};
    Side sides[SIDES] = {{.participants = &match.players[0], .participants_count = 1},
                         {.participants = &match.players[1], .participants_count = 1}};
    Report report = {
        .game = "book-of-war",
        .played_on = club_day(db, club, sample->days_ago),
        .title = sample->title,
        .scenario = sample->scenario,
        .sides = sides,
        .sides_count = SIDES,
    };
    Actor reporter = {match.players[0].player};
    match.battle = battle_add(db, club, &report, battle_report_step(&report, NULL, reporter));
    sit_down(&match);
    play(&match, sample);

    Battle battle = battle_load(db, match.battle);
    report_from_table(match.arena, &match.game.table, &report);
    battle_record(db, match.battle, &report, battle_report_step(&report, &battle, reporter));
    battle_record(db, match.battle, NULL,
                  (Step){ACTION_CONFIRM, match.players[1].player, STATUS_CONFIRMED});
}

void refereed_greet(Db *db, const char *battle, const char *player, const char *text)
{
    StoredLog log = battle_log_load(db, battle);
    Match match = {db, db_arena(db), battle, {{player}}};
    match.seats[0] = seat_at(&log.report, log.status, log.names, (Actor){player});
    match.game = game_open(match.arena, log.saved);
    make(&match, 0, (NewEvent){.type = "note", .text = text});
}
