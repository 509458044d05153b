ardour {
  ["type"] = "dsp", name = "Program Meter", license = "GPL-3.0-or-later", author = "Swarmline",
  description = "Holds the last program change's status on the left and its number on the right, in steps of 1/256"
}

function dsp_ioconfig()
  return { { midi_in = 1, audio_in = -1, audio_out = 2 } }
end

local held = { 0, 0 }

function dsp_run(_, outs, samples)
  for _, event in ipairs(midiin) do
    if event.data[1] >> 4 == 0xC then
      held = { event.data[1], event.data[2] }
    end
  end
  for channel = 1, 2 do
    ARDOUR.DSP.memset(outs[channel], held[channel] / 256, samples)
  end
end
