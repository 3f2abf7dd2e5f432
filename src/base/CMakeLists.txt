find_package(ZLIB REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# The operating system's side of base/file_system.h, kept apart from the rest of the platform layer
# so that reading a file does not pull in a window.
add_library(sward_file_system STATIC
  ../platform/files_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c)
target_link_libraries(sward_file_system PRIVATE sward_options)

sward_layer(base sward_embedded sward_file_system ZLIB::ZLIB)
target_include_directories(sward_base SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# stb declares functions for the formats that are left out.
set_source_files_properties(image_file.c png_encode.c PROPERTIES
  COMPILE_OPTIONS -Wno-unused-function)
