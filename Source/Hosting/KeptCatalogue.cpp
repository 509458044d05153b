#include "Hosting/KeptCatalogue.h"

#include "Hosting/CacheFolder.h"
#include "Hosting/Lv2Index.h"

namespace swarmline
{
KeptCatalogue::KeptCatalogue() : Thread("Plugin catalogue") {}

KeptCatalogue::~KeptCatalogue()
{
    stopThread(-1);
}

void KeptCatalogue::watch()
{
    ++watchers;
    startThread();
    notify();
}

KeptCatalogue::Listing KeptCatalogue::listing() const
{
    const std::scoped_lock lock(mutex);
    return latest;
}

void KeptCatalogue::run()
{
    const auto file = cacheFolder().getChildFile("lv2.xml");
    auto index = Lv2Index::load(file);
    while (!threadShouldExit() && wait(-1) && !threadShouldExit())
    {
        const auto folders = standardPluginFolders();
        if (auto known = index.plugins(folders.lv2); !known.empty())
            publish(listPlugins(folders.vst3, std::move(known)));

        bool isWanted = true;
        if (index.refresh(folders.lv2, [&] { return isWanted = watchers > 0 && !threadShouldExit(); }))
            index.save(file);
        if (isWanted)
            publish(listPlugins(folders.vst3, index.plugins(folders.lv2)));
    }
}

void KeptCatalogue::publish(std::vector<ListedPlugin> plugins)
{
    const std::scoped_lock lock(mutex);
    if (latest == nullptr || *latest != plugins)
        latest = std::make_shared<const std::vector<ListedPlugin>>(std::move(plugins));
}
} // namespace swarmline
