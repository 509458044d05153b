// Asks for files: in the system's dialog, or where it has none, in a sheet of the window.
#pragma once

#include "Editor/Widgets/Dialogs.h"

namespace swarmline
{
struct FileRequest
{
    enum class Purpose
    {
        open,
        openSeveral,
        openFileOrFolder,
        save ///< It asks before a file is replaced.
    };

    Purpose purpose = Purpose::open;
    juce::String title;
    juce::String patterns; ///< "*.midnam;*.csv".
    juce::String suggestedName{};
};

class FilePicker
{
public:
    using Receiver = std::function<void(const juce::Array<juce::File>&)>;

    /** `receive` gets at least one file. It is not called after a cancel, or once this has been destroyed. */
    void ask(Dialogs& dialogs, const FileRequest& request, Receiver receive);

private:
    std::unique_ptr<juce::FileChooser> chooser;
    std::shared_ptr<Receiver> receiver;
};
} // namespace swarmline
