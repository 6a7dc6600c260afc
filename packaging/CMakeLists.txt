# What `cmake --install` and CPack put on a system.
include(GNUInstallDirs)
set(id org.skillwright.Skillwright)

# Not GNUInstallDirs' folders, since the programs find the skills from their own place.
install(TARGETS skillwright skillwright-cli skillwright-relay skillwright-bridge DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/skillwright DESTINATION share USE_SOURCE_PERMISSIONS)

install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/skillwright.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES completion.bash RENAME skillwright-cli
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/skillwright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME skillwright)
set(CPACK_PACKAGE_CONTACT "The Skillwright developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for the skills of language models")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Edit a SKILL.md with a live preview, chat with it, compare and evaluate its\nanswers, mend its routing, and version and share it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, libqt6sql6-sqlite, libsecret-1-0, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "bubblewrap, fonts-noto-cjk, git, hunspell-en-us, poppler-utils, python3, python3-pygments, python3-venv, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "chromium, libreoffice-impress, libreoffice-writer, qt6-image-formats-plugins")
include(CPack)
