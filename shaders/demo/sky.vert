// The sky is one triangle on the far plane, drawn after everything solid.
#include "demo/lib/frame.glsl"
#include "sward/light.glsl"

out vec3 ray;
flat out vec3 land, land_below; // the light from grassland past the terrain's edge, far off and looking down
flat out float altitude;
// For each range of far hills: the sine of the angle down to its foot, and how little haze hides it.
flat out vec4 range_feet, range_clarities;

vec3 land_seen_from(vec3 to_eye) {
    return sward_distant(to_eye, vec2(0.85, 1.0));
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(corner, 1.0, 1.0);
    ray = frame.view.forward + corner.x * frame.view.right + corner.y * frame.view.up;

    vec3 ahead = safe_normalize(frame.view.forward * vec3(1.0, 0.0, 1.0));
    land = land_seen_from(normalize(0.1 * UP - ahead));
    land_below = land_seen_from(normalize(UP - ahead));

    vec4 distances = 0.5 * max(frame.ground.size.x, frame.ground.size.y) + vec4(1500.0, 950.0, 500.0, 150.0);
    altitude = max(frame.view.eye.y - frame.ground.lowest, 1.0);
    range_feet = -0.6 * altitude * inversesqrt(altitude * altitude + distances * distances);
    range_clarities = exp(-frame.light.haze * distances);
}
