// The classic stream: the Free clock from a restart, as bytes, with no cap on work.
#pragma once

#include "Patch/Patch.h"

#include <cstdint>
#include <memory>
#include <span>

namespace swarmline
{
class Stream
{
public:
    explicit Stream(const Patch& patch);
    ~Stream();

    /** Bytes in a line. */
    int width() const noexcept;

    /** Fills the span, whose size is a whole number of lines. The first line is one line's time after the restart. */
    void read(std::span<std::uint8_t> lines) noexcept;

private:
    struct State;
    std::unique_ptr<State> state;
};
} // namespace swarmline
