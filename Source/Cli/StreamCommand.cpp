#include "Cli/StreamCommand.h"

#include "Cli/Console.h"
#include "Engine/Stream.h"
#include "Patch/Scenes.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr double mostLines = 1.0e15;
constexpr std::int64_t chunkBytes = 1 << 15;

constexpr auto notForTerminals = R"(the stream is raw bytes, which a terminal cannot show. Try one of these:

  swarmline -lines 320 > flight.bytes            ten seconds of the stream
  swarmline render --seconds 30 -o flight.png    a picture of the default preset
  swarmline --help                               every flag and command)";

void warnOfSyncedFlags(const StreamOptions& options, const ParameterValues& values)
{
    for (const auto& [id, syncId] : {std::pair(ParameterId::linesPerSecond, ParameterId::syncLines),
                                     std::pair(ParameterId::pointDuration, ParameterId::syncPoint)})
        if (options.flags.contains(id) && (values.get(ParameterId::sync) != 0.0 || values.get(syncId) != 0.0))
            report("warning: -" + std::string(parameterOf(id).classicFlag) +
                   " has no effect while it is synced. Add --set sync=off --set " +
                   std::string(parameterOf(syncId).key) + "=off.");
}

/** The preset, then the classic flags, and then each --set. */
Patch patchFor(const StreamOptions& options)
{
    auto patch = classicPatch();
    patch.structure.seed = freshSeed();
    if (options.choice.preset)
    {
        // --set may choose the scene, and the stream flies that one alone.
        const auto whole = openPreset(*options.choice.preset).patch;
        auto chosen = whole;
        applySettings(options.choice.settings, chosen);
        patch = sceneAlone(whole, chosenScene(chosen));
    }

    for (const auto& [id, text] : options.flags)
    {
        const auto& row = parameterOf(id);
        patch.values.set(id, parseValue(row, std::string("-").append(row.classicFlag), text));
    }
    if (const auto& words = options.seedWords; !words.empty())
        patch.structure.seed = parseSeedWords("-seed", words[0] + " " + words[1] + " " + words[2]);
    applySettings(options.choice.settings, patch);
    warnOfSyncedFlags(options, patch.values);
    return patch;
}
} // namespace

void runStream(const StreamOptions& options)
{
    const auto linesRule = optionRule(ParameterKind::integer, 0.0, mostLines, "");
    const auto wanted = static_cast<std::int64_t>(parseValue(linesRule, "-lines", options.lines));
    Stream stream(patchFor(options));
    if (outputIsTerminal())
        throw CommandError(notForTerminals);

    bool isOpen = writeOutput(std::to_string(stream.width()) + "\n");
    std::vector<std::uint8_t> chunk;
    for (std::int64_t done = 0; isOpen && (wanted == 0 || done < wanted);)
    {
        // Chunks start small and double, so that a slow swarm's first lines arrive at once.
        auto lines = std::clamp<std::int64_t>(done, 1, chunkBytes / stream.width());
        if (wanted > 0)
            lines = std::min(lines, wanted - done);
        chunk.resize(toSize(lines * stream.width()));
        stream.read(chunk);
        isOpen = writeOutput({reinterpret_cast<const char*>(chunk.data()), chunk.size()});
        done += lines;
    }
}
} // namespace swarmline
