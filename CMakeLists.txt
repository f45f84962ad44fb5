# Installs the headers and the CMake package. The compilers themselves come with the Python package.
cmake_minimum_required(VERSION 3.21)
project(Cotan VERSION 0.1.0 LANGUAGES NONE)
include(CMakePackageConfigHelpers)

find_program(COTAN_CC_PROGRAM cotan-cc HINTS "${PROJECT_SOURCE_DIR}/.venv/bin" DOC "The installed cotan-cc")
if(COTAN_CC_PROGRAM)
  cmake_path(GET COTAN_CC_PROGRAM PARENT_PATH COTAN_PROGRAM_HINT)
endif()

set(package_folder share/cmake/Cotan)
configure_package_config_file(tools/cmake/CotanConfig.cmake.in CotanConfig.cmake INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(CotanConfigVersion.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/CotanConfig.cmake" "${PROJECT_BINARY_DIR}/CotanConfigVersion.cmake"
        DESTINATION ${package_folder})
install(DIRECTORY include/cotan DESTINATION include)

add_custom_target(check-cotan COMMAND "${PROJECT_SOURCE_DIR}/tools/dev" test
                  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL)
