// Whole files, and a folder for a test to make its mess in.
#pragma once

#include "Core/Draws.h"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

namespace swarmline::test
{
inline std::filesystem::path sourcePath(std::string_view relative)
{
    return std::filesystem::path(SWARMLINE_SOURCE_DIR) / relative;
}

/** Empty if there is no such file. */
inline std::string readFile(const std::filesystem::path& path)
{
    std::ifstream stream(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

inline void writeFile(const std::filesystem::path& path, std::string_view bytes)
{
    std::ofstream(path, std::ios::binary) << bytes;
}

/** New and empty, and removed with all that it holds. */
class ScratchFolder
{
public:
    ScratchFolder() { std::filesystem::create_directories(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    ~ScratchFolder()
    {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    /** Hidden files too. */
    std::ptrdiff_t fileCount() const { return std::distance(std::filesystem::directory_iterator(path), {}); }

    const std::filesystem::path path = std::filesystem::temp_directory_path() / ("swarmline " + toString(freshSeed()));
};
} // namespace swarmline::test
