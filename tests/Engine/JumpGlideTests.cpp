// Jump Glide, as a synth and a CV input get it.
#include "Engine/FakeHost.h"
#include "Engine/SignalPath.h"
#include "Outputs/CvOutput.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** A slow flight, so that whatever is sudden comes of the jump. */
Patch slowPatch(double jumpGlide, ClockMode clock = ClockMode::song)
{
    return patchWith({{ParameterId::behaviour, choice(BehaviourKind::flock)},
                      {ParameterId::jumpGlide, jumpGlide},
                      {ParameterId::clock, choice(clock)}});
}

const double usualGlide = parameterOf(ParameterId::jumpGlide).defaults.initial;

float largestStepOfCc74(const FakeHost& host)
{
    std::vector<float> values;
    for (const auto& [sample, event] : host.midi)
        if (event.isController() && event.bytes[1] == 74)
            values.push_back(event.bytes[2]);

    return largestStep(values);
}
} // namespace

TEST_CASE("Jump Glide eases a DAW loop's seam, a locate, a preset, a new seed and Restart to a few CC steps")
{
    const auto clock = GENERATE(ClockMode::song, ClockMode::loop, ClockMode::free);
    const int kind = GENERATE(range(0, 5));
    if (clock == ClockMode::free && kind < 2)
        return;

    const auto largestWith = [&](double jumpGlide)
    {
        FakeHost host(slowPatch(jumpGlide, clock));
        if (kind == 0)
            host.loopBeats = {0.0, 5.0};

        for (std::uint16_t jump = 1; jump < 12; ++jump)
        {
            host.run(2.3);
            host.patch.structure.seed.words[0] = kind == 2 || kind == 3 ? jump : host.patch.structure.seed.words[0];
            switch (kind)
            {
                case 1: host.locate(17.3 * jump); break;
                case 2: host.engine.load(host.patch.values, host.patch.structure); break;
                case 3: host.update(); break;
                case 4: host.engine.restart(); break;
                default: break;
            }
        }

        return largestStepOfCc74(host);
    };

    CAPTURE(clock, kind);
    CHECK(largestWith(0) > 6.0F);
    CHECK(largestWith(usualGlide) <= 6.0F);
}

TEST_CASE("A glide lands on the exact take within 0.4 s, and says so")
{
    const auto patch = withDemandingLanes(defaultPatch());
    const auto take = straightTake(patch, 0.0, 60.0);
    FakeHost host(patch);
    host.run(1.0);
    host.locate(41.0);

    CHECK(linesOffTake(host.run(0.1), take) > 0);
    CHECK(host.engine.status().lock == Lock::returning);
    host.run(0.3);
    CHECK(host.engine.status().lock == Lock::locked);
    CHECK(linesOffTake(host.run(3.0), take) == 0);
}

TEST_CASE("A new instance is on the take within 0.4 s, in every behaviour")
{
    auto patch = defaultPatch();
    patch.values.set(ParameterId::behaviour, GENERATE(range(0, 5)));
    CAPTURE(patch.values.get(ParameterId::behaviour));
    CHECK(linesOffTake(FakeHost(patch).run(2.0), straightTake(patch, 0.0, 3.0), 0.4) == 0);
}

TEST_CASE("A bounce is exact from its first sample, even if it cuts into a glide")
{
    const auto take = straightTake(slowPatch(0), 0.0, 30.0);
    FakeHost host(slowPatch(usualGlide));
    host.run(2.0);
    host.locate(20.0);
    host.run(0.1);

    host.offline = true;
    host.locate(8.0);
    const auto bounced = host.run(1.0);
    CHECK(bounced.size() == 32);
    CHECK(linesOffTake(bounced, take) == 0);
}

TEST_CASE("A pulse on a loop's first beat keeps its attack")
{
    auto patch = slowPatch(usualGlide);
    patch.values.set(ParameterId::syncPoint, 1);
    patch.structure.lanes[0].source.kind = SourceKind::destinationPulse;

    FakeHost host(patch);
    host.loopBeats = {0.0, 4.0};
    const auto log = host.run(4.5);
    CHECK(std::ranges::find(log, 4 * 48000, &SentLine::sample)->lane(0) == 1.0F);
}

TEST_CASE("CV crosses a DAW loop's seam without a step")
{
    const auto largestWith = [](double jumpGlide)
    {
        auto patch = slowPatch(jumpGlide);
        patch.structure.lanes[0].cv.output = 0;
        const Configuration configuration{.structure = patch.structure, .cvOn = true};
        SignalPath path;
        path.add<CvOutput>();
        path.configure(patch.values, configuration, SignalPath::Change::newPreset);

        constexpr int blockSamples = 480;
        std::vector<float> cv(toSize(1000 * blockSamples));
        for (int block = 0; block < 1000; ++block)
        {
            const double seconds = (block % 350) / 100.0;
            const std::array buffers{cv.data() + block * blockSamples};
            path.process({.samples = blockSamples,
                          .position = HostPosition{true, seconds, 2.0 * seconds, 120.0, 4.0, {}, 0.0, 7.0},
                          .cv = buffers});
        }

        return largestStep(cv);
    };

    CHECK(largestWith(0) > 0.1F);
    CHECK(largestWith(usualGlide) < 0.001F);
}

TEST_CASE("CV ramps through a pulse's Attack, and steps only if it has none")
{
    const auto largestWith = [](double attackMilliseconds)
    {
        auto patch = patchWith({{ParameterId::syncPoint, 1}});
        auto& lane = patch.structure.lanes[0];
        lane.source.kind = SourceKind::destinationPulse;
        lane.shaping.pulse = {.attackMilliseconds = attackMilliseconds, .lengthMilliseconds = 200};
        lane.cv.output = 0;
        const Configuration configuration{.structure = patch.structure, .cvOn = true};
        SignalPath path;
        path.add<CvOutput>();
        path.configure(patch.values, configuration, SignalPath::Change::newPreset);

        constexpr int blockSamples = 480;
        std::vector<float> cv(toSize(200 * blockSamples));
        for (int block = 0; block < 200; ++block)
        {
            const std::array buffers{cv.data() + block * blockSamples};
            path.process({.samples = blockSamples, .cv = buffers});
        }
        return largestStep(cv);
    };
    CHECK(largestWith(0) > 0.5F);
    CHECK(largestWith(120) < 0.001F);
}
