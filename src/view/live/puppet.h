#pragma once

#include "view/gpu/drawing.h"

namespace rush::view {

/// A jointed model as a hierarchy of scene nodes, posed by its clips.
class Puppet {
public:
  enum class Parts : std::uint8_t { Moving, All };

  Puppet(Stage& stage, const Model& model);
  ~Puppet();
  Puppet(const Puppet&) = delete;
  Puppet& operator=(const Puppet&) = delete;

  const Model& model() const { return model_; }

  /// Starts a pose from the rest pose, at a share of the clip's length. A change of clip is blended in.
  void play(std::string_view clip, float share);
  /// The same, for a clip that has been looping for this long.
  void loop(std::string_view clip, double seconds);
  /// Plays another clip over the pose.
  void layer(std::string_view clip, float share);
  /// The part, to be moved by hand. Null if there is none.
  PartPose* part(std::string_view name);
  /// Moves the nodes into the pose, `seconds` after the last time.
  void pose(const Vec3& at, const Turn& turn, float seconds,
            const Transform& distortion = Transform::IDENTITY);

  /// Where a part is now; the model's origin if there is no such part.
  Transform placeOf(std::string_view part) const;
  void draw(Drawing& drawing, Parts parts, const Finish& finish = {}) const;
  void drawShadow(Drawing& drawing, Parts parts) const;

private:
  Stage& stage_;
  const Model& model_;
  Ogre::SceneNode* root_;
  std::vector<Ogre::SceneNode*> nodes_;
  std::vector<PartPose> wanted_;
  std::vector<PartPose> shown_;
  const Clip* clip_ = nullptr;
  float blendLeft_ = 0;
};

} // namespace rush::view
