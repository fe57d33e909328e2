#version 330
// An author's texture, lit softly because it brings its own detail.
uniform sampler2D picture;
noperspective in vec4 paint;
noperspective in vec2 place;
out vec4 pixel;

void main() {
  vec3 tone = mix(vec3(0.72, 0.72, 0.85), vec3(1.03), clamp(paint.a * 1.3, 0.0, 1.0));
  pixel = vec4(texture(picture, place).rgb * paint.rgb * tone, 1);
}
