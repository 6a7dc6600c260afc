# Help opens the manual from ../share/skillwright/manual, counted from the program's folder.
set(destination ${PROJECT_BINARY_DIR}/share/skillwright/manual)
set(stamp ${CMAKE_CURRENT_BINARY_DIR}/copied.stamp)
file(GLOB_RECURSE pages CONFIGURE_DEPENDS *.md *.png)
file(GLOB topPages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/LICENSE)

add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${destination}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR} ${destination}/docs
    COMMAND ${CMAKE_COMMAND} -E rm ${destination}/docs/CMakeLists.txt
    COMMAND ${CMAKE_COMMAND} -E copy ${topPages} ${destination}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${pages} ${topPages}
    COMMENT "Copying the manual")
add_custom_target(manual ALL DEPENDS ${stamp})
add_dependencies(skillwright manual)
