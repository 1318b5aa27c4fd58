cmake_minimum_required(VERSION 3.22)
project(puzzles LANGUAGES CXX)

find_package(suan 0.1 REQUIRED)
add_executable(puzzles puzzles.cpp)
target_link_libraries(puzzles PRIVATE suan::suan)

add_executable(pictures pictures.cpp)
target_link_libraries(pictures PRIVATE suan::suan)
