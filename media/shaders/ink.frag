#version 330
flat in vec4 paint;
noperspective in vec2 across; // pixels from the middle of the line, and to its edge
out vec4 pixel;

void main() { pixel = vec4(paint.rgb, paint.a * min(across.y - abs(across.x), 1.0)); }
