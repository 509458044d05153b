// A flight shown in a picture at sixty frames a second, with no window or session.
#pragma once

#include "Core/FloatMode.h"
#include "Preset/FactoryBank.h"
#include "Swarm/Flight.h"
#include "View/LaneMarks.h"
#include "View/Picture.h"

#include <memory>

namespace swarmline::test
{
inline constexpr float frameSeconds = 1.0F / 60.0F;

struct Screening
{
    explicit Screening(BehaviourKind behaviour = BehaviourKind::chase)
    {
        const auto preset = defaultPreset();
        picture.area = {770, 370};
        picture.notes.lanes = view::marksOf(preset);
        settings = preset.patch.values.toSettings().flight;
        settings.behaviour = behaviour;
        settings.seed.words = {1, 2, 3};
    }

    /** A pass for each frame. */
    void fly(int frames)
    {
        const ScopedFloatMode mode;
        if (snapshot->agents == 0)
            flight.start(settings);
        flight.retune(settings);
        for (int frame = 0; frame < frames; ++frame)
        {
            flight.fly();
            flight.capture(*snapshot, 0.0F);
            snapshot->notes = notes;
            hold(1);
        }
    }

    /** Shows the same snapshot again. Returns whether the last of the frames changed the picture. */
    bool hold(int frames)
    {
        bool changed = false;
        for (int frame = 0; frame < frames; ++frame)
            changed = picture.advance(*snapshot, time += frameSeconds, 0, frameSeconds);
        return changed;
    }

    juce::Image image(float scale = 1.0F)
    {
        const auto size = (picture.area.toFloat() * scale).toNearestInt();
        const juce::Image image(juce::Image::ARGB, size.getWidth(), size.getHeight(), true, juce::SoftwareImageType());
        juce::Graphics g(image);
        g.addTransform(juce::AffineTransform::scale(scale));
        picture.paint(g);
        return image;
    }

    juce::ScopedJuceInitialiser_GUI juce;
    view::Picture picture;
    FlightSettings& settings = picture.notes.flight;
    Flight flight;
    std::unique_ptr<Snapshot> snapshot = std::make_unique<Snapshot>();
    std::array<Snapshot::Note, maxSoloists> notes{}; ///< What fly() puts in each snapshot.
    double time = 0.0;
};
} // namespace swarmline::test
