#include "Editor/FilePicker.h"

#include "Editor/Overlays.h"

namespace swarmline
{
namespace
{
using Browser = juce::FileBrowserComponent;
using Purpose = FileRequest::Purpose;

juce::File startOf(const FileRequest& request)
{
    const auto documents = juce::File::getSpecialLocation(juce::File::userDocumentsDirectory);
    const auto home = juce::File::getSpecialLocation(juce::File::userHomeDirectory);
    return (documents.isDirectory() ? documents : home).getChildFile(request.suggestedName);
}

int flagsOf(Purpose purpose)
{
    if (purpose == Purpose::save)
        return Browser::saveMode | Browser::canSelectFiles | Browser::warnAboutOverwriting;
    return Browser::openMode | Browser::canSelectFiles |
           (purpose == Purpose::openSeveral ? Browser::canSelectMultipleItems : 0) |
           (purpose == Purpose::openFileOrFolder ? Browser::canSelectDirectories : 0);
}

class FileSheet final : public Form, private juce::FileBrowserListener
{
public:
    FileSheet(const FileRequest& request, FilePicker::Receiver receiveFiles)
        : Form(request.title, request.purpose == Purpose::save ? "Save" : "Open", "Goes ahead with the chosen file."),
          filter(request.patterns, "*", {}), browser(flagsOf(request.purpose), startOf(request), &filter, nullptr),
          receive(std::move(receiveFiles))
    {
        addAndMakeVisible(browser);
        browser.setTitle("Files");
        browser.setExplicitFocusOrder(1);
        browser.setFilenameBoxLabel("Name");
        browser.addListener(this);
        for (auto* child : browser.getChildren())
            if (auto* name = dynamic_cast<juce::TextEditor*>(child))
            {
                name->setTitle("File name");
                name->setFont(theme::font());
                name->applyFontToAllText(theme::font());
                name->setJustification(juce::Justification::centredLeft);
                name->setIndents(7, 0);
                name->setEscapeAndReturnKeysConsumed(false);
                name->setExplicitFocusOrder(name->isReadOnly() ? 0 : 1);
            }
        selectionChanged();
        setSize(680, 460);
    }

    /** The browser has its own use for Return, and answers with fileDoubleClicked(). */
    bool keyPressed(const juce::KeyPress& key) override
    {
        return browser.hasKeyboardFocus(true) ? key == juce::KeyPress::returnKey : Form::keyPressed(key);
    }

    /** JUCE's browser copies its colours, and at first they are those of no window. */
    void parentHierarchyChanged() override { sendLookAndFeelChange(); }

private:
    void layOut(juce::Rectangle<int> area) override { browser.setBounds(area); }

    void submit() override
    {
        auto* dialogs = Dialogs::of(*this);
        if (dialogs == nullptr || !browser.currentFileIsValid())
            return;

        juce::Array<juce::File> files;
        for (int index = 0; index < browser.getNumSelectedFiles(); ++index)
            files.add(browser.getSelectedFile(index));

        const auto finish = [this, files]
        {
            dismiss();
            receive(files);
        };
        if (browser.isSaveMode() && files[0].exists())
            dialogs->confirm("Replace this file?", files[0].getFileName().quoted() + " is already there.", "Replace",
                             finish);
        else
            finish();
    }

    void selectionChanged() override { accept.setEnabled(browser.currentFileIsValid()); }
    void fileClicked(const juce::File&, const juce::MouseEvent&) override {}
    void fileDoubleClicked(const juce::File&) override { submit(); }
    void browserRootChanged(const juce::File&) override { selectionChanged(); }

    juce::WildcardFileFilter filter;
    Browser browser;
    FilePicker::Receiver receive;
};
} // namespace

void FilePicker::ask(Dialogs& dialogs, const FileRequest& request, Receiver receive)
{
    receiver = std::make_shared<Receiver>(std::move(receive));
    const auto deliver = [wanted = std::weak_ptr(receiver)](const juce::Array<juce::File>& files)
    {
        if (const auto alive = wanted.lock(); alive != nullptr && !files.isEmpty())
            (*alive)(files);
    };

    if (!juce::FileChooser::isPlatformDialogAvailable())
    {
        dialogs.showSheet(std::make_unique<FileSheet>(request, deliver));
        return;
    }
    chooser = std::make_unique<juce::FileChooser>(request.title, startOf(request), request.patterns);
    chooser->launchAsync(flagsOf(request.purpose),
                         [deliver](const juce::FileChooser& closed) { deliver(closed.getResults()); });
}
} // namespace swarmline
