# The WebAssembly of the npm package, before tools/build-web splits it.
cmake_minimum_required(VERSION 3.21)
project(wend_web LANGUAGES CXX)

add_compile_options(-Oz -msimd128 -DNDEBUG)
set(WEND_C_STATIC ON)
add_subdirectory(../.. wend)

# Most of the time goes to a few files. They are compiled for speed, and all the rest for size.
function(compile_apart target level)
  list(TRANSFORM ARGN REPLACE "(.+)" "${wend_SOURCE_DIR}/src/\\1.cpp" OUTPUT_VARIABLE sources)
  set_source_files_properties(${sources} TARGET_DIRECTORY wend PROPERTIES HEADER_FILE_ONLY ON)
  add_library(${target} OBJECT ${sources})
  wend_core_options(${target})
  target_compile_options(${target} PRIVATE ${level} -Wno-shadow)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${target})
  endfunction()

compile_apart(hot_paths -O3 path/corner_landmarks path/graph_search path/visibility_graph path/cone_search path/path_writer
  surface/height_field crowd/body_grid crowd/neighbours crowd/avoidance crowd/steering crowd/crowd crowd/courtesy
  crowd/foothold)
compile_apart(hot -Os
  query/walk query/locate
  geometry/triangulation geometry/overlay bake/obstruct bake/hits bake/heights bake/contour bake/floors bake/crossing
  bake/triangle_bins bake/tile_triangles bake/intrusion bake/floor_ranges bake/connections
  crowd/gates crowd/footing crowd/outcome crowd/watchdog crowd/abreast)

# Clang 21 warns of the captures of structured bindings that older compilers need.
target_compile_options(wend PRIVATE -Wno-shadow)

add_library(glue OBJECT native/glue.cpp ${PROJECT_BINARY_DIR}/layout.cpp ../../io/src/model/sides.cpp)
target_include_directories(glue PRIVATE ../../io/src)
target_link_libraries(glue PUBLIC wend_c wend)
wend_core_options(glue)

# Functions keep their names, and aren't optimised again until they have been split. The stack comes first, so that
# overflowing it is a trap.
function(link_module name exports)
  add_executable(${name} $<TARGET_OBJECTS:hot_paths> $<TARGET_OBJECTS:hot>) # first, so that their inline functions win
  target_link_libraries(${name} PRIVATE glue)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm LINK_DEPENDS ${exports})
  target_link_options(${name} PRIVATE -O1 --profiling-funcs --no-entry -Wno-version-check -sSTANDALONE_WASM
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB -sERROR_ON_UNDEFINED_SYMBOLS=0
    -sWARN_ON_UNDEFINED_SYMBOLS=0 -sEXPORTED_FUNCTIONS=@${exports} LINKER:--stack-first LINKER:--no-demangle)
endfunction()

link_module(whole ${PROJECT_BINARY_DIR}/exports.txt)
link_module(essential ${PROJECT_SOURCE_DIR}/split/essential_calls.txt)
