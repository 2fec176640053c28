# The native half of the Python package. pyproject.toml at the repository's root builds it.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS Development.SABIModule)
find_package(nanobind CONFIG REQUIRED)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(python_files ${generated}/_types.py ${generated}/_calls.py ${generated}/_native.pyi)
file(GLOB inputs CONFIGURE_DEPENDS generator/*.py generator/*.toml native/*.cpp ../../include/wend/*.hpp)
add_custom_command(OUTPUT ${python_files} ${generated}/descriptions.hpp ${generated}/generated_calls.cpp
                   COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/generator/generate.py ${generated}
                   DEPENDS ${inputs})

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native STABLE_ABI NB_SUPPRESS_WARNINGS ${sources} ${generated}/generated_calls.cpp
                    ../../io/src/model/sides.cpp)
target_include_directories(_native PRIVATE native ${generated} ../../io/src)
target_compile_definitions(_native PRIVATE WEND_VERSION="${wend_VERSION}")
target_link_libraries(_native PRIVATE wend::wend)
wend_compile_options(_native)

install(TARGETS _native LIBRARY DESTINATION wend)
install(FILES ${python_files} DESTINATION wend)
