// Writes a picture of every behaviour in every look and every world, for whoever changes the painting.
#include "View/Screening.h"

#include <iostream>

using namespace swarmline;
using namespace swarmline::view;
using test::Screening;

namespace
{
void save(Screening& screening, const juce::File& folder, const juce::String& name, int frames = 40, float scale = 1.0F)
{
    screening.fly(frames);
    juce::MemoryOutputStream png;
    juce::PNGImageFormat().writeImageToStream(screening.image(scale), png);
    const auto file = folder.getChildFile(name.toLowerCase() + ".png");
    if (!file.replaceWithData(png.getData(), png.getDataSize()))
        throw std::runtime_error("cannot write " + file.getFullPathName().toStdString());
}

void saveBehaviour(BehaviourKind behaviour, const juce::File& folder, const juce::String& name)
{
    for (const auto look : {Look::wire, Look::flat, Look::glow})
    {
        Screening screening(behaviour);
        auto& options = screening.picture.options;
        const auto stem = name + "-" + fromUtf8(lookNames[static_cast<std::size_t>(look)]);
        screening.settings.follow.stage = screening.settings.follow.noOverlap = true;
        screening.settings.guard.enemiesPerSecond = 0.3F;
        options.look = look;
        screening.fly(700);
        save(screening, folder, stem);

        options.follow = Follow::agent;
        options.selected = behaviour == BehaviourKind::chase ? 0 : 3;
        options.orbit.zoom = 6.0F;
        save(screening, folder, stem + "-close");
    }
}

void saveOccasions(const juce::File& folder)
{
    Screening screening;
    auto& picture = screening.picture;
    auto& settings = screening.settings;
    screening.fly(500);
    screening.notes = {{{60, 1.0F, true, 0.1F}, {63, 0.6F, true, 0.3F}, {70, 0.3F, true, 2.0F}}};
    save(screening, folder, "notes", 4);

    screening.notes = {};
    picture.notes.highlightedSlot = 1;
    save(screening, folder, "lane-lit");

    picture.notes.highlightedSlot = -1;
    picture.options.follow = Follow::nothing;
    save(screening, folder, "room");

    picture.options = {};
    picture.options.axes[2] = noDimension;
    save(screening, folder, "two-dimensions");

    picture.options = {};
    picture.notes.bare = true;
    save(screening, folder, "full-window");

    picture.notes.bare = false;
    settings.steering = {.amount = 1.0F, .x = 0.6F, .y = 0.5F, .path = {}};
    picture.notes.heldAt = Vector{};
    save(screening, folder, "steering");

    picture.notes.heldAt.reset();
    picture.notes.editingPath = true;
    picture.notes.keyframe = 1;
    settings.steering.by = SteerBy::path;
    settings.beatsPerPass = 1.0 / 16;
    for (const auto point : {Point(-0.8F, -0.6F), Point(-0.4F, 0.7F), Point(0.3F, -0.1F), Point(0.9F, 0.5F)})
        addKeyframe(settings.steering.path, noKeyframe, point.x, point.y);
    screening.fly(150);
    save(screening, folder, "path");

    picture.notes.editingPath = false;
    settings.steering = {};
    settings.gnats = maxGnats;
    screening.fly(300);
    save(screening, folder, "crowd");
}

void saveStages(BehaviourKind behaviour, const juce::File& folder, const juce::String& name)
{
    const auto worlds = fields::world.rule.range.choices;
    for (std::size_t world = 0; world < worlds.size(); ++world)
    {
        const auto palette = (world + static_cast<std::size_t>(behaviour)) % fields::palette.rule.range.choices.size();
        Screening screening(behaviour);
        screening.picture.setStage({static_cast<World>(world), static_cast<Palette>(palette)}, {960, 540});
        screening.settings.guard.enemiesPerSecond = 0.3F;
        screening.settings.forage.foodPerSecond = 2.0F;
        screening.fly(700);
        screening.notes = {{{60, 1.0F, true, 0.1F}, {63, 0.6F, true, 1.0F}}};
        save(screening, folder, "stage-" + fromUtf8(worlds[world]) + "-" + name, 6, 2.0F);
    }
}
} // namespace

int main(int argc, char* argv[])
try
{
    if (argc != 2)
        throw std::runtime_error("usage: view_gallery FOLDER");
    const auto folder = juce::File::getCurrentWorkingDirectory().getChildFile(argv[1]);
    folder.createDirectory();

    const auto names = parameterOf(ParameterId::behaviour).range.choices;
    for (std::size_t index = 0; index < names.size(); ++index)
    {
        saveBehaviour(static_cast<BehaviourKind>(index), folder, fromUtf8(names[index]));
        saveStages(static_cast<BehaviourKind>(index), folder, fromUtf8(names[index]));
    }
    saveOccasions(folder);
    return 0;
}
catch (const std::runtime_error& error)
{
    std::cerr << error.what() << '\n';
    return 1;
}
