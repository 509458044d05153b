#include "Io/FolderWalk.h"

#include "Io/FilePath.h"

#include <set>
#include <utility>

namespace swarmline
{
namespace
{
std::filesystem::path realPathOf(const juce::File& folder)
{
    std::error_code ignored; // a folder that cannot be resolved cannot be read either
    return std::filesystem::canonical(toStdPath(folder), ignored);
}
} // namespace

bool walkFolder(const juce::File& top, const std::function<bool(const juce::File&)>& onFolder,
                const std::function<bool(const juce::DirectoryEntry&)>& onFile)
{
    std::set<std::filesystem::path> visited;
    for (auto above = realPathOf(top); above.has_relative_path();)
    {
        above = above.parent_path();
        visited.insert(above);
    }

    // By the links on the way and then by name, so that a file is found under the same path every time.
    std::set<std::pair<int, juce::File>> pending{{0, top}};
    while (!pending.empty())
    {
        const auto [links, folder] = pending.extract(pending.begin()).value();
        if (!visited.insert(realPathOf(folder)).second)
            continue;
        if (!onFolder(folder))
            return false;

        constexpr int visible = juce::File::findFilesAndDirectories | juce::File::ignoreHiddenFiles;
        for (const auto& item : juce::RangedDirectoryIterator(folder, false, "*", visible))
        {
            if (item.isDirectory())
                pending.emplace(links + (item.getFile().isSymbolicLink() ? 1 : 0), item.getFile());
            else if (!onFile(item))
                return false;
        }
    }
    return true;
}
} // namespace swarmline
