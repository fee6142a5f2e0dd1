/* Errors as RFC 9457 problems. */
#pragma once

#include "api/http/message.h"
#include "core/base/spec.h"

extern const Spec problem_spec, fault_spec;

void problem_write_faults(JsonWriter *json, const char *key, const Fault *faults);

void problem_respond(Arena *arena, const Error *error, HttpResponse *response);

/* Replaces the response, for a request whose arena has run out. */
void problem_respond_exhausted(HttpResponse *response);
