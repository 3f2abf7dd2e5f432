# Each file is one test, named after its folder and itself: `ctest -R grass/`, `ctest -R cli/record`.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Holds Mesa to what any 4.3 driver offers, and keeps the user's screen out of it.
set(test_environment
  MESA_GL_VERSION_OVERRIDE=4.3 MESA_GLSL_VERSION_OVERRIDE=430
  SWARD=$<TARGET_FILE:sward_demo>
  SWARD_SOURCE=${PROJECT_SOURCE_DIR} SWARD_BUILD=${PROJECT_BINARY_DIR})

function(sward_test name)
  add_test(NAME ${name}
    COMMAND ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY ${test_environment}
            ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(sward_test_support STATIC ${support})
target_include_directories(sward_test_support PUBLIC .)
target_include_directories(sward_test_support SYSTEM PRIVATE ${SWARD_STB_INCLUDE_DIR} ${SWARD_READERS_INCLUDE_DIRS})
sward_compile(sward_test_support)
# stb has writers that go unused, and its JPEG writer shifts bits into the sign.
set_source_files_properties(support/map_files.c PROPERTIES
  COMPILE_OPTIONS "-Wno-unused-function;-fno-sanitize=shift")
target_compile_definitions(sward_test_support PUBLIC
  _XOPEN_SOURCE=700 SWARD_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(sward_test_support PUBLIC sward_app PkgConfig::CMOCKA)

# demo/render/test_look.c becomes the test demo/render/look, and the target test_demo_render_look.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(source ${sources})
  string(REGEX REPLACE "test_(.*)\\.c$" "\\1" name ${source})
  string(REPLACE / _ target test_${name})
  add_executable(${target} ${source})
  sward_compile(${target})
  target_link_libraries(${target} PRIVATE sward_test_support)
  # These reach inside the library, which a shared one does not allow.
  if(name MATCHES ^grass/[a-z]+/)
    if(BUILD_SHARED_LIBS)
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
      continue()
    endif()
    sward_use_private_names(${target} sward)
  elseif(name STREQUAL io/load)
    target_link_libraries(${target} PRIVATE sward::io)
  endif()
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  sward_test(${name} $<TARGET_FILE:${target}>)
endforeach()

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.sh)
list(FILTER scripts EXCLUDE REGEX ^support/)
foreach(script ${scripts})
  string(REGEX REPLACE "\\.sh$" "" name ${script})
  sward_test(${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${script})
endforeach()

# For .ci/checks/shaders.
add_executable(write_shaders shaders/write_shaders.c)
sward_compile(write_shaders)
target_link_libraries(write_shaders PRIVATE sward_test_support)
set_target_properties(write_shaders PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_subdirectory(fuzz)
