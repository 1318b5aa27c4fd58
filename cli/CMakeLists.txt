# All but main(), so that tests and fuzzers can link it too.
add_library(suan_command STATIC
  arguments.cpp
  command.cpp
  completions.cpp
  console.cpp
  decoder.cpp
  help.cpp
  input_file.cpp
  manual.cpp
  options.cpp
  output_file.cpp
  pictures.cpp
  terminal.cpp)
target_include_directories(suan_command PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
if(WIN32)
  target_sources(suan_command PRIVATE platform/windows.cpp)
  # windows.h defines common words as macros.
  set_source_files_properties(platform/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(suan_command SYSTEM PRIVATE ${SUAN_BOOST_INCLUDE_DIR})
else()
  target_sources(suan_command PRIVATE platform/posix.cpp)
  # Files past 2 GB, on 32-bit systems.
  target_compile_definitions(suan_command PRIVATE _FILE_OFFSET_BITS=64)
endif()
find_package(Iconv REQUIRED)
target_link_libraries(suan_command PUBLIC suan Iconv::Iconv PRIVATE Threads::Threads)
suan_set_front_end(suan_command)
set_target_properties(suan_command PROPERTIES UNITY_BUILD ${SUAN_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(suan_command PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(suan_cli main.cpp)
set_target_properties(suan_cli PROPERTIES
  OUTPUT_NAME suan RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(suan_cli PRIVATE suan_command)
suan_set_warnings(suan_cli)
suan_link_mingw_runtime(suan_cli)

# Loading the shared C++ library takes longer than solving a thousand hands.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT SUAN_SANITIZE)
  include(CheckLinkerFlag)
  set(static_runtime -static-libstdc++ -static-libgcc)
  check_linker_flag(CXX "${static_runtime}" SUAN_HAS_STATIC_RUNTIME)
  if(SUAN_HAS_STATIC_RUNTIME)
    target_link_options(suan_cli PRIVATE ${static_runtime} LINKER:--gc-sections,--exclude-libs,ALL)
  endif()
endif()

# The command writes its own man page and completions, from the tables that it parses by.
if(NOT CMAKE_CROSSCOMPILING)
  set(share ${CMAKE_CURRENT_BINARY_DIR}/share)
  add_custom_command(OUTPUT ${share}/suan.1 ${share}/suan ${share}/_suan ${share}/suan.fish
    COMMAND ${CMAKE_COMMAND} -E make_directory ${share}
    COMMAND suan_cli manual > ${share}/suan.1
    COMMAND suan_cli completions bash > ${share}/suan
    COMMAND suan_cli completions zsh > ${share}/_suan
    COMMAND suan_cli completions fish > ${share}/suan.fish
    DEPENDS suan_cli COMMENT "Writing the man page and the shell completions" VERBATIM)
  add_custom_target(suan_manual ALL DEPENDS ${share}/suan.1)
endif()

if(SUAN_INSTALL)
  install(TARGETS suan_cli)
  if(NOT CMAKE_CROSSCOMPILING)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(FILES ${share}/suan.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
    install(FILES ${share}/suan DESTINATION ${data}/bash-completion/completions OPTIONAL)
    install(FILES ${share}/_suan DESTINATION ${data}/zsh/site-functions OPTIONAL)
    install(FILES ${share}/suan.fish DESTINATION ${data}/fish/vendor_completions.d OPTIONAL)
  endif()
endif()
