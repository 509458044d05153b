ardour {
  ["type"] = "dsp", name = "Note Meter", license = "GPL-3.0-or-later", author = "Swarmline",
  description = "Holds the pitch of the latest note on the left and its velocity on the right, in steps of 1/128"
}

function dsp_ioconfig()
  return { { midi_in = 1, audio_in = -1, audio_out = 2 } }
end

local held = { 0, 0 }

function dsp_run(_, outs, samples)
  local written = 0
  local function holdUntil(sample)
    for channel = 1, 2 do ARDOUR.DSP.memset(outs[channel]:offset(written), held[channel] / 128, sample - written) end
    written = sample
  end

  for _, event in ipairs(midiin) do
    if event.data[1] == 0x90 then
      holdUntil(event.time - 1)
      held = { event.data[2], event.data[3] }
    end
  end
  holdUntil(samples)
end
