// Every setting as plain data. The structs are made from the rows in table/, which also drive the
// reader, the writer, the panel and the reference page. A row is
//
//     X(type, key, default as typed in a file, lowest, highest, unit, what a change rebuilds, help)
#pragma once
#include "io/settings/actors.def"
#include "io/settings/choices.h"
#include "io/settings/effects.def"
#include "io/settings/grass.def"
#include "io/settings/ground.def"
#include "io/settings/light.def"
#include "io/settings/props.def"
#include "io/settings/view.def"

#include <cglm/struct.h>
#include <stdbool.h>

enum { MAX_PATH_BYTES = 1024, MAX_PLANTS = 3, MAX_PROPS = 128, MAX_ACTORS = 64, MAX_KEYS = 64 };
enum { MAX_TILES = 262144, MAX_BLADES = 8000000 }; // in a frame
// Metres. The second gives true scale to a 16-bit map that holds whole metres.
enum { MAX_TERRAIN_SIDE = 16384, MAX_TERRAIN_HEIGHT = 65535 };

// What must be built again after a change. Everything else is read afresh each frame.
typedef enum {
    REBUILD_NOTHING = 0,
    REBUILD_TERRAIN = 1 << 0,
    REBUILD_COVER = 1 << 1, // where grass grows, and the maps that shape and colour it
    REBUILD_TILES = 1 << 2, // the point tile and the quadtree
    REBUILD_NOISE = 1 << 3,
    REBUILD_LIGHTMAP = 1 << 4,
    REBUILD_PROPS = 1 << 5,
    REBUILD_ACTORS = 1 << 6,
    REBUILD_TUFT = 1 << 7,
    REBUILD_WIND = 1 << 8,
    REBUILD_ALL = (1 << 9) - 1
} Rebuild;

// A row's type is bool, int, float, vec2s, vec3s, an enum from choices.h, or one of these.
typedef vec3s Colour;              // sRGB, 0 to 1
typedef char Path[MAX_PATH_BYTES]; // opens from the working folder; empty for none
typedef struct {
    bool given; // false for `auto`
    vec3s at;
} Place;

// ONE(struct, name, rows, help) is the section [name].
// MANY(struct, name, rows, count, help) is [name1] to [nameCOUNT], held as an array.
#define SETTING_SECTIONS(ONE, MANY) \
    ONE(SceneSettings, scene, SCENE_ROWS, "The scene as a whole.") \
    ONE(TerrainSettings, terrain, TERRAIN_ROWS, "The shape and colour of the ground.") \
    ONE(GrassSettings, grass, GRASS_ROWS, "Where grass grows, and the average blade.") \
    MANY(PlantSettings, plant, PLANT_ROWS, MAX_PLANTS, "Other plants mixed into the grass.") \
    ONE(TuftSettings, tuft, TUFT_ROWS, "The textures of grass.shape = tuft.") \
    ONE(ClumpSettings, clump, CLUMP_ROWS, "Clumps, and lush and dry patches.") \
    ONE(PitchSettings, pitch, PITCH_ROWS, "A football pitch, centred on the origin.") \
    ONE(WindSettings, wind, WIND_ROWS, "Sway and gusts.") \
    ONE(SunSettings, sun, SUN_ROWS, "The sun, which also colours the sky.") \
    ONE(SkySettings, sky, SKY_ROWS, "Sky, clouds and haze.") \
    ONE(LightSettings, light, LIGHT_ROWS, "How grass and ground take the light.") \
    ONE(LightmapSettings, lightmap, LIGHTMAP_ROWS, "Baked sun shadow and sky occlusion.") \
    ONE(ShadowSettings, shadow, SHADOW_ROWS, "Dynamic shadows of props and actors.") \
    ONE(TrampleSettings, trample, TRAMPLE_ROWS, "Footprints and tracks.") \
    ONE(WeatherSettings, weather, WEATHER_ROWS, "Rain and snow.") \
    ONE(LodSettings, lod, LOD_ROWS, "Levels of detail.") \
    ONE(CullSettings, cull, CULL_ROWS, "Culling. None of it changes the picture.") \
    ONE(CameraSettings, camera, CAMERA_ROWS, "The view.") \
    MANY(KeySettings, key, KEY_ROWS, MAX_KEYS, "Keyframes of the camera's path.") \
    ONE(RenderSettings, render, RENDER_ROWS, "The picture.") \
    ONE(PostSettings, post, POST_ROWS, "The effects under render.post.") \
    ONE(DebugSettings, debug, DEBUG_ROWS, "Views of the renderer's workings.") \
    MANY(PropSettings, prop, PROP_ROWS, MAX_PROPS, "Things that stand still.") \
    MANY(ActorSettings, actor, ACTOR_ROWS, MAX_ACTORS, "Things that move.")

#define SETTING_FIELD(type, key, ...) type key;
#define SETTING_STRUCT(type, name, rows, ...) \
    typedef struct { \
        rows(SETTING_FIELD) \
    } type;
SETTING_SECTIONS(SETTING_STRUCT, SETTING_STRUCT)

#define SETTING_TALLY_ROW(...) +1
#define SETTING_TALLY_ONE(type, name, rows, help) rows(SETTING_TALLY_ROW)
#define SETTING_TALLY_MANY(type, name, rows, count, help) +(count) * (rows(SETTING_TALLY_ROW))
enum { SETTING_COUNT = SETTING_SECTIONS(SETTING_TALLY_ONE, SETTING_TALLY_MANY) };

#define SETTING_ONE(type, name, ...) type name;
#define SETTING_MANY(type, name, rows, count, help) type name[count];
typedef struct {
    SETTING_SECTIONS(SETTING_ONE, SETTING_MANY)
    // By setting_ordinal(): the user gave the value, and not a default or a built-in scene.
    bool chosen[SETTING_COUNT];
    bool heightmap_alone; // the scene is a heightmap with no scene file
} Settings;

void settings_default(Settings *settings);
// The Rebuild flags of every row in which the two differ.
Rebuild settings_changes(const Settings *before, const Settings *after);
