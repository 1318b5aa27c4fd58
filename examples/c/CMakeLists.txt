cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C)

find_package(suan 0.1 REQUIRED)
add_executable(game game.c)
target_link_libraries(game PRIVATE suan::c)
