cmake_minimum_required(VERSION 3.25)
project(RushOrder VERSION 0.1.0 LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-adds would let a replay's walk differ from one processor to the next.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

# Lets a target, and those that link to it, include the calling folder. Nothing has all of src on its path, so
# including a layer that is not linked to does not compile.
function(share_headers target)
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
  set(view ${PROJECT_BINARY_DIR}/layers/${target})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${view}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${view}/src)
endfunction()

# Makes the sources of the calling folder into a library of that name.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC ${sources})
  share_headers(${name})
  target_link_libraries(${name} ${ARGN})
  # tools/lint reads each folder as one file.
  set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Each layer links only to those before it.
foreach(layer base sim level physics game plan store play view audio ui app)
  add_subdirectory(src/${layer})
endforeach()

# The program finds its files at share/rushorder beside itself, or one folder up once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/rushorder)
foreach(folder config levels media)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/rushorder/${folder} SYMBOLIC)
endforeach()

add_subdirectory(media/locale)
add_subdirectory(tools/packaging)

enable_testing()
add_subdirectory(tests)
