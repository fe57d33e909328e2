#version 330
// A shape whose corners are already in the world and already lit.
uniform mat4 projection;
uniform vec4 eyeToward;
uniform float lift;

in vec4 vertex, colour, uv0;
noperspective out vec4 paint;
noperspective out vec4 extra;

void main() {
  paint = colour;
  extra = uv0;
  gl_Position = projection * vec4(vertex.xyz + eyeToward.xyz * lift, 1);
}
