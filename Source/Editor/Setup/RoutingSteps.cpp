#include "Editor/Setup/RoutingSteps.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <array>

namespace swarmline
{
namespace
{
constexpr auto names =
    std::to_array<std::string_view>({"Ardour", "Bitwig Studio", "Cubase", "FL Studio", "Ableton Live", "Logic Pro",
                                     "REAPER", "Studio One", "The app", "Another DAW"});
static_assert(names.size() == static_cast<std::size_t>(Daw::other) + 1);

constexpr std::string_view ownTrack = "Put Swarmline on an instrument track of its own, and play your notes there.";
constexpr std::string_view beforeSynth = "Put Swarmline FX on the synth's track, before the synth.";
constexpr std::string_view learn = "Press S on a lane, use the synth's MIDI learn on a knob, and press S again. Many "
                                   "synths answer CC 74, 71 and 1 as they are.";
} // namespace

std::span<const std::string_view> dawNames() noexcept
{
    return names;
}

Daw detectDaw()
{
    if (juce::JUCEApplicationBase::isStandaloneApp())
        return Daw::standalone;

    const juce::PluginHostType host;
    const std::pair<bool, Daw> clues[] = {{host.isArdour(), Daw::ardour},
                                          {host.isBitwigStudio(), Daw::bitwig},
                                          {host.isCubase() || host.isNuendo(), Daw::cubase},
                                          {host.isFruityLoops(), Daw::flStudio},
                                          {host.isAbletonLive(), Daw::live},
                                          {host.isLogic() || host.isMainStage(), Daw::logic},
                                          {host.isReaper(), Daw::reaper},
                                          {host.isStudioOne(), Daw::studioOne}};
    for (const auto& [isIt, daw] : clues)
        if (isIt)
            return daw;
    return Daw::other;
}

RoutingSteps routingSteps(Daw daw)
{
    switch (daw)
    {
        case Daw::ardour:
            return {Variant::effect,
                    {beforeSynth, "Play the track. Your notes pass through, and the lanes' CCs join them.", learn},
                    "Ardour sees published lanes move in the VST3, but not in the LV2.",
                    true};
        case Daw::bitwig:
            return {Variant::effect,
                    {beforeSynth, learn, "Or send a lane as CV into an Audio Rate modulator, which can move any knob."},
                    "MPE may not survive a MIDI plugin in the chain."};
        case Daw::cubase:
            return {
                Variant::instrument,
                {ownTrack, "On the synth's track, choose Swarmline as the MIDI input and switch monitoring on.", learn},
                ""};
        case Daw::flStudio:
            return {Variant::instrument,
                    {"Add Swarmline to the channel rack, and play your notes there.",
                     "In the wrapper settings, give Swarmline's MIDI output port and the synth's input port the same "
                     "number.",
                     learn},
                    ""};
        case Daw::live:
            return {Variant::instrument,
                    {"Put the Swarmline VST3 on a MIDI track of its own, and play your notes there.",
                     "On the synth's track, set MIDI From to that track and then to Swarmline. Set Monitor to In.",
                     learn},
                    "Live merges all channels into one and drops some CCs. Playing the synth inside Swarmline avoids "
                    "both."};
        case Daw::logic:
            return {Variant::midi,
                    {"On the synth's channel strip, put Swarmline MIDI in the MIDI FX slot.", learn},
                    "Audio effect slots get no MIDI in Logic."};
        case Daw::reaper:
            return {Variant::effect,
                    {beforeSynth, learn,
                     "Or open Parameter Modulation on any knob, and link it to a lane's CC or to a published lane."},
                    ""};
        case Daw::studioOne:
            return {Variant::instrument,
                    {ownTrack, "On the synth's track, choose Swarmline as the input and switch monitoring on.", learn},
                    "If no CCs arrive, play the synth inside Swarmline."};
        case Daw::standalone:
            return {Variant::instrument,
                    {"Press Sound to hear the swarm at once, or Synth to play a plugin inside the app.",
                     "For hardware or another program, choose a MIDI output with the button below.", learn},
                    "The default MIDI budget is safe for a DIN cable.",
                    true};
        case Daw::other: break;
    }
    return {Variant::instrument,
            {ownTrack, "Choose Swarmline's MIDI output as the input of the synth's track.", learn},
            "Where plugins on one track pass MIDI along, put Swarmline FX before the synth instead. Playing the synth "
            "inside Swarmline needs no routing at all."};
}
} // namespace swarmline
