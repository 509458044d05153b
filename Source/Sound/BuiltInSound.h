// The built-in sound as an output: the swarm voice, and the effects after it.
#pragma once

#include "Engine/Output.h"

#include <functional>

namespace swarmline
{

/** While Sound is off and has faded out, it touches no sample. */
class BuiltInSound final : public Output
{
public:
    /** The voice is added to the main bus while `wantsVoice` says so, which is asked on the audio thread, once a
        block. An effect has no voice, and gives none. */
    explicit BuiltInSound(std::function<bool()> wantsVoice = {});

    /** How long it rings on after its last note or input, with these settings. */
    static double tailSeconds(const SoundSettings& settings, double tempo) noexcept;
};

} // namespace swarmline
