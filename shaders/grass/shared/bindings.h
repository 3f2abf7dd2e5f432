// Binding numbers, and the bits of FEATURES.
#ifndef SHARED_BINDINGS_H
#define SHARED_BINDINGS_H

// Uniform blocks
#define BLOCK_FRAME 0
#define BLOCK_SHADOW 1
#define BLOCK_TRAMPLE 2
#define BLOCK_PASS 3 // whatever the running pass needs for itself

// Storage blocks: OpenGL 4.3 guarantees eight
#define STORAGE_MASKS 0
#define STORAGE_SLOTS 1
#define STORAGE_COMMANDS 2
#define STORAGE_OUTPUT 3
#define STORAGE_BATCHES 4
#define STORAGE_POINTS 5
#define STORAGE_CLEARANCE 6

// Texture units. A stage may read sixteen of them.
#define UNIT_PASS 0 // this and the next two: whatever the running pass needs for itself
#define UNIT_HEIGHTS 3
#define UNIT_TERRAIN_LEVELS 4
#define UNIT_SLOPES 5
#define UNIT_DENSITY_MAP 6
#define UNIT_HEIGHT_MAP 7
#define UNIT_COLOUR_MAP 8
#define UNIT_LEAN_MAP 9
#define UNIT_CLUMPS 10
#define UNIT_NOISE 11
#define UNIT_GUSTS 12
#define UNIT_HORIZON 13
#define UNIT_LIGHTMAP 14
#define UNIT_SHADOW 15  // and the next
#define UNIT_TRAMPLE 17 // and the next two

#define FEATURE_DENSITY_MAP 0x1u
#define FEATURE_HEIGHT_MAP 0x2u
#define FEATURE_COLOUR_MAP 0x4u
#define FEATURE_LIMITS 0x8u // of slope or altitude
#define FEATURE_PITCH 0x10u
#define FEATURE_PLANTS 0x20u
#define FEATURE_TUFTS 0x40u
#define FEATURE_LIGHTMAP 0x80u
#define FEATURE_SOLIDS 0x100u
#define FEATURE_SHADOWS 0x200u
#define FEATURE_TRAMPLE 0x400u
#define FEATURE_WEATHER 0x800u
#define FEATURE_POST 0x1000u
#define FEATURE_DEBUG 0x2000u
#define FEATURE_SPARSE 0x4000u // too little grass to hide the soil
#define FEATURE_CLEARANCE 0x8000u
#define FEATURE_OUTLINES 0x10000u
#define FEATURE_LIGHT_WINDOWS 0x20000u

#define FEATURES_THAT_BARE_GROUND \
    (FEATURE_DENSITY_MAP | FEATURE_HEIGHT_MAP | FEATURE_LIMITS | FEATURE_PITCH | FEATURE_SPARSE)

#define HAS(feature) ((FEATURES & (feature)) != 0u)

#endif
