#include "view/live/puppet.h"

#include "view/gpu/stage.h"

#include <OgreSceneNode.h>

namespace rush::view {
namespace {

constexpr float blendSeconds = 0.11F;

} // namespace

Puppet::Puppet(Stage& stage, const Model& model)
    : stage_(stage), model_(model), root_(stage.createNode()), wanted_(model.parts.size()),
      shown_(model.parts.size()) {
  for (const Part& part : model.parts)
    nodes_.push_back((part.parent < 0 ? root_ : nodes_[part.parent])->createChildSceneNode());
}

Puppet::~Puppet() { stage_.destroyNode(root_); }

void Puppet::play(std::string_view clip, float share) {
  const Clip* next = model_.findClip(clip);
  if (next != clip_ && clip_ != nullptr) blendLeft_ = blendSeconds;
  clip_ = next;
  for (std::size_t index = 0; index < wanted_.size(); ++index) wanted_[index] = model_.parts[index].rest;
  layer(clip, share);
}

void Puppet::loop(std::string_view clip, double seconds) {
  const Clip* found = model_.findClip(clip);
  play(clip, found ? fraction(seconds / found->seconds) : 0);
}

void Puppet::layer(std::string_view clip, float share) {
  if (const Clip* found = model_.findClip(clip)) found->apply(share, wanted_);
}

PartPose* Puppet::part(std::string_view name) {
  const int index = model_.findPart(name);
  return index < 0 ? nullptr : &wanted_[index];
}

void Puppet::pose(const Vec3& at, const Turn& turn, float seconds, const Transform& distortion) {
  root_->setPosition(at + distortion.getTrans());
  root_->setOrientation(turn);
  root_->setScale(distortion[0][0], distortion[1][1], distortion[2][2]);
  const float share = blendLeft_ > seconds ? seconds / blendLeft_ : 1;
  blendLeft_ = std::max(0.0F, blendLeft_ - seconds);
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    shown_[index] = share < 1 ? shown_[index].toward(wanted_[index], share) : wanted_[index];
    nodes_[index]->setPosition(shown_[index].position);
    nodes_[index]->setOrientation(shown_[index].turn);
    nodes_[index]->setScale(shown_[index].scale);
  }
}

Transform Puppet::placeOf(std::string_view part) const {
  const int index = model_.findPart(part);
  return (index < 0 ? root_ : nodes_[index])->_getFullTransform();
}

void Puppet::draw(Drawing& drawing, Parts parts, const Finish& finish) const {
  for (std::size_t index = 0; index < nodes_.size(); ++index)
    if (parts == Parts::All || model_.parts[index].moves)
      drawing.add(model_.parts[index].mesh, nodes_[index]->_getFullTransform(), finish);
}

void Puppet::drawShadow(Drawing& drawing, Parts parts) const {
  for (std::size_t index = 0; index < nodes_.size(); ++index)
    if (const Part& part = model_.parts[index];
        (parts == Parts::All || part.moves) && !part.mesh.edges.empty())
      drawing.addShadow(part.mesh, nodes_[index]->_getFullTransform());
}

} // namespace rush::view
