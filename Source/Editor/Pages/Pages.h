// The lower half of the window: one page at a time, at full width.
#pragma once

#include "Editor/Lanes/LaneInspector.h"
#include "Editor/Lanes/LaneList.h"
#include "Editor/Loop/LoopPage.h"
#include "Editor/Pages/FlyPage.h"
#include "Editor/Pages/NotesPage.h"
#include "Editor/Pages/PlayBar.h"
#include "Editor/Pages/SoundPage.h"
#include "Editor/Settings/LinePanel.h"
#include "Editor/Views/StreamView.h"
#include "Editor/Widgets/Tabs.h"

namespace swarmline
{

class Pages final : public juce::Component
{
public:
    Pages(EditorModel& model, Dialogs& dialogs);

    /** The lane that the mouse is over, or -1. */
    int pointedLane() const;
    Keys& keyboard() noexcept { return playBar.keyboard(); }

    void resized() override { tabs.setBounds(getLocalBounds()); }

private:
    /** A wide component, and a narrower one on its right. */
    class Split final : public juce::Component
    {
    public:
        Split(juce::Component& mainPart, juce::Component& sidePart, int widthOfSide);
        void resized() override;

    private:
        juce::Component& main;
        juce::Component& side;
        int sideWidth;
    };

    void show(int page);

    EditorModel& model;
    LaneList lanes;
    LaneInspector inspector;
    Split lanesPage{lanes, inspector, 520};
    StreamView stream;
    LinePanel line;
    Split linePage{stream, line, 270};
    NotesPage notes;
    std::optional<SoundPage> sound; ///< The MIDI plugin has neither of these.
    std::optional<FlyPage> fly;
    LoopPage loop;
    PlayBar playBar;
    Tabs tabs;
};

} // namespace swarmline
