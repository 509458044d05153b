#include "Render/VideoFile.h"

#include "Core/Text.h"
#include "Engine/Engine.h"
#include "Io/AtomicFile.h"
#include "Render/FedProgram.h"
#include "View/Picture.h"

#include <bit>

namespace swarmline
{
namespace
{
/** The swarm can be seen only between blocks, so these are short enough to put it within a millisecond of its frame. */
constexpr double longestBlockSeconds = 0.0007;

/** The picture is moved on at least this often, so that trails are as smooth at any frame rate. */
constexpr double leastStepsPerSecond = 120.0;

constexpr double shareForFilming = 0.98; // the rest is for adding the sound

juce::Result cancelled()
{
    return juce::Result::fail("the render was cancelled");
}

/** ffmpeg is given only these files, so that it never has to make sense of a name that the user chose. */
struct WorkFiles
{
    const juce::TemporaryFile pictures{".mp4"};
    const juce::TemporaryFile sound{".raw"};
    const juce::TemporaryFile whole{".mp4"};
    const juce::TemporaryFile log{".log"};
};

/** The prefix keeps a colon in the path from being read as a protocol's. */
juce::String addressOf(const juce::TemporaryFile& file)
{
    return "file:" + file.getFile().getFullPathName();
}

class Ffmpeg
{
public:
    Ffmpeg(const juce::File& program, const juce::StringArray& arguments, const WorkFiles& files)
        : log(files.log.getFile()), running(program, withCommonOptions(arguments), log)
    {
    }

    bool feed(std::span<const std::byte> bytes) { return running.feed(bytes); }

    juce::Result finish(const RenderJob& job, double shareDone)
    {
        auto succeeded = running.finish();
        for (; !succeeded.has_value(); succeeded = running.finish())
            if (job.progress && !job.progress(shareDone))
                return cancelled();
        if (*succeeded)
            return juce::Result::ok();

        // Its first complaint is the cause, and the rest follow from that.
        const auto said = log.loadFileAsString().trim().upToFirstOccurrenceOf("\n", false, false).trim();
        return juce::Result::fail("ffmpeg failed" + (said.isEmpty() ? juce::String() : ": " + said));
    }

private:
    static juce::StringArray withCommonOptions(const juce::StringArray& arguments)
    {
        juce::StringArray all{"-nostdin", "-loglevel", "error", "-y"};
        all.addArray(arguments);
        return all;
    }

    juce::File log;
    FedProgram running;
};

juce::StringArray filmingArguments(const VideoOptions& options, const WorkFiles& files)
{
    const auto* const bytesOfPixel = std::endian::native == std::endian::little ? "bgr0" : "0rgb";
    const auto size = juce::String(options.width) + "x" + juce::String(options.height);

    // The codec is left to ffmpeg: H.264, which heeds crf, or in a build without that MPEG-4, which heeds q.
    // clang-format off
    return {"-f", "rawvideo", "-pixel_format", bytesOfPixel, "-video_size", size,
            "-framerate", juce::String(formatNumber(options.framesPerSecond)), "-i", "pipe:0",
            "-vf", "scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p",
            "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
            "-crf", "17", "-q:v", "2", "-f", "mp4", addressOf(files.pictures)};
    // clang-format on
}

juce::StringArray joiningArguments(const BounceSettings& bounce, const WorkFiles& files)
{
    const auto* const bytesOfSample = std::endian::native == std::endian::little ? "f32le" : "f32be";
    juce::StringArray arguments{"-i", addressOf(files.pictures)};
    // clang-format off
    if (bounce.mainChannels > 0)
        arguments.addArray(juce::StringArray{
            "-f", bytesOfSample, "-ar", juce::String(juce::roundToInt(bounce.sampleRate)),
            "-ac", juce::String(bounce.mainChannels), "-i", addressOf(files.sound), "-c:a", "aac", "-b:a", "256k"});
    // clang-format on
    arguments.addArray(
        juce::StringArray{"-c:v", "copy", "-movflags", "+faststart", "-f", "mp4", addressOf(files.whole)});
    return arguments;
}

/** The main bus, as bare interleaved samples. */
class Soundtrack
{
public:
    Soundtrack(const juce::File& file, int samplesToSkip) : stream(file), early(samplesToSkip) {}

    bool add(const Block& block)
    {
        const int skipped = std::min(early, block.samples);
        early -= skipped;
        samples.clear();
        for (int sample = skipped; sample < block.samples; ++sample)
            for (const float* channel : block.main)
                samples.push_back(std::isfinite(channel[sample]) ? channel[sample] : 0.0F); // or the encoder gives up
        return samples.empty() || (stream.openedOk() && stream.write(samples.data(), std::span(samples).size_bytes()));
    }

