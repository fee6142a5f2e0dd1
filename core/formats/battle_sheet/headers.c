#include "core/formats/battle_sheet/headers.h"

#include "core/base/buffer.h"
#include "core/formats/battle_sheet/spellings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEADER = 120 };

static const struct {
    Holds holds;
    Claim claim;
    const char *phrases;
} vocabulary[] = {
    {HOLDS_DATE, CLAIM_STRONG, "date|played on|date played|game date|match date|datum|fecha"},
    {HOLDS_DATE, CLAIM_WEAK, "when|timestamp|time stamp|datetime|played at|data"},
    {HOLDS_DAY, CLAIM_STRONG, "day|dd|tag|jour|dia"},
    {HOLDS_MONTH, CLAIM_STRONG, "month|mm|monat|mois|mes"},
    {HOLDS_YEAR, CLAIM_STRONG, "year|yyyy|jahr|annee|ano"},
    {HOLDS_GAME, CLAIM_STRONG,
     "game system|system|ruleset|rule set|rules|rule system|game played|game name|wargame|"
     "spielsystem|systeme|sistema"},
    {HOLDS_GAME, CLAIM_FAIR, "game|spiel|jeu|juego"},
    {HOLDS_TITLE, CLAIM_STRONG, "title|battle name|battle title|titel|titre|titulo"},
    {HOLDS_TITLE, CLAIM_WEAK, "battle|match|engagement|schlacht|bataille|batalla"},
    {HOLDS_SCENARIO, CLAIM_STRONG,
     "scenario|mission|scenario name|mission name|scenario played|mission played|battleplan|"
     "battle plan|primary mission|szenario|escenario|mision"},
    {HOLDS_STORY, CLAIM_STRONG, "story|battle report|report|narrative|aar"},
    {HOLDS_STORY, CLAIM_FAIR, "notes|note|comments|comment|remarks|description|notizen|notas"},
    {HOLDS_DRAW, CLAIM_STRONG, "draw|tie|drawn|tied|is draw|was it a draw"},
    {HOLDS_STATUS, CLAIM_STRONG, "status"},
    {HOLDS_CAMPAIGN, CLAIM_STRONG, "campaign"},
    {HOLDS_ID, CLAIM_STRONG, "id"},
    {HOLDS_BATTLE, CLAIM_STRONG,
     "battle id|game id|match id|battleid|gameid|matchid|battle no|game no|match no|game nr|"
     "battle number|game number|match number|game num|match num|game ref|pairing|pairing id|"
     "play id"},
    {HOLDS_ROUND, CLAIM_STRONG, "round|rd|rnd|round no|round number|runde|ronde|ronda"},
    {HOLDS_ROUND, CLAIM_WEAK, "week|matchday"},
    {HOLDS_TABLE, CLAIM_STRONG, "table|table no|table number|tbl|board|tisch|mesa"},
    {HOLDS_SIDE, CLAIM_STRONG, "side|side no|side number"},
    {HOLDS_SIDE, CLAIM_FAIR, "team|team no|team number|alliance"},
    {HOLDS_WINNER, CLAIM_STRONG, "who won|won by"},
    {HOLDS_PLAYER, CLAIM_FAIR,
     "participant|member|playername|spieler|joueur|jugador|giocatore|speler"},
    {HOLDS_PLAYER, CLAIM_WEAK, "commander|general|coach"},
    {HOLDS_FACTION, CLAIM_STRONG, "faction|factions|fraktion|faccion"},
    {HOLDS_FACTION, CLAIM_FAIR,
     "army|armies|race|nation|nationality|force|forces|warband|gang|armee|ejercito|volk"},
    {HOLDS_SCORE, CLAIM_STRONG,
     "score|scores|vp|vps|v ps|victory points|victory pts|points "
     "scored|scored|td|tds|touchdowns|tore|buts|goles|goals scored|"
     "goals|siegpunkte|total|total score|total vp|total vps|vp total|final score|final vp"},
    {HOLDS_SCORE, CLAIM_FAIR, "battle points|bp|game points|total points"},
    {HOLDS_SCORE, CLAIM_WEAK, "points|pts|punkte|puntos"},
    {HOLDS_RESULT, CLAIM_STRONG,
     "result|results|outcome|final result|game result|match result|battle result|w l|w l d|w d l|w "
     "l t|wld|"
     "wdl|win loss|win lose|win loss draw|win lose draw|win draw loss|win draw lose|ergebnis|"
     "resultat|resultado"},
    {HOLDS_RESULT, CLAIM_WEAK, "res|win|won"},
};

static const struct {
    SideNaming naming;
    const char *sides[2];
} namings[] = {
    {NAMING_NUMBERS, {"one|i", "two|ii"}},
    {NAMING_OPPONENT,
     {"my|your|own|our|for|challenger",
      "opponent|opponents|opp|oppo|opposing|opposition|enemy|their|against|versus|challenged|"
      "gegner|adversaire|oponente|rival"}},
    {NAMING_HOME, {"home|host|heim", "away|visitor|visiting|guest|gast"}},
    {NAMING_ATTACKER,
     {"attacker|attackers|attacking|att|angreifer|attaquant|atacante",
      "defender|defenders|defending|def|verteidiger|defenseur|defensor"}},
    {NAMING_ORDINALS, {"first", "second"}},
    {NAMING_CHESS, {"white", "black"}},
    {NAMING_COLOURS, {"red", "blue"}},
    {NAMING_ALLIANCES, {"axis", "allies|allied"}},
    {NAMING_WINNER,
     {"winner|winners|winning|victor|sieger|gewinner|vainqueur|gagnant|ganador",
      "loser|losers|losing|looser|defeated|verlierer|perdant|perdedor"}},
};

