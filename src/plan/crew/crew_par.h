#pragma once

#include "plan/verify.h"

namespace rush {

/// Lets that many autopilots share the level's solution, in the quickest of a few ways that wins. It walks in
/// integers, so the result is the same on every system. A crew of one is verifySolution().
Verification verifyWithCrew(const std::shared_ptr<const Level>& level, std::size_t crew,
                            const std::atomic<bool>& stop = false);
/// A fresh shift in which they do so.
std::unique_ptr<Shift> watchAutopilot(const std::shared_ptr<const Level>& level, std::size_t crew);

/// The level's medal times, shortened by as much as that crew's par is shorter than the least crew's. They
/// stay as they are if it has no solution that wins.
std::optional<Medals> medalsForCrew(const std::shared_ptr<const Level>& level, std::size_t crew,
                                    const std::atomic<bool>& stop = false);

/// Has people join until there are that many. They take over from stand-ins first.
void muster(Shift& shift, std::size_t crew);

} // namespace rush
