#version 330
// A ball with a shaded side, or a glow.
noperspective in vec4 paint;
noperspective in vec4 extra; // x and y from -1 to 1, the radius in pixels, and 1 for a glow
out vec4 pixel;

void main() {
  float inside = 1.0 - dot(extra.xy, extra.xy);
  vec2 fromLight = extra.xy - vec2(-0.22, 0.3);
  float shade = clamp((dot(fromLight, fromLight) - 0.9) * extra.z, 0.0, 1.0) * (1.0 - extra.w);
  float cover = mix(clamp(inside * extra.z * 0.7, 0.0, 1.0), max(inside, 0.0) * inside, extra.w);
  // A darker rim keeps pale dust in sight on a pale floor.
  shade += 1.3 * clamp(2.6 - inside * extra.z * 0.7, 0.0, 1.0) * (1.0 - extra.w);
  pixel = vec4(paint.rgb * (1.0 - vec3(0.16, 0.16, 0.1) * shade), paint.a * cover);
}
