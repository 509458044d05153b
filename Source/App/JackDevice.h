// JACK as an audio device that carries MIDI too, which JUCE's own does not.
#pragma once

#include <juce_audio_devices/juce_audio_devices.h>

#include <memory>

namespace swarmline
{
inline constexpr auto jackTypeName = "JACK";

/** It has one device while a server is running, and none otherwise: it never starts one. The device is a MidiLink.
    libjack is loaded when it is first needed, so the app also runs where JACK is not installed. Linux only.
    The device closes itself when its server goes, and restarts its callback when the server's rate changes. */
std::unique_ptr<juce::AudioIODeviceType> makeJackDeviceType();
} // namespace swarmline
