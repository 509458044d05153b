// The released files that every version must play the same, and what they play.
#pragma once

#include "Preset/PresetText.h"
#include "Support/Files.h"
#include "Support/Take.h"

#include <algorithm>
#include <bit>
#include <iomanip>
#include <sstream>

namespace swarmline::test
{
inline std::filesystem::path fixturePath(std::string_view name)
{
    return sourcePath("tests/Preset/Format1") / name;
}

inline constexpr std::array fixtureNames{"chase-song.swarmline", "follow-free.swarmline", "flock-loop.swarmline",
                                         "guard-note.swarmline", "forage-kept.swarmline", "project.state"};

/** The presets and songs of format 2, in order. */
inline std::vector<std::filesystem::path> format2Fixtures()
{
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("tests/Preset/Format2")))
        if (entry.path().extension() == ".swarmline" || entry.path().extension() == ".state")
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

inline std::filesystem::path beside(std::filesystem::path fixture, const char* extension)
{
    return fixture.replace_extension(extension);
}

inline Preset presetOf(const std::filesystem::path& fixture)
{
    const auto bytes = readFile(fixture);
    return fixture.extension() == ".state" ? readProject(bytes).value.value().preset
                                           : readPreset(bytes, "Fixture").value.value();
}

/** The lanes about once a second, to show where a difference starts, and then a checksum of every value and event.
    It lasts long enough to cross from one phrase to the next. */
inline std::string playFixture(const std::filesystem::path& fixture, int blocksPerNote = 0)
{
    const auto preset = presetOf(fixture);
    const Take take(preset.patch, 60.0, {}, blocksPerNote);

    std::ostringstream text;
    text << std::setprecision(9);
    std::uint64_t lanes = 0;
    double nextShown = 0.0;
    for (const auto& row : take.rows)
    {
        for (const float value : row.lanes)
            lanes = mix(lanes ^ std::bit_cast<std::uint32_t>(value));
        if (row.seconds < nextShown)
            continue;
        nextShown += 1.0;
        text << row.sample;
        for (const int slot : preset.laneOrder)
            text << ' ' << row.lanes[toSize(slot)];
        text << '\n';
    }

    std::uint64_t midi = 0;
    for (const auto& event : take.midi)
        for (const int part : {event.sample, int{event.bytes[0]}, int{event.bytes[1]}, int{event.bytes[2]}})
            midi = mix(midi ^ toSize(part));
    text << take.rows.size() << " lines, checksum " << lanes << '\n';
    text << take.midi.size() << " MIDI events, checksum " << midi << '\n';
    return text.str();
}

/** Format 2 answers to notes in many ways, so one is struck every 3.125 seconds. */
inline constexpr int format2BlocksPerNote = 300;
} // namespace swarmline::test
