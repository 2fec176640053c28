find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the core and in tests/support, so optimising them would only slow the build.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

add_subdirectory(core)
add_subdirectory(bindings)
add_subdirectory(release)
add_subdirectory(unreal)
add_subdirectory(io)
add_subdirectory(cli)
add_subdirectory(same_bits)
add_subdirectory(${PROJECT_SOURCE_DIR}/tools/settings_page settings_page)
if(WEND_FUZZ)
  add_subdirectory(fuzz)
endif()
