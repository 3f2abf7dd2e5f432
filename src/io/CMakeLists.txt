find_package(ZLIB REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
pkg_check_modules(TIFF REQUIRED IMPORTED_TARGET libtiff-4>=4.5)
pkg_check_modules(EXIF REQUIRED IMPORTED_TARGET libexif)
# OpenEXRCore is its C library. The others are C++, and are not used.
pkg_check_modules(EXR REQUIRED OpenEXR>=3.1)
list(FILTER EXR_LINK_LIBRARIES INCLUDE REGEX OpenEXRCore)

sward_layer(io sward_base ZLIB::ZLIB PkgConfig::TIFF PkgConfig::EXIF ${EXR_LINK_LIBRARIES})
target_include_directories(sward_io SYSTEM PRIVATE ${STB_INCLUDE_DIR} ${EXR_INCLUDE_DIRS})
# stb declares functions for the formats that are left out.
set_source_files_properties(stb_file.c png_encode.c PROPERTIES
  COMPILE_OPTIONS -Wno-unused-function)
