// The settings that take one of a few names.
#pragma once
#include "io/elevation/heightmap_file.h"
#include "io/pictures/mask_file.h"

typedef enum { WEATHER_NONE, WEATHER_RAIN, WEATHER_SNOW } WeatherKind;
typedef enum { RAW_AUTO, RAW_8, RAW_16, RAW_FLOAT } RawDepth;
typedef enum { ALTITUDE_WORLD, ALTITUDE_GROUND } Altitude;
typedef enum { ACTOR_NONE, ACTOR_FIGURE, ACTOR_BALL } ActorKind;
typedef enum {
    PROP_NONE,
    PROP_BOX,
    PROP_ROCK,
    PROP_TREE,
    PROP_FENCE,
    PROP_GOAL,
    PROP_STAND,
    PROP_BOARDS,
    PROP_FLAG,
    PROP_FLOODLIGHT
} PropKind;
// X(enum, its names in the scene file, in the order of its values)
#define SETTING_CHOICES(X) \
    STYLE_CHOICES(X) \
    X(WeatherKind, "none", "rain", "snow") \
    X(RawDepth, "auto", "8", "16", "float") \
    X(ByteOrder, "auto", "little", "big") \
    X(HeightEncoding, "auto", "grey", "terrarium", "terrain-rgb", "red-green", "signed") \
    X(Altitude, "world", "ground") \
    X(Channel, "red", "green", "blue", "alpha", "auto") \
    X(ActorKind, "none", "figure", "ball") \
    X(PropKind, "none", "box", "rock", "tree", "fence", "goal", "stand", "boards", "flag", \
      "floodlight")
