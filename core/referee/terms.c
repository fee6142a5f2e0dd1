#include "core/referee/terms.h"

#include "core/base/json_reader.h"
#include "core/rulesets/ruleset.h"

#include <string.h>

void *terms_complete(Arena *arena, const Spec *spec, json_t **document, const char *pointer,
                     Error **error)
{
    if (!spec) {
        if (json_object_size(*document))
            error_add_fault(arena, error, pointer, "This battle takes none.");
        return NULL;
    }
    void *value =
        spec_decode(arena, spec, *document ? *document : json_new_object(arena), pointer, error);
    if (!*error) {
        const char *whole = spec_encode(arena, spec, value);
        json_read(arena, whole, strlen(whole), document);
    }
    return value;
}

const char *house_rule_words(Arena *arena, const json_t *value)
{
    if (json_is_string(value))
        return sheet_words(arena, json_string_value(value));
    if (json_is_number(value))
        return text_format(arena, "%g", json_number_value(value));
    return json_is_true(value) ? "yes" : "no";
}

static void tell_house_rules(Play *play, const Spec *spec, json_t *options)
{
    json_t *usual = NULL;
    terms_complete(play->arena, spec, &usual, "", &(Error *){NULL});
    for (size_t i = 0; spec && i < spec->fields_count; i++) {
        const char *name = spec->fields[i].name;
        json_t *value = json_object_get(options, name);
        if (json_equal(value, json_object_get(usual, name)))
            continue;
        tell(play, "House rule, %s: %s.", sheet_words(play->arena, name),
             house_rule_words(play->arena, value));
    }
}

const Error *game_take_terms(Arena *arena, Game *game, const Seat *seat, Terms terms, Telling *told)
{
    const Ruleset *ruleset = terms.simple ? NULL : seat->ruleset;
    const Spec *options_spec = ruleset ? ruleset->options_spec : NULL;
    const Spec *scenario_spec = ruleset ? ruleset->referee->scenario : NULL;
    Error *faults = NULL;
    Play play = {arena, .side = NOBODY, .names = name_stand_ins(arena, seat->sides_count),
                 .told = told};
    play.options = terms_complete(arena, options_spec, &terms.options, "/details/options", &faults);
    const void *scenario =
        terms_complete(arena, scenario_spec, &terms.scenario, "/details/scenario", &faults);
    const Error *error = faults;
    if (!error && scenario)
        error = ruleset->referee->tell_scenario(&play, scenario);
    if (error)
        return error;
    tell_house_rules(&play, options_spec, terms.options);
    game->terms = terms;
    game->rules = ruleset ? ruleset->id : NULL;
    game->rules_version = ruleset ? ruleset->version : 0;
    return NULL;
}

void terms_take_attacker(Arena *arena, Terms *terms, const Seat *seat, const Ledger *ledger)
{
    const Referee *referee = seat->ruleset && !terms->simple ? seat->ruleset->referee : NULL;
    if (!ledger->attacker || !referee || !referee->scenario ||
        !spec_field(referee->scenario, "attacker") || json_object_get(terms->scenario, "attacker"))
        return;
    int attacker = ledger->attacker(ledger->context);
    if (attacker == NOBODY)
        return;
    if (!terms->scenario)
        terms->scenario = json_new_object(arena);
    json_put_number(arena, terms->scenario, "attacker", attacker);
}
