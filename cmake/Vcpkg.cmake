# A build on Windows or macOS, with the libraries of vcpkg.json. Debian's have other names, and fewer dependencies.

find_package(minizip CONFIG REQUIRED)
find_package(re2 CONFIG REQUIRED)
find_package(yaml CONFIG REQUIRED)
set(PLAYSCOPE_MINIZIP_LIBRARY MINIZIP::minizipstatic)
set(PLAYSCOPE_RE2_LIBRARY re2::re2)
set(PLAYSCOPE_YAML_LIBRARY yaml)
include(Mpack)
# Since release 11, fmt/core.h has fmt::format only with this.
add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)

find_package(Stb REQUIRED)
file(COPY "${Stb_INCLUDE_DIR}/stb_image.h" "${Stb_INCLUDE_DIR}/stb_image_write.h"
     DESTINATION "${PROJECT_BINARY_DIR}/include/stb")

if(NOT EXISTS "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/lib/libQt6Core.a")
    message(FATAL_ERROR "The packages carry no library of vcpkg's, so ${VCPKG_TARGET_TRIPLET} will not do. Use a static "
                        "triplet, and MinGW on Windows: see docs/platforms.md.")
endif()
