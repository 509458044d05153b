// Measures the flight against plain loops and Pd's boids, and checks the work estimates against the clock.
//
// A line is one pass, the average and its bytes, read from the command's Stream at the classic defaults. The plain
// loops are the tests' reference chase in float at -O3. The two take turns for 21 rounds of at least 5 ms of CPU time,
// and the medians are compared. Pd bangs boids3d 2,000 times in batch mode and reports its own CPU time.
#include "Core/FloatMode.h"
#include "Engine/Stream.h"
#include "Swarm/Flight.h"
#include "Swarm/ReferenceChase.h"
#include "Swarm/Workload.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>
#include <vector>

using namespace swarmline;

namespace
{
/** Runs a number of steps. */
using Work = std::function<void(int)>;

double cpuNanoseconds(const Work& work, int steps)
{
    const auto start = std::clock();
    work(steps);
    return static_cast<double>(std::clock() - start) * (1.0e9 / CLOCKS_PER_SEC);
}

/** The median time for a step of each. They take turns, so that a busy spell slows them all alike. */
std::vector<double> nanosecondsPerStep(const std::vector<Work>& contenders, int rounds = 21)
{
    std::vector<int> steps;
    for (const auto& work : contenders)
        for (steps.push_back(1); cpuNanoseconds(work, steps.back()) < 5.0e6;)
            steps.back() *= 2;

    std::vector<std::vector<double>> times(contenders.size());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t index = 0; index < contenders.size(); ++index)
            times[index].push_back(cpuNanoseconds(contenders[index], steps[index]) / steps[index]);

    std::vector<double> medians;
    for (auto& each : times)
    {
        std::ranges::sort(each);
        medians.push_back(each[each.size() / 2]);
    }
    return medians;
}

/** Visible outside this file as far as the optimiser knows, so that the stores stay. */
std::array<std::uint8_t, maxDimensions> line;
std::uint8_t* volatile lineAddress = line.data();

void writeLine(std::span<const float> average)
{
    auto* bytes = lineAddress;
    for (const float value : average)
        *bytes++ = static_cast<std::uint8_t>(std::clamp(static_cast<int>(value * 10.0F), 0, 255));
}

Work streamLines(BehaviourKind behaviour, int dimensions, int gnats)
{
    static constexpr int linesPerRead = 64;
    auto patch = classicPatch();
    patch.values.set(ParameterId::behaviour, behaviour);
    patch.values.set(ParameterId::dimensions, dimensions);
    patch.values.set(ParameterId::gnats, gnats);
    return [stream = std::make_shared<Stream>(patch),
            bytes = std::vector<std::uint8_t>(toSize(linesPerRead * dimensions))](int lines) mutable
    {
        for (; lines > 0; lines -= linesPerRead)
            stream->read(std::span(bytes).first(toSize(std::min(lines, linesPerRead) * stream->width())));
    };
}

Work flightLines(const std::shared_ptr<Flight>& flight, int dimensions)
{
    return [flight, average = std::vector<float>(toSize(dimensions))](int lines) mutable
    {
        for (; lines > 0; --lines)
        {
            flight->fly();
            flight->readAverage(average);
            writeLine(average);
        }
    };
}

Work plainLines(int dimensions, int gnats)
{
    reference::ChaseOptions options;
    options.dimensions = toSize(dimensions);
    options.gnats = toSize(gnats);
    return [chase = reference::Chase<float>(options)](int lines) mutable
    {
        for (; lines > 0; --lines)
        {
            chase.pass();
            writeLine(chase.average());
        }
    };
}

/** Pd times itself, so that its start-up is left out. */
std::optional<double> pdBoidsNanoseconds()
{
    constexpr int steps = 2000;
    const auto stem =
        std::filesystem::temp_directory_path() / ("swarmline-boids-" + std::to_string(std::time(nullptr)));
    const auto patch = stem.string() + ".pd";
    const auto log = stem.string() + ".txt";
    std::ofstream(patch) << "#N canvas 0 0 400 300 10;\n#X obj 0 0 loadbang;\n#X obj 0 0 t b b b b;\n#X msg 0 0 "
                         << steps
                         << ";\n#X obj 0 0 until;\n#X obj 0 0 boids/boids3d 256;\n#X obj 0 0 cputime;\n"
                            "#X obj 0 0 print milliseconds;\n#X msg 0 0 \\; pd quit;\n"
                            "#X connect 0 0 1 0;\n#X connect 1 3 5 0;\n#X connect 1 2 2 0;\n#X connect 2 0 3 0;\n"
                            "#X connect 3 0 4 0;\n#X connect 1 1 5 1;\n#X connect 5 0 6 0;\n#X connect 1 0 7 0;\n";

    const auto command = "pd -batch -nogui -noprefs -nosound -nomidi -open \"" + patch + "\" > \"" + log + "\" 2>&1";
    const bool ran = std::system(command.c_str()) == 0; // NOLINT(concurrency-mt-unsafe,bugprone-command-processor)

    double milliseconds = 0.0;
    bool created = true;
    std::ifstream printed(log);
    for (std::string word; printed >> word;)
    {
        created = created && word != "couldn't";
        if (word == "milliseconds:")
            printed >> milliseconds;
    }
    printed.close();
    std::filesystem::remove(patch);
    std::filesystem::remove(log);
    return ran && created && milliseconds > 0.0 ? std::optional(milliseconds * 1.0e6 / steps) : std::nullopt;
}

