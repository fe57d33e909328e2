#include "sim/archive.h"
#include "sim/random_factory.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

namespace rush {
namespace {

/// RUSH_SEEDS=10000 makes a long hunt of these.
unsigned seedCount(unsigned usual) {
  const char* asked = std::getenv("RUSH_SEEDS");
  return asked ? static_cast<unsigned>(std::stoul(asked)) : usual;
}

std::string bytesOf(const Factory& factory) {
  Archive archive;
  factory.save(archive);
  return archive.takeBytes();
}

Factory loaded(const RandomFactory& plan, std::string_view bytes) {
  Archive archive(bytes);
  return {plan.catalog, archive};
}

testing::AssertionResult accountsForEveryItem(const Factory& factory) {
  const auto sum = [](const std::vector<std::int64_t>& counts) {
    return std::reduce(counts.begin(), counts.end());
  };
  const Ledger& ledger = factory.ledger();
  const Census census = factory.census();
  std::int64_t stored = 0;
  for (const auto& storage : census.storages)
    for (const ItemCount& pile : storage.contents) stored += pile.count;
  const std::int64_t found = sum(ledger.consumed) + sum(ledger.delivered) + ledger.rejected +
                             ledger.scrapped + census.onBelts + census.inMachines + stored;
  if (found == sum(ledger.created) && factory.itemsInTransit() == census.onBelts + census.inMachines)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << sum(ledger.created) << " created, " << found << " found";
}

TEST(Property, EveryItemIsAccountedForThroughRandomEdits) {
  for (unsigned seed = 0; seed < seedCount(150); ++seed) {
    RandomFactory plan(seed);
    Factory factory = plan.build();
    for (int tick = 1; tick <= 1500; ++tick) {
      factory.tick();
      if (tick % 10 != 0) continue;
      plan.nextEdit()(factory);
      ASSERT_TRUE(accountsForEveryItem(factory)) << "seed " << seed << ", tick " << tick;
    }
  }
}

// A load rebuilds every cache and wakes everything, so this also shows that nothing oversleeps.
TEST(Property, SavingAndReloadingOnEveryTickChangesNothing) {
  for (unsigned seed = 0; seed < seedCount(200); ++seed) {
    RandomFactory plan(seed);
    Factory straight = plan.build();
    Factory reloaded = plan.build();
    for (int tick = 1; tick <= 900; ++tick) {
      if (tick > 300 && tick % (seed % 2 == 0 ? 7 : 90) == 0) {
        const auto edit = plan.nextEdit();
        edit(straight);
        edit(reloaded);
      }
      reloaded = loaded(plan, bytesOf(reloaded));
      straight.tick();
      reloaded.tick();
      ASSERT_EQ(straight.checksum(), reloaded.checksum()) << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(Property, TheOrderOfBuildingDoesNotShow) {
  for (unsigned seed = 0; seed < seedCount(150); ++seed) {
    RandomFactory plan(seed);
    Factory atOnce = plan.build();
    Factory oneByOne(plan.catalog, plan.floor, plan.orders, {});
    std::shuffle(plan.machines.begin(), plan.machines.end(), std::mt19937(seed));
    for (const Placement& machine : plan.machines) oneByOne.place(machine);
    for (int tick = 0; tick < 1500; ++tick) {
      atOnce.tick();
      oneByOne.tick();
    }
    ASSERT_EQ(atOnce.checksum(), oneByOne.checksum()) << "seed " << seed;
  }
}

TEST(Property, NoTileHoldsMoreThanThreeAndEveryItemIsSeenNearItsTile) {
  for (unsigned seed = 0; seed < seedCount(40); ++seed) {
    RandomFactory plan(seed);
    Factory factory = plan.build();
    for (int tick = 1; tick <= 600; ++tick) {
      factory.tick();
      if (tick % 13 != 0) continue;
      plan.nextEdit()(factory);
      factory.bounds().forEach([&](TilePos at) {
        std::vector<ItemSighting> seen;
        factory.findItems({at, at}, 0.5F, seen);
        const float progress = factory.readoutAt(at, 0.5F).progress;
        ASSERT_TRUE(progress >= 0 && progress <= 1) << "seed " << seed;
        if (factory.beltSpeedAt(at) > 0 && factory.groundAt(at) != Ground::Outtake) {
          ASSERT_LE(seen.size(), 3U) << "seed " << seed;
        }
        for (const ItemSighting& item : seen)
          ASSERT_LT(std::hypot(item.x - float(at.x), item.y - float(at.y)), 1.2F) << "seed " << seed;
      });
    }
  }
}

TEST(Property, DamagedStateIsRefusedOrRuns) {
  int refused = 0;
  for (unsigned seed = 0; seed < seedCount(40); ++seed) {
    const RandomFactory plan(seed);
    Factory factory = plan.build();
    for (int tick = 0; tick < 400; ++tick) factory.tick();
    const std::string whole = bytesOf(factory);
    std::mt19937 random(seed);
    EXPECT_THROW(loaded(plan, whole.substr(0, random() % whole.size())), DamagedState);
    for (int attempt = 0; attempt < 40; ++attempt) {
      std::string bytes = whole;
      bytes[random() % bytes.size()] = static_cast<char>(random() % 8 * 2);
      try {
        Factory damaged = loaded(plan, bytes);
        for (int tick = 0; tick < 100; ++tick) damaged.tick();
        loaded(plan, bytesOf(damaged));
      } catch (const DamagedState&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 0);
}

} // namespace
} // namespace rush
