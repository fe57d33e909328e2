#include "view/models/model_reader.h"

#include "base/files.h"
#include "view/models/import.h"

#include <assimp/scene.h>

namespace rush::view {
namespace {

Vec3 converted(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }
Turn converted(const aiQuaternion& turn) { return {turn.w, turn.x, turn.y, turn.z}; }

void addToWhole(Model& model, const Mesh& mesh, const Transform& transform) {
  if (mesh.empty()) return;
  auto same = std::find_if(model.whole.begin(), model.whole.end(),
                           [&](const Mesh& other) { return other.skin == mesh.skin; });
  if (same == model.whole.end()) same = model.whole.insert(same, Mesh{.skin = mesh.skin});
  same->append(mesh, transform);
}

void addParts(Model& model, Import& import, const aiNode& node, int parent) {
  aiVector3D scale;
  aiQuaternion turn;
  aiVector3D position;
  node.mTransformation.Decompose(scale, turn, position);
  Part part{node.mName.C_Str(), parent, {converted(position), converted(turn), converted(scale)}};
  part.restInModel =
      (parent < 0 ? Transform::IDENTITY : model.parts[parent].restInModel) * Import::transformOf(node);
  for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
    part.mesh.append(import.mesh(mesh), Transform::IDENTITY);
  addToWhole(model, part.mesh, part.restInModel);
  model.parts.push_back(std::move(part));
  const int index = static_cast<int>(model.parts.size()) - 1;
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
    addParts(model, import, *child, index);
}

/// Assimp fills in what a clip leaves alone with one key of the rest pose, which would undo other clips.
template <class Value, class SourceKey>
std::vector<Key<Value>> keysOf(const SourceKey* keys, unsigned count, double ticksPerSecond,
                               const Value& rest) {
  std::vector<Key<Value>> result;
  for (const SourceKey& key : std::span(keys, count))
    result.push_back({static_cast<float>(key.mTime / ticksPerSecond), converted(key.mValue)});
  if (result.size() == 1 && result[0].value == rest) result.clear();
  return result;
}

Clip clipOf(const aiAnimation& animation, const Model& model) {
  const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 1;
  Clip clip{std::max(static_cast<float>(animation.mDuration / rate), 0.01F)};
  for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
    const int part = model.findPart(channel->mNodeName.C_Str());
    if (part < 0) continue;
    const PartPose& rest = model.parts[part].rest;
    clip.tracks.push_back({static_cast<std::size_t>(part),
                           keysOf(channel->mPositionKeys, channel->mNumPositionKeys, rate, rest.position),
                           keysOf(channel->mRotationKeys, channel->mNumRotationKeys, rate, rest.turn),
                           keysOf(channel->mScalingKeys, channel->mNumScalingKeys, rate, rest.scale)});
  }
  return clip;
}

void fitInto(Model& model, const Vec3& room) {
  Bounds bounds;
  for (const Mesh& mesh : model.whole)
    for (const MeshVertex& vertex : mesh.vertices) bounds.add(vertex.position);
  const Vec3 share = bounds.size() / room;
  const float scale = 1 / std::max({share.x, share.y, share.z});
  if (!std::isnormal(scale)) throw FileError("has no size");
  const Vec3 foot(bounds.middle().x, bounds.least.y, bounds.middle().z);
  for (Mesh& mesh : model.whole)
    for (MeshVertex& vertex : mesh.vertices) vertex.position = (vertex.position - foot) * scale;
}

} // namespace

Model readJointedModel(const std::filesystem::path& file) {
  Import import(file);
  Model model;
  addParts(model, import, *import.scene().mRootNode, -1);
  for (const aiAnimation* animation : std::span(import.scene().mAnimations, import.scene().mNumAnimations))
    model.clips[animation->mName.C_Str()] = clipOf(*animation, model);
  model.finish();
  return model;
}

Model readAuthorModel(const std::filesystem::path& file, Fit fit) {
  Import import(file);
  Model model;
  model.files = import.files();
  std::vector<std::pair<const aiNode*, Transform>> waiting{{import.scene().mRootNode, import.upright()}};
  while (!waiting.empty()) {
    const aiNode& node = *waiting.back().first;
    const Transform transform = waiting.back().second;
    waiting.pop_back();
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
      addToWhole(model, import.mesh(mesh), transform);
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
      waiting.emplace_back(child, transform * Import::transformOf(*child));
  }
  fitInto(model, fit == Fit::Item ? Vec3(0.46F, 0.36F, 0.28F) : Vec3(0.92F, 1.6F, 0.92F));
  model.finish();
  return model;
}

} // namespace rush::view
