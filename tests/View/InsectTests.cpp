// The insects' joints and keyframes, posing them, and the user's file.
#include "Editor/Views/PoseSheet.h"
#include "Support/Catch.h"
#include "Support/Files.h"
#include "View/Playing.h"
#include "View/Screening.h"

using namespace swarmline;
using namespace swarmline::test;
using namespace swarmline::view;

namespace
{
LoadedInsects loadingAllAs(const std::string& json)
{
    const ScratchFolder folder;
    writeFile(folder.path / "insects.json",
              R"({"wasp": )" + json + R"(, "gnat": )" + json + R"(, "ant": )" + json + "}");
    return loadInsects(juce::File((folder.path / "insects.json").string()));
}

float farthestMove(const Insect& insect, const char* from, double fromSeconds, const char* to, double toSeconds)
{
    std::vector<PosedPart> a;
    std::vector<PosedPart> b;
    insect.pose(from, fromSeconds, a);
    insect.pose(to, toSeconds, b);
    float farthest = 0.0F;
    for (std::size_t part = 0; part < a.size(); ++part)
        farthest = std::max(farthest, length(a[part].shape.centre - b[part].shape.centre));
    return farthest;
}

std::string nameOfJoint(const Posing& posing)
{
    return posing.insect().parts[toSize(posing.joint())].name;
}

Vector centreOfPart(const Posing& posing)
{
    std::vector<PosedPart> posed;
    posing.insect().pose(posing.animation(), posing.seconds(), posed);
    return posed[toSize(posing.joint())].shape.centre;
}
} // namespace

TEST_CASE("Every insect moves by its keyframes, and an ant differently when it carries")
{
    const auto& insects = builtInInsects();
    for (const auto& insect : {insects.wasp, insects.gnat, insects.ant})
        CHECK(farthestMove(insect, "move", 0.0, "move", 0.06) > 0.1F);
    CHECK(farthestMove(insects.ant, "move", 0.0, "carry", 0.0) > 0.1F);
}

TEST_CASE("A joint carries its children, and a paired part has a mirror image")
{
    const auto insect = loadingAllAs(R"({
        "parts": [{"name": "arm", "paired": true},
                  {"name": "hand", "parent": "arm", "joint": [1, 0, 0], "centre": [1, 0, 0], "paired": true}],
        "animations": {"wave": {"seconds": 2, "keys": {"arm": [[0, 0, 0, 0], [0.5, 0, -90, 0]]}}}})")
                            .insects.wasp;
    std::vector<PosedPart> posed;
    insect.pose("wave", 5.0, posed);
    REQUIRE(posed.size() == 4);
    CHECK(length(posed[1].shape.centre - Vector{0, 0, 2}) < 1.0e-5F);
    CHECK(length(posed[3].shape.centre - Vector{0, 0, -2}) < 1.0e-5F);
}

TEST_CASE("A faulty insect is refused with its fault named")
{
    const auto faultOf = [](const std::string& json) { return loadingAllAs(json).problem.toStdString(); };
    CHECK_THAT(faultOf("{}"), ContainsSubstring("\"wasp\" needs a list"));
    CHECK_THAT(faultOf(R"({"parts": [{"parent": "hive"}]})"), ContainsSubstring("\"hive\""));
    CHECK_THAT(faultOf(R"({"parts": [{"radii": [1]}]})"), ContainsSubstring("three numbers"));
    CHECK_THAT(faultOf(R"({"parts": [{"name": "wing"}],
                           "animations": {"hum": {"seconds": 1, "keys": {"wing": [[0.5, 0, 0, 0]]}}}})"),
               ContainsSubstring("must rise from 0"));
}

TEST_CASE("Posing walks the tree of joints, and stays put at its ends")
{
    Posing posing(builtInInsects());
    CHECK(posing.parent() == Insect::noPart);
    CHECK(posing.sibling(1) == Insect::noPart);
    posing.goTo(posing.parent());
    posing.goTo(posing.child());
    CHECK(nameOfJoint(posing) == "head");
    posing.goTo(posing.sibling(1));
    CHECK(nameOfJoint(posing) == "waist");
    for (int step = 0; step < 2; ++step)
        posing.goTo(posing.sibling(-1));
    CHECK(nameOfJoint(posing) == "hindLeg");
    for (int step = 0; step < 2; ++step)
        posing.goTo(posing.child());
    CHECK(nameOfJoint(posing) == "hindShin");
}

