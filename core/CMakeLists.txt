# Everything that works without a window. A folder includes only the folders listed before it.
set(folders base skill markdown cases lint store library versions llm mcp route sandbox work preview run tools agent flow share clients chat compare eval improve assist services)

add_library(skillwright_core STATIC)
add_source_folders(skillwright_core ${folders})
target_include_directories(skillwright_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(skillwright_core PUBLIC SKILLWRIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(skillwright_core PRIVATE <QtCore> <tl/expected.hpp>)

find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
target_include_directories(skillwright_core SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})

find_library(CMARK_GFM_EXTENSIONS cmark-gfm-extensions HINTS ${CmarkGfm_LIBRARY_DIRS} REQUIRED)
target_link_libraries(skillwright_core
    PUBLIC Qt6::Concurrent Qt6::Network Qt6::Sql tl::expected
    PRIVATE ${CMARK_GFM_EXTENSIONS} PkgConfig::CmarkGfm PkgConfig::YamlCpp Qt6Keychain::Qt6Keychain
        PkgConfig::Hunspell PkgConfig::Zip PkgConfig::Crypto ${Stemmer_LIBRARY})
