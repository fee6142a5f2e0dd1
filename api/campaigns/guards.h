/* The checks that every change to a campaign shares, and the log that it leaves. */
#pragma once

#include "api/http/request.h"
#include "db/campaigns.h"
#include "db/club_log.h"

extern const Error campaign_closed, campaign_over, not_a_league;
extern const Error league_full;

/* NULL unless it is a campaign of the subject's club. Takes NULL. */
const Campaign *clubs_campaign(const Request *request, const char *id);

/* Refuses one that is closed. */
const Error *forbids_adding_to(const Campaign *campaign);

/* Locks and loads a campaign of the subject's club, so that its changes come one at a time.
 * Refuses one that is closed. */
const Error *campaign_begin_change(Request *request, const char *id, const Campaign **campaign);

/* The same for the subject, which is refused if it is a map's. */
const Error *league_begin_change(Request *request, const Campaign **league);

/* The player that the path's {player} names, or NULL unless they are in the subject's club. */
const char *named_player(const Request *request);

/* Why the caller may not act for this player: only they and the organisers may. */
const Error *forbids_acting_for(const Request *request, const char *player);

/* Why the caller, an organiser, may not rule on a game between these two. Either may be NULL. */
const Error *forbids_ruling_between(const Request *request, const char *first, const char *second);

/* Adds the entry to the club's log, as the caller's doing. `campaign` may be NULL. */
void log_deed(const Request *request, const Campaign *campaign, LogEntry entry);
