#pragma once

#include "view/measures.h"
#include "view/scene/chunks.h"

#include <utility>

namespace rush::view {

/// Paints what moves, for one frame.
struct Live {
  const Moment& moment;
  Drawing& drawing;
  const Chunks& chunks;
  Stage& stage;

  void addItem(ItemId id, const Transform& transform, Finish finish = {}) const {
    if (id == noItem) return;
    const Item& item = moment.factory.catalog().item(id);
    finish.tint = Color::hex(item.color);
    finish.ink *= 0.85F;
    drawing.add(moment.models.item(item), transform * Transform::getScale(Vec3(itemScale)), finish);
  }
  Color colorOf(ItemId id) const {
    return id == noItem ? palette::cream : Color::hex(moment.factory.catalog().item(id).color);
  }
};

/// Keeps a value for each key that was asked for in the last frame, and drops the rest.
template <class Key, class Value>
class Cast {
public:
  template <class... Arguments>
  Value& get(const Key& key, Arguments&&... arguments) {
    if (auto kept = before_.extract(key)) return now_.insert(std::move(kept)).position->second;
    return now_.try_emplace(key, std::forward<Arguments>(arguments)...).first->second;
  }
  void nextFrame() { before_ = std::exchange(now_, {}); }

private:
  std::map<Key, Value> before_;
  std::map<Key, Value> now_;
};

inline int seedOf(TilePos at) { return at.x * 2053 + at.y; }

} // namespace rush::view
