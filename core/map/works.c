#include "core/map/works.h"

static bool is_laid(const MapTruth *truth, MapWork work)
{
    if (work.kind == WORK_OBSTRUCTION)
        return tcs_cells_include(truth->obstructions, truth->obstructions_count, work.at);
    for (size_t i = 0; i < truth->mines_count; i++)
        if (tcs_same_cell(truth->mines[i].at, work.at) &&
            text_equal(truth->mines[i].side, work.side))
            return true;
    return false;
}

bool map_lay_work(MapWorld *world, MapWork work)
{
    MapTruth *truth = &world->truth;
    bool mine = work.kind == WORK_MINE;
    if (!is_laid(truth, work)) {
        if ((mine ? truth->mines_count : truth->obstructions_count) >= TCS_MOST_WORKS)
            return false;
        if (mine)
            ARENA_APPEND(world->arena, truth->mines, (TcsMine){work.side, work.at});
        else
            ARENA_APPEND(world->arena, truth->obstructions, work.at);
    }
    MapPicture *picture = map_picture_of(world, work.side);
    if (picture)
        map_note_work(world->arena, picture, work);
    return true;
}

bool map_has_built(const MapPicture *picture, MapWorkKind kind, TcsCell cell)
{
    for (size_t i = 0; i < picture->works_count; i++) {
        const MapWork *work = &picture->works[i];
        if (work->side && work->kind == kind && tcs_same_cell(work->at, cell))
            return true;
    }
    return false;
}

static bool alone_has_obstructed(const MapWorld *world, TcsCell cell, const char *side)
{
    for (const MapPicture *picture = world->pictures;
         picture < world->pictures + world->pictures_count; picture++)
        if (map_has_built(picture, WORK_OBSTRUCTION, cell) != text_equal(picture->side, side))
            return false;
    return true;
}

void map_lift_works(MapWorld *world, TcsCell cell, const char *side)
{
    MapTruth *truth = &world->truth;
    bool opens = !side || alone_has_obstructed(world, cell, side);
    size_t mines = 0, obstructions = 0;
    for (size_t i = 0; i < truth->mines_count; i++)
        if (!tcs_same_cell(truth->mines[i].at, cell) ||
            (side && !text_equal(truth->mines[i].side, side)))
            truth->mines[mines++] = truth->mines[i];
    for (size_t i = 0; i < truth->obstructions_count; i++)
        if (!opens || !tcs_same_cell(truth->obstructions[i], cell))
            truth->obstructions[obstructions++] = truth->obstructions[i];
    truth->mines_count = mines;
    truth->obstructions_count = obstructions;

    for (size_t i = 0; i < world->pictures_count; i++)
        if (!side || text_equal(world->pictures[i].side, side))
            map_forget_works(&world->pictures[i], cell);
}
