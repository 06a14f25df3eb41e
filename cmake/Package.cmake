# How other builds find Orchard: the CMake package, the pkg-config modules and the Debian package.

# /usr/local/include is on every compiler's path, where Block.h would hide libblocksruntime's.
if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
  set_property(CACHE CMAKE_INSTALL_PREFIX PROPERTY VALUE /opt/orchard)
endif()

include(CMakePackageConfigHelpers)
configure_file(cmake/package/OrchardConfig.cmake.in lib/cmake/Orchard/OrchardConfig.cmake @ONLY)
configure_file(cmake/package/OrchardAddTests.cmake lib/cmake/Orchard/OrchardAddTests.cmake COPYONLY)
write_basic_package_version_file(lib/cmake/Orchard/OrchardConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
foreach(module orchard orchard-runtime orchard-dispatch orchard-foundation orchard-xctest)
  configure_file(cmake/package/${module}.pc.in lib/pkgconfig/${module}.pc @ONLY)
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/cmake" "${PROJECT_BINARY_DIR}/lib/pkgconfig"
  DESTINATION lib)
install(FILES LICENSE DESTINATION share/doc/orchard)
# Foundation holds a part of ICU.
install(FILES /usr/share/doc/libicu-dev/copyright DESTINATION share/doc/orchard RENAME LICENSE.icu
  OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME orchard)
set(CPACK_PACKAGE_CONTACT "The Orchard project")
set(CPACK_PACKAGE_DESCRIPTION "A clang plugin, an Objective-C runtime, Foundation, XCTest, a test runner and an inspector.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/orchard)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/package/DebianLinks.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "clang-${ORCHARD_CLANG_VERSION}, lld-${ORCHARD_CLANG_VERSION}, \
llvm-${ORCHARD_CLANG_VERSION}, ninja-build, libffi-dev, \
libicu-dev, libexpat1-dev, libyajl-dev, libdw-dev, libbz2-dev, libbsd-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libclang-rt-${ORCHARD_CLANG_VERSION}-dev)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gdb, lldb-22")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