TEST_CASE("A joint turns by the angle asked, about the axis that is marked and the way of its arrow")
{
    Posing posing(builtInInsects());
    posing.goTo(12); // a wing, which is turned about two axes already
    posing.stepAnimation(1);
    for (int axis = 0; axis < 3; ++axis, posing.nextAxis())
    {
        const auto hinges = posing.insect().hingesOf(posing.joint(), posing.animation(), posing.seconds());
        const auto line = hinges.axes[toSize(axis)];
        const auto armOf = [&](Vector centre) { return normalised(cross(line, centre - hinges.at)); };
        const auto before = centreOfPart(posing);
        posing.turn(5.0F);
        const auto after = centreOfPart(posing);
        CHECK(dot(after - before, line) == Approx(0.0).margin(1.0e-5));
        CHECK(dot(cross(armOf(before), armOf(after)), line) == Approx(0.08716).margin(1.0e-4));
    }
}

TEST_CASE("Turning a joint at a keyframe changes no other keyframe")
{
    Posing posing(builtInInsects());
    posing.chooseInsect(2);
    posing.stepAnimation(-1);
    REQUIRE(posing.animation() == "move");
    REQUIRE(posing.keyframes() == std::vector{0.0F, 0.25F, 0.5F, 0.75F});
    posing.stepKeyframe(-1);
    posing.turn(-1.0F); // the thorax, which has no keys
    CHECK(posing.angle() == -1.0F);
    CHECK(posing.insect().parts == builtInInsects().ant.parts);
    for (int other = 0; other < 3; ++other)
    {
        posing.stepKeyframe(1);
        CHECK(posing.angle() == 0.0F);
    }
}

TEST_CASE("What is posed and saved in the sheet is read back exactly, and drawn")
{
    Screening screening;
    const ScratchFolder scratch;
    const auto file = juce::File(scratch.path.string()).getChildFile("Swarmline/insects.json");
    std::optional<Insects> told;
    PoseSheet sheet(builtInInsects(), file, [&](const Insects& insects) { told = insects; });
    for (const int code : {Key::downKey, Key::rightKey, int{'a'}, int{']'}, int{']'}, int{'-'}, int{'s'}})
        CHECK(sheet.keyPressed(Key(code)));

    auto expected = builtInInsects();
    expected.wasp.parts[5].angles.y += 9.0F;
    const auto loaded = loadInsects(file);
    CHECK(loaded.problem.isEmpty());
    CHECK((loaded.insects == expected));
    CHECK((told == expected));

    screening.fly(10);
    REQUIRE_FALSE(screening.hold(400));
    screening.picture.insects = loaded.insects;
    CHECK(screening.hold(1));
}

TEST_CASE("The pose sheet fits its words, and leaves the space bar and Escape alone")
{
    const juce::ScopedJuceInitialiser_GUI juce;
    PoseSheet sheet(builtInInsects(), {}, {});
    juce::StringArray cut;
    theme::onTextCut = [&](const juce::String& words) { cut.add(words); };
    sheet.createComponentSnapshot(sheet.getLocalBounds());
    theme::onTextCut = nullptr;
    CHECK(cut.joinIntoString(", ").toStdString().empty());
    CHECK_FALSE(sheet.keyPressed(Key(Key::spaceKey, 0, ' ')));
    CHECK_FALSE(sheet.keyPressed(Key(Key::escapeKey)));
}

TEST_CASE("A damaged file gives a message and the built-in insects, and a missing one no message")
{
    const ScratchFolder scratch;
    const auto path = scratch.path / "insects.json";
    const juce::File file(path.string());
    CHECK(loadInsects(file).problem.isEmpty());

    const juce::String sound = readFile(sourcePath("Resources/insects.json"));
    const auto with = [&](const char* from, const char* to)
    { return sound.replaceFirstOccurrenceOf(from, to).toStdString(); };
    for (const auto& damaged :
         {std::string(), std::string("\xFF\xFE\x80"), std::string(100000, '['), sound.substring(0, 900).toStdString(),
          with("\"ant\"", "\"bee\""), with("0.25", "1e30"), with("0.25", "\"far\""), with("0.13,\n", "0,\n"),
          with("\"eye\"", "\"head\""), with("\"dark\"", "\"gold\"")})
    {
        INFO(damaged.substr(0, 120));
        writeFile(path, damaged);
        const auto loaded = loadInsects(file);
        CHECK_THAT(loaded.problem.toStdString(), ContainsSubstring(path.string() + " is damaged"));
        CHECK((loaded.insects == builtInInsects()));
    }
}
