// Videos of the stage, as ffprobe and ffmpeg read them back.
#include "Preset/FactoryBank.h"
#include "Render/VideoFile.h"
#include "Support/Catch.h"
#include "Support/Files.h"

#include <cstring>
#include <numbers>

using namespace swarmline;

namespace
{
std::string outputOf(const juce::StringArray& command)
{
    juce::ChildProcess program;
    REQUIRE(program.start(command, juce::ChildProcess::wantStdOut));
    std::string bytes;
    std::array<char, 4096> chunk{};
    while (const int count = program.readProcessOutput(chunk.data(), chunk.size()))
        bytes.append(chunk.data(), toSize(count));
    return bytes;
}

/** Changes a variable of the environment for as long as it lives. */
struct Variable
{
    // NOLINTBEGIN(concurrency-mt-unsafe): these tests have one thread
    Variable(const char* variable, const juce::String& value) : name(variable) { setenv(name, value.toRawUTF8(), 1); }
    ~Variable() { before.isEmpty() ? unsetenv(name) : setenv(name, before.toRawUTF8(), 1); }
    // NOLINTEND(concurrency-mt-unsafe)

    const char* name;
    juce::String before = juce::SystemStats::getEnvironmentVariable(name, {});
};

/** A late effect, whose tone starts at half a second. */
struct LateTone final : Output
{
    static constexpr int latency = 4800;

    int latencySamples() const noexcept override { return latency; }

    void end(const BlockEnd& result) override
    {
        for (int sample = 0; sample < result.block.samples; ++sample, ++done)
            for (float* channel : result.block.main)
                channel[sample] = done < 24000 + latency
                                      ? 0.0F
                                      : 0.5F * static_cast<float>(std::sin(2.0 * std::numbers::pi * done / 48.0));
    }

    int done = 0;
};

struct Shoot
{
    Shoot() { preset.patch.structure.seed.words = {1, 2, 3}; }

    juce::Result render() const
    {
        Bounce bounce(preset.patch, job.bounce);
        if (job.bounce.mainChannels > 0)
            bounce.path().add<LateTone>();
        return renderVideo(bounce, job, preset, options, file);
    }

    void mustRender() const { REQUIRE(render().getErrorMessage().toStdString().empty()); }

    juce::var streams() const
    {
        return juce::JSON::parse(outputOf(
            {"ffprobe", "-count_frames", "-show_streams", "-of", "json", "file:" + file.getFullPathName()}))["streams"];
    }

    std::string decoded(const juce::String& format, const juce::String& option, const juce::String& value) const
    {
        return outputOf(
            {"ffmpeg", "-nostdin", "-i", "file:" + file.getFullPathName(), option, value, "-f", format, "pipe:1"});
    }

    std::string frame(int number) const
    {
        const auto bytes = toSize(3 * options.width * options.height);
        return decoded("rawvideo", "-pix_fmt", "rgb24").substr(toSize(number) * bytes, bytes);
    }

    /** Leaves a script as the only ffmpeg that the folder has. */
    void fakeFfmpeg(const juce::String& script) const
    {
        const auto program = folder.getChildFile("ffmpeg");
        program.replaceWithText("#!/bin/sh\n" + script + "\n", false, false, "\n");
        program.setExecutePermission(true);
    }

    test::ScratchFolder scratch;
    juce::File folder{scratch.path.string()};
    juce::File file = folder.getChildFile("out.mp4");
    Preset preset = defaultPreset();
    RenderJob job{.seconds = 1.0};
    VideoOptions options{160, 90, 10.0};
};

/** The mean square of the difference of their bytes. */
double distanceBetween(const std::string& a, const std::string& b)
{
    double sum = 0.0;
    for (std::size_t i = 0; i < a.size(); ++i)
        sum += std::pow(static_cast<unsigned char>(a[i]) - static_cast<unsigned char>(b.at(i)), 2);
    return sum / static_cast<double>(a.size());
}
} // namespace

TEST_CASE("A video has the size, rate and length that were asked for, and no sound unless there is a main bus")
{
    const auto [rate, fraction, frames] = GENERATE(std::tuple(24.0, "24/1", 36), std::tuple(29.97, "2997/100", 45));
    Shoot shoot;
    shoot.options = {90, 162, rate};
    shoot.job.seconds = 1.5;
    shoot.job.bounce.sampleRate = 44100.0;
    shoot.mustRender();

    const auto streams = shoot.streams();
    REQUIRE(streams.size() == 1);
    CHECK(static_cast<int>(streams[0]["width"]) == 90);
    CHECK(static_cast<int>(streams[0]["height"]) == 162);
    CHECK(streams[0]["r_frame_rate"].toString().toStdString() == fraction);
    CHECK(streams[0]["nb_read_frames"].toString().getIntValue() == frames);
    CHECK(streams[0]["duration"].toString().getDoubleValue() == Approx(1.5).margin(0.002));
}

