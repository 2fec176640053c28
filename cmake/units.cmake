# Which files are compiled together. Most of a small file's time goes on its headers, so with WEND_UNITY the files of a
# folder are one unit. Two of them then can't give one name to different things, even in unnamed namespaces.

function(wend_unite_folders target sources)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME unit)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

function(wend_precompile_headers target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory> <numeric>
                                              <optional> <span> <string> <vector>)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  if(libraries MATCHES "GTest::")
    target_precompile_headers(${target} PRIVATE <gtest/gtest.h>)
  endif()
endfunction()

function(wend_plan_units target)
  get_target_property(sources ${target} SOURCES)
  list(LENGTH sources count)
  if(WEND_UNITY AND count GREATER 1)
    wend_unite_folders(${target} "${sources}")
  elseif(count GREATER 3)
    wend_precompile_headers(${target})
  endif()
endfunction()

# wend_join_folders(UNIT FOLDERS...): makes one unit of several folders of the current one.
function(wend_join_folders unit)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources ${patterns})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
endfunction()
