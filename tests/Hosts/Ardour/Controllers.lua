ardour {
  ["type"] = "dsp", name = "Controllers", license = "GPL-3.0-or-later", author = "Swarmline",
  description = "Holds CC 74 on the left and CC 71 on the right, in steps of 1/128, so that an export records them"
}

function dsp_ioconfig()
  return { { midi_in = 1, audio_in = -1, audio_out = 2 } }
end

local channelOf = { [74] = 1, [71] = 2 }
local held = { 0, 0 }

function dsp_run(_, outs, samples)
  local written = { 0, 0 }
  local function holdUntil(channel, sample)
    ARDOUR.DSP.memset(outs[channel]:offset(written[channel]), held[channel] / 128, sample - written[channel])
    written[channel] = sample
  end

  for _, event in ipairs(midiin) do
    local channel = event.data[1] == 0xB0 and channelOf[event.data[2]]
    if channel then
      holdUntil(channel, event.time - 1)
      held[channel] = event.data[3]
    end
  end
  holdUntil(1, samples)
  holdUntil(2, samples)
end
