#version 330
uniform sampler2D picture;
noperspective in vec4 extra; // where on the map
out vec4 pixel;

void main() { pixel = textureLod(picture, extra.xy, 0.0); }
