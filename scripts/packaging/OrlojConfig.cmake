# What find_package(Orloj) reads. It gives the target Orloj::Orloj.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(ZLIB)
find_dependency(fmt)
find_dependency(Iconv)
include(${CMAKE_CURRENT_LIST_DIR}/OrlojTargets.cmake)
