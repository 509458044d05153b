# Language level, caching, warnings and the floating-point rules that keep a flight repeatable.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

find_program(SWARMLINE_CCACHE ccache)
if(SWARMLINE_CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The base directory lets checkouts share a cache; the sloppiness lets it take precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${SWARMLINE_CCACHE}")
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

if(MSVC)
    add_compile_options(/fp:precise /utf-8 /bigobj /permissive-)
    add_compile_options(/constexpr:steps10000000) # for the table of settings
    add_compile_definitions(NOMINMAX=)
    set(SWARMLINE_WARNINGS /W4 /wd4324)
else()
    # A fused multiply-add rounds once where the model rounds twice, and the flight amplifies the difference.
    add_compile_options(-ffp-contract=off -fno-math-errno)
    set(SWARMLINE_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2)
    # Only the engine's library gains from more than -O2, and everything else builds faster without it.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# Gives a target of Source/ its include root and the strict warnings.
function(swarmline_source_target target)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/Source")
    target_compile_options(${target} PRIVATE ${SWARMLINE_WARNINGS})
    target_compile_definitions(${target} PRIVATE SWARMLINE_VERSION="${PROJECT_VERSION}")
    if(SWARMLINE_WARNINGS_AS_ERRORS)
        target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
    endif()
endfunction()
