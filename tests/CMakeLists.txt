find_package(GTest)
if(NOT GTest_FOUND)
  message(FATAL_ERROR "The tests need GoogleTest (Debian: libgtest-dev)")
endif()

# Sanitized code runs many times slower, so it leaves out the tests with Slow in their names.
# ThreadSanitizer runs only those with Thread in theirs.
if(SUAN_SANITIZE MATCHES "thread")
  set(filter "--gtest_filter=*Thread*:-*Slow*")
elseif(SUAN_SANITIZE)
  set(filter "--gtest_filter=-*Slow*")
endif()

# Each folder that holds *_test.cpp files is one test program. Its setup.cmake may add to it.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE areas)
list(REMOVE_DUPLICATES areas)
foreach(area IN LISTS areas)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*.cpp)
  suan_add_development_program(${area}_tests ${sources})
  target_link_libraries(${area}_tests PRIVATE GTest::gtest_main)
  # Tests take longer to optimise than to run.
  target_compile_options(${area}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
  suan_precompile_headers(${area}_tests <gtest/gtest.h>)
  add_test(NAME ${area} COMMAND ${area}_tests ${filter})
  include(${area}/setup.cmake OPTIONAL)
endforeach()

if(SUAN_BUILD_FUZZ)
  file(GLOB fuzz_files CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
  foreach(source IN LISTS fuzz_files)
    cmake_path(GET source STEM fuzzer)
    suan_add_development_program(${fuzzer} ${source})
    target_link_libraries(${fuzzer} PRIVATE $<TARGET_NAME_IF_EXISTS:suan_command>)
    target_compile_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    add_test(NAME ${fuzzer} COMMAND ${fuzzer} -seed=1 -runs=2000)
  endforeach()
endif()
