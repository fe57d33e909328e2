#version 330
// Widens a line to a number of pixels, mostly outwards.
uniform mat4 projection;
uniform vec4 eyeRight, eyeUp, eyeToward;
uniform vec4 inkSizes; // half the width in pixels, a pixel in tiles, and the lift towards the eye

in vec4 vertex, colour;
in vec4 uv0; // outwards on screen, which side, and the weight, negative at the start
flat out vec4 paint;
noperspective out vec2 across;

void main() {
  float halfWidth = inkSizes.x * abs(uv0.w);
  float reach = halfWidth + 0.5;
  vec2 offset = uv0.xy * (uv0.z * reach + 0.45 * halfWidth) + vec2(-uv0.y, uv0.x) * sign(uv0.w) * 0.6 * halfWidth;
  vec3 world = vertex.xyz + (eyeRight.xyz * offset.x + eyeUp.xyz * offset.y) * inkSizes.y;
  paint = colour;
  across = vec2(uv0.z * reach, reach);
  gl_Position = projection * vec4(world + eyeToward.xyz * inkSizes.z, 1);
}
