pkg_check_modules(IMGUI IMPORTED_TARGET imgui)
option(SWARD_IMGUI "Build the tuning panel, which needs Dear ImGui and a C++ compiler" ${IMGUI_FOUND})

add_library(sward_ui STATIC card.c overlay.c)
target_link_libraries(sward_ui PUBLIC sward_settings sward_gpu)

if(SWARD_IMGUI)
  pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
  enable_language(CXX)
  pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET glfw3)
  target_sources(sward_ui PRIVATE gui.cpp panel.c setting_widget.c)
  list(TRANSFORM IMGUI_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE backends)
  target_include_directories(sward_ui SYSTEM PRIVATE ${backends})
  target_compile_definitions(sward_ui PRIVATE GLFW_INCLUDE_NONE)
  # The program is linked as C, so it has to be told of the C++ run-time library.
  target_link_libraries(sward_ui PRIVATE
    PkgConfig::IMGUI PkgConfig::GLFW ${CMAKE_DL_LIBS} ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
else()
  message(STATUS "Building without the tuning panel, which needs Dear ImGui (libimgui-dev)")
  target_sources(sward_ui PRIVATE panel_missing.c)
endif()
