# Sources made at build time: the OpenGL loader, and the shaders and assets as byte arrays.
set(generated ${PROJECT_BINARY_DIR}/generated)

find_program(GLAD glad REQUIRED)
add_custom_command(OUTPUT ${generated}/glad/src/gl.c ${generated}/glad/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=4.3 --extensions=
          --out-path ${generated}/glad c
  VERBATIM)
add_library(glad STATIC ${generated}/glad/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${generated}/glad/include)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} shaders/* assets/*)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT ${generated}/embedded_files.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=${generated}/embedded_files.c
          -P cmake/embed.cmake
  DEPENDS ${embedded_paths} cmake/embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
add_library(sward_embedded STATIC ${generated}/embedded_files.c)
target_link_libraries(sward_embedded PRIVATE sward_options)
