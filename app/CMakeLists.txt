# It runs in the sandbox, where Qt may not be.
add_executable(skillwright-bridge bridge/main.cpp)
# The sandbox's limit on memory leaves a sanitizer no room.
target_compile_options(skillwright-bridge PRIVATE -fno-sanitize=all)
target_link_options(skillwright-bridge PRIVATE -fno-sanitize=all)

add_executable(skillwright-relay relay/main.cpp)
target_link_libraries(skillwright-relay PRIVATE skillwright_core)

add_executable(skillwright-cli)
add_source_folders(skillwright-cli cli)
target_link_libraries(skillwright-cli PRIVATE skillwright_core)
target_precompile_headers(skillwright-cli PRIVATE <QtCore> <tl/expected.hpp>)
add_dependencies(skillwright-cli bundled_skills skillwright-relay skillwright-bridge)

add_executable(skillwright desktop/main.cpp)
target_link_libraries(skillwright PRIVATE skillwright_ui)
add_dependencies(skillwright bundled_skills skillwright-relay skillwright-bridge)
