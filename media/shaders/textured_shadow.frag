#version 330
// A shadow with the holes of an author's texture.
uniform sampler2D picture;
uniform float cutoff;
noperspective in vec4 paint;
noperspective in vec2 place;
out vec4 pixel;

void main() {
  if (texture(picture, place).a < cutoff) discard;
  pixel = paint;
}
