// A blade's outline.
#ifndef GRASS_TAPER
#define GRASS_TAPER
// The share of the root's width that is left at `t`, from 0 at the root to 1 at the blunt tip. A stem
// stays stout enough to carry its head.
float blade_taper(float t, bool has_head) {
    return 1.0 - (has_head ? 0.3 : 0.93) * t * t * t;
}
#endif
