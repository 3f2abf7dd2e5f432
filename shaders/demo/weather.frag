// A soft disc, which the quad's length makes into a streak.
in vec2 from_centre;
flat in vec4 light;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(light.rgb, light.a * clamp(1.4 - 1.4 * dot(from_centre, from_centre), 0.0, 1.0));
}
