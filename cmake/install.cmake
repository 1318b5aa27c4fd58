# The library as other projects find it, and the packages that CPack makes of all that is installed.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/suan)

install(TARGETS suan suan_c EXPORT suan-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/suan TYPE INCLUDE)
install(EXPORT suan-targets NAMESPACE suan:: DESTINATION ${package_dir})
write_basic_package_version_file(suan-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/suan-config.cmake ${PROJECT_BINARY_DIR}/suan-config-version.cmake
        DESTINATION ${package_dir})
install(FILES LICENSE TYPE DOC)
install(DIRECTORY docs/ TYPE DOC OPTIONAL)

# Paths in a .pc file start from the file itself, so that an unpacked archive works anywhere.
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
function(suan_install_pkg_config pc_name pc_libs)
  configure_file(cmake/suan.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
suan_install_pkg_config(suan "-lsuan -pthread")
suan_install_pkg_config(suan_c -lsuan_c)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  elseif(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_CONTACT "The suan authors")
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_SOURCE_IGNORE_FILES /.git/ /build/ /node_modules/)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
      "libcairo2, libpangocairo-1.0-0, fonts-liberation, fonts-wqy-microhei")
  include(CPack)
endif()
