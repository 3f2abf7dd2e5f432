// Measures what the field looks like from afar, from the real plants, whenever they change.
//
// A few hundred of each are drawn with their usual shaders from several angles. Nothing hides
// anything: each pixel is only counted, by its height. That gives the leaf area at every height,
// from which survey_table.comp works out what a line of sight meets in grass of any thickness. So
// whatever can be drawn gets a far field, and nothing is read back.
#pragma once
#include "grass/passes/field_maps.h"
#include "grass/passes/tuft_draw.h"
#include "grass/shared/frame.h"

typedef struct {
    Program *plant, *tabulate;
    GLuint framebuffer; // with no attachments
    Buffer frame_block, records, tallies;
    Append lists;
    Texture table;
    bool current;           // clear it when something changes that the uniforms don't show
    FrameUniforms measured; // the plants that the table is of
} Survey;

typedef struct {
    const Style *style;
    const Field *field;
    const FieldMaps *maps;
    const GrassShaders *shaders;
    const GrassDraw *blades;
    const TuftDraw *tufts;
    ListMeshes meshes;
} SurveyInputs;

Survey survey_create(Gpu *gpu);
// Does nothing if the plants are as they were.
void survey_update(Gpu *gpu, Survey *survey, const SurveyInputs *inputs);
void survey_bind(const Survey *survey);
// Frees the memory. It can be used again.
void survey_destroy(Gpu *gpu, Survey *survey);
