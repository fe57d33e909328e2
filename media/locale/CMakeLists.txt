find_package(Gettext REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS *.po)
foreach(catalogue ${catalogues})
  get_filename_component(language ${catalogue} NAME_WE)
  set(folder ${PROJECT_BINARY_DIR}/share/locale/${language}/LC_MESSAGES)
  add_custom_command(OUTPUT ${folder}/rushorder.mo DEPENDS ${catalogue}
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
                     COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --output-file ${folder}/rushorder.mo ${catalogue})
  list(APPEND compiled ${folder}/rushorder.mo)
endforeach()
add_custom_target(translations DEPENDS ${compiled})
add_dependencies(rushorder translations)
