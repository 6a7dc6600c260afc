# The programs look for these in ../share/skillwright/skills, counted from their own folder.
set(destination ${PROJECT_BINARY_DIR}/share/skillwright/skills)
set(stamp ${CMAKE_CURRENT_BINARY_DIR}/copied.stamp)
file(GLOB_RECURSE files CONFIGURE_DEPENDS *)

add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${destination}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR} ${destination}
    COMMAND ${CMAKE_COMMAND} -E rm ${destination}/CMakeLists.txt
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${files}
    COMMENT "Copying the bundled skills")
add_custom_target(bundled_skills ALL DEPENDS ${stamp})
