/* Errors as RFC 9457 problems. */
#pragma once

#include "api/http/message.h"
#include "core/base/spec.h"

extern const Spec problem_spec;

void problem_respond(Arena *arena, const Error *error, HttpResponse *response);

/* Replaces the response, for a request whose arena has run out. */
void problem_respond_exhausted(HttpResponse *response);
