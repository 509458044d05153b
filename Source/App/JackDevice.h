// JACK as an audio device that carries MIDI too, which JUCE's own does not.
#pragma once

#include <juce_audio_devices/juce_audio_devices.h>

#include <memory>

namespace swarmline
{
/** It has one device while a server is running, and none otherwise: it never starts one. The device is a MidiLink.
    libjack is loaded when it is first needed, so the app also runs where JACK is not installed. Linux only. */
std::unique_ptr<juce::AudioIODeviceType> makeJackDeviceType();
} // namespace swarmline
