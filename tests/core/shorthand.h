/* Ways to state an input or an expected result in one line. */
#pragma once

#include "core/base/spec.h"
#include "tests/support/check_main.h"

/* The text with each ' turned into ", so that JSON can be read in a C string. */
const char *quoted(const char *text);

const char *repeated(const char *text, size_t times);

/* The tree of JSON that must be well formed. */
json_t *parsed(const char *json);

/* Decodes `quoted(json)`, which must have no faults. */
void *decoded(const Spec *spec, const char *json);

/* Decodes `quoted(json)`, and returns each fault on a line: its pointer, then its detail. */
const char *decoding_faults(const Spec *spec, const char *json);
const char *faults_of(const Error *error);

/* The same numbers on every run, from `least` to `most`. */
int seeded_between(int least, int most);

/* Starts another such series, for a test that is run in batches. */
void reseed(int batch);
