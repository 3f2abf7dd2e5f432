// Every setting as plain data. The structs are made from the rows in the .def files, which also
// drive the reader, the writer, the panel and the reference page.
#pragma once
#include "base/setting_row.h"
#include "grass/settings.def"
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

enum { MAX_PROPS = 128, MAX_ACTORS = 64, MAX_KEYS = 64 };
// Metres. The second gives true scale to a 16-bit map that holds whole metres.
enum { MAX_TERRAIN_SIDE = 16384, MAX_TERRAIN_HEIGHT = 65535 };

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

SETTING_SECTIONS(SETTING_STRUCT, SETTING_STRUCT)

#define SETTING_TALLY_ROW(...) +1
#define SETTING_TALLY_ONE(type, name, rows, help) rows(SETTING_TALLY_ROW)
#define SETTING_TALLY_MANY(type, name, rows, count, help) +(count) * (rows(SETTING_TALLY_ROW))
enum { SETTING_COUNT = SETTING_SECTIONS(SETTING_TALLY_ONE, SETTING_TALLY_MANY) };

typedef struct {
    SETTING_SECTIONS(SETTING_ONE, SETTING_MANY)
    // By setting_ordinal(): the user gave the value, and not a default or a built-in scene.
    bool chosen[SETTING_COUNT];
    bool heightmap_alone; // the scene is a heightmap with no scene file
} Settings;

void settings_default(Settings *settings);
// The Rebuild flags of every row in which the two differ.
Rebuild settings_changes(const Settings *before, const Settings *after);
