#include "core/records/win_rate.h"

#include <math.h>

static const double z = 1.959963984540054;

WinRate win_rate(int wins, int played)
{
    double rate = (double)wins / played;
    double pull = z * z / played;
    double centre = (rate + pull / 2) / (1 + pull);
    double reach = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);
    return (WinRate){rate, wins ? centre - reach : 0, wins < played ? centre + reach : 1};
}
