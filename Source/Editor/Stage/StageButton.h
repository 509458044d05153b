// The toolbar's way to the stage: it opens the window, and chooses the preset's look.
#pragma once

#include "Editor/Widgets/Button.h"
#include "Session/Session.h"

#include <memory>

namespace swarmline
{
class StageWindow;

namespace view
{
class Picture;
}

/** The stage closes when this goes. */
class StageButton final : public Button
{
public:
    StageButton(Session& session, const view::Picture& lead);
    ~StageButton() override;

    /** Once a frame. */
    void refresh();

    juce::PopupMenu menu();

private:
    StageWindow& opened();
    void addPlaces(juce::PopupMenu& items);
    void addLook(juce::PopupMenu& items);
    void explainVideo();

    Session& session;
    const view::Picture& lead;
    std::unique_ptr<StageWindow> stage;
};
} // namespace swarmline
