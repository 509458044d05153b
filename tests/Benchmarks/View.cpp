// Times a frame of the swarm, the stream and the scopes, or of the stage, in JUCE's renderer, against the budgets.
// Each case plays a real instance for 13 s, and then times 200 frames: taking in the snapshot, and repainting all of
// every picture into an image. It counts CPU time, and leaves out the audio and the copy to the screen.
#include "Editor/Stage/StageWindow.h"
#include "View/Showing.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <optional>

using namespace swarmline;
using test::Showing;

namespace
{
struct Case
{
    const char* name;
    std::vector<std::pair<ParameterId, double>> settings;
    std::optional<double> budgetMilliseconds{};
    KeyedValues viewState{};
    float scale = 1.0F;
};

/** CPU time, which other programs on a busy machine do not add to. Nothing else here is running. */
double cpuMilliseconds()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/** Prints the case's row, and returns whether nineteen frames in twenty keep to its budget. */
bool timeFrames(const Case& each, Showing& showing, juce::Component& window, const std::function<void()>& advance,
                const juce::File& pictures)
{
    const auto size = (window.getLocalBounds().toFloat() * each.scale).toNearestInt();
    const juce::Image screen(juce::Image::ARGB, size.getWidth(), size.getHeight(), true, juce::SoftwareImageType());
    std::vector<double> times;
    for (int frame = 0; frame < 200; ++frame)
    {
        showing.deck.run(Showing::samplesPerFrame, {Showing::samplesPerFrame});
        const double start = cpuMilliseconds();
        advance();
        juce::Graphics g(screen);
        g.addTransform(juce::AffineTransform::scale(each.scale));
        window.paintEntireComponent(g, true);
        times.push_back(cpuMilliseconds() - start);
    }

    std::ranges::sort(times);
    const double slow = times[times.size() * 19 / 20];
    const bool kept = slow <= each.budgetMilliseconds.value_or(slow);
    std::printf("%-34s %6d %9.2f %9.2f", each.name, showing.session.monitor.status().gnatsFlown,
                times[times.size() / 2], slow);
    if (each.budgetMilliseconds)
        std::printf(" %9.0f%s", *each.budgetMilliseconds, kept ? "" : "  OVER");
    std::printf("\n");

    if (pictures.isDirectory())
    {
        juce::MemoryOutputStream png;
        juce::PNGImageFormat().writeImageToStream(screen, png);
        pictures.getChildFile(juce::String(each.name) + ".png").replaceWithData(png.getData(), png.getDataSize());
    }
    return kept;
}

bool measure(const Case& each, const juce::File& pictures)
{
    Showing showing;
    for (const auto& [id, value] : each.settings)
        showing.set(id, value);
    showing.swarm.setOptions(readFields(view::optionFields(), each.viewState));
    showing.play(780); // until the trails and the stream are at their full length
    return timeFrames(each, showing, showing.window, [&] { showing.advance(); }, pictures);
}

/** The stage at 1920 by 1080 with 256 gnats, drifting. */
bool measureStage(World world, BehaviourKind behaviour, const juce::File& pictures)
{
    auto preset = defaultPreset();
    preset.look = {.world = world, .drift = true};
    Showing showing(preset);
    showing.set(ParameterId::gnats, 256);
    showing.set(ParameterId::behaviour, static_cast<double>(behaviour));
    StageWindow stage(showing.session, showing.swarm.picture());
    stage.setSize(1920, 1080);
    const auto advance = [&] { stage.advance(1.0F / 60.0F); };
    for (int frame = 0; frame < 360; ++frame)
    {
        showing.play(1);
        advance();
    }

    const auto name = "Stage, " + std::string(fields::world.rule.format(static_cast<double>(world))) + ", " +
                      parameterOf(ParameterId::behaviour).format(static_cast<double>(behaviour));
    return timeFrames({name.c_str(), {}, 16.0}, showing, stage, advance, pictures);
}
} // namespace

/** Given a folder, it leaves each case's last frame there. */
int main(int argc, char* argv[])
{
    const auto pictures = argc > 1 ? juce::File::getCurrentWorkingDirectory().getChildFile(argv[1]) : juce::File();
    const std::vector<Case> cases{
        {"Default preset", {}, 4.0},
        {"Default preset, close up", {}, {}, {{"follow", 2}, {"zoom", 5}}},
        {"Default preset at twice the size", {}, {}, {}, 2.0F},
        {"Classic gain, 32 dimensions",
         {{ParameterId::dimensions, 32}, {ParameterId::gain, 10}, {ParameterId::offset, 0}}},
        {"256 dimensions, touring", {{ParameterId::dimensions, 256}}, {}, KeyedValues{{"tour", 1}}},
        {"1024 gnats", {{ParameterId::gnats, 1024}}, 16.0},
        {"1024 gnats, wire", {{ParameterId::gnats, 1024}}, 16.0, {{"look", 0}}},
        {"1024 gnats, flat", {{ParameterId::gnats, 1024}}, 16.0, {{"look", 1}}},
        {"1024 gnats, close up", {{ParameterId::gnats, 1024}}, 16.0, {{"follow", 2}, {"zoom", 5}}},
        {"1024 gnats, fast and scattered",
         {{ParameterId::gnats, 1024}, {ParameterId::speed, 8}, {ParameterId::spread, 40}},
         16.0},
        {"1024 gnats at twice the size", {{ParameterId::gnats, 1024}}, {}, {}, 2.0F},
    };

    std::printf("%-34s %6s %9s %9s %9s\n", "Milliseconds a frame", "gnats", "median", "95%", "budget");
    bool allKept = true;
    for (const auto& each : cases)
        allKept &= measure(each, pictures);
    for (const auto world : {World::studio, World::meadow, World::lake, World::space})
        allKept &= measureStage(world, BehaviourKind::chase, pictures);
    allKept &= measureStage(World::meadow, BehaviourKind::forage, pictures);
    return allKept ? 0 : 1;
}
