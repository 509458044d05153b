// The app's window: the transport bar above the plugin's own editor.
#pragma once

#include "Editor/LookAndFeel.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <functional>

namespace swarmline
{
class Standalone;

class AppWindow final : public juce::DocumentWindow
{
public:
    AppWindow(Standalone& standalone, std::function<void()> onClose);
    ~AppWindow() override;

    void closeButtonPressed() override { close(); }
    bool keyPressed(const juce::KeyPress& key) override;

    void moved() override;

private:
    class Content;

    void place();
    juce::Point<int> frameOffset() const;

    Standalone& app;
    std::function<void()> close;
    bool isPlaced = false;
    swarmline::LookAndFeel look;
};
} // namespace swarmline
