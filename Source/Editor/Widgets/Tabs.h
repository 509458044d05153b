// A row of tabs above the page that is chosen.
#pragma once

#include "Editor/Widgets/Button.h"

#include <memory>
#include <vector>

namespace swarmline
{
class Tabs final : public juce::Component
{
public:
    /** Returns the tab. The page is borrowed. */
    Button& add(const juce::String& name, const juce::String& help, juce::Component& page);

    /** One that is not on offer gives the first. */
    void choose(int index);
    int chosen() const noexcept { return current; }

    void offer(int index, bool isOffered);

    /** Called when the user chooses. */
    std::function<void(int index)> onChoose;

    /** Keeps the tabs to the left end of a taller row, and gives the rest of it to `beside`, which is borrowed. */
    void shareRowWith(juce::Component& beside, int rowHeight, int widthOfTab);

    void resized() override;

private:
    std::vector<std::unique_ptr<Button>> tabs;
    std::vector<juce::Component*> pages;
    int current = 0;

    juce::Component* neighbour = nullptr;
    int height = 28;
    int tabWidth = 0;
};
} // namespace swarmline
