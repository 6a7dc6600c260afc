if(NOT SKILLWRIGHT_FUZZ)
    # Compiled with the rest so that it cannot rot.
    add_library(skill_fuzz OBJECT skill_fuzz.cpp)
    target_link_libraries(skill_fuzz PRIVATE skillwright_core)
    return()
endif()

add_executable(skill_fuzz skill_fuzz.cpp ../support/promises.cpp)
target_link_libraries(skill_fuzz PRIVATE skillwright_core)
target_link_options(skill_fuzz PRIVATE -fsanitize=fuzzer)
