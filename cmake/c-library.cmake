# The functions of suan.h as a shared library, for C programs and for what loads one at run time.
# The static library has them too.

add_library(suan_c SHARED src/capi/suan.cpp)
add_library(suan::c ALIAS suan_c)
set_target_properties(suan_c PROPERTIES
  EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 0 CXX_VISIBILITY_PRESET hidden
  DEFINE_SYMBOL SUAN_BUILDING_DLL
  EXCLUDE_FROM_ALL $<NOT:$<BOOL:${SUAN_INSTALL}>>)
target_include_directories(suan_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(suan_c PRIVATE suan)
suan_set_warnings(suan_c)
suan_link_mingw_runtime(suan_c)
if(WIN32)
  # The name that P/Invoke and JNI make of "suan_c".
  set_target_properties(suan_c PROPERTIES PREFIX "")
endif()

# Hidden visibility alone would leave the standard library's templates exported.
if(APPLE)
  target_link_options(suan_c PRIVATE "LINKER:-exported_symbol,_suan_*")
elseif(UNIX)
  file(CONFIGURE OUTPUT suan_c.map CONTENT "{ global: suan_*; local: *; };\n")
  target_link_options(suan_c PRIVATE LINKER:--version-script=${PROJECT_BINARY_DIR}/suan_c.map)
endif()
