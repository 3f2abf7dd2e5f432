// The props seen from above, for the lightmap's sky occlusion. Each channel holds how much sky they
// hide from ground that is one of these distances away, in metres.
#ifndef DEMO_OVERHEAD
#define DEMO_OVERHEAD
const vec2 OVERHEAD_REACH = vec2(1.2, 6.0);
#endif
