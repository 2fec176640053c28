find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(wend_io STATIC ${sources})
add_library(wend::io ALIAS wend_io)
target_include_directories(wend_io PUBLIC include PRIVATE src ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(wend_io
  PUBLIC wend
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::cairo)
target_link_libraries(wend_io PRIVATE PNG::PNG PkgConfig::stb yaml-cpp)
wend_compile_options(wend_io)

find_package(meshoptimizer REQUIRED)
pkg_check_modules(model_libraries REQUIRED IMPORTED_TARGET assimp draco glu)
find_path(tinygltf_folder tiny_gltf.h REQUIRED)
target_include_directories(wend_io SYSTEM PRIVATE ${tinygltf_folder})
target_compile_definitions(wend_io PRIVATE TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_link_libraries(wend_io PRIVATE meshoptimizer::meshoptimizer PkgConfig::model_libraries)
if(NOT MSVC)
  # It only writes JSON, and optimising it would take longer than any other file.
  set_source_files_properties(src/output/tinygltf/implementation.cpp PROPERTIES COMPILE_OPTIONS -O0
                              SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()

pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc)
find_library(csv_library csv REQUIRED)
target_link_libraries(wend_io PRIVATE PkgConfig::icu ${csv_library})

pkg_check_modules(map_libraries REQUIRED IMPORTED_TARGET pugixml zlib libzstd)
target_link_libraries(wend_io PRIVATE PkgConfig::map_libraries)
