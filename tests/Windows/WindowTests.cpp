// The windows of the built VST3s and of the app, as the screen shows them.
#include "Io/JuceVersion.h"
#include "Library/PresetFile.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"
#include "View/Theme.h"
#include "Windows/Process.h"

#include <juce_audio_processors/juce_audio_processors.h>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** What the screen shows of a window's inside. */
struct Shot
{
    explicit Shot(HWND window)
    {
        RECT inside{};
        POINT corner{};
        GetClientRect(window, &inside);
        ClientToScreen(window, &corner);
        const LONG width = inside.right;
        const BITMAPINFO format{{sizeof(BITMAPINFOHEADER), width, -inside.bottom, 1, 32, BI_RGB, 0, 0, 0, 0, 0}, {}};

        void* bits = nullptr;
        const HDC screen = GetDC(nullptr);
        const HDC memory = CreateCompatibleDC(screen);
        const HBITMAP bitmap = CreateDIBSection(screen, &format, DIB_RGB_COLORS, &bits, nullptr, 0);
        SelectObject(memory, bitmap);
        if (bits != nullptr && BitBlt(memory, 0, 0, width, inside.bottom, screen, corner.x, corner.y, SRCCOPY))
            pixels.assign(static_cast<std::uint32_t*>(bits), static_cast<std::uint32_t*>(bits) + width * inside.bottom);
        DeleteDC(memory);
        DeleteObject(bitmap);
        ReleaseDC(nullptr, screen);
    }

    /** Panels over a good part of it, and the wasp's colour somewhere. */
    bool showsSwarmline() const
    {
        const auto count = [this](juce::Colour colour)
        {
            return std::ranges::count(pixels, colour.getARGB(), [](std::uint32_t pixel) { return pixel | 0xFF000000; });
        };
        return count(theme::panel) > std::ssize(pixels) / 10 && count(theme::wasp) > 20;
    }

    std::vector<std::uint32_t> pixels;
};

/** Gives up only when no machine could be that slow. */
bool eventually(const std::function<bool()>& condition)
{
    for (int tries = 0; tries < 1200; ++tries)
    {
        if (condition())
            return true;
        juce::MessageManager::getInstance()->runDispatchLoopUntil(100);
    }
    return false;
}
} // namespace

TEST_CASE("Each VST3 opens its window in a host, moves in it, takes a new size, and opens again at that size")
{
    const juce::ScopedJuceInitialiser_GUI messages;
    const auto bundle = builtFile(GENERATE(as<const char*>(), SWARMLINE_INSTRUMENT, SWARMLINE_EFFECT));
    CAPTURE(bundle.getFileName());

    juce::VST3PluginFormat format;
    juce::OwnedArray<juce::PluginDescription> types;
    format.findAllTypesForFile(types, pathToOpenVst3(bundle));
    REQUIRE(types.size() == 1);
    const auto plugin = format.createInstanceFromDescription(*types[0], 48000.0, 4800);
    REQUIRE(plugin != nullptr);
    plugin->prepareToPlay(48000.0, 4800);

    for (const bool isFirst : {true, false})
    {
        juce::DocumentWindow frame("Host", juce::Colours::white, 0);
        frame.setUsingNativeTitleBar(true);
        frame.setContentOwned(plugin->createEditorIfNeeded(), true);
        frame.setTopLeftPosition(10, 40);
        frame.setAlwaysOnTop(true);
        frame.setVisible(true);
        auto* const window = static_cast<HWND>(frame.getWindowHandle());
        REQUIRE(eventually([&] { return Shot(window).showsSwarmline(); }));

        const Shot still(window);
        CHECK(eventually(
            [&]
            {
                juce::AudioBuffer<float> audio(2, 4800);
                juce::MidiBuffer midi;
                audio.clear();
                plugin->processBlock(audio, midi);
                return Shot(window).pixels != still.pixels;
            }));

        if (isFirst)
        {
            REQUIRE(frame.getContentComponent()->getWidth() != 960);
            frame.getContentComponent()->setSize(960, 640);
        }
        CHECK(eventually([&] { return frame.getWidth() == 960 && Shot(window).showsSwarmline(); }));
    }
}

// On Windows itself, this would change the developer's own settings.
#if SWARMLINE_UNDER_WINE
TEST_CASE_METHOD(AwkwardFolder, "The app opens a preset of any name, and keeps it when its window is closed")
{
    const juce::ScopedJuceInitialiser_GUI messages;
    const auto settings = juce::File(juce::SystemStats::getEnvironmentVariable("APPDATA", {}) + "\\Swarmline\\App");
    REQUIRE(settings.deleteRecursively());
    auto preset = defaultPreset();
    preset.name = "Été Шум";
    REQUIRE(savePresetFile(preset, folder.getChildFile(juce::String::fromUTF8("Été 蚊.swarmline"))).wasOk());

    const Process app(builtFile(SWARMLINE_APP), "\"Été 蚊.swarmline\"", folder, {});
    HWND window = nullptr;
    REQUIRE(eventually(
        [&]
        {
            DWORD owner = 0;
            window = FindWindowExW(nullptr, window, nullptr, L"Swarmline");
            GetWindowThreadProcessId(window, &owner);
            return owner == app.id() && Shot(window).showsSwarmline();
        }));

    PostMessageW(window, WM_CLOSE, 0, 0);
    CHECK(app.status() == 0);
    CHECK(readProject(bytesOf(settings.getChildFile("project.json"))).value.value().preset.name == preset.name);
}
#endif
