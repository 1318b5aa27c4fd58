# The layers of the library, which src/CMakeLists.txt lists.

# Fails a full build if a file under `folder` includes a header that is not public, not in its own
# folder, and not in one of the folders named after it.
function(suan_limit_includes target folder)
  if(NOT PROJECT_IS_TOP_LEVEL)
    return()
  endif()
  file(GLOB_RECURSE files ${folder}/*.cpp ${folder}/*.hpp)
  list(JOIN ARGN "|" allowed)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check-includes.cmake)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes)
  add_custom_command(OUTPUT ${stamp} DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DALLOWED=${allowed} -DSTAMP=${stamp} -P ${script}
    COMMENT "Checking what ${target} includes")
  # As a source of `target`, the check would make each layer wait for those that it uses.
  add_custom_target(${target}_includes ALL DEPENDS ${stamp})
endfunction()

# Makes the target suan_NAME of the folder, whose last part is NAME.
function(suan_add_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" USES)
  cmake_path(GET folder FILENAME name)
  set(target suan_${name})
  add_library(${target} OBJECT)
  set(visible ${folder})
  foreach(used IN LISTS layer_USES)
    target_link_libraries(${target} PUBLIC suan_${used})
    get_target_property(folders suan_${used} SUAN_VISIBLE_FOLDERS)
    list(APPEND visible ${folders})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_target_properties(${target} PROPERTIES SUAN_VISIBLE_FOLDERS "${visible}"
    POSITION_INDEPENDENT_CODE ${SUAN_RELOCATABLE} CXX_VISIBILITY_PRESET hidden
    UNITY_BUILD ${SUAN_UNITY} UNITY_BUILD_MODE GROUP)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${SUAN_BOOST_INCLUDE_DIR})
  if(layer_USES)
    target_precompile_headers(${target} REUSE_FROM suan_catalogue)
  else()
    suan_precompile_headers(${target})
  endif()
  suan_set_warnings(${target})
  suan_round_alike(${target})
  suan_limit_includes(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${visible})
  target_sources(suan PRIVATE $<TARGET_OBJECTS:${target}>)
  add_subdirectory(${folder})
endfunction()

# Lists the sources of the current folder. A unity build compiles them as one file, so the private
# names of a folder's files must differ.
function(suan_add_sources layer)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME group)
  target_sources(suan_${layer} PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY suan_${layer} PROPERTIES UNITY_GROUP ${group})
endfunction()

# A front end, in the current folder, sees the public API and the commands.
function(suan_set_front_end target)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  target_include_directories(${target} PRIVATE ${suan_SOURCE_DIR}/src)
  suan_set_warnings(${target})
  suan_limit_includes(${target} ${CMAKE_CURRENT_SOURCE_DIR} commands ${name})
endfunction()
