cmake_minimum_required(VERSION 3.21)
project(downstream C)
find_package(Cotan REQUIRED)

add_executable(slope main.c)
cotan_differentiate(slope)

add_library(model STATIC model.c)
add_executable(across_files across_files.c)
target_link_libraries(across_files model)
cotan_differentiate(model across_files ACROSS_FILES)
