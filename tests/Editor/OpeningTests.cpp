// What opening the window restores, and what it must not do.
#include "Editor/Stage.h"
#include "Editor/WindowState.h"
#include "Support/Catch.h"

#include <malloc.h>

#include <atomic>
#include <thread>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** Plays one block and folds all that it sends into the digest. */
void playInto(std::uint64_t& digest, Deck& deck)
{
    for (const auto& message : deck.run(512))
        for (const auto byte : message.bytes)
            digest = mix(digest + byte + (static_cast<std::uint64_t>(message.sample) << 8U));
}
} // namespace

TEST_CASE("The project remembers the window's size and tabs, and damage to them is harmless")
{
    Stage stage;
    stage.editor->setSize(1400, 900);
    stage.press("Steer tab");
    const auto saved = stage.session.saveState();

    stage.editor.reset();
    stage.session.editProject([](ProjectSettings& project)
                              { project.window = {{"width", -5}, {"later", 3}, {"settingsTab", 99}}; });
    stage.reopen();
    CHECK(stage.editor->getLocalBounds() == juce::Rectangle(smallestWindowWidth, defaultWindowHeight));
    CHECK(stage.find("Steer By") == nullptr);

    stage.editor.reset();
    REQUIRE(stage.session.loadState(saved));
    stage.reopen();
    CHECK(stage.editor->getLocalBounds() == juce::Rectangle(1400, 900));
    CHECK(stage.find("Steer By") != nullptr);
}

TEST_CASE("Opening and closing the window 200 times while audio runs leaks nothing and changes no output")
{
    const Screen screen;
    Rig watched;
    Rig alone;
    for (auto* rig : {&watched, &alone})
        rig->session.document.loadPreset(defaultPreset());

    std::uint64_t digest = 0;
    int blocks = 0;
    std::atomic<bool> isDone{false};
    std::thread audio(
        [&]
        {
            for (; !isDone; ++blocks)
            {
                playInto(digest, watched.deck);
                juce::Thread::sleep(2);
            }
        });

    const auto bytesInUseAfter = [&](int openings)
    {
        for (int opening = 0; opening < openings; ++opening)
        {
            const std::unique_ptr<juce::AudioProcessorEditor> editor(watched.processor.createEditorIfNeeded());
            editor->addToDesktop(0);
            editor->setVisible(true);
            pollVisible(*editor);
            editor->getPeer()->performAnyPendingRepaintsNow();
            deliverMessages();
        }
        deliverMessages();
        const auto heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd);
    };
    const double warm = bytesInUseAfter(50);
    const double grown = bytesInUseAfter(150) - warm;
    isDone = true;
    audio.join();

    // JUCE's caches of glyphs and text go up and down a little. A single leaked control would be over 1,000 bytes a
    // time.
    CHECK(grown / 150 < 500.0);
    CHECK(juce::Desktop::getInstance().getNumComponents() == 0);

    std::uint64_t expected = 0;
    for (int block = 0; block < blocks; ++block)
        playInto(expected, alone.deck);
    CHECK(expected != 0);
    CHECK(digest == expected);
}
