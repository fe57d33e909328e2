#pragma once

#include "sim/catalog.h"

#include <cstddef>
#include <cstdint>

/// What one file may hold. Below these, reading takes time and memory in proportion to the file.
namespace rush::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t fileBytes = 256 * mebibyte;
inline constexpr std::size_t tags = 5'000'000;
inline constexpr std::size_t attributes = 15'000'000;
/// Enough to cover the largest floor with walls, with deposits and with belts.
inline constexpr std::int64_t coveredTiles = 13'000'000;
inline constexpr std::size_t problems = 1000;

inline constexpr std::size_t crew = 4;
inline constexpr std::size_t items = 20'000;
inline constexpr std::size_t orders = 1000;
inline constexpr std::size_t events = 10'000;
/// Of all events together.
inline constexpr std::size_t effects = 50'000;
inline constexpr int triggerTiles = 100;
inline constexpr std::size_t gates = 256;
inline constexpr int gateTiles = 32;
inline constexpr std::size_t forklifts = 64;
inline constexpr std::size_t assemblerIngredients = 3;
inline constexpr std::size_t siloIngredients = mostIngredients;
inline constexpr std::int64_t count = 1'000'000'000;
inline constexpr std::int64_t recipeCount = 10'000;

inline constexpr std::size_t idCharacters = 64;
inline constexpr std::size_t nameCharacters = 1000;
inline constexpr std::size_t textCharacters = 20'000;

inline constexpr std::size_t people = 64;
inline constexpr std::size_t signs = 1000;
inline constexpr std::size_t strollTiles = 100;
inline constexpr std::size_t speechCharacters = 280;

inline constexpr std::size_t modelFiles = 256;
/// Of a model together with the files that it refers to.
inline constexpr std::size_t modelBytes = 32 * mebibyte;
inline constexpr int textureSide = 8192;
inline constexpr std::size_t modelTriangles = 200'000;

inline constexpr std::size_t packLevels = 500;
inline constexpr std::size_t packFiles = 5000;
inline constexpr std::size_t packBytes = 512 * mebibyte;

} // namespace rush::limits