FlightSettings swarmOf(BehaviourKind behaviour, int dimensions, int gnats)
{
    FlightSettings settings;
    settings.behaviour = behaviour;
    settings.dimensions = dimensions;
    settings.gnats = gnats;
    return settings;
}

void report(const std::string& work, double ours, double theirs, double target)
{
    std::printf("%-34s %10.0f ns %10.0f ns %6.1f times (target %.0f)%s\n", work.c_str(), ours, theirs, theirs / ours,
                target, theirs / ours < target ? "  MISSED" : "");
}

void compareChase(int dimensions, int gnats, double target)
{
    const auto times =
        nanosecondsPerStep({streamLines(BehaviourKind::chase, dimensions, gnats), plainLines(dimensions, gnats)});
    report("Chase, " + std::to_string(dimensions) + " by " + std::to_string(gnats) + ", plain loops", times[0],
           times[1], target);
}

void compareFlock()
{
    const double ours = nanosecondsPerStep({streamLines(BehaviourKind::flock, 3, 256)})[0];
    if (const auto theirs = pdBoidsNanoseconds())
        report("Flock, 3 by 256, Pd's boids3d", ours, *theirs, 10.0);
    else
        std::printf("Flock, 3 by 256: %.0f ns. Install puredata-core and pd-boids to compare it.\n", ours);
}

void compareRest()
{
    auto settings = swarmOf(BehaviourKind::chase, 32, 64);
    const auto moving = std::make_shared<Flight>();
    const auto resting = std::make_shared<Flight>();
    moving->start(settings);
    resting->start(settings);

    const auto rest = flightLines(resting, settings.dimensions);
    rest(100);
    settings.accelerationFactor = 0.0F;
    settings.drag = 0.1F;
    resting->retune(settings);
    rest(50000);
    const auto times = nanosecondsPerStep({rest, flightLines(moving, settings.dimensions)});
    std::printf("%-34s %10.0f ns %10.0f ns\n", "Chase at rest, in flight", times[0], times[1]);
}

/** Every setting that adds to the work is at its heaviest. */
void checkEstimate(const char* name, BehaviourKind behaviour, int dimensions, int gnats, bool noOverlap,
                   InstructionSet set)
{
    auto settings = swarmOf(behaviour, dimensions, gnats);
    settings.spread = 8.0F;
    settings.drag = 0.5F;
    settings.follow.noOverlap = noOverlap;
    settings.guard = {
        .state = GuardState::attack, .enemiesPerSecond = 4.0F, .enemyShotsPerSecond = 8.0F, .knockOutSeconds = 0.1F};
    settings.forage.foodPerSecond = 4.0F;
    settings.forage.sight = 1.0F;
    settings = limitWork(settings, 400000.0);

    Flight flight({}, set);
    flight.start(settings, {.variation = 0.5});
    Reading reading;
    const Probes probes;
    const auto fly = [&](int passes)
    {
        for (; passes > 0; --passes)
            flight.fly();
    };
    const auto read = [&](int readings)
    {
        for (; readings > 0; --readings)
            flight.read(probes, reading);
    };
    fly(160);
    const auto times = nanosecondsPerStep({fly, read}, 5);
    std::printf("%-18s %3d by %4d %10.0f ns %10.0f %10.0f ns %10.0f\n", name, dimensions, settings.gnats, times[0],
                operationsPerPass(settings), times[1], operationsPerReading(settings));
}

void checkEstimates(InstructionSet set)
{
    std::printf("%-30s %13s %10s %13s %10s\n", "", "a pass", "estimate", "a reading", "estimate");
    for (const auto& [dimensions, gnats] : {std::pair{8, 16}, {256, 8}, {1, 1024}, {8, 1024}, {64, 1024}})
    {
        checkEstimate("Chase", BehaviourKind::chase, dimensions, gnats, false, set);
        checkEstimate("Follow", BehaviourKind::follow, dimensions, gnats, false, set);
        checkEstimate("Follow, no overlap", BehaviourKind::follow, dimensions, gnats, true, set);
        checkEstimate("Flock", BehaviourKind::flock, dimensions, gnats, false, set);
        checkEstimate("Guard", BehaviourKind::guard, dimensions, gnats, false, set);
        checkEstimate("Forage", BehaviourKind::forage, dimensions, gnats, false, set);
    }
}
} // namespace

int main(int argc, char* argv[])
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const ScopedFloatMode floatMode;
    if (arguments.empty())
    {
        std::printf("%-34s %13s %13s\n", "One line, against", "Swarmline", "the other");
        compareChase(32, 7, 4.0);
        compareChase(144, 63, 7.0);
        compareChase(256, 1024, 7.0);
        compareFlock();
        compareRest();
    }
    else if (arguments[0] == "--estimates" && arguments.size() == 1)
        checkEstimates(fastestInstructionSet());
    else if (arguments == std::vector<std::string>{"--estimates", "--sse2"})
        checkEstimates(InstructionSet::sse2);
    else
    {
        std::fputs("Usage: bench_swarm [--estimates [--sse2]]\n", stderr);
        return EXIT_FAILURE;
    }
}
