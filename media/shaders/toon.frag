#version 330
// Three tones, cooler in the shade, and a glint on edges that face the light.
flat in float opacity;
noperspective in vec4 paint;
out vec4 pixel;

void main() {
  vec3 steps = clamp((paint.a - vec3(0.1, 0.64, 0.94)) * vec3(9, 12, 25), 0.0, 1.0);
  vec3 tone = vec3(0.72, 0.72, 0.85) + vec3(0.19, 0.18, 0.09) * steps.x + vec3(0.11, 0.12, 0.07) * steps.y;
  pixel = vec4(paint.rgb * tone + (0.035 * steps.y + 0.13 * steps.z), opacity);
}
