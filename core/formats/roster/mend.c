#include "core/formats/roster/mend.h"

#include "core/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 40, LONGEST_CHARACTER = 4 };

static const char no_break_space[] = "\u00A0";
static const char ellipsis[] = "…";

/* The bytes of the space or control character at `at`, or 0 if there is none. */
static size_t blank_size(const char *at)
{
    if (at[0] == no_break_space[0] && at[1] == no_break_space[1])
        return 2;
    return *at && ((unsigned char)*at <= ' ' || *at == '\x7f');
}

static const char *skip_blanks(const char *at)
{
    while (blank_size(at))
        at += blank_size(at);
    return at;
}

/* Adds the character at `*at` to `out`, and steps past it. Returns the new end of `out`. */
static char *copy_character(const char **at, char *out, bool prose)
{
    const char *from = *at;
    if (!blank_size(from)) {
        do
            *out++ = *from++;
        while ((*from & 0xC0) == 0x80);
    } else if (prose) {
        *out++ = *from == '\r' || *from == '\n' ? '\n' : ' ';
        from += from[0] == '\r' && from[1] == '\n' ? 2 : blank_size(from);
    } else {
        *out++ = ' ';
        from = skip_blanks(from);
    }
    *at = from;
    return out;
}

static const char *mend(Mender *mender, const char *text, size_t longest, bool prose)
{
    text = skip_blanks(text ? text : "");
    if (!*text)
        return NULL;
    char *mended =
        arena_alloc(mender->arena, strnlen(text, longest * LONGEST_CHARACTER) + sizeof ellipsis);
    char *last = mended;
    char *end = mended;
    for (size_t length = 0; *text && length < longest; length++) {
        last = end;
        end = copy_character(&text, end, prose);
    }
    if (*skip_blanks(text)) {
        mender->lost[LOSS_TEXT] = true;
        memcpy(last, ellipsis, sizeof ellipsis);
        return mended;
    }
    while (blank_size(end - 1))
        *--end = '\0';
    return mended;
}

const char *mend_name(Mender *mender, const char *text, size_t longest)
{
    return mend(mender, text, longest, false);
}

const char *mend_prose(Mender *mender, const char *text, size_t longest)
{
    return mend(mender, text, longest, true);
}

bool mend_number(Mender *mender, const char *text, double most, double *number)
{
    text = skip_blanks(text ? text : "");
    if (!*text)
        return false;
    char digits[LONGEST_NUMBER + 1] = {0};
    memcpy(digits, text, strnlen(text, LONGEST_NUMBER));
    /* Before three digits, a comma may as well mark the thousands. */
    char *comma = strchr(digits, ',');
    if (comma && strspn(comma + 1, "0123456789") != 3)
        *comma = '.';
    char *end;
    *number = strtod(digits, &end);
    bool readable = !*skip_blanks(text + (end - digits)) && fabs(*number) <= most;
    mender->lost[LOSS_NUMBER] |= !readable;
    return readable;
}

const char *loss_warning(Loss loss)
{
    static const char *const warnings[] = {
        [LOSS_TEXT] = "Some names or texts were too long to keep whole, and now end with “…”.",
        [LOSS_NUMBER] = "Some costs or counts were not numbers that could be read, or were far too "
                        "large, and were left out.",
        [LOSS_ITEMS] = "Some keywords, characteristics or types of cost were left out, since there "
                       "were too many in one place.",
    };
    return warnings[loss];
}
