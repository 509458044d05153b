// `render --synth` with synths that load slowly, stay silent or hang, and with the tempos of a MIDI file.
#include "Hosting/Probe/Awkward.h"
#include "Shell.h"

#include <cstring>

using namespace swarmline;

namespace
{
struct Synths : test::Shell
{
    static std::string render(const std::string& location)
    {
        return "swarmline render -o a.wav --synth '" + location + "' ";
    }

    std::vector<float> leftChannel() const
    {
        const auto bytes = output("sox -V1 a.wav -t f32 - remix 1");
        std::vector<float> samples(bytes.size() / sizeof(float));
        std::memcpy(samples.data(), bytes.data(), bytes.size());
        return samples;
    }
};
} // namespace

TEST_CASE_METHOD(Synths, "A synth that loads on its worker or on a thread of its own sounds from the first sample")
{
    const auto outcome = run(render(probe::awkward(GENERATE("worker", "thread"))) + "--seconds 0.01");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.error, !ContainsSubstring("warning"));
    CHECK(leftChannel().at(0) == Approx(0.5));
}

TEST_CASE_METHOD(Synths, "A silent render is written, with a warning")
{
    const auto outcome = run(render(probe::awkward("plain")) + "--seconds 0.1 --map 1=Level:0:0");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.error, ContainsSubstring("warning: the render is silent. \"Plain\""));
    CHECK(leftChannel().size() == 4800);
}

TEST_CASE_METHOD(Synths, "A synth made with Qt renders with no display")
{
    const auto outcome = run("QT_QPA_PLATFORM=xcb " + render("http://synthv1.sourceforge.net/lv2") + "--seconds 0.5");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.error, !ContainsSubstring("silent"));
}

TEST_CASE_METHOD(Synths, "One signal ends a render whose synth has hung")
{
    const auto outcome = run("touch log; SWARMLINE_PROBE_FAULT='hang later' " + render(probe::awkward("plain")) +
                             R"(2> log &
        while ! grep -q hangs log && kill -0 $!; do sleep 0.1; done
        kill $!; wait $!; status=$?; cat log; exit $status)");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, ContainsSubstring("A hosted plugin may have hung"));
}

TEST_CASE_METHOD(Synths, "Notes play into a preset with no synth")
{
    const auto peakWith = [&](const std::string& options)
    {
        return std::stod(output("swarmline render --preset 'Pluck Envelope' --seconds 3 -o a.csv " + options +
                                " && tail -n +2 a.csv | cut -d, -f2 | sort -g | tail -n 1"));
    };
    CHECK(peakWith("") < 0.21);
    CHECK(peakWith("--notes '" + test::sourcePath("tests/Render/Songs/tempo-map.mid").string() + "'") > 0.9);
}

TEST_CASE_METHOD(Synths, "The swarm follows the tempos of the notes, unless --bpm is given")
{
    const auto laneWith = [&](const std::string& options)
    {
        output(render(probe::awkward("plain")) + "--map 1=Level --set sync=on --seconds 3 --notes '" +
               test::sourcePath("tests/Render/Songs/tempo-map.mid").string() + "' " + options);
        return leftChannel();
    };
    const auto followed = laneWith("");
    const auto steady = laneWith("--bpm 120");

    // The tempo halves after a second, so from then on the same flight takes twice as long.
    constexpr std::size_t second = 48000;
    for (std::size_t sample = 10; sample < second; sample += 1000)
    {
        REQUIRE(followed.at(sample) == steady.at(sample));
        REQUIRE(followed.at(second + 2 * sample) == steady.at(second + sample));
    }
    CHECK(followed.back() != steady.back());
}