TEST_CASE("A video's sound is the main bus, on time despite the path's latency")
{
    Shoot shoot;
    shoot.job.bounce.mainChannels = 2;
    shoot.job.bounce.cvChannels = 3;
    shoot.mustRender();

    const auto streams = shoot.streams();
    REQUIRE(streams.size() == 2);
    CHECK(streams[0]["nb_read_frames"].toString().getIntValue() == 10);
    CHECK(static_cast<int>(streams[1]["channels"]) == 2);
    CHECK(streams[1]["duration"].toString().getDoubleValue() == Approx(1.0).margin(0.002));

    const auto bytes = shoot.decoded("f32le", "-af", "pan=mono|c0=c1");
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), bytes.size());
    const auto onset = std::ranges::find_if(samples, [](float sample) { return std::abs(sample) > 0.25F; });
    CHECK(onset - samples.begin() == Approx(24004).margin(24));
    CHECK(*std::max_element(samples.begin() + 30000, samples.begin() + 40000) == Approx(0.5).margin(0.03));
}

TEST_CASE("A frame shows its own moment at any frame rate, and every render is the same")
{
    Shoot slow;
    Shoot fast;
    fast.options.framesPerSecond = 30.0;
    slow.mustRender();
    fast.mustRender();
    const auto moment = slow.frame(8);
    const double apart = distanceBetween(moment, fast.frame(24));
    CHECK(2.0 * apart < distanceBetween(moment, fast.frame(23)));
    CHECK(2.0 * apart < distanceBetween(moment, fast.frame(25)));

    slow.mustRender();
    CHECK((slow.frame(8) == moment));
}

TEST_CASE("A video is in the preset's world, with its colours the right way round")
{
    Shoot shoot;
    shoot.preset.look.world = World::meadow;
    shoot.mustRender();
    const auto frame = shoot.frame(0);
    const auto channel = [&](int x, int y, int which)
    { return static_cast<unsigned char>(frame[toSize(3 * (160 * y + x) + which)]); };
    CHECK(channel(2, 87, 1) > channel(2, 87, 2) + 15); // grass
    CHECK(channel(2, 24, 0) > channel(2, 24, 2) + 15); // the sunset
}

TEST_CASE("A video can have any name, wherever the work is done, and leaves nothing else behind")
{
    Shoot shoot;
    const auto work = shoot.folder.getChildFile("-work: here");
    work.createDirectory();
    const Variable temporary("TMPDIR", work.getFullPathName());
    shoot.file = shoot.folder.getChildFile(GENERATE("-y.mp4", "take: 2.mp4", "it's $HOME; 100%d \"live\".mp4"));
    shoot.job.seconds = 0.2;
    shoot.mustRender();
    CHECK(shoot.streams().size() == 1);
    CHECK(shoot.scratch.fileCount() == 2);
    CHECK(work.getNumberOfChildFiles(juce::File::findFilesAndDirectories) == 0);
}

TEST_CASE("Progress only rises, and cancelling at any stage leaves the old file")
{
    Shoot shoot;
    shoot.file.replaceWithText("old");
    const double cancelAt = GENERATE(0.4, 0.98);
    std::vector<double> reports;
    shoot.job.progress = [&](double done) { return reports.emplace_back(done) < cancelAt; };
    CHECK_THAT(shoot.render().getErrorMessage().toStdString(), ContainsSubstring("cancelled"));
    CHECK(reports.size() > 5);
    CHECK(std::ranges::is_sorted(reports));
    CHECK(shoot.file.loadFileAsString() == "old");
    CHECK(shoot.scratch.fileCount() == 1);
}

TEST_CASE("An ffmpeg that is missing or that fails is named as the cause, and no file is left")
{
    Shoot shoot;
    const Variable path("PATH", shoot.folder.getFullPathName());
    CHECK_THAT(shoot.render().getErrorMessage().toStdString(), ContainsSubstring("ffmpeg, which is not on the PATH"));

    shoot.fakeFfmpeg("echo 'No space left on device' >&2; exit 1");
    CHECK_THAT(shoot.render().getErrorMessage().toStdString(), ContainsSubstring("ffmpeg failed: No space left"));
    CHECK_FALSE(shoot.file.exists());
}

TEST_CASE("A size or rate that a video cannot have is refused")
{
    Shoot shoot;
    shoot.options = GENERATE(VideoOptions{161, 90}, VideoOptions{160, 0}, VideoOptions{160, 9000},
                             VideoOptions{160, 90, 0.0}, VideoOptions{160, 90, 1000.0});
    CHECK_THAT(shoot.render().getErrorMessage().toStdString(), ContainsSubstring("A video"));
}
