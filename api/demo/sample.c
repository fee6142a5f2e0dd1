#include "api/demo/sample.h"

#include "api/demo/demo.h"
#include "api/log.h"

#include <stdlib.h>

enum { MOST = 1000 };

static const Field player_fields[] = {
    {TEXT_FIELD(SamplePlayer, name), .required = true, .max = MOST},
    {CHOICE_FIELD(SamplePlayer, role, role_names), .required = true},
    {INTS_FIELD(SamplePlayer, armies), .max = MOST, .max_items = MOST},
};
static const Spec player_spec = {SPEC_OF(SamplePlayer, "player", player_fields)};

static const Field army_fields[] = {
    {TEXT_FIELD(SampleArmy, starter), .max = MOST},
    {OBJECT_FIELD(SampleArmy, army, Army, &army_spec), .required = true},
};
static const Spec sample_army_spec = {SPEC_OF(SampleArmy, "army", army_fields)};

static const Field catalogue_fields[] = {
    {TEXT_FIELD(SampleCatalogue, starter), .required = true, .max = MOST},
    {OBJECT_FIELD(SampleCatalogue, changes, Catalogue, &catalogue_spec), .required = true},
};
static const Spec sample_catalogue_spec = {SPEC_OF(SampleCatalogue, "catalogue", catalogue_fields)};

static const Field league_fields[] = {
    {TEXT_FIELD(Campaign, name), .required = true, .max = MOST},
    {TEXT_FIELD(Campaign, game), .required = true, .max = MOST},
    {PROSE_FIELD(Campaign, description), .max = MOST},
    {OBJECT_FIELD(Campaign, settings, Settings, &settings_spec)},
};
const Spec sample_league_spec = {SPEC_OF(Campaign, "league", league_fields)};

static const Field participant_fields[] = {
    {INT_FIELD(SampleParticipant, player), .max = MOST},
    {TEXT_FIELD(SampleParticipant, faction), .max = MOST},
};
static const Spec participant_spec = {
    SPEC_OF(SampleParticipant, "participant", participant_fields)};

static const Field side_fields[] = {
    {CHOICE_FIELD(SampleSide, result, result_names), .required = true},
    {NUMBER_FIELD(SampleSide, score), .max = MOST},
    {LIST_FIELD(SampleSide, players, SampleParticipant, &participant_spec), .max_items = MOST},
};
static const Spec side_spec = {SPEC_OF(SampleSide, "side", side_fields)};

static const Field battle_fields[] = {
    {INT_FIELD(SampleBattle, league), .max = MOST},
    {TEXT_FIELD(SampleBattle, game), .max = MOST},
    {INT_FIELD(SampleBattle, days_ago), .max = MOST},
    {TEXT_FIELD(SampleBattle, title), .max = MOST},
    {TEXT_FIELD(SampleBattle, scenario), .max = MOST},
    {PROSE_FIELD(SampleBattle, story), .max = MOST},
    {PROSE_FIELD(SampleBattle, dispute), .max = MOST},
    {LIST_FIELD(SampleBattle, sides, SampleSide, &side_spec), .max_items = MOST},
};
static const Spec battle_spec = {SPEC_OF(SampleBattle, "battle", battle_fields)};

static const Field cup_game_fields[] = {
    {TEXT_FIELD(SampleCupGame, title), .max = MOST},
    {PAIR_FIELD(SampleCupGame, scores), .max = MOST},
    {PAIR_FIELD(SampleCupGame, lost), .max = MOST},
    {TEXT_FIELD(SampleCupGame, honour), .max = MOST},
};
static const Spec cup_game_spec = {SPEC_OF(SampleCupGame, "game", cup_game_fields)};

static const Field cup_fields[] = {
    {OBJECT_FIELD(SampleCup, league, Campaign, &sample_league_spec), .required = true},
    {TEXTS_FIELD(SampleCup, teams), .max = MOST, .max_items = MOST},
    {TEXTS_FIELD(SampleCup, rounds), .max = MOST, .max_items = MOST},
    {LIST_FIELD(SampleCup, first_round, SampleCupGame, &cup_game_spec), .max_items = MOST},
};
static const Spec cup_spec = {SPEC_OF(SampleCup, "cup", cup_fields)};

static const Field note_fields[] = {
    {INT_FIELD(SampleNote, turn), .max = MOST},
    {INT_FIELD(SampleNote, side), .max = 1},
    {TEXT_FIELD(SampleNote, text), .required = true, .max = MOST},
};
static const Spec note_spec = {SPEC_OF(SampleNote, "note", note_fields)};

static const Field refereed_fields[] = {
    {PAIR_FIELD(SampleRefereed, players), .required = true, .max = MOST},
    {INT_FIELD(SampleRefereed, days_ago), .max = MOST},
    {TEXT_FIELD(SampleRefereed, title), .max = MOST},
    {TEXT_FIELD(SampleRefereed, scenario), .max = MOST},
    {INT_FIELD(SampleRefereed, seed), .max = MOST},
    {LIST_FIELD(SampleRefereed, notes, SampleNote, &note_spec), .max_items = MOST},
};
static const Spec refereed_spec = {SPEC_OF(SampleRefereed, "refereed", refereed_fields)};

static const Field club_fields[] = {
    {TEXT_FIELD(SampleClub, name), .required = true, .max = MOST},
    {OBJECT_FIELD(SampleClub, catalogue, SampleCatalogue, &sample_catalogue_spec),
     .required = true},
    {LIST_FIELD(SampleClub, armies, SampleArmy, &sample_army_spec), .max_items = MOST},
    {LIST_FIELD(SampleClub, players, SamplePlayer, &player_spec), .max_items = MOST},
    {LIST_FIELD(SampleClub, leagues, Campaign, &sample_league_spec), .max_items = MOST},
    {OBJECT_FIELD(SampleClub, cup, SampleCup, &cup_spec), .required = true},
    {LIST_FIELD(SampleClub, battles, SampleBattle, &battle_spec), .max_items = MOST},
    {OBJECT_FIELD(SampleClub, refereed, SampleRefereed, &refereed_spec), .required = true},
};
static const Spec club_spec = {SPEC_OF(SampleClub, "club", club_fields)};

void sample_is_wrong(const char *where, const char *why)
{
    log_failure("this build's sample club is wrong, in %s: %s", where, why);
    abort();
}

const void *sample_read(Arena *arena, const char *name, const Spec *spec)
{
    const EmbeddedFile *file = embedded_find(&demo_files, name);
    const Error *error;
    const void *sample = spec_read(arena, spec, file->bytes, file->length, &error);
    if (error)
        sample_is_wrong(name, error->detail);
    return sample;
}

const SampleClub *sample_club(Arena *arena)
{
    return sample_read(arena, "club.json", &club_spec);
}

const char *sample_league_add(Db *db, const char *club, const char *umpire, Campaign league)
{
    Error *error = NULL;
    settings_complete(db_arena(db), &league.settings, "", &error);
    if (error)
        sample_is_wrong(league.name, error->detail);
    return campaign_add(db, club, umpire, &league);
}
