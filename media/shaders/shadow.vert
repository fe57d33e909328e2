#version 330
// One instance of a mesh, whose transform flattens it onto the ground.
uniform mat4 projection;
uniform vec4 eyeToward;
uniform float lift;

in vec4 vertex;
in vec2 uv0;
in vec4 uv1, uv2, uv3, uv4;
noperspective out vec4 paint;
noperspective out vec2 place;

void main() {
  paint = uv4;
  place = uv0;
  vec3 world = vec3(dot(uv1, vertex), dot(uv2, vertex), dot(uv3, vertex));
  gl_Position = projection * vec4(world + eyeToward.xyz * lift, 1);
}
