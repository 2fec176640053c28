find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
include(view/page.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(wend_cli ${sources})
set_target_properties(wend_cli PROPERTIES OUTPUT_NAME wend)
target_link_libraries(wend_cli PRIVATE wend_io CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json wend_page
                                       PkgConfig::httplib ZLIB::ZLIB)
target_include_directories(wend_cli PRIVATE .)
wend_compile_options(wend_cli)

# CLI11 runs once, and takes several times as long to compile when optimised.
set_source_files_properties(arguments.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS WEND_VERSION="${PROJECT_VERSION}"
  COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
