// How large a blade is drawn, which makes up for those that thinning has dropped.
#ifndef GRASS_BLADE_SIZE
#define GRASS_BLADE_SIZE
#include "grass/lib/sprout.glsl"

struct Size {
    float height, width; // metres, of the stem
    float drawn_width;   // the same, or the size of its head if that is what this record is for
    float morph;         // 1 where it has become the next coarser mesh, just before they swap.
                         // For an ear, 1 where it is widest
};

// Metres, before thinning changes them.
float head_size(Sprout sprout) {
    return sprout.plant.head_size * (0.7 + 0.3 * sprout.look_rolls.w) * mapped_size(sprout.root.xz);
}

float stem_width(Sprout sprout) {
    return frame.grass.width * sprout.plant.width * (1.0 + WIDTH_VARIATION * (2.0 * sprout.look_rolls.z - 1.0));
}

Size size_blade(Sprout sprout, Detail detail, int list) {
    // A thinned blade narrows to nothing; it loses height only at the last, to keep the field's top.
    float height = sprout.height * height_left(sprout.away) * saturate(5.0 * sprout.presence);
    float width = stem_width(sprout);
    width = clamp(width * detail.widening, width, max(width, detail.widest)) * sprout.presence;
    if (!HAS_PLANTS || list != LIST_HEAD) return Size(height, width, width, morph_at(mesh_spent(sprout, list == LIST_FINE)));

    float gain = head_gain(detail, sprout.plant), widened = sprout.plant.head == HEAD_SEED ? gain : 1.0;
    float size = head_size(sprout) * sqrt(gain / widened * sprout.presence * height_left(sprout.away));
    return Size(height, width, size, (widened - 1.0) / (MOST_EAR_WIDENING - 1.0));
}
#endif
