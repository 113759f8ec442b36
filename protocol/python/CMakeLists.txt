# The compiled part of the Python package. In a checkout the package finds it in build/python.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(orloj_python NO_EXTRAS ${sources})
set_target_properties(orloj_python PROPERTIES
  OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python)
target_link_libraries(orloj_python PRIVATE orloj_host orloj_pages)
if(SKBUILD)
  install(TARGETS orloj_python DESTINATION orloj)
endif()
