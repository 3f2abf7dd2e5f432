#include "io/pictures/foreign_file.h"

#include "io/files/memory.h"
#include "io/files/path.h"

static const char BAKE[] = "bake it to a heightmap, as a 16-bit PNG or an EXR";
static const char CONVERT[] = "convert it to a GeoTIFF, for example with gdal_translate";
static const char GRID[] = "grid it into a GeoTIFF";
static const char EXPORT[] = "export a PNG, TIFF or EXR";

static const struct {
    const char *extensions, *format, *remedy;
} FOREIGN[] = {
    {".obj", "a Wavefront OBJ mesh", BAKE},
    {".gltf .glb", "a glTF model", BAKE},
    {".fbx", "an FBX model", BAKE},
    {".stl .ply .dae .usd .usda .usdc .usdz .blend", "a 3D model", BAKE},
    {".asc .grd", "an ASCII grid (ESRI or Surfer)", CONVERT},
    {".bil .flt .adf", "an ESRI binary grid", CONVERT},
    {".dem .dt0 .dt1 .dt2", "a USGS DEM or DTED grid", CONVERT},
    {".img .nc .vrt .jp2 .bt .ter .hf2 .hfz", "a GIS or terrain tool's own grid", CONVERT},
    {".las .laz .xyz", "a point cloud", GRID},
    {".csv .tsv", "a table of text", GRID},
    {".psd .xcf .kra", "a paint program's own document", EXPORT},
    {".pgm .ppm .pnm .pfm", "a Netpbm picture (PGM, PPM or PFM)", EXPORT},
    {".webp", "a WebP picture", EXPORT},
    {".gif", "a GIF picture", EXPORT},
    {".hdr", "a Radiance HDR picture", EXPORT},
    {".avif .heic", "an AVIF or HEIC picture", EXPORT},
    {".dds .ktx .ktx2", "a GPU texture (DDS or KTX)", EXPORT},
    {".zip .gz .bz2 .xz .7z .rar .tar", "an archive", "unpack it first"},
};

bool check_not_foreign(const char *name, Error *error) {
    for (size_t i = 0; i < COUNT_OF(FOREIGN); i++)
        if (path_ends_in(name, FOREIGN[i].extensions))
            return fail(error, ERROR_INPUT, "%s: this is %s, which Sward does not read; %s", name,
                        FOREIGN[i].format, FOREIGN[i].remedy);
    return true;
}
