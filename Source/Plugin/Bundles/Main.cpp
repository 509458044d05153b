// A step of the build, which writes what hosts read about a plugin without loading it.
#include "Plugin/Bundles/Lv2Description.h"
#include "Plugin/Bundles/Vst3Presets.h"

#include <iostream>

int main(int argc, char** argv)
{
    juce::StringArray words;
    for (int index = 1; index < argc; ++index)
        words.add(juce::String::fromUTF8(argv[index]));
    const auto folder = juce::File::getCurrentWorkingDirectory().getChildFile(words[1]);

    auto result = juce::Result::fail("usage: swarmline_bundles lv2 BUNDLE URI | vst3 FOLDER CLASS_ID");
    if (words.size() == 3 && words[0] == "lv2")
        result = swarmline::completeLv2Description(folder, words[2]);
    else if (words.size() == 3 && words[0] == "vst3")
        result = swarmline::writeVst3Presets(folder, words[2]);

    if (result.failed())
        std::cerr << result.getErrorMessage() << '\n';
    return result.failed() ? 1 : 0;
}