    juce::Result finish()
    {
        stream.flush();
        return stream.getStatus();
    }

private:
    juce::FileOutputStream stream;
    int early;
    std::vector<float> samples;
};

class FilmOutput final : public FileOutput
{
public:
    FilmOutput(const RenderJob& job, const StageLook& look, const VideoOptions& options, Ffmpeg& encoderToFeed,
               Soundtrack& soundtrackToFill)
        : encoder(encoderToFeed), soundtrack(soundtrackToFill), size(options.width, options.height),
          sampleRate(job.bounce.sampleRate),
          stepsPerFrame(static_cast<int>(std::ceil(leastStepsPerSecond / options.framesPerSecond))),
          stepSeconds(1.0 / (options.framesPerSecond * stepsPerFrame)),
          lastStep((std::max(std::llround(job.seconds * options.framesPerSecond), 1LL) - 1) * stepsPerFrame)
    {
        auto loaded = view::loadInsects(view::userInsectsFile());
        if (loaded.problem.isNotEmpty() && options.warn)
            options.warn(loaded.problem.toStdString());
        picture.insects = std::move(loaded.insects);
        picture.setStage(look, size);
    }

    void end(const BlockEnd& result) override
    {
        hasFailed |= !soundtrack.add(result.block);
        samplesDone += result.block.samples;
        for (; step <= lastStep && !hasFailed && secondsAtStep() * sampleRate <= static_cast<double>(samplesDone);
             ++step)
        {
            // The first step is long enough for the swarm to have faded in.
            result.engine.capture(*snapshot);
            picture.advance(*snapshot, secondsAtStep(), result.engine.status().handovers,
                            step == 0 ? view::Motion::fadeSeconds : static_cast<float>(stepSeconds));
            if (step % stepsPerFrame == 0)
                hasFailed = !encoder.feed(std::as_bytes(picture.paintStage(size).all()));
        }
    }

private:
    double secondsAtStep() const noexcept { return static_cast<double>(step) * stepSeconds; }

    Ffmpeg& encoder;
    Soundtrack& soundtrack;
    const juce::Point<int> size;
    const double sampleRate;
    const int stepsPerFrame;
    const double stepSeconds;
    const std::int64_t lastStep;

    view::Picture picture;
    std::unique_ptr<Snapshot> snapshot = std::make_unique<Snapshot>();
    std::int64_t samplesDone = 0;
    std::int64_t step = 0;
};

juce::Result film(Bounce& bounce, const RenderJob& job, const Preset& preset, const VideoOptions& options,
                  const juce::File& ffmpeg, const WorkFiles& files)
{
    auto filming = job;
    filming.blockSamples =
        std::clamp(static_cast<int>(longestBlockSeconds * job.bounce.sampleRate), 1, job.blockSamples);
    if (job.progress)
        filming.progress = [&](double done) { return job.progress(shareForFilming * done); };

    Soundtrack soundtrack(files.sound.getFile(), bounce.path().latencySamples());
    Ffmpeg encoder(ffmpeg, filmingArguments(options, files), files);
    auto& output = bounce.path().add<FilmOutput>(job, preset.look, options, encoder, soundtrack);
    auto played = render(bounce, filming, output);
    if (played.failed() && !output.hasFailed)
        return played;

    // Where a write has failed, one of these knows why.
    if (auto recorded = soundtrack.finish(); recorded.failed())
        return recorded;
    const auto encoded = encoder.finish(job, shareForFilming);
    return encoded.failed() ? encoded : played;
}

juce::Result copyInto(juce::OutputStream& stream, const juce::File& file)
{
    juce::FileInputStream source(file);
    if (source.openedOk() && stream.writeFromInputStream(source, -1) == file.getSize())
        return juce::Result::ok();
    return juce::Result::fail("what ffmpeg made could not be copied");
}
} // namespace

juce::Result checkVideo(const VideoOptions& options)
{
    for (const int side : {options.width, options.height})
        if (side < VideoOptions::shortestSide || side > VideoOptions::longestSide || side % 2 != 0)
            return juce::Result::fail("A video's width and height must be even numbers from " +
                                      juce::String(VideoOptions::shortestSide) + " to " +
                                      juce::String(VideoOptions::longestSide) + ", not " + juce::String(side) + ".");
    if (!(options.framesPerSecond >= 1.0 && options.framesPerSecond <= VideoOptions::mostFramesPerSecond))
        return juce::Result::fail("A video must have from 1 to " + formatNumber(VideoOptions::mostFramesPerSecond) +
                                  " frames a second, not " + formatNumber(options.framesPerSecond) + ".");
    if (!findProgram("ffmpeg"))
        return juce::Result::fail("Video needs ffmpeg, which is not on the PATH. Install it from your package manager "
                                  "or from ffmpeg.org.");
    return juce::Result::ok();
}

juce::Result renderVideo(Bounce& bounce, const RenderJob& job, const Preset& preset, const VideoOptions& options,
                         const juce::File& file)
{
    if (auto checked = checkVideo(options); checked.failed())
        return checked;
    const auto ffmpeg = findProgram("ffmpeg").value_or(juce::File());

    // All of it is inside the write, which finds out first whether there is anywhere to put it.
    return writeAtomically(
        file,
        [&](juce::OutputStream& stream)
        {
            const WorkFiles files;
            auto result = film(bounce, job, preset, options, ffmpeg, files);
            if (result.wasOk())
                result = Ffmpeg(ffmpeg, joiningArguments(job.bounce, files), files).finish(job, shareForFilming);
            return result.wasOk() ? copyInto(stream, files.whole.getFile()) : result;
        });
}
} // namespace swarmline
