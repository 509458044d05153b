// The pictures of a running instance, under the mouse and the keys.
#pragma once

#include "View/Showing.h"

#include <algorithm>

namespace swarmline::test
{
using Keys = juce::ModifierKeys;
using Key = juce::KeyPress;

inline juce::MouseEvent eventAt(juce::Component& component, view::Point at, int buttons = Keys::leftButtonModifier)
{
    return {juce::Desktop::getInstance().getMainMouseSource(),
            at,
            buttons,
            0,
            0,
            0,
            0,
            0,
            &component,
            &component,
            {},
            at,
            {},
            1,
            false};
}

template <typename Kind = juce::Button>
Kind& titled(juce::Component& view, const juce::String& title)
{
    for (auto* bar : view.getChildren())
        for (auto* child : bar->getChildren())
            if (child->getTitle() == title)
                return dynamic_cast<Kind&>(*child);
    throw std::logic_error("No control is called " + title.toStdString());
}

struct Playing : Showing
{
    Playing()
    {
        set(ParameterId::clock, static_cast<double>(ClockMode::free));
        play(120);
    }

    view::Point onScreen(view::Vector point) const { return view::pointOf(frame().camera(point)); }
    view::Point wasp() const { return onScreen(frame().motion.leader()->position); }
    Path path() const { return session.document.preset().patch.structure.path; }

    /** Leaves the button down. */
    void drag(view::Point from, view::Point to, int buttons = Keys::leftButtonModifier)
    {
        swarm.mouseDown(eventAt(swarm, from, buttons));
        for (const float share : {0.5F, 1.0F})
        {
            swarm.mouseDrag(eventAt(swarm, from + (to - from) * share, buttons));
            play(1);
        }
    }

    void release()
    {
        swarm.mouseUp(eventAt(swarm, {}));
        play(1);
    }

    void click(view::Point at, bool twice = false)
    {
        for (int count = 0; count < (twice ? 2 : 1); ++count)
        {
            swarm.mouseDown(eventAt(swarm, at));
            release();
        }
        if (twice)
            swarm.mouseDoubleClick(eventAt(swarm, at));
        play(20);
    }

    bool type(int code, int modifiers = 0)
    {
        const bool used = swarm.keyPressed(Key(code, modifiers, code < 128 ? static_cast<juce::juce_wchar>(code) : 0));
        play(1);
        return used;
    }

    int count(Prop::Kind kind) const
    {
        return static_cast<int>(std::ranges::count(frame().motion.things(), kind, &view::Thing::kind));
    }
};

inline constexpr view::Point emptyCorner(700.0F, 80.0F);
} // namespace swarmline::test
