#include "view/models/model.h"

namespace rush::view {
namespace {

Vec3 between(const Vec3& from, const Vec3& to, float share) { return from + (to - from) * share; }
Turn between(const Turn& from, const Turn& to, float share) { return Turn::nlerp(share, from, to, true); }

template <class Value>
void sample(const std::vector<Key<Value>>& keys, float time, Value& value) {
  if (keys.empty()) return;
  const auto next = std::upper_bound(keys.begin(), keys.end(), time,
                                     [](float moment, const Key<Value>& key) { return moment < key.time; });
  if (next == keys.begin()) {
    value = next->value;
    return;
  }
  const Key<Value>& last = *(next - 1);
  value =
      next == keys.end() ? last.value : between(last.value, next->value, ramp(time, last.time, next->time));
}

} // namespace

PartPose PartPose::toward(const PartPose& other, float share) const {
  return {between(position, other.position, share), between(turn, other.turn, share),
          between(scale, other.scale, share)};
}

void Clip::apply(float share, std::span<PartPose> poses) const {
  for (const Track& track : tracks) {
    sample(track.positions, share * seconds, poses[track.part].position);
    sample(track.turns, share * seconds, poses[track.part].turn);
    sample(track.scales, share * seconds, poses[track.part].scale);
  }
}

int Model::findPart(std::string_view name) const {
  const auto found =
      std::find_if(parts.begin(), parts.end(), [&](const Part& part) { return part.name == name; });
  return found == parts.end() ? -1 : static_cast<int>(found - parts.begin());
}

Vec3 Model::restingPlace(std::string_view part) const {
  const int index = findPart(part);
  return index < 0 ? Vec3::ZERO : parts[index].restInModel.getTrans();
}

const Clip* Model::findClip(std::string_view name) const {
  const auto found = clips.find(name);
  return found == clips.end() ? nullptr : &found->second;
}

void Model::finish() {
  for (const auto& [name, clip] : clips)
    for (const Clip::Track& track : clip.tracks) parts[track.part].moves = true;
  for (Part& part : parts) {
    part.moves = part.moves || part.name == "rocket" || (part.parent >= 0 && parts[part.parent].moves);
    part.mesh.finish();
  }
  for (Mesh& mesh : whole) {
    mesh.finish();
    bounds.add(mesh.bounds.least);
    bounds.add(mesh.bounds.most);
  }
  static std::size_t finished = 0;
  identity = ++finished;
}

} // namespace rush::view
