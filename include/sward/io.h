// Loads what an artist has tuned in the Sward demo. It is a library of its own, sward::io or
// `pkg-config sward-io`, because it carries the readers for pictures and elevation files.
//
// `path` is a scene file, a heightmap, or a built-in name such as "meadow". Messages start with the
// file and line. Files are read into memory from malloc(), and if that runs out, some is not
// given back. The demo's scenery is left out: props, actors, weather, and a pitch's wear and lines.
#ifndef SWARD_IO_H
#define SWARD_IO_H

#include <sward/sward.h>

#ifdef __cplusplus
extern "C" {
#endif

// For grass on your own terrain: gives the Sward the scene's settings, tuft and light.
// `error` may be NULL, here and below.
SWARD_API bool sward_load_look(Sward *sward, const char *path, SwardError *error);

typedef struct {
    SwardGround *ground;  // it is the Sward's, and outlasts sward_free_scene()
    SwardGroundDesc desc; // its heights and masks, for you to draw and walk on
    SwardLight light;
    const char *notes; // what was assumed of the files, a line each; often empty
} SwardScene;

// The same, and adds the scene's terrain, with its masks, as a piece of ground round the origin.
SWARD_API SwardScene *sward_load_scene(Sward *sward, const char *path, SwardError *error);
SWARD_API void sward_free_scene(SwardScene *scene);

#ifdef __cplusplus
}
#endif
#endif
