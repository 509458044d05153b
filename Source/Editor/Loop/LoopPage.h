// Shows the kept loop and edits it, or says how to keep one.
#pragma once

#include "Editor/Loop/LoopCanvas.h"
#include "Editor/Loop/LoopLanes.h"
#include "Editor/Loop/LoopTools.h"
#include "Editor/Widgets/Control.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
class LoopPage final : public juce::Component, public Polled
{
public:
    explicit LoopPage(EditorModel& model);

    void poll() override;
    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    juce::String advice(const Recording& loop) const;

    EditorModel& model;

    // With a loop.
    LoopTools tools;
    LoopLanes lanes;
    LoopCanvas canvas;
    Label hint{{}, theme::Type::caption};

    // Without one.
    Label heading{"No loop is kept", theme::Type::strong, theme::text};
    Label invitation{"Let the swarm play, and steer it if you like. When you hear something good, keep it: those bars "
                     "then repeat, and you can draw over them here."};
    std::unique_ptr<Control> length;
    Button keep{"Keep these bars", "Makes the Loop Bars that you have just heard into a loop.", Icon::none,
                Button::Look::primary};
};
} // namespace swarmline
