cmake_minimum_required(VERSION 3.13)
project(game C)

find_package(gridpuzzle ${WANTED} REQUIRED)
# A second search, as from another folder of a large project, must be harmless.
find_package(gridpuzzle REQUIRED)

add_executable(shared ../game.c)
target_link_libraries(shared PRIVATE gridpuzzle::gridpuzzle)

add_executable(static ../game.c)
target_link_libraries(static PRIVATE gridpuzzle::static)
