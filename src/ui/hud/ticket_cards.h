#pragma once

#include "game/shift.h"
#include "ui/floor/floor_view.h"

namespace rush {

void drawCoin(Canvas& canvas, Vec middle, float radius);
/// What a medal takes in a rush hour.
std::int64_t earningsFor(Medal medal, const RushHour& rush);

/// The earnings and the open tickets, down from the top of the column.
void drawTickets(FloorView& view, Box column, const Shift& shift);
/// Over each outtake that has a ticket of its own, what that asks for.
void drawTicketDoors(FloorView& view, const Shift& shift);
/// What a filled ticket has brought, such as "Paid 40! +0:10".
std::string rewardText(const Event& paid);

} // namespace rush
