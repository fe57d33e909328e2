#version 330
// One instance of a mesh. The colour is worked out here, so that each pixel only picks a tone.
uniform mat4 projection;
uniform vec4 eyeToward, light;
uniform float lift;

in vec4 vertex;
in vec3 normal;
in vec4 colour; // alpha: 0 plain, a half tinted, 1 glowing
in vec2 uv0;
in vec4 uv1, uv2, uv3; // the rows of the transform
in vec4 uv4;           // tint, and opacity
in vec4 uv5;           // a wash over every colour

flat out float opacity;
noperspective out vec4 paint; // colour, and how squarely the light strikes
noperspective out vec2 place;

void main() {
  vec3 world = vec3(dot(uv1, vertex), dot(uv2, vertex), dot(uv3, vertex));
  vec3 facing = normalize(vec3(dot(uv1.xyz, normal), dot(uv2.xyz, normal), dot(uv3.xyz, normal)));
  bool glows = colour.a > 0.75;
  vec3 own = colour.a > 0.25 && !glows ? colour.rgb * uv4.rgb : colour.rgb;
  paint = vec4(mix(own, uv5.rgb, glows ? uv5.a * uv5.a : uv5.a), glows ? 0.85 : dot(facing, light.xyz));
  opacity = uv4.a;
  place = uv0;
  gl_Position = projection * vec4(world + eyeToward.xyz * lift, 1);
}