static bool starts_a_word(unsigned char before, unsigned char at)
{
    return (isalpha(before) && isdigit(at)) || (isdigit(before) && isalpha(at)) ||
           (islower(before) && isupper(at));
}

/* As text_words, but P1Score is three words and "Game #" is "game no". */
static const char *split_words(Arena *arena, const char *header)
{
    Buffer spaced = {.arena = arena};
    for (const char *at = header; *at; at++) {
        if (at != header && starts_a_word((unsigned char)at[-1], (unsigned char)*at))
            buffer_add_char(&spaced, ' ');
        buffer_add_char(&spaced, *at);
        if (*at == '#' && !at[1])
            buffer_add_text(&spaced, "no");
    }
    return text_words(arena, buffer_text(&spaced));
}

static bool look_up(const char *phrase, HeaderMeaning *meaning)
{
    for (size_t i = 0; i < COUNT_OF(vocabulary); i++) {
        if (phrase_among(phrase, vocabulary[i].phrases)) {
            meaning->role.holds = vocabulary[i].holds;
            meaning->claim = vocabulary[i].claim;
            return true;
        }
    }
    return false;
}

static int side_named_by(const char *word, SideNaming *naming)
{
    *naming = NAMING_NUMBERS;
    if (is_digits(word))
        return strtol(word, NULL, 10) <= MOST_SHEET_SIDES ? (int)strtol(word, NULL, 10) : 0;
    if (phrase_among(word, "a|b|c|d|e|f"))
        return *word - 'a' + 1;
    for (size_t i = 0; i < COUNT_OF(namings); i++) {
        *naming = namings[i].naming;
        for (int side = 0; side < 2; side++)
            if (phrase_among(word, namings[i].sides[side]))
                return side + 1;
    }
    *naming = NAMING_NONE;
    return 0;
}

/* Takes the side, and words such as "player" that say only whose column it is. Returns the rest. */
static const char *take_owner(Arena *arena, const char *words, HeaderMeaning *meaning)
{
    Buffer rest = {.arena = arena};
    bool of_team = false;
    char *place = NULL;
    for (char *word = strtok_r(text_copy(arena, words, strlen(words)), " ", &place); word;
         word = strtok_r(NULL, " ", &place)) {
        if (!meaning->role.side && (meaning->role.side = side_named_by(word, &meaning->naming)))
            continue;
        if (phrase_among(word, "name|names")) {
            meaning->claim = meaning->claim ? CLAIM_STRONG : CLAIM_FAIR;
        } else if (phrase_among(word, "player|players|p")) {
            meaning->claim = CLAIM_FAIR;
        } else if (phrase_among(word, "side|team")) {
            of_team = true;
        } else if (!phrase_among(word, "s|st|nd|the|of|used")) {
            buffer_add_text(&rest, rest.length ? " " : "");
            buffer_add_text(&rest, word);
        }
    }
    if (of_team || (!meaning->claim && meaning->naming > NAMING_NUMBERS))
        meaning->claim = CLAIM_WEAK;
    return buffer_text(&rest);
}

/* "Your opponent" is not yours. */
static const char *without_possessive(const char *words)
{
    bool found = text_starts_with(words, "your opp") || text_starts_with(words, "my opp");
    return found ? strchr(words, ' ') + 1 : words;
}

/* Whether it is such as "Team 1 Player 2", of which `rest` is the 2. */
static bool numbers_an_ally(Arena *arena, const char *words, const char *rest)
{
    const char *ending = text_format(arena, " player %s", rest);
    const char *at = strstr(words, ending);
    return is_digits(rest) && at &&
           (!at[strlen(ending)] || text_equal(at + strlen(ending), " name"));
}

static HeaderMeaning meaning_of(Arena *arena, const char *words)
{
    HeaderMeaning meaning = {.words = words};
    if (look_up(words, &meaning))
        return meaning;
    const char *rest = take_owner(arena, without_possessive(words), &meaning);
    if (meaning.role.side && numbers_an_ally(arena, words, rest)) {
        meaning.role.holds = text_equal(rest, "1") ? HOLDS_PLAYER : HOLDS_ALLY;
        meaning.claim = CLAIM_STRONG;
        return meaning;
    }
    if (!*rest && meaning.claim && strlen(words) > 1) {
        meaning.role.holds = HOLDS_PLAYER;
        return meaning;
    }
    if (look_up(rest, &meaning) && meaning.role.holds >= HOLDS_PLAYER)
        return meaning;
    if (text_starts_with(words, "date ") || text_equal(strrchr(words, ' '), " date"))
        return (HeaderMeaning){words, {HOLDS_DATE}, .claim = CLAIM_FAIR};
    return (HeaderMeaning){.words = words};
}

HeaderMeaning header_meaning(Arena *arena, const char *header)
{
    if (!*header || strlen(header) > LONGEST_HEADER)
        return (HeaderMeaning){.words = ""};
    HeaderMeaning meaning = meaning_of(arena, split_words(arena, header));
    if (!meaning.claim) /* a capital may be a slip, and not a new word */
        meaning = meaning_of(arena, split_words(arena, text_key(arena, header)));
    size_t before_aside = strcspn(header, "([");
    if (!meaning.claim && header[before_aside])
        return header_meaning(arena, text_copy(arena, header, before_aside));
    return meaning;
}
