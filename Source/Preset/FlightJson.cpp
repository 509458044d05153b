#include "Preset/FlightJson.h"

#include "Core/Text.h"
#include "Preset/Encoding.h"

#include <map>

namespace swarmline
{
namespace
{
void readTrack(ObjectReader& reader, Recording::Track& track)
{
    reader.read(sourceFields(), track.source);
    reader.read(trackFields(), track);

    const auto bytes = reader.bytes("frames");
    if (bytes.empty() || bytes.size() % 2 != 0)
        reader.refuse("frames", "it must hold one or more frames of two bytes each");
    for (std::size_t at = 0; at < bytes.size(); at += 2)
        track.frames.push_back(static_cast<std::uint16_t>(bytes[at] + 256 * bytes[at + 1]));
}

Json trackJson(const Recording::Track& track, FormatStamp& stamp)
{
    std::vector<std::uint8_t> bytes;
    for (const auto frame : track.frames)
    {
        bytes.push_back(static_cast<std::uint8_t>(frame % 256));
        bytes.push_back(static_cast<std::uint8_t>(frame / 256));
    }

    ObjectWriter out(Detail::readable, stamp);
    out.addFields(sourceFields(), track.source).addFields(trackFields(), track).addText("frames", toBase64(bytes));
    return out.take();
}
} // namespace

bool isUnderSettings(const Parameter& row, const LaneSlots& lanes) noexcept
{
    return row.group != Group::notes && (row.lane < 0 || !lanes[toSize(row.lane)].used);
}

void readSeed(ObjectReader& settings, Seed& seed)
{
    if (const auto text = settings.text("seed"))
    {
        const auto parsed = parseSeed(*text);
        if (!parsed)
            settings.refuse("seed", R"(it must be three hexadecimal words from 0 to ffff, as in "1a2b 0 ffff", not )" +
                                        inQuotes(*text));
        seed = *parsed;
    }
}

Path readPath(ObjectReader& reader)
{
    Path path;
    reader.read(pathFields(), path);
    std::multimap<double, Keyframe> byBeat;
    const auto readKeyframe = [&](ObjectReader& item)
    {
        Keyframe keyframe;
        item.read(keyframeFields(), keyframe);
        if (keyframe.beat < path.lengthBeats)
            byBeat.emplace(keyframe.beat, keyframe);
        else
            item.warn("beat", "the path ends at beat " + formatNumber(path.lengthBeats) + ", so this one is left out");
    };
    reader.list("keyframes", readKeyframe, Path::maxKeyframes);
    for (const auto& [beat, keyframe] : byBeat)
        path.keyframes[toSize(path.count++)] = keyframe;
    return path;
}

std::shared_ptr<const Recording> readKeptLoop(ObjectReader& reader)
{
    auto loop = std::make_shared<Recording>();
    reader.read(keptLoopFields(), *loop);
    reader.list(
        "tracks", [&](ObjectReader& track) { readTrack(track, loop->tracks.emplace_back()); }, Recording::maxTracks);

    if (const auto frames = loop->frameCount(); frames > Recording::maxFrames)
        reader.refuse("tracks", "they have " + std::to_string(frames) + " frames, and " +
                                    std::to_string(Recording::maxFrames) + " is the most");
    return loop;
}

Json pathJson(const Path& path, Detail detail, FormatStamp& stamp)
{
    const auto keyframeJson = [&](const Keyframe& keyframe)
    { return ObjectWriter(detail, stamp).addFields(keyframeFields(), keyframe).take(); };

    ObjectWriter out(detail, stamp);
    out.addFields(pathFields(), path);
    out.addUnlessEmpty("keyframes", listOf(std::span(path.keyframes).first(toSize(path.count)), keyframeJson));
    return out.take();
}

Json keptLoopJson(const Recording& loop, FormatStamp& stamp)
{
    ObjectWriter out(Detail::readable, stamp);
    out.addFields(keptLoopFields(), loop).add("tracks", listOf(loop.tracks, trackJson, stamp));
    return out.take();
}
} // namespace swarmline
