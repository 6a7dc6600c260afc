# x_fuzz.cpp is the fuzzer x. It starts from seeds/x, and uses x.dict if there is one.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)

if(NOT SKILLWRIGHT_FUZZ)
    # Compiled with the rest so that they cannot rot.
    add_library(fuzzers OBJECT ${fuzzers})
    set_target_properties(fuzzers PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(fuzzers PRIVATE skillwright_core PkgConfig::Zip)
    target_precompile_headers(fuzzers PRIVATE <QtCore> <tl/expected.hpp>)
    target_compile_options(fuzzers PRIVATE -O0)
    return()
endif()

foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM target)
    add_executable(${target} ${source})
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${target} PRIVATE test_support PkgConfig::Zip)
endforeach()
