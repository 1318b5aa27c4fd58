cmake_minimum_required(VERSION 3.22)
project(puzzles LANGUAGES CXX)

set(SUAN_URL "" CACHE STRING "The git URL of suan")
set(SUAN_TAG main CACHE STRING "The branch, tag or commit to build")

include(FetchContent)
FetchContent_Declare(suan GIT_REPOSITORY ${SUAN_URL} GIT_TAG ${SUAN_TAG})
FetchContent_MakeAvailable(suan)

add_executable(puzzles ../cpp/puzzles.cpp)
target_link_libraries(puzzles PRIVATE suan::suan)
