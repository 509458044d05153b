#include "Bank/Trial.h"

#include "Engine/Bounce.h"
#include "Outputs/CvOutput.h"
#include "Sound/BuiltInSound.h"
#include "Sound/Measures.h"
#include "Support/HeardNotes.h"

namespace swarmline::test
{
namespace
{
/** Takes one point of every curve at the end of each block. */
class Meter final : public Output
{
public:
    Meter(const Preset& played, Performance& toFill) : preset(played), performance(toFill) {}

    void onLine(const Line& line) noexcept override { latest = line.lanes; }

    void end(const BlockEnd& result) override
    {
        for (const int slot : preset.laneOrder)
            performance.lanes[preset.lanes[toSize(slot)].name].points.push_back(latest.values[toSize(slot)]);
        performance.nearestSound.points.push_back(latest.captures.nearest);
        for (std::size_t output = 0; output < result.block.cv.size(); ++output)
            performance.cv[output].points.push_back(result.block.cv[output][result.block.samples - 1]);
        readExpression(result.midi);
        if (const auto& main = result.block.main; !main.empty())
            listen({main[0], toSize(result.block.samples)}, {main[1], toSize(result.block.samples)});
    }

private:
    void readExpression(std::span<const MidiEvent> midi)
    {
        const auto hold = [](auto& curves)
        {
            for (auto& [points] : curves)
                points.push_back(points.empty() ? 0.0 : points.back());
        };
        hold(performance.bend);
        hold(performance.timbre);
        hold(performance.pressure);
        for (const auto& event : midi)
        {
            const auto channel = toSize(event.channel() - 1);
            if (event.status() == 0xE0)
                performance.bend[channel].points.back() = (event.bytes[2] * 128 + event.bytes[1]) / 8192.0 - 1.0;
            else if (event.status() == 0xD0)
                performance.pressure[channel].points.back() = event.bytes[1] / 127.0;
            else if (event.isController() && event.bytes[1] == 74)
                performance.timbre[channel].points.back() = event.bytes[2] / 127.0;
        }
    }

    void listen(Samples left, Samples right)
    {
        double power = 0.0;
        double slopePower = 0.0;
        for (std::size_t index = 0; index < left.size(); ++index)
        {
            const double middle = left[index] + right[index];
            const double slope = middle - std::exchange(lastMiddle, middle);
            power += middle * middle;
            slopePower += slope * slope;
        }
        const double level = std::hypot(rmsOf(left), rmsOf(right)) / std::numbers::sqrt2;
        performance.level.points.push_back(decibels(level));
        performance.brightness.points.push_back(power > 0.0 ? 0.5 * std::log2(slopePower / power) : 0.0);
        performance.balance.points.push_back(decibels(rmsOf(right)) - decibels(rmsOf(left)));
        performance.peak = std::max({performance.peak, decibels(peakOf(left)), decibels(peakOf(right))});
        energy += level * level;
        performance.loudness = decibels(std::sqrt(energy / static_cast<double>(performance.level.points.size())));
    }

    const Preset& preset;
    Performance& performance;
    LaneValues latest;
    double lastMiddle = 0.0;
    double energy = 0.0;
};

void fill(std::span<float* const> channels, int samples, double gain)
{
    for (auto* channel : channels)
        for (int sample = 0; sample < samples; ++sample)
            channel[sample] = static_cast<float>(0.25 * gain * ((2.0 * sample + 1.0) / samples - 1.0));
}

std::vector<MidiEvent> eventsAt(const std::vector<TimedNote>& keys, int point)
{
    std::vector<MidiEvent> events;
    for (const auto& key : keys)
    {
        if (std::lround(key.end * Curve::pointsPerSecond) == point)
            events.insert(events.begin(), midi::message(midi::noteOff, key.channel, key.pitch, 0));
        if (std::lround(key.start * Curve::pointsPerSecond) == point)
            events.push_back(midi::message(midi::noteOn, key.channel, key.pitch, key.velocity));
    }
    return events;
}
} // namespace

Performance Trial::play(const Scenario& scenario) const
{
    const int rate = scenario.sounds ? 32000 : 8000;
    const int blockSamples = rate / Curve::pointsPerSecond;
    const bool hasInput = scenario.input != Input::none;
    ProjectSettings project;
    project.sound = project.cvOn = true;
    project.autoPlay = scenario.keys.empty() && !hasInput;
    Bounce bounce(preset.patch.values, configurationOf(preset, project),
                  {.sampleRate = static_cast<double>(rate),
                   .startsNoteClock = false,
                   .mainChannels = scenario.sounds || hasInput ? 2 : 0,
                   .cvChannels = scenario.sounds ? 0 : cvOutputCount});

    Performance performance;
    if (scenario.sounds)
        bounce.path().add<BuiltInSound>([hasInput] { return !hasInput; });
    else
        bounce.path().add<CvOutput>();
    bounce.path().add<Meter>(preset, performance);

    double inputGain = 1.0;
    if (hasInput)
        bounce.input = [&](std::span<float* const> channels, int samples) { fill(channels, samples, inputGain); };

    HeardNotes heard;
    for (int point = 0; point < scenario.seconds * Curve::pointsPerSecond; ++point)
    {
        if (scenario.input == Input::kicks)
            inputGain = point % std::lround(beat * Curve::pointsPerSecond) == 0 ? 2.0 : 0.8 * inputGain;
        for (const auto& event : bounce.process(blockSamples, eventsAt(scenario.keys, point)))
            heard.hear(point * blockSamples + event.sample, event);
    }

    const auto secondsOf = [&](std::int64_t sample)
    { return sample < 0 ? scenario.seconds : static_cast<double>(sample) / rate; };
    for (const auto& note : heard.all)
        performance.notes.push_back(
            {secondsOf(note.start), secondsOf(note.end), note.pitch, note.velocity, note.channel});
    return performance;
}
} // namespace swarmline::test
