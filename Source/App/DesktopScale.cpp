#include "App/DesktopScale.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr double plainDpi = 96.0;
constexpr double largestScale = 4.0;

/** 0 if it is not set. Xlib is loaded as JUCE loads it, so that the app need not be linked to it. */
double desktopDpi()
{
    juce::DynamicLibrary xlib("libX11.so.6");
    const auto open = reinterpret_cast<void* (*)(const char*)>(xlib.getFunction("XOpenDisplay"));
    const auto read = reinterpret_cast<char* (*)(void*, const char*, const char*)>(xlib.getFunction("XGetDefault"));
    const auto close = reinterpret_cast<int (*)(void*)>(xlib.getFunction("XCloseDisplay"));

    void* const display = open != nullptr ? open(nullptr) : nullptr;
    if (display == nullptr)
        return 0.0;
    const double dpi = juce::String(read(display, "Xft", "dpi")).getDoubleValue();
    close(display);
    return dpi;
}
} // namespace

void followDesktopScale()
{
    auto& desktop = juce::Desktop::getInstance();
    const double wanted = std::min(desktopDpi() / plainDpi, largestScale);

    // JUCE has applied GNOME's whole-number factor already, and Xft.dpi includes that.
    if (const auto* display = desktop.getDisplays().getPrimaryDisplay(); display != nullptr && wanted > display->scale)
        desktop.setGlobalScaleFactor(static_cast<float>(wanted / display->scale));
}
} // namespace swarmline
