/* A win rate, with how far its sample can be trusted. */
#pragma once

typedef struct {
    double rate;
    double low; /* Wilson's score interval, at 95% */
    double high;
} WinRate;

/* A draw is played and not won. `played` is at least 1. */
WinRate win_rate(int wins, int played);
