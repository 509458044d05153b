#include "Io/AtomicFile.h"

#include "Io/FilePath.h"

#include <filesystem>

namespace swarmline
{
namespace
{
/** Remembers a write that fell short, which JUCE's file stream reports only to the one caller that made it. */
class WatchedStream final : public juce::OutputStream
{
public:
    explicit WatchedStream(const juce::File& file) : stream(file, 0) {}

    bool write(const void* data, std::size_t size) override
    {
        const auto start = stream.getPosition();
        if (size == 0 || stream.write(data, size))
            return true;

        // The system gives its reason at the write after a short one.
        if (stream.getStatus().wasOk() && stream.getPosition() > start)
            stream.writeByte(0);
        fellShort = true;
        return false;
    }

    void flush() override { stream.flush(); }
    bool setPosition(juce::int64 position) override { return stream.setPosition(position); }
    juce::int64 getPosition() override { return stream.getPosition(); }

    juce::Result status() const
    {
        return fellShort && stream.getStatus().wasOk() ? juce::Result::fail("the disk is full") : stream.getStatus();
    }

private:
    juce::FileOutputStream stream;
    bool fellShort = false;
};

/** Deletes the drafts that a crash has left. One that was written to lately may be another program's, still at work. */
void sweepDrafts(const juce::File& folder)
{
    const auto abandonedBefore = juce::Time::getCurrentTime() - juce::RelativeTime::days(1.0);
    for (const auto& item : juce::RangedDirectoryIterator(folder, false, ".*.part"))
    {
        const auto id = item.getFile().getFileNameWithoutExtension().substring(1);
        if (juce::Uuid(id).toString() == id && item.getModificationTime() < abandonedBefore)
            item.getFile().deleteFile();
    }
}

juce::Result fillAndFlush(const juce::File& file, const std::function<juce::Result(juce::OutputStream&)>& fill)
{
    WatchedStream stream(file);
    if (stream.status().failed())
        return stream.status();

    const auto filled = fill(stream);
    stream.flush();
    return stream.status().failed() ? stream.status() : filled;
}
} // namespace

juce::Result writeAtomically(const juce::File& file, const std::function<juce::Result(juce::OutputStream&)>& fill)
{
    const auto failure = [&](const juce::String& cause)
    { return juce::Result::fail("Cannot write " + file.getFullPathName() + ": " + cause); };

    const auto target = file.getLinkedTarget();
    std::error_code error;
    const auto old = std::filesystem::status(toStdPath(target), error);
    if (exists(old) && !is_regular_file(old))
        return failure(is_directory(old) ? "it is a folder" : "it is not an ordinary file");
    if (!target.getParentDirectory().isDirectory())
        return failure("its folder does not exist");
    if (exists(old) && !target.hasWriteAccess())
        return failure("it is read-only");

    sweepDrafts(target.getParentDirectory());
    const juce::TemporaryFile draft(target, target.getSiblingFile("." + juce::Uuid().toString() + ".part"));
    if (const auto result = fillAndFlush(draft.getFile(), fill); result.failed())
        return failure(result.getErrorMessage());
    if (exists(old))
        std::filesystem::permissions(toStdPath(draft.getFile()), old.permissions(), error); // not every disk has them

    // JUCE's own move falls back on deleting the target and copying over it.
    const auto move = [&] { std::filesystem::rename(toStdPath(draft.getFile()), toStdPath(target), error); };
    move();
#if JUCE_WINDOWS
    // There a reader blocks it: our own watcher of the folder, or a virus scanner.
    for (int tries = 0; error && tries < 50; ++tries)
    {
        juce::Thread::sleep(10);
        move();
    }
#endif
    return error ? failure(error.message()) : juce::Result::ok();
}

juce::Result writeAtomically(const juce::File& file, std::string_view bytes)
{
    return writeAtomically(file,
                           [&](juce::OutputStream& stream)
                           {
                               stream.write(bytes.data(), bytes.size());
                               return juce::Result::ok();
                           });
}
} // namespace swarmline
