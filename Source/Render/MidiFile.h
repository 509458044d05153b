// A patch's MIDI as a Standard MIDI File, for `render` and for dragging a clip into the DAW.
#pragma once

#include "Patch/Patch.h"
#include "Render/RenderJob.h"

#include <juce_core/juce_core.h>

#include <string>

namespace swarmline
{
struct MidiClip
{
    std::string name; ///< Of the track.
    double tempo = 120.0;
    double beatsPerBar = 4.0;       ///< In quarter notes: 3.5 for 7/8.
    double startBeats = 0.0;        ///< The song position that the file's first tick stands for.
    double bars = 4.0;              ///< Need not be whole.
    int mostMessages = 250'000'000; ///< So many always fit in a track, whose length has 32 bits.
    std::bitset<128> chord{}; ///< Keys that are down throughout, for parts that follow them. They are not written.
    const juce::MidiMessageSequence* played =
        nullptr; ///< In seconds, in place of the chord. What is passed on is written.
};

/** Bounces the clip and writes it atomically, with its tempo and meter.
    Any thread but the audio thread may call it. */
juce::Result writeMidiFile(const Patch& patch, const MidiClip& clip, const juce::File& file,
                           const Progress& progress = {});
} // namespace swarmline
