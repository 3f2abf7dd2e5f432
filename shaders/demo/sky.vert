// The sky is one triangle on the far plane, drawn after everything solid.
#include "demo/lib/frame.glsl"

out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(corner, 1.0, 1.0);
    ray = frame.view.forward + corner.x * frame.view.right + corner.y * frame.view.up;
}
