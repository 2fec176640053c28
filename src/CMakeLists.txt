function(wend_core_options target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${wend_SOURCE_DIR}/include>
                                       PRIVATE ${wend_SOURCE_DIR}/src/.)
  target_compile_definitions(${target} PRIVATE WEND_BUILDING_CORE WEND_VERSION="${wend_VERSION}")
  wend_compile_options(${target})
  # Games link it into their own shared modules, which shouldn't export it.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON)
  if(WEND_ASSERTIONS STREQUAL "DEBUG")
    target_compile_definitions(${target} PRIVATE $<$<CONFIG:Debug>:WEND_ASSERTIONS>)
  elseif(WEND_ASSERTIONS)
    target_compile_definitions(${target} PRIVATE WEND_ASSERTIONS)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /GR-)
  else()
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -fno-math-errno)
    # By default g++ stops inlining, even push_back, once a large unit has grown by 40%.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=80>)
  endif()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/src/capi/[^/]*$")
add_library(wend STATIC ${sources})
add_library(wend::wend ALIAS wend)
wend_core_options(wend)

# Each unit pays anew for the headers and templates that the folders share, so there are only a few. A folder that isn't
# named here is a unit by itself.
wend_join_folders(bake base geometry surface bake shards placing)
wend_join_folders(paths navmesh query links path shaping coarse planner flee jobs mesh_api grid)
wend_join_folders(world crowd world behaviour)
wend_join_folders(marching driving groups)
wend_join_folders(cold explain debug settings snapshot)

find_package(Threads REQUIRED)
target_link_libraries(wend PRIVATE Threads::Threads)

add_subdirectory(capi)
