find_package(GTest REQUIRED)

# Each folder that holds *_test.cpp files is one test program.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE areas)
list(REMOVE_DUPLICATES areas)
foreach(area IN LISTS areas)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*.cpp)
  add_executable(${area}_tests ${sources})
  target_include_directories(${area}_tests PRIVATE ${PROJECT_SOURCE_DIR}/src .)
  target_link_libraries(${area}_tests PRIVATE suan GTest::gtest_main)
  # Tests take longer to optimise than to run.
  target_compile_options(${area}_tests PRIVATE -O1)
  suan_set_warnings(${area}_tests)
  add_test(NAME ${area} COMMAND ${area}_tests)
endforeach()
