// The pictures of a playing instance, laid out as the window has them and moved on a frame at a time.
#pragma once

#include "Editor/Views/LaneScope.h"
#include "Editor/Views/StreamView.h"
#include "Editor/Views/SwarmView.h"
#include "Plugin/Rig.h"
#include "View/Picture.h"

#include <bit>
#include <memory>
#include <vector>

namespace swarmline::test
{
struct Showing : Rig
{
    static constexpr int samplesPerFrame = 800;

    explicit Showing(const Preset& preset = defaultPreset())
    {
        auto seeded = preset;
        seeded.patch.structure.seed.words = {1, 2, 3};
        session.document.loadPreset(seeded);

        window.setSize(770, 690);
        place(swarm, {0, 0, 770, 350});
        place(stream, {0, 358, 770, 280});
        for (const int slot : preset.laneOrder)
        {
            auto& scope = *scopes.emplace_back(std::make_unique<LaneScope>(session.monitor));
            scope.setLane(slot, theme::laneColour(preset.lanes[toSize(slot)].colour));
            place(scope, {208 * slot, 646, 200, 36});
        }
    }

    void set(ParameterId id, double value) { session.setValue(id, value); }
    double get(ParameterId id) const { return session.bank.value(id); }
    const view::Frame& frame() const { return swarm.picture().frame(); }

    /** Returns a bit for each of the pictures that has something new to draw. */
    unsigned advance()
    {
        auto changed =
            static_cast<unsigned>(swarm.advance(1.0F / 60.0F)) << 1 | static_cast<unsigned>(stream.advance());
        for (const auto& scope : scopes)
            changed = changed << 1 | static_cast<unsigned>(scope->advance());
        return changed;
    }

    /** Returns how many of the pictures have had something new to draw. */
    int play(int frames)
    {
        unsigned changed = 0;
        for (int count = 0; count < frames; ++count)
        {
            deck.run(samplesPerFrame, {samplesPerFrame});
            changed |= advance();
        }
        return std::popcount(changed);
    }

    void place(juce::Component& component, juce::Rectangle<int> bounds)
    {
        window.addAndMakeVisible(component);
        component.setBounds(bounds);
    }

    juce::Component window;
    SwarmView swarm{session};
    StreamView stream{session};
    std::vector<std::unique_ptr<LaneScope>> scopes;
};
} // namespace swarmline::test
