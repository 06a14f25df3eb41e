cmake_minimum_required(VERSION 3.25)

set(ORCHARD_CLANG_VERSION 22 CACHE STRING "Major version of the clang to build with and for")
option(ORCHARD_WERROR "Treat compiler warnings as errors" OFF)
option(ORCHARD_SANITIZERS "Build the libraries for -fsanitize=address and -fsanitize=thread" ON)
option(ORCHARD_CROSS_AARCH64 "Build the libraries for --target=aarch64-linux-gnu" OFF)

if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  include(cmake/Subproject.cmake)
  return()
endif()

include(cmake/Toolchain.cmake)
project(Orchard VERSION 0.1.0 LANGUAGES C CXX OBJC ASM
  DESCRIPTION "Apple's Objective-C object model on Linux, with stock clang")

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${ORCHARD_WERROR})
set(CMAKE_C_STANDARD 11)
set(CMAKE_OBJC_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-Wall -Wextra)
# Debug information for clang's headers would take longer to write than the plugin takes to compile.
add_compile_options($<$<AND:$<COMPILE_LANGUAGE:CXX>,$<NOT:$<CONFIG:Debug>>>:-g0>)

include(cmake/Layout.cmake)
include(cmake/Libraries.cmake)
include(cmake/Frameworks.cmake)

foreach(folder clang-plugin utils/wrapper runtime frameworks utils/inspect utils/test-runner utils/debugger test)
  add_subdirectory(${folder})
endforeach()

include(cmake/Fingerprint.cmake)
include(cmake/Package.cmake)
