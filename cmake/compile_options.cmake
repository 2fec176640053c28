include(CheckCXXSourceCompiles)
include(${CMAKE_CURRENT_LIST_DIR}/units.cmake)

# The compiler is asked, since CMAKE_SYSTEM_PROCESSOR knows nothing of -m32.
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND NOT MSVC)
  check_cxx_source_compiles("int main() { return __i386__; }" WEND_IS_32_BIT_X86)
endif()

# The language level, warnings, arithmetic rules and units of every target in the project.
function(wend_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  else()
    # Fused multiply-add would round differently from one processor to the next, and a game's -ffast-math anywhere.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -fno-fast-math -ffp-contract=off)
  endif()
  if(WEND_IS_32_BIT_X86)
    # So would the x87's longer registers. It is public because the headers do arithmetic too, and the linker may take a
    # game's copy of an inline function.
    target_compile_options(${target} PUBLIC -msse2 -mfpmath=sse)
  endif()
  if(WEND_STRICT)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
  endif()
  wend_plan_units(${target})
endfunction()

# What a C compiler must be told to link besides the static libraries.
set(wend_cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER wend_cxx_runtime INCLUDE REGEX "c\\+\\+|^m$")
