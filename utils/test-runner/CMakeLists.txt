# orchard-test is written on Foundation, and so is compiled as a user's program would be.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.m)
add_executable(orchard-test ${sources})
orchard_compile_as_library(orchard-test native)

list(TRANSFORM ORCHARD_FRAMEWORKS REPLACE ".+" "${PROJECT_SOURCE_DIR}/frameworks/\\0/include"
  OUTPUT_VARIABLE includes)
list(TRANSFORM ORCHARD_FRAMEWORKS REPLACE ".+" "orchard-\\0-native" OUTPUT_VARIABLE frameworks)
string(REPLACE aarch64 arm64 xcode_arch ${CMAKE_SYSTEM_PROCESSOR})
target_include_directories(orchard-test PRIVATE . ${includes})
target_compile_definitions(orchard-test PRIVATE LLVM_BIN="${ORCHARD_LLVM_BIN}"
  XCODE_ARCH="${xcode_arch}" ORCHARD_VERSION="${PROJECT_VERSION}")
# It spends its time waiting for the compiler and the tests.
target_compile_options(orchard-test PRIVATE -fobjc-arc -O0)
target_link_libraries(orchard-test PRIVATE ${frameworks} orchard-native -lexpat)
set_target_properties(orchard-test PROPERTIES LINKER_LANGUAGE C INSTALL_RPATH "$ORIGIN/../lib")
orchard_ship_target(orchard-test bin)

# With no soname, a test program records the whole path of this.
add_library(private-folders MODULE private_folders.c)
orchard_compile_as_library(private-folders native)
set_target_properties(private-folders PROPERTIES PREFIX "")
orchard_ship_target(private-folders lib/orchard)
