file(GLOB cliSources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(skillwright-cli ${cliSources})
target_link_libraries(skillwright-cli PRIVATE skillwright_core)
add_dependencies(skillwright-cli bundled_skills)

add_executable(skillwright desktop/main.cpp)
target_link_libraries(skillwright PRIVATE skillwright_ui)
add_dependencies(skillwright bundled_skills)
