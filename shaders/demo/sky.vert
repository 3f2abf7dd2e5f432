// The sky is one triangle on the far plane, drawn after everything solid.
#include "grass/lib/canopy.glsl"
#include "grass/lib/lighting.glsl"

out vec3 ray;
flat out vec3 land, land_below; // the light from grassland past the terrain's edge, far off and looking down
flat out float altitude;
// For each range of far hills: the sine of the angle down to its foot, and how little haze hides it.
flat out vec4 range_feet, range_clarities;

vec3 land_seen_from(vec3 to_eye) {
    Openness openness = openness_at(1.0, optical_depth(1.0, to_eye, UP, 0.0), 0.0, NO_BLADES, 1e4);
    vec3 albedo = mix(frame.grass.albedo, frame.grass.dry_albedo, frame.grass.dryness * 0.5);
    return shade_leaf(Leaf(albedo, to_eye, UP, 0.0, openness.ground, 0.5), Light(0.85, 1.0), to_eye);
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
