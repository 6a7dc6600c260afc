cmake_minimum_required(VERSION 3.24)
project(Skillwright VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests" ON)
option(SKILLWRIGHT_FUZZ "Link the fuzzers, which needs Clang" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Network Sql Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(YamlCpp REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(Hunspell REQUIRED IMPORTED_TARGET hunspell)
pkg_check_modules(Crypto REQUIRED IMPORTED_TARGET libcrypto>=3)
find_library(Stemmer_LIBRARY stemmer REQUIRED)
pkg_check_modules(CmarkGfm REQUIRED IMPORTED_TARGET libcmark-gfm)

include(cmake/CompilerCache.cmake)
include(cmake/Folders.cmake)

# A warning that only a newer toolchain than ours knows must not keep a user from building.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15
   AND Qt6_VERSION VERSION_LESS 6.9)
    set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# What replaces a later deprecation does not exist in the oldest Qt that we support.
add_compile_definitions(QT_DEPRECATED_WARNINGS_SINCE=0x060400 QT_NO_FOREACH)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(skills)
add_subdirectory(app)
add_subdirectory(docs)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
