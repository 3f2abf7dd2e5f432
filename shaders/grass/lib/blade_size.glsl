// How large a blade is drawn, which makes up for those that thinning has dropped.
#ifndef GRASS_BLADE_SIZE
#define GRASS_BLADE_SIZE
#include "grass/lib/sprout.glsl"

struct Size {
    float height, width; // metres, of the stem
    float drawn_width;   // the same, or the size of its head if that is what this record is for
    float morph;         // 1 where it has become the next coarser mesh, just before they swap
};

// Heads grow to keep some of their area as they thin out, but never past a few pixels.
float head_size(Sprout sprout, Detail detail) {
    float size = sprout.plant.head_size * (0.7 + 0.3 * sprout.look_rolls.w) * mapped_size(sprout.root.xz);
    float grown = min(size * min(inversesqrt(detail.heads_kept), MOST_HEAD_GROWTH), 1.5 * detail.widest);
    return max(size, grown) * sprout.presence * height_left(sprout.away);
}

Size size_blade(Sprout sprout, Detail detail, int list) {
    // A thinned blade narrows to nothing; it loses height only at the last, to keep the field's top.
    float height = sprout.height * height_left(sprout.away) * saturate(5.0 * sprout.presence);
    float width = frame.grass.width * sprout.plant.width * (1.0 + WIDTH_VARIATION * (2.0 * sprout.look_rolls.z - 1.0));
    width = clamp(width * detail.widening, width, max(width, detail.widest)) * sprout.presence;
    return Size(height, width, HAS_PLANTS && list == LIST_HEAD ? head_size(sprout, detail) : width,
                smoothstep(0.7, 1.0, mesh_spent(sprout, list == LIST_FINE)));
}
#endif
