/* ETags and compression. */
#pragma once

#include "api/http/message.h"

/* "VERSION-DIGEST". If-None-Match compares all of it, so a cached copy notices a renamed player.
 * If-Match compares only the version, so a write fails only if the thing itself has changed. */
const char *etag_of(Arena *arena, const char *version, const char *body, bool gzipped);

/* Sets the ETag. If the client has that one, makes the response a 304 and returns true. */
bool respond_if_unchanged(const HttpRequest *http, const char *etag, HttpResponse *response);

bool accepts_gzip(const HttpRequest *http);
void gzip_body(Arena *arena, HttpResponse *response);
