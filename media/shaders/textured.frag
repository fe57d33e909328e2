#version 330
// An author's texture, lit softly because it brings its own detail.
uniform sampler2D picture;
uniform float cutoff; // the alpha below which there is a hole; above 0, the picture is premultiplied
flat in float opacity;
noperspective in vec4 paint;
noperspective in vec2 place;
out vec4 pixel;

void main() {
  vec4 texel = texture(picture, place);
  if (texel.a < cutoff) discard;
  vec3 own = cutoff > 0.0 ? texel.rgb / texel.a : texel.rgb;
  vec3 tone = mix(vec3(0.72, 0.72, 0.85), vec3(1.03), clamp(paint.a * 1.3, 0.0, 1.0));
  pixel = vec4(own * paint.rgb * tone, opacity);
}
