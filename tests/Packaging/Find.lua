-- Has Ardour make an instance of each installed plugin.
AudioEngine:set_backend("None (Dummy)", "", "")
assert(create_session(arg[1], "song", 48000))

for _, wanted in ipairs { { "Swarmline", "VST3" }, { "Swarmline FX", "VST3" }, { "Swarmline FX", "LV2" } } do
  local plugin = ARDOUR.LuaAPI.new_plugin(Session, wanted[1], ARDOUR.PluginType[wanted[2]], "")
  assert(not plugin:isnil(), "Ardour cannot find " .. wanted[1] .. " as " .. wanted[2])

  -- Choosing a VST3's preset would hang Ardour 7.3, so it must not come upon ours.
  local isListed = plugin:to_insert():plugin(0):preset_by_label("Slow Pad Filter") ~= nil
  assert(isListed == (wanted[2] == "LV2"), "Ardour lists the wrong presets for the " .. wanted[2])
end
print("Found all three")

collectgarbage()
close_session()
