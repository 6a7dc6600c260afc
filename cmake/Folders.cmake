# Adds the sources in each of the given folders to a target. With CMAKE_UNITY_BUILD a folder is
# compiled as one batch, since most of a file's time goes on the Qt templates that its
# neighbours instantiate too. Names that are local to a file must therefore differ within a folder.
function(add_source_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources} ${headers})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()
