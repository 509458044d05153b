#include "Engine/FakeHost.h"

#include "Support/PlainFlight.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tuple>

namespace swarmline::test
{
Patch patchWith(Edits edits)
{
    auto patch = defaultPatch();
    for (const auto id : offInPlainFlight)
        patch.values.set(id, 0);
    for (const auto& [id, value] : edits)
        patch.values.set(id, value);
    return patch;
}

Patch withDemandingLanes(Patch patch)
{
    auto& lanes = patch.structure.lanes;
    lanes[1].shaping.smoothingMilliseconds = 400.0;
    lanes[2].shaping.autoRange = true;
    lanes[3].source = {SourceKind::gnat, 1, 2};
    lanes[4].source.kind = SourceKind::destinationPulse;
    lanes[5].source.kind = SourceKind::spread;
    lanes[5].shaping.autoRange = true;
    lanes[5].shaping.smoothingMilliseconds = 90.0;
    lanes[3].used = lanes[4].used = lanes[5].used = true;
    return patch;
}

FakeHost::FakeHost(Patch patchToPlay, double rate) : patch(std::move(patchToPlay)), sampleRate(rate)
{
    engine.prepare(rate);
    engine.load(patch.values, patch.structure);
}

Log FakeHost::run(double secondsToRun)
{
    const auto first = std::ssize(log);
    for (auto left = std::llround(secondsToRun * sampleRate); left > 0;)
    {
        const auto samples = static_cast<int>(std::min<long long>(nextBlockSize(), left));
        runBlock(samples);
        left -= samples;
    }
    return {log.begin() + first, log.end()};
}

void FakeHost::runBlock(int samples)
{
    HostPosition position{playing, seconds, beats, tempo, beatsPerBar, {}, {}, {}};
    if (loopBeats)
        std::tie(position.loopStartBeats, position.loopEndBeats) = *loopBeats;

    Block block;
    block.samples = samples;
    block.position = position;
    block.midi = played;
    block.offline = offline;
    block.bypassed = bypassed;
    block.holdsKeys = holdsKeys;
    const float* channel = std::ssize(audio) >= samplesDone + samples ? audio.data() + samplesDone : nullptr;
    if (channel != nullptr)
        block.audio = {&channel, 1};
    if (tamper)
        tamper(block.position);
    for (const auto& event : engine.process(block, *this))
        midi.emplace_back(samplesDone + event.sample, event);
    played.clear();

    const double elapsed = samples / sampleRate;
    samplesDone += samples;
    realSeconds += elapsed;
    if (!playing)
        return;
    seconds += elapsed;
    beats += elapsed * tempo / 60.0;
    if (loopBeats && beats >= loopBeats->second - 1.0e-9)
        locate(seconds - (loopBeats->second - loopBeats->first) * 60.0 / tempo);
}

void FakeHost::locate(double songSeconds)
{
    seconds = songSeconds;
    beats = songSeconds * tempo / 60.0;
}

void FakeHost::setSampleRate(double rate)
{
    sampleRate = rate;
    engine.prepare(rate);
}

void FakeHost::set(ParameterId id, double value)
{
    patch.values.set(id, value);
    update();
}

void FakeHost::note(int pitch, int velocity, int sample)
{
    played.push_back({sample, 3, {0x90, static_cast<std::uint8_t>(pitch), static_cast<std::uint8_t>(velocity)}});
}

void FakeHost::onLine(const Line& line) noexcept
{
    log.push_back({samplesDone + line.sample, realSeconds + line.sample / sampleRate, line.number, line.seconds,
                   line.beats, line.onGrid, std::vector(line.values.begin(), line.values.end()), line.lanes});
}

double between(std::mt19937& random, double low, double high)
{
    return low + (high - low) * static_cast<double>(random()) / 4294967296.0;
}

std::function<int()> randomBlocks(std::mt19937& random, int largest)
{
    return [&random, largest] { return static_cast<int>(std::pow(largest + 1.0, between(random, -0.05, 1.0))); };
}

std::map<std::int64_t, Values> straightTake(const Patch& patch, double fromSeconds, double seconds, double tempo)
{
    FakeHost host(patch);
    host.offline = true;
    host.tempo = tempo;
    host.nextBlockSize = [] { return 4096; };
    host.locate(fromSeconds);

    std::map<std::int64_t, Values> take;
    for (const auto& line : host.run(seconds))
        take[line.number] = line.lanes.values;
    return take;
}

int linesOffTake(const Log& log, const std::map<std::int64_t, Values>& take, double fromRealSeconds)
{
    int compared = 0;
    int off = 0;
    for (const auto& line : log)
    {
        if (line.realSeconds < fromRealSeconds)
            continue;
        ++compared;
        off += take.at(line.number) == line.lanes.values ? 0 : 1;
    }
    if (compared == 0)
        throw std::logic_error("There were no lines to compare");
    return off;
}

std::vector<float> laneOf(const Log& log, int slot)
{
    std::vector<float> values;
    for (const auto& line : log)
        if (line.onGrid)
            values.push_back(line.lane(slot));
    return values;
}

float rangeOf(const std::vector<float>& values)
{
    const auto [low, high] = std::ranges::minmax(values);
    return high - low;
}

bool consecutive(const Log& log)
{
    std::optional<std::int64_t> previous;
    for (const auto& line : log)
    {
        if (!line.onGrid)
            continue;
        if (previous && line.number != *previous + 1)
            return false;
        previous = line.number;
    }
    return previous.has_value();
}
} // namespace swarmline::test
