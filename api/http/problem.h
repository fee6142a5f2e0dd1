/* Errors as RFC 9457 problems. They hold nothing of the request, such as its id, so that two
 * refusals that must not be told apart are the same bytes. */
#pragma once

#include "api/http/message.h"
#include "core/base/spec.h"

extern const Spec problem_spec, fault_spec;

void problem_write_faults(JsonWriter *json, const char *key, const Fault *faults);

/* A 429 or a 503 always gets Retry-After, whether or not the error names a time. */
void problem_respond(const HttpRequest *http, const Error *error, HttpResponse *response);

/* Replaces the response, for a request whose arena has run out. */
void problem_respond_exhausted(HttpResponse *response);
