// Finds out whether other windows hide all of ours, which JUCE does not say.
#pragma once

#include <memory>

namespace juce
{
class Component;
}

namespace swarmline
{
class CoverWatch
{
public:
    CoverWatch();
    ~CoverWatch();

    /** Only X11 without a compositor tells. Anywhere else the answer is no. */
    bool isCovered(const juce::Component& component);

private:
    struct Connection;
    std::unique_ptr<Connection> connection;
};
} // namespace swarmline
