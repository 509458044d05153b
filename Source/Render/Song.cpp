// JUCE's reader refuses anything after the last track, reorders the events of one tick, and loses its place at a
// divided system exclusive.
#include "Render/Song.h"

#include "Core/Index.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace swarmline
{
namespace
{
class Bytes
{
public:
    explicit Bytes(std::span<const std::uint8_t> bytes) : rest(bytes) {}

    std::size_t left() const noexcept { return rest.size(); }

    Bytes take(std::size_t count)
    {
        if (count > left())
            throw SongError("is cut short");
        return Bytes{std::exchange(rest, rest.subspan(count)).first(count)};
    }

    /** Writers often overstate a chunk's length, which does no harm if what it holds is whole. */
    Bytes takeChunk(std::size_t length) { return take(std::min(length, left())); }

    bool takeTag(std::string_view tag)
    {
        const bool matches = left() >= tag.size() && std::equal(tag.begin(), tag.end(), rest.begin());
        if (matches)
            take(tag.size());
        return matches;
    }

    bool endsTrack() const
    {
        constexpr std::array<std::uint8_t, 3> endOfTrack{0xFF, 0x2F, 0};
        return left() >= endOfTrack.size() && std::ranges::equal(rest.last(endOfTrack.size()), endOfTrack);
    }

    std::uint8_t peek() const { return Bytes{*this}.byte(); }
    std::uint8_t byte() { return take(1).rest.front(); }

    std::uint32_t bigEndian(std::size_t count)
    {
        std::uint32_t value = 0;
        for (const auto next : take(count).rest)
            value = value << 8U | next;
        return value;
    }

    std::uint32_t variableLength()
    {
        std::uint32_t value = 0;
        for (int count = 0; count < 4; ++count)
        {
            const auto next = byte();
            value = value << 7U | (next & 0x7FU);
            if (next < 0x80)
                return value;
        }
        throw SongError("is damaged: it holds a time or a length of over four bytes");
    }

private:
    std::span<const std::uint8_t> rest;
};

struct Event
{
    std::int64_t tick = 0;
    std::uint32_t microsecondsPerBeat = 0; ///< Not 0 for a change of tempo, which has no message.
    std::array<std::uint8_t, 3> message{};
    std::size_t placeInFile = 0;
};

constexpr std::size_t chunkHeaderBytes = 8;

Bytes withoutRiff(Bytes file)
{
    if (!file.takeTag("RIFF") || file.left() < chunkHeaderBytes)
        return file;
    file.take(chunkHeaderBytes); // its length, and "RMID"
    while (file.left() >= chunkHeaderBytes)
    {
        const bool isData = file.take(4).takeTag("data");
        const std::size_t length = juce::ByteOrder::swap(file.bigEndian(4));
        const auto chunk = file.takeChunk(length + length % 2);
        if (isData)
            return chunk;
    }
    return file;
}

/** Returns the tick of its end. */
std::int64_t readTrack(Bytes track, std::int64_t tick, std::vector<Event>& events)
{
    constexpr std::uint8_t endOfTrack = 0x2F;
    constexpr std::uint8_t setTempo = 0x51;

    // By the standard, system exclusive and meta events end running status. Files rely on it all the same.
    std::uint8_t runningStatus = 0;
    while (track.left() > 0)
    {
        tick += track.variableLength();
        const auto status = track.peek() >= 0x80 ? track.byte() : runningStatus;
        if (status == 0)
            throw SongError("is damaged: a track begins with data that belongs to no message");

        if (status == 0xFF)
        {
            const auto type = track.byte();
            if (type == endOfTrack)
                break;
            auto data = track.take(track.variableLength());
            if (const auto microseconds = type == setTempo && data.left() >= 3 ? data.bigEndian(3) : 0;
                microseconds > 0)
                events.push_back({tick, microseconds});
        }
        else if (status == 0xF0 || status == 0xF7)
            track.take(track.variableLength());
        else
        {
            Event event{tick, 0, {status}};
            for (int index = 1; index < juce::MidiMessage::getMessageLengthFromFirstByte(status); ++index)
                event.message[toSize(index)] = std::min<std::uint8_t>(track.byte(), 0x7F);
            if (status < 0xF0)
            {
                runningStatus = status;
                events.push_back(event);
            }
        }
    }
    return tick;
}

/** In order of time. */
std::vector<Event> readTracks(Bytes file, std::uint32_t tracks, bool playInTurn)
{
    std::vector<Event> events;
    for (std::int64_t end = 0; tracks > 0;)
    {
        const bool isTrack = file.take(4).takeTag("MTrk");
        const auto length = file.bigEndian(4);
        const auto chunk = file.takeChunk(length);
        if (!isTrack)
            continue;
        if (chunk.left() < length && !chunk.endsTrack())
            throw SongError("is cut short");
        end = readTrack(chunk, playInTurn ? end : 0, events);
        --tracks;
    }

    // clang warns of a deprecated call inside libstdc++ 12's stable_sort.
    for (std::size_t place = 0; auto& event : events)
        event.placeInFile = place++;
    std::ranges::sort(events, {}, [](const Event& event) { return std::pair(event.tick, event.placeInFile); });
    return events;
}

/** 0 if the file counts beats. */
double ticksPerSecond(std::uint32_t division)
{
    if (division < 0x8000)
        return 0.0;
    const auto frames = 256 - (division >> 8U);
    return (frames == 29 ? 30000.0 / 1001.0 : frames) * (division & 0xFFU);
}

Song inSeconds(std::span<const Event> events, std::uint32_t division, double tempo, bool followsOwnTempo)
{
    constexpr double standardTempo = 120.0;
    const auto isTempo = [](const Event& event) { return event.microsecondsPerBeat > 0; };

    Song song;
    if (followsOwnTempo && std::ranges::any_of(events, isTempo))
        song.tempoChanges.push_back({0.0, standardTempo});

    std::int64_t tickOfChange = 0;
    for (const auto& event : events)
    {
        const auto change = song.tempoChanges.empty() ? TempoChange{0.0, tempo} : song.tempoChanges.back();
        const double fixedRate = ticksPerSecond(division);
        const double secondsPerTick = fixedRate > 0.0 ? 1.0 / fixedRate : 60.0 / (change.tempo * division);
        const double seconds = change.seconds + static_cast<double>(event.tick - tickOfChange) * secondsPerTick;
        if (!isTempo(event))
            song.notes.addEvent(
                {event.message.data(), juce::MidiMessage::getMessageLengthFromFirstByte(event.message[0]), seconds});
        else if (followsOwnTempo)
        {
            if (std::exchange(tickOfChange, event.tick) == event.tick)
                song.tempoChanges.pop_back();
            song.tempoChanges.push_back({seconds, 60.0e6 / event.microsecondsPerBeat});
        }
    }
    return song;
}
} // namespace

Song readSong(std::span<const std::uint8_t> bytes, double tempo, bool followsOwnTempo)
{
    auto file = withoutRiff(Bytes{bytes});
    if (!file.takeTag("MThd"))
        throw SongError("is not a standard MIDI file");

    auto header = file.take(file.bigEndian(4));
    const auto format = header.bigEndian(2);
    const auto tracks = header.bigEndian(2);
    const auto division = header.bigEndian(2);
    if (format > 2)
        throw SongError("is a MIDI file of format " + std::to_string(format) + ", and only 0, 1 and 2 are known");
    if (division == 0 || (division >= 0x8000 && ticksPerSecond(division) <= 0.0))
        throw SongError("is damaged: its ticks have no length");

    auto song = inSeconds(readTracks(file, tracks, format == 2), division, tempo, followsOwnTempo);
    if (song.notes.getNumEvents() == 0)
        throw SongError("holds no notes");
    return song;
}

Song readSongFile(const std::string& path, double tempo, bool followsOwnTempo)
{
    juce::FileInputStream stream(juce::File::getCurrentWorkingDirectory().getChildFile(juce::String(path)));
    if (stream.failedToOpen())
        throw SongError("Cannot read \"" + path + "\": " + stream.getStatus().getErrorMessage().toStdString());

    constexpr int mostBytes = 200'000'000;
    if (stream.getTotalLength() > mostBytes)
        throw SongError("\"" + path + "\" is too large: a MIDI file may have 200 MB.");

    juce::MemoryBlock bytes;
    stream.readIntoMemoryBlock(bytes);
    try
    {
        return readSong({static_cast<const std::uint8_t*>(bytes.getData()), bytes.getSize()}, tempo, followsOwnTempo);
    }
    catch (const SongError& error)
    {
        throw SongError("\"" + path + "\" " + error.what() + ".");
    }
}
} // namespace swarmline
