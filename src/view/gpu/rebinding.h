#pragma once

#include <GL/glcorearb.h>

namespace rush::view {

/// Binds two frame buffers for a while. Ogre takes for granted that its own target stays bound.
class Rebinding {
public:
  Rebinding(GLuint source, GLuint target) : scissored_(glIsEnabled(GL_SCISSOR_TEST)) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &before_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glDisable(GL_SCISSOR_TEST);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  }
  ~Rebinding() {
    glBindFramebuffer(GL_FRAMEBUFFER, before_);
    if (scissored_ == GL_TRUE) glEnable(GL_SCISSOR_TEST);
  }
  Rebinding(const Rebinding&) = delete;
  Rebinding& operator=(const Rebinding&) = delete;

private:
  GLint before_ = 0;
  GLboolean scissored_;
};

} // namespace rush::view
