// Weighs each pixel by how much of it the rectangle covers, so that strokes keep an even weight at
// any magnification.
flat in vec4 rectangle;
flat in vec4 ink;
in vec2 pixel;

out vec4 result;

void main() {
    vec2 covered = min(pixel + 0.5, rectangle.zw) - max(pixel - 0.5, rectangle.xy);
    result = vec4(ink.rgb, ink.a * covered.x * covered.y);
}
