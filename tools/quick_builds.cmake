# Shortens the builds that ./dev makes. It is injected from there, so a game's own build of Wend never sees it.

set(wend_common_headers <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <span>
                        <string> <vector>)

# Parsing these headers is over a third of a typical file's time. clang-tidy's tree goes without, so a missing
# #include is still found.
function(wend_precompile target)
  get_target_property(sources ${target} SOURCES)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  list(LENGTH sources count)
  # The optimised core stays plain, so that ccache can share it with the build of the core alone.
  if(count GREATER 3 AND NOT (target STREQUAL "wend" AND CMAKE_BUILD_TYPE STREQUAL "Release"))
    target_precompile_headers(${target} PRIVATE ${wend_common_headers})
    if(libraries MATCHES "GTest::")
      target_precompile_headers(${target} PRIVATE <gtest/gtest.h>)
    endif()
  endif()
endfunction()

# Under the sanitizers -O1 takes twice as long to compile as -Og, which pays only where the tests spend their time.
function(wend_optimise_less target)
  if(CMAKE_BUILD_TYPE STREQUAL "Checked" AND NOT target MATCHES "^wend(_test_support)?$")
    target_compile_options(${target} PRIVATE -Og)
  endif()
endfunction()

function(wend_quicken folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    wend_precompile(${target})
    wend_optimise_less(${target})
  endforeach()
  get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(subfolder IN LISTS subfolders)
    wend_quicken(${subfolder})
  endforeach()
endfunction()

cmake_language(DEFER CALL wend_quicken ${PROJECT_SOURCE_DIR})
