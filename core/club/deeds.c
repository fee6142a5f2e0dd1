#include "core/club/deeds.h"

#include "core/base/buffer.h"
#include "core/base/forms.h"
#include "core/base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *action;
    const char *words;
    bool (*applies)(const Deed *deed); /* NULL for always */
} Wording;

static bool by_themselves(const Deed *deed)
{
    return !deed->player;
}

static bool on_a_map(const Deed *deed)
{
    return deed->on_map;
}

static bool by_themselves_on_a_map(const Deed *deed)
{
    return by_themselves(deed) && on_a_map(deed);
}

static bool has_no_actor(const Deed *deed)
{
    return !deed->actor;
}

static bool has_no_other(const Deed *deed)
{
    return !deed->other;
}

static bool has_no_detail(const Deed *deed)
{
    return !deed->detail;
}

static bool has_no_winner(const Deed *deed)
{
    return text_equal(deed->detail, "draw") || text_equal(deed->detail, "both");
}

static bool at_the_deadline(const Deed *deed)
{
    return text_equal(deed->detail, "deadline");
}

/* The first that applies is used. */
// clang-format off
static const Wording wordings[] = {
    {"change_settings", "{actor} changed the {league}'s settings."},
    {"close", "{actor} closed the {league}."},
    {"reopen", "{actor} reopened the league."},
    {"enter", "{actor} entered the {league}.", by_themselves},
    {"enter", "{actor} entered {player} in the {league}."},
    {"change_team", "{actor} took {player} out of their team.", has_no_detail},
    {"change_team", "{actor} put {player} in the team {detail}."},
    {"drop_out", "{actor} gave up their command.", by_themselves_on_a_map},
    {"drop_out", "{actor} took {player} out of the campaign.", on_a_map},
    {"drop_out", "{actor} dropped out, with unplayed games {ended}.", by_themselves},
    {"drop_out", "{actor} took {player} out of the league, with unplayed games {ended}."},
    {"hand_over", "{actor} handed {player's} command to {other}."},
    {"change_schedule", "{actor} changed the schedule."},
    {"shift_deadlines", "{actor} moved the deadlines {days}."},
    {"start_round", "{actor} started round {round}."},
    {"cancel_round", "{actor} cancelled round {round}."},
    {"change_pairing", "{actor} gave {player} the bye in round {round}.", has_no_other},
    {"change_pairing", "{actor} paired {name} with {other} in round {round}."},
    {"postpone", "{actor} put {game} back to its usual deadline.", has_no_detail},
    {"postpone", "{actor} moved the deadline of {game} to {date}."},
    {"forfeit", "{actor} recorded {game} as forfeited by both.", has_no_winner},
    {"forfeit", "{actor} recorded that {other} forfeited to {name}."},
    {"award", "{actor} awarded a draw in {game}.", has_no_winner},
    {"award", "{actor} awarded {name} the win against {other}."},
    {"dice_for", "{actor} had {game} diced for, and {name} won."},
    {"void_fixture", "{actor} called off {game}."},
    {"reopen_fixture", "{actor} put {game} back to be played."},
    {"accept_misfit", "{actor} let something stand that no longer fitted."},
    {"submit_list", "{actor} submitted {player's} list."},
    {"unfreeze_list", "{actor} unfroze {player's} list."},
    {"reveal_lists", "{actor} revealed the lists."},
    {"waive", "{actor} waived a fault in {player's} list."},
    {"withdraw_waiver", "{actor} withdrew a waiver from {player's} list."},
    {"downgrade", "{actor} downgraded {unit} in {player's} force."},
    {"reinforce", "{actor} reinforced {unit} in {player's} force."},
    {"undo_order", "{actor} took back a change to {unit} in {player's} force."},
    {"grant_claim", "{actor} agreed that the guest {other} is {name}."},
    {"refuse_claim", "{actor} refused {player's} claim to the record of {other}."},
    {"merge", "{actor} merged {other} into {name}."},
    {"unmerge", "{actor} separated {other} from {name} again."},
    {"forget", "A player was forgotten at their own request.", by_themselves},
    {"forget", "{actor} had a player forgotten."},
    {"import", "{actor} imported {battles}."},
    {"undo_import", "{actor} undid an import of {battles}."},
    {"download_backup", "The site's admin downloaded the backup of {date}. A backup holds every secret.", has_no_actor},
    {"download_backup", "{actor}, as the site's admin, downloaded the backup of {date}. A backup holds every secret."},
    {"set_up_map", "{actor} set up the map and its forces afresh.", has_no_detail},
    {"set_up_map", "{actor} laid out the scenario {detail}."},
    {"change_map", "{actor} changed the map's {detail}."},
    {"start_map", "{actor} opened turn 1."},
    {"appoint_umpire", "{actor} made {player} the umpire, with no view through the fog.", has_no_detail},
    {"appoint_umpire", "{actor} made {player} the umpire, who sees everything."},
    {"seat", "{actor} put {player} on the side {detail}."},
    {"unseat", "{actor} took {player} off the side {detail}."},
    {"set_deadline", "{actor} took the deadline off turn {turn}.", has_no_detail},
    {"set_deadline", "{actor} set the deadline of turn {turn} to {date}."},
    {"resolve_turn", "{actor} published turn {turn}.", has_no_detail},
    {"resolve_turn", "Turn {turn} was resolved at its deadline.", at_the_deadline},
    {"resolve_turn", "Turn {turn} was resolved, since every side was ready."},
    {"rule_blind", "{actor} made a ruling on the map, without seeing through the fog."},
    {"rule_on_force", "{actor} made a ruling on {player's} list or force, which the fog hides."},
    {"change_time_zone", "{actor} moved the club and its deadlines to the time zone {detail}."},
    {"end_map", "The campaign reached its end, and the fog lifted."},
    {"set_up_battle", "{actor} set up {battle} on the players' behalf."},
    {"report_battle", "{actor} reported {battle} on the players' behalf."},
    {"correct_battle", "{actor} corrected {battle}."},
    {"confirm_battle", "{actor} confirmed {battle} as an organiser."},
    {"dispute_battle", "{actor} disputed {battle} as an organiser."},
    {"void_battle", "{actor} voided {battle}."},
    {"restore_battle", "{actor} restored {battle}."},
    {"settle_dispute", "{actor} ruled that the disputed result of {battle} stands."},
    {"confirm_by_silence", "Nobody answered the report of {battle}, so silence confirmed it."},
};
// clang-format on

