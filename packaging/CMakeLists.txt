# What `cmake --install` and CPack put on a system.
include(GNUInstallDirs)
set(id org.skillwright.Skillwright)

# Not GNUInstallDirs' folders, since the programs find the skills from their own place.
install(TARGETS skillwright skillwright-cli DESTINATION bin)
install(TARGETS skillwright-relay skillwright-bridge DESTINATION libexec/skillwright)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/skillwright DESTINATION share USE_SOURCE_PERMISSIONS)

install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/skillwright.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES completion.bash RENAME skillwright-cli
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/skillwright)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${documents})

# Debian wants these compressed, and without a time stamp.
set(staged ${CMAKE_CURRENT_BINARY_DIR})
configure_file(changelog.in changelog @ONLY)
configure_file(skillwright.1 skillwright.1 COPYONLY)
install(CODE "
    set(PROGRAM [[$<TARGET_FILE:skillwright-cli>]])
    set(OUTPUT [[${staged}/skillwright-cli.1]])
    include([[${CMAKE_CURRENT_SOURCE_DIR}/manpage.cmake]])
    execute_process(COMMAND gzip -9nkf skillwright.1 skillwright-cli.1 changelog
        WORKING_DIRECTORY [[${staged}]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${staged}/skillwright.1.gz ${staged}/skillwright-cli.1.gz
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${staged}/changelog.gz DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME skillwright)
set(CPACK_PACKAGE_CONTACT "The Skillwright developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for the skills of language models")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Edit a SKILL.md visually, chat with it, and compare its answers and files.\nTest it against a baseline or inside a client, then release and share it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, libqt6sql6-sqlite, libsecret-1-0, python3, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "bubblewrap, fonts-noto-cjk, git, hunspell-en-us, python3-pygments, python3-venv, qt6-translations-l10n, \
chromium, libreoffice-impress, libreoffice-writer, poppler-utils, qt6-image-formats-plugins")
include(CPack)
