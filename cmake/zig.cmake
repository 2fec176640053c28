# A toolchain file for macOS and for Linux on arm64, with Zig's Clang, which needs no SDK. $WEND_ZIG_TARGET is such as
# aarch64-macos.11.0 or aarch64-linux-gnu.2.28.
set(WEND_ZIG_TARGET $ENV{WEND_ZIG_TARGET} CACHE STRING "Zig's name for the processor and the system")
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${WEND_ZIG_TARGET})
if(WEND_ZIG_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()
set(CMAKE_CXX_COMPILER zig c++ -target ${WEND_ZIG_TARGET})
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
find_program(CMAKE_INSTALL_NAME_TOOL NAMES llvm-install-name-tool llvm-install-name-tool-14 REQUIRED)
