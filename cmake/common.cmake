# What the library, its file readers and the demo are all built with.
set(sward_generated ${PROJECT_BINARY_DIR}/generated)
find_path(SWARD_CGLM_INCLUDE_DIR cglm/struct.h REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
if(CMAKE_CROSSCOMPILING)
  # This machine's cglm will do, being only headers. The C library's beside it will not.
  file(COPY ${SWARD_CGLM_INCLUDE_DIR}/cglm DESTINATION ${sward_generated}/portable)
  set(SWARD_CGLM_INCLUDE_DIR ${sward_generated}/portable)
endif()
find_program(SWARD_GLAD glad REQUIRED)

set(sward_glad ${sward_generated}/glad/src/gl.c ${sward_generated}/glad/include/glad/gl.h)
add_custom_command(OUTPUT ${sward_glad}
  COMMAND ${SWARD_GLAD} --quiet --reproducible --api gl:core=4.3 --extensions=
          --out-path ${sward_generated}/glad c
  VERBATIM)
add_custom_target(sward_glad DEPENDS ${sward_glad})

file(GLOB_RECURSE sward_base_sources CONFIGURE_DEPENDS src/base/*.c)
file(GLOB sward_gpu_sources CONFIGURE_DEPENDS src/gpu/*.c)
list(APPEND sward_gpu_sources ${sward_generated}/glad/src/gl.c)

# Lets a target include the project's own headers. None of this reaches a host.
function(sward_compile target)
  add_dependencies(${target} sward_glad)
  set_source_files_properties(${sward_generated}/glad/src/gl.c PROPERTIES
    GENERATED ON COMPILE_OPTIONS -w)
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders)
  target_include_directories(${target} SYSTEM PRIVATE
    ${sward_generated}/glad/include ${SWARD_CGLM_INCLUDE_DIR})
  if(NOT MSVC)
    # A host's -ffast-math would compile out the checks for NaN.
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wvla -fno-finite-math-only -fno-math-errno
      $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
      $<$<BOOL:${SWARD_WERROR}>:-Werror>)
    target_link_libraries(${target} PRIVATE m)
  endif()
endfunction()

# Adds to a target the table TABLE of base/embedded.h. The other arguments are patterns under FOLDER.
function(sward_embed target table folder)
  set(folder ${PROJECT_SOURCE_DIR}/${folder})
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${ARGN})
  list(TRANSFORM names PREPEND ${folder}/ OUTPUT_VARIABLE paths)
  set(source ${sward_generated}/${target}_files.c)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${names}" -DTABLE=${table} -DOUTPUT=${source}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${paths} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    WORKING_DIRECTORY ${folder}
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()

# Compiles a target with the names that sward_library() gave to the insides of LIBRARY.
function(sward_use_private_names target library)
  add_dependencies(${target} ${library}_names)
  set(header ${sward_generated}/${library}_names.h)
  target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/FI,-include>${header})
endfunction()

# Makes a target one that hosts link, as sward::ALIAS. A static library cannot hide a symbol, so each
# that is not public is renamed, by a header of #defines, to start with TARGET_private_.
function(sward_library target alias)
  sward_compile(${target})
  add_library(sward::${alias} ALIAS ${target})
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${alias} POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden DEFINE_SYMBOL SWARD_EXPORTS
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

  get_target_property(sources ${target} SOURCES)
  set(header ${sward_generated}/${target}_names.h)
  add_custom_command(OUTPUT ${header}.stamp BYPRODUCTS ${header}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${sources}" -DPREFIX=${target}_private_ -DOUTPUT=${header}
            -P ${PROJECT_SOURCE_DIR}/cmake/private_names.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${header}.stamp
    DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/cmake/private_names.cmake
    VERBATIM)
  add_custom_target(${target}_names DEPENDS ${header}.stamp)
  add_dependencies(${target}_names sward_glad)
  sward_use_private_names(${target} ${target})
endfunction()
