# RE2 as a static library, from Debian's source package, for a platform that Debian does not build it for.

include(Downloads)
playscope_unpack_download(re2 "${PLAYSCOPE_DEBIAN_MIRROR}/pool/main/r/re2/re2_20220601+dfsg.orig.tar.xz"
                          3bc61251da3b0b97be40a8a127818c517c62516e4eda11fc901d29496663df54)

# That package leaves out three generated tables. Their scripts are made to read this machine's Unicode data.
find_program(PLAYSCOPE_PERL perl REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(PLAYSCOPE_PYTHON python3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(PLAYSCOPE_UNICODE_DATA CaseFolding.txt PATHS /usr/share/unicode REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(re2_tables "${PROJECT_BINARY_DIR}/re2")
file(COPY "${re2}/re2/make_unicode_casefold.py" "${re2}/re2/make_unicode_groups.py" DESTINATION "${re2_tables}")
file(READ "${re2}/re2/unicode.py" re2_reader)
string(REPLACE "from six.moves import urllib" "" re2_reader "${re2_reader}")
string(REPLACE https://www.unicode.org/Public/14.0.0/ucd "${PLAYSCOPE_UNICODE_DATA}" re2_reader "${re2_reader}")
file(WRITE "${re2_tables}/unicode.py" "${re2_reader}")

set(re2_sources bitstate compile dfa nfa onepass parse prog re2 regexp simplify stringpiece tostring ../util/rune
                ../util/strutil)
list(TRANSFORM re2_sources REPLACE ".+" "${re2}/re2/\\0.cc")
add_library(playscope_re2 STATIC ${re2_sources})

function(playscope_add_re2_table name interpreter script)
    add_custom_command(OUTPUT "${re2_tables}/${name}.cc"
        COMMAND "${interpreter}" "${script}" > "${re2_tables}/${name}.cc"
        VERBATIM)
    target_sources(playscope_re2 PRIVATE "${re2_tables}/${name}.cc")
endfunction()
playscope_add_re2_table(perl_groups "${PLAYSCOPE_PERL}" "${re2}/re2/make_perl_groups.pl")
playscope_add_re2_table(unicode_casefold "${PLAYSCOPE_PYTHON}" "${re2_tables}/make_unicode_casefold.py")
playscope_add_re2_table(unicode_groups "${PLAYSCOPE_PYTHON}" "${re2_tables}/make_unicode_groups.py")

target_include_directories(playscope_re2 SYSTEM PUBLIC "${re2}")
target_compile_options(playscope_re2 PRIVATE -w -O1)
