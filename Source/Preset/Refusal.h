// How the readers give up. It never leaves this folder: PresetText.cpp turns it into a Loaded error.
#pragma once

#include <stdexcept>

namespace swarmline
{
/** what() gives the line or key and the cause, without the input's name or a full stop. */
class Refusal : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

class NewerFormat final : public Refusal
{
public:
    using Refusal::Refusal;
};
} // namespace swarmline
