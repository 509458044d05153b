// What any part of the window may ask of the whole: sheets and notices.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

#include <functional>
#include <memory>

namespace swarmline
{
enum class Severity
{
    success,
    news, ///< Good, but worth reading at leisure.
    warning,
    error
};

class Dialogs
{
public:
    virtual ~Dialogs() = default;

    /** Null for a component that is not in the window. */
    static Dialogs* of(const juce::Component& component) { return component.findParentComponentOfClass<Dialogs>(); }

    /** Lays a card over the window and any other sheet, with a close button and the content's title. The content keeps
        the size that it comes with, up to 1100 by 640, and needs no margin or background. Escape closes it. */
    virtual void showSheet(std::unique_ptr<juce::Component> content) = 0;

    /** Closes the top sheet. Its content is destroyed later, so the content itself may call this. */
    virtual void closeSheet() = 0;

    /** A success or news goes by itself; anything else stays until it is dismissed. */
    virtual void notify(Severity severity, const juce::String& message) = 0;

    /** Asks first, in a sheet. `verb` labels the button that goes ahead. */
    virtual void confirm(const juce::String& title, const juce::String& question, const juce::String& verb,
                         std::function<void()> action) = 0;
};
} // namespace swarmline
