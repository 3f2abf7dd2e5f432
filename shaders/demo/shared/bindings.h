// The demo's binding numbers. The library keeps to 32 and above.
#ifndef DEMO_SHARED_BINDINGS_H
#define DEMO_SHARED_BINDINGS_H

// Uniform blocks
#define BLOCK_DEMO_FRAME 0
#define BLOCK_SHADOW 1
#define BLOCK_PASS 2 // whatever the running pass needs for itself

// Texture units
#define UNIT_PASS 0 // this and the next: whatever the running pass needs for itself
#define UNIT_HEIGHTS 3
#define UNIT_TERRAIN_LEVELS 4
#define UNIT_NOISE 5
#define UNIT_LIGHTMAP 6
#define UNIT_SHADOW 7
#define UNIT_PROPS_SHADOW 8
#define UNIT_BARE_LAYERS 12
#define UNIT_GROUND_COLOURS 13
#endif
