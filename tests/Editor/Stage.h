// The editor, open on an instance in this process, with its controls found by their accessible names.
#pragma once

#include "Editor/Screen.h"
#include "Editor/Widgets/Control.h"
#include "Plugin/Rig.h"

namespace swarmline::test
{
class Stage : public Screen, public Rig
{
public:
    explicit Stage(Variant variant = Variant::instrument);

    /** Closes the window if it is open, and opens it. */
    void reopen();

    /** Plays a little audio, delivers pending messages, and gives the window a frame. */
    void settle();

    /** Every visible component, back to front. */
    std::vector<juce::Component*> inSight() const;

    /** The one in front, if several have this name. */
    juce::Component* find(const juce::String& name) const;
    bool shows(const juce::String& partOfName) const;

    template <typename Kind = juce::Component>
    Kind& get(const juce::String& name) const
    {
        if (auto* component = dynamic_cast<Kind*>(find(name)))
            return *component;
        throw std::logic_error("The window shows no " + name.toStdString());
    }

    /** As a screen reader would: a button, a switch, or an item of the open menu. */
    void press(const juce::String& name);
    /** In the unit of its row, whatever the window shows. */
    void set(const juce::String& name, const std::string& value);
    void type(const juce::String& name, const juce::String& words);
    void key(int code, int modifiers = 0);

    std::unique_ptr<juce::AudioProcessorEditor> editor;
};

/** Lets the message thread run until it has nothing left to do. */
void deliverMessages();
} // namespace swarmline::test
