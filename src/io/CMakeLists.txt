find_package(PkgConfig REQUIRED)
find_path(SWARD_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
pkg_check_modules(SWARD_READERS REQUIRED libtiff-4>=4.5 libexif zlib)
# OpenEXRCore is its C library. The others are C++, and are not used.
pkg_check_modules(SWARD_EXR REQUIRED OpenEXR>=3.1)
list(FILTER SWARD_EXR_LINK_LIBRARIES INCLUDE REGEX OpenEXRCore)
set(sward_reader_libraries ${SWARD_READERS_LINK_LIBRARIES} ${SWARD_EXR_LINK_LIBRARIES})
set(sward_reader_libraries ${sward_reader_libraries} PARENT_SCOPE)

file(GLOB sources CONFIGURE_DEPENDS */*.c)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows\\.c$")
endif()
# stb declares functions for the formats that are left out.
set_source_files_properties(pictures/stb_file.c pictures/png_encode.c PROPERTIES
  COMPILE_OPTIONS -Wno-unused-function)

function(sward_add_readers target)
  target_sources(${target} PRIVATE ${sources} ${sward_base_sources})
  sward_embed(${target} BUILT_IN_SCENES assets *.ini)
  target_include_directories(${target} SYSTEM PRIVATE
    ${SWARD_STB_INCLUDE_DIR} ${SWARD_READERS_INCLUDE_DIRS} ${SWARD_EXR_INCLUDE_DIRS})
  target_link_libraries(${target} PUBLIC sward::sward PRIVATE ${sward_reader_libraries})
endfunction()

if(SWARD_IO)
  add_library(sward_io ${CMAKE_CURRENT_SOURCE_DIR}/load.c)
  sward_add_readers(sward_io)
  sward_library(sward_io io)
endif()
# The demo edits and saves scenes too, so it has the readers under their own names.
if(SWARD_DEMO)
  add_library(sward_readers STATIC)
  sward_add_readers(sward_readers)
  sward_compile(sward_readers)
endif()
