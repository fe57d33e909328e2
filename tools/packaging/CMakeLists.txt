include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(id org.rushorder.RushOrder)

# The program looks for its files in ../share, so these two places are not to be configured apart.
install(TARGETS rushorder RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/config ${PROJECT_SOURCE_DIR}/levels ${PROJECT_SOURCE_DIR}/media
        DESTINATION share/rushorder PATTERN locale EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/locale DESTINATION share)

install(FILES ${id}.desktop DESTINATION ${share}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${id}.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES rushorder.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/rushorder RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${share}/doc/rushorder)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/rushorder)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rushorder)
set(CPACK_PACKAGE_CONTACT "The Rush Order maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "factory game against the clock")
set(CPACK_PACKAGE_DESCRIPTION "Walk a factory floor, carry one machine at a time, and build the line that
fills the order. It has a campaign of sixty levels, a sandbox and an editor.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What the program opens at run time, which the list of linked libraries does not show.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-quicksand, fonts-comfortaa, fonts-manrope, fonts-font-awesome, \
fonts-material-design-icons-iconfont, libgl1-mesa-dri")
include(CPack)
