/* Taking a fuzzer's bytes apart. */
#pragma once

#include "tests/core/zipped.h"

/* Takes what comes before the next `mark` off the input, and the mark too. */
Bytes take_until(Bytes *input, char mark);

/* As UTF-8, for what the server calls only with text that it has checked. */
const char *as_text(Bytes input);

/* Checksums would stop nearly every change to a zip. So an input that starts with a form feed
 * stands for one: each member is a form feed, a line with its name, and its contents. */
Bytes as_file(Bytes input);
