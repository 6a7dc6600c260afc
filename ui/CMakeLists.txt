# The window, as a library that tests link. A folder includes only the folders listed before it.
set(folders widgets documents workbench providers setup viewers scripts library cases transcript chat assistant source visual form files edit compare improve evaluate routing flows history share shell)

add_library(skillwright_ui STATIC)
add_source_folders(skillwright_ui ${folders})
target_link_libraries(skillwright_ui PUBLIC skillwright_core Qt6::Svg Qt6::Widgets)
target_precompile_headers(skillwright_ui PRIVATE <QtWidgets> <tl/expected.hpp>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(skillwright_ui resources
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

# Not qt_add_translations(), whose arguments differ between the versions of Qt that we support.
set(translation ${PROJECT_SOURCE_DIR}/translations/skillwright_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/skillwright_zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${translation}
    COMMAND Qt6::lrelease -silent ${translation} -qm ${compiled})
qt_add_resources(skillwright_ui translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
