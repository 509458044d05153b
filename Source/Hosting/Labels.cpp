#include "Hosting/Labels.h"

#include <string>

namespace swarmline
{
juce::String mendLabel(const juce::String& label)
{
    std::string bytes;
    for (auto at = label.getCharPointer(); !at.isEmpty(); ++at)
    {
        if (*at > 0xFF)
            return label;
        bytes.push_back(static_cast<char>(*at));
    }
    const bool isUtf8 = juce::CharPointer_UTF8::isValidString(bytes.c_str(), static_cast<int>(bytes.size()));
    return isUtf8 ? juce::String(bytes) : label;
}
} // namespace swarmline
