# Each file is one test, named after its folder and itself: `ctest -R gpu/`, `ctest -R cli/record`.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Holds Mesa to what any 4.3 driver offers, and keeps the user's screen out of it.
set(test_environment
  MESA_GL_VERSION_OVERRIDE=4.3 MESA_GLSL_VERSION_OVERRIDE=430
  SWARD=${PROJECT_BINARY_DIR}/sward
  SWARD_SOURCE=${PROJECT_SOURCE_DIR} SWARD_BUILD=${PROJECT_BINARY_DIR})

function(sward_test name)
  add_test(NAME ${name}
    COMMAND ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY ${test_environment}
            ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endfunction()

# unit/test_NAME.c becomes the target unit_NAME, and gpu/test_NAME.c the target gpu_NAME.
function(sward_c_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    string(REGEX REPLACE "^test_" "" name ${name})
    add_executable(${folder}_${name} ${source})
    target_link_libraries(${folder}_${name} PRIVATE ${ARGN})
    set_target_properties(${folder}_${name} PROPERTIES
      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    sward_test(${folder}/${name} $<TARGET_FILE:${folder}_${name}>)
  endforeach()
endfunction()

function(sward_shell_tests folder)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.sh)
  foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    sward_test(${folder}/${name} bash ${script})
  endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(sward_test_support STATIC ${support})
target_include_directories(sward_test_support PUBLIC .)
target_include_directories(sward_test_support SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# stb has writers that go unused, and its JPEG writer shifts bits into the sign.
set_source_files_properties(support/map_files.c PROPERTIES
  COMPILE_OPTIONS "-Wno-unused-function;-fno-sanitize=shift")
target_compile_definitions(sward_test_support PUBLIC
  _XOPEN_SOURCE=700 SWARD_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(sward_test_support PUBLIC sward_app PkgConfig::CMOCKA)

sward_c_tests(unit sward_test_support)
sward_c_tests(gpu sward_test_support)
sward_shell_tests(cli)
sward_shell_tests(window)

foreach(folder tests/fuzz examples)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder})
  endif()
endforeach()