const char *date_in_words(Arena *arena, const char *date)
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    if (!date || !is_date(date))
        return "another day";
    return text_format(arena, "%ld %s %ld", strtol(date + 8, NULL, 10),
                       months[strtol(date + 5, NULL, 10) - 1], strtol(date, NULL, 10));
}

static const char *either(const char *text, const char *otherwise)
{
    return text ? text : otherwise;
}

static const char *fill(Arena *arena, const Deed *deed, const char *gap)
{
    const char *name = either(deed->player, deed->actor);
    long number = strtol(either(deed->detail, "0"), NULL, 10);
    if (text_equal(gap, "actor"))
        return deed->actor;
    if (text_equal(gap, "name"))
        return name;
    if (text_equal(gap, "player"))
        return either(deed->player, "themselves");
    if (text_equal(gap, "player's"))
        return deed->player ? text_format(arena, "%s's", deed->player) : "their own";
    if (text_equal(gap, "other"))
        return deed->other;
    if (text_equal(gap, "game"))
        return deed->other ? text_format(arena, "%s against %s", name, deed->other)
                           : text_format(arena, "%s's bye", name);
    if (text_equal(gap, "league"))
        return deed->on_map ? "campaign" : "league";
    if (text_equal(gap, "battle"))
        return deed->battle;
    if (text_equal(gap, "round") || text_equal(gap, "turn"))
        return deed->round;
    if (text_equal(gap, "unit"))
        return either(deed->detail, "a unit");
    if (text_equal(gap, "date"))
        return date_in_words(arena, deed->detail);
    if (text_equal(gap, "ended"))
        return text_equal(deed->detail, "forfeit") ? "forfeited" : "called off";
    if (text_equal(gap, "battles"))
        return text_format(arena, "%ld battle%s", number, text_plural(number));
    if (text_equal(gap, "days"))
        return text_format(arena, "%ld day%s %s", labs(number), text_plural(labs(number)),
                           number < 0 ? "earlier" : "later");
    return deed->detail;
}

static const char *words_for(const Deed *deed)
{
    for (const Wording *wording = wordings; wording < wordings + COUNT_OF(wordings); wording++)
        if (text_equal(wording->action, deed->action) &&
            (!wording->applies || wording->applies(deed)))
            return wording->words;
    return NULL;
}

bool deed_is_known(const char *action)
{
    return words_for(&(Deed){.action = action}) != NULL;
}

const char *deed_sentence(Arena *arena, const Deed *deed)
{
    Buffer sentence = {.arena = arena};
    const char *words = either(words_for(deed), "{actor} made a ruling.");
    for (const char *open; (open = strchr(words, '{'));) {
        size_t length = strcspn(open + 1, "}");
        buffer_add(&sentence, words, (size_t)(open - words));
        buffer_add_text(&sentence,
                        either(fill(arena, deed, text_copy(arena, open + 1, length)), "someone"));
        words = open + length + 2;
    }
    buffer_add_text(&sentence, words);
    return buffer_text(&sentence);
}
